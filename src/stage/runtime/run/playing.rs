//! How time and input move a run on, live or from its journal.

use super::playhead::Playhead;
use super::state::Run;
use crate::chance::Seed;
use crate::stage::context::{Event, Travel, Value};
use crate::stage::runtime::journal::{Entry, Timed};

/// How often `update` runs on the way to `--at`, in a sketch that keeps asking for frames.
const UPDATES_A_SECOND: f64 = 60.0;
/// Keeps a time that is a hair short of an update from counting as before it.
const ROUNDING_ALLOWANCE: f64 = 1e-6;

/// Goes a little way towards the moment `until`. Returns whether there is further to go.
pub fn advance(run: &mut Run, until: f64) -> bool {
    play_input(run);
    if let Some(rate) = run.steps_a_second() {
        let is_behind = run.stage.frame_count < (until * rate).round() as u64;
        if is_behind {
            step(run);
        } else {
            update(run, until);
        }
        return is_behind;
    }
    let now = run.stage.time;
    run.stage.requests.another_frame.set(false);
    update(run, now);
    run.stage.time = next_moment(run).min(until).max(now);
    now < until
}

/// When something next happens, in a sketch that does not step.
fn next_moment(run: &Run) -> f64 {
    let next_input = run
        .journal
        .unplayed()
        .first()
        .map_or(f64::INFINITY, Timed::time);
    let is_moving =
        run.stage.requests.another_frame.get() && run.program.functions.update.is_some();
    if !is_moving {
        return next_input;
    }
    let updates = (run.stage.time * UPDATES_A_SECOND + ROUNDING_ALLOWANCE).floor();
    next_input.min((updates + 1.0) / UPDATES_A_SECOND)
}

/// Plays the entries of the journal whose time has come.
pub fn play_input(run: &mut Run) {
    while let Some(entry) = run.journal.next_due(run.stage.time) {
        let reaches_model = !matches!(entry, Entry::Mouse(_) | Entry::Held(..));
        perform(run, entry);
        if reaches_model {
            update(run, run.stage.time);
        }
    }
}

pub fn step(run: &mut Run) {
    let Some(rate) = run.steps_a_second() else {
        return;
    };
    journaling_what_is_read(run, |run| run.call(|sketch| &sketch.step, ()));
    run.stage.frame_count += 1;
    run.stage.time = run.stage.frame_count as f64 / rate;
}

/// A sketch that steps keeps its own time.
pub fn set_time(run: &mut Run, time: f64) {
    if run.steps_a_second().is_none() {
        run.stage.time = time;
    }
}

/// Runs the sketch's `update` at `time`.
pub fn update(run: &mut Run, time: f64) {
    set_time(run, time);
    let position = loop_position(run);
    run.stage.playhead = position.unwrap_or(0.0);
    if position.is_some() {
        run.stage.request_frame();
    }
    if let Some(update) = &run.program.functions.update {
        run.model
            .update(&run.stage, |model| update(&run.stage, model, ()));
        run.settle();
    }
}

fn loop_position(run: &Run) -> Option<f32> {
    if !run.stage.animates {
        return None;
    }
    run.playhead.position(run.stage.time, run.loop_seconds()?)
}

/// Starts the steps or the loop, or stops them.
pub fn play_or_pause(run: &mut Run) {
    run.playhead = match loop_position(run) {
        Some(_) => Playhead::Resting,
        None => Playhead::Repeating {
            since: run.stage.time,
        },
    };
    run.is_paused = !run.is_paused;
}

/// Has a loop that is not playing go round once, as it does for each new picture.
pub fn play_loop_once(run: &mut Run) {
    if !matches!(run.playhead, Playhead::Repeating { .. }) {
        run.playhead = Playhead::Once {
            since: run.stage.time,
        };
    }
}

/// Does what a user did, and notes it. Returns whether the sketch had a use for it.
pub fn apply(run: &mut Run, entry: Entry) -> bool {
    let was_used = journaling_what_is_read(run, |run| perform(run, entry.clone()));
    if was_used {
        run.was_touched = true;
        write(run, entry);
    }
    was_used
}

pub fn set_parameter(run: &mut Run, index: usize, value: Value) {
    if run.stage.parameters[index].value == value {
        return;
    }
    go_on_from_here(run);
    let given = &run.settings.parameters[index];
    if has_value_mattered(run, given.name) {
        write(
            run,
            Entry::Turned(given.name.to_owned(), given.spell(&given.value)),
        );
    }
    run.stage.parameters[index].value = value.clone();
    run.settings.parameters[index].value = value;
}

/// Whether anything has happened since the parameter took its present value.
fn has_value_mattered(run: &Run, parameter: &str) -> bool {
    let has_stepped = run.stage.frame_count > 0;
    match run.journal.entries().last() {
        Some(Timed(then, Entry::Turned(last, _))) if last == parameter => {
            has_stepped && *then != run.stage.time
        }
        Some(_) => true,
        None => has_stepped,
    }
}

/// Changes the seed of a sketch that has a `reseed` function, and so keeps its model.
pub fn reseed(run: &mut Run, seed: Seed) {
    if !run.journal.entries().is_empty() || run.stage.frame_count > 0 {
        write(run, Entry::Reseeded(run.stage.seed.0));
    }
    run.settings.seed = seed;
    take_up_seed(run);
}

fn take_up_seed(run: &mut Run) {
    run.stage.seed = run.settings.seed_for_now(&run.journal);
    run.model.follow_seed(&run.stage);
    play_loop_once(run);
    run.call(|sketch| &sketch.reseed, ());
}

/// Goes the rest of the way at once.
pub fn finish_catching_up(run: &mut Run) {
    if let Some(until) = run.catching_up_to.take() {
        while advance(run, until) {}
    }
}

/// Gives up the rest of the way, so that the moment it has reached is its state.
pub fn stop_catching_up(run: &mut Run) {
    run.catching_up_to = None;
    go_on_from_here(run);
}

fn go_on_from_here(run: &mut Run) {
    if run.input_ends().is_some() {
        run.settings.seed = run.stage.seed;
        for index in 0..run.settings.parameters.len() {
            run.settings.parameters[index].value = run.settings.value_for_now(index, &run.journal);
        }
        run.journal.drop_unplayed();
    }
}

fn write(run: &mut Run, entry: Entry) {
    if run.keeps_journal() {
        go_on_from_here(run);
        run.journal.write(run.stage.time, entry);
    }
}

/// Runs `work`, and notes where the mouse and the keys were if the sketch looked.
fn journaling_what_is_read<T>(run: &mut Run, work: impl FnOnce(&mut Run) -> T) -> T {
    let time = run.stage.time;
    run.stage.requests.read_mouse.set(false);
    run.stage.requests.read_keys.set(false);
    let outcome = work(run);
    // While input is still to be played, the mouse and the keys come from the journal itself.
    if !run.keeps_journal() || run.input_ends().is_some() {
        return outcome;
    }
    let stage = &run.stage;
    if stage.requests.read_mouse.get() {
        run.journal
            .write_if_changed(time, Entry::Mouse(stage.mouse));
    }
    if stage.requests.read_keys.get() {
        let held = Entry::Held(stage.keys_down.clone(), stage.buttons_down.clone());
        run.journal.write_if_changed(time, held);
    }
    outcome
}

/// Returns whether the sketch had a use for it.
fn perform(run: &mut Run, entry: Entry) -> bool {
    match entry {
        Entry::Event(event) => return tell_listeners(run, &event),
        Entry::Act(action, answer) => {
            run.call(|sketch| &sketch.act, (action, answer));
        }
        Entry::Travel(travel) => step_through_history(run, travel),
        Entry::Mouse(mouse) => run.stage.mouse = mouse,
        Entry::Held(keys, buttons) => {
            run.stage.keys_down = keys;
            run.stage.buttons_down = buttons;
        }
        Entry::Turned(name, _) => take_up_value(run, &name),
        Entry::Reseeded(_) => take_up_seed(run),
    }
    true
}

fn tell_listeners(run: &mut Run, event: &Event) -> bool {
    let mut was_used = false;
    for listener in &run.program.functions.listeners {
        was_used |= run.model.change(|model| listener(&run.stage, model, event));
    }
    run.settle();
    was_used
}

fn step_through_history(run: &mut Run, travel: Travel) {
    if run.call(|sketch| &sketch.undo, travel) == Some(true) {
        run.call(|sketch| &sketch.after_undo, travel);
    } else if travel == Travel::Forward {
        run.call(|sketch| &sketch.play_on, ());
    }
}

fn take_up_value(run: &mut Run, name: &str) {
    for (index, parameter) in run.stage.parameters.iter_mut().enumerate() {
        if parameter.name == name {
            parameter.value = run.settings.value_for_now(index, &run.journal);
        }
    }
}
