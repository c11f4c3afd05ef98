//! Where a word list has its words and their parts of speech.

use rustc_hash::FxHashMap;

use super::error::Problem;
use super::headings::{self, Column, Outline, has_part};
use super::part_names::{self, Certainty, names_part};
use crate::sheet::Row;

pub enum Layout {
    /// One word, and nothing else that has letters.
    Bare,
    /// A word, perhaps with its part of speech. Other columns are the teacher's own business.
    Columns { word: usize, part: Option<usize> },
    /// Under headings such as "Nouns".
    Lists(Vec<Column>),
}

impl Layout {
    /// Where the header does not say, the parts of speech are in the column that has the most of
    /// them, and the words in the first other one that has letters.
    pub fn find(outline: &Outline) -> Self {
        let (header, rows) = (outline.header, outline.body);
        let part = header
            .and_then(headings::part_column)
            .or_else(|| column_of_parts(rows));
        let samples = rows.iter().filter(|row| header.is_some() || has_part(row));
        let lettered = samples
            .flat_map(Row::with_letters)
            .map(|(column, _)| column);
        let word = header.and_then(headings::word_column);
        let word = word.or_else(|| lettered.filter(|&column| Some(column) != part).min());
        let is_sheet = header.is_some() || part.is_some();
        word.filter(|_| is_sheet)
            .map_or(Self::Bare, |word| Self::Columns { word, part })
    }

    /// Whether a row is waiting for its word, and so is no heading.
    pub fn has_only_part(&self, row: &Row) -> bool {
        let Self::Columns {
            part: Some(part), ..
        } = *self
        else {
            return false;
        };
        row.filled().all(|(column, _)| column == part)
    }

    /// Starts a section under a lone heading. A sheet of several columns stays as it is.
    pub fn start_section(&mut self, heading: Column, column: usize) {
        let is_one_list = match self {
            Self::Bare => heading.is_some(),
            Self::Columns { .. } => false,
            Self::Lists(columns) => columns.iter().flatten().count() <= 1,
        };
        if is_one_list {
            *self = Self::Lists([vec![None; column], vec![heading]].concat());
        }
    }

    /// Each cell of a row that holds a word, with the tags that the sheet gives it.
    pub fn read<'a>(&self, row: &'a Row) -> Result<Vec<(&'a str, Column)>, Problem> {
        match self {
            Self::Bare => {
                let mut cells = row.with_letters().map(|(_, cell)| cell);
                let Some(text) = cells.next() else {
                    return Ok(Vec::new());
                };
                // With no column of parts of speech, this is more likely a second word.
                let tags = |cell: &str| match part_names::parse(cell) {
                    Some(parts) => Ok(parts.tags),
                    None => Err(Problem::UnknownPart(cell.to_owned())),
                };
                Ok(vec![(text, cells.next().map(tags).transpose()?)])
            }
            &Self::Columns { word, part } => {
                let (text, part) = (row.cell(word), part.map_or("", |column| row.cell(column)));
                let tags = || part_names::parse(part).map_or(Vec::new(), |parts| parts.tags);
                Ok(match (text, part) {
                    ("", "") => Vec::new(),
                    (_, "") => vec![(text, None)],
                    _ => vec![(text, Some(tags()))],
                })
            }
            Self::Lists(columns) => {
                let heading = |column: usize| columns.get(column).cloned().flatten();
                // Under a heading of its own, "adverb" is a word.
                let is_label = |(column, cell)| {
                    names_part(cell, Certainty::Certain)
                        || (heading(column).is_none() && names_part(cell, Certainty::Likely))
                };
                if has_part(row) && row.filled().any(is_label) {
                    return Self::Bare.read(row);
                }
                Ok(row
                    .with_letters()
                    .map(|(column, cell)| (cell, heading(column)))
                    .collect())
            }
        }
    }
}

fn column_of_parts(rows: &[Row]) -> Option<usize> {
    // For each column, how many cells are certainly parts of speech, and how many are likely to be.
    let mut counts = FxHashMap::<usize, (usize, usize)>::default();
    for (column, cell) in rows
        .iter()
        .filter(|row| has_part(row))
        .flat_map(Row::filled)
    {
        let certainty = part_names::parse(cell).map(|parts| parts.certainty);
        let (certain, likely) = counts.entry(column).or_default();
        *certain += usize::from(certainty == Some(Certainty::Certain));
        *likely += usize::from(certainty >= Some(Certainty::Likely));
    }
    let (column, (certain, likely)) = counts.into_iter().max_by_key(|&(at, count)| (count, at))?;
    // One "exclamation" in a column of definitions does not make it a column of parts of speech.
    let filled = rows
        .iter()
        .filter(|row| !row.cell(column).is_empty())
        .count();
    (certain > 0 || 2 * likely > filled).then_some(column)
}
