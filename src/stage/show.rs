//! A running sketch, with everything that a window, an export and `--print` have in common.

use std::iter::once;

use nannou::prelude::*;

use super::controls::{ActionId, Face};
use super::drawing::draw_buttons;
use super::keys::LOOP_KEYS;
use super::page::Page;
use super::performer::Performer;
use super::playhead::Playhead;
use super::sketch::Playbill;
use super::theme::ThemeChoice;
use super::{Answer, Key, Output, Result, Stage, Travel, command_line};
use crate::chance::Seed;
use crate::history::History;

pub(super) struct Show {
    pub playbill: Playbill,
    pub stage: Stage,
    pub performer: Box<dyn Performer>,
    pub theme_choice: ThemeChoice,
    pub playhead: Playhead,
    /// The seeds that a sketch with no history of its own has been through.
    pub seeds: History<Seed>,
}

impl Show {
    /// The size that the sketch would like, in points.
    pub fn own_size(&self) -> Vec2 {
        self.performer.size().unwrap_or(self.playbill.size).max(Vec2::ONE)
    }

    pub fn fit_page(&mut self, pixels: UVec2, scale_factor: f32) {
        self.stage.page =
            Page::fit(self.own_size(), self.playbill.large_page, pixels, scale_factor);
    }

    /// Brings the sketch up to `time`.
    pub fn update(&mut self, time: f64) {
        self.stage.time = time;
        self.stage.playhead =
            self.loop_position().inspect(|_| self.stage.request_frame()).unwrap_or(0.0);
        self.performer.update(&self.stage);
    }

    fn loop_position(&self) -> Option<f32> {
        let seconds = self.playbill.loop_seconds.filter(|_| self.stage.animates)?;
        self.playhead.position(self.stage.time, seconds)
    }

    /// The whole picture: the sketch's `view`, then its buttons.
    pub fn draw(&self, draw: &Draw) {
        draw.background().color(self.stage.theme.background);
        self.performer.view(&self.stage, draw);
        draw_buttons(&self.stage, &self.face(), draw);
    }

    pub fn face(&self) -> Face {
        self.performer.face(&self.stage)
    }

    pub fn use_control(&mut self, action: ActionId, answer: Answer) {
        self.performer.use_control(&self.stage, action, answer);
    }

    pub fn key_pressed(&mut self, key: Key) {
        if self.playbill.loop_seconds.is_none() || LOOP_KEYS.action(key).is_none() {
            self.performer.key_pressed(&self.stage, key);
        } else if self.loop_position().is_some() {
            self.playhead = Playhead::Resting;
        } else {
            self.playhead = Playhead::Repeating { since: self.stage.time };
        }
    }

    pub fn travel(&mut self, travel: Travel) {
        if self.performer.travel(&self.stage, travel).is_some() {
            return;
        }
        let moved = if travel == Travel::Back { self.seeds.undo() } else { self.seeds.redo() };
        if moved {
            self.apply_seed();
        } else if travel == Travel::Forward {
            self.set_seed(Seed(self.stage.seed.0.wrapping_add(1)));
        }
    }

    pub fn set_seed(&mut self, seed: Seed) {
        self.seeds.push(seed);
        self.apply_seed();
    }

    fn apply_seed(&mut self) {
        self.stage.seed = *self.seeds.now();
        if !matches!(self.playhead, Playhead::Repeating { .. }) {
            self.playhead = Playhead::Once { since: self.stage.time };
        }
        let reseeded = command_line::no_options(&self.playbill)
            .and_then(|no_options| self.performer.reseed(&self.stage, &no_options));
        if let Err(error) = reseeded {
            self.stage.notify(error.to_string());
        }
    }

    pub fn title(&self) -> String {
        self.performer
            .title()
            .unwrap_or_else(|| format!("{}: seed {}", self.playbill.name, self.stage.seed.0))
    }

    /// The options that bring back the sketch's state and the stage's settings.
    pub fn resume_options(&self) -> Vec<String> {
        let mut options = self.performer.resume();
        for (name, value) in self.settings() {
            options.extend([format!("--{name}"), value]);
        }
        if self.theme_choice != ThemeChoice::Light {
            options.extend(["--theme".to_owned(), self.theme_choice.to_string()]);
        }
        options.extend((!self.stage.animates).then(|| "--no-animation".to_owned()));
        options
    }

    /// The seed and the parameters, each a name and a number.
    fn settings(&self) -> impl Iterator<Item = (&str, String)> {
        let dials = self.stage.dials.iter().map(|dial| (dial.name, dial.value.to_string()));
        once(("seed", self.stage.seed.0.to_string())).chain(dials)
    }

    pub fn print(&self, output: &mut Output) -> Result {
        self.performer.print(&self.stage, output).unwrap_or_else(|| self.print_settings(output))?;
        output.flush()
    }

    fn print_settings(&self, output: &mut Output) -> Result {
        let words: Vec<_> =
            self.settings().map(|(name, value)| format!("{name} {value}")).collect();
        let field = |(name, value): (&str, String)| Some((name.to_owned(), value.parse().ok()?));
        let json: serde_json::Map<_, _> = self.settings().filter_map(field).collect();
        output.state(format_args!("{} with {}.", self.playbill.name, words.join(", ")), json)
    }
}
