//! The words that meet a wish, and a fair pick among them.

use rand::RngExt;

use super::grammar::Tag;
use super::lexicon;
use super::lookup;
use super::options::Vocabulary;
use super::slot::Wish;
use super::sound::Rhyme;
use super::word::Word;
use crate::chance::Chance;

#[derive(Debug)]
pub struct Pool {
    /// The teacher's words, which are used first.
    own: Vec<Word>,
    lexicon: Vec<&'static Word>,
}

impl Pool {
    /// A pool made `for_rhyme` is sorted by rhyme, so that the words that rhyme lie together.
    pub fn new(wish: Wish, for_rhyme: bool, own_words: &[Word], vocabulary: Vocabulary) -> Self {
        let suits = |word: &Word| {
            word.tag == wish.tag
                && word.categories.contains(wish.category)
                && wish.syllables.is_none_or(|syllables| word.sound.syllables == syllables)
        };
        let plural = wish.is_counted.then_some(Tag::PluralNoun);
        let own_has_forms = |word: &Word| {
            [plural, wish.repeated_as].into_iter().flatten().all(|tag| lookup::has_form(word, tag))
        };
        let lexicon_has_forms = |word: &Word| {
            let form = |tag| lexicon::drawn_form(&word.base, tag);
            // A repeat shows its form, so that form must suit the blank too.
            let can_show = |tag| form(tag).is_some_and(|it| it.categories.contains(wish.category));
            plural.is_none_or(|tag| form(tag).is_some()) && wish.repeated_as.is_none_or(can_show)
        };
        let mut own: Vec<_> =
            own_words.iter().filter(|word| suits(word) && own_has_forms(word)).cloned().collect();
        let mut lexicon: Vec<_> =
            lexicon::drawn(vocabulary).filter(|it| suits(it) && lexicon_has_forms(it)).collect();
        if for_rhyme {
            own.sort_by_key(ending);
            lexicon.sort_by_key(|word| ending(word));
        }
        Self { own, lexicon }
    }

    pub fn own(&self) -> &[Word] {
        &self.own
    }

    pub fn lexicon(&self) -> &[&'static Word] {
        &self.lexicon
    }

    /// How many words the first choice is among.
    pub fn choices(&self) -> usize {
        if self.own.is_empty() { self.lexicon.len() } else { self.own.len() }
    }

    /// A random word that `accept` takes, if there is one. With a `rhyme`, only the words that end
    /// like it are tried.
    pub fn pick(
        &self,
        rhyme: Option<Rhyme>,
        chance: &mut Chance,
        accept: impl Fn(&Word) -> bool,
    ) -> Option<&Word> {
        let (own, lexicon) = self.ending_like(rhyme);
        pick(own, chance, &accept).or_else(|| pick(lexicon, chance, |word| accept(word)).copied())
    }

    /// The words that end like `rhyme`.
    pub fn rhyming_with(&self, rhyme: Rhyme) -> impl Iterator<Item = &Word> {
        let (own, lexicon) = self.ending_like(Some(rhyme));
        own.iter().chain(lexicon.iter().copied())
    }

    fn ending_like(&self, rhyme: Option<Rhyme>) -> (&[Word], &[&'static Word]) {
        match rhyme {
            None => (&self.own, &self.lexicon),
            Some(rhyme) => (
                run_of(&self.own, rhyme.ending, ending),
                run_of(&self.lexicon, rhyme.ending, |word| ending(word)),
            ),
        }
    }
}

fn ending(word: &Word) -> Option<&'static str> {
    word.sound.rhyme.map(|rhyme| rhyme.ending)
}

/// The items of a sorted slice that have this ending.
fn run_of<'a, T>(
    sorted: &'a [T],
    wanted: &str,
    ending: impl Fn(&T) -> Option<&'static str>,
) -> &'a [T] {
    let rest = &sorted[sorted.partition_point(|item| ending(item) < Some(wanted))..];
    &rest[..rest.partition_point(|item| ending(item) == Some(wanted))]
}

/// Random tries are fair and nearly always enough. The walk after them cannot miss, and ends.
fn pick<'a, T>(items: &'a [T], chance: &mut Chance, accept: impl Fn(&T) -> bool) -> Option<&'a T> {
    const RANDOM_TRIES: usize = 24;
    if items.is_empty() {
        return None;
    }
    let mut random_index = || chance.random_range(0..items.len() as u32) as usize;
    let tried = (0..RANDOM_TRIES).map(|_| &items[random_index()]).find(|item| accept(item));
    tried.or_else(|| {
        let (before, after) = items.split_at(random_index());
        after.iter().chain(before).find(|item| accept(item))
    })
}
