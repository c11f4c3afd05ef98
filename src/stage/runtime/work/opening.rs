//! Work that begins with nothing but its options.

use std::rc::Rc;

use clap::Arg;

use super::moments::whole_moment_of;
use super::pairing::{Pairs, name_of_scene};
use super::state::Work;
use crate::stage::context::{Error, Medium, Result, without_warnings};
use crate::stage::runtime::lesson::Lesson;
use crate::stage::runtime::options::{Invocation, StageOption, is_the_stages};
use crate::stage::runtime::program::Program;
use crate::stage::runtime::record::{Moment, Record, unfold};
use crate::stage::runtime::run::{Run, Surroundings};

/// The stage's options that are part of a state, and not of the room.
const OF_THE_STATE: [StageOption; 4] = [
    StageOption::Seed,
    StageOption::At,
    StageOption::Input,
    StageOption::Paused,
];

pub fn open(program: Rc<Program>, invocation: Invocation, around: Surroundings) -> Result<Work> {
    let (mut run, lesson) = start(program, invocation, around)?;
    run.journal.take_unchanged();
    let mut record = Record::empty(run.program.about.name);
    let mut pairs = Pairs::new();
    match &lesson {
        Some(lesson) => {
            record.lesson = Some(lesson.name.clone());
            record.add_timeline(Some(name_of_scene(lesson)), moments_of_scene(&run, lesson)?);
            pairs.insert(lesson.now, record.shown);
        }
        None => {
            let whole = whole_moment_of(&run, 0);
            record.add_timeline(None, unfold(whole, &run.program, run.invocation.flags()));
        }
    }
    Ok(Work::new(run, lesson, record, pairs))
}

/// The moves that a scene is written with are part of its question, and are not undone. A resume
/// line has gone further, and going back from it leads to the scene as it is written.
fn moments_of_scene(run: &Run, lesson: &Lesson) -> Result<Vec<Moment>> {
    let present = whole_moment_of(run, lesson.steps_taken);
    if run.invocation.options.in_scene.is_none() {
        return Ok(vec![present]);
    }
    let invocation = Invocation::parse(&run.program, &lesson.scene().options)?;
    let around = Surroundings {
        seed: run.last_seed(),
        ..run.around.for_trial()
    };
    let written = without_warnings(|| Run::start(run.program.clone(), invocation, around))?;
    let start = whole_moment_of(&written, 0);
    if start == present {
        return Ok(vec![present]);
    }
    let step = present.after(&start.entries);
    Ok(vec![start, step])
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
    lesson.now = lesson.index_of(number)?;
    let steps_taken = invocation.options.in_scene;
    let of_scene = steps_taken.filter(|taken| taken.scene == number);
    lesson.take_steps(of_scene.map_or(0, |taken| taken.steps));
    if around.medium != Medium::Window && lesson.scene().text.is_some() {
        return Err(Error::input(format!(
            "scene {number} is text alone, with no sketch to print or export; give another --scene"
        )));
    }
    if of_scene.is_none() {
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
