//! What the stage is told besides: for the help, the sliders, the buttons, links, prints and clips.

use sketchbook::classroom::ClassroomSketch;
use sketchbook::poem::BANNED_WORDS;
use sketchbook::prelude::*;

use crate::model::{Action, Model};
use crate::view::SMALL_PAGE;
use crate::{LEADING, TEXT_SIZE, act, actions, options, view};

const ABOUT: &str = "A random variation of \"This Is Just To Say\" by William Carlos Williams \
    (1934), after Mark Sample's @JustToSayBot.\n\
    Any key makes a new poem. Each coloured word is picked at random, from the words of its kind.\n\
    Click a word to draw it again, or right-click it for more.\n\
    To use a paragraph or a word list of your own, open its file or drop it here.";
const PICTURE: &str = "A poem, in which the words that were picked at random are coloured.";

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch
        .about(ABOUT)
        .describe(PICTURE)
        .examples(options::EXAMPLES)
        .lesson("intro", include_str!("intro.lesson"))
        .keeps_list(BANNED_WORDS)
        .param(TEXT_SIZE)
        .param(LEADING)
        .size(SMALL_PAGE.x, SMALL_PAGE.y)
        .page_size(view::page_size)
        .pdf_pages(view::pdf_pages)
        .title(view::title)
        .status(view::status)
        .controls(view::controls, act)
        .play_on(|stage, model| act(stage, model, Action::PlayOn))
        .reseed(actions::start_new_series)
        .replay(options::replay)
        .print(options::print)
        .only_prints_when(|model| model.first_options.list.is_some())
        .resume_for(options::arguments_for)
}
