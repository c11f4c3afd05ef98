//! Reads a teacher's list of words. `docs/templates.md` describes the format.

use rustc_hash::FxHashSet;

use super::error::{Error, Problem};
use super::grammar::Tag;
use super::headings::{self, Column, Outline, Role};
use super::layout::Layout;
use super::remarks::{Reason, Remarks};
use super::word::{self, MAX_WORD_LENGTH, Word};
use super::{lookup, part_names};
use crate::sheet::{self, Row};

pub const MAX_BYTES: usize = 1024 * 1024;

#[derive(Debug)]
pub struct WordList {
    /// What messages call the file.
    pub name: String,
    pub entries: Vec<Entry>,
    /// About the rows that gave no entry.
    pub remarks: Remarks,
}

/// A listed word.
#[derive(Debug)]
pub struct Entry {
    pub line: usize,
    pub text: String,
    pub forms: Vec<Word>,
    /// Why it may have been misread.
    pub doubt: Option<Reason>,
}

impl WordList {
    pub fn parse(text: &str, name: &str) -> Result<Self, Error> {
        let rows =
            sheet::rows(text).map_err(|it| Problem::UnclosedQuote(it).at_line(name, it.line))?;
        let outline = Outline::of(&rows);
        let mut layout = Layout::find(&outline);
        let mut list = Self {
            name: name.to_owned(),
            entries: Vec::new(),
            remarks: Remarks::default(),
        };
        outline.titles.iter().for_each(|row| list.skip_heading(row));
        for (index, row) in outline.body.iter().enumerate() {
            let mut read = |doubt| {
                list.read(&layout, row, doubt)
                    .map_err(|it| it.at_line(name, row.line))
            };
            match outline.role(index) {
                Role::Words => read(None)?,
                Role::DoubtfulWord => read(Some(Reason::PerhapsHeading))?,
                Role::HeaderAgain => {}
                Role::PartHeadings(_) if layout.has_only_part(row) => {}
                Role::PartHeadings(columns) => layout = Layout::Lists(columns),
                Role::Heading(tags) => {
                    if tags.is_none() {
                        list.skip_heading(row);
                    }
                    layout.start_section(tags, row.with_letters().next().map_or(0, |(at, _)| at));
                }
            }
        }
        if !list.entries.is_empty() {
            return Ok(list);
        }
        Err(match list.remarks.refusal() {
            Some((line, cause)) => Problem::NothingUsable(cause).at_line(name, line),
            None => Problem::NoWords.at(name),
        })
    }

    /// Every form of every entry, once each.
    pub fn words(&self) -> Vec<Word> {
        let mut seen = FxHashSet::default();
        let is_new =
            |it: &&Word| seen.insert((it.text.to_lowercase(), it.base.to_lowercase(), it.tag));
        self.entries
            .iter()
            .flat_map(|entry| &entry.forms)
            .filter(is_new)
            .cloned()
            .collect()
    }

    fn skip_heading(&mut self, row: &Row) {
        let text = headings::text_of(row);
        if !headings::is_plainly_no_word(&text) {
            self.remarks.add(Reason::Heading, row.line, &text);
        }
    }

    fn read(&mut self, layout: &Layout, row: &Row, doubt: Option<Reason>) -> Result<(), Problem> {
        for (cell, tags) in layout.read(row)? {
            if tags.as_ref().is_some_and(Vec::is_empty) && !cell.is_empty() {
                // A column of notes may hold whole sentences, which are no mistake.
                self.remarks.add(Reason::OtherPart, row.line, cell);
                continue;
            }
            let (text, tags) = word_in(cell, tags)?;
            let reason = if tags.is_some() {
                Reason::OtherPart
            } else {
                Reason::Unknown
            };
            match Entry::new(row.line, &text, tags) {
                Some(entry) => self.entries.push(Entry {
                    doubt: doubt.or(entry.doubt),
                    ..entry
                }),
                None => self.remarks.add(reason, row.line, &text),
            }
        }
        Ok(())
    }
}

/// The word of a cell. With no `tags`, the end of the cell may give its part of speech.
fn word_in(cell: &str, tags: Column) -> Result<(String, Column), Problem> {
    let cell = headings::without_bullet(cell);
    let split = part_names::split_off(cell).filter(|_| tags.is_none());
    let (text, tags) = split.map_or((cell, tags), |(text, tags)| (text, Some(tags)));
    let infinitive = text
        .strip_prefix("to ")
        .filter(|_| tags.as_deref() == Some(&[Tag::Verb]));
    Ok((
        word::checked(infinitive.unwrap_or(text), MAX_WORD_LENGTH)?,
        tags,
    ))
}

impl Entry {
    /// With no `tags` the word is looked up. `None` if it has no part of speech that a blank takes.
    fn new(line: usize, text: &str, tags: Column) -> Option<Self> {
        let (tags, doubt): (Vec<_>, _) = match tags {
            Some(tags) => {
                let known = lookup::readings(text);
                let is_known_as = |tag: &Tag| known.iter().any(|it| it.tag.part() == tag.part());
                let is_unexpected = !known.is_empty() && !tags.iter().any(is_known_as);
                let tags = tags.into_iter().map(|tag| lookup::as_written(text, tag));
                (
                    tags.collect(),
                    is_unexpected.then_some(Reason::UnexpectedPart),
                )
            }
            None => {
                let readings = lookup::likely_readings(text);
                let is_guess = readings.iter().any(|reading| reading.is_rare);
                let tags = readings.iter().map(|reading| reading.tag);
                (tags.collect(), is_guess.then_some(Reason::GuessedPart))
            }
        };
        let forms: Vec<_> = tags.into_iter().flat_map(|tag| forms(text, tag)).collect();
        (!forms.is_empty()).then(|| Self {
            line,
            text: text.to_owned(),
            forms,
            doubt,
        })
    }
}

fn forms(text: &str, tag: Tag) -> Vec<Word> {
    let listed = lookup::as_typed(text, tag);
    // A list with "caught" or "rose" on it is not asking for "catch" or "rise".
    if tag == Tag::PastVerb {
        return vec![listed];
    }
    let tags = tag
        .part()
        .tags()
        .iter()
        .filter(|&&tag| lookup::has_form(&listed, tag));
    tags.map(|&tag| lookup::in_form(&listed, tag)).collect()
}
