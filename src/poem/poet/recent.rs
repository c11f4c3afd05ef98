//! What the last poems were, so that the next can be unlike them.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::poem::lexicon::word::Word;

/// No poem comes twice among so many, which is the most that a file holds.
const POEMS_REMEMBERED: usize = 1000;
/// How many poems are counted in finding the words that have come too often.
const CLASS_SIZE: usize = 30;

#[derive(Clone, Default)]
pub struct Recent {
    /// The key of each poem, the oldest first, and the same keys to look one up in.
    keys: VecDeque<String>,
    seen: FxHashSet<String>,
    /// The words of the poems that will be in one class set with the next.
    classmates: VecDeque<Arc<[Word]>>,
}

impl Recent {
    pub fn add(&mut self, words: &Arc<[Word]>) {
        let key = key_of(words);
        if self.seen.insert(key.clone()) {
            self.keys.push_back(key);
        }
        if self.keys.len() > POEMS_REMEMBERED
            && let Some(oldest) = self.keys.pop_front()
        {
            self.seen.remove(&oldest);
        }
        self.classmates.push_back(words.clone());
        if self.classmates.len() == CLASS_SIZE {
            self.classmates.pop_front();
        }
    }

    pub fn has(&self, words: &[Word]) -> bool {
        self.seen.contains(&key_of(words))
    }

    /// Whether a poem of this class set has the same words in these blanks, in any order.
    pub fn has_in_blanks(&self, words: &[Word], blanks: &[usize]) -> bool {
        let texts_of = |words: &[Word]| -> BTreeSet<String> {
            let held = blanks.iter().filter_map(|&blank| words.get(blank));
            held.map(|word| word.text.to_string()).collect()
        };
        let texts = texts_of(words);
        self.classmates.iter().any(|other| texts_of(other) == texts)
    }

    /// Lets every poem come again, for a template that has made all it can.
    pub fn forget_poems(&mut self) {
        self.keys.clear();
        self.seen.clear();
    }

    /// The words that these blanks have had, each with how many times.
    pub fn uses(&self, blanks: &[usize]) -> Vec<(&Word, usize)> {
        let mut uses: FxHashMap<&str, (&Word, usize)> = FxHashMap::default();
        for words in &self.classmates {
            for word in blanks.iter().filter_map(|&blank| words.get(blank)) {
                let (_, count) = uses.entry(&word.text).or_insert((word, 0));
                *count += 1;
            }
        }
        uses.into_values().collect()
    }
}

fn key_of(words: &[Word]) -> String {
    let mut key = String::new();
    for word in words {
        key += &word.text;
        key.push('\n');
    }
    key
}
