//! What the stage is told besides: for the help, the sliders, the buttons, links, prints and clips.

use sketchbook::classroom::ClassroomSketch;
use sketchbook::prelude::*;

use crate::model::Model;
use crate::{DURATION, HOP_HEIGHT, TRAIL, actions, options, view};

const ABOUT: &str = "\
    The hopper goes round the grid by a few jumps that repeat. Guess where it lands next.\n\
    Each jump moves it so many places along an ordering of the 25 locations, and round to the \
    start after the last. It hops whether you are right or wrong.\n\
    Get as many right in a row as there are jumps, and you know the whole pattern.";
const PICTURE: &str = "A rabbit hops among 25 numbered squares, and leaves a path behind it.";

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch
        .about(ABOUT)
        .describe(PICTURE)
        .examples(options::EXAMPLES)
        .lesson("intro", include_str!("intro.lesson"))
        .param(HOP_HEIGHT)
        .param(DURATION)
        .param(TRAIL)
        .page_size(view::page_size)
        .pdf_pages(view::pdf_pages)
        .title(view::title)
        .status(view::status)
        .controls(view::controls, actions::act)
        .moves("--guesses", actions::make_move)
        .play_on(actions::play_on)
        .reseed(actions::deal_from_new_seed)
        .replay(actions::rewind_for_clip)
        .print(options::print)
        .resume_for(options::resume)
        .task(options::TASK)
}
