//! A template that has been read, and the way to write it down again.

use super::slot::{Slot, Wish};
use crate::poem::lexicon::grammar::Category;
use crate::poem::options::Options;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    /// "A" or "an", as it was written. It follows the sound of the word in this blank.
    Article {
        written: String,
        blank: usize,
    },
    Blank(usize),
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Template {
    pub title: Option<String>,
    pub credit: Option<String>,
    /// As the template names it, if it does.
    pub language: Option<String>,
    pub lines: Vec<Vec<Piece>>,
    pub slots: Vec<Slot>,
    /// What `--keep-syllables` asks of each blank in turn.
    pub kept_syllables: Vec<Option<u8>>,
    /// What `--keep-sense` asks of each blank in turn.
    pub kept_sense: Vec<Option<Category>>,
}

impl Template {
    /// What a blank asks for under the two `keep` options. What it says itself comes first.
    pub fn wish(&self, blank: usize, options: &Options) -> Wish {
        let mut wish = self.slots[blank].wish;
        if options.keep_syllables
            && let Some(&kept) = self.kept_syllables.get(blank)
        {
            wish.syllables = wish.syllables.or(kept);
        }
        if options.keep_sense
            && let Some(&kept) = self.kept_sense.get(blank)
        {
            wish.category = wish.category.or(kept);
        }
        wish
    }

    /// The blanks that hold the same word as this one, itself included.
    pub fn twins(&self, blank: usize) -> Vec<usize> {
        let Some(slot) = self.slots.get(blank) else {
            return Vec::new();
        };
        let blanks = 0..self.slots.len();
        blanks
            .filter(|&other| self.slots[other].source == slot.source)
            .collect()
    }

    /// A text that reads as this template, and holds nothing else.
    pub fn to_text(&self) -> String {
        let mut text = self.settings_as_text();
        for line in &self.lines {
            for piece in line {
                match piece {
                    Piece::Text(plain) => text += &plain.replace('{', "{{").replace('}', "}}"),
                    Piece::Article { written, .. } => text += written,
                    Piece::Blank(blank) => text += &self.slots[*blank].written,
                }
            }
            text.push('\n');
        }
        text
    }

    fn settings_as_text(&self) -> String {
        let mut text = String::new();
        if let Some(title) = &self.title {
            text += &format!("{{title: {title}}}\n");
        }
        if let Some(credit) = &self.credit {
            text += &format!("{{credit: {credit}}}\n");
        }
        if let Some(language) = &self.language {
            text += &format!("{{language: {language}}}\n");
        }
        if !self.kept_syllables.is_empty() {
            let counts = joined(&self.kept_syllables, |count| count.to_string());
            text += &format!("{{keep syllables: {counts}}}\n");
        }
        if !self.kept_sense.is_empty() {
            let names = joined(&self.kept_sense, |category| category.label().to_owned());
            text += &format!("{{keep sense: {names}}}\n");
        }
        text
    }
}

/// As in "1, , 3".
fn joined<T: Copy>(entries: &[Option<T>], name: fn(T) -> String) -> String {
    let mut names = Vec::new();
    for entry in entries {
        names.push(entry.map(name).unwrap_or_default());
    }
    names.join(", ")
}
