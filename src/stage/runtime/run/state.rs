//! A run: how it starts, what it can be asked, and how its model is changed.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::model::Model;
use super::playhead::Playhead;
use super::setup::{Look, Settings, Setup, Surroundings};
use crate::chance::Seed;
use crate::nannou::prelude::{Draw, UVec2, Vec2};
use crate::stage::context::{
    ControlList, Medium, Motion, Page, PageSize, Parameter, Result, Stage, warn,
};
use crate::stage::runtime::journal::{self, Journal, Timed};
use crate::stage::runtime::options::{
    Invocation, MILLIMETRES_AN_INCH, MOST_SECONDS, POINTS_AN_INCH,
};
use crate::stage::runtime::picture::KeptPicture;
use crate::stage::runtime::program::{Change, Functions, Program, Question, Replay};
use crate::stage::scene::{Frame, Snapshot};
use crate::user_files::{self, SharedForm};

/// After the last of the input, so long for its animation to end.
const SETTLING_SECONDS: f64 = 3.0;
/// The longer side of the window of a sketch that is in millimetres, in points.
const PLOT_WINDOW_SIDE: f32 = 700.0;

pub struct Run {
    pub program: Rc<Program>,
    pub invocation: Invocation,
    pub around: Surroundings,
    pub stage: Stage,
    pub playhead: Playhead,
    pub is_paused: bool,
    /// The moment that it has still to hurry to. Until then, that moment is its state.
    pub catching_up_to: Option<f64>,
    /// Whether it holds anything that its seed alone would not make again.
    pub was_touched: bool,
    /// How each file that it has read may travel in a link.
    pub shared_forms: BTreeMap<PathBuf, SharedForm>,
    pub journal: Journal,
    pub(super) settings: Settings,
    pub(super) model: Model,
    picture: KeptPicture,
}

impl Run {
    pub fn start(
        program: Rc<Program>,
        invocation: Invocation,
        around: Surroundings,
    ) -> Result<Self> {
        let journal = match &invocation.options.input {
            Some(code) => Journal::of(journal::decode(code)?),
            None => Journal::default(),
        };
        Self::start_with(program, invocation, around, journal)
    }

    /// With a `journal` in place of `--input`.
    pub fn start_with(
        program: Rc<Program>,
        invocation: Invocation,
        around: Surroundings,
        journal: Journal,
    ) -> Result<Self> {
        let options = invocation.options.clone();
        if let Some(banned) = &options.banned {
            around.link_bans.add(&banned.0);
        }
        let is_kept_still = options.no_animation && around.medium == Medium::Window;
        let setup = Setup {
            settings: Settings::given(&program, &invocation.matches, &options, &around),
            look: Look::given(&options)?,
            around,
            journal,
        };
        let mut run = Self::build(program, invocation, setup)?;
        run.is_paused = options.paused || is_kept_still;
        run.catching_up_to = Some(run.wanted_time()).filter(|&time| time > 0.0);
        if options.at.is_some() {
            run.playhead = Playhead::Repeating { since: 0.0 };
        }
        Ok(run)
    }

    /// A run at its very beginning.
    pub(super) fn build(
        program: Rc<Program>,
        invocation: Invocation,
        setup: Setup,
    ) -> Result<Self> {
        let picture = KeptPicture::default();
        let stage = setup.stage(&program, &invocation.options, picture.layers());
        // Whatever was read before now is not this run's.
        user_files::take_shared_forms();
        let model = Model::new(&program, &stage, &invocation.matches)?;
        let mut run = Self {
            program,
            invocation,
            around: setup.around,
            stage,
            playhead: Playhead::Resting,
            is_paused: false,
            catching_up_to: None,
            was_touched: !setup.journal.entries().is_empty(),
            shared_forms: BTreeMap::new(),
            journal: setup.journal,
            settings: setup.settings,
            model,
            picture,
        };
        run.settle();
        Ok(run)
    }

    pub(super) fn ask<T>(&self, pick: fn(&Functions) -> &Question<T>) -> Option<T> {
        let function = pick(&self.program.functions).as_ref()?;
        Some(
            self.model
                .look(&self.stage, |model| function(&self.stage, model)),
        )
    }

    /// Calls one of the functions that may change the model, if the sketch has it.
    pub(super) fn call<Given, Outcome>(
        &mut self,
        pick: fn(&Functions) -> &Change<Given, Outcome>,
        given: Given,
    ) -> Option<Outcome> {
        let function = pick(&self.program.functions).as_ref()?;
        let outcome = self
            .model
            .change(|model| function(&self.stage, model, given));
        self.settle();
        Some(outcome)
    }

    /// Takes up what a change to the model has left behind.
    pub(super) fn settle(&mut self) {
        self.picture.collect(&self.stage);
        self.take_new_values();
        self.shared_forms.extend(user_files::take_shared_forms());
        self.stage.printing.is_on_paper = self.page_size() == PageSize::PAPER;
    }

    /// A journal gives these values again when it is played, so then they stay out of the options.
    fn take_new_values(&mut self) {
        for (name, value) in self.stage.requests.new_values.take() {
            let Some(index) = self
                .stage
                .parameters
                .iter()
                .position(|each| each.name == name)
            else {
                warn(format!(
                    "The parameter \"{name}\" cannot be set. Register it in main, with .param(..)."
                ));
                continue;
            };
            let value = self.stage.parameters[index].nearest_allowed(value);
            if !self.keeps_journal() {
                self.settings.parameters[index].value = value.clone();
            }
            self.stage.parameters[index].value = value;
        }
    }

    pub fn keeps_journal(&self) -> bool {
        self.program.functions.resume.is_none()
    }

    pub fn steps_a_second(&self) -> Option<f64> {
        match self.program.about.motion {
            Motion::Steps { a_second } => Some(a_second),
            _ => None,
        }
    }

    pub fn loop_seconds(&self) -> Option<f64> {
        match self.program.about.motion {
            Motion::Loop { seconds } => Some(seconds),
            _ => None,
        }
    }

    /// The moment that the options ask for.
    pub fn wanted_time(&self) -> f64 {
        match (self.invocation.options.at, self.input_ends()) {
            (Some(at), _) => at,
            (None, Some(end)) if self.steps_a_second().is_some() => end.min(MOST_SECONDS),
            (None, Some(end)) => end + SETTLING_SECONDS,
            (None, None) => 0.0,
        }
    }

    /// When the last of the input that is still to be played comes.
    pub fn input_ends(&self) -> Option<f64> {
        self.journal.unplayed().last().map(Timed::time)
    }

    /// The seed, once all of the journal has been played.
    pub fn last_seed(&self) -> Seed {
        self.settings.seed
    }

    /// The parameters, once all of the journal has been played.
    pub fn last_parameters(&self) -> &[Parameter] {
        &self.settings.parameters
    }

    /// Makes the parameters' present values their defaults.
    pub fn keep_values_as_defaults(&mut self) {
        let all = self
            .stage
            .parameters
            .iter_mut()
            .chain(&mut self.settings.parameters);
        for parameter in all {
            parameter.default = parameter.value.clone();
        }
    }

    fn page_size(&self) -> PageSize {
        let chosen = self.ask(|sketch| &sketch.page_size);
        chosen.unwrap_or(PageSize::new(self.program.size))
    }

    /// The size that its window would like, in points.
    pub fn window_size(&self) -> Vec2 {
        let own = self.own_size();
        if self.program.is_in_millimetres {
            return own * PLOT_WINDOW_SIDE / own.max_element();
        }
        own
    }

    /// In millimetres, if the sketch has a size on paper.
    pub fn size_on_paper(&self) -> Option<Vec2> {
        if self.stage.printing.is_on_paper {
            return Some(self.own_size() * MILLIMETRES_AN_INCH / POINTS_AN_INCH);
        }
        self.program.is_in_millimetres.then(|| self.own_size())
    }

    /// The size of its page, in its own units.
    pub fn own_size(&self) -> Vec2 {
        let size = self.page_size().usual.unwrap_or(self.stage.printing.paper);
        size.max(Vec2::ONE)
    }

    pub fn fit_page(&mut self, pixels: UVec2, scale_factor: f32) {
        let sizes = self.page_size();
        self.stage.page = match sizes.upright {
            Some(upright) if pixels.y > pixels.x => {
                Page::fit(upright, Some(upright), pixels, scale_factor)
            }
            _ => Page::fit(self.own_size(), sizes.large, pixels, scale_factor),
        };
        self.stage.scale_factor = scale_factor;
    }

    pub fn controls(&self) -> ControlList {
        let mut controls = self.ask(|sketch| &sketch.controls).unwrap_or_default();
        if !self.stage.has_buttons {
            controls.hide_buttons();
        }
        controls
    }

    pub fn only_prints(&self) -> bool {
        self.ask(|sketch| &sketch.only_prints).unwrap_or(false)
    }

    /// How many pages its PDF has.
    pub fn pages(&self) -> usize {
        self.ask(|sketch| &sketch.pdf_pages).unwrap_or(1).max(1)
    }

    pub fn title(&self) -> String {
        match self.ask(|sketch| &sketch.title) {
            Some(title) => title,
            None => format!("{}: seed {}", self.program.about.name, self.settings.seed.0),
        }
    }

    /// The state in words, for a screen reader.
    pub fn status(&self) -> String {
        self.ask(|sketch| &sketch.status)
            .unwrap_or_else(|| self.title())
    }

    /// The whole picture: the canvas, the sketch's `view`, then its buttons.
    pub fn frame(&self) -> Frame {
        let functions = &self.program.functions;
        if functions.view.is_none() && functions.step.is_none() && self.canvas().is_none() {
            warn("The sketch has no view, so nothing is drawn. Add .view(view) in main.");
        }
        let view = |draw: &Draw| {
            if let Some(view) = &functions.view {
                self.model
                    .look(&self.stage, |model| view(&self.stage, model, draw));
            }
        };
        let is_transparent = self.invocation.options.transparent;
        self.picture
            .frame(&self.stage, view, &self.controls(), is_transparent)
    }

    pub fn canvas(&self) -> Option<Arc<Snapshot>> {
        self.picture.canvas()
    }

    /// Whether a painter should be given a frame before more steps are taken.
    pub fn needs_painting(&self) -> bool {
        self.picture.needs_painting()
    }

    /// Takes the model back to where a clip starts, if the sketch says how.
    pub fn replay(&mut self) -> Option<Replay> {
        self.call(|sketch| &sketch.replay, ())
    }
}
