//! Takes as much of the last build's state as the new build accepts. An option may have gone, or a
//! range shrunk.

use std::path::Path;
use std::rc::Rc;

use crate::stage::context::{Parameter, Result, warn};
use crate::stage::runtime::{
    Change, Invocation, Program, Record, StageOption, Surroundings, Update, Work, continuing,
    opening, split_options, take_option,
};

pub fn carry_over(
    program: &Rc<Program>,
    given: &Invocation,
    record: &Record,
    from_start: bool,
    around: &Surroundings,
) -> Result<Work> {
    let mut record = record.clone();
    leave_out_the_refused(&mut record, program);
    let present = record.timeline().present().options.clone();
    let start = |state: Vec<String>| {
        let words = [state, record.look.clone(), place_in_lesson(&record, given)].concat();
        opening::open(
            program.clone(),
            Invocation::parse(program, &words)?,
            around.clone(),
        )
    };
    let outcome = if from_start && (program.about.pace.is_simulation() || program.keeps_journal()) {
        start(without_the_time(present.clone(), given))
    } else {
        let work = continuing::open(program, &record, &[], around);
        work.map(Work::carried_over)
    };
    outcome.or_else(|refusal| {
        let fresh = start(only_settings(&present, program))?;
        warn(format!(
            "It starts afresh, as the state no longer opens: {refusal}"
        ));
        Ok(fresh)
    })
}

fn place_in_lesson(record: &Record, given: &Invocation) -> Vec<String> {
    let (Some(lesson), Some(scene)) = (&record.lesson, &record.timeline().scene) else {
        return Vec::new();
    };
    vec![
        format!("{}={lesson}", given.flag(StageOption::Lesson)),
        format!("{}={}", given.flag(StageOption::Scene), scene.index + 1),
    ]
}

fn without_the_time(mut words: Vec<String>, given: &Invocation) -> Vec<String> {
    given.flags().take(&[StageOption::At], &mut words);
    [
        given.stage_words(|option| StageOption::At.is(option)),
        words,
    ]
    .concat()
}

/// An option that the present moment cannot have is taken out of every moment.
fn leave_out_the_refused(record: &mut Record, program: &Program) {
    let present = record.timeline().present().options.clone();
    if Invocation::parse(program, &present).is_ok() {
        return;
    }
    let mut accepted = Vec::new();
    for option in split_options(&present) {
        if Invocation::parse(program, &[&accepted, option].concat()).is_ok() {
            accepted.extend_from_slice(option);
            continue;
        }
        let flag = option[0].split('=').next().unwrap_or_default();
        for options in record.all_options() {
            take_option(options, flag);
        }
    }
}

/// A file of the user's is to be mended. Anything else may be a state that the new rules forbid.
fn only_settings(words: &[String], program: &Program) -> Vec<String> {
    let mut settings = Vec::new();
    for option in split_options(words) {
        let is_parameter = program
            .parameters
            .iter()
            .any(|each| is_option_of(each, option));
        let names_file = option[1..]
            .iter()
            .any(|value| Path::new(value).is_absolute());
        if is_parameter || names_file || option[0] == "--seed" {
            settings.extend_from_slice(option);
        }
    }
    settings
}

/// So that a default that is edited in the source takes effect.
pub fn leave_out_defaults(updates: &mut [Update], parameters: &[Parameter]) {
    let is_default = |option: &[String]| {
        let mut all = parameters.iter();
        all.any(|each| each.words(&each.default) == option)
    };
    for options in updates.iter_mut().flat_map(options_in) {
        let moved = split_options(options).filter(|option| !is_default(option));
        *options = moved.flatten().cloned().collect();
    }
}

fn options_in(update: &mut Update) -> Vec<&mut Vec<String>> {
    match update {
        Update::Begin(record) => record.all_options().collect(),
        Update::Change(Change::Timeline(_, moment) | Change::Step(moment)) => {
            vec![&mut moment.options]
        }
        Update::Change(Change::Amend(amendment)) => amendment.options.iter_mut().collect(),
        Update::ResumeLine(line) => vec![&mut line.options],
        Update::Change(_) | Update::IsWork => Vec::new(),
    }
}

fn is_option_of(parameter: &Parameter, option: &[String]) -> bool {
    option[0].split('=').next() == Some(&format!("--{}", parameter.name))
}
