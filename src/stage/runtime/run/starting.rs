//! Starts a run: from its options, or as another run with a different seed.

use std::rc::Rc;

use super::playhead::Playhead;
use super::setup::{Look, Settings, Setup, Surroundings};
use super::state::Run;
use super::{playing, readings};
use crate::chance::Seed;
use crate::files::user_files;
use crate::stage::context::{ClassroomStage, Medium, Result, Travel};
use crate::stage::runtime::journal::{self, Entry, Journal, Timed};
use crate::stage::runtime::options::Invocation;
use crate::stage::runtime::program::Program;

impl Run {
    pub fn start(
        program: Rc<Program>,
        invocation: Invocation,
        around: Surroundings,
    ) -> Result<Self> {
        let look = Look::given(&invocation.options)?;
        Self::start_with(program, invocation, around, look, Vec::new())
    }

    /// With a `look` in place of that of its options. It plays the `entries`, unless it has `--input`.
    pub fn start_with(
        program: Rc<Program>,
        invocation: Invocation,
        around: Surroundings,
        look: Look,
        entries: Vec<Timed>,
    ) -> Result<Self> {
        let options = invocation.options.clone();
        if let Some(list) = &options.kept_list {
            around.linked_lines.add(&list.0);
        }
        let entries = match &options.input {
            Some(code) => journal::decode(code)?,
            None => entries,
        };
        let is_kept_still = !look.animates && around.medium == Medium::Window;
        let setup = Setup {
            settings: Settings::given(&program, &invocation.matches, &options, &around),
            look,
            around,
            journal: Journal::of(entries),
        };
        let mut run = begin(program, invocation, setup)?;
        run.is_paused = run.pace().is_simulation() && (options.paused || is_kept_still);
        let wanted = run.wanted_time();
        if wanted > 0.0 || run.stage.is_replaying {
            run.catching_up_to = Some(wanted);
            run.stage.is_replaying = true;
        }
        if options.at.is_some() {
            run.playhead = Playhead::Repeating { since: 0.0 };
        }
        Ok(run)
    }

    /// Takes the place of the run that is `shown`, in the same window.
    pub fn take_over_from(&mut self, shown: &Run) {
        self.stage.page = shown.stage.page;
        self.stage.scale_factor = shown.stage.scale_factor;
        self.stage.is_touch_screen = shown.stage.is_touch_screen;
        self.stage.are_buttons_away = shown.stage.are_buttons_away;
        playing::play_loop_once(self);
    }

    /// The same within one scene, where the pause and the focus stay too.
    pub fn go_on_from(&mut self, shown: &Run) {
        self.is_paused = shown.is_paused;
        self.stage.set_focus(shown.stage.focus.get());
        self.playhead = match shown.playhead {
            Playhead::Repeating { .. } => Playhead::Repeating { since: 0.0 },
            _ => Playhead::Resting,
        };
        self.take_over_from(shown);
    }
}

fn begin(program: Rc<Program>, invocation: Invocation, setup: Setup) -> Result<Run> {
    let mut run = Run::unmade(program, invocation, setup);
    if run.journal.follows_jobs() {
        run.stage.inbox.due.replace(Some(Vec::new()));
    }
    for reading in run.journal.take_beginning() {
        readings::play(&mut run, &reading);
    }
    // Whatever was read before now is not this run's.
    user_files::take_shared_forms();
    let (made, news) = readings::sensing(&mut run, make_model);
    made?;
    if !news.is_empty() && run.journal.entries().is_empty() {
        run.journal.write(0.0, Entry::Began(news));
    }
    if run.pace().is_simulation() {
        run.playhead = Playhead::Repeating { since: 0.0 };
    }
    Ok(run)
}

fn make_model(run: &mut Run) -> Result {
    run.model.make(&run.program, &run.stage, &run.invocation)?;
    run.settle();
    playing::wake(run);
    Ok(())
}

/// The same sketch, with the same options and sliders, under another seed.
pub fn with_seed(run: &Run, seed: Seed) -> Result<Run> {
    let parameters = match run.input_ends() {
        Some(_) => run.settings.parameters.clone(),
        // These have what the sketch itself has set, too.
        None => run.stage.parameters.clone(),
    };
    let setup = Setup {
        around: run.around.clone(),
        settings: Settings { seed, parameters },
        look: Look::of(&run.stage),
        journal: Journal::of(Vec::new()),
    };
    let mut next = begin(run.program.clone(), run.invocation.clone(), setup)?;
    next.go_on_from(run);
    Ok(next)
}

/// What its options would have started, with a seed that is so much `later`.
pub fn from_options(run: &Run, later: u32) -> Result<Run> {
    let mut invocation = run.invocation.clone();
    let first = invocation.options.seed.unwrap_or(run.around.seed.0);
    invocation.options.seed = Some(first.wrapping_add(later.into()));
    Run::start(run.program.clone(), invocation, run.around.clone())
}

/// Changes the seed. Gives the run that is to take this one's place, unless the model stays.
pub fn change_seed(run: &mut Run, seed: Seed) -> Result<Option<Run>> {
    if run.program.functions.reseed.is_none() {
        return with_seed(run, seed).map(Some);
    }
    // The model goes on under the new seed, so it has to be whole first.
    if run.input_ends().is_some() {
        playing::finish_catching_up(run);
    }
    playing::reseed(run, seed);
    Ok(None)
}

/// What PageDown does with nothing to redo. It gives the same as [`change_seed`].
pub fn play_on(run: &mut Run) -> Result<Option<Run>> {
    if run.program.functions.play_on.is_none() {
        return change_seed(run, Seed(run.last_seed().0.wrapping_add(1)));
    }
    playing::apply(run, Entry::Travel(Travel::Forward));
    Ok(None)
}
