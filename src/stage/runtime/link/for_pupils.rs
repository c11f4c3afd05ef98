//! The one rule for what pupils get, in a link, a QR code or a file: the task as it was set,
//! unless more has been asked for.

use super::sharing::LinkMaker;
use crate::stage::context::{Purpose, Result, SharedState};
use crate::stage::runtime::options::StageOption;
use crate::stage::runtime::run::{Run, spelling};
use crate::stage::runtime::work::Work;

/// Whether there is anything more to share than the task.
pub fn has_work(work: &Work) -> bool {
    let run = &work.run;
    if work.lesson.is_some() {
        return work.record().place().moment > 0;
    }
    !run.journal.entries().is_empty() || spelling::task(run) != spelling::state(run, Purpose::Link)
}

/// The fragment for what is on the screen, without any lesson round it.
pub fn one_state(work: &Work, shared: SharedState) -> Result<String> {
    let run = &work.run;
    let mut maker = LinkMaker::default();
    let options = match (shared, &work.lesson) {
        (SharedState::Task, Some(lesson)) => maker.scene_as_written(lesson.now, work)?,
        (SharedState::Task, None) => maker.task(run)?,
        (SharedState::WithWork, _) => maker.whole_state(run, Vec::new())?,
    };
    finish(maker, options, run)
}

/// The same, in its lesson if it has one.
pub fn with_lesson(work: &Work, shared: SharedState) -> Result<String> {
    let run = &work.run;
    let Some(lesson) = &work.lesson else {
        return one_state(work, shared);
    };
    let mut maker = LinkMaker::default();
    let name = maker.add_lesson(lesson, work)?;
    let options = match shared {
        SharedState::Task => lesson.start_of_scene(&name, &run.invocation),
        SharedState::WithWork => {
            let place = lesson.place_under_name(&name, &run.invocation);
            [maker.whole_state(run, Vec::new())?, place].concat()
        }
    };
    finish(maker, options, run)
}

fn finish(maker: LinkMaker, mut options: Vec<String>, run: &Run) -> Result<String> {
    options.push(run.invocation.flag(StageOption::ForPupils));
    maker.fragment(options, run)
}
