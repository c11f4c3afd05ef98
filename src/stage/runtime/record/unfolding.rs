//! Finds the steps that led to a state which came without its timeline, as in a resume line.

use super::timeline::Moment;
use crate::stage::runtime::journal::{Entry, Timed, begins_gesture};
use crate::stage::runtime::options::{Flags, MOST_SECONDS, StageOption, take_option};
use crate::stage::runtime::program::Program;

/// The start, and a moment for each move or gesture. The last of them is the `whole` one.
pub fn unfold(mut whole: Moment, program: &Program, flags: Flags) -> Vec<Moment> {
    let seed_flag = flags.of(StageOption::Seed);
    let at_flag = flags.of(StageOption::At);
    let entries = &whole.entries;
    let is_start = |&index: &usize| begins_gesture(&entries[..index], &entries[index]);
    let starts: Vec<usize> = (0..entries.len()).filter(is_start).collect();

    let mut moments = Vec::new();
    for &from in starts.iter().rev() {
        let step = Moment {
            mark: None,
            options: whole.options.clone(),
            from,
            entries: whole.entries.split_off(from),
            steps_taken: whole.steps_taken,
        };
        for entry in step.entries.iter().rev().map(Timed::entry) {
            match entry {
                Entry::Turned(name, before) => {
                    set(&mut whole.options, &format!("--{name}"), before)
                }
                Entry::Reseeded(before) => set(&mut whole.options, &seed_flag, before),
                _ => {}
            }
        }
        if program.about.pace.is_simulation() {
            let began = step.entries[0].time().min(MOST_SECONDS);
            set(&mut whole.options, &at_flag, &began);
        }
        moments.push(step);
    }
    whole.entries.shrink_to_fit();
    moments.push(whole);
    moments.reverse();
    moments
}

fn set(options: &mut Vec<String>, flag: &str, value: &impl ToString) {
    take_option(options, flag);
    options.push(format!("{flag}={}", value.to_string()));
}
