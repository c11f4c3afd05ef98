//! One word at a time, for a sketch that needs no template.

use super::pool::Pool;
use super::stock::Stock;
use crate::chance::Chance;
use crate::poem::lexicon::table::Vocabulary;
use crate::poem::lexicon::word::capitalised;
use crate::poem::template::slot::{Capital, Slot};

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
    random_word_except(kind, &[], chance)
}

/// The same, but never one of the `banned` words, in any form.
pub fn random_word_except(kind: &str, banned: &[String], chance: &mut Chance) -> String {
    let mistake = format!("{{{}}}", kind.trim_matches(['{', '}']));
    let Ok(slot) = Slot::lone(kind) else {
        return mistake;
    };
    let stock = Stock::new(Vec::new(), Vocabulary::Easy, banned);
    let pool = Pool::new(slot.wish, &stock);
    match pool.pick(None, chance, |_| true) {
        Some(word) if slot.capital == Capital::Never => word.text.to_string(),
        Some(word) => capitalised(&word.text),
        None => mistake,
    }
}
