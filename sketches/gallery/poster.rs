//! A poster of your own words, in two inks and any font.
//!
//! Type to change the words. F2 has the inks and the pattern, and PageDown tries another
//! arrangement.

use std::path::PathBuf;

use sketchbook::prelude::*;

const TEXT: Param<String> = Param::text("text", "Make something today", "What the poster says");
const INK: Param<Color> = Param::color("ink", Color::srgb_u8(232, 72, 43), "The bright ink");
const DARK: Param<Color> = Param::color("dark", Color::srgb_u8(22, 38, 74), "The ink of the words");
const PATTERN: Param<Pattern> = Param::choice("pattern", Pattern::Quarters, "What the tiles hold");

const ABOUT: &str = "A poster of your own words. Type to change them. \
                     PageDown tries other tiles, and F2 has the words and inks.";
const PICTURE: &str = "A poster has bold words under a grid of quarter circles.";
const SIZE: Vec2 = vec2(500.0, 700.0);
const MARGIN: f32 = 30.0;
const ROWS: usize = 4;
const COLUMNS: usize = 5;
const TILE: f32 = (SIZE.x - 2.0 * MARGIN) / COLUMNS as f32;
/// A quarter of a circle is drawn as so many straight pieces.
const PIECES_OF_A_CURVE: usize = 48;
const TEXT_SIZE: f32 = 80.0;
const PAPER: Color = Color::srgb(0.96, 0.93, 0.86);
const GOLD_LEAF: Color = Color::srgb(0.96, 0.72, 0.2);

#[derive(Clone, Copy, clap::ValueEnum)]
enum Pattern {
    Quarters,
    Triangles,
}

fn main() -> ExitCode {
    Sketch::with_options("poster", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size(SIZE.x, SIZE.y)
        .param(TEXT)
        .param(INK)
        .param(DARK)
        .param(PATTERN)
        .view(view)
        .key_typed(key_typed)
        .key_pressed(key_pressed)
        .run()
}

#[derive(clap::Args)]
struct Options {
    /// A .ttf or .otf to set it in
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

struct Model {
    font: Font,
}

fn model(_stage: &Stage, options: Options) -> Result<Model> {
    let font = match options.font {
        Some(file) => Font::open(file)?,
        None => Font::BOLD,
    };
    Ok(Model { font })
}

/// The tiles, and the words wrapped under them.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(PAPER);
    let mut page = Rect::from_wh(SIZE).pad(MARGIN);
    draw_tiles(stage, draw, page.cut_top(ROWS as f32 * TILE));
    // The last line may dip into the margin.
    let room = page.pad_top(12.0).pad_bottom(-16.0);
    Label::new(stage.get(TEXT), TEXT_SIZE, stage.get(DARK))
        .font(model.font)
        .left()
        .draw_wrapped(draw, room);
}

/// The seed decides which way each tile is turned, and which ink it gets.
fn draw_tiles(stage: &Stage, draw: &Draw, room: Rect) {
    random_stream(0);
    // The bright ink is here twice, so it is picked twice as often.
    let inks = [stage.get(INK), stage.get(INK), stage.get(DARK), GOLD_LEAF];
    let outline = outline_of(stage.get(PATTERN));
    for row in room.rows(ROWS, 0.0) {
        for tile in row.columns(COLUMNS, 0.0) {
            let quarter_turns: u32 = random_range(0, 4);
            let ink: u32 = random_range(0, 4);
            let turned = draw.xy(tile.xy()).rotate(quarter_turns as f32 * PI / 2.0);
            let from_corner = turned.xy(-tile.wh() / 2.0);
            from_corner
                .polygon()
                .points(outline.clone())
                .color(inks[ink as usize]);
        }
    }
}

/// A quarter of a circle round the origin. Drawn in one piece, that is a triangle.
fn outline_of(pattern: Pattern) -> Vec<Point2> {
    let pieces = match pattern {
        Pattern::Quarters => PIECES_OF_A_CURVE,
        Pattern::Triangles => 1,
    };
    let mut points = Vec::new();
    for piece in 0..=pieces {
        let angle = piece as f32 / pieces as f32 * PI / 2.0;
        points.push(Vec2::from_angle(angle) * TILE);
    }
    points.push(Vec2::ZERO);
    points
}

fn key_typed(stage: &Stage, _model: &mut Model, letter: char) {
    let mut text = stage.get(TEXT);
    text.push(letter);
    stage.set(TEXT, text);
}

/// These two keys type no letter.
fn key_pressed(stage: &Stage, _model: &mut Model, key: Key) {
    let mut text = stage.get(TEXT);
    if key == Key::Enter {
        text.push('\n');
    } else if key == Key::Backspace {
        text.pop();
    }
    stage.set(TEXT, text);
}
