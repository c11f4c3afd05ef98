//! A poster of your own words, in two inks and any font.
//!
//! Type to change the words. F2 has the inks and the pattern, and PageDown tries another arrangement.

use rand::RngExt;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Font, Key, Label, Param, Result, Sketch, Stage};

const INK: Param<Color> = Param::color("ink", Color::srgb_u8(232, 72, 43), "The bright ink");
const DARK: Param<Color> = Param::color("dark", Color::srgb_u8(22, 38, 74), "The ink of the words");
const PATTERN: Param<Pattern> = Param::choice("pattern", Pattern::Quarters, "What the tiles hold");

#[derive(Clone, Copy, clap::ValueEnum)]
enum Pattern {
    Quarters,
    Triangles,
}

fn main() -> std::process::ExitCode {
    Sketch::with_options("poster", model)
        .size(500.0, 700.0)
        .param(INK)
        .param(DARK)
        .param(PATTERN)
        .view(view)
        .key_typed(|_, model, letter| model.text.push(letter))
        .key_pressed(edit)
        .run()
}

#[derive(clap::Args)]
struct Options {
    /// What the poster says
    #[arg(
        long,
        value_name = "WORDS",
        default_value = "Make something today",
        allow_hyphen_values = true
    )]
    text: String,
    /// A .ttf or .otf to set it in
    #[arg(long, value_name = "FILE")]
    font: Option<std::path::PathBuf>,
}

struct Model {
    text: String,
    font: Font,
}

fn model(_stage: &Stage, options: Options) -> Result<Model> {
    Ok(Model {
        text: options.text,
        font: options.font.map_or(Ok(Font::BOLD), Font::open)?,
    })
}

/// Tiles, each turned at random, and the words wrapped under them.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let (mut page, mut chance) = (
        Rect::from_w_h(500.0, 700.0).pad(30.0),
        stage.seed().chance(0),
    );
    let inks = [
        stage.get(INK),
        stage.get(INK),
        stage.get(DARK),
        Color::srgb(0.96, 0.72, 0.2),
    ];
    draw.background().color(Color::srgb(0.96, 0.93, 0.86));
    for tile in page
        .cut_top(352.0)
        .rows(4, 0.0)
        .into_iter()
        .flat_map(|row| row.columns(5, 0.0))
    {
        let draw = draw
            .xy(tile.xy())
            .rotate(chance.random_range(0..4_u32) as f32 * PI / 2.0)
            .xy(-tile.wh() / 2.0);
        let sides = match stage.get(PATTERN) {
            Pattern::Quarters => 48,
            Pattern::Triangles => 1,
        };
        let rim = (0..=sides)
            .map(|side| Vec2::from_angle(side as f32 / sides as f32 * PI / 2.0) * tile.w());
        draw.polygon()
            .points(rim.chain([Vec2::ZERO]))
            .color(inks[chance.random_range(0..4_u32) as usize]);
    }
    Label::new(&model.text, 80.0, stage.get(DARK))
        .font(model.font)
        .left()
        .draw_wrapped(draw, page.pad_top(12.0).pad_bottom(-16.0));
}

/// These two keys type no letter.
fn edit(_stage: &Stage, model: &mut Model, key: Key) {
    match key {
        Key::Enter => model.text.push('\n'),
        Key::Backspace => _ = model.text.pop(),
        _ => {}
    }
}
