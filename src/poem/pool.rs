//! The words that meet a wish, and a fair pick among them.

use rand::RngExt;

use super::grammar::Tag;
use super::lexicon::{self, Entry};
use super::lookup;
use super::slot::Wish;
use super::sound::Rhyme;
use super::stock::Stock;
use super::word::Word;
use crate::chance::Chance;

#[derive(Debug)]
pub struct Pool {
    /// The teacher's words, which are used first.
    own: Vec<Word>,
    lexicon: Vec<&'static Word>,
}

impl Pool {
    pub fn new(wish: Wish, stock: &Stock) -> Self {
        let suits = |entry: &&Entry| {
            let word = &entry.word;
            // A repeat shows its form, so that form must suit the blank too.
            let can_show = |tag| {
                let form = lexicon::drawn_form(&word.base, tag);
                form.is_some_and(|it| it.categories.contains(wish.category) && stock.allows(it))
            };
            meets(word, wish)
                && word.categories.contains(wish.category)
                && !(wish.syllables.is_some() && entry.has_disputed_syllables)
                && !(wish.is_counted && entry.is_uncounted)
                && repeats(wish).all(can_show)
                && stock.allows(word)
        };
        let lexicon = lexicon::drawn(stock.vocabulary)
            .filter(suits)
            .map(|entry| &entry.word);
        let own = own_words(wish, stock).filter(|word| stock.allows(word));
        Self {
            own: own.cloned().collect(),
            lexicon: lexicon.collect(),
        }
    }

    /// The pool as if nothing were screened or banned. It tells whether a template asks for the
    /// impossible, and its words are never shown.
    pub fn unscreened(wish: Wish, stock: &Stock) -> Self {
        let is_in_category =
            |word: &Word| wish.category.is_none() || word.categories.contains(wish.category);
        let words = lexicon::everything().map(|entry| &entry.word);
        let lexicon = words.filter(|word| meets(word, wish) && is_in_category(word));
        Self {
            own: own_words(wish, stock).cloned().collect(),
            lexicon: lexicon.collect(),
        }
    }

    /// Puts the words that rhyme together, as asking for a rhyme needs.
    pub fn sort_by_rhyme(&mut self) {
        self.own.sort_by_key(ending);
        self.lexicon.sort_by_key(|word| ending(word));
    }

    pub fn own(&self) -> &[Word] {
        &self.own
    }

    pub fn lexicon(&self) -> &[&'static Word] {
        &self.lexicon
    }

    /// How many words the first choice is among.
    pub fn choices(&self) -> usize {
        if self.own.is_empty() {
            self.lexicon.len()
        } else {
            self.own.len()
        }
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

fn meets(word: &Word, wish: Wish) -> bool {
    word.tag == wish.tag
        && wish
            .syllables
            .is_none_or(|count| word.sound.syllables == count)
}

fn repeats(wish: Wish) -> impl Iterator<Item = Tag> {
    wish.tag
        .part()
        .tags()
        .iter()
        .copied()
        .filter(move |&tag| wish.repeated_as.contains(tag))
}

fn own_words(wish: Wish, stock: &Stock) -> impl Iterator<Item = &Word> {
    stock.own.iter().filter(move |word| {
        let mut forms = repeats(wish).chain(wish.is_counted.then_some(Tag::PluralNoun));
        meets(word, wish)
            && word.categories.contains(wish.category)
            && forms.all(|tag| lookup::has_form(word, tag))
    })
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
    let tried = (0..RANDOM_TRIES)
        .map(|_| &items[random_index()])
        .find(|item| accept(item));
    tried.or_else(|| {
        let (before, after) = items.split_at(random_index());
        after.iter().chain(before).find(|item| accept(item))
    })
}
