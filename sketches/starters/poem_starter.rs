//! A generated poem, whole, in one file to change.
//!
//! It varies "This Is Just To Say" by William Carlos Williams (1934). Click for another.

use sketchbook::poem::{BANNED_WORDS, random_word_except};
use sketchbook::prelude::*;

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
const LINE_SPACING: f32 = 9.0;

fn main() -> ExitCode {
    Sketch::try_new("poem_starter", model)
        .about("A poem with random words. Click it, or press a key, for another.")
        .describe("A short poem of three verses.")
        .keeps_list(BANNED_WORDS)
        .size(300.0, 500.0)
        // This is Processing's `noLoop()`.
        .resting()
        .view(view)
        .key_pressed(key_pressed)
        .mouse_pressed(mouse_pressed)
        .run()
}

struct Model {
    chance: Chance,
    /// The words that a teacher has banned in `just_to_say`.
    banned: Vec<String>,
    poem: String,
}

/// This is Processing's `setup`. The seed decides every random word.
fn model(stage: &Stage) -> Result<Model> {
    let mut chance = stage.seed().chance(0);
    let banned = stage.kept_list()?;
    let poem = fill_in(TEMPLATE, &banned, &mut chance);
    Ok(Model {
        chance,
        banned,
        poem,
    })
}

/// This is Processing's `draw`. It runs once, and again when a key or a click wakes the sketch.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    draw.text(&model.poem)
        .font("Book")
        .font_size(TEXT_SIZE)
        .line_spacing(LINE_SPACING)
        .w_h(250.0, 480.0)
        .left_justify()
        .color(stage.theme().ink);
}

/// This is Processing's `mousePressed`. A tap counts as a click.
fn mouse_pressed(_stage: &Stage, model: &mut Model, _mouse: Point2, _button: MouseButton) {
    new_poem(model);
}

/// This is Processing's `keyPressed`. It leaves F4, Ctrl+R and their like to the stage.
fn key_pressed(_stage: &Stage, model: &mut Model, key: Key) {
    if !matches!(key, Key::F(_) | Key::Command(_)) {
        new_poem(model);
    }
}

fn new_poem(model: &mut Model) {
    model.poem = fill_in(TEMPLATE, &model.banned, &mut model.chance);
}

/// Cut at its braces, a template is text, a blank, text, a blank and so on.
pub fn fill_in(template: &str, banned: &[String], chance: &mut Chance) -> String {
    let mut poem = String::new();
    for (index, piece) in template.split(['{', '}']).enumerate() {
        if index % 2 == 0 {
            poem += piece;
        } else {
            poem += &random_word_except(piece, banned, chance);
        }
    }
    poem
}
