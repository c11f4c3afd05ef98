//! A finished poem, and the ways to show it.

use std::fmt;
use std::sync::Arc;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::poem::lexicon::grammar::Mark;
use crate::poem::lexicon::sound::Article;
use crate::poem::lexicon::word::{Word, capitalised};
use crate::poem::template::slot::Capital;
use crate::poem::template::text::{Piece, Template};

/// What an open blank shows.
const LINE: &str = "________";
/// The article before a word that cannot be seen.
const EITHER_ARTICLE: &str = "a(n)";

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
pub struct Blank {
    /// The word as it is shown, or a line of underscores while the blank is open.
    pub word: String,
    /// The word as a dictionary would spell it: "February", but "plums" even at the start of a
    /// sentence. Empty while the blank is open.
    pub spelling: String,
    /// The word's base form, which is what a ban takes: "plum" for "plums". Empty while the blank
    /// is open.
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
        self.lines_with(article_for)
    }

    /// The same lines with "a(n)" before a blank, which gives nothing away once its word is hidden.
    pub fn worksheet_lines(&self) -> Vec<Vec<Span>> {
        self.lines_with(|_| EITHER_ARTICLE)
    }

    /// The blanks in reading order. [`Span::blank`] is an index into these.
    pub fn blanks(&self) -> Vec<Blank> {
        let mut blanks = Vec::new();
        for (index, slot) in self.template.slots.iter().enumerate() {
            let word = &self.words[index];
            blanks.push(Blank {
                word: self.shown(index),
                spelling: word.text.to_string(),
                base: word.base.to_string(),
                label: slot.wish.tag.label(),
                hint: slot.describe(),
                is_locked: self.locks[index],
                is_open: word.is_open(),
            });
        }
        blanks
    }

    /// The whole text, with no newline at the end.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (index, line) in self.lines().iter().enumerate() {
            if index > 0 {
                text.push('\n');
            }
            for span in line {
                text += &span.text;
            }
        }
        text
    }

    /// Locks or unlocks a blank and its repeats. An index past the last blank changes nothing.
    pub fn toggle_lock(&mut self, blank: usize) {
        for twin in self.template.twins(blank) {
            self.locks[twin] = !self.locks[twin];
        }
    }

    /// What `--fill` must give this blank to bring its word back.
    pub(super) fn fill_text(&self, blank: usize) -> String {
        let word = &self.words[blank];
        let capital = self.template.slots[blank].capital;
        if capital == Capital::UnlessVerbatim && !word.is(Mark::Verbatim) {
            capitalised(&word.text)
        } else {
            word.text.to_string()
        }
    }

    fn spelled(&self, blank: usize) -> String {
        if self.template.slots[blank].capital == Capital::Always {
            capitalised(&self.words[blank].text)
        } else {
            self.fill_text(blank)
        }
    }

    fn spelled_words(&self) -> Vec<String> {
        (0..self.words.len()).map(|it| self.spelled(it)).collect()
    }

    fn shown(&self, blank: usize) -> String {
        if self.words[blank].is_open() {
            LINE.to_owned()
        } else {
            self.spelled(blank)
        }
    }

    fn lines_with(&self, article_for: fn(&Word) -> &'static str) -> Vec<Vec<Span>> {
        let mut lines = Vec::new();
        for pieces in &self.template.lines {
            let mut spans = Vec::new();
            for piece in pieces {
                match piece {
                    Piece::Text(text) => add_text(&mut spans, text),
                    Piece::Article { written, blank } => {
                        let article = article_for(&self.words[*blank]);
                        add_text(&mut spans, &in_case_of(written, article));
                    }
                    &Piece::Blank(blank) => spans.push(Span {
                        text: self.shown(blank),
                        blank: Some(blank),
                    }),
                }
            }
            lines.push(spans);
        }
        lines
    }
}

fn article_for(word: &Word) -> &'static str {
    if word.is_open() {
        return EITHER_ARTICLE;
    }
    match word.sound.article {
        Article::A => "a",
        Article::An => "an",
    }
}

fn add_text(spans: &mut Vec<Span>, text: &str) {
    if let Some(last) = spans.last_mut()
        && last.blank.is_none()
    {
        last.text += text;
    } else if !text.is_empty() {
        spans.push(Span {
            text: text.to_owned(),
            blank: None,
        });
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
        self.template == other.template
            && self.locks == other.locks
            && self.spelled_words() == other.spelled_words()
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
        let mut object = serializer.serialize_struct("Poem", 2)?;
        object.serialize_field("text", &self.text())?;
        object.serialize_field("words", &self.spelled_words())?;
        object.end()
    }
}
