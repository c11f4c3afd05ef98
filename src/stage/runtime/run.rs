//! A sketch with its model: everything that a window, an export and `--print` have in common.

use std::any::Any;
use std::iter::once;
use std::rc::Rc;

use clap::ArgMatches;
use nannou::prelude::*;

use super::program::Model;
use super::{Playhead, Program, Replay, StageOptions};
use crate::chance::Seed;
use crate::history::History;
use crate::stage::context::{
    ActionId, Answer, Background, ControlList, Event, Medium, Output, Page, Parameter, Result,
    Stage, Travel,
};
use crate::stage::drawing::draw_buttons;
use crate::theme::{Theme, ThemeChoice};

pub struct Run {
    pub program: Rc<Program>,
    pub stage: Stage,
    pub playhead: Playhead,
    model: Model,
    given: ArgMatches,
    /// The seeds that a sketch with no history of its own has been through.
    seeds: History<Seed>,
}

/// What only a platform can supply.
pub struct Surroundings {
    pub medium: Medium,
    /// For when the options name none.
    pub seed: Seed,
    /// The one that the options name.
    pub theme: Theme,
    pub background: Background,
}

impl Run {
    pub fn start(program: Rc<Program>, given: ArgMatches, around: Surroundings) -> Result<Self> {
        let options = StageOptions::of(&given)?;
        let as_given = |parameter: &Parameter| Parameter {
            value: given.get_one(parameter.name).copied().unwrap_or(parameter.default),
            ..parameter.clone()
        };
        let stage = Stage {
            medium: around.medium,
            seed: options.seed.map_or(around.seed, Seed),
            parameters: program.parameters.iter().map(as_given).collect(),
            theme: around.theme,
            theme_choice: options.theme,
            page: Page::fit(program.size, None, program.size.as_uvec2(), 1.0),
            animates: !options.no_animation,
            time: 0.0,
            playhead: 0.0,
            mouse: None,
            focus: default(),
            background: around.background,
            requests: default(),
        };
        let (model, seeds) = ((program.model)(&stage, &given)?, History::new(stage.seed));
        Ok(Self { program, stage, playhead: Playhead::Resting, model, given, seeds })
    }

    fn ask<T>(&self, function: &Option<impl Fn(&Stage, &dyn Any) -> T>) -> Option<T> {
        function.as_ref().map(|function| function(&self.stage, &*self.model))
    }

    /// The size that the sketch would like, in points.
    pub fn own_size(&self) -> Vec2 {
        self.ask(&self.program.functions.size).unwrap_or(self.program.size).max(Vec2::ONE)
    }

    pub fn controls(&self) -> ControlList {
        self.ask(&self.program.functions.controls).unwrap_or_default()
    }

    pub fn only_prints(&self) -> bool {
        self.ask(&self.program.functions.only_prints).unwrap_or(false)
    }

    pub fn title(&self) -> String {
        let with_seed = || format!("{}: seed {}", self.program.about.name, self.stage.seed.0);
        self.ask(&self.program.functions.title).unwrap_or_else(with_seed)
    }

    pub fn fit_page(&mut self, pixels: UVec2, scale_factor: f32) {
        self.stage.page = Page::fit(self.own_size(), self.program.large_page, pixels, scale_factor);
    }

    /// Brings the sketch up to `time`.
    pub fn update(&mut self, time: f64) {
        self.stage.time = time;
        self.stage.playhead =
            self.loop_position().inspect(|_| self.stage.request_frame()).unwrap_or(0.0);
        if let Some(update) = &self.program.functions.update {
            update(&self.stage, &mut *self.model, ());
        }
    }

    fn loop_position(&self) -> Option<f32> {
        let seconds = self.program.loop_seconds.filter(|_| self.stage.animates)?;
        self.playhead.position(self.stage.time, seconds)
    }

    /// Starts the loop, or stops it.
    pub fn play(&mut self) {
        let from_now = Playhead::Repeating { since: self.stage.time };
        self.playhead = self.loop_position().map_or(from_now, |_| Playhead::Resting);
    }

    /// The whole picture: the sketch's `view`, then its buttons.
    pub fn draw(&self, draw: &Draw) {
        draw.background().color(self.stage.theme.background);
        if let Some(view) = &self.program.functions.view {
            view(&self.stage, &*self.model, draw);
        }
        draw_buttons(&self.stage, &self.controls(), draw);
    }

    /// Returns whether the sketch had a use for it.
    pub fn deliver(&mut self, event: &Event) -> bool {
        let listeners = self.program.functions.listeners.iter();
        listeners.filter(|listen| listen(&self.stage, &mut *self.model, event)).count() > 0
    }

    pub fn act(&mut self, action: ActionId, answer: Answer) {
        if let Some(act) = &self.program.functions.act {
            act(&self.stage, &mut *self.model, (action, answer));
        }
    }

    /// Takes the model back to where a GIF starts, if the sketch says how.
    pub fn replay(&mut self) -> Option<Replay> {
        Some(self.program.functions.replay.as_ref()?(&self.stage, &mut *self.model, ()))
    }

    pub fn travel(&mut self, travel: Travel) {
        if let Some(own) = &self.program.functions.travel {
            return own(&self.stage, &mut *self.model, travel);
        }
        let moved = if travel == Travel::Back { self.seeds.undo() } else { self.seeds.redo() };
        if moved {
            self.apply_seed();
        } else if travel == Travel::Forward {
            self.set_seed(Seed(self.stage.seed.0.wrapping_add(1)));
        }
    }

    pub fn set_seed(&mut self, seed: Seed) {
        if seed != self.stage.seed {
            self.seeds.push(seed);
            self.apply_seed();
        }
    }

    fn apply_seed(&mut self) {
        self.stage.seed = *self.seeds.now();
        if !matches!(self.playhead, Playhead::Repeating { .. }) {
            self.playhead = Playhead::Once { since: self.stage.time };
        }
        if let Some(reseed) = &self.program.functions.reseed {
            return reseed(&self.stage, &mut *self.model, ());
        }
        match (self.program.model)(&self.stage, &self.given) {
            Ok(model) => self.model = model,
            Err(error) => self.stage.notify(error.to_string()),
        }
    }

    /// The options that bring back the sketch's state and the stage's settings.
    pub fn resume_options(&self) -> Vec<String> {
        let mut options = self.ask(&self.program.functions.resume).unwrap_or_default();
        for (name, value) in self.settings() {
            options.extend([format!("--{name}"), value]);
        }
        if self.stage.theme_choice != ThemeChoice::Light {
            options.extend(["--theme".to_owned(), self.stage.theme_choice.to_string()]);
        }
        options.extend((!self.stage.animates).then(|| "--no-animation".to_owned()));
        options
    }

    /// The seed and the parameters, each a name and a value.
    fn settings(&self) -> impl Iterator<Item = (&str, String)> {
        let parameters =
            self.stage.parameters.iter().map(|each| (each.name, each.spell(each.value)));
        once(("seed", self.stage.seed.0.to_string())).chain(parameters)
    }

    pub fn print(&self, output: &mut Output) -> Result {
        match &self.program.functions.print {
            Some(print) => print(&self.stage, &*self.model, output)?,
            None => self.print_settings(output)?,
        }
        output.flush()
    }

    fn print_settings(&self, output: &mut Output) -> Result {
        let words: Vec<_> =
            self.settings().map(|(name, value)| format!("{name} {value}")).collect();
        let field = |(name, value): (&str, String)| Some((name.to_owned(), value.parse().ok()?));
        let json: serde_json::Map<_, _> = self.settings().filter_map(field).collect();
        output.state(format_args!("{} with {}.", self.program.about.name, words.join(", ")), json)
    }
}
