//! Reads a teacher's list of words. `docs/templates.md` describes the format.

use rustc_hash::{FxHashMap, FxHashSet};

use super::error::{Error, Problem};
use super::grammar::Tag;
use super::headings::{self, has_part, parts};
use super::lookup;
use super::sheet::{self, Row};
use super::word::{self, MAX_WORD_LENGTH, Word};

pub const MAX_BYTES: usize = 1024 * 1024;

/// How many unknown words one message names.
const MAX_NAMED: usize = 20;

/// A listed word.
pub struct Entry {
    pub line: usize,
    pub text: String,
    /// What it stands as, in the form in which it is written.
    tags: Vec<Tag>,
}

/// `name` is what errors call the file.
pub fn parse(text: &str, name: &str) -> Result<Vec<Entry>, Error> {
    let rows = sheet::rows(text, name)?;
    let (header, rows) = headings::split(&rows);
    let mut layout = Layout::find(header, rows);
    let mut entries = Vec::new();
    for row in rows.iter().filter(|row| !headings::is_header_again(row)) {
        match headings::part_headings(row) {
            Some(_) if layout.has_only_part(row) => {}
            Some(columns) => layout = Layout::Lists(columns),
            None => entries.extend(layout.read(row).map_err(|it| it.at_line(name, row.line))?),
        }
    }
    if entries.is_empty() {
        return Err(Problem::NoWords.at(name));
    }
    refuse_unknown(&entries, name)?;
    Ok(entries)
}

/// Every form of every entry, once each.
pub fn forms(entries: &[Entry]) -> Vec<Word> {
    let mut words = Vec::new();
    for entry in entries {
        for &tag in &entry.tags {
            let listed = lookup::as_typed(&entry.text, tag);
            let tags = tag.part().tags().iter().filter(|&&tag| lookup::has_form(&listed, tag));
            words.extend(tags.map(|&tag| lookup::in_form(&listed, tag)));
        }
    }
    let mut seen = FxHashSet::default();
    words.retain(|it| seen.insert((it.text.to_lowercase(), it.base.to_lowercase(), it.tag)));
    words
}

/// Where the words of a row are.
enum Layout {
    /// One word, and nothing else that has letters.
    Bare,
    /// A word, perhaps with its part of speech. Other columns are the teacher's own business.
    Columns { word: usize, part: Option<usize> },
    /// Under headings such as "Nouns": the tags of each column.
    Lists(Vec<Vec<Tag>>),
}

impl Layout {
    /// Where the header does not say, the parts of speech are in the column that has the most of
    /// them, and the words in the first other one that has letters.
    fn find(header: Option<&Row>, rows: &[Row]) -> Self {
        let part = header.and_then(headings::part_column).or_else(|| column_of_parts(rows));
        let samples = rows.iter().filter(|row| header.is_some() || has_part(row));
        let lettered = samples.flat_map(Row::with_letters).map(|(column, _)| column);
        let word = header.and_then(headings::word_column);
        let word = word.or_else(|| lettered.filter(|&column| Some(column) != part).min());
        word.map_or(Self::Bare, |word| Self::Columns { word, part })
    }

    /// Whether a row is waiting for its word, and so is no heading.
    fn has_only_part(&self, row: &Row) -> bool {
        let Self::Columns { part: Some(part), .. } = *self else { return false };
        row.filled().all(|(column, _)| column == part)
    }

    fn read(&self, row: &Row) -> Result<Vec<Entry>, Problem> {
        match self {
            Self::Bare => {
                let mut cells = row.with_letters().map(|(_, cell)| cell);
                let Some(text) = cells.next() else { return Ok(Vec::new()) };
                Ok(vec![Entry::new(row.line, text, named_tags(cells.next().unwrap_or(""))?)?])
            }
            &Self::Columns { word, part } => {
                let (text, part) = (row.cell(word), part.map_or("", |column| row.cell(column)));
                if text.is_empty() && part.is_empty() {
                    return Ok(Vec::new());
                }
                Ok(vec![Entry::new(row.line, text, named_tags(part)?)?])
            }
            Self::Lists(_) if has_part(row) => Self::Bare.read(row),
            Self::Lists(columns) => {
                let tags = |column: usize| columns.get(column).cloned().unwrap_or_default();
                let entry = |(column, cell)| Entry::new(row.line, cell, tags(column));
                row.with_letters().map(entry).collect()
            }
        }
    }
}

fn column_of_parts(rows: &[Row]) -> Option<usize> {
    let mut counts = FxHashMap::<usize, usize>::default();
    let cells = rows.iter().filter(|row| has_part(row)).flat_map(Row::filled);
    for (column, _) in cells.filter(|(_, cell)| parts(cell).is_some()) {
        *counts.entry(column).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(column, count)| (count, column)).map(|(column, _)| column)
}

/// The tags in a cell for a part of speech, which may be empty.
fn named_tags(cell: &str) -> Result<Vec<Tag>, Problem> {
    match cell {
        "" => Ok(Vec::new()),
        _ => parts(cell).ok_or_else(|| Problem::UnknownPart(cell.to_owned())),
    }
}

impl Entry {
    /// With no `tags`, the part of speech is taken from the end of the cell, or else looked up.
    fn new(line: usize, cell: &str, tags: Vec<Tag>) -> Result<Self, Problem> {
        let cell = headings::without_bullet(cell);
        let split = headings::split_off_part(cell).filter(|_| tags.is_empty());
        let (text, tags) = split.unwrap_or((cell, tags));
        let infinitive = text.strip_prefix("to ").filter(|_| tags == [Tag::Verb]);
        let text = word::checked(infinitive.unwrap_or(text), MAX_WORD_LENGTH)?;
        let tags = if tags.is_empty() {
            lookup::common_tags(&text)
        } else {
            tags.into_iter().map(|tag| lookup::as_written(&text, tag)).collect()
        };
        Ok(Self { line, text, tags })
    }
}

fn refuse_unknown(entries: &[Entry], name: &str) -> Result<(), Error> {
    let unknown: Vec<_> = entries.iter().filter(|entry| entry.tags.is_empty()).collect();
    let Some((first, others)) = unknown.split_first() else { return Ok(()) };
    let mut named = format!("\"{}\"", first.text);
    for entry in others.iter().take(MAX_NAMED - 1) {
        named += &format!(", nor \"{}\" (line {})", entry.text, entry.line);
    }
    if unknown.len() > MAX_NAMED {
        named += &format!(", nor {} more", unknown.len() - MAX_NAMED);
    }
    Err(Problem::UnknownWords(named).at_line(name, first.line))
}
