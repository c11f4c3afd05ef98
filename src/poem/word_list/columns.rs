//! Finds a table's header, and decides what each column holds: by its heading, or by its cells.

use super::{entries, headings, part_names};
use crate::document::{Line, Role};
use crate::poem::lexicon::grammar::Tag;
use crate::poem::lexicon::lookup;

#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    /// Its heading says that it has words, and may give their parts of speech.
    Headed(Vec<Tag>),
    Words,
    /// It stands beside names, so it may have words, or remarks on the pupils.
    Unsure,
    PartsOfSpeech,
    Meanings,
    Other,
}

impl Column {
    pub fn has_words(&self) -> bool {
        matches!(self, Self::Headed(_) | Self::Words | Self::Unsure)
    }
}

/// What most cells of a column look like. The likeliest to be a word comes first.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Look {
    Word,
    Unknown,
    Capitalised,
    Phrase,
    PartOfSpeech,
    Empty,
}

/// The cells of a line that are more than numbering.
pub fn texts(line: &Line) -> Vec<&str> {
    let texts = line.cells.iter().map(|cell| cell.text.as_str());
    texts.filter(|it| !entries::is_numbering(it)).collect()
}

/// Whether a row heads the columns below it. It `is_at_top` if only titles are above it.
pub fn is_header(row: &Line, next: Option<&Line>, is_at_top: bool) -> bool {
    let cells = texts(row);
    let below = next.map(texts).unwrap_or_default();
    if cells.len() < 2 || row.role == Role::HeaderRow {
        return cells.len() >= 2;
    }
    let is_over_labels = below.iter().any(|it| part_names::is_label(it));
    let has_capitals = cells.iter().all(|it| headings::starts_with_capital(it));
    if cells.iter().all(|it| part_names::is_label(it)) {
        return below.len() > 1 && !is_over_labels;
    }
    // "Word, Past tense" is a header, but "word, noun" is a word.
    if cells.iter().any(|it| part_names::is_commonest_label(it)) {
        return false;
    }
    if cells.iter().any(|it| heads_words(it)) && cells.iter().all(|it| is_known_heading(it)) {
        return true;
    }
    // "word, work, world, worm" and "Spellings, island" are lists.
    let is_small_word = |it: &&str| !headings::starts_with_capital(it) && !it.contains(' ');
    let is_list =
        cells[1..].iter().all(is_small_word) && (cells.len() > 3 || !is_small_word(&cells[0]));
    if cells.iter().any(|it| headings::is_over_words(it)) {
        return (is_at_top || has_capitals) && !is_list && !below.is_empty();
    }
    let names_parts = is_over_labels && cells[1..].iter().any(|it| headings::is_over_parts(it))
        || has_capitals && cells.iter().any(|it| headings::is_over_parts(it));
    let names_pupils = cells.iter().any(|it| headings::is_over_names(it))
        && (has_capitals || below.iter().any(|it| headings::is_capitalised(it)));
    let is_over_small = below
        .first()
        .is_some_and(|it| !headings::starts_with_capital(entries::bare(it)));
    let stands_out = is_over_small
        && cells
            .iter()
            .all(|it| headings::is_capitalised(it) && entries::divide(it).is_none());
    is_at_top && (names_parts || names_pupils || stands_out)
}

fn heads_words(text: &str) -> bool {
    headings::is_over_words(text) || headings::parse(text).is_some()
}

fn is_known_heading(text: &str) -> bool {
    heads_words(text)
        || headings::is_over_parts(text)
        || headings::is_aside(text)
        || part_names::is_label(text)
}

/// What the columns of these rows hold, from the left.
pub fn of(header: Option<&Line>, rows: &[Line]) -> Vec<Column> {
    let looks = looks(header, rows);
    let heading = |column| header.map_or("", |header| header.text_at(column));
    let names_words = (0..looks.len()).any(|it| headings::is_over_words(heading(it)));
    let mut known = Vec::new();
    for (index, &look) in looks.iter().enumerate() {
        // Of two columns of parts of speech side by side, the first has the words.
        let has_parts = look == Look::PartOfSpeech && looks.get(index + 1) != Some(&look);
        known.push(by_heading(heading(index), names_words, has_parts));
    }
    let is_headed = known.iter().flatten().any(Column::has_words);
    let mut pairs = known
        .iter()
        .flatten()
        .filter(|&it| *it == Column::PartsOfSpeech)
        .count();
    let has_parts = pairs > 0;
    let open_looks = || {
        looks
            .iter()
            .zip(&known)
            .filter(|(_, it)| it.is_none())
            .map(|(&look, _)| look)
    };
    let best = open_looks().min().unwrap_or(Look::Word);
    // "zorb, a ball" has its word first, whatever the lexicon knows.
    let first = open_looks().find(|&look| look != Look::Empty);
    let has_one_best = open_looks().filter(|&look| look == best).count() == 1;
    let has_names = (0..looks.len()).any(|it| headings::is_over_names(heading(it)));
    let follows_names =
        has_names || (first == Some(Look::Capitalised) && best < Look::Capitalised && has_one_best);

    let mut columns = Vec::new();
    let mut wants_words = true;
    for (index, &look) in looks.iter().enumerate() {
        let is_likely = look == best || (Some(look) == first && look == Look::Unknown);
        let column = match known[index].clone() {
            Some(column) => column,
            None if is_headed && heading(index).is_empty() && !names_words => Column::Words,
            None if is_headed => Column::Other,
            None if has_parts && wants_words && pairs > 0 && look != Look::Empty => Column::Words,
            None if has_parts => Column::Meanings,
            None if is_likely && follows_names => Column::Unsure,
            None if is_likely || look == Look::Empty => Column::Words,
            None if look == Look::Phrase => Column::Meanings,
            None => Column::Other,
        };
        // Each column of parts of speech has one of words: the first since the last such pair.
        if column.has_words() {
            pairs = pairs.saturating_sub(1);
        }
        wants_words = column == Column::PartsOfSpeech || (wants_words && !column.has_words());
        columns.push(column);
    }
    columns
}

/// If the header `names_words` in one column, "Past tense" in another is something about each word.
fn by_heading(heading: &str, names_words: bool, has_parts: bool) -> Option<Column> {
    if heads_words(heading) {
        return Some(Column::Headed(headings::parse(heading).unwrap_or_default()));
    }
    if let Some(names) =
        part_names::parse(heading).filter(|_| !names_words && !headings::is_aside(heading))
    {
        return Some(Column::Headed(names.tags));
    }
    if has_parts || headings::is_over_parts(heading) {
        return Some(Column::PartsOfSpeech);
    }
    if headings::is_over_names(heading) {
        return Some(Column::Other);
    }
    headings::is_aside(heading).then_some(Column::Meanings)
}

fn looks(header: Option<&Line>, rows: &[Line]) -> Vec<Look> {
    let last_cells = rows.iter().chain(header).filter_map(|row| row.cells.last());
    let width = last_cells.map(|cell| cell.column + 1).max().unwrap_or(0);
    let mut columns = vec![Vec::new(); width];
    // A lone cell may be a title, and says nothing about its column.
    let rows: Vec<&Line> = rows.iter().filter(|row| row.cells.len() > 1).collect();
    for cell in rows.iter().flat_map(|row| &row.cells) {
        columns[cell.column].extend(cell.text.lines().filter_map(look_of));
    }
    let is_one_run = rows.len() == 1 && width > 3;
    columns
        .iter()
        .map(|looks| usual_look(looks, is_one_run))
        .collect()
}

fn look_of(text: &str) -> Option<Look> {
    let entries = entries::split(text, false);
    if part_names::is_label(text) {
        return Some(Look::PartOfSpeech);
    }
    let word = entries
        .first()
        .filter(|it| headings::parse(it.text).is_none())?
        .text;
    Some(if word.contains(' ') {
        Look::Phrase
    } else if headings::is_capitalised(word) {
        Look::Capitalised
    } else if lookup::readings(word).is_empty() && !headings::starts_with_capital(word) {
        Look::Unknown
    } else {
        Look::Word
    })
}

fn usual_look(looks: &[Look], is_one_run: bool) -> Look {
    let count = |look| looks.iter().filter(|&&it| it == look).count();
    if looks.is_empty() {
        return Look::Empty;
    }
    if count(Look::PartOfSpeech) * 2 >= looks.len() && !is_one_run {
        return Look::PartOfSpeech;
    }
    // One cell is too few to judge a column by.
    if looks.len() == 1 || count(Look::Word) * 2 >= looks.len() {
        return Look::Word;
    }
    let others = [Look::Unknown, Look::Capitalised, Look::Phrase].into_iter();
    others.max_by_key(|&look| count(look)).unwrap_or(Look::Word)
}

/// The cell of a row that gives the part of speech for the words in this column.
pub fn part_beside<'a>(row: &'a Line, columns: &[Column], words: usize) -> &'a str {
    let mut parts = (0..columns.len()).filter(|&it| columns[it] == Column::PartsOfSpeech);
    let nth_pair = columns[..words].iter().filter(|it| it.has_words()).count();
    parts.nth(nth_pair).map_or("", |column| row.text_at(column))
}
