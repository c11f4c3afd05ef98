//! The 25 cells, what is written in them, and the arrows between them.

use sketchbook::classroom::{ClassroomStage, Mark};
use sketchbook::hoppers::{Candidates, Hop, Location};
use sketchbook::prelude::*;

use super::arrow::{Pen, draw_arrow};
use super::explanation::location_being_passed;
use super::route::{Track, cell};
use crate::model::{Model, Screen};

const CORNER: f32 = 11.0;
/// The share of its height that the detective takes from each cell, to write its chance in.
const FOOT: f32 = 0.24;
/// How far a certain location goes towards the hopper's colour. Its number must stay legible.
const DEEPEST_SHADE: f32 = 0.5;
/// The faint chances are most of them. Below this one, only their shade shows.
const LEAST_CHANCE_WRITTEN: f64 = 0.05;
/// The shares of a track that the newest arrow and the oldest take.
const THICKEST_ARROW: f32 = 1.0;
const THINNEST_ARROW: f32 = 0.68;
/// How far the newest arrow goes from the hopper's colour towards the ink.
const DARKEST_ARROW: f32 = 0.7;
/// The height of the cell that the rabbit is drawn to fit.
const RABBITS_CELL: f32 = 100.0;

pub struct Grid<'a> {
    stage: &'a Stage,
    model: &'a Model,
    rect: Rect,
    /// With the detective's forecast, each cell shows its chance of being next.
    forecast: Option<Box<Candidates>>,
}

impl<'a> Grid<'a> {
    pub fn new(stage: &'a Stage, model: &'a Model, rect: Rect) -> Self {
        Self {
            stage,
            model,
            rect,
            forecast: model.forecast(),
        }
    }

    fn chance(&self, location: Location) -> Option<f64> {
        Some(self.forecast.as_ref()?.chance(location))
    }

    pub fn draw_cell(&self, location: Location, draw: &Draw) {
        let Self { stage, model, .. } = self;
        let rect = cell(self.rect, location);
        let theme = stage.theme();
        let fill = if let Some(chance) = self.chance(location) {
            // The root spreads out the small chances, which are most of them.
            let depth = DEEPEST_SHADE * chance.sqrt() as f32;
            theme.surface.mix(&theme.hopper, depth)
        } else if location == model.game.location() {
            theme.highlight
        } else {
            theme.surface
        };
        let shape = Rounded::new(rect, CORNER).fill(draw, fill);

        let is_pointed_at = stage.hover().is_some_and(|mouse| rect.contains(mouse));
        // In a lesson the mouse lies wherever it was left, and must not seem to give a hint.
        let is_under_mouse = is_pointed_at && !stage.is_in_lesson();
        let is_typed = model.typed == Some(location.number().into());
        let is_passed =
            model.screen == Screen::Explanation && location_being_passed(model) == Some(location);
        if is_under_mouse || is_typed || is_passed {
            shape.border(draw, theme.accent, 4.0);
        } else {
            shape.border(draw, theme.line, 1.5);
        }
    }

    /// With age an arrow gets thinner, but never paler than the hopper, since a projector loses pale
    /// lines.
    pub fn draw_arrow(&self, hop: &Hop, trail_length: usize, draw: &Draw) {
        // Its head would stand where a cell has its chance.
        if self.forecast.is_some() {
            return;
        }
        let theme = self.stage.theme();
        let age = self.model.game.hop_count() - hop.number;
        let freshness = 1.0 - age as f32 / trail_length as f32;
        let boldness = freshness.powi(4);
        let pen = Pen {
            color: theme.hopper.mix(&theme.ink, DARKEST_ARROW * boldness),
            track: Track::of_hop(hop.number, trail_length),
            thickness: map_range(boldness, 0.0, 1.0, THINNEST_ARROW, THICKEST_ARROW),
        };
        draw_arrow(self.rect, hop, self.model.progress_of(hop), pen, draw);
    }

    /// A tick or a cross in the cell of the last guess.
    pub fn draw_verdict(&self, draw: &Draw) {
        if let Some(hop) = self.model.game.last_hop()
            && let Some(guess) = hop.guess
        {
            let rect = cell(self.rect, guess);
            let corner = rect.bottom_left() + rect.wh() * 0.14;
            Mark::of(hop.guessed_right()).draw(self.stage, draw, corner, rect.h() * 0.16);
        }
    }

    pub fn draw_number(&self, location: Location, draw: &Draw) {
        let rect = cell(self.rect, location);
        let chance = self.chance(location).unwrap_or(0.0);
        let stage = self.stage;
        let ink = stage.theme().ink;
        let size = rect.h() * 0.48;
        let mut room = rect;
        if let Some(percent) = written_chance(chance) {
            let foot = rect.pad(3.0).cut_bottom(rect.h() * FOOT);
            Label::new(percent, (size / 2.0).max(stage.smallest_text()), ink).draw(draw, foot);
            room = rect.pad_bottom(rect.h() * FOOT * 0.7);
        }
        if location == self.model.game.location() {
            // The hopper's own cell keeps its number, in the corner.
            let corner = rect.pad(size * 0.25).cut_top(size * 0.55);
            Label::new(location, (size * 0.6).max(stage.smallest_text()), ink)
                .bold()
                .left()
                .draw(draw, corner);
        } else {
            Label::new(location, size, ink).bold().draw(draw, room);
        }
    }

    pub fn rabbit_scale(&self) -> f32 {
        (self.cell_height() - self.foot()) / RABBITS_CELL
    }

    /// Where the rabbit's feet rest in a cell, clear of its number and of its chance.
    pub fn seat(&self, location: Location) -> Point2 {
        let past_number = vec2(12.0, 6.0) * self.rabbit_scale();
        let past_chance = vec2(0.4, 1.0) * self.foot();
        cell(self.rect, location).mid_bottom() + past_number + past_chance
    }

    fn cell_height(&self) -> f32 {
        cell(self.rect, self.model.game.location()).h()
    }

    fn foot(&self) -> f32 {
        match self.forecast {
            Some(_) => FOOT * self.cell_height(),
            None => 0.0,
        }
    }
}

/// Never rounds a doubt away to 100%.
pub fn written_chance(chance: f64) -> Option<String> {
    let rounded = (chance * 100.0).round();
    if chance < LEAST_CHANCE_WRITTEN {
        None
    } else if rounded == 100.0 && chance < 1.0 {
        Some(">99%".to_owned())
    } else {
        Some(format!("{rounded}%"))
    }
}
