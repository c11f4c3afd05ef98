//! Fills the blanks so that rhymes rhyme, repeats repeat and no other word comes twice.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::lookup;
use super::options::Options;
use super::pool::Pool;
use super::slot::{self, Link, Wish};
use super::sound::Rhyme;
use super::template::Template;
use super::word::{Word, lower_case};
use crate::chance::{Chance, Seed};

/// An early pick can leave a later blank with no word, and then we start again.
const ATTEMPTS: usize = 12;

/// The seed of the attempts that prove that a template can be filled.
const PROOF: Seed = Seed(0);

/// One entry for each blank: the word that it must keep, or `None` if one is to be drawn.
pub type Held<'a> = [Option<&'a Word>];

/// Everything about a template that can be worked out before the first poem.
#[derive(Debug)]
pub struct Plan {
    template: Arc<Template>,
    /// One for each blank. Blanks that ask for the same share a pool.
    pools: Vec<Arc<Pool>>,
    /// Every blank but the repeats, with those that rhyme in one group. The blanks with the fewest
    /// words come first, or the others might use their words up.
    groups: Vec<Vec<usize>>,
    /// A word for each blank that breaks no rule, so that drawing cannot fail.
    proof: Vec<Word>,
}

/// The index of a blank that no word can fill.
#[derive(Clone, Copy)]
pub struct Stuck(pub usize);

impl Plan {
    pub fn new(template: Arc<Template>, own: &[Word], options: &Options) -> Result<Self, Stuck> {
        let mut groups = rhyme_groups(&template);
        let mut shared = FxHashMap::<(Wish, bool), Arc<Pool>>::default();
        let mut pools = Vec::new();
        for (index, slot) in template.slots.iter().enumerate() {
            let wish = template.wish(index, options);
            let rhymes = matches!(slot.link, Some(Link::RhymesWith(_))) || groups[index].len() > 1;
            let make = || Arc::new(Pool::new(wish, rhymes, own, options.vocabulary));
            pools.push(shared.entry((wish, rhymes)).or_insert_with(make).clone());
        }
        groups.retain(|group| !group.is_empty());
        for group in &mut groups {
            group.sort_by_key(|&blank| pools[blank].choices());
        }
        groups.sort_by_key(|group| (group.len() == 1, pools[group[0]].choices()));

        let mut plan = Self { template, pools, groups, proof: Vec::new() };
        plan.proof = plan.attempts(&vec![None; plan.pools.len()], None, &mut PROOF.chance(0))?;
        Ok(plan)
    }

    fn pool(&self, blank: usize) -> &Pool {
        &self.pools[blank]
    }

    /// The blanks that rhyme with this one, itself included.
    pub fn group_of(&self, blank: usize) -> &[usize] {
        self.groups.iter().find(|group| group.contains(&blank)).map_or(&[], Vec::as_slice)
    }

    /// A word for every blank. Only held words can make it break a rule: a typed word may have no
    /// rhyme, or be the one word that another blank could take.
    pub fn fill(&self, held: &Held, chance: &mut Chance) -> Vec<Word> {
        match self.attempts(held, None, chance) {
            Ok(words) => words,
            Err(_) if held.iter().all(Option::is_none) => self.proof.clone(),
            Err(_) => self.compromise(held, None, chance),
        }
    }

    /// A word for every blank. It gives up a rhyme where it must, and as a last resort lets a word
    /// come twice.
    pub fn compromise(&self, held: &Held, avoid: Option<&Word>, chance: &mut Chance) -> Vec<Word> {
        let mut draft = Draft::new(self, held, avoid);
        for group in &self.groups {
            for &blank in group {
                if draft.words[blank].is_none() {
                    let word = draft.pick(blank, group, chance);
                    let word = word.or_else(|| draft.pick(blank, &[blank], chance));
                    draft.put(blank, word.unwrap_or(&self.proof[blank]));
                }
            }
        }
        draft.finish()
    }

    /// A word for every blank that breaks no rule, and is not the one to `avoid`.
    pub fn attempts(
        &self,
        held: &Held,
        avoid: Option<&Word>,
        chance: &mut Chance,
    ) -> Result<Vec<Word>, Stuck> {
        let mut attempt = || {
            let mut draft = Draft::new(self, held, avoid);
            self.groups.iter().try_for_each(|group| draft.fill(group, chance))?;
            Ok(draft.finish())
        };
        (1..ATTEMPTS).fold(attempt(), |result, _| result.or_else(|_: Stuck| attempt()))
    }
}

/// For each blank, the blanks of the rhyme that it starts: none if it has a link itself.
fn rhyme_groups(template: &Template) -> Vec<Vec<usize>> {
    let mut groups = vec![Vec::new(); template.slots.len()];
    for (index, slot) in template.slots.iter().enumerate() {
        match slot.link {
            None => groups[index].push(index),
            Some(Link::RhymesWith(first)) => groups[first].push(index),
            Some(Link::SameAs(_)) => {}
        }
    }
    groups
}

/// A poem part of the way through being filled.
struct Draft<'a> {
    plan: &'a Plan,
    words: Vec<Option<&'a Word>>,
    /// The spellings and base forms that are used up, in lower case.
    taken: FxHashSet<Cow<'a, str>>,
}

impl<'a> Draft<'a> {
    fn new(plan: &'a Plan, held: &Held<'a>, avoid: Option<&'a Word>) -> Self {
        let mut draft = Self { plan, words: held.to_vec(), taken: FxHashSet::default() };
        draft.taken.reserve(2 * held.len());
        held.iter().copied().chain([avoid]).flatten().for_each(|word| draft.take(word));
        draft
    }

    fn take(&mut self, word: &'a Word) {
        self.taken.extend([lower_case(&word.text), lower_case(&word.base)]);
    }

    fn put(&mut self, blank: usize, word: &'a Word) {
        self.words[blank] = Some(word);
        self.take(word);
    }

    fn is_free(&self, word: &Word) -> bool {
        [&word.text, &word.base].iter().all(|form| !self.taken.contains(&*lower_case(form)))
    }

    fn fill(&mut self, group: &[usize], chance: &mut Chance) -> Result<(), Stuck> {
        for &blank in group {
            if self.words[blank].is_none() {
                let word = self.pick(blank, group, chance).ok_or_else(|| self.culprit(group))?;
                self.put(blank, word);
            }
        }
        Ok(())
    }

    /// A free word for a blank that rhymes with the rest of its group.
    fn pick(&self, blank: usize, group: &[usize], chance: &mut Chance) -> Option<&'a Word> {
        let pool = self.plan.pool(blank);
        if group.len() == 1 {
            return pool.pick(None, chance, |word| self.is_free(word));
        }
        let rhymes: Vec<Rhyme> =
            group.iter().filter_map(|&other| self.words[other]?.sound.rhyme).collect();
        if let Some(&first) = rhymes.first() {
            return pool.pick(Some(first), chance, |word| self.answers(word, &rhymes));
        }
        pool.pick(None, chance, |word| self.is_free(word) && self.can_lead(word, blank, group))
    }

    /// Whether every other open blank of the group could find a rhyme of its own for this word.
    fn can_lead(&self, word: &Word, blank: usize, group: &[usize]) -> bool {
        let Some(first) = word.sound.rhyme else { return false };
        let mut rhymes = vec![first];
        for &other in group.iter().filter(|&&other| other != blank && self.words[other].is_none()) {
            let mut candidates = self.plan.pool(other).rhyming_with(first);
            match candidates.find(|candidate| self.answers(candidate, &rhymes)) {
                Some(answer) => rhymes.extend(answer.sound.rhyme),
                None => return false,
            }
        }
        true
    }

    fn answers(&self, word: &Word, rhymes: &[Rhyme]) -> bool {
        let answers_all = |own: Rhyme| rhymes.iter().all(|&rhyme| own.answers(rhyme));
        word.sound.rhyme.is_some_and(answers_all) && self.is_free(word)
    }

    /// The blank to blame: one with no words at all, else the last, which asked for the rhyme.
    fn culprit(&self, group: &[usize]) -> Stuck {
        let blame = |&&blank: &&usize| (self.plan.pool(blank).choices() == 0, blank);
        Stuck(group.iter().max_by_key(blame).copied().unwrap_or_default())
    }

    /// The words, once every group is filled. The repeats get theirs here.
    fn finish(self) -> Vec<Word> {
        let slots = &self.plan.template.slots;
        let word = |blank: usize| match self.words[blank] {
            Some(word) => Some(word.clone()),
            None => {
                let first = self.words[slot::source(slots, blank)]?;
                Some(lookup::in_form(first, slots[blank].wish.tag))
            }
        };
        (0..slots.len()).filter_map(word).collect()
    }
}
