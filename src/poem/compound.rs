//! Finds the word of a compound or a phrase that takes the ending.

use std::ops::Range;

use super::grammar::Part;

/// The noun comes before these: "pieces of cake", "sisters-in-law".
const PREPOSITIONS: &[&str] = &["of", "in", "at", "de", "on", "with"];

/// Adjectives that follow their noun: "courts-martial".
const LATE_ADJECTIVES: &[&str] = &["apparent", "elect", "errant", "laureate", "martial"];

/// No rule tells these from "cover-ups" and "major generals".
const NOUN_FIRST: &[(&str, &str)] = &[
    ("attorney", "general"),
    ("governor", "general"),
    ("secretary", "general"),
    ("surgeon", "general"),
    ("notary", "public"),
    ("hanger", "on"),
    ("looker", "on"),
    ("passer", "by"),
    ("runner", "up"),
];

/// Where that word is. A single word is its own head.
pub fn head(text: &str, part: Part) -> Range<usize> {
    let end = match part {
        // "Picking up", but "ice-skating".
        Part::Verb => text.find(' '),
        _ => end_of_early_noun(text),
    };
    let end = end.unwrap_or(text.len());
    text[..end].rfind([' ', '-']).map_or(0, |gap| gap + 1)..end
}

/// The gap after the noun, if the noun is not the last word.
fn end_of_early_noun(text: &str) -> Option<usize> {
    let lower = text.to_ascii_lowercase();
    let words: Vec<_> = lower.split([' ', '-']).collect();
    let gaps: Vec<_> = lower.match_indices([' ', '-']).collect();
    let follows_noun = |&index: &usize| {
        let (before, word, gap) = (words[index - 1], words[index], gaps[index - 1].1);
        match gaps.get(index) {
            None => LATE_ADJECTIVES.contains(&word) || NOUN_FIRST.contains(&(before, word)),
            // "Jack-in-the-boxes" has become one word.
            Some((_, "-")) if words[index + 1] == "the" && word != "of" => false,
            // The "in" of "drive-in movie" belongs to "drive".
            Some(&(_, next_gap)) => gap == next_gap && PREPOSITIONS.contains(&word),
        }
    };
    (1..words.len())
        .find(follows_noun)
        .map(|index| gaps[index - 1].0)
}
