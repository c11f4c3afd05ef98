//! Everything about filling a template that can be worked out before the first poem.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::attempt::Attempt;
use super::pool::Pool;
use super::stock::Stock;
use crate::chance::{Chance, Seed};
use crate::poem::lexicon::grammar::Tag;
use crate::poem::lexicon::word::Word;
use crate::poem::options::Options;
use crate::poem::template::slot::{Tie, Wish};
use crate::poem::template::text::Template;

/// An early pick can leave a later blank with no word, and then we start again.
const ATTEMPTS: usize = 12;

/// The seed of the attempts that prove that a template can be filled.
const PROOF: Seed = Seed(0);

/// One entry for each blank: the word that it must keep, or `None` if one is to be drawn.
pub type Held<'a> = [Option<&'a Word>];

/// The index of a blank that no word can fill.
#[derive(Clone, Copy)]
pub struct Stuck(pub usize);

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

impl Plan {
    /// A blank that only an unscreened or banned word could fill is left for the class, so that
    /// taking a word out never stops a template from opening.
    pub fn new(template: &Arc<Template>, stock: &Stock, options: &Options) -> Result<Self, Stuck> {
        let mut plan = Self::unproved(template, stock, options, Pool::new);
        if let Ok(words) = plan.prove() {
            plan.proof = words;
            return Ok(plan);
        }
        Self::unproved(template, stock, options, Pool::unscreened).prove()?;
        plan.proof = plan.fill_where_possible();
        for (blank, word) in plan.proof.iter().enumerate() {
            if word.is_open() {
                plan.open[blank] = Some(word.clone());
            }
        }
        Ok(plan)
    }

    fn unproved(
        template: &Arc<Template>,
        stock: &Stock,
        options: &Options,
        make_pool: fn(Wish, &Stock) -> Pool,
    ) -> Self {
        let mut groups = rhyme_groups(template);
        let mut shared: FxHashMap<(Wish, bool), Arc<Pool>> = FxHashMap::default();
        let mut pools = Vec::new();
        let mut open = vec![None; template.slots.len()];
        for (blank, slot) in template.slots.iter().enumerate() {
            let wish = template.wish(blank, options);
            let rhymes = slot.asks_for_rhyme() || groups[blank].len() > 1;
            let pool = shared.entry((wish, rhymes)).or_insert_with(|| {
                let mut pool = make_pool(wish, stock);
                if rhymes {
                    pool.sort_by_rhyme();
                }
                Arc::new(pool)
            });
            pools.push(pool.clone());
            if slot.prompt.is_some() {
                open[blank] = Some(Word::open(Tag::Answer));
            }
        }

        groups.retain(|group| !group.is_empty());
        for group in &mut groups {
            group.sort_by_key(|&blank| pools[blank].choices());
        }
        groups.sort_by_key(|group| {
            // A blank for any word shows it as it is listed, so it gets the first choice.
            let takes_any_word = template.slots[group[0]].wish.tag == Tag::Word;
            (group.len() == 1, !takes_any_word, pools[group[0]].choices())
        });
        Self {
            template: template.clone(),
            pools,
            groups,
            open,
            proof: Vec::new(),
        }
    }

    fn prove(&self) -> Result<Vec<Word>, Stuck> {
        let nothing_held = vec![None; self.pools.len()];
        self.fill_strictly(&nothing_held, &[], &mut PROOF.chance(0))
    }

    /// A word for each blank that can have one, and an open one for the rest.
    fn fill_where_possible(&self) -> Vec<Word> {
        let slots = &self.template.slots;
        let open: Vec<Word> = slots.iter().map(|it| Word::open(it.wish.tag)).collect();
        let mut attempt = self.start(&vec![None; slots.len()], &[]);
        let mut chance = PROOF.chance(0);
        for group in &self.groups {
            for &blank in group {
                let word = attempt.pick(blank, group, &mut chance);
                attempt.put(blank, word.unwrap_or(&open[blank]));
            }
        }
        attempt.finish()
    }

    fn start<'a>(&'a self, held: &Held<'a>, avoided: &[&'a Word]) -> Attempt<'a> {
        let mut attempt = Attempt::new(&self.template.slots, &self.pools);
        for (blank, slot) in self.template.slots.iter().enumerate() {
            if let Some(word) = held[blank] {
                attempt.put(blank, word);
            } else if let Some(open) = &self.open[blank]
                && slot.source == blank
            {
                // A repeat is left empty, to follow the blank that it repeats.
                attempt.put(blank, open);
            }
        }
        for word in avoided {
            attempt.use_up(word);
        }
        attempt
    }

    /// Whether only the class can fill this blank.
    pub fn leaves_to_class(&self, blank: usize) -> bool {
        self.open[blank].is_some()
    }

    /// The teacher's words that some blank can take, perhaps more than once.
    pub fn usable_listed_words(&self) -> Vec<&Word> {
        let attempt = self.start(&vec![None; self.pools.len()], &[]);
        let mut seen = FxHashSet::default();
        let mut usable = Vec::new();
        for group in &self.groups {
            let pools_of_group: Vec<_> = group.iter().map(|&it| self.pool_id(it)).collect();
            for &blank in group {
                let question = (self.pool_id(blank), pools_of_group.clone());
                if self.leaves_to_class(blank) || !seen.insert(question) {
                    continue;
                }
                for word in self.pools[blank].listed() {
                    if group.len() == 1 || attempt.can_lead(word, blank, group) {
                        usable.push(word);
                    }
                }
            }
        }
        usable
    }

    fn pool_id(&self, blank: usize) -> *const Pool {
        Arc::as_ptr(&self.pools[blank])
    }

    /// Whether this blank rhymes with another.
    pub fn rhymes(&self, blank: usize) -> bool {
        // The groups that rhyme come first.
        let mut rhyming = self.groups.iter().take_while(|group| group.len() > 1);
        rhyming.any(|group| group.contains(&blank))
    }

    /// The blanks that rhyme with this one, itself included.
    pub fn group_of(&self, blank: usize) -> &[usize] {
        match self.groups.iter().find(|group| group.contains(&blank)) {
            Some(group) => group,
            None => &[],
        }
    }

    /// A word for every blank. Only held words can make it break a rule: a typed word may have no
    /// rhyme, or be the one word that another blank could take.
    pub fn fill(&self, held: &Held, chance: &mut Chance) -> Vec<Word> {
        match self.fill_strictly(held, &[], chance) {
            Ok(words) => words,
            Err(_) if held.iter().all(Option::is_none) => self.proof.clone(),
            Err(_) => self.fill_somehow(held, &[], chance),
        }
    }

    /// A word for every blank. It gives up a rhyme where it must, and as a last resort lets a word
    /// come twice.
    pub fn fill_somehow(&self, held: &Held, avoided: &[&Word], chance: &mut Chance) -> Vec<Word> {
        let mut attempt = self.start(held, avoided);
        for group in &self.groups {
            for &blank in group {
                if !attempt.is_empty(blank) {
                    continue;
                }
                let mut word = attempt.pick(blank, group, chance);
                if word.is_none() {
                    word = attempt.pick(blank, &[blank], chance);
                }
                attempt.put(blank, word.unwrap_or(&self.proof[blank]));
            }
        }
        attempt.finish()
    }

    /// A word for every blank that breaks no rule, and is not among the `avoided`.
    pub fn fill_strictly(
        &self,
        held: &Held,
        avoided: &[&Word],
        chance: &mut Chance,
    ) -> Result<Vec<Word>, Stuck> {
        let mut stuck = Stuck(0);
        for _ in 0..ATTEMPTS {
            let mut attempt = self.start(held, avoided);
            match self.fill_groups(&mut attempt, chance) {
                Ok(()) => return Ok(attempt.finish()),
                Err(culprit) => stuck = culprit,
            }
        }
        Err(stuck)
    }

    fn fill_groups(&self, attempt: &mut Attempt, chance: &mut Chance) -> Result<(), Stuck> {
        for group in &self.groups {
            if !attempt.fill_group(group, chance) {
                return Err(self.culprit(group));
            }
        }
        Ok(())
    }

    /// The blank to blame: one with no words at all, else the last, which asked for the rhyme.
    fn culprit(&self, group: &[usize]) -> Stuck {
        let drawn = group.iter().filter(|&&it| !self.leaves_to_class(it));
        let worst = drawn.max_by_key(|&&it| (self.pools[it].choices() == 0, it));
        Stuck(worst.copied().unwrap_or_default())
    }
}

/// For each blank, the blanks of the rhyme that it starts: none if it has a tie itself.
fn rhyme_groups(template: &Template) -> Vec<Vec<usize>> {
    let mut groups = vec![Vec::new(); template.slots.len()];
    for (blank, slot) in template.slots.iter().enumerate() {
        match slot.tie {
            None => groups[blank].push(blank),
            Some(Tie::RhymesWith(first)) => groups[first].push(blank),
            Some(Tie::SameAs(_)) => {}
        }
    }
    groups
}
