//! The one clock: how time and input move a run on, live or from its journal.

use super::playhead::Playhead;
use super::readings;
use super::state::Run;
use crate::chance::Seed;
use crate::stage::context::{Event, Travel, Value};
use crate::stage::runtime::journal::{Entry, Timed};

/// Keeps a time that is a hair short of a tick from counting as before it.
const ROUNDING_ALLOWANCE: f64 = 1e-6;

/// Goes a little way towards the moment `until`. Returns whether there is further to go.
pub fn advance(run: &mut Run, until: f64) -> bool {
    play_input(run);
    wake_for_news(run);
    if !run.is_awake {
        return rest_until(run, until);
    }
    let is_behind = tick(run) < (until * run.pace().updates_a_second).round();
    if is_behind {
        noting_readings(run, update);
    }
    follow_loop(run);
    is_behind
}

/// Lets time pass with no update, as far as the next input. Returns whether any has passed.
pub fn rest_until(run: &mut Run, mut until: f64) -> bool {
    let pace = run.pace();
    if pace.is_simulation() {
        until = (until * pace.updates_a_second).round() / pace.updates_a_second;
    }
    let next_input = run.journal.unplayed().first().map(Timed::time);
    let now = run.stage.time;
    run.stage.time = until.min(next_input.unwrap_or(until)).max(now);
    follow_loop(run);
    now < until
}

/// How many whole periods of `update` have passed.
fn tick(run: &Run) -> f64 {
    (run.stage.time * run.pace().updates_a_second + ROUNDING_ALLOWANCE).floor()
}

fn update(run: &mut Run) {
    run.stage.requests.another_frame.set(false);
    for update in &run.program.functions.updates {
        run.model.change(|model| update(&run.stage, model));
    }
    run.settle();
    run.stage.frame_count += 1;

    let pace = run.pace();
    let would_rest = run.stage.requests.rest.take() || pace.is_resting;
    run.is_awake = run.stage.requests.another_frame.take() || !would_rest;
    if run.is_awake || pace.is_simulation() {
        run.stage.time = next_tick(run);
    }
    if !run.is_awake {
        run.watched = readings::of_senses_used(&run.stage);
    }
}

/// Follows `model` and each input, unless that has called `rest` itself. A simulation waits for its
/// next tick, so that no input can speed it up.
pub(super) fn wake(run: &mut Run) {
    let was_awake = run.is_awake;
    run.is_awake = !run.stage.requests.rest.take() && run.pace().has_update;
    if run.is_awake && !was_awake && run.pace().is_resting {
        update(run);
    }
}

/// Ends a rest for a job's result, or for a change in what `update` had asked about. Returns whether
/// it did.
pub fn wake_for_news(run: &mut Run) -> bool {
    let has_its_wakings = run.writes_journal() || !run.journal.entries().is_empty();
    if run.is_awake || !run.pace().has_update || run.stage.is_replaying && has_its_wakings {
        return false;
    }
    let has_changed = |reading| readings::has_changed(reading, &run.stage);
    let has_news = run.stage.inbox.take_news() || run.watched.iter().any(has_changed);
    has_news && apply(run, Entry::Woken)
}

/// Plays the entries of the journal whose time has come.
fn play_input(run: &mut Run) {
    while let Some(entry) = run.journal.next_due(run.stage.time) {
        noting_readings(run, |run| perform(run, entry));
    }
    if run.catching_up_to.is_none() && run.input_ends().is_none() {
        end_replay(run);
    }
}

fn end_replay(run: &mut Run) {
    run.stage.is_replaying = false;
    run.stage.inbox.due.take();
}

/// The moment that one more update leads to.
pub fn next_tick(run: &Run) -> f64 {
    (tick(run) + 1.0) / run.pace().updates_a_second
}

fn follow_loop(run: &mut Run) {
    run.stage.playhead = loop_position(run).unwrap_or(0.0);
}

/// `None` unless a loop is playing.
pub fn loop_position(run: &Run) -> Option<f32> {
    let seconds = run.program.about.loop_seconds?;
    let position = run.playhead.position(run.stage.time, seconds);
    position.filter(|_| run.stage.animates)
}

/// `None` if it is neither a simulation nor a loop.
pub fn is_playing(run: &Run) -> Option<bool> {
    if run.pace().is_simulation() {
        return Some(!run.is_paused);
    }
    run.program.about.loop_seconds?;
    Some(loop_position(run).is_some())
}

/// Starts the simulation or the loop, or stops it.
pub fn play_or_pause(run: &mut Run) {
    if run.pace().is_simulation() {
        run.is_paused = !run.is_paused;
        return;
    }
    run.playhead = match loop_position(run) {
        Some(_) => Playhead::Resting,
        None => Playhead::Repeating {
            since: run.stage.time,
        },
    };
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
    let time = run.stage.time;
    let was_used = noting_readings(run, |run| perform(run, entry.clone()));
    if was_used && run.writes_journal() {
        go_on_from_here(run);
        run.journal.write(time, entry);
    }
    was_used
}

pub fn make_move(run: &mut Run, spelled: String) {
    apply(run, Entry::Move(spelled));
}

pub fn set_parameter(run: &mut Run, index: usize, value: Value) {
    if run.stage.parameters[index].value == value {
        return;
    }
    go_on_from_here(run);
    let parameter = &mut run.settings.parameters[index];
    let before = std::mem::replace(&mut parameter.value, value);
    let turned = Entry::Turned(parameter.name.to_owned(), parameter.spell(&before));
    // A value that only `view` has seen leaves no trace, so the options alone can have the new one.
    let wakes_it = run.program.about.pace.has_update && !run.is_awake;
    if run.values_used.contains(parameter.name) || wakes_it {
        apply(run, turned);
    } else {
        run.stage.parameters[index].value = parameter.value.clone();
    }
}

/// Changes the seed of a sketch that has a `reseed` function, and so keeps its model.
pub fn reseed(run: &mut Run, seed: Seed) {
    go_on_from_here(run);
    let before = std::mem::replace(&mut run.settings.seed, seed);
    apply(run, Entry::Reseeded(before.0));
}

/// Goes the rest of the way at once.
pub fn finish_catching_up(run: &mut Run) {
    if let Some(until) = run.catching_up_to {
        while advance(run, until) {}
        have_caught_up(run);
    }
}

pub fn have_caught_up(run: &mut Run) {
    run.catching_up_to = None;
    play_input(run);
}

/// Gives up the rest of the way, so that the moment it has reached is its state.
pub fn stop_catching_up(run: &mut Run) {
    go_on_from_here(run);
    have_caught_up(run);
}

fn go_on_from_here(run: &mut Run) {
    if run.input_ends().is_some() {
        run.settings.seed = run.stage.seed;
        for index in 0..run.settings.parameters.len() {
            run.settings.parameters[index].value = run.settings.value_for_now(index, &run.journal);
        }
        run.journal.drop_unplayed();
        end_replay(run);
    }
}

/// The readings go in before the entry that they belong to, so a replay has them in time.
fn noting_readings<T>(run: &mut Run, change: impl FnOnce(&mut Run) -> T) -> T {
    let time = run.stage.time;
    let (outcome, news) = readings::sensing(run, change);
    for reading in news {
        run.journal.write(time, reading);
    }
    outcome
}

/// Returns whether the sketch had a use for it.
fn perform(run: &mut Run, entry: Entry) -> bool {
    match entry {
        Entry::Event(event) if !tell_listeners(run, &event) => return false,
        Entry::Act(action, answer) => run.tell(|sketch| &sketch.act, (action, answer)),
        Entry::Travel(Travel::Forward) => run.tell(|sketch| &sketch.play_on, ()),
        Entry::Move(spelled) => run.tell(|sketch| &sketch.make_move, spelled),
        Entry::Turned(name, _) => take_up_value(run, &name),
        Entry::Reseeded(_) => take_up_seed(run),
        Entry::Event(_) | Entry::Travel(_) | Entry::Woken => {}
        reading => {
            readings::play(run, &reading);
            return true;
        }
    }
    wake(run);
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

fn take_up_value(run: &mut Run, name: &str) {
    run.values_used.remove(name);
    for (index, parameter) in run.stage.parameters.iter_mut().enumerate() {
        if parameter.name == name {
            parameter.value = run.settings.value_for_now(index, &run.journal);
        }
    }
}

fn take_up_seed(run: &mut Run) {
    run.stage.seed = run.settings.seed_for_now(&run.journal);
    run.model.follow_seed(&run.stage);
    play_loop_once(run);
    run.tell(|sketch| &sketch.reseed, ());
}
