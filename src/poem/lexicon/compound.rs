//! Finds the word of a compound or a phrase that takes the ending.

use std::ops::Range;

use super::grammar::Tag;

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

const GAPS: [char; 2] = [' ', '-'];

/// Where that word is. A single word is its own head.
pub fn head(text: &str, tag: Tag) -> Range<usize> {
    let end = if tag.base_form() == Tag::Verb {
        // "Picking up", but "ice-skating".
        text.find(' ')
    } else {
        end_of_early_noun(text)
    };
    let end = end.unwrap_or(text.len());
    match text[..end].rfind(GAPS) {
        Some(gap) => gap + 1..end,
        None => 0..end,
    }
}

/// The gap after the noun, if the noun is not the last word.
fn end_of_early_noun(text: &str) -> Option<usize> {
    let lower = text.to_ascii_lowercase();
    let words: Vec<&str> = lower.split(GAPS).collect();
    let gaps: Vec<(usize, &str)> = lower.match_indices(GAPS).collect();
    for (index, &(position, gap)) in gaps.iter().enumerate() {
        let before = words[index];
        let word = words[index + 1];
        let follows_noun = match gaps.get(index + 1) {
            None => LATE_ADJECTIVES.contains(&word) || NOUN_FIRST.contains(&(before, word)),
            // "Jack-in-the-boxes" has become one word.
            Some((_, "-")) if words[index + 2] == "the" && word != "of" => false,
            // The "in" of "drive-in movie" belongs to "drive".
            Some(&(_, next_gap)) => gap == next_gap && PREPOSITIONS.contains(&word),
        };
        if follows_noun {
            return Some(position);
        }
    }
    None
}
