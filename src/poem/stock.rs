//! Where a poet's words come from, and which of them are banned.

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use super::options::{Options, Vocabulary};
use super::word::{Word, lower_case};

#[derive(Debug)]
pub struct Stock {
    /// Every form of every word of `--words`, banned or not.
    pub own: Vec<Word>,
    pub vocabulary: Vocabulary,
    /// In lower case.
    banned: FxHashSet<String>,
}

impl Stock {
    pub fn new(own: Vec<Word>, options: &Options) -> Self {
        let banned = options
            .banned
            .iter()
            .map(|word| word.trim().to_lowercase().nfc().collect());
        Self {
            own,
            vocabulary: options.vocabulary,
            banned: banned.collect(),
        }
    }

    /// The spelling counts too, or a ban on the noun "building" would let the verb through.
    pub fn allows(&self, word: &Word) -> bool {
        self.banned.is_empty()
            || [&word.base, &word.text]
                .iter()
                .all(|it| !self.banned.contains(&*lower_case(it)))
    }
}
