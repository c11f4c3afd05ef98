//! All that was done in one scene, in order. It is stored, so the names here must not change.

use serde::{Deserialize, Serialize};

use crate::stage::context::{Ink, Mark};
use crate::stage::runtime::journal::{Entry, Timed};
use crate::stage::runtime::options::take_value;
use crate::stage::runtime::program::Program;

/// What was undone is kept as a record of its own if it has so many steps, or so much input.
const STEPS_OF_REAL_WORK: usize = 5;
const ENTRIES_OF_REAL_WORK: usize = 500;

/// The state that a step has led to, as it was left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// All but its input and its moves, which are its entries.
    pub options: Vec<String>,
    /// How many of the entries of the moment before it has too.
    pub from: usize,
    /// Those that come after them.
    pub entries: Vec<Timed>,
    /// How many of a lesson's steps its scene has taken.
    pub steps_taken: usize,
    /// What the pen did, if that was the step. The ink is all the marks so far.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
}

/// What has happened within a moment, such as more of a drag or of a simulation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amendment {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub options: Option<Vec<String>>,
    /// How many of its entries stay.
    pub from: usize,
    pub entries: Vec<Timed>,
}

/// Finds a scene again in a lesson that has been edited. The first records knew only some of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneName {
    /// From 0.
    pub index: usize,
    pub title: Option<String>,
    pub options: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    pub scene: Option<SceneName>,
    /// There is at least one.
    pub moments: Vec<Moment>,
    /// Those after this one have been undone.
    pub now: usize,
}

impl Moment {
    /// A state that shares nothing with an earlier one. Its list of moves becomes its entries, so
    /// that a long game is not stored again with each move.
    pub fn whole(program: &Program, mut options: Vec<String>, mut entries: Vec<Timed>) -> Self {
        if let Some(flag) = program.moves_option
            && let Some(moves) = take_value(&mut options, flag)
        {
            let as_entry = |spelled: &str| Timed(0.0, Entry::Move(spelled.to_owned()));
            entries = moves.split(',').map(as_entry).collect();
        }
        Self {
            options,
            entries,
            ..Self::default()
        }
    }

    /// Leaves out the entries that it shares with the `earlier` ones. It must be whole.
    pub fn after(mut self, earlier: &[Timed]) -> Self {
        let pairs = self.entries.iter().zip(earlier);
        self.from = pairs.take_while(|(own, other)| own == other).count();
        self.entries.drain(..self.from);
        self
    }

    pub fn entry_count(&self) -> usize {
        self.from.saturating_add(self.entries.len())
    }

    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter_map(|timed| match timed.entry() {
            Entry::Move(spelled) => Some(spelled.as_str()),
            _ => None,
        })
    }

    fn deliberate_entries(&self) -> usize {
        let entries = self.entries.iter().map(Timed::entry);
        entries.filter(|entry| entry.is_deliberate()).count()
    }

    pub(super) fn amend(&mut self, amendment: Amendment) {
        if let Some(options) = amendment.options {
            self.options = options;
        }
        self.from = self.from.min(amendment.from);
        self.entries.truncate(amendment.from - self.from);
        self.entries.extend(amendment.entries);
    }
}

impl Timeline {
    pub fn present(&self) -> &Moment {
        &self.moments[self.now]
    }

    pub fn undone(&self) -> &[Moment] {
        &self.moments[self.now + 1..]
    }

    /// The moment of this `index`, with all of its entries.
    pub fn whole(&self, index: usize) -> Moment {
        let mut parts = Vec::new();
        let mut wanted = usize::MAX;
        for moment in self.moments[..=index].iter().rev() {
            let count = wanted.saturating_sub(moment.from).min(moment.entries.len());
            parts.push(&moment.entries[..count]);
            wanted = wanted.min(moment.from);
        }
        parts.reverse();
        Moment {
            options: self.moments[index].options.clone(),
            from: 0,
            entries: parts.concat(),
            steps_taken: self.moments[index].steps_taken,
            mark: None,
        }
    }

    pub fn ink(&self) -> Ink {
        let so_far = self.moments[..=self.now].iter();
        Ink::of(so_far.filter_map(|moment| moment.mark.as_ref()))
    }

    /// The moment that a lesson's last step led to, if the sketch has been taken elsewhere since.
    pub fn left_script_at(&self) -> Option<usize> {
        let is_step =
            |&index: &usize| self.moments[index].steps_taken > self.moments[index - 1].steps_taken;
        let last_step = (1..=self.now).rfind(is_step).unwrap_or(0);
        let is_only_ink = self.moments[last_step + 1..=self.now]
            .iter()
            .all(|moment| moment.mark.is_some());
        let is_on_script = is_only_ink || self.whole(last_step) == self.whole(self.now);
        (!is_on_script).then_some(last_step)
    }

    /// Whether going another way would leave more behind than a slip of the hand.
    pub fn has_real_work_undone(&self) -> bool {
        let undone = self.undone();
        let input_in =
            |moments: &[Moment]| -> usize { moments.iter().map(Moment::deliberate_entries).sum() };
        let is_fresh_start = |moment: &Moment| moment.from == 0 && moment.deliberate_entries() == 0;
        let fresh_start = undone.iter().position(is_fresh_start);
        undone.len() >= STEPS_OF_REAL_WORK
            || input_in(undone) >= ENTRIES_OF_REAL_WORK
            || fresh_start.is_some_and(|start| input_in(&undone[start..]) > 0)
    }
}
