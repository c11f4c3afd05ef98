//! The builder that a sketch's `main` hands its functions to.

mod classroom;
mod input;

use std::any::Any;
use std::marker::PhantomData;
use std::process::ExitCode;

use clap::{ArgMatches, Args};

pub use self::classroom::ClassroomSketch;
use super::context::{About, Output, Param, Result, Stage};
use super::platform;
use super::runtime::Program;
use crate::nannou::prelude::{Draw, default, vec2};

const USUAL_SIDE: f32 = 600.0;
const FEWEST_STEPS_A_SECOND: f32 = 0.01;
const MOST_STEPS_A_SECOND: f32 = 10_000.0;
const SHORTEST_LOOP_SECONDS: f32 = 0.1;

/// A sketch with a model of type `M`, before it runs. Only `model` and `view` are needed.
///
/// ```no_run
/// use sketchbook::prelude::*;
///
/// fn main() -> ExitCode {
///     Sketch::new("dot", |_| 0.0).update(update).view(view).run()
/// }
///
/// fn update(_: &Stage, x: &mut f32) {
///     *x += 1.0;
/// }
///
/// fn view(_: &Stage, x: &f32, draw: &Draw) {
///     draw.ellipse().x(*x).radius(20.0);
/// }
/// ```
pub struct Sketch<M> {
    pub(crate) program: Program,
    model: PhantomData<fn(M) -> M>,
}

#[derive(Args)]
struct NoOptions {}

const OWN_MODEL: &str = "a sketch's functions are given only its own model";

fn own<M: 'static>(model: &dyn Any) -> &M {
    model.downcast_ref().expect(OWN_MODEL)
}

fn own_mut<M: 'static>(model: &mut dyn Any) -> &mut M {
    model.downcast_mut().expect(OWN_MODEL)
}

impl<M: 'static> Sketch<M> {
    /// A sketch whose `model` function is Processing's `setup`.
    pub fn new(name: &'static str, model: fn(&Stage) -> M) -> Self {
        Self::build(name, NoOptions::augment_args, move |stage, _| {
            Ok(model(stage))
        })
    }

    /// A sketch whose `model` can fail, as when it opens a file. The user is told why.
    pub fn try_new(name: &'static str, model: fn(&Stage) -> Result<M>) -> Self {
        Self::build(name, NoOptions::augment_args, move |stage, _| model(stage))
    }

    /// A sketch with options of its own, which `model` may refuse.
    pub fn with_options<O: Args + 'static>(
        name: &'static str,
        model: fn(&Stage, O) -> Result<M>,
    ) -> Self {
        Self::build(name, O::augment_args, move |stage, given| {
            model(stage, O::from_arg_matches(given)?)
        })
    }

    fn build(
        name: &'static str,
        add_options: fn(clap::Command) -> clap::Command,
        model: impl Fn(&Stage, &ArgMatches) -> Result<M> + 'static,
    ) -> Self {
        let program = Program {
            about: About {
                name,
                text: "A sketch.",
                ..default()
            },
            add_options,
            model: Box::new(move |stage, given| Ok(Box::new(model(stage, given)?))),
            parameters: Vec::new(),
            size: vec2(USUAL_SIDE, USUAL_SIDE),
            is_in_millimetres: false,
            lessons: Vec::new(),
            moves_option: None,
            task_options: None,
            functions: default(),
        };
        Self {
            program,
            model: PhantomData,
        }
    }

    /// A sentence or two for `--help` and F1.
    pub fn about(mut self, about: &'static str) -> Self {
        self.program.about.text = about;
        self
    }

    /// What the picture shows, for someone who cannot see it. It is also the title of an SVG, and
    /// the alternative text in a PDF.
    pub fn describe(mut self, description: &'static str) -> Self {
        self.program.about.description = Some(description);
        self
    }

    /// Keeps [a short list](Stage::kept_list) between runs, in a `file` of this name among the user's
    /// settings. Sketches that give the same name share the list, and their links carry it to pupils.
    pub fn keeps_list(mut self, file: &'static str) -> Self {
        self.program.about.list_file = Some(file);
        self
    }

    /// A line that tells a newcomer what to do. It shows until the first click or key.
    pub fn hint(mut self, hint: &'static str) -> Self {
        self.program.about.hint = Some(hint);
        self
    }

    /// Examples for `--help`: some options, and what they do.
    pub fn examples(mut self, examples: &'static [(&'static str, &'static str)]) -> Self {
        self.program.about.examples = examples;
        self
    }

    /// The size of the page, and of the window in points. 600 by 600 unless told.
    pub fn size(mut self, width: f32, height: f32) -> Self {
        self.program.size = vec2(width, height);
        self
    }

    /// The same for a plot. The page's units are millimetres, and an export has that size on paper.
    pub fn size_in_mm(mut self, width: f32, height: f32) -> Self {
        self.program.is_in_millimetres = true;
        self.size(width, height)
    }

    /// Gives a parameter its slider, its option and its place in the resume line.
    pub fn param<T>(mut self, param: Param<T>) -> Self {
        self.program.parameters.push(param.erased());
        self
    }

    /// Makes [`Stage::playhead`] go round in `seconds`. A GIF is then one seamless loop.
    pub fn looping(mut self, seconds: f32) -> Self {
        self.program.about.loop_seconds = Some(seconds.max(SHORTEST_LOOP_SECONDS).into());
        self
    }

    /// Moves the model on, sixty times a second of the sketch's own time, whatever the input and the
    /// frame rate. Space pauses it.
    pub fn update(mut self, update: fn(&Stage, &mut M)) -> Self {
        self.program.about.pace.has_update = true;
        self.program
            .functions
            .updates
            .push(Box::new(move |stage, model| update(stage, own_mut(model))));
        self
    }

    /// Another name for [`update`](Self::update).
    pub fn step(self, step: fn(&Stage, &mut M)) -> Self {
        self.update(step)
    }

    /// The same as [`update`](Self::update), so many times `a_second`.
    pub fn steps(mut self, a_second: f32, update: fn(&Stage, &mut M)) -> Self {
        let a_second = if a_second > FEWEST_STEPS_A_SECOND {
            a_second.min(MOST_STEPS_A_SECOND)
        } else {
            FEWEST_STEPS_A_SECOND
        };
        self.program.about.pace.updates_a_second = a_second.into();
        self.update(update)
    }

    /// Has the sketch wait for input, as `noLoop()` in Processing's `setup` does. `update` runs once
    /// at the start and when input wakes it. It goes on only while [`Stage::progress`] is under way,
    /// or it calls [`Stage::request_frame`].
    pub fn resting(mut self) -> Self {
        self.program.about.pace.is_resting = true;
        self
    }

    /// Draws a frame, for the window and for an export alike: Processing's `draw`.
    pub fn view(mut self, view: fn(&Stage, &M, &Draw)) -> Self {
        self.program.functions.view = Some(Box::new(move |stage, model, draw| {
            view(stage, own(model), draw)
        }));
        self
    }

    /// Runs when the seed changes. Without it the model is made again.
    pub fn reseed(mut self, reseed: fn(&Stage, &mut M)) -> Self {
        self.program.functions.reseed = Some(Box::new(move |stage, model, ()| {
            reseed(stage, own_mut(model))
        }));
        self
    }

    /// The state in a few words, for the window's title.
    pub fn title(mut self, title: fn(&M) -> String) -> Self {
        self.program.functions.title = Some(Box::new(move |_, model| title(own(model))));
        self
    }

    /// The state in a sentence or two, for a screen reader. Without it, that hears the title and the
    /// description.
    pub fn status(mut self, status: fn(&M) -> String) -> Self {
        self.program.functions.status = Some(Box::new(move |_, model| status(own(model))));
        self
    }

    /// The sketch's own options that bring this state back. The stage adds its own and quotes them.
    /// Without it, the resume line holds the options that were given and all input since.
    pub fn resume(mut self, resume: fn(&M) -> Vec<String>) -> Self {
        self.program.functions.resume = Some(Box::new(move |model, _| resume(own(model))));
        self
    }

    /// Describes the state for `--print` and `--json`. Without it they give the seed and parameters.
    pub fn print(mut self, print: fn(&Stage, &M, &mut Output) -> Result) -> Self {
        self.program.functions.print = Some(Box::new(move |stage, model, output| {
            print(stage, own(model), output)
        }));
        self
    }

    /// Reads the command line, and prints, exports or opens the window.
    pub fn run(self) -> ExitCode {
        platform::launch(self.program)
    }
}
