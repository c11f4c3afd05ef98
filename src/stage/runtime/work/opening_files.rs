//! Opens a file in a running sketch. It changes only what the file is for.

use std::path::Path;

use super::state::Work;
use super::{continuing, opening};
use crate::stage::context::{Error, Purpose, Result, without_warnings};
use crate::stage::runtime::lesson::{Lesson, is_a_lesson};
use crate::stage::runtime::options::{Invocation, StageOption};
use crate::stage::runtime::program::Program;
use crate::stage::runtime::record::{Record, WORK_FILE_ENDING};
use crate::stage::runtime::run::{Look, Run, spelling};
use crate::theme::ThemeChoice;

/// What a file could be opened as.
pub enum Uses {
    /// The names of the options that can read it. There is at least one.
    Options(Vec<String>),
    /// Why the likeliest option cannot.
    None(Error),
}

/// What comes of opening a file, before it takes effect.
enum Opened {
    /// A lesson, a state file or saved work, which is all that a window holds.
    Work(Box<Work>),
    Run(Box<Run>),
    Look(Box<Look>),
}

pub fn uses_of(work: &Work, file: &Path) -> Uses {
    let mut usable = Vec::new();
    let mut first_refusal = None;
    let data = name_of(&work.run, StageOption::Data);
    for option in options_to_try(work, file) {
        // One of the sketch's own options is the better way to give it the same file.
        if option == data && !usable.is_empty() {
            continue;
        }
        // Trying it needs no journal, which may be long.
        let state = spelling::state(&work.run, Purpose::Opening(&option));
        match without_warnings(|| try_opening(work, &option, file, state)) {
            Ok(_) => usable.push(option),
            Err(refusal) => {
                first_refusal.get_or_insert(refusal);
            }
        }
    }
    if usable.is_empty() {
        return Uses::None(first_refusal.unwrap_or_else(|| nothing_to_show(file)));
    }
    Uses::Options(usable)
}

/// A file that is plainly for the stage goes to it. Any other is for the sketch's own options.
fn options_to_try(work: &Work, file: &Path) -> Vec<String> {
    let run = &work.run;
    let ours = [
        StageOption::Data,
        StageOption::Lesson,
        StageOption::Theme,
        StageOption::State,
    ]
    .map(|option| name_of(run, option));
    let mut options = run.invocation.file_options();
    options.retain(|option| !ours.contains(option));
    let [data, lesson, theme, state] = ours;
    if is_saved_work(file) {
        return vec![state];
    }
    if is_lesson(work, file) {
        return vec![lesson];
    }
    let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
    if ending == "toml" {
        return vec![theme];
    }
    if run.opens_data_like(file) {
        options.push(data);
    }
    if options.is_empty() && ending != "txt" && ending != "json" {
        return options;
    }
    // Any file with nothing in it would pass for a theme.
    let text = Lesson::read(&run.program, &file.to_string_lossy());
    if text.is_ok_and(|text| !text.trim().is_empty()) {
        options.push(theme);
    }
    if ending == "json" {
        options.push(state);
    }
    options.push(lesson);
    options
}

pub fn is_saved_work(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default();
    ending.eq_ignore_ascii_case(WORK_FILE_ENDING)
}

/// Says which file it is that does not open.
pub fn saved_work(file: &Path, program: &Program) -> Result<Record> {
    Record::of_file(file, program).map_err(|cause| {
        let name = file.file_name().unwrap_or_default().display();
        Error::input(format!("{name} does not open: {cause}"))
    })
}

pub fn is_lesson(work: &Work, file: &Path) -> bool {
    let text = Lesson::read(&work.run.program, &file.to_string_lossy());
    text.is_ok_and(|text| is_a_lesson(&text))
}

/// How this sketch calls one of the stage's options, without the dashes.
pub fn name_of(run: &Run, option: StageOption) -> String {
    run.invocation
        .flag(option)
        .trim_start_matches('-')
        .to_owned()
}

fn nothing_to_show(file: &Path) -> Error {
    let name = file.file_name().unwrap_or_default().display();
    Error::input(format!("{name} is nothing that this sketch can show."))
}

pub fn open(work: &mut Work, option: &str, file: &Path) -> Result {
    work.note_changes();
    let state = spelling::whole_state(&work.run, Purpose::Opening(option));
    match try_opening(work, option, file, state)? {
        Opened::Work(opened) => {
            *work = *opened;
            if !is_saved_work(file) {
                work.note_work();
            }
        }
        Opened::Run(mut run) => {
            run.take_over_from(&work.run);
            work.replace_run(*run);
        }
        Opened::Look(look) => look.put_on(&mut work.run.stage),
    }
    // It may have the name of one that was read before.
    work.files_kept.clear();
    Ok(())
}

fn try_opening(work: &Work, option: &str, file: &Path, state: Vec<String>) -> Result<Opened> {
    let run = &work.run;
    if option == name_of(run, StageOption::Theme) {
        let theme_choice = ThemeChoice::File(file.to_owned());
        return Ok(Opened::Look(Box::new(Look {
            theme: theme_choice.load().map_err(Error::input)?,
            theme_choice,
            ..Look::of(&run.stage)
        })));
    }
    if is_saved_work(file) {
        let record = saved_work(file, &run.program)?;
        let opened = continuing::try_out(&run.program, &record, &spelling::look(run), &run.around)?;
        return Ok(Opened::Work(Box::new(opened)));
    }
    let is_whole = [StageOption::Lesson, StageOption::State]
        .into_iter()
        .any(|whole| option == name_of(run, whole));
    let mut words = if is_whole { Vec::new() } else { state };
    words.extend(spelling::look(run));
    words.push(format!("--{option}={}", file.display()));
    let invocation = Invocation::parse(&run.program, &words)?;
    let mut opened = opening::open(run.program.clone(), invocation, run.around.clone())?;
    opened.run.stage.is_in_lesson |= !is_whole && work.lesson.is_some();
    opened.run.around.is_in_lesson = opened.run.stage.is_in_lesson;
    if opened.run.only_prints() {
        Err(nothing_to_show(file))
    } else if is_whole {
        Ok(Opened::Work(Box::new(opened)))
    } else {
        Ok(Opened::Run(Box::new(opened.run)))
    }
}
