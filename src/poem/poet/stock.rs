//! Where a poet's words come from, and which of them are banned.

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use crate::poem::lexicon::grammar::Tag;
use crate::poem::lexicon::lookup;
use crate::poem::lexicon::table::Vocabulary;
use crate::poem::lexicon::word::{Word, lower_case};

#[derive(Debug)]
pub struct Stock {
    /// Every form of every word of `--words`, banned or not.
    pub listed: Vec<Word>,
    pub vocabulary: Vocabulary,
    /// In lower case.
    banned: FxHashSet<String>,
}

impl Stock {
    pub fn new(listed: Vec<Word>, vocabulary: Vocabulary, banned: &[String]) -> Self {
        Self {
            listed,
            vocabulary,
            banned: banned.iter().map(|word| tidied(word)).collect(),
        }
    }

    /// The spelling counts too, or a ban on the noun "building" would let the verb through.
    pub fn allows(&self, word: &Word) -> bool {
        self.banned.is_empty() || !(self.bans(&word.base) || self.bans(&word.text))
    }

    fn bans(&self, text: &str) -> bool {
        self.banned.contains(&*lower_case(text))
    }

    pub fn find_listed(&self, text: &str, tag: Tag) -> Option<&Word> {
        let mut listed = self.listed.iter();
        listed.find(|word| word.tag == tag && word.text == text)
    }

    /// Text for a blank as a word. The teacher's list knows base forms that the lexicon does not.
    pub fn word_for(&self, text: &str, tag: Tag) -> Word {
        match self.find_listed(text, tag) {
            Some(word) => word.clone(),
            None => lookup::as_typed(text, tag),
        }
    }
}

fn tidied(word: &str) -> String {
    word.trim().to_lowercase().nfc().collect()
}
