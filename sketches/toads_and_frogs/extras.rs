//! What the stage is told besides: for the help, the sliders, the buttons, links, prints and clips.

use sketchbook::classroom::ClassroomSketch;
use sketchbook::prelude::*;

use crate::model::Model;
use crate::{DURATION, HOP_HEIGHT, SQUASH, actions, options, view};

const ABOUT: &str = "\
    Toads go right and frogs go left. A piece steps into the empty square ahead, or hops over one \
    of the other kind. Whoever cannot move loses.\n\
    The squares of the pieces that can move are lit. Click one, or type its number.\n\
    Several rows make a sum: on your turn, move in any one of them.\n\
    In the puzzle there are no turns: move any piece, until the teams have changed ends.";
const PICTURE: &str = "Orange toads face green frogs on a strip of numbered squares.";

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch
        .about(ABOUT)
        .describe(PICTURE)
        .examples(options::EXAMPLES)
        .lesson("intro", include_str!("lessons/intro.lesson"))
        .lesson("values", include_str!("lessons/values.lesson"))
        .param(HOP_HEIGHT)
        .param(DURATION)
        .param(SQUASH)
        .page_size(view::page_size)
        .title(view::title)
        .status(view::status)
        .controls(view::controls, actions::act)
        .moves("--moves", actions::make_move)
        .play_on(actions::play_on)
        // The game goes on under a new seed, and the easy computer picks its move afresh.
        .reseed(|stage, model| model.ask_solver(stage))
        .replay(options::replay)
        .print(options::print)
        .only_prints_when(|model| model.options.solve.is_some())
        .resume_for(options::resume)
        .task(options::TASK)
}
