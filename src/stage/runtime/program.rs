//! A sketch's functions, with the type of its model hidden. The stage is compiled once against
//! this, so that an edited sketch recompiles nothing but itself.

use std::any::Any;

use crate::nannou::prelude::*;
use clap::ArgMatches;

use crate::stage::context::{
    About, ActionId, Answer, ControlList, Event, Output, Parameter, Result, Stage, Travel,
};

pub type Model = Box<dyn Any>;
type MakesModel = Box<dyn Fn(&Stage, &ArgMatches) -> Result<Model>>;
pub type Asks<T> = Option<Box<dyn Fn(&Stage, &dyn Any) -> T>>;
pub type Changes<I = (), T = ()> = Option<Box<dyn Fn(&Stage, &mut dyn Any, I) -> T>>;
type View = Box<dyn Fn(&Stage, &dyn Any, &Draw)>;
type Print = Box<dyn Fn(&Stage, &dyn Any, &mut Output) -> Result>;
/// Returns whether it had a use for the event.
type Listener = Box<dyn Fn(&Stage, &mut dyn Any, &Event) -> bool>;

pub struct Program {
    pub about: About,
    pub add_options: fn(clap::Command) -> clap::Command,
    pub model: MakesModel,
    pub parameters: Vec<Parameter>,
    pub size: Vec2,
    pub large_page: Option<Vec2>,
    pub upright_page: Option<Vec2>,
    /// The name and the text of each lesson that comes with the sketch.
    pub lessons: Vec<(&'static str, &'static str)>,
    pub functions: Functions,
}

/// Each is `None` where the sketch leaves that job to the stage.
#[derive(Default)]
pub struct Functions {
    pub update: Changes,
    pub step: Changes,
    pub view: Option<View>,
    pub listeners: Vec<Listener>,
    pub controls: Asks<ControlList>,
    pub act: Changes<(ActionId, Answer)>,
    pub travel: Changes<Travel>,
    pub reseed: Changes,
    pub replay: Changes<(), Replay>,
    pub size: Asks<Vec2>,
    pub title: Asks<String>,
    pub status: Asks<String>,
    pub resume: Asks<Vec<String>>,
    pub share: Asks<Vec<String>>,
    pub is_on_paper: Asks<bool>,
    pub pages: Asks<usize>,
    pub only_prints: Asks<bool>,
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
