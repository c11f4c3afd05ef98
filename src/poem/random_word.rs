//! One word at a time, for a sketch that has a template of its own.

use rand::RngExt;

use super::{Options, Poet, Vocabulary};
use crate::chance::Chance;

/// A screened, easy word of a `kind` such as "plural noun". An unknown kind comes back in braces.
pub fn random_word(kind: &str, chance: &mut Chance) -> String {
    let easy = Options { vocabulary: Vocabulary::Easy, ..Options::default() };
    match Poet::new(&easy).and_then(|poet| poet.list(kind)) {
        Ok(rows) if !rows.is_empty() => {
            let row = &rows[chance.random_range(0..rows.len() as u32) as usize];
            row.split('\t').next().unwrap_or(row).to_owned()
        }
        _ => format!("{{{kind}}}"),
    }
}
