//! The runs that have been left, to come back to as they were.

use crate::chance::Seed;
use crate::stage::context::Result;
use crate::stage::runtime::journal::{Journal, JournalChange, Timed};
use crate::stage::runtime::options::Invocation;
use crate::stage::runtime::record::SavedState;
use crate::stage::runtime::run::Run;

/// So many runs of other seeds stay in memory. An older one is played again from its journal.
const MOST_TOUCHED: usize = 50;
/// So many stay that their seed alone would make again.
const MOST_UNTOUCHED: usize = 3;

/// The oldest is first.
#[derive(Default)]
pub struct Shelf(Vec<Shelved>);

struct Shelved {
    saved: SavedState,
    form: Form,
}

enum Form {
    Live(Box<Run>),
    Stored(Box<Journal>),
}

impl Shelved {
    fn journal(&self) -> &Journal {
        match &self.form {
            Form::Live(run) => &run.journal,
            Form::Stored(journal) => journal,
        }
    }

    fn journal_mut(&mut self) -> &mut Journal {
        match &mut self.form {
            Form::Live(run) => &mut run.journal,
            Form::Stored(journal) => journal,
        }
    }

    /// Whether it is a run in memory, of another seed than its scene shows.
    fn is_live_seed(&self, was_touched: bool) -> bool {
        let is_such = matches!(&self.form, Form::Live(run) if run.was_touched == was_touched);
        is_such && !self.saved.is_scenes_latest
    }
}

impl Shelf {
    pub fn put(&mut self, saved: SavedState, run: Run) {
        let form = Form::Live(Box::new(run));
        self.0.push(Shelved { saved, form });
        if let Some(oldest) = self.one_too_many(false, MOST_UNTOUCHED) {
            self.0.remove(oldest);
        }
        if let Some(oldest) = self.one_too_many(true, MOST_TOUCHED) {
            let mut journal = self.0[oldest].journal().clone();
            journal.rewind();
            self.0[oldest].form = Form::Stored(Box::new(journal));
        }
    }

    pub fn put_stored(&mut self, mut saved: SavedState, entries: Vec<Timed>) {
        let journal = Journal::of(entries);
        saved.journal = journal.id();
        let form = Form::Stored(Box::new(journal));
        self.0.push(Shelved { saved, form });
    }

    fn one_too_many(&self, was_touched: bool, most: usize) -> Option<usize> {
        let is_such = |shelved: &Shelved| shelved.is_live_seed(was_touched);
        let count = self.0.iter().filter(|shelved| is_such(shelved)).count();
        self.0.iter().position(is_such).filter(|_| count > most)
    }

    /// Takes off the run that `is_wanted` picks. `shown` is any run of the same sketch. One that no
    /// longer starts stays where it is.
    pub fn take(
        &mut self,
        shown: &Run,
        is_wanted: impl Fn(&SavedState) -> bool,
    ) -> Result<Option<Run>> {
        let Some(index) = self.0.iter().rposition(|shelved| is_wanted(&shelved.saved)) else {
            return Ok(None);
        };
        if let Form::Stored(journal) = &self.0[index].form {
            let program = shown.program.clone();
            let invocation = Invocation::parse(&program, &self.0[index].saved.options)?;
            let journal = Journal::clone(journal);
            let mut run = Run::start_with(program, invocation, shown.around.clone(), journal)?;
            run.was_touched = true;
            self.0[index].form = Form::Live(Box::new(run));
        }
        match self.0.remove(index).form {
            Form::Live(run) => Ok(Some(*run)),
            Form::Stored(_) => Ok(None),
        }
    }

    /// The seeds that a scene has been left under, other than the one that it shows.
    pub fn other_seeds(&self, scene: usize) -> Vec<Seed> {
        let states = self.0.iter().map(|shelved| &shelved.saved);
        let others = states.filter(|saved| saved.scene == scene && !saved.is_scenes_latest);
        others.map(|saved| Seed(saved.seed)).collect()
    }

    /// Those that belong in a record.
    pub fn saved_states(&self) -> Vec<SavedState> {
        let kept = self.0.iter().filter(|shelved| !shelved.is_live_seed(false));
        kept.map(|shelved| shelved.saved.clone()).collect()
    }

    pub fn gesture_count(&self) -> usize {
        self.0
            .iter()
            .map(|shelved| shelved.journal().gesture_count())
            .sum()
    }

    pub fn take_changes(&mut self) -> Vec<JournalChange> {
        let journals = self.0.iter_mut().map(Shelved::journal_mut);
        journals.filter_map(Journal::take_change).collect()
    }
}
