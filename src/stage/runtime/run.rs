//! A sketch with its model: everything that a window, an export and `--print` have in common.

use std::any::Any;
use std::rc::Rc;

use super::journal::{Entry, Journal};
use super::picture::KeptPicture;
use super::program::{Change, Functions, Model, Question};
use super::takes::Takes;
use super::{Invocation, Playhead, Program, Replay};
use crate::chance::Seed;
use crate::nannou::prelude::*;
use crate::stage::context::{
    ControlList, Error, Medium, Page, PageSize, Parameter, Printing, Result, Services, Stage,
    Travel, Value, warn,
};
use crate::stage::scene::{Frame, Painting};

pub struct Run {
    pub program: Rc<Program>,
    pub invocation: Invocation,
    pub stage: Stage,
    pub playhead: Playhead,
    pub(super) picture: KeptPicture,
    pub is_paused: bool,
    pub(super) model: Model,
    pub(super) journal: Journal,
    pub(super) takes: Takes,
}

/// What only a platform can supply.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub medium: Medium,
    /// For when the options name none.
    pub seed: Seed,
    pub services: Services,
}

impl Run {
    pub fn start(
        program: Rc<Program>,
        invocation: Invocation,
        around: Surroundings,
    ) -> Result<Self> {
        let options = &invocation.options;
        let picture = KeptPicture::default();
        let journal = options
            .input
            .as_deref()
            .map(Journal::decode)
            .transpose()?
            .unwrap_or_default();
        let at_first = |parameter: &Parameter| Parameter {
            value: value_for_now(parameter, &invocation, &journal),
            ..parameter.clone()
        };
        let stage = Stage {
            medium: around.medium,
            seed: options.seed.map_or(around.seed, Seed),
            parameters: program.parameters.iter().map(at_first).collect(),
            theme: options.theme.load().map_err(Error::input)?,
            theme_choice: options.theme.clone(),
            page: Page::fit(
                program.size,
                None,
                options.size.unwrap_or(program.size.as_uvec2()),
                1.0,
            ),
            is_clip: options.exports_a_clip(),
            scale_factor: 1.0,
            printing: Printing {
                is_on_paper: false,
                paper: options.paper.size(),
                page: options.exports("pdf").then_some(0),
            },
            has_buttons: !options.bare,
            animates: !options.no_animation,
            is_new: true,
            time: 0.0,
            frame_count: 0,
            playhead: 0.0,
            mouse: None,
            keys_down: Vec::new(),
            buttons_down: Vec::new(),
            focus: default(),
            canvas: picture.canvas_draw(),
            services: if around.medium == Medium::Window {
                around.services
            } else {
                around.services.at_once()
            },
            requests: default(),
        };
        warn_of_defaults(&program);
        let mut run = Self {
            model: (program.model)(&stage, &invocation.matches)?,
            playhead: if options.at.is_some() {
                Playhead::Repeating { since: 0.0 }
            } else {
                Playhead::Resting
            },

            is_paused: options.paused || options.no_animation && around.medium == Medium::Window,
            takes: Takes::new(stage.seed),
            program,
            invocation,
            stage,
            journal,
            picture,
        };
        run.settle();
        Ok(run)
    }

    pub(super) fn ask<T>(&self, function: &Question<T>) -> Option<T> {
        function
            .as_ref()
            .map(|function| function(&self.stage, &*self.model))
    }

    /// Calls one of the functions that may change the model, if the sketch has it.
    pub(super) fn call<I, T>(
        &mut self,
        pick: fn(&Functions) -> &Change<I, T>,
        input: I,
    ) -> Option<T> {
        let function = pick(&self.program.functions).as_ref()?;
        let result = function(&self.stage, &mut *self.model, input);
        self.settle();
        Some(result)
    }

    /// Takes up what a change to the model has left behind.
    pub(super) fn settle(&mut self) {
        self.picture.collect(&mut self.stage);
        self.stage.printing.is_on_paper = self.page_size() == PageSize::PAPER;
    }

    fn page_size(&self) -> PageSize {
        let chosen = self.ask(&self.program.functions.page_size);
        chosen.unwrap_or(PageSize::new(self.program.size))
    }

    /// The size that the sketch would like, in points.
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
        let mut controls = self
            .ask(&self.program.functions.controls)
            .unwrap_or_default();
        if !self.stage.has_buttons {
            controls.hide_buttons();
        }
        controls
    }

    pub fn only_prints(&self) -> bool {
        self.ask(&self.program.functions.only_prints)
            .unwrap_or(false)
    }

    /// How many pages its PDF has.
    pub fn pages(&self) -> usize {
        self.ask(&self.program.functions.pdf_pages)
            .unwrap_or(1)
            .max(1)
    }

    /// The whole picture: the canvas, the sketch's `view`, then its buttons.
    pub fn frame(&self) -> Frame<'_> {
        let functions = &self.program.functions;
        if functions.view.is_none() && functions.step.is_none() && self.canvas().is_none() {
            warn("The sketch has no view, so nothing is drawn. Add .view(view) in main.");
        }
        let view = |draw: &Draw| {
            if let Some(view) = &functions.view {
                view(&self.stage, &*self.model, draw);
            }
        };
        let is_transparent = self.invocation.options.transparent;
        self.picture
            .frame(&self.stage, view, &self.controls(), is_transparent)
    }

    pub fn canvas(&self) -> Option<&Painting> {
        self.picture.canvas()
    }

    /// Takes the model back to where a clip starts, if the sketch says how.
    pub fn replay(&mut self) -> Option<Replay> {
        self.call(|sketch| &sketch.replay, ())
    }

    /// Does what a user did, and notes it. Returns whether the sketch had a use for it.
    pub(super) fn apply(&mut self, entry: Entry) -> bool {
        let was_used = self.noting_hands(|run| run.perform(entry.clone()));
        if was_used && self.keeps_journal() {
            self.journal.write(self.stage.time, entry);
        }
        was_used
    }

    /// Runs `work`, and notes where the mouse and the keys were if the sketch looked.
    pub(super) fn noting_hands<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let time = self.stage.time;
        self.stage.requests.read_mouse.set(false);
        self.stage.requests.read_keys.set(false);
        let result = work(self);
        let stage = &self.stage;
        let seen = [
            (
                stage.requests.read_mouse.get(),
                Entry::Mouse(stage.mouse),
                Entry::Mouse(None),
            ),
            (
                stage.requests.read_keys.get(),
                Entry::Held(stage.keys_down.clone(), stage.buttons_down.clone()),
                Entry::Held(vec![], vec![]),
            ),
        ];
        for (was_read, now, at_first) in seen {
            if was_read
                && self.keeps_journal()
                && *self.journal.latest_like(&now).unwrap_or(&at_first) != now
            {
                self.journal.write(time, now);
            }
        }
        result
    }

    fn keeps_journal(&self) -> bool {
        self.program.functions.resume.is_none() && self.program.functions.reseed.is_none()
    }

    pub(super) fn perform(&mut self, entry: Entry) -> bool {
        match entry {
            Entry::Event(event) => {
                let (stage, model): (_, &mut dyn Any) = (&self.stage, &mut *self.model);
                let listening = self
                    .program
                    .functions
                    .listeners
                    .iter()
                    .filter(|listen| listen(stage, model, &event))
                    .count();
                self.settle();
                return listening > 0;
            }
            Entry::Act(action, answer) => drop(self.call(|sketch| &sketch.act, (action, answer))),
            Entry::Travel(travel) => {
                if self.call(|sketch| &sketch.undo, travel) == Some(true) {
                    self.call(|sketch| &sketch.after_undo, travel);
                } else if travel == Travel::Forward {
                    self.call(|sketch| &sketch.play_on, ());
                }
            }
            Entry::Mouse(mouse) => self.stage.mouse = mouse,
            Entry::Held(keys, buttons) => {
                (self.stage.keys_down, self.stage.buttons_down) = (keys, buttons)
            }
            Entry::Turned(name, _) => {
                for parameter in self
                    .stage
                    .parameters
                    .iter_mut()
                    .filter(|parameter| parameter.name == name)
                {
                    parameter.value = value_for_now(parameter, &self.invocation, &self.journal);
                }
            }
        }
        true
    }

    pub(super) fn set_parameter(&mut self, index: usize, value: Value) {
        let (parameter, time) = (&mut self.stage.parameters[index], self.stage.time);
        let old = std::mem::replace(&mut parameter.value, value);
        let (name, spelled) = (parameter.name, parameter.spell(old));
        // The old value matters only if something has happened under it.
        let has_mattered = match self.journal.last() {
            Some((then, Entry::Turned(last, _))) if last == name => {
                self.stage.frame_count > 0 && *then != time
            }
            last => last.is_some() || self.stage.frame_count > 0,
        };
        if old != value && has_mattered && self.keeps_journal() {
            self.journal
                .write(time, Entry::Turned(name.to_owned(), spelled));
        }
    }
}

/// What the options say, unless the input that is still to be played turns it.
fn value_for_now(parameter: &Parameter, invocation: &Invocation, journal: &Journal) -> Value {
    let until_turned = journal
        .value_until_turned(parameter.name)
        .and_then(|text| parameter.parse(text).ok());
    until_turned
        .or(invocation.matches.get_one(parameter.name).copied())
        .unwrap_or(parameter.default)
}

fn warn_of_defaults(program: &Program) {
    for parameter in program
        .parameters
        .iter()
        .filter(|parameter| !parameter.has_default_in_range())
    {
        warn(format!(
            "The default of \"{}\" is not {}. Change it, or the range.",
            parameter.name,
            parameter.expected()
        ));
    }
}
