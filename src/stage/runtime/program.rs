//! A sketch's functions, with the type of its model hidden. The stage is compiled once against
//! this, so that an edited sketch recompiles nothing but itself.

use std::any::Any;

use clap::ArgMatches;

use crate::nannou::prelude::{Draw, Vec2};
use crate::stage::context::{
    About, ActionId, Answer, ControlList, Event, Output, PageSize, Parameter, Purpose, Result,
    Stage, Travel,
};

pub type AnyModel = Box<dyn Any>;
/// A function that looks at the model.
pub type Question<Answer> = Option<Box<dyn Fn(&Stage, &dyn Any) -> Answer>>;
/// A function that may change the model.
pub type Change<Given = (), Outcome = ()> =
    Option<Box<dyn Fn(&Stage, &mut dyn Any, Given) -> Outcome>>;

type MakeModel = Box<dyn Fn(&Stage, &ArgMatches) -> Result<AnyModel>>;
type View = Box<dyn Fn(&Stage, &dyn Any, &Draw)>;
type Resume = Box<dyn Fn(&dyn Any, Purpose) -> Vec<String>>;
type Print = Box<dyn Fn(&Stage, &dyn Any, &mut Output) -> Result>;
/// Returns whether it had a use for the event.
type Listener = Box<dyn Fn(&Stage, &mut dyn Any, &Event) -> bool>;

pub struct Program {
    pub about: About,
    pub add_options: fn(clap::Command) -> clap::Command,
    pub model: MakeModel,
    pub parameters: Vec<Parameter>,
    pub size: Vec2,
    /// Whether that is its size on paper too.
    pub is_in_millimetres: bool,
    /// The name and the text of each lesson that comes with the sketch.
    pub lessons: Vec<(&'static str, &'static str)>,
    pub functions: Functions,
}

/// Each is `None` where the sketch leaves that job to the stage.
#[derive(Default)]
pub struct Functions {
    pub update: Change,
    pub step: Change,
    pub view: Option<View>,
    pub listeners: Vec<Listener>,
    pub controls: Question<ControlList>,
    pub act: Change<(ActionId, Answer)>,
    /// Takes a step through the model's history, and returns whether there was one.
    pub undo: Change<Travel, bool>,
    pub after_undo: Change<Travel>,
    pub play_on: Change,
    pub reseed: Change,
    pub replay: Change<(), Replay>,
    pub page_size: Question<PageSize>,
    pub title: Question<String>,
    pub status: Question<String>,
    pub resume: Option<Resume>,
    pub pdf_pages: Question<usize>,
    pub only_prints: Question<bool>,
    pub print: Option<Print>,
}

/// How a GIF goes on from its first picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Replay {
    /// How many times to travel forward.
    pub steps: usize,
    /// Seconds that each picture stays once it has come to rest.
    pub pause: f32,
}
