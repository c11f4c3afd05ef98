//! Tells the rows of a word list apart: titles, headers, and words with their parts of speech.

use super::grammar::{Tag, simplify};
use super::sheet::Row;

const WORD_HEADINGS: &[&str] = &["word", "words", "term", "vocabulary", "vocab", "spelling"];
const PART_HEADINGS: &[&str] = &[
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

const MAX_TITLES: usize = 5;

/// The header, if there is one, and the rows below it and below any titles.
pub fn split(rows: &[Row]) -> (Option<&Row>, &[Row]) {
    let mut above_the_words = rows.iter().take_while(|row| !has_part(row));
    if let Some(header) = above_the_words.position(is_header) {
        return (Some(&rows[header]), &rows[header + 1..]);
    }
    let candidates = 0..rows.len().saturating_sub(1).min(MAX_TITLES);
    let titles = candidates.take_while(|&row| is_title(&rows[row], &rows[row + 1..])).count();
    (None, &rows[titles..])
}

pub fn word_column(header: &Row) -> Option<usize> {
    column_headed(header, WORD_HEADINGS)
}

pub fn part_column(header: &Row) -> Option<usize> {
    column_headed(header, PART_HEADINGS)
}

/// A header may come again, where two lists were joined or a new page began.
pub fn is_header_again(row: &Row) -> bool {
    word_column(row).is_some() && part_column(row).is_some()
}

/// For a row such as "Nouns, Verbs", the tags of the words below it in each column.
pub fn part_headings(row: &Row) -> Option<Vec<Vec<Tag>>> {
    let headings: Vec<_> = row.filled().map(|(_, cell)| parts(cell)).collect::<Option<_>>()?;
    // "noun,noun" is a word and its part of speech.
    let are_distinct = headings.windows(2).all(|pair| pair[0] != pair[1]);
    are_distinct.then(|| row.cells.iter().map(|cell| parts(cell).unwrap_or_default()).collect())
}

/// The tags that a cell names, as in "Noun", "adj." or "nouns/verbs".
pub fn parts(cell: &str) -> Option<Vec<Tag>> {
    let tag = |name| {
        let name = simplify(name);
        Tag::from_name(&name).or_else(|| Tag::from_name(name.strip_suffix('s')?))
    };
    cell.split(['/', ',', ';', '&']).map(tag).collect()
}

/// Whether a row has a word and its part of speech, in two cells.
pub fn has_part(row: &Row) -> bool {
    row.filled().count() > 1
        && row.filled().any(|(_, cell)| parts(cell).is_some())
        && part_headings(row).is_none()
}

/// Splits a cell such as "plum (noun)", "plum - noun" or "plum noun".
pub fn split_off_part(cell: &str) -> Option<(&str, Vec<Tag>)> {
    let (text, part) = cell.rsplit_once('(').or_else(|| cell.rsplit_once(' '))?;
    Some((text.trim_end_matches([' ', '-', '–', '—', ':', '=', ',', ';']), parts(part)?))
}

/// Takes off the "1." or the bullet of a list made in a word processor.
pub fn without_bullet(cell: &str) -> &str {
    let is_bullet = |mark: &str| match mark.strip_suffix(['.', ')']) {
        Some(number) => number.parse::<u32>().is_ok(),
        None => ["-", "*", "•", "·", "–"].contains(&mark),
    };
    cell.split_once(' ').filter(|(mark, _)| is_bullet(mark)).map_or(cell, |(_, rest)| rest)
}

fn column_headed(row: &Row, headings: &[&str]) -> Option<usize> {
    let is_heading = |cell| headings.contains(&simplify(cell).as_str());
    row.filled().find(|&(_, cell)| is_heading(cell)).map(|(column, _)| column)
}

fn is_header(row: &Row) -> bool {
    row.filled().count() > 1 && word_column(row).or(part_column(row)).is_some()
}

/// A title has no part of speech, and stands out from the rows below it, of which there is at
/// least one. In doubt it is read as a word: an unknown word is reported, but a lost one is not.
fn is_title(row: &Row, below: &[Row]) -> bool {
    let title = text_of(row);
    if has_part(row) || split_off_part(&title).is_some() || part_headings(row).is_some() {
        return false;
    }
    let (next, last) = (&below[0], &below[below.len() - 1]);
    let heads_words = |row| matches!(simplify(&text_of(row)).as_str(), "word" | "words");
    let is_capitalised = |row| text_of(row).starts_with(char::is_uppercase);
    let words = title.split(' ').count();

    let is_above_heading = heads_words(next) || part_headings(next).is_some();
    let is_double_spaced = below[1..].iter().all(|row| row.follows_empty_row);
    let is_set_apart = next.follows_empty_row && !is_double_spaced;
    let is_unlike_the_rest = !is_capitalised(last) && (words > 1 || below.iter().all(has_part));
    let reads_as_title = words > 2 || title.contains(|c: char| c == ':' || c.is_ascii_digit());
    let stands_out = is_above_heading || is_set_apart || is_unlike_the_rest || reads_as_title;
    heads_words(row) || (is_capitalised(row) && stands_out)
}

/// What a row says, without its number or bullet.
fn text_of(row: &Row) -> String {
    let cells: Vec<_> = row.with_letters().map(|(_, cell)| cell).collect();
    without_bullet(&cells.join(" ")).to_owned()
}
