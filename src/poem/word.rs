//! One word in one form, and the rules for the text of a word that a person supplies.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::error::Problem;
use super::grammar::{Categories, Tag};
use super::sound::{Article, Sound};

/// The most characters in a word that is typed or listed.
pub const MAX_WORD_LENGTH: usize = 40;

/// The text is borrowed for a word of the lexicon, so drawing one allocates nothing.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: Cow<'static, str>,
    /// "plum" for "plums".
    pub base: Cow<'static, str>,
    pub tag: Tag,
    pub categories: Categories,
    pub sound: Sound,
}

impl Word {
    /// What a blank holds until the class fills it.
    pub fn open(tag: Tag) -> Self {
        let sound = Sound {
            syllables: 0,
            article: Article::A,
            rhyme: None,
        };
        Self {
            text: "".into(),
            base: "".into(),
            tag,
            categories: Categories::default(),
            sound,
        }
    }

    pub fn is_open(&self) -> bool {
        self.text.is_empty()
    }

    pub fn rhymes_with(&self, other: &Self) -> bool {
        self.sound
            .rhyme
            .zip(other.sound.rhyme)
            .is_some_and(|(own, other)| own.answers(other))
    }
}

/// The text without its stray spaces and with its accents composed, if it can stand as a word of
/// at most `limit` characters.
pub fn checked(text: &str, limit: usize) -> Result<String, Problem> {
    let text = text.trim();
    refuse_controls(text)?;
    let word: String = text.nfc().take(limit + 1).collect();
    match word.chars().count() {
        0 => Err(Problem::EmptyWord),
        length if length > limit => Err(Problem::LongWord { word, limit }),
        _ => Ok(word),
    }
}

/// Refuses what would break a line, reverse the text around it or command a terminal.
pub fn refuse_controls(text: &str) -> Result<(), Problem> {
    let steers_layout = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match text.chars().find(|&c| c.is_control() || steers_layout(c)) {
        Some(control) => Err(Problem::ControlCharacter(control)),
        None => Ok(()),
    }
}

pub fn lower_case(text: &str) -> Cow<'_, str> {
    if text.chars().any(char::is_uppercase) {
        text.to_lowercase().into()
    } else {
        text.into()
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
