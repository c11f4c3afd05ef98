//! Work that goes on from a record, whatever has become of the files that it names.

use std::path::Path;
use std::rc::Rc;

use super::moments;
use super::pairing::{self, Pairs, scene_of};
use super::state::Work;
use crate::files::user_files;
use crate::stage::context::{Error, Medium, Result, warn};
use crate::stage::runtime::lesson::Lesson;
use crate::stage::runtime::options::{Flags, Invocation, StageOption, command_for, take_value};
use crate::stage::runtime::program::Program;
use crate::stage::runtime::record::{Change, KeptFile, Record};
use crate::stage::runtime::run::Surroundings;

/// The ways to open a record, from the best to the last resort.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Way {
    /// With the files as they are now, and copies of those that have gone.
    AsItIs,
    WithCopies,
    WithoutTheme,
    WithoutLesson,
}

impl Way {
    const ALL: [Self; 4] = [
        Self::AsItIs,
        Self::WithCopies,
        Self::WithoutTheme,
        Self::WithoutLesson,
    ];

    fn notice(self) -> Option<&'static str> {
        match self {
            Self::AsItIs => None,
            Self::WithCopies => Some(
                "A file has changed since, so this work uses the copy that was kept with it. Open the file to have the new one.",
            ),
            Self::WithoutTheme => {
                Some("This work's theme no longer opens, so it has the usual colours.")
            }
            Self::WithoutLesson => {
                Some("This work's lesson no longer opens, so it has this scene alone.")
            }
        }
    }
}

/// Whether `given` options can go with a record. They cannot if they name another lesson.
pub fn goes_with(record: &Record, given: &Invocation) -> bool {
    let Some(lesson) = &given.options.lesson else {
        return true;
    };
    let file = user_files::from_anywhere(lesson.as_ref());
    let own = record.lesson.as_ref();
    own.is_some_and(|own| own == lesson || Path::new(own) == file)
}

/// Goes on from a `record`. The words that are `given` count over its own.
pub fn open(
    program: &Rc<Program>,
    record: &Record,
    given: &[String],
    around: &Surroundings,
) -> Result<Work> {
    let work = try_out(program, record, given, around)?;
    user_files::accept_offer();
    Ok(work)
}

/// The same, but the record's copies of files are only on offer.
pub fn try_out(
    program: &Rc<Program>,
    record: &Record,
    given: &[String],
    around: &Surroundings,
) -> Result<Work> {
    let mut first_refusal = None;
    for way in Way::ALL {
        offer_copies(record, way);
        match open_in(way, program, record, given, around) {
            Ok(work) => {
                if let Some(notice) = way.notice() {
                    warn(notice);
                }
                return Ok(work);
            }
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    Err(first_refusal.expect("there is more than one way"))
}

fn offer_copies(record: &Record, way: Way) {
    for (name, copy) in &record.files {
        let path = Path::new(name);
        if way > Way::AsItIs || !path.is_file() {
            user_files::offer(path, copy.0.clone());
        }
    }
}

fn open_in(
    way: Way,
    program: &Rc<Program>,
    record: &Record,
    given: &[String],
    around: &Surroundings,
) -> Result<Work> {
    let command = command_for(program)?;
    let flags = Flags(&command);
    let mut given = given.to_vec();
    let wanted_scene = take_value(&mut given, &flags.of(StageOption::Scene));
    flags.take(&StageOption::OF_THE_LESSON, &mut given);

    let lesson_name = record.lesson.as_ref().filter(|_| way < Way::WithoutLesson);
    let around = Surroundings {
        is_in_lesson: lesson_name.is_some(),
        ..around.clone()
    };
    let mut lesson = match lesson_name {
        Some(name) => Some(Lesson::open(program, name, &around)?),
        None => None,
    };
    let mut pairs = Pairs::new();
    let mut timeline = record.shown;
    let mut unseen_scene = None;
    if let Some(lesson) = &mut lesson {
        pairs = pairs_for(record, lesson, way)?;
        lesson.now = scene_of(&pairs, timeline).ok_or_else(scene_has_gone)?;
        if let Some(number) = wanted_scene {
            let index = lesson.index_of(number.parse().unwrap_or(0))?;
            match pairs.get(&index) {
                Some(&its_own) => (lesson.now, timeline) = (index, its_own),
                None => unseen_scene = Some(index),
            }
        }
        lesson.take_steps(record.timelines[timeline].present().steps_taken);
    }

    let mut more = record.look.clone();
    if way >= Way::WithoutTheme {
        flags.take(&[StageOption::Theme], &mut more);
    }
    if around.medium == Medium::Window {
        more.extend_from_slice(&record.placement);
    }
    more.extend_from_slice(&given);
    let place = record.place_in(timeline);
    let whole = record.timelines[timeline].whole(place.moment);
    let run = moments::start(program, whole, &more, None, &around)?;
    if around.medium == Medium::Window && run.only_prints() {
        return Err(Error::input("it prints, and shows nothing"));
    }

    let mut work = Work::new(run, lesson, record.clone(), pairs);
    work.is_continued = true;
    if timeline != record.shown {
        work.change(Change::Show(place));
    }
    if may_change_the_state(given, flags) {
        work.note_other_run();
    }
    if let Some(index) = unseen_scene {
        work.begin_scene(index)?;
    }
    Ok(work)
}

/// A lesson that has lost a scene with work in it gives way to the copy, if there is one.
fn pairs_for(record: &Record, lesson: &Lesson, way: Way) -> Result<Pairs> {
    let differs = |copy: &KeptFile| {
        let now = user_files::read(lesson.name.as_ref(), copy.0.bytes.len());
        now.ok().as_deref() != Some(&copy.0.bytes)
    };
    let is_trusted = way > Way::AsItIs || !record.files.get(&lesson.name).is_some_and(differs);
    let pairs = pairing::pair(record, lesson, is_trusted);
    for (number, timeline) in record.timelines.iter().enumerate() {
        if !is_trusted && timeline.moments.len() > 1 && scene_of(&pairs, number).is_none() {
            return Err(scene_has_gone());
        }
    }
    Ok(pairs)
}

fn scene_has_gone() -> Error {
    Error::input("one of its scenes is no longer in the lesson")
}

fn may_change_the_state(mut given: Vec<String>, flags: Flags) -> bool {
    flags.take(&StageOption::OF_THE_LOOK, &mut given);
    flags.take(&StageOption::OF_THE_WINDOW, &mut given);
    flags.take(&[StageOption::Continue, StageOption::Site], &mut given);
    !given.is_empty()
}

impl Work {
    /// Makes the record the one that `--continue` opens, if it is stored already.
    pub fn note_choice(&mut self) {
        if self.record.stored_bytes > 0 {
            self.change(Change::Show(self.record.place()));
            self.note_work();
        }
    }
}
