//! One try at filling the blanks, so that rhymes rhyme and no word comes twice unasked.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::pool::Pool;
use crate::chance::Chance;
use crate::poem::lexicon::lookup;
use crate::poem::lexicon::sound::Rhyme;
use crate::poem::lexicon::word::{Word, lower_case};
use crate::poem::template::slot::Slot;

/// A poem part of the way through being filled.
pub struct Attempt<'a> {
    slots: &'a [Slot],
    pools: &'a [Arc<Pool>],
    words: Vec<Option<&'a Word>>,
    /// The spellings and base forms that are used up, in lower case.
    taken: FxHashSet<Cow<'a, str>>,
}

impl<'a> Attempt<'a> {
    pub fn new(slots: &'a [Slot], pools: &'a [Arc<Pool>]) -> Self {
        let mut taken = FxHashSet::default();
        taken.reserve(2 * slots.len());
        Self {
            slots,
            pools,
            words: vec![None; slots.len()],
            taken,
        }
    }

    /// Keeps a word out of the blanks that are still empty.
    pub fn use_up(&mut self, word: &'a Word) {
        self.taken.insert(lower_case(&word.text));
        self.taken.insert(lower_case(&word.base));
    }

    pub fn put(&mut self, blank: usize, word: &'a Word) {
        self.words[blank] = Some(word);
        self.use_up(word);
    }

    pub fn is_empty(&self, blank: usize) -> bool {
        self.words[blank].is_none()
    }

    fn is_free(&self, word: &Word) -> bool {
        !self.taken.contains(&*lower_case(&word.text))
            && !self.taken.contains(&*lower_case(&word.base))
    }

    /// Fills the empty blanks of a group that rhymes, and says whether that could be done.
    pub fn fill_group(&mut self, group: &[usize], chance: &mut Chance) -> bool {
        for &blank in group {
            if self.is_empty(blank) {
                match self.pick(blank, group, chance) {
                    Some(word) => self.put(blank, word),
                    None => return false,
                }
            }
        }
        true
    }

    /// A free word for a blank that rhymes with the rest of its group.
    pub fn pick(&self, blank: usize, group: &[usize], chance: &mut Chance) -> Option<&'a Word> {
        let pool = &self.pools[blank];
        if group.len() == 1 {
            return pool.pick(None, chance, |word| self.is_free(word));
        }
        let mut rhymes = Vec::new();
        for &other in group {
            if let Some(word) = self.words[other]
                && let Some(rhyme) = word.sound.rhyme
            {
                rhymes.push(rhyme);
            }
        }
        match rhymes.first() {
            Some(&first) => pool.pick(Some(first), chance, |word| self.answers(word, &rhymes)),
            None => pool.pick(None, chance, |word| self.can_lead(word, blank, group)),
        }
    }

    /// Whether every other empty blank of the group could find a rhyme of its own for this word.
    pub fn can_lead(&self, word: &Word, blank: usize, group: &[usize]) -> bool {
        let Some(first) = word.sound.rhyme else {
            return false;
        };
        if !self.is_free(word) {
            return false;
        }
        let mut rhymes = vec![first];
        for &other in group {
            if other == blank || !self.is_empty(other) {
                continue;
            }
            let mut candidates = self.pools[other].rhyming_with(first);
            let answer = candidates.find(|candidate| self.answers(candidate, &rhymes));
            match answer.and_then(|answer| answer.sound.rhyme) {
                Some(rhyme) => rhymes.push(rhyme),
                None => return false,
            }
        }
        true
    }

    fn answers(&self, word: &Word, rhymes: &[Rhyme]) -> bool {
        let Some(own) = word.sound.rhyme else {
            return false;
        };
        rhymes.iter().all(|&rhyme| own.answers(rhyme)) && self.is_free(word)
    }

    /// The words, once every group is filled. The repeats get theirs here.
    pub fn finish(self) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::with_capacity(self.slots.len());
        for (slot, word) in self.slots.iter().zip(self.words) {
            match word {
                Some(word) => words.push(word.clone()),
                None => words.push(lookup::in_form(&words[slot.source], slot.wish.tag)),
            }
        }
        words
    }
}
