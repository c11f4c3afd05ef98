//! Follows a lesson whose file has been changed from the window.

use std::path::Path;

use super::opening;
use super::pairing::{self, scene_of};
use super::state::Work;
use crate::stage::context::{Purpose, Result, without_warnings};
use crate::stage::runtime::lesson::{Lesson, Outline};
use crate::stage::runtime::options::{Invocation, StageOption};
use crate::stage::runtime::record::{Change, Place};
use crate::stage::runtime::run::spelling;

/// Each scene that is still there stays as it was left. One that was added is shown.
pub fn take_up(work: &mut Work, file: &Path, is_scene_added: bool) -> Result {
    work.note_changes();
    let name = file.to_string_lossy();
    let count = Outline::of(&Lesson::read(&work.run.program, &name)?)
        .scenes
        .len();
    let open = work.lesson.as_ref().filter(|open| open.name == name);
    match (open.map(|open| open.now), count) {
        (None, 0) => Ok(()),
        (Some(_), 0) => replace(work, spelling::whole_state(&work.run, Purpose::Resume)),
        (None, _) if is_scene_added => open_at(work, file, count),
        (None, _) => start(work, file),
        (Some(now), _) => reopen(work, &name, now.min(count - 1), is_scene_added),
    }
}

pub fn start(work: &mut Work, file: &Path) -> Result {
    open_at(work, file, 1)
}

/// `number` counts from 1.
fn open_at(work: &mut Work, file: &Path, number: usize) -> Result {
    let flag = |option| work.run.invocation.flag(option);
    let words = vec![
        format!("{}={}", flag(StageOption::Lesson), file.display()),
        format!("{}={number}", flag(StageOption::Scene)),
    ];
    replace(work, words)
}

fn replace(work: &mut Work, words: Vec<String>) -> Result {
    let run = &work.run;
    let invocation = Invocation::parse(&run.program, &[words, spelling::look(run)].concat())?;
    *work = opening::open(run.program.clone(), invocation, run.around.clone())?;
    work.note_work();
    Ok(())
}

/// The scene at `nearest` is shown if the one that was has gone.
fn reopen(work: &mut Work, name: &str, nearest: usize, is_scene_added: bool) -> Result {
    let run = &work.run;
    let mut lesson = without_warnings(|| Lesson::open(&run.program, name, &run.around))?;
    let left = work.record.place();
    let last = lesson.scenes.len() - 1;
    work.pairs = pairing::pair(&work.record, &lesson, false);
    if is_scene_added {
        work.pairs.remove(&last);
    }
    let still_shown = scene_of(&work.pairs, left.timeline);
    lesson.now = still_shown.unwrap_or(nearest);
    lesson.take_steps(work.record.timeline().present().steps_taken);
    work.lesson = Some(lesson);
    work.files_kept.clear();
    work.note_work();
    if is_scene_added {
        work.turn_to(last)?;
        // What was done to set the new scene up is no work on the one before.
        let here = work.record.place();
        work.change(Change::Show(Place { moment: 0, ..left }));
        work.change(Change::Show(here));
    } else if still_shown.is_none() {
        work.turn_to(nearest)?;
    }
    Ok(())
}
