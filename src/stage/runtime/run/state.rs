//! A run: what it can be asked, and how its model is changed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::model::Model;
use super::playhead::Playhead;
use super::setup::{Settings, Setup, Surroundings};
use crate::chance::Seed;
use crate::files::stand_in::DataKind;
use crate::files::user_files::{self, SharedForm};
use crate::nannou::prelude::{Draw, UVec2, Vec2};
use crate::stage::context::{
    ControlList, Medium, Pace, Page, PageSize, Parameter, Stage, Travel, warn,
};
use crate::stage::runtime::journal::{Entry, Journal, Timed};
use crate::stage::runtime::options::{
    Invocation, MILLIMETRES_AN_INCH, MOST_SECONDS, POINTS_AN_INCH,
};
use crate::stage::runtime::picture::KeptPicture;
use crate::stage::runtime::program::{Change, Functions, Program, Question, Replay};
use crate::stage::scene::{Frame, Snapshot};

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
    /// Whether `update` runs as time passes.
    pub is_awake: bool,
    /// The moment that it has still to hurry to. Until then, that moment is its state.
    pub catching_up_to: Option<f64>,
    pub files_read: BTreeSet<PathBuf>,
    /// How each file that it has read may travel in a link.
    pub shared_forms: BTreeMap<PathBuf, SharedForm>,
    pub journal: Journal,
    /// What `update` last found out. A change in any of it ends a rest.
    pub(super) watched: Vec<Entry>,
    /// The parameters whose present values the model may depend on.
    pub(super) values_used: BTreeSet<&'static str>,
    pub(super) settings: Settings,
    pub(super) model: Model,
    picture: KeptPicture,
}

impl Run {
    /// A run whose model is still to be made.
    pub(super) fn unmade(program: Rc<Program>, invocation: Invocation, setup: Setup) -> Self {
        let picture = KeptPicture::default();
        let stage = setup.stage(&program, &invocation.options, picture.layers());
        Self {
            program,
            invocation,
            around: setup.around,
            model: Model::unmade(&stage),
            stage,
            playhead: Playhead::Resting,
            is_paused: false,
            is_awake: false,
            catching_up_to: None,
            files_read: BTreeSet::new(),
            shared_forms: BTreeMap::new(),
            journal: setup.journal,
            watched: Vec::new(),
            values_used: BTreeSet::new(),
            settings: setup.settings,
            picture,
        }
    }

    /// Whether its model was made from a data file that this one could replace.
    pub fn opens_data_like(&self, file: &Path) -> bool {
        DataKind::of(file).is_some_and(|kind| self.model.data_kinds.contains(&kind))
    }

    pub(super) fn ask<T>(&self, pick: fn(&Functions) -> &Question<T>) -> Option<T> {
        let function = pick(&self.program.functions).as_ref()?;
        Some(
            self.model
                .look(&self.stage, |model| function(&self.stage, model)),
        )
    }

    /// Calls one of the functions that may change the model, if the sketch has it.
    pub(super) fn tell<Given>(&mut self, pick: fn(&Functions) -> &Change<Given>, given: Given) {
        if let Some(function) = pick(&self.program.functions) {
            self.model
                .change(|model| function(&self.stage, model, given));
            self.settle();
        }
    }

    /// Takes up what a change to the model has left behind.
    pub(super) fn settle(&mut self) {
        let view = |draw: &Draw| self.view(draw);
        self.picture.collect(&self.stage, self.around.medium, view);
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
            if !self.program.keeps_journal() {
                self.settings.parameters[index].value = value.clone();
            }
            self.stage.parameters[index].value = value;
        }
    }

    /// Nobody goes back in a print or an export.
    pub(super) fn writes_journal(&self) -> bool {
        self.program.keeps_journal() && self.around.medium == Medium::Window
    }

    pub fn pace(&self) -> Pace {
        self.program.about.pace
    }

    /// The moment that the options ask for.
    pub fn wanted_time(&self) -> f64 {
        match (self.invocation.options.at, self.input_ends()) {
            (Some(at), _) => at,
            (None, Some(end)) if self.pace().is_simulation() => end.min(MOST_SECONDS),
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
        let page = match sizes.upright {
            Some(upright) if pixels.y > pixels.x => {
                Page::fit(upright, Some(upright), pixels, scale_factor)
            }
            _ => Page::fit(self.own_size(), sizes.large, pixels, scale_factor),
        };
        self.stage.page = page.or_small(sizes.small, scale_factor);
        self.stage.scale_factor = scale_factor;
    }

    pub fn controls(&self) -> ControlList {
        let mut controls = self.ask(|sketch| &sketch.controls).unwrap_or_default();
        if !self.stage.has_buttons || self.stage.are_buttons_away {
            controls.hide_buttons();
        }
        if !self.stage.can_undo {
            controls.grey_out(Travel::Back);
        }
        if !self.stage.can_redo {
            controls.grey_out(Travel::Redo);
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
            .unwrap_or_else(|| match self.program.about.description {
                Some(description) => format!("{}. {description}", self.title()),
                None => self.title(),
            })
    }

    /// The picture in words: what it always shows, and then its state, if the sketch says that.
    pub fn description(&self) -> String {
        let about = &self.program.about;
        let always = about.description.unwrap_or(about.text);
        match self.ask(|sketch| &sketch.status) {
            Some(state) if !state.is_empty() => format!("{always} {state}"),
            _ => always.to_string(),
        }
    }

    fn view(&self, draw: &Draw) {
        if let Some(view) = &self.program.functions.view {
            self.model
                .look(&self.stage, |model| view(&self.stage, model, draw));
        }
    }

    /// The whole picture: the canvas, the sketch's `view`, then its buttons.
    pub fn frame(&self) -> Frame {
        let functions = &self.program.functions;
        if functions.view.is_none() && functions.updates.is_empty() && self.canvas().is_none() {
            warn("The sketch has no view, so nothing is drawn. Add .view(view) in main.");
        }
        let view = |draw: &Draw| self.view(draw);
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

    /// Whether a painter has all that there is of a layer.
    pub fn has_heavy_layer(&self) -> bool {
        self.picture.has_heavy_layer()
    }

    /// Takes the model back to where a clip starts, if the sketch says how.
    pub fn replay(&mut self) -> Option<Replay> {
        let function = self.program.functions.replay.as_ref()?;
        let replay = self.model.change(|model| function(&self.stage, model, ()));
        self.settle();
        Some(replay)
    }
}
