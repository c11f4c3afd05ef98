//! Fills the blanks so that rhymes rhyme, repeats repeat and no other word comes twice.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::grammar::Tag;
use super::lookup;
use super::options::Options;
use super::pool::Pool;
use super::slot::{self, Link, Wish};
use super::sound::Rhyme;
use super::stock::Stock;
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
    /// The empty word of each blank that is never drawn, but left for the class.
    open: Vec<Option<Word>>,
    /// A word for each blank that breaks no rule, so that drawing cannot fail.
    proof: Vec<Word>,
}

/// The index of a blank that no word can fill.
#[derive(Clone, Copy)]
pub struct Stuck(pub usize);

impl Plan {
    /// A blank that only an unscreened or banned word could fill is left for the class, so that
    /// taking a word out never stops a template from opening.
    pub fn new(template: &Arc<Template>, stock: &Stock, options: &Options) -> Result<Self, Stuck> {
        let prove =
            |plan: &Self| plan.attempts(&vec![None; plan.pools.len()], None, &mut PROOF.chance(0));
        let mut plan = Self::unproved(template, options, |wish| Pool::new(wish, stock));
        match prove(&plan) {
            Ok(words) => plan.proof = words,
            Err(_) => {
                prove(&Self::unproved(template, options, |wish| {
                    Pool::unscreened(wish, stock)
                }))?;
                plan.proof = plan.fill_where_possible();
                plan.open = plan
                    .proof
                    .iter()
                    .map(|it| it.is_open().then(|| it.clone()))
                    .collect();
            }
        }
        Ok(plan)
    }

    fn unproved(template: &Arc<Template>, options: &Options, pool: impl Fn(Wish) -> Pool) -> Self {
        let mut groups = rhyme_groups(template);
        let mut shared = FxHashMap::<(Wish, bool), Arc<Pool>>::default();
        let mut pools = Vec::new();
        for (index, slot) in template.slots.iter().enumerate() {
            let wish = template.wish(index, options);
            let rhymes = matches!(slot.link, Some(Link::RhymesWith(_))) || groups[index].len() > 1;
            let make = || {
                let mut pool = pool(wish);
                if rhymes {
                    pool.sort_by_rhyme();
                }
                Arc::new(pool)
            };
            pools.push(shared.entry((wish, rhymes)).or_insert_with(make).clone());
        }
        groups.retain(|group| !group.is_empty());
        for group in &mut groups {
            group.sort_by_key(|&blank| pools[blank].choices());
        }
        groups.sort_by_key(|group| (group.len() == 1, pools[group[0]].choices()));

        let is_asked = template.slots.iter().map(|slot| slot.prompt.is_some());
        let open = is_asked
            .map(|is_asked| is_asked.then(|| Word::open(Tag::Answer)))
            .collect();
        Self {
            template: template.clone(),
            pools,
            groups,
            open,
            proof: Vec::new(),
        }
    }

    /// A word for each blank that can have one, and an open one for the rest.
    fn fill_where_possible(&self) -> Vec<Word> {
        let open: Vec<_> = self
            .template
            .slots
            .iter()
            .map(|it| Word::open(it.wish.tag))
            .collect();
        let mut draft = Draft::new(self, &vec![None; open.len()], None);
        let mut chance = PROOF.chance(0);
        for group in &self.groups {
            for &blank in group {
                draft.put(
                    blank,
                    draft
                        .pick(blank, group, &mut chance)
                        .unwrap_or(&open[blank]),
                );
            }
        }
        draft.finish()
    }

    /// Whether only the class can fill this blank.
    pub fn leaves_to_class(&self, blank: usize) -> bool {
        self.open[blank].is_some()
    }

    /// The teacher's words that some blank can take, perhaps more than once.
    pub fn usable_own_words(&self) -> Vec<&Word> {
        let draft = Draft::new(self, &vec![None; self.pools.len()], None);
        let mut seen = FxHashSet::default();
        let mut usable = Vec::new();
        for group in &self.groups {
            let pools: Vec<_> = group
                .iter()
                .map(|&it| Arc::as_ptr(&self.pools[it]))
                .collect();
            for &blank in group.iter().filter(|&&it| !self.leaves_to_class(it)) {
                if seen.insert((Arc::as_ptr(&self.pools[blank]), pools.clone())) {
                    let fits =
                        |word: &&Word| group.len() == 1 || draft.can_lead(word, blank, group);
                    usable.extend(self.pool(blank).own().iter().filter(fits));
                }
            }
        }
        usable
    }

    fn pool(&self, blank: usize) -> &Pool {
        &self.pools[blank]
    }

    /// The blanks that rhyme with this one, itself included.
    pub fn group_of(&self, blank: usize) -> &[usize] {
        self.groups
            .iter()
            .find(|group| group.contains(&blank))
            .map_or(&[], Vec::as_slice)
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
            self.groups
                .iter()
                .try_for_each(|group| draft.fill(group, chance))?;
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
        // A repeat is left empty, to follow the blank that it repeats.
        let open = |blank: usize| {
            plan.open[blank]
                .as_ref()
                .filter(|_| slot::source(&plan.template.slots, blank) == blank)
        };
        let words = held
            .iter()
            .enumerate()
            .map(|(blank, word)| word.or_else(|| open(blank)));
        let mut draft = Self {
            plan,
            words: words.collect(),
            taken: FxHashSet::default(),
        };
        draft.taken.reserve(2 * held.len());
        held.iter()
            .copied()
            .chain([avoid])
            .flatten()
            .for_each(|word| draft.take(word));
        draft
    }

    fn take(&mut self, word: &'a Word) {
        self.taken
            .extend([lower_case(&word.text), lower_case(&word.base)]);
    }

    fn put(&mut self, blank: usize, word: &'a Word) {
        self.words[blank] = Some(word);
        self.take(word);
    }

    fn is_free(&self, word: &Word) -> bool {
        [&word.text, &word.base]
            .iter()
            .all(|form| !self.taken.contains(&*lower_case(form)))
    }

    fn fill(&mut self, group: &[usize], chance: &mut Chance) -> Result<(), Stuck> {
        for &blank in group {
            if self.words[blank].is_none() {
                let word = self
                    .pick(blank, group, chance)
                    .ok_or_else(|| self.culprit(group))?;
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
        let rhymes: Vec<Rhyme> = group
            .iter()
            .filter_map(|&other| self.words[other]?.sound.rhyme)
            .collect();
        if let Some(&first) = rhymes.first() {
            return pool.pick(Some(first), chance, |word| self.answers(word, &rhymes));
        }
        pool.pick(None, chance, |word| {
            self.is_free(word) && self.can_lead(word, blank, group)
        })
    }

    /// Whether every other empty blank of the group could find a rhyme of its own for this word.
    fn can_lead(&self, word: &Word, blank: usize, group: &[usize]) -> bool {
        let Some(first) = word.sound.rhyme else {
            return false;
        };
        let mut rhymes = vec![first];
        for &other in group
            .iter()
            .filter(|&&other| other != blank && self.words[other].is_none())
        {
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
        let drawn = group
            .iter()
            .filter(|&&blank| !self.plan.leaves_to_class(blank));
        Stuck(drawn.max_by_key(blame).copied().unwrap_or_default())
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
