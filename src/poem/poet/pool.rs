//! The words that meet a wish, and a fair pick among them.

use std::ops::Deref;

use rand::RngExt;

use super::stock::Stock;
use crate::chance::Chance;
use crate::poem::lexicon::grammar::{Mark, Tag};
use crate::poem::lexicon::sound::Rhyme;
use crate::poem::lexicon::word::Word;
use crate::poem::lexicon::{lookup, table};
use crate::poem::template::slot::Wish;

const RANDOM_TRIES: usize = 24;
/// What a blank for any word takes from the lexicon.
const ANY_WORD: [Tag; 3] = [Tag::Noun, Tag::Verb, Tag::Adjective];

#[derive(Debug)]
pub struct Pool {
    /// The teacher's words, which are used first.
    listed: Vec<Candidate<Box<Word>>>,
    lexicon: Vec<Candidate<&'static Word>>,
}

/// A word that is banned, or that does not suit its frame, keeps its place and is passed over. So a
/// ban changes only the poems that had the word, and a set that was checked stays checked.
#[derive(Debug)]
struct Candidate<W> {
    word: W,
    is_allowed: bool,
}

impl Pool {
    pub fn new(wish: Wish, stock: &Stock) -> Self {
        let repeats = repeated_forms(wish);
        let mut lexicon = Vec::new();
        for word in table::drawn(stock.vocabulary) {
            if !meets(word, wish) || !is_screened_for(word, wish) {
                continue;
            }
            // A repeat shows another form, so that form must be screened too.
            let forms = repeats
                .iter()
                .map(|&tag| table::drawn_form(&word.base, tag));
            let Some(forms) = forms.collect::<Option<Vec<&Word>>>() else {
                continue;
            };
            if forms.iter().all(|form| is_in_category(form, wish)) {
                let is_allowed =
                    may_stand(word, wish, stock) && forms.iter().all(|form| stock.allows(form));
                lexicon.push(Candidate { word, is_allowed });
            }
        }
        let mut listed = listed_candidates(wish, stock);
        for candidate in &mut listed {
            candidate.is_allowed = stock.allows(&candidate.word);
        }
        Self { listed, lexicon }
    }

    /// The pool as if nothing were screened or banned. It tells whether a template asks for the
    /// impossible, and its words are never shown.
    pub fn unscreened(wish: Wish, stock: &Stock) -> Self {
        let mut lexicon = Vec::new();
        for word in table::everything() {
            if meets(word, wish) && (wish.category.is_none() || is_in_category(word, wish)) {
                let is_allowed = true;
                lexicon.push(Candidate { word, is_allowed });
            }
        }
        let listed = listed_candidates(wish, stock);
        Self { listed, lexicon }
    }

    /// Puts the words that rhyme together, as asking for a rhyme needs.
    pub fn sort_by_rhyme(&mut self) {
        self.listed.sort_by_key(|it| ending(&it.word));
        self.lexicon.sort_by_key(|it| ending(it.word));
    }

    pub fn listed(&self) -> impl Iterator<Item = &Word> {
        allowed(&self.listed)
    }

    pub fn lexicon(&self) -> impl Iterator<Item = &Word> {
        allowed(&self.lexicon)
    }

    /// How many words the first choice is among.
    pub fn choices(&self) -> usize {
        if self.listed.is_empty() {
            self.lexicon.len()
        } else {
            self.listed.len()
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
        let listed = pick(ending_like(&self.listed, rhyme), chance, &accept);
        if listed.is_some() {
            return listed;
        }
        pick(ending_like(&self.lexicon, rhyme), chance, &accept)
    }

    /// The words that end like `rhyme`.
    pub fn rhyming_with(&self, rhyme: Rhyme) -> impl Iterator<Item = &Word> {
        let listed = allowed(ending_like(&self.listed, Some(rhyme)));
        listed.chain(allowed(ending_like(&self.lexicon, Some(rhyme))))
    }
}

fn meets(word: &Word, wish: Wish) -> bool {
    let has_syllables = wish.syllables.is_none_or(|it| word.sound.syllables == it);
    has_syllables && (word.tag == wish.tag || is_any_word(word, wish))
}

fn is_any_word(word: &Word, wish: Wish) -> bool {
    wish.tag == Tag::Word && ANY_WORD.contains(&word.tag)
}

fn is_in_category(word: &Word, wish: Wish) -> bool {
    match wish.category {
        Some(category) => word.categories.contains(category),
        None => word.is(Mark::Plain),
    }
}

fn is_screened_for(word: &Word, wish: Wish) -> bool {
    let has_doubtful_count = wish.syllables.is_some() && word.is(Mark::DisputedSyllables);
    let lacks_article = wish.is_counted && word.is(Mark::Uncounted);
    is_in_category(word, wish) && !has_doubtful_count && !lacks_article
}

fn may_stand(word: &Word, wish: Wish, stock: &Stock) -> bool {
    wish.frame.suits(word, wish.category) && stock.allows(word)
}

fn repeated_forms(wish: Wish) -> Vec<Tag> {
    let mut forms = wish.tag.forms();
    forms.retain(|&form| wish.repeated_as.contains(form));
    forms
}

/// The teacher's words that fit, banned or not.
fn listed_candidates(wish: Wish, stock: &Stock) -> Vec<Candidate<Box<Word>>> {
    let mut needed_forms = repeated_forms(wish);
    if wish.is_counted {
        needed_forms.push(Tag::PluralNoun);
    }
    let mut candidates = Vec::new();
    for word in stock.listed.iter().filter(|word| word.tag == wish.tag) {
        let fits = meets(word, wish)
            && (wish.category.is_none() || is_in_category(word, wish))
            && wish.frame.suits(word, wish.category)
            && needed_forms.iter().all(|&tag| lookup::has_form(word, tag));
        if fits {
            candidates.push(Candidate {
                word: Box::new(word.clone()),
                is_allowed: true,
            });
        }
    }
    candidates
}

fn ending(word: &Word) -> Option<&'static str> {
    word.sound.rhyme.map(|rhyme| rhyme.ending)
}

fn allowed<W: Deref<Target = Word>>(all: &[Candidate<W>]) -> impl Iterator<Item = &Word> {
    all.iter().filter(|it| it.is_allowed).map(|it| &*it.word)
}

/// The run of a sorted slice that ends like `rhyme`, or all of it for none.
fn ending_like<W: Deref<Target = Word>>(
    sorted: &[Candidate<W>],
    rhyme: Option<Rhyme>,
) -> &[Candidate<W>] {
    let Some(rhyme) = rhyme else {
        return sorted;
    };
    let start = sorted.partition_point(|it| ending(&it.word) < Some(rhyme.ending));
    let end = sorted.partition_point(|it| ending(&it.word) <= Some(rhyme.ending));
    &sorted[start..end]
}

/// Random tries are fair and nearly always enough. The walk after them cannot miss, and ends.
fn pick<'a, W: Deref<Target = Word>>(
    candidates: &'a [Candidate<W>],
    chance: &mut Chance,
    accept: impl Fn(&Word) -> bool,
) -> Option<&'a Word> {
    if candidates.is_empty() {
        return None;
    }
    let count = candidates.len() as u32;
    for _ in 0..RANDOM_TRIES {
        let candidate = &candidates[chance.random_range(0..count) as usize];
        if candidate.is_allowed && accept(&candidate.word) {
            return Some(&candidate.word);
        }
    }
    let (before, after) = candidates.split_at(chance.random_range(0..count) as usize);
    allowed(after).chain(allowed(before)).find(|it| accept(it))
}
