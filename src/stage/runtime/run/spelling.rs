//! A run as the options that bring it back. A replay never changes them: they are those of the state
//! that it is on its way to.

use std::path::Path;

use super::state::Run;
use crate::stage::context::{Parameter, Purpose, Result};
use crate::stage::runtime::journal::{self, Timed};
use crate::stage::runtime::options::{MOST_SECONDS, Paper, StageOption, pack_words, split_options};
use crate::theme::ThemeChoice;

/// The sketch's own options, its data, the seed and the sliders.
pub fn choices(run: &Run, purpose: Purpose) -> Vec<String> {
    [
        own_options(run, purpose),
        data(run),
        settings(run, &run.settings.parameters),
    ]
    .concat()
}

/// The task as it was set: no move, no input, no time gone by, and no option that is not known to
/// be part of it.
pub fn task(run: &Run) -> Vec<String> {
    let sets_task = |option: &&[String]| {
        let flag = option[0].split('=').next().unwrap_or_default();
        match run.program.task_options {
            Some(flags) => flags.contains(&flag),
            None => run.program.moves_option != Some(flag),
        }
    };
    let own = own_options(run, Purpose::Link);
    let kept: Vec<&[String]> = split_options(&own).filter(sets_task).collect();
    // With no input to play, a value that the sketch has set by itself has to be spelled too.
    let has_caught_up = run.catching_up_to.is_none();
    let parameters = if has_caught_up {
        &run.stage.parameters
    } else {
        &run.settings.parameters
    };
    [
        kept.concat(),
        data(run),
        settings(run, parameters),
        paper(run),
    ]
    .concat()
}

fn own_options(run: &Run, purpose: Purpose) -> Vec<String> {
    match &run.program.functions.resume {
        Some(resume) => run.model.look(&run.stage, |model| resume(model, purpose)),
        None => run.invocation.own_words(&run.program),
    }
}

fn data(run: &Run) -> Vec<String> {
    run.invocation
        .stage_words(|option| StageOption::Data.is(option))
}

fn settings(run: &Run, parameters: &[Parameter]) -> Vec<String> {
    let mut options = vec![run.invocation.flag(StageOption::Seed)];
    options.push(run.settings.seed.0.to_string());
    for parameter in parameters {
        options.extend(parameter.words(&parameter.value));
    }
    options
}

/// All of the state but its journal.
pub fn state(run: &Run, purpose: Purpose) -> Vec<String> {
    [choices(run, purpose), circumstances(run)].concat()
}

/// What is part of the state, though no step of its timeline.
pub fn circumstances(run: &Run) -> Vec<String> {
    let mut options = Vec::new();
    if run.pace().is_simulation() {
        options.push(run.invocation.flag(StageOption::At));
        options.push(seconds_of_step(run).to_string());
        if run.is_paused {
            options.push(run.invocation.flag(StageOption::Paused));
        }
    }
    [options, paper(run)].concat()
}

fn paper(run: &Run) -> Vec<String> {
    let mut options = Vec::new();
    if run.stage.printing.is_on_paper && run.invocation.options.paper == Paper::Letter {
        options.push(run.invocation.flag(StageOption::Paper));
        options.push("letter".to_owned());
    }
    options
}

/// With just enough decimals to name one step.
fn seconds_of_step(run: &Run) -> f64 {
    let steps_a_second = run.pace().updates_a_second;
    let time = run.catching_up_to.unwrap_or(run.stage.time);
    let parts = 10_f64.powf(steps_a_second.log10().ceil().max(0.0) + 1.0);
    ((time * parts).round() / parts).min(MOST_SECONDS)
}

/// `--input` with its code, unless there are no `entries`. It takes as long as they are many.
pub fn input(run: &Run, entries: &[Timed]) -> Vec<String> {
    if entries.is_empty() {
        return Vec::new();
    }
    vec![
        run.invocation.flag(StageOption::Input),
        journal::encode(entries),
    ]
}

/// All of the state, with its journal.
pub fn whole_state(run: &Run, purpose: Purpose) -> Vec<String> {
    [state(run, purpose), input(run, run.journal.entries())].concat()
}

/// What belongs to the room, and not to the state.
pub fn look(run: &Run) -> Vec<String> {
    let mut options = Vec::new();
    if run.stage.theme_choice != ThemeChoice::Light {
        options.push(run.invocation.flag(StageOption::Theme));
        options.push(run.stage.theme_choice.to_string());
    }
    if !run.stage.animates {
        options.push(run.invocation.flag(StageOption::NoAnimation));
    }
    if !run.stage.has_buttons {
        options.push(run.invocation.flag(StageOption::Bare));
    }
    if run.stage.is_for_pupils {
        options.push(run.invocation.flag(StageOption::ForPupils));
    }
    options
}

/// The option that carries the kept list, unless it has no `lines`.
pub fn kept_list(run: &Run, lines: &[String]) -> Vec<String> {
    if lines.is_empty() {
        return Vec::new();
    }
    vec![
        run.invocation.flag(StageOption::KeptList),
        pack_words(lines),
    ]
}

/// The same `options`, with whatever `rename` gives for each value of one that takes a file. It is
/// told the option's name too.
pub fn with_files_renamed(
    run: &Run,
    options: &[String],
    mut rename: impl FnMut(&str, &Path) -> Result<Option<String>>,
) -> Result<Vec<String>> {
    let file_options = run.invocation.file_options();
    let mut renamed = Vec::new();
    for option in split_options(options) {
        let mut words: Vec<&str> = option[0].splitn(2, '=').collect();
        let name = words[0].trim_start_matches("--");
        if !file_options.iter().any(|known| known == name) {
            renamed.extend_from_slice(option);
            continue;
        }
        words.extend(option[1..].iter().map(String::as_str));
        renamed.push(words[0].to_owned());
        for &value in &words[1..] {
            renamed.push(rename(name, value.as_ref())?.unwrap_or(value.to_owned()));
        }
    }
    Ok(renamed)
}
