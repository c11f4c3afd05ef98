//! Reads a teacher's list of words. `docs/templates.md` describes the format.

use rustc_hash::{FxHashMap, FxHashSet};

use super::error::{Error, Problem};
use super::grammar::{Tag, simplify};
use super::lookup;
use super::sheet::{self, Row};
use super::word::{self, Word};

pub const MAX_BYTES: usize = 1024 * 1024;

/// How many unknown words one message names.
const MAX_NAMED: usize = 20;

const WORD_HEADINGS: [&str; 8] =
    ["word", "words", "term", "terms", "vocabulary", "vocab", "spelling", "lemma"];
const PART_HEADINGS: [&str; 10] = [
    "part of speech",
    "parts of speech",
    "partofspeech",
    "part",
    "pos",
    "word class",
    "class",
    "word type",
    "type",
    "tag",
];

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
    let (mut layout, rows) = match rows.iter().take_while(|row| !has_part(row)).position(is_header)
    {
        Some(header) => (Layout::of_header(&rows[header]), &rows[header + 1..]),
        None => {
            let rows = without_titles(&rows);
            (Layout::guess(rows), rows)
        }
    };
    let mut entries = Vec::new();
    for row in rows {
        if let Some(lists) = Layout::of_part_headings(row) {
            layout = lists;
        } else if !is_full_header(row) {
            entries.extend(layout.read(row).map_err(|problem| problem.at_line(name, row.line))?);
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
    words
        .retain(|word| seen.insert((word.text.to_lowercase(), word.base.to_lowercase(), word.tag)));
    words
}

/// Where the words of a row are.
enum Layout {
    /// A word, perhaps with its part of speech. Other columns are the teacher's own business.
    Columns { word: usize, part: Option<usize> },
    /// Under headings such as "Nouns": the tags of each column.
    Lists(Vec<Vec<Tag>>),
    /// One word and nothing else.
    Bare,
}

impl Layout {
    fn of_header(header: &Row) -> Self {
        let part = column_headed(header, &PART_HEADINGS);
        let first_other = || header.filled().map(|(column, _)| column).find(|&it| Some(it) != part);
        let word = column_headed(header, &WORD_HEADINGS).or_else(first_other);
        match (word, header.filled().count()) {
            (Some(word), 2..) => Self::Columns { word, part },
            _ => Self::Bare,
        }
    }

    fn of_part_headings(row: &Row) -> Option<Self> {
        let headings: Vec<_> = row.filled().map(|(_, cell)| parts(cell)).collect::<Option<_>>()?;
        // "adjective,noun" may be two headings, but "noun,noun" is a word and its part of speech.
        let are_distinct = headings.windows(2).all(|pair| pair[0] != pair[1]);
        let tags = row.cells.iter().map(|cell| parts(cell).unwrap_or_default());
        are_distinct.then(|| Self::Lists(tags.collect()))
    }

    /// With no header, the parts of speech are in the column that has the most of them, and the
    /// words in the first other one that has letters.
    fn guess(rows: &[Row]) -> Self {
        let cells = || rows.iter().filter(|row| has_part(row)).flat_map(Row::filled);
        let mut counts = FxHashMap::<usize, usize>::default();
        for (column, _) in cells().filter(|(_, cell)| parts(cell).is_some()) {
            *counts.entry(column).or_default() += 1;
        }
        let part = counts.into_iter().max_by_key(|&(column, count)| (count, column));
        let part = part.map(|(column, _)| column);
        match cells().find(|&(column, cell)| Some(column) != part && has_letters(cell)) {
            Some((word, _)) => Self::Columns { word, part },
            None => Self::Bare,
        }
    }

    fn read(&self, row: &Row) -> Result<Vec<Entry>, Problem> {
        let entry = |text, tags| Entry::new(row.line, text, tags);
        match self {
            &Self::Columns { word, part } => {
                let tags = match part.map_or("", |column| row.cell(column)) {
                    "" => Vec::new(),
                    cell => parts(cell).ok_or_else(|| Problem::UnknownPart(cell.to_owned()))?,
                };
                match (row.cell(word), tags.is_empty()) {
                    ("", true) => Ok(Vec::new()),
                    (text, _) => Ok(vec![entry(text, tags)?]),
                }
            }
            Self::Lists(columns) if !has_part(row) => {
                let tags = |column: usize| columns.get(column).cloned().unwrap_or_default();
                let cells = row.filled().filter(|(_, cell)| has_letters(cell));
                cells.map(|(column, cell)| entry(cell, tags(column))).collect()
            }
            Self::Lists(_) => Self::guess(std::slice::from_ref(row)).read(row),
            Self::Bare => {
                let mut cells = row.filled().map(|(_, cell)| cell).filter(|cell| has_letters(cell));
                let Some(text) = cells.next() else { return Ok(Vec::new()) };
                let named = |cell: &str| parts(cell).ok_or(Problem::UnknownPart(cell.to_owned()));
                Ok(vec![entry(text, cells.next().map(named).transpose()?.unwrap_or_default())?])
            }
        }
    }
}

impl Entry {
    /// With no `tags`, the part of speech is taken from the end of the cell, or else looked up.
    fn new(line: usize, cell: &str, tags: Vec<Tag>) -> Result<Self, Problem> {
        let cell = without_bullet(cell);
        let (text, tags) = match split_off_part(cell) {
            Some(split) if tags.is_empty() => split,
            _ => (cell, tags),
        };
        let text = match text.strip_prefix("to ") {
            Some(verb) if tags == [Tag::Verb] => word::checked(verb)?,
            _ => word::checked(text)?,
        };
        let as_written = |tag| match tag {
            Tag::Noun | Tag::Verb => lookup::tag_in(&text, tag.part()),
            _ => tag,
        };
        let tags = match tags.is_empty() {
            true => lookup::common_tags(&text),
            false => tags.into_iter().map(as_written).collect(),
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

/// The tags that a cell names, as in "Noun", "adj." or "nouns/verbs".
fn parts(cell: &str) -> Option<Vec<Tag>> {
    let tag = |name| {
        let name = simplify(name);
        Tag::from_name(&name).or_else(|| Tag::from_name(name.strip_suffix('s')?))
    };
    cell.split(['/', ',', ';', '&']).map(tag).collect()
}

/// Whether a row has a word and its part of speech.
fn has_part(row: &Row) -> bool {
    let mut is_part = row.filled().map(|(_, cell)| parts(cell).is_some());
    let first = is_part.next();
    is_part.any(|other| other || first == Some(true)) && Layout::of_part_headings(row).is_none()
}

/// Splits "plum (noun)", "plum - noun" or "plum noun".
fn split_off_part(cell: &str) -> Option<(&str, Vec<Tag>)> {
    let (text, part) = cell.rsplit_once('(').or_else(|| cell.rsplit_once(' '))?;
    let text = text.trim_end_matches([' ', '-', '–', '—', ':', '=', ',', ';']);
    Some((text, parts(part)?))
}

/// Takes off the "1." or the bullet of a list made in a word processor.
fn without_bullet(cell: &str) -> &str {
    let is_number =
        |mark: &str| mark.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u32>().is_ok());
    match cell.split_once(' ') {
        Some((mark, rest)) if is_number(mark) || ["-", "*", "•", "·", "–"].contains(&mark) => {
            rest
        }
        _ => cell,
    }
}

fn has_letters(cell: &str) -> bool {
    cell.chars().any(char::is_alphabetic)
}

fn column_headed(row: &Row, headings: &[&str]) -> Option<usize> {
    let is_heading = |cell| headings.contains(&simplify(cell).as_str());
    row.filled().find(|&(_, cell)| is_heading(cell)).map(|(column, _)| column)
}

fn is_header(row: &Row) -> bool {
    row.filled().count() > 1
        && (column_headed(row, &WORD_HEADINGS).or(column_headed(row, &PART_HEADINGS))).is_some()
}

/// A header may come again, where two lists were joined or a new page began.
fn is_full_header(row: &Row) -> bool {
    column_headed(row, &WORD_HEADINGS).is_some() && column_headed(row, &PART_HEADINGS).is_some()
}

/// The rows after any titles, and after the heading "Word" of a single column.
fn without_titles(mut rows: &[Row]) -> &[Row] {
    const MAX_TITLES: usize = 5;
    for _ in 0..MAX_TITLES {
        match rows {
            [first, rest @ ..] if !rest.is_empty() && is_title(first, rest) => rows = rest,
            _ => break,
        }
    }
    rows
}

/// A title has no part of speech, and stands out from the rows below it. In doubt it is read as a
/// word, since an unknown word is reported but a lost one would not be.
fn is_title(row: &Row, below: &[Row]) -> bool {
    fn text(row: &Row) -> String {
        let cells: Vec<_> =
            row.filled().map(|(_, cell)| cell).skip_while(|it| !has_letters(it)).collect();
        without_bullet(&cells.join(" ")).to_owned()
    }
    let title = text(row);
    if has_part(row) || split_off_part(&title).is_some() || Layout::of_part_headings(row).is_some()
    {
        return false;
    }
    if matches!(simplify(&title).as_str(), "word" | "words") {
        return true;
    }
    let is_capitalised = |text: &str| text.starts_with(char::is_uppercase);
    let words = title.split(' ').count();
    let is_set_apart =
        below[0].follows_empty_row && !below[1..].iter().all(|it| it.follows_empty_row);
    let is_unlike_the_rest = !is_capitalised(&text(&below[below.len() - 1]))
        && (words > 1 || below.iter().all(has_part));
    let reads_as_title = words > 2 || title.contains(|c: char| c == ':' || c.is_ascii_digit());
    let is_above_heading = matches!(simplify(&text(&below[0])).as_str(), "word" | "words")
        || Layout::of_part_headings(&below[0]).is_some();
    is_capitalised(&title)
        && (is_set_apart || is_unlike_the_rest || reads_as_title || is_above_heading)
}
