//! Cuts a line into its entries: "3. volcano (noun) - a fiery mountain" has the noun "volcano".

use super::{headings, part_names};
use crate::files::document::plain::{DIVIDERS, has_letters, is_bullet, without_bullet};
use crate::poem::lexicon::grammar::Tag;
use crate::poem::lexicon::lookup;

const QUOTES: [char; 5] = ['"', '“', '”', '‘', '*'];
/// With no part of speech, a longer run of words is no single entry.
pub const LONGEST_PHRASE: usize = 3;

/// A word or a phrase. Its text is a slice of the line.
pub struct Entry<'a> {
    pub text: &'a str,
    /// Its parts of speech, if they follow it.
    pub tags: Vec<Tag>,
    pub has_meaning: bool,
}

pub fn parse(text: &str) -> Entry<'_> {
    let text = bare(text);
    let mut entry = Entry {
        text,
        tags: Vec::new(),
        has_meaning: false,
    };
    if let Some((word, rest)) = divide(text) {
        entry.text = word;
        // A meaning may follow the part of speech.
        let first = divide(rest).map_or(rest, |(first, _)| first);
        let first = first.split([')', ']']).next().unwrap_or(first);
        match part_names::parse(first) {
            Some(names) => entry.tags = names.tags,
            None => entry.has_meaning = true,
        }
    } else if let Some((word, last)) = text.rsplit_once(' ')
        && let Some(names) = part_names::parse_clear(last)
    {
        entry.text = word;
        entry.tags = names.tags;
    }
    entry.text = bare(entry.text.trim_end_matches(['.', ',', ';', ' ', '_']));
    entry
}

/// The entries between commas and numbers. The last of several may be "rhythm and yacht".
pub fn split(text: &str) -> Vec<Entry<'_>> {
    let mut pieces = Vec::new();
    for item in numbered_items(text) {
        // In "big - large, huge", the comma is part of the meaning.
        let mut is_in_meaning = false;
        for piece in between_commas(item) {
            if divide(bare(piece)).is_some() {
                is_in_meaning = !piece.trim_end().ends_with([')', ']']);
                pieces.push(piece);
            } else if !is_in_meaning {
                let is_run = is_run_of_words(bare(piece));
                pieces.extend(piece.split(|it| it == '/' || (it == ' ' && is_run)));
            }
        }
    }
    if pieces.len() > 1
        && let Some(last) = pieces.pop_if(|last| divide(last).is_none())
    {
        pieces.extend(last.trim().trim_start_matches("and ").split(" and "));
    }
    let entries = pieces.into_iter().map(parse);
    entries
        .filter(|it| !is_numbering(it.text) && it.text != "etc")
        .collect()
}

/// Cuts "island 2. castle 3. knight" before each number or bullet.
fn numbered_items(text: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut start = 0;
    for (at, _) in text.match_indices(' ') {
        let Some((mark, _)) = text[at + 1..].split_once(' ') else {
            break;
        };
        let is_number = mark.ends_with(['.', ')']) && !has_letters(mark);
        if is_number || mark == "•" {
            items.push(&text[start..at]);
            start = at;
        }
    }
    items.push(&text[start..]);
    items
}

/// A comma in brackets parts nothing.
fn between_commas(text: &str) -> Vec<&str> {
    let mut is_in_brackets = false;
    let parts_entries = |character| {
        match character {
            '(' | '[' => is_in_brackets = true,
            ')' | ']' => is_in_brackets = false,
            _ => {}
        }
        [',', ';'].contains(&character) && !is_in_brackets
    };
    text.split(parts_entries).collect()
}

/// The text before the first divider, and the text after it.
pub fn divide(text: &str) -> Option<(&str, &str)> {
    let places = DIVIDERS.iter().filter_map(|it| Some((text.find(it)?, it)));
    let (at, divider) = places.min()?;
    Some((text[..at].trim(), text[at + divider.len()..].trim()))
}

/// Without the numbering, bullets and quotation marks around it.
pub fn bare(mut text: &str) -> &str {
    loop {
        let shorter = without_bullet(text.trim_matches(QUOTES).trim());
        if shorter == text {
            return text;
        }
        text = shorter;
    }
}

/// Whether a text is a number, a date, a bullet or a letter that is no word.
pub fn is_numbering(text: &str) -> bool {
    is_bullet(text) || (text.len() == 1 && !["a", "A", "I"].contains(&text))
}

pub fn word_count(text: &str) -> usize {
    text.split(' ').count()
}

/// As in "Remember to look, cover and check." and "Good luck!".
pub fn is_instruction(text: &str) -> bool {
    let first_clause = text.split([',', ';']).next().unwrap_or(text);
    let least_words = match text.chars().last() {
        Some('!' | '?') => 2,
        Some('.') => LONGEST_PHRASE,
        _ => return false,
    };
    let is_long = word_count(first_clause) >= least_words;
    is_long && headings::starts_with_capital(text) && divide(first_clause).is_none()
}

/// Whether it is words with only spaces between them. A sentence has some such as "the" and "of".
fn is_run_of_words(text: &str) -> bool {
    const SMALL: [Tag; 4] = [Tag::Word, Tag::Preposition, Tag::Pronoun, Tag::Conjunction];
    const LONGEST_TITLE: usize = 6;
    const WORDS_TO_A_SMALL_ONE: usize = 5;
    let is_small = |word: &&str| {
        lookup::readings(word)
            .iter()
            .any(|it| SMALL.contains(&it.tag))
    };
    let words = word_count(text);
    let is_title = || {
        headings::parse(text).is_some()
            || (headings::is_capitalised(text) && words <= LONGEST_TITLE)
    };
    if words <= LONGEST_PHRASE || is_title() {
        return false;
    }
    text.split(' ').filter(is_small).count() * WORDS_TO_A_SMALL_ONE < words
}
