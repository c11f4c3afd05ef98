//! From a run to a moment of its timeline, and back.

use std::rc::Rc;

use crate::stage::context::{Error, Purpose, Result};
use crate::stage::runtime::journal;
use crate::stage::runtime::options::{Invocation, StageOption};
use crate::stage::runtime::program::Program;
use crate::stage::runtime::record::Moment;
use crate::stage::runtime::run::{Look, Run, Surroundings, spelling};

/// It takes as long as the run's journal is.
pub fn whole_moment_of(run: &Run, steps_taken: usize) -> Moment {
    let options = spelling::state(run, Purpose::Resume);
    Moment {
        steps_taken,
        ..Moment::whole(&run.program, options, run.journal.entries().to_vec())
    }
}

/// Starts a run on its way to a `whole` moment, with `more` options that count over its own. With
/// no `look`, they give that.
pub fn start(
    program: &Rc<Program>,
    whole: Moment,
    more: &[String],
    look: Option<Look>,
    around: &Surroundings,
) -> Result<Run> {
    let mut words = whole.options.clone();
    let mut entries = Vec::new();
    if program.keeps_journal() {
        entries = whole.entries;
    } else if let Some(flag) = program.moves_option
        && !whole.entries.is_empty()
    {
        words.push(flag.to_owned());
        words.push(whole.moves().collect::<Vec<_>>().join(","));
    }
    if !journal::can_be_played(&entries) {
        return Err(Error::input("its input is damaged"));
    }
    words.extend_from_slice(more);
    let invocation = Invocation::parse(program, &words)?;
    let look = match look {
        Some(look) => look,
        None => Look::given(&invocation.options)?,
    };
    Run::start_with(program.clone(), invocation, around.clone(), look, entries)
}

/// The same in the window of the run that is `shown`.
pub fn start_beside(shown: &Run, whole: Moment, look: Look) -> Result<Run> {
    let invocation = &shown.invocation;
    let paper = invocation.stage_words(|option| StageOption::Paper.is(option));
    start(&shown.program, whole, &paper, Some(look), &shown.around)
}
