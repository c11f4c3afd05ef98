//! Two chemicals spread and react, and coral grows from them. Drag to sow more, and press C to wipe.
//!
//! This is the Gray-Scott model. Each pixel of a layer is a cell, whose red is food and whose green
//! is coral. `reaction_grow.wgsl` takes a step, and `reaction_show.wgsl` makes a picture of it.

use sketchbook::prelude::*;

const FEED: Param = Param::new("feed", 0.055, 0.01..=0.07, "How fast food flows in");
const KILL: Param = Param::new("kill", 0.062, 0.05..=0.068, "How fast coral dies away");

const GROW: Shader = shader!("reaction_grow.wgsl");
const SHOW: Shader = shader!("reaction_show.wgsl");
const ABOUT: &str = "Two chemicals spread and react, and coral grows from them. Drag to sow more. \
                     Small changes under F2 turn the branches into spots or waves.";
const PICTURE: &str = "Winding ridges of coral grow outwards on a dark blue sea.";
const HINT: &str = "Drag to sow more coral. F1: help";
const SEA: Color = Color::srgb(0.03, 0.1, 0.19);

const COLUMNS: u32 = 320;
const ROWS: u32 = 180;
/// How wide a cell is on the page.
const CELL: f32 = 3.0;
const STEPS_A_SECOND: f32 = 30.0;
/// A cell reaches only its neighbours in one round, so a step has many.
const ROUNDS_IN_A_STEP: usize = 10;
/// The steps that are taken before the first picture, so that the rings have taken shape.
const HEAD_START: usize = 3;
const FIRST_RINGS: usize = 12;
const BRUSH_WIDTH: f32 = 5.0;

const ONLY_FOOD: Color = Color::srgb(1.0, 0.0, 0.0);
const SOWN: Color = Color::srgb(0.4, 0.35, 0.0);

#[derive(Clone)]
enum Action {
    Wipe,
}

const KEYS: Keys<Action> = Keys(&[Binding::letter('c', Action::Wipe, "Wipe")]);

fn main() -> ExitCode {
    Sketch::new("reaction", model)
        .about(ABOUT)
        .describe(PICTURE)
        .hint(HINT)
        .size(COLUMNS as f32 * CELL, ROWS as f32 * CELL)
        .param(FEED)
        .param(KILL)
        .steps(STEPS_A_SECOND, update)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .mouse_dragged(mouse_dragged)
        .shortcuts(KEYS, act)
        .run()
}

struct Model {
    /// It has the same pixels in any window or export, so the same coral grows in each.
    dish: Layer,
}

/// Fills the dish with food, and sows some rings in it.
fn model(stage: &Stage) -> Model {
    let mut dish = stage.pixel_layer(COLUMNS, ROWS);
    let canvas = dish.canvas();
    canvas.background().color(ONLY_FOOD);
    for ring in 0..FIRST_RINGS {
        let across = (ring as f32 + 0.5) / FIRST_RINGS as f32 - 0.5;
        let side = if ring % 2 == 0 { 1.0 } else { -1.0 };
        let centre = vec2(across, side * random_range(0.05, 0.36)) * dish.rect().wh() * 0.9;
        Outline::circle(centre, random_range(6.0, 22.0)).stroke(&canvas, SOWN, BRUSH_WIDTH);
    }
    let mut model = Model { dish };
    for _ in 0..HEAD_START {
        update(stage, &mut model);
    }
    model
}

/// Takes all that is in the dish, and draws it back through the shader. That is feedback.
fn update(stage: &Stage, model: &mut Model) {
    let grow = stage.shader(GROW);
    for _ in 0..ROUNDS_IN_A_STEP {
        let before = model.dish.take();
        let cells = before.rect();
        let canvas = model.dish.canvas();
        canvas.filtered(&grow, cells, |draw| before.draw(draw, cells));
    }
}

fn view(stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(SEA);
    let cells = model.dish.rect();
    let show = stage.shader(SHOW).with_layer(&model.dish, cells);
    Outline::rect(cells).fill(&draw.scale(CELL), &show);
}

fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, _button: MouseButton) {
    mouse_dragged(stage, model, mouse, mouse);
}

fn mouse_dragged(_stage: &Stage, model: &mut Model, from: Point2, to: Point2) {
    let stroke = (from / CELL, to / CELL, SOWN);
    model.dish.canvas().lines(BRUSH_WIDTH, [stroke]);
}

fn act(_stage: &Stage, model: &mut Model, action: Action) {
    match action {
        Action::Wipe => {
            model.dish.canvas().background().color(ONLY_FOOD);
        }
    }
}
