//! Decides what each column of a list holds: by its heading if it has one, or else by its cells.

use super::{cell, headings, part_names};
use crate::poem::lexicon::grammar::Tag;
use crate::poem::lexicon::lookup;
use crate::poem::lexicon::word::has_capital;
use crate::table::Row;

/// How many rows of titles may stand above a header.
const MOST_TITLES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    /// With the parts of speech that its heading gives them.
    Words(Vec<Tag>),
    PartsOfSpeech,
    /// Meanings, marks, pupils' names or anything else.
    Other,
}

impl Column {
    pub fn has_words(&self) -> bool {
        matches!(self, Self::Words(_))
    }
}

const PLAIN_WORDS: Column = Column::Words(Vec::new());

/// What the columns hold, from the left.
pub struct Columns(Vec<Column>);

impl Columns {
    /// For rows that have no header.
    pub fn by_content(rows: &[Row]) -> Self {
        let parts = columns_of_parts(rows);
        if parts.contains(&true) {
            return Self::beside_parts(&parts, rows);
        }
        let mut columns = Vec::new();
        for tally in tally(rows, is_unlike_first_word) {
            if tally.cells > 1 && tally.hits * 2 > tally.cells {
                columns.push(Column::Other);
            } else {
                columns.push(PLAIN_WORDS);
            }
        }
        Self(columns)
    }

    /// For the rows below this header.
    pub fn by_header(header: &Row, rows: &[Row]) -> Self {
        let mut parts = columns_of_parts(rows);
        parts.resize(parts.len().max(header.cells.len()), false);
        let names_words = header.filled().any(|(_, it)| headings::is_over_words(it));
        let mut columns = Vec::new();
        for (index, has_parts) in parts.iter_mut().enumerate() {
            let heading = header.cell(index);
            if headings::is_over_parts(heading) {
                *has_parts = true;
            }
            let column = column_under(heading, names_words);
            if *has_parts && (heading.is_empty() || !column.has_words()) {
                columns.push(Column::PartsOfSpeech);
            } else {
                columns.push(column);
            }
        }
        if !columns.iter().any(Column::has_words) {
            return Self::beside_parts(&parts, rows);
        }
        Self(columns)
    }

    /// Each column of parts of speech has one of words: the first since the last such pair.
    fn beside_parts(parts: &[bool], rows: &[Row]) -> Self {
        let mut pairs_left = parts.iter().filter(|&&has_parts| has_parts).count();
        let mut columns = Vec::new();
        let mut wants_words = true;
        let tallies = tally(rows, |_, _| true);
        for (index, &has_parts) in parts.iter().enumerate() {
            let has_text = tallies.get(index).is_some_and(|tally| tally.cells > 0);
            if has_parts {
                columns.push(Column::PartsOfSpeech);
                wants_words = true;
            } else if has_text && wants_words && pairs_left > 0 {
                columns.push(PLAIN_WORDS);
                wants_words = false;
                pairs_left -= 1;
            } else {
                columns.push(Column::Other);
            }
        }
        Self(columns)
    }

    pub fn get(&self, index: usize) -> &Column {
        self.0.get(index).unwrap_or(&Column::Other)
    }

    pub fn has_parts(&self) -> bool {
        self.0.contains(&Column::PartsOfSpeech)
    }

    /// Whether this cell is a part of speech with no word yet, or a word with one such as "n".
    pub fn is_beside_part(&self, row: &Row, column: usize) -> bool {
        match self.get(column) {
            Column::Words(_) => !self.part_cell(row, column).is_empty(),
            Column::PartsOfSpeech => part_names::is_label(row.cell(column)),
            Column::Other => false,
        }
    }

    /// The cell of a row that gives the part of speech for the words in this column.
    pub fn part_cell<'a>(&self, row: &'a Row, words: usize) -> &'a str {
        if !self.has_parts() {
            return "";
        }
        let nth_pair = self.0[..words].iter().filter(|it| it.has_words()).count();
        let mut parts = (0..self.0.len()).filter(|&it| self.0[it] == Column::PartsOfSpeech);
        parts.nth(nth_pair).map_or("", |column| row.cell(column))
    }
}

/// `names_words` is whether the header has a column such as "Word". Beside that, "Past tense" is
/// something about each word.
fn column_under(heading: &str, names_words: bool) -> Column {
    if headings::is_over_words(heading) || (heading.is_empty() && !names_words) {
        return PLAIN_WORDS;
    }
    if let Some(tags) = headings::parse(heading) {
        return Column::Words(tags);
    }
    match part_names::parse(heading) {
        Some(names) if !names_words && !headings::is_over_meanings(heading) => {
            Column::Words(names.tags)
        }
        _ => Column::Other,
    }
}

/// Which row is the first header, if there is one with nothing but titles above it.
pub fn find_header(rows: &[Row]) -> Option<usize> {
    for (index, row) in rows.iter().enumerate().take(MOST_TITLES) {
        if names_its_columns(row, &rows[index + 1..]) {
            return Some(index);
        }
        let is_title = has_capital(&row.cells[0]) && !has_label(row);
        if cell::texts(row).count() > 1 && !is_title {
            break;
        }
        // Under "Week 1, Week 2", a small "word" is a word.
        let next = rows.get(index + 1);
        if is_header(row, next) && !next.is_some_and(|next| has_capital(&next.cells[0])) {
            break;
        }
    }
    None
}

/// As "Word, Missed by" does, where one known heading is enough.
fn names_its_columns(row: &Row, below: &[Row]) -> bool {
    let cells: Vec<&str> = row.filled().map(|(_, cell)| cell).collect();
    if cells.len() < 2
        || cells
            .iter()
            .any(|it| is_commonest_label(it) || it.ends_with(':'))
    {
        return false;
    }
    if cells.iter().any(|it| headings::is_over_parts(it)) {
        let has_parts = below.first().is_some_and(has_label);
        if has_parts || cells.iter().any(|it| headings::is_over_words(it)) {
            return true;
        }
    }
    // "word, work, world, worm" is a list.
    let is_run_of_words = cells.len() > 3 && cells.iter().all(|it| is_small_word(it));
    cells.iter().any(|it| headings::is_over_words(it)) && !below.is_empty() && !is_run_of_words
}

fn is_small_word(text: &str) -> bool {
    !has_capital(text) && cell::word_count(text) == 1 && !headings::is_over_meanings(text)
}

/// Whether a row of several cells is a header wherever it stands, as "Week 1, Week 2" is.
pub fn is_header(row: &Row, next: Option<&Row>) -> bool {
    let mut sure = 0;
    let mut labels = 0;
    let mut others = 0;
    for (_, text) in row.filled().filter(|(_, it)| cell::has_letters(it)) {
        if headings::parse(text).is_some() || headings::is_over_words(text) {
            sure += 1;
        } else if part_names::is_label(text) {
            labels += 1;
        } else if !headings::is_over_parts(text) && !headings::is_over_meanings(text) {
            others += 1;
        }
    }
    let has_lead_in = row.cells[0].ends_with(':') && sure == 1;
    if cell::texts(row).count() < 2 || has_lead_in {
        return false;
    }
    // Under the "noun" of "adverb, noun" there would be another part of speech, or nothing.
    let is_over_words = next.is_some_and(|next| !has_label(next) && next.filled().count() > 1);
    let heads_by_part = labels > 1 && is_over_words && others < labels;
    let heads_by_name = sure > 0 && labels == 0 && others < sure;
    heads_by_part || heads_by_name || (sure > 1 && others == 0)
}

fn has_label(row: &Row) -> bool {
    row.filled().any(|(_, cell)| part_names::is_label(cell))
}

/// "Word, Past tense" is a header, but "word, noun" is a word.
pub fn is_commonest_label(text: &str) -> bool {
    const COMMONEST: [Tag; 3] = [Tag::Noun, Tag::Verb, Tag::Adjective];
    let Some(names) = part_names::parse(text) else {
        return false;
    };
    !names.is_plural && names.tags.iter().all(|tag| COMMONEST.contains(tag))
}

/// How many cells of a column hold text, and how many of those pass some test.
#[derive(Clone, Copy, Default)]
struct Tally {
    cells: usize,
    hits: usize,
}

/// `is_hit` is given the first word of the row, and a cell.
fn tally(rows: &[Row], is_hit: fn(&str, &str) -> bool) -> Vec<Tally> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut tallies = vec![Tally::default(); width];
    for row in rows {
        let mut cells: Vec<(usize, &str)> = row.filled().collect();
        cells.retain(|(_, it)| part_names::is_label(it) || !cell::is_numbering(it));
        cells.retain(|(_, it)| !it.ends_with(':'));
        // A lone cell may be a title, and says nothing about its column.
        let [(_, first), _, ..] = cells[..] else {
            continue;
        };
        for (column, text) in cells {
            tallies[column].cells += 1;
            if is_hit(first, text) {
                tallies[column].hits += 1;
            }
        }
    }
    tallies
}

/// For each column, whether at least half of its cells are parts of speech. Of two such columns
/// side by side, one has the words.
fn columns_of_parts(rows: &[Row]) -> Vec<bool> {
    let tallies = tally(rows, |_, text| part_names::is_label(text));
    let is_one_run = rows.len() == 1 && tallies.len() > 3;
    let mut parts = Vec::new();
    for (index, tally) in tallies.iter().enumerate() {
        let on_left = index.checked_sub(1).map_or(0, |left| tallies[left].hits);
        let on_right = tallies.get(index + 1).map_or(0, |right| right.hits);
        let is_best = tally.hits >= on_left && tally.hits > on_right;
        parts.push(is_best && tally.hits * 2 >= tally.cells && !is_one_run);
    }
    parts
}

/// Whether a cell is a phrase, a name or no known word, though the first word of its row is not.
fn is_unlike_first_word(first: &str, other: &str) -> bool {
    let first = cell::parse(first).text;
    let other = cell::parse(other).text;
    if first == other {
        return false;
    }
    let readings = lookup::likely_readings(other);
    let is_phrase = cell::word_count(other) > 1 && cell::word_count(first) == 1;
    let is_day_or_month = lookup::has_tag(&readings, Tag::ProperNoun);
    let is_name = has_capital(other) && !has_capital(first) && !is_day_or_month;
    let is_unknown = readings.is_empty() && !lookup::readings(first).is_empty();
    is_phrase || is_name || is_unknown
}
