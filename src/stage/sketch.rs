//! The builder that a sketch's `main` hands its functions to.

use std::process::ExitCode;

use clap::{ArgMatches, Args};
use nannou::prelude::*;

use super::controls::{ActionId, Face};
use super::keys::{KeyHelp, LOOP_KEYS};
use super::param::Dial;
use super::performer::{Cast, Performer};
use super::{Answer, Controls, Key, Keys, Number, Output, Param, Result, Stage, launch};

/// A sketch with a model of type `M`, before it runs. Only `model` and `view` are needed.
pub struct Sketch<M> {
    playbill: Playbill,
    functions: Functions<M>,
}

/// What is known of a sketch before it has a model.
pub(super) struct Playbill {
    pub name: &'static str,
    pub about: &'static str,
    pub examples: &'static [(&'static str, &'static str)],
    pub add_options: fn(clap::Command) -> clap::Command,
    pub keys: Vec<KeyHelp>,
    pub dials: Vec<Dial>,
    pub size: Vec2,
    pub large_page: Option<Vec2>,
    pub loop_seconds: Option<f64>,
}

type MakeModel<M> = Box<dyn Fn(&Stage, &ArgMatches) -> Result<M>>;
type MakeFace<M> = Box<dyn Fn(&Stage, &M) -> Face>;
type UseControl<M> = Box<dyn Fn(&Stage, &mut M, ActionId, Answer)>;
type Print<M> = fn(&Stage, &M, &mut Output) -> Result;

pub(super) struct Functions<M> {
    pub model: MakeModel<M>,
    pub update: fn(&Stage, &mut M),
    pub view: fn(&Stage, &M, &Draw),
    pub mouse_pressed: fn(&Stage, &mut M, Point2, MouseButton),
    pub key_pressed: fn(&Stage, &mut M, Key),
    pub face: MakeFace<M>,
    pub use_control: UseControl<M>,
    pub resume: fn(&M) -> Vec<String>,
    pub only_prints: fn(&M) -> bool,
    pub title: Option<fn(&M) -> String>,
    pub size: Option<fn(&M) -> Vec2>,
    pub travel: Option<fn(&Stage, &mut M, Travel)>,
    pub reseed: Option<fn(&Stage, &mut M)>,
    pub replay: Option<fn(&Stage, &mut M) -> Replay>,
    pub print: Option<Print<M>>,
}

/// A step through a sketch's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// PageUp or Ctrl+Z: undo.
    Back,
    /// Ctrl+Y: take an undone step again.
    Redo,
    /// PageDown: redo, or else play on.
    Forward,
}

/// How a GIF goes on from its first picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Replay {
    /// How many times to travel forward.
    pub steps: usize,
    /// Seconds that each picture stays once it has come to rest.
    pub pause: f32,
}

#[derive(Args)]
struct NoOptions {}

impl<M: 'static> Sketch<M> {
    /// A sketch whose `model` function is Processing's `setup`.
    pub fn new(name: &'static str, model: fn(&Stage) -> M) -> Self {
        Self::build(name, NoOptions::augment_args, Box::new(move |stage, _| Ok(model(stage))))
    }

    /// A sketch with options of its own, which `model` may refuse.
    pub fn with_options<O: Args + 'static>(
        name: &'static str,
        model: fn(&Stage, O) -> Result<M>,
    ) -> Self {
        let model =
            move |stage: &Stage, given: &ArgMatches| model(stage, O::from_arg_matches(given)?);
        Self::build(name, O::augment_args, Box::new(model))
    }

    fn build(
        name: &'static str,
        add_options: fn(clap::Command) -> clap::Command,
        model: MakeModel<M>,
    ) -> Self {
        let playbill = Playbill {
            name,
            about: "A sketch.",
            examples: &[],
            add_options,
            keys: Vec::new(),
            dials: Vec::new(),
            size: vec2(600.0, 600.0),
            large_page: None,
            loop_seconds: None,
        };
        let functions = Functions {
            model,
            update: |_, _| {},
            view: |_, _, _| {},
            mouse_pressed: |_, _, _, _| {},
            key_pressed: |_, _, _| {},
            face: Box::new(|_, _| Face::default()),
            use_control: Box::new(|_, _, _, _| {}),
            resume: |_| Vec::new(),
            only_prints: |_| false,
            title: None,
            size: None,
            travel: None,
            reseed: None,
            replay: None,
            print: None,
        };
        Self { playbill, functions }
    }

    /// A sentence or two for `--help` and F1.
    pub fn about(mut self, about: &'static str) -> Self {
        self.playbill.about = about;
        self
    }

    /// Examples for `--help`: some options, and what they do.
    pub fn examples(mut self, examples: &'static [(&'static str, &'static str)]) -> Self {
        self.playbill.examples = examples;
        self
    }

    /// The size of the page, and of the window in points. 600 by 600 unless told.
    pub fn size(mut self, width: f32, height: f32) -> Self {
        self.playbill.size = vec2(width, height);
        self
    }

    /// A size that depends on the model. The window follows it until the user picks another.
    pub fn size_from(mut self, size: fn(&M) -> Vec2) -> Self {
        self.functions.size = Some(size);
        self
    }

    /// A second page, for a window that is nearer to this shape. See [`Stage::is_large`].
    pub fn large_page(mut self, size: Vec2) -> Self {
        self.playbill.large_page = Some(size);
        self
    }

    /// Gives a parameter its slider, its option and its place in the resume line.
    pub fn param<T: Number>(mut self, param: Param<T>) -> Self {
        self.playbill.dials.push(param.dial());
        self
    }

    /// Lists a table of keys under F1 and `--help`.
    pub fn keys<A: Clone>(mut self, keys: Keys<A>) -> Self {
        self.playbill.keys.extend(keys.help());
        self
    }

    /// Makes [`Stage::playhead`] go round in `seconds`. A GIF is then one seamless loop.
    pub fn looping(mut self, seconds: f32) -> Self {
        self.playbill.loop_seconds = Some(seconds.max(0.1).into());
        self.keys(LOOP_KEYS)
    }

    /// Runs before each frame and after each input.
    pub fn update(mut self, update: fn(&Stage, &mut M)) -> Self {
        self.functions.update = update;
        self
    }

    /// Draws a frame, for the window and for an export alike: Processing's `draw`.
    pub fn view(mut self, view: fn(&Stage, &M, &Draw)) -> Self {
        self.functions.view = view;
        self
    }

    /// Runs for each click or touch, in order, with the place where it happened.
    pub fn mouse_pressed(mut self, handler: fn(&Stage, &mut M, Point2, MouseButton)) -> Self {
        self.functions.mouse_pressed = handler;
        self
    }

    /// Runs once for each key that the stage does not use itself, however long it is held.
    pub fn key_pressed(mut self, handler: fn(&Stage, &mut M, Key)) -> Self {
        self.functions.key_pressed = handler;
        self
    }

    /// `controls` says which buttons there are, and `act` does what one stands for.
    pub fn controls<A: 'static>(
        mut self,
        controls: fn(&Stage, &M) -> Controls<A>,
        act: fn(&Stage, &mut M, A),
    ) -> Self {
        self.functions.face = Box::new(move |stage, model| controls(stage, model).face);
        self.functions.use_control = Box::new(move |stage, model, id, answer| {
            if let Some(action) = controls(stage, model).into_action(id, answer) {
                act(stage, model, action);
            }
        });
        self
    }

    /// Handles undo, redo and a presenter remote. Without it they step the seed.
    pub fn travel(mut self, travel: fn(&Stage, &mut M, Travel)) -> Self {
        self.functions.travel = Some(travel);
        self
    }

    /// Runs when the seed changes. Without it the model is made again, with no options.
    pub fn reseed(mut self, reseed: fn(&Stage, &mut M)) -> Self {
        self.functions.reseed = Some(reseed);
        self
    }

    /// Takes the model back to where a GIF starts, and says how the GIF goes on.
    pub fn replay(mut self, replay: fn(&Stage, &mut M) -> Replay) -> Self {
        self.functions.replay = Some(replay);
        self
    }

    /// The state in a few words, for the window's title.
    pub fn title(mut self, title: fn(&M) -> String) -> Self {
        self.functions.title = Some(title);
        self
    }

    /// The sketch's own options that bring this state back. The stage adds its own and quotes them.
    pub fn resume(mut self, resume: fn(&M) -> Vec<String>) -> Self {
        self.functions.resume = resume;
        self
    }

    /// Describes the state for `--print` and `--json`. Without it they give the seed and parameters.
    pub fn print(mut self, print: fn(&Stage, &M, &mut Output) -> Result) -> Self {
        self.functions.print = Some(print);
        self
    }

    /// Says when one of the sketch's own options asks for printed output in place of a window.
    pub fn only_prints_when(mut self, only_prints: fn(&M) -> bool) -> Self {
        self.functions.only_prints = only_prints;
        self
    }

    /// Reads the command line, and prints, exports or opens the window.
    pub fn run(self) -> ExitCode {
        let Self { playbill, functions } = self;
        launch::run(
            playbill,
            Box::new(|stage, given| {
                let model = (functions.model)(stage, given)?;
                Ok(Box::new(Cast { functions, model }) as Box<dyn Performer>)
            }),
        )
    }
}
