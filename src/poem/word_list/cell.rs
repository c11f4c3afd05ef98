//! Takes one cell apart: "3. volcano (noun) - a fiery mountain" is the noun "volcano".

use super::part_names;
use crate::poem::lexicon::grammar::Tag;
use crate::table::Row;

/// What parts a word from its meaning or its part of speech.
const DIVIDERS: [&str; 8] = [" -", "- ", "–", "—", ":", "=", "(", "["];
const QUOTES: [char; 5] = ['"', '“', '”', '‘', '*'];

/// A word, as a cell has it.
pub struct Item<'a> {
    pub text: &'a str,
    /// Its parts of speech, if the cell gives any.
    pub tags: Vec<Tag>,
    pub has_meaning: bool,
}

pub fn parse(cell: &str) -> Item<'_> {
    let cell = bare(cell);
    let mut item = Item {
        text: cell,
        tags: Vec::new(),
        has_meaning: false,
    };
    if let Some((word, rest)) = divide(cell) {
        item.text = word;
        // A meaning may follow the part of speech.
        let first = divide(rest).map_or(rest, |(first, _)| first);
        let first = first.split([')', ']']).next().unwrap_or(first);
        match part_names::parse(first) {
            Some(names) => item.tags = names.tags,
            None => item.has_meaning = true,
        }
    } else if let Some((word, last)) = cell.rsplit_once(' ')
        && let Some(names) = part_names::parse_clear(last)
    {
        item.text = word;
        item.tags = names.tags;
    }
    item.text = bare(item.text.trim_end_matches(['.', ',', ';', ' ', '_']));
    item
}

/// The text before the first divider, and the text after it.
pub fn divide(cell: &str) -> Option<(&str, &str)> {
    let places = DIVIDERS.iter().filter_map(|it| Some((cell.find(it)?, it)));
    let (at, divider) = places.min()?;
    Some((cell[..at].trim(), cell[at + divider.len()..].trim()))
}

/// Without the numbering, bullets and quotation marks around it.
pub fn bare(mut cell: &str) -> &str {
    loop {
        let shorter = without_numbering(cell.trim_matches(QUOTES).trim());
        if shorter == cell {
            return cell;
        }
        cell = shorter;
    }
}

fn without_numbering(cell: &str) -> &str {
    if let Some((first, rest)) = cell.split_once(' ')
        && is_numbering(first)
        && first.chars().any(|it| !it.is_alphabetic())
    {
        return rest;
    }
    // As in "12.yacht".
    match cell.split_once(['.', ')']) {
        Some((number, rest)) if number.parse::<u32>().is_ok() && has_letters(rest) => rest,
        _ => cell.trim_start_matches(['•', '·']),
    }
}

/// Whether a text is a number, a date, a bullet, or a letter such as "b)" or "iv.".
pub fn is_numbering(text: &str) -> bool {
    if !has_letters(text) {
        return true;
    }
    let letters = text.trim_start_matches('(').trim_end_matches(['.', ')']);
    let is_marked = letters.len() < text.len();
    let is_one_letter = letters.len() == 1;
    let is_roman = letters.chars().all(|letter| "ivx".contains(letter));
    if is_marked {
        is_one_letter || is_roman
    } else {
        is_one_letter && !["a", "A", "I"].contains(&letters)
    }
}

/// The cells of a row that are more than numbering, with their columns.
pub fn texts(row: &Row) -> impl Iterator<Item = (usize, &str)> {
    row.filled().filter(|(_, text)| !is_numbering(text))
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn word_count(text: &str) -> usize {
    text.split(' ').count()
}
