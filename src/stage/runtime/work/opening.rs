//! What a window begins with: its options, or a record.

use std::ffi::OsString;
use std::path::Path;
use std::rc::Rc;

use clap::Arg;

use super::runs::Work;
use crate::stage::context::{Error, Medium, Result};
use crate::stage::runtime::lesson::Lesson;
use crate::stage::runtime::options::{Invocation, StageOption, is_the_stages};
use crate::stage::runtime::program::Program;
use crate::stage::runtime::record::{Record, SavedState, Worth};
use crate::stage::runtime::run::{Run, Surroundings};
use crate::user_files;

/// The stage's options that are part of a state, and not of the room.
const OF_THE_STATE: [StageOption; 4] = [
    StageOption::Seed,
    StageOption::At,
    StageOption::Input,
    StageOption::Paused,
];

pub fn open(program: Rc<Program>, invocation: Invocation, around: Surroundings) -> Result<Work> {
    let (run, lesson) = start(program, invocation, around)?;
    Ok(Work::new(run, lesson, Worth::Untouched))
}

fn start(
    program: Rc<Program>,
    mut invocation: Invocation,
    mut around: Surroundings,
) -> Result<(Run, Option<Lesson>)> {
    around.is_in_lesson = invocation.options.lesson.is_some();
    let Some(name) = &invocation.options.lesson else {
        return Ok((Run::start(program, invocation, around)?, None));
    };
    let mut lesson = Lesson::open(&program, name, &around)?;
    let number = invocation.options.scene.unwrap_or(1);
    let count = lesson.scenes.len();
    if !(1..=count).contains(&number) {
        return Err(Error::input(format!(
            "there is no scene {number}; give --scene a number from 1 to {count}"
        )));
    }
    let steps_taken = invocation.options.in_scene;
    lesson.turn_to(number - 1, steps_taken);
    if around.medium != Medium::Window && lesson.scene().text.is_some() {
        return Err(Error::input(format!(
            "scene {number} is text alone, with no sketch to print or export; give another --scene"
        )));
    }
    if steps_taken.is_none_or(|taken| taken.scene != number) {
        // With `--scene` changed in a resume line, the state in it is that of another scene.
        let keeps_state = steps_taken.is_none();
        let given = invocation.words(|option| counts_for_scene(option, keeps_state));
        let words = [lesson.scene().options.clone(), given].concat();
        invocation = Invocation::parse(&program, &words)?;
    }
    Ok((Run::start(program, invocation, around)?, Some(lesson)))
}

fn counts_for_scene(option: &Arg, keeps_state: bool) -> bool {
    if !is_the_stages(option) || StageOption::is_any(&OF_THE_STATE, option) {
        return keeps_state;
    }
    !StageOption::is_any(&StageOption::OF_THE_LESSON, option)
}

/// Whether `given` options can go with a record. They cannot if they name another lesson.
pub fn goes_with(record: &Record, given: &Invocation) -> bool {
    let Some(lesson) = &given.options.lesson else {
        return true;
    };
    let file = user_files::from_anywhere(lesson.as_ref());
    let mut words = record.summary.shown.options.iter();
    words.any(|word| word == lesson || Path::new(word) == file)
}

/// Goes on from a `record`. The words that are `given` count over its own.
pub fn continuing(
    program: Rc<Program>,
    record: &Record,
    given: &[OsString],
    around: Surroundings,
) -> Result<Work> {
    let state = state_to_show(&program, record, given)?;
    let mut words: Vec<OsString> = record
        .options_of(state)
        .into_iter()
        .map(Into::into)
        .collect();
    if around.medium == Medium::Window {
        words.extend(record.summary.placement.iter().map(Into::into));
    }
    words.extend_from_slice(given);
    let invocation = Invocation::parse(&program, &words)?;
    let mut work = with_rest_of(record, state, open(program, invocation, around)?);
    if let Some(rate) = work.run.steps_a_second() {
        work.last_kept_step = Some((work.run.wanted_time() * rate).round() as u64);
    }
    Ok(work)
}

fn state_to_show<'a>(
    program: &Program,
    record: &'a Record,
    given: &[OsString],
) -> Result<&'a SavedState> {
    let shown = &record.summary.shown;
    let words: Vec<OsString> = shown.options.iter().map(Into::into).collect();
    let wanted = Invocation::parse(program, &[&words, given].concat())?
        .options
        .scene;
    let mut left = record.summary.left.iter();
    let of_scene = left.rfind(|state| state.is_scenes_latest && Some(state.scene + 1) == wanted);
    Ok(of_scene.unwrap_or(shown))
}

/// Makes `work`, which was `opened` from one state of a `record`, a copy of all of that record.
pub fn with_rest_of(record: &Record, opened: &SavedState, work: Work) -> Work {
    let mut copy = Work::new(work.run, work.lesson, Worth::Copy);
    copy.run.was_touched = true;
    for state in record.summary.states() {
        let is_shown = state == opened && state.scene == copy.scene();
        if !is_shown {
            copy.shelf
                .put_stored(state.clone(), record.entries_of(state).to_vec());
        }
    }
    copy
}
