//! A sketch's model, and the only way to call its functions. It sees to it that `random` follows
//! the seed.

use std::any::Any;

use clap::ArgMatches;

use crate::chance::random::{Stream, drawing_from};
use crate::stage::context::{Result, Stage};
use crate::stage::runtime::program::{AnyModel, Program};

// Far from the streams that sketches ask for by number.
const CHANGES_STREAM: u64 = 1 << 62;
const VIEW_STREAM: u64 = CHANGES_STREAM + 1;

pub struct Model {
    state: AnyModel,
    /// What `random` draws from in `model`, in `update` and in input functions.
    stream: Stream,
}

impl Model {
    /// It has no state until it is made.
    pub fn unmade(stage: &Stage) -> Self {
        Self {
            state: Box::new(()),
            stream: Stream::new(stage.seed, CHANGES_STREAM),
        }
    }

    pub fn make(&mut self, program: &Program, stage: &Stage, options: &ArgMatches) -> Result {
        self.state = drawing_from(&mut self.stream, || (program.model)(stage, options))?;
        Ok(())
    }

    /// Each look gets the same numbers.
    pub fn look<T>(&self, stage: &Stage, function: impl FnOnce(&dyn Any) -> T) -> T {
        let mut stream = Stream::new(stage.seed, VIEW_STREAM);
        drawing_from(&mut stream, || function(&*self.state))
    }

    pub fn change<T>(&mut self, function: impl FnOnce(&mut dyn Any) -> T) -> T {
        drawing_from(&mut self.stream, || function(&mut *self.state))
    }

    pub fn follow_seed(&mut self, stage: &Stage) {
        self.stream = Stream::new(stage.seed, CHANGES_STREAM);
    }
}
