//! One word at a time, for a sketch that needs no template.

use super::options::{Options, Vocabulary};
use super::pool::Pool;
use super::slot::Slots;
use super::stock::Stock;
use super::word::capitalised;
use crate::chance::Chance;

/// A screened word of the easy vocabulary, for a kind of blank such as "plural noun" or
/// "adjective". A kind that has no words comes back in braces, so that the mistake is seen.
///
/// ```
/// use sketchbook::{chance::Seed, poem::random_word};
///
/// let mut chance = Seed(7).chance(0);
/// assert!(random_word("-ing verb", &mut chance).ends_with("ing"));
/// assert_eq!(random_word("nuon", &mut chance), "{nuon}");
/// ```
pub fn random_word(kind: &str, chance: &mut Chance) -> String {
    let mut draw = || {
        let slot = Slots::lone(kind).ok()?;
        let easy = Options {
            vocabulary: Vocabulary::Easy,
            ..Options::default()
        };
        let pool = Pool::new(slot.wish, &Stock::new(Vec::new(), &easy));
        let text = &pool.pick(None, chance, |_| true)?.text;
        Some(if slot.is_capitalised {
            capitalised(text)
        } else {
            text.to_string()
        })
    };
    draw().unwrap_or_else(|| format!("{{{}}}", kind.trim_matches(['{', '}'])))
}
