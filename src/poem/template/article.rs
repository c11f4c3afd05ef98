//! Finds an "a" or "an" at the end of a template's text, and tells it from the letter A.

use std::ops::Range;

pub const OPENING_MARKS: [char; 7] = ['"', '\'', '“', '‘', '(', '[', '*'];

const ARTICLES: &[&str] = &["a", "an", "a/an", "a(n)"];

/// Words that a letter follows, however they are capitalised: "Vitamin A".
const LETTERED: &[&str] = &[
    "an", "class", "exhibit", "grade", "group", "letter", "option", "plan", "section", "team",
    "the", "type", "vitamin",
];

/// Words that stay small in a title, where the article may not: "Ode to A {noun}".
const SMALL_IN_TITLES: &[&str] = &[
    "and", "as", "at", "but", "by", "for", "from", "in", "into", "is", "of", "on", "or", "to",
    "upon", "with",
];

/// Where the last word is, if it is an article that only spaces and opening marks follow.
pub fn at_end(text: &str, ends_line: bool) -> Option<Range<usize>> {
    let before_marks = if ends_line {
        text
    } else {
        text.trim_end_matches(OPENING_MARKS)
    };
    let words = before_marks.trim_end();
    let is_spaced = ends_line || words.len() < before_marks.len();
    let last_word = words.rsplit([' ', '—']).next()?;
    let last_word = last_word.trim_start_matches(OPENING_MARKS);
    if !is_spaced || !ARTICLES.contains(&last_word.to_ascii_lowercase().as_str()) {
        return None;
    }
    let start = words.len() - last_word.len();
    if last_word == "A" && calls_for_letter(&words[..start]) {
        return None;
    }
    Some(start..words.len())
}

/// Whether a capital A after this text is a letter, as it is in the middle of a sentence.
fn calls_for_letter(before: &str) -> bool {
    let Some(before) = before.strip_suffix(' ') else {
        return false;
    };
    let word = before.rsplit(parts_words).next().unwrap_or("");
    if LETTERED.contains(&word.to_ascii_lowercase().as_str()) {
        return true;
    }
    let is_mid_sentence =
        word.starts_with(char::is_lowercase) && word.ends_with(char::is_alphabetic);
    is_mid_sentence && !SMALL_IN_TITLES.contains(&word)
}

fn parts_words(character: char) -> bool {
    !character.is_alphabetic() && character != '\'' && character != '’'
}
