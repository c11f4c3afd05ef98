//! A generated poem, whole, in one file to change.
//!
//! It varies "This Is Just To Say" by William Carlos Williams (1934). Press a key for another.

use sketchbook::chance::Chance;
use sketchbook::nannou::prelude::*;
use sketchbook::poem::random_word;
use sketchbook::stage::{Key, Sketch, Stage};

/// Each blank in braces gets a random word of that kind.
pub const TEMPLATE: &str = "\
I have eaten
the {plural noun}
that were in
the {noun}

and which
you were probably
{-ing verb}
to {verb}

Forgive me
they were {adjective}
so {adjective}
and so {adjective}";

const TEXT_SIZE: u32 = 22;

fn main() -> std::process::ExitCode {
    Sketch::new("poem_starter", model)
        .size(300.0, 500.0)
        .view(view)
        .key_pressed(key_pressed)
        .run()
}

struct Model {
    chance: Chance,
    poem: String,
}

/// This is Processing's `setup`. The seed decides every random word.
fn model(stage: &Stage) -> Model {
    let mut chance = stage.seed().chance(0);
    let poem = fill_in(TEMPLATE, &mut chance);
    Model { chance, poem }
}

/// This is Processing's `draw`. It runs once, and again after a key, as under `noLoop()`.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let text = draw
        .text(&model.poem)
        .font("Book")
        .font_size(TEXT_SIZE)
        .line_spacing(9.0);
    text.w_h(250.0, 480.0)
        .left_justify()
        .color(stage.theme().ink);
}

/// This is Processing's `keyPressed`. It leaves F4, Ctrl+R and their like to the stage.
fn key_pressed(_stage: &Stage, model: &mut Model, key: Key) {
    if !matches!(key, Key::F(_) | Key::Command(_)) {
        model.poem = fill_in(TEMPLATE, &mut model.chance);
    }
}

/// Cut at its braces, a template is text, a blank, text, a blank and so on.
pub fn fill_in(template: &str, chance: &mut Chance) -> String {
    let mut poem = String::new();
    for (index, piece) in template.split(['{', '}']).enumerate() {
        if index % 2 == 0 {
            poem += piece;
        } else {
            poem += &random_word(piece, chance);
        }
    }
    poem
}
