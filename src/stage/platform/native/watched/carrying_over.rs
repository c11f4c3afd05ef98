//! Takes as much of the last build's state as the new build accepts. An option may have gone, or a
//! range shrunk.

use std::path::Path;
use std::rc::Rc;

use crate::stage::context::{Parameter, Result, warn};
use crate::stage::runtime::{
    Invocation, Program, Record, StageOption, Summary, Surroundings, Work, opening, split_options,
};

pub fn carry_over(
    program: &Rc<Program>,
    given: &Invocation,
    record: &Record,
    from_start: bool,
    around: &Surroundings,
) -> Result<Work> {
    let shown = &record.summary.shown;
    let mut words = record.options_of(shown);
    if from_start {
        words = without_the_past(&words, given);
    }
    let words = those_accepted(program, &words);
    let open = |words: &[String]| {
        opening::open(
            program.clone(),
            Invocation::parse(program, words)?,
            around.clone(),
        )
    };
    match open(&words) {
        Ok(work) => Ok(opening::with_rest_of(record, shown, work)),
        Err(refusal) => {
            let fresh = open(&only_settings(&words, program))?;
            warn(format!(
                "It starts afresh, as the state no longer opens: {refusal}"
            ));
            Ok(fresh)
        }
    }
}

fn without_the_past(words: &[String], given: &Invocation) -> Vec<String> {
    let past = [given.flag(StageOption::At), given.flag(StageOption::Input)];
    let mut kept = given.stage_words(|option| StageOption::At.is(option));
    for option in split_options(words) {
        if !past.contains(&option[0]) {
            kept.extend_from_slice(option);
        }
    }
    kept
}

fn those_accepted(program: &Program, words: &[String]) -> Vec<String> {
    if Invocation::parse(program, words).is_ok() {
        return words.to_vec();
    }
    let mut accepted = Vec::new();
    for option in split_options(words) {
        if Invocation::parse(program, &[&accepted, option].concat()).is_ok() {
            accepted.extend_from_slice(option);
        }
    }
    accepted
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
pub fn leave_out_defaults(summary: &mut Summary, parameters: &[Parameter]) {
    for state in summary.left.iter_mut().chain([&mut summary.shown]) {
        let is_default = |option: &[String]| {
            parameters
                .iter()
                .any(|each| each.words(&each.default) == option)
        };
        let moved = split_options(&state.options).filter(|option| !is_default(option));
        state.options = moved.flatten().cloned().collect();
    }
}

fn is_option_of(parameter: &Parameter, option: &[String]) -> bool {
    option[0].split('=').next() == Some(&format!("--{}", parameter.name))
}
