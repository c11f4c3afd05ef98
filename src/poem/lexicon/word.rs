//! One word in one form.

use std::borrow::Cow;

use super::grammar::{Category, Mark, Tag};
use super::small_set::SmallSet;
use super::sound::Sound;

/// The text is borrowed for a word of the lexicon, so drawing one allocates nothing.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: Cow<'static, str>,
    /// "plum" for "plums".
    pub base: Cow<'static, str>,
    pub tag: Tag,
    pub categories: SmallSet<Category>,
    pub marks: SmallSet<Mark>,
    pub sound: Sound,
}

impl Word {
    /// What a blank holds until the class fills it.
    pub fn open(tag: Tag) -> Self {
        Self {
            text: "".into(),
            base: "".into(),
            tag,
            categories: SmallSet::EMPTY,
            marks: SmallSet::EMPTY,
            sound: Sound::UNKNOWN,
        }
    }

    pub fn is_open(&self) -> bool {
        self.text.is_empty()
    }

    pub fn is(&self, mark: Mark) -> bool {
        self.marks.contains(mark)
    }

    pub fn rhymes_with(&self, other: &Self) -> bool {
        match (self.sound.rhyme, other.sound.rhyme) {
            (Some(own), Some(others)) => own.answers(others),
            _ => false,
        }
    }
}

pub fn lower_case(text: &str) -> Cow<'_, str> {
    if text.chars().any(char::is_uppercase) {
        Cow::Owned(text.to_lowercase())
    } else {
        Cow::Borrowed(text)
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().to_string() + letters.as_str(),
        None => String::new(),
    }
}

pub fn has_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}
