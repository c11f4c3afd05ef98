//! A sketch's model, and the only way to call its functions. It sees to it that `random` follows
//! the seed.

use std::any::Any;

use crate::chance::random::{Stream, drawing_from};
use crate::files::stand_in::{DataKind, standing_in};
use crate::stage::context::{Error, Result, Stage};
use crate::stage::runtime::options::Invocation;
use crate::stage::runtime::program::{AnyModel, Program};

// Far from the streams that sketches ask for by number.
const CHANGES_STREAM: u64 = 1 << 62;
const VIEW_STREAM: u64 = CHANGES_STREAM + 1;

pub struct Model {
    state: AnyModel,
    /// What `random` draws from in `model`, in `update` and in input functions.
    stream: Stream,
    /// Of the files that it was made from.
    pub data_kinds: Vec<DataKind>,
}

impl Model {
    /// It has no state until it is made.
    pub fn unmade(stage: &Stage) -> Self {
        Self {
            state: Box::new(()),
            stream: Stream::new(stage.seed, CHANGES_STREAM),
            data_kinds: Vec::new(),
        }
    }

    pub fn make(&mut self, program: &Program, stage: &Stage, given: &Invocation) -> Result {
        let make = || drawing_from(&mut self.stream, || (program.model)(stage, &given.matches));
        let (state, data_use) = standing_in(given.options.data.as_deref(), make);
        self.state = state?;
        self.data_kinds = data_use.kinds_opened;
        match data_use.waiting {
            None => Ok(()),
            Some(file) => Err(Error::input(format!(
                "{}: the sketch opens no file of this kind for it to replace; leave it out",
                file.display()
            ))),
        }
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
