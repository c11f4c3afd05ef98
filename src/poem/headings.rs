//! Tells the rows of a word list apart: titles, headers, headings and words.

use super::grammar::{Tag, simplify};
use super::lookup;
use super::part_names::{self, Certainty, Parts, names_part};
use crate::sheet::Row;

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

/// What comes before the number in a heading such as "Week 2".
const NUMBERED: &[&str] = &[
    "group", "lesson", "list", "set", "term", "unit", "week", "year",
];

const MAX_TITLES: usize = 5;

/// The tags that a heading gives the words below it. With `None` they are looked up, and with no
/// tags they are skipped.
pub type Column = Option<Vec<Tag>>;

/// What a row below the titles and the header is.
pub enum Role {
    Words,
    /// Read as a word, though it is written like a heading.
    DoubtfulWord,
    /// The header, where two lists were joined or a new page began.
    HeaderAgain,
    /// Such as "Nouns, Verbs": one entry for each column.
    PartHeadings(Vec<Column>),
    /// Such as "Action verbs" or "Animals:".
    Heading(Column),
}

pub struct Outline<'a> {
    pub titles: &'a [Row],
    pub header: Option<&'a Row>,
    pub body: &'a [Row],
    is_double_spaced: bool,
    /// Whether it has a heading such as "Nouns", so that "Adverb" is one too.
    has_sections: bool,
}

impl<'a> Outline<'a> {
    pub fn of(rows: &'a [Row]) -> Self {
        // "Word, Past tense" is a header, but "type, run" under "Nouns, Verbs" is not.
        let may_head = |row: &&Row| {
            let least = if is_header(row) {
                Certainty::Certain
            } else {
                Certainty::Likely
            };
            row.filled().count() == 1 || !row.filled().any(|(_, cell)| names_part(cell, least))
        };
        let header = rows.iter().take_while(may_head).position(is_header);
        let candidates = 0..rows.len().saturating_sub(1).min(MAX_TITLES);
        let guessed = || {
            candidates
                .take_while(|&at| is_title(&rows[at], &rows[at + 1..]))
                .count()
        };
        let (titles, rest) = rows.split_at(header.unwrap_or_else(guessed));
        let body = &rest[usize::from(header.is_some())..];
        Self {
            titles,
            header: header.map(|at| &rows[at]),
            body,
            is_double_spaced: body.iter().skip(1).all(|row| row.follows_empty_row),
            has_sections: body.iter().any(is_certain_heading),
        }
    }

    /// The role of the row of the body with this index.
    pub fn role(&self, index: usize) -> Role {
        let (row, next) = (&self.body[index], self.body.get(index + 1));
        if word_column(row).is_some() && part_column(row).is_some() {
            Role::HeaderAgain
        } else if is_certain_heading(row)
            || heads_columns(row, next)
            || self.heads_section(row, next)
        {
            Role::PartHeadings(row.cells.iter().map(|cell| column_under(cell)).collect())
        } else if row.with_letters().count() > 1 {
            Role::Words
        } else if let Some(column) = described_part(row) {
            Role::Heading(column)
        } else {
            self.role_of_lone_cell(index)
        }
    }

    /// Whether a lone "Adverb" or "Numbers" is a heading, and not a word to learn.
    fn heads_section(&self, row: &Row, next: Option<&Row>) -> bool {
        let text = text_of(row);
        let Some(parts) = part_names::parse(&text).filter(|_| row.with_letters().count() == 1)
        else {
            return false;
        };
        let is_likely = parts.certainty >= Certainty::Likely;
        let is_set_apart = row.follows_empty_row && !self.is_double_spaced;
        let is_over_small = next.is_some_and(|next| !is_capitalised(next));
        let stands_out = is_capitalised(row) && (is_set_apart || (is_likely && is_over_small));
        text.ends_with(':') || (is_likely && parts.is_plural) || (self.has_sections && stands_out)
    }

    fn role_of_lone_cell(&self, index: usize) -> Role {
        let (row, text) = (&self.body[index], text_of(&self.body[index]));
        if part_names::split_off(&text).is_some() {
            return Role::Words;
        }
        if reads_as_heading(&text) {
            return Role::Heading(None);
        }
        let Some(next) = self.body.get(index + 1).filter(|_| is_capitalised(row)) else {
            return Role::Words;
        };
        let is_at_top = index == 0 && self.header.is_none();
        let follows_small = index > 0 && !is_capitalised(&self.body[index - 1]);
        let is_set_apart = index > 0 && row.follows_empty_row && !self.is_double_spaced;
        let has_lone_capital = (is_at_top || follows_small) && !is_capitalised(next);
        let is_topic = || names_topic(&text);
        if has_lone_capital && (is_set_apart || is_topic()) {
            Role::Heading(None)
        } else if has_lone_capital || ((is_at_top || is_set_apart) && is_topic()) {
            Role::DoubtfulWord
        } else {
            Role::Words
        }
    }
}

pub fn word_column(header: &Row) -> Option<usize> {
    column_headed(header, WORD_HEADINGS)
}

pub fn part_column(header: &Row) -> Option<usize> {
    column_headed(header, PART_HEADINGS)
}

/// Whether a row has a word and its part of speech, in two cells.
pub fn has_part(row: &Row) -> bool {
    row.filled().count() > 1
        && row
            .filled()
            .any(|(_, cell)| names_part(cell, Certainty::Likely))
        && !is_certain_heading(row)
}

/// Whether nobody would take the text for a word, so that skipping it needs no note.
pub fn is_plainly_no_word(text: &str) -> bool {
    let is_label = matches!(simplify(text).as_str(), "" | "word" | "words");
    is_label || reads_as_title(text) || reads_as_heading(text)
}

/// What a row says, without its number or bullet.
pub fn text_of(row: &Row) -> String {
    let cells: Vec<_> = row.with_letters().map(|(_, cell)| cell).collect();
    without_bullet(&cells.join(" ")).to_owned()
}

/// Takes off the "1." or the bullet of a list made in a word processor.
pub fn without_bullet(cell: &str) -> &str {
    let is_bullet = |mark: &str| match mark.strip_suffix(['.', ')']) {
        Some(number) => number.parse::<u32>().is_ok(),
        None => ["-", "*", "•", "·", "–"].contains(&mark),
    };
    cell.split_once(' ')
        .filter(|(mark, _)| is_bullet(mark))
        .map_or(cell, |(_, rest)| rest)
}

fn column_headed(row: &Row, headings: &[&str]) -> Option<usize> {
    let is_heading = |cell| headings.contains(&simplify(cell).as_str());
    row.filled()
        .find(|&(_, cell)| is_heading(cell))
        .map(|(column, _)| column)
}

fn is_header(row: &Row) -> bool {
    row.filled().count() > 1 && word_column(row).or(part_column(row)).is_some()
}

/// Whether a row is nothing but headings such as "Nouns" and "Verbs".
fn is_certain_heading(row: &Row) -> bool {
    let certain = |cell| part_names::parse(cell).filter(|it| it.certainty == Certainty::Certain);
    let headings: Option<Vec<_>> = row.filled().map(|(_, cell)| certain(cell)).collect();
    // "noun,noun" is a word and its part of speech.
    headings.is_some_and(|headings| headings.windows(2).all(|pair| pair[0].tags != pair[1].tags))
}

/// Whether a row such as "Nouns, Adverbs, Notes" has words under its parts of speech. Under the
/// "noun" of "adverb, noun" there would be another part of speech, or nothing.
fn heads_columns(row: &Row, next: Option<&Row>) -> bool {
    if row.filled().count() < 2 {
        return false;
    }
    let likely = |cell| part_names::parse(cell).filter(|it| it.certainty >= Certainty::Likely);
    let named: Vec<(usize, Parts)> = row
        .filled()
        .filter_map(|(column, cell)| Some((column, likely(cell)?)))
        .collect();
    let plurals = named.iter().filter(|(_, parts)| parts.is_plural).count();
    let are_over_words = next.is_some_and(|next| {
        !has_part(next)
            && named
                .iter()
                .all(|&(column, _)| !next.cell(column).is_empty())
    });
    plurals > 1 || ((plurals > 0 || named.len() > 1) && are_over_words)
}

fn column_under(heading: &str) -> Column {
    let has_letters = heading.contains(char::is_alphabetic);
    has_letters.then(|| part_names::parse(without_bullet(heading)).map_or(Vec::new(), |it| it.tags))
}

/// The column under a heading that has more words than its part of speech: "Week 3 nouns".
fn described_part(row: &Row) -> Option<Column> {
    let text = simplify(&text_of(row));
    let is_part = |it: &Parts| it.is_plural && it.certainty >= Certainty::Likely;
    let words = text.split(' ').filter(|word| word.len() > 2);
    let mut named = words.filter_map(part_names::parse).filter(is_part);
    let first = named.next().filter(|_| is_capitalised(row))?;
    let is_mixed = named.next().is_some() || text.contains(" and ");
    Some((!is_mixed).then_some(first.tags))
}

/// A title has no part of speech, and stands out from the rows below it, of which there is at
/// least one.
fn is_title(row: &Row, below: &[Row]) -> bool {
    let title = text_of(row);
    let heads_part = |row| is_certain_heading(row) || described_part(row).is_some();
    let is_first_section = described_part(row).is_some() && below.iter().any(heads_part);
    let names_its_part = row
        .filled()
        .any(|(_, cell)| names_part(cell, Certainty::Likely));
    if names_its_part || is_first_section || part_names::split_off(&title).is_some() {
        return false;
    }
    let (next, last) = (&below[0], &below[below.len() - 1]);
    let heads_words = |row| {
        let text = simplify(&text_of(row));
        matches!(text.as_str(), "word" | "words" | "spellings" | "vocab")
    };
    let words = title.split(' ').count();

    let is_above_heading =
        heads_words(next) || heads_part(next) || heads_columns(next, below.get(1));
    let is_double_spaced = below[1..].iter().all(|row| row.follows_empty_row);
    let is_set_apart = next.follows_empty_row && !is_double_spaced;
    let is_unlike_the_rest = !is_capitalised(last) && (words > 1 || below.iter().all(has_part));
    let stands_out =
        is_above_heading || is_set_apart || is_unlike_the_rest || reads_as_title(&title);
    heads_words(row) || (is_capitalised(row) && stands_out)
}

fn reads_as_title(text: &str) -> bool {
    text.split(' ').count() > 2 || text.contains(|c: char| c == ':' || c.is_ascii_digit())
}

/// As "Animals:", "Week 2" and "Tricky words" do, wherever they stand.
fn reads_as_heading(text: &str) -> bool {
    let simple = simplify(text);
    let is_numbered = simple.split_once(' ').is_some_and(|(first, rest)| {
        NUMBERED.contains(&first) && rest.starts_with(|c: char| c.is_ascii_digit())
    });
    text.ends_with(':')
        || is_numbered
        || [" words", " spellings"]
            .iter()
            .any(|it| simple.ends_with(it))
}

/// Titles are mostly plurals and uncounted nouns: "Animals", "Weather".
fn names_topic(text: &str) -> bool {
    let is = |tag| {
        lookup::likely_readings(text)
            .iter()
            .any(|reading| reading.tag == tag)
    };
    let is_uncounted = || !lookup::has_form(&lookup::as_typed(text, Tag::Noun), Tag::PluralNoun);
    let is_label = WORD_HEADINGS.contains(&simplify(text).as_str());
    is_label
        || if is(Tag::Noun) {
            is_uncounted()
        } else {
            is(Tag::PluralNoun)
        }
}

fn is_capitalised(row: &Row) -> bool {
    text_of(row).starts_with(char::is_uppercase)
}
