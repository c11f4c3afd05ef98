//! A finished poem, and the ways to show it.

use std::fmt;
use std::sync::Arc;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::slot;
use super::sound::Article;
use super::template::{Piece, Template};
use super::word::{Word, capitalised};

/// What an open blank shows.
const LINE: &str = "________";

/// A template with its words. It is cheap to clone.
///
/// It displays as its text, with no newline at the end, and serializes as the `--json` object.
#[derive(Clone, Debug)]
pub struct Poem {
    pub(super) template: Arc<Template>,
    pub(super) words: Arc<[Word]>,
    pub(super) locks: Vec<bool>,
}

/// A stretch of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// What to draw, spaces included.
    pub text: String,
    /// The index of the blank that this is the word of, or `None` for the template's own text.
    pub blank: Option<usize>,
}

/// One blank of a poem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blank {
    /// The word as it is shown, or a line of underscores while the blank is open.
    pub word: String,
    /// The word's base form, which is what [`Options::banned`](super::Options::banned) takes:
    /// "plum" for "plums". Empty while the blank is open.
    pub base: String,
    /// Its part of speech, such as "plural noun", or "answer" if it has a prompt.
    pub label: &'static str,
    /// Its prompt, or all that is asked of it: "noun, animal, 2 syllables, rhymes with 1".
    pub hint: String,
    /// Whether it keeps its word in the next poem.
    pub is_locked: bool,
    /// Whether it is the class's to fill, and has no word yet.
    pub is_open: bool,
}

impl Poem {
    /// The template's title.
    pub fn title(&self) -> Option<&str> {
        self.template.title.as_deref()
    }

    /// The line that says whose the template is.
    pub fn credit(&self) -> Option<&str> {
        self.template.credit.as_deref()
    }

    /// The lines, with "a" or "an" to suit each word. A stanza break is a line with no spans.
    pub fn lines(&self) -> Vec<Vec<Span>> {
        self.lines_with(|blank| match self.words[blank].sound.article {
            _ if self.words[blank].is_open() => "a(n)",
            Article::A => "a",
            Article::An => "an",
        })
    }

    /// The same lines with "a(n)" before a blank, which gives nothing away once its word is hidden.
    pub fn worksheet_lines(&self) -> Vec<Vec<Span>> {
        self.lines_with(|_| "a(n)")
    }

    /// The blanks in reading order. [`Span::blank`] is an index into these.
    pub fn blanks(&self) -> Vec<Blank> {
        let blank = |(index, slot): (usize, &slot::Slot)| Blank {
            word: self.shown(index),
            base: self.words[index].base.to_string(),
            label: slot.wish.tag.label(),
            hint: slot.describe(),
            is_locked: self.locks[index],
            is_open: self.words[index].is_open(),
        };
        self.template.slots.iter().enumerate().map(blank).collect()
    }

    /// The whole text, with no newline at the end.
    pub fn text(&self) -> String {
        let line = |spans: Vec<Span>| spans.into_iter().map(|span| span.text).collect::<String>();
        self.lines()
            .into_iter()
            .map(line)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Locks or unlocks a blank and its repeats. An index past the last blank changes nothing.
    pub fn toggle_lock(&mut self, blank: usize) {
        for twin in self.twins(blank) {
            self.locks[twin] = !self.locks[twin];
        }
    }

    /// The blanks that hold the same word as this one by the template's wish, itself included.
    pub(super) fn twins(&self, blank: usize) -> Vec<usize> {
        let slots = &self.template.slots;
        let source = (blank < slots.len()).then(|| slot::source(slots, blank));
        (0..slots.len())
            .filter(|&other| Some(slot::source(slots, other)) == source)
            .collect()
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|word| &*word.text)
    }

    fn shown(&self, blank: usize) -> String {
        if self.words[blank].is_open() {
            LINE.to_owned()
        } else {
            self.spelled(blank)
        }
    }

    fn spelled(&self, blank: usize) -> String {
        let text = &self.words[blank].text;
        if self.template.slots[blank].is_capitalised {
            capitalised(text)
        } else {
            text.to_string()
        }
    }

    fn lines_with(&self, article: impl Fn(usize) -> &'static str) -> Vec<Vec<Span>> {
        let line = |pieces: &Vec<Piece>| {
            let mut spans = Vec::new();
            for piece in pieces {
                match piece {
                    Piece::Text(text) => add_text(&mut spans, text),
                    Piece::Article { written, blank } => {
                        add_text(&mut spans, &in_case_of(written, article(*blank)));
                    }
                    &Piece::Blank(blank) => {
                        spans.push(Span {
                            text: self.shown(blank),
                            blank: Some(blank),
                        });
                    }
                }
            }
            spans
        };
        self.template.lines.iter().map(line).collect()
    }
}

fn add_text(spans: &mut Vec<Span>, text: &str) {
    match spans.last_mut() {
        Some(Span {
            text: before,
            blank: None,
        }) => before.push_str(text),
        _ if text.is_empty() => {}
        _ => spans.push(Span {
            text: text.to_owned(),
            blank: None,
        }),
    }
}

fn in_case_of(written: &str, article: &str) -> String {
    if written.contains('N') {
        article.to_uppercase()
    } else if written.starts_with('A') {
        capitalised(article)
    } else {
        article.to_owned()
    }
}

/// Poems are equal if they have the same template, words and locks, wherever the words came from.
impl PartialEq for Poem {
    fn eq(&self, other: &Self) -> bool {
        self.texts().eq(other.texts())
            && self.locks == other.locks
            && self.template == other.template
    }
}

impl Eq for Poem {}

impl fmt::Display for Poem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}

impl Serialize for Poem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let words: Vec<_> = (0..self.words.len())
            .map(|blank| self.spelled(blank))
            .collect();
        let mut object = serializer.serialize_struct("Poem", 2)?;
        object.serialize_field("text", &self.text())?;
        object.serialize_field("words", &words)?;
        object.end()
    }
}
