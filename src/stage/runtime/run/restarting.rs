//! Makes a run again from the start: with another seed, or with a gesture fewer or more.

use super::playing;
use super::setup::{Look, Settings, Setup};
use super::state::Run;
use crate::chance::Seed;
use crate::stage::context::{Result, Travel};
use crate::stage::runtime::journal::{Entry, Journal};

/// The same sketch, with the same options and sliders, under another seed.
pub fn with_seed(run: &Run, seed: Seed) -> Result<Run> {
    let settings = Settings {
        seed,
        ..run.settings.clone()
    };
    let mut next = again(run, settings, Journal::default())?;
    playing::set_time(&mut next, run.stage.time);
    playing::play_loop_once(&mut next);
    Ok(next)
}

/// What its options would have started, with a seed that is so much `later`.
pub fn from_options(run: &Run, later: u32) -> Result<Run> {
    let mut invocation = run.invocation.clone();
    let first = invocation.options.seed.unwrap_or(run.around.seed.0);
    invocation.options.seed = Some(first.wrapping_add(later.into()));
    Run::start(run.program.clone(), invocation, run.around.clone())
}

/// What PageDown does in a clip, where nothing has to be kept to go back to.
pub fn go_forward(run: &mut Run) -> Result {
    let functions = &run.program.functions;
    let next_seed = Seed(run.stage.seed.0.wrapping_add(1));
    if functions.undo.is_some() || functions.play_on.is_some() {
        playing::apply(run, Entry::Travel(Travel::Forward));
    } else if functions.reseed.is_some() {
        playing::reseed(run, next_seed);
    } else {
        *run = with_seed(run, next_seed)?;
    }
    Ok(())
}

/// Takes back the last gesture. Returns whether there was one.
pub fn undo(run: &mut Run) -> Result<bool> {
    let mut journal = run.journal.clone();
    match journal.undo(present_time(run)) {
        Some(began) => play_again(run, journal, began).map(|()| true),
        None => Ok(false),
    }
}

/// Makes an undone gesture again. Returns whether there was one.
pub fn redo(run: &mut Run) -> Result<bool> {
    if !run.journal.can_redo() {
        return Ok(false);
    }
    let mut journal = run.journal.clone();
    let undone_at = journal.redo().unwrap_or_default();
    play_again(run, journal, undone_at).map(|()| true)
}

/// A simulation goes to the `moment` of the change. In any other sketch time goes on as it was.
fn play_again(run: &mut Run, journal: Journal, moment: f64) -> Result {
    let until = match run.steps_a_second() {
        Some(_) => moment,
        None => present_time(run),
    };
    *run = again(run, run.settings.clone(), journal)?;
    run.catching_up_to = Some(until);
    run.was_touched = true;
    Ok(())
}

fn present_time(run: &Run) -> f64 {
    run.catching_up_to.unwrap_or(run.stage.time)
}

fn again(run: &Run, settings: Settings, journal: Journal) -> Result<Run> {
    let setup = Setup {
        around: run.around.clone(),
        settings,
        look: Look::of(&run.stage),
        journal,
    };
    let mut next = Run::build(run.program.clone(), run.invocation.clone(), setup)?;
    next.playhead = run.playhead;
    next.is_paused = run.is_paused;
    next.stage.page = run.stage.page;
    next.stage.scale_factor = run.stage.scale_factor;
    next.stage.set_focus(run.stage.focus());
    Ok(next)
}
