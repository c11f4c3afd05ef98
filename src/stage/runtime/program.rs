//! A sketch's functions, with the type of its model hidden. The stage is compiled once against
//! this, so that an edited sketch recompiles nothing but itself.

use std::any::Any;

use clap::ArgMatches;

use crate::nannou::prelude::{Draw, Vec2};
use crate::stage::context::{
    About, ActionId, Answer, ControlList, Event, Output, PageSize, Parameter, Purpose, Result,
    Stage,
};

pub type AnyModel = Box<dyn Any>;
/// A function that looks at the model.
pub type Question<Answer> = Option<Box<dyn Fn(&Stage, &dyn Any) -> Answer>>;
/// A function that may change the model.
pub type Change<Given = (), Outcome = ()> =
    Option<Box<dyn Fn(&Stage, &mut dyn Any, Given) -> Outcome>>;

type MakeModel = Box<dyn Fn(&Stage, &ArgMatches) -> Result<AnyModel>>;
type Update = Box<dyn Fn(&Stage, &mut dyn Any)>;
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
    /// The option that lists its moves, with its dashes.
    pub moves_option: Option<&'static str>,
    /// Those of its own options that set the task. `None` is all but the moves.
    pub task_options: Option<&'static [&'static str]>,
    pub functions: Functions,
}

impl Program {
    /// Whether its state is its options and all input since. If not, it spells the state itself.
    pub fn keeps_journal(&self) -> bool {
        self.functions.resume.is_none()
    }
}

/// Each is `None` where the sketch leaves that job to the stage.
#[derive(Default)]
pub struct Functions {
    pub updates: Vec<Update>,
    pub view: Option<View>,
    pub listeners: Vec<Listener>,
    pub controls: Question<ControlList>,
    pub act: Change<(ActionId, Answer)>,
    pub make_move: Change<String>,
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
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The [moves](crate::stage::ClassroomSketch::moves) to make first.
    pub moves: Vec<String>,
    /// How many times to press PageDown after those.
    pub steps: usize,
    /// Seconds that each picture stays once it has come to rest.
    pub pause: f32,
}
