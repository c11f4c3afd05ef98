//! Tells a heading from a word, by what it says.

use super::{cell, part_names};
use crate::poem::lexicon::grammar::{Tag, simplify};
use crate::poem::lexicon::word::has_capital;

const OVER_WORDS: &[&str] = &[
    "word",
    "words",
    "term",
    "vocabulary",
    "vocab",
    "spelling",
    "spellings",
];
const OVER_PARTS: &[&str] = &[
    "part of speech",
    "parts of speech",
    "partofspeech",
    "part",
    "pos",
    "word class",
    "class",
    "word type",
    "type",
    "kind",
    "tag",
];
const OVER_MEANINGS: &[&str] = &[
    "meaning",
    "meanings",
    "definition",
    "definitions",
    "example",
    "sentence",
    "note",
    "notes",
    "no",
    "number",
];
/// What comes before the number in a heading such as "Week 2".
const NUMBERED: &[&str] = &[
    "column", "day", "grade", "group", "lesson", "list", "set", "term", "unit", "week", "year",
];
/// What the top of a worksheet asks for, as in "Name: Ada".
const FORM_FIELDS: &[&str] = &[
    "Name", "Date", "Class", "Teacher", "Title", "Topic", "Theme",
];

pub fn is_over_words(text: &str) -> bool {
    OVER_WORDS.contains(&simplify(text).as_str())
}

pub fn is_over_parts(text: &str) -> bool {
    OVER_PARTS.contains(&simplify(text).as_str())
}

pub fn is_over_meanings(text: &str) -> bool {
    OVER_MEANINGS.contains(&simplify(text).as_str())
}

pub fn is_form_field(text: &str) -> bool {
    FORM_FIELDS.contains(&text)
}

/// If a text is a heading wherever it stands, the parts of speech that it gives its words. "Week 3
/// verbs" gives one, and "Tricky words" and "Animals:" give none.
pub fn parse(text: &str) -> Option<Vec<Tag>> {
    let text = cell::bare(text);
    let has_colon = text.ends_with(':');
    if let Some(names) = part_names::parse(text)
        && (has_colon || (names.is_plural && !names.is_everyday))
    {
        return Some(names.tags);
    }
    let simple = simplify(text);
    if has_capital(text)
        && let Some(tags) = parts_among(&simple)
    {
        return Some(tags);
    }
    if has_colon || is_numbered(&simple) || is_kind_of_words(text, &simple) {
        return Some(Vec::new());
    }
    None
}

/// The part of speech of "Week 3 nouns". "Nouns and verbs" is a heading too, but gives none.
fn parts_among(simple: &str) -> Option<Vec<Tag>> {
    let mut tags = Vec::new();
    for word in simple.split(' ').filter(|word| word.len() > 2) {
        if let Some(names) = part_names::parse_clear(word)
            && names.is_plural
        {
            tags.extend(names.tags);
        }
    }
    match tags.len() {
        0 => None,
        1 if !simple.contains(" and ") => Some(tags),
        _ => Some(Vec::new()),
    }
}

fn is_numbered(simple: &str) -> bool {
    let Some((first, rest)) = simple.split_once(' ') else {
        return false;
    };
    let is_number = rest.starts_with(|it: char| it.is_ascii_digit()) || rest.len() == 1;
    is_number && (NUMBERED.contains(&first) || OVER_WORDS.contains(&first))
}

/// As in "Tricky words", but not in "glossary - a list of words".
fn is_kind_of_words(text: &str, simple: &str) -> bool {
    let endings = [" words", " word", " spellings", " list"];
    endings.iter().any(|ending| simple.ends_with(ending)) && cell::divide(text).is_none()
}
