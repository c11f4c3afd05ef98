//! A list that has been read, with the teacher's corrections and each word's forms.

use rustc_hash::{FxHashMap, FxHashSet};

use super::choices;
use super::page::{self, MarkedLine, Sort};
use super::reader::{self, entries, part_names};
use crate::files::document::{Document, plain};
use crate::files::table::{self, UnclosedQuote};
use crate::poem::advice::{ADDED_WORDS, CORRECTIONS};
use crate::poem::checks::{MAX_WORD_LENGTH, checked_word};
use crate::poem::error::{Error, Problem};
use crate::poem::lexicon::grammar::Tag;
use crate::poem::lexicon::lookup;
use crate::poem::lexicon::word::Word;
use crate::poem::options::Options;

pub const MAX_BYTES: usize = 1024 * 1024;

#[derive(Debug)]
pub struct WordList {
    /// What messages call the file.
    pub name: String,
    /// The whole document, and then the lines of `--add`.
    pub page: Vec<MarkedLine>,
    pub entries: Vec<Entry>,
    /// About the parts of the file that gave no entry.
    pub remarks: Vec<String>,
    /// Those of the remarks that the page does not make plain.
    pub remarks_on_file: Vec<String>,
}

/// A listed word.
#[derive(Debug)]
pub struct Entry {
    /// As the file has it.
    pub as_read: String,
    /// With the teacher's correction.
    pub text: String,
    pub line: usize,
    /// Empty if the list gives it no part of speech, and nor does the lexicon.
    pub tags: Vec<Tag>,
    pub reading: Reading,
    /// Every form that a blank might take. A word that is not used has none.
    pub forms: Vec<Word>,
}

/// How sure the reader is of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Sure,
    /// The lexicon seldom has it in these parts of speech.
    Guessed,
    /// The lexicon knows it, but not in the part of speech that the list gives.
    Unexpected,
    /// The teacher has switched it off.
    LeftOut,
}

impl WordList {
    /// Reads the `document`, if there is one, and the lines of `--add`.
    pub fn read(document: Option<Document>, name: &str, options: &Options) -> Result<Self, Error> {
        let mut remarks_on_file = Vec::new();
        let mut page = Vec::new();
        if let Some(document) = document {
            remarks_on_file = document.remarks();
            let lines = document.into_structure().map_err(|it| unclosed(it, name))?;
            page = reader::mark(&lines);
        }
        let added = plain::structure(&options.add.join("\n"));
        let added = added.map_err(|it| unclosed(it, ADDED_WORDS))?;
        page::append(&mut page, reader::mark(&added));

        let corrections = parse_corrections(&options.correct).map_err(|it| it.at(CORRECTIONS))?;
        let corrected: Vec<&str> = corrections.keys().copied().collect();
        let mut remarks = remarks_on_file.clone();
        remarks.extend(choices::apply(&mut page, options, &corrected));
        remarks.extend(page::remarks(&page));
        let mut entries = Vec::new();
        for found in found_words(&page) {
            let correction = corrections.get(found.text);
            if found.is_taken && correction.is_none() {
                let checked = checked_word(found.text, MAX_WORD_LENGTH);
                checked.map_err(|problem| problem.at_line(name, found.line))?;
            }
            entries.push(Entry::new(&found, correction));
        }
        Ok(Self {
            name: name.to_owned(),
            page,
            entries,
            remarks,
            remarks_on_file,
        })
    }

    /// Every form of every entry that is used, once each.
    pub fn words(&self) -> Vec<Word> {
        let mut seen = FxHashSet::default();
        let mut words = Vec::new();
        for word in self.entries.iter().flat_map(|entry| &entry.forms) {
            if seen.insert((word.text.to_lowercase(), word.base.to_lowercase(), word.tag)) {
                words.push(word.clone());
            }
        }
        words
    }

    /// A text that reads as the words that are used, and holds nothing else.
    pub fn to_text(&self) -> String {
        let mut text = "word,part of speech\n".to_owned();
        for entry in self.entries.iter().filter(|entry| entry.is_used()) {
            let parts = if entry.tags.is_empty() {
                part_names::write(&[Tag::Word])
            } else {
                part_names::write(&entry.tags)
            };
            text += &format!("{},{parts}\n", table::quoted(&entry.text));
        }
        text
    }
}

impl Entry {
    fn new(found: &Found, correction: Option<&Correction>) -> Self {
        let mut entry = Self {
            as_read: found.text.to_owned(),
            text: found.text.to_owned(),
            line: found.line,
            tags: Vec::new(),
            reading: Reading::Sure,
            forms: Vec::new(),
        };
        let mut given = &found.tags;
        if let Some(correction) = correction {
            entry.text = correction.text.clone();
            if !correction.tags.is_empty() {
                given = &correction.tags;
            }
        }
        if given.is_empty() {
            entry.look_up();
        } else {
            entry.take_tags(given);
        }
        if correction.is_some() {
            entry.reading = Reading::Sure;
        }
        if found.is_taken {
            entry.forms = forms(&entry.text, &entry.tags);
        } else {
            entry.reading = Reading::LeftOut;
        }
        entry
    }

    fn look_up(&mut self) {
        for reading in lookup::likely_readings(&self.text) {
            self.add_tag(reading.tag);
            if reading.is_rare {
                self.reading = Reading::Guessed;
            }
        }
    }

    fn take_tags(&mut self, given: &[Tag]) {
        let known = lookup::readings(&self.text);
        let mut is_expected = known.is_empty();
        for &tag in given {
            self.add_tag(lookup::form_as_written(&self.text, tag));
            if known.iter().any(|it| it.tag.base_form() == tag.base_form()) || tag == Tag::Word {
                is_expected = true;
            }
        }
        if !is_expected {
            self.reading = Reading::Unexpected;
        }
    }

    fn add_tag(&mut self, tag: Tag) {
        if !self.tags.contains(&tag) {
            self.tags.push(tag);
        }
    }

    pub fn is_used(&self) -> bool {
        self.reading != Reading::LeftOut
    }
}

fn unclosed(quote: UnclosedQuote, name: &str) -> Error {
    Problem::UnclosedQuote(quote).at_line(name, quote.line)
}

/// A word, as the page has it.
struct Found<'a> {
    text: &'a str,
    line: usize,
    tags: Vec<Tag>,
    is_taken: bool,
}

/// The words that are marked or taken. One that comes twice has the parts of speech of both.
fn found_words(page: &[MarkedLine]) -> Vec<Found<'_>> {
    let mut index_of: FxHashMap<&str, usize> = FxHashMap::default();
    let mut words: Vec<Found> = Vec::new();
    for line in page {
        for piece in line
            .pieces()
            .filter(|it| it.is_taken || it.sort == Sort::Word)
        {
            let index = *index_of.entry(&piece.text).or_insert(words.len());
            if index == words.len() {
                words.push(Found {
                    text: &piece.text,
                    line: line.number,
                    tags: Vec::new(),
                    is_taken: piece.is_taken,
                });
            }
            words[index].tags.extend(&piece.tags);
        }
    }
    words
}

fn forms(text: &str, tags: &[Tag]) -> Vec<Word> {
    // For a blank that takes any word, just as it is listed.
    let mut forms = vec![lookup::as_typed(text, Tag::Word)];
    for &tag in tags {
        let listed = lookup::as_typed(text, tag);
        // A list with "caught" or "rose" on it is not asking for "catch" or "rise".
        if tag == Tag::PastVerb {
            forms.push(listed);
            continue;
        }
        for form in tag.forms() {
            if lookup::has_form(&listed, form) {
                forms.push(lookup::in_form(&listed, form));
            }
        }
    }
    // So that "plums" and "plum" are not both in one poem.
    if let Some(inflected) = forms.get(1) {
        forms[0].base = inflected.base.clone();
    }
    forms
}

struct Correction {
    text: String,
    tags: Vec<Tag>,
}

/// The values of `--correct`, by the word that each is for.
fn parse_corrections(values: &[String]) -> Result<FxHashMap<&str, Correction>, Problem> {
    let mut corrections = FxHashMap::default();
    for value in values {
        let Some((old, new)) = value.rsplit_once('=') else {
            return Err(Problem::BadCorrection(value.clone()));
        };
        let item = entries::parse(new);
        let correction = Correction {
            text: checked_word(item.text, MAX_WORD_LENGTH)?,
            tags: item.tags,
        };
        corrections.insert(old.trim(), correction);
    }
    Ok(corrections)
}

/// Refuses a text that could not follow the "=" of `--correct`.
pub fn check_correction(text: &str) -> Result<(), Problem> {
    if text.contains('=') {
        return Err(Problem::EqualsSign);
    }
    checked_word(entries::parse(text).text, MAX_WORD_LENGTH)?;
    Ok(())
}

/// The value of `--correct` that has a listed word read as this text, in these parts of speech.
pub fn write_correction(as_read: &str, text: &str, tags: &[Tag]) -> String {
    if tags.is_empty() {
        format!("{as_read}={text}")
    } else {
        format!("{as_read}={text} ({})", part_names::write(tags))
    }
}
