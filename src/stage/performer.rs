//! A sketch's functions and model behind one trait object. The stage is compiled once against it,
//! so that an edited sketch recompiles nothing but itself.

use clap::ArgMatches;
use nannou::prelude::*;

use super::controls::{ActionId, Face};
use super::sketch::Functions;
use super::{Answer, Key, Output, Replay, Result, Stage, Travel};

/// A method that returns `None` does so when the sketch has left that job to the stage.
pub(super) trait Performer {
    fn update(&mut self, stage: &Stage);
    fn view(&self, stage: &Stage, draw: &Draw);
    fn mouse_pressed(&mut self, stage: &Stage, point: Point2, button: MouseButton);
    fn key_pressed(&mut self, stage: &Stage, key: Key);
    fn face(&self, stage: &Stage) -> Face;
    fn use_control(&mut self, stage: &Stage, action: ActionId, answer: Answer);
    fn reseed(&mut self, stage: &Stage, no_options: &ArgMatches) -> Result;
    fn resume(&self) -> Vec<String>;
    fn only_prints(&self) -> bool;
    fn title(&self) -> Option<String>;
    fn size(&self) -> Option<Vec2>;
    fn travel(&mut self, stage: &Stage, travel: Travel) -> Option<()>;
    fn replay(&mut self, stage: &Stage) -> Option<Replay>;
    fn print(&self, stage: &Stage, output: &mut Output) -> Option<Result>;
}

pub(super) struct Cast<M> {
    pub functions: Functions<M>,
    pub model: M,
}

impl<M> Performer for Cast<M> {
    fn update(&mut self, stage: &Stage) {
        (self.functions.update)(stage, &mut self.model);
    }

    fn view(&self, stage: &Stage, draw: &Draw) {
        (self.functions.view)(stage, &self.model, draw);
    }

    fn mouse_pressed(&mut self, stage: &Stage, point: Point2, button: MouseButton) {
        (self.functions.mouse_pressed)(stage, &mut self.model, point, button);
    }

    fn key_pressed(&mut self, stage: &Stage, key: Key) {
        (self.functions.key_pressed)(stage, &mut self.model, key);
    }

    fn face(&self, stage: &Stage) -> Face {
        (self.functions.face)(stage, &self.model)
    }

    fn use_control(&mut self, stage: &Stage, action: ActionId, answer: Answer) {
        (self.functions.use_control)(stage, &mut self.model, action, answer);
    }

    fn reseed(&mut self, stage: &Stage, no_options: &ArgMatches) -> Result {
        match self.functions.reseed {
            Some(reseed) => reseed(stage, &mut self.model),
            None => self.model = (self.functions.model)(stage, no_options)?,
        }
        Ok(())
    }

    fn resume(&self) -> Vec<String> {
        (self.functions.resume)(&self.model)
    }

    fn only_prints(&self) -> bool {
        (self.functions.only_prints)(&self.model)
    }

    fn title(&self) -> Option<String> {
        self.functions.title.map(|title| title(&self.model))
    }

    fn size(&self) -> Option<Vec2> {
        self.functions.size.map(|size| size(&self.model))
    }

    fn travel(&mut self, stage: &Stage, step: Travel) -> Option<()> {
        self.functions.travel.map(|travel| travel(stage, &mut self.model, step))
    }

    fn replay(&mut self, stage: &Stage) -> Option<Replay> {
        self.functions.replay.map(|replay| replay(stage, &mut self.model))
    }

    fn print(&self, stage: &Stage, output: &mut Output) -> Option<Result> {
        self.functions.print.map(|print| print(stage, &self.model, output))
    }
}
