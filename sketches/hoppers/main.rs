//! Hoppers, a game of finding the pattern.
//!
//! The hopper goes round the grid by a few jumps that repeat. Click where you think it lands next,
//! or type the number and press Enter. N draws a new pattern, and F1 lists the keys.
//!
//! Look for the trail of arrows, and the path beside the grid. E explains each hop on a ring of
//! 25, and D brings in a detective who counts the patterns that still fit.
//!
//! `Model` is in `model/mod.rs`. `actions.rs` changes it, `view/` has the parts of the picture, and
//! `options.rs` is the command line. The rule itself is `Hop::new`, in `src/hoppers/hop.rs`.

mod actions;
mod extras;
mod model;
mod options;
mod view;

use sketchbook::classroom::{ClassroomSketch, DialogState};
use sketchbook::hoppers::Location;
use sketchbook::prelude::*;

use actions::{KEYS, act};
use model::{Action, Model, Screen};
use options::Options;
use view::{Grid, Layout, RABBIT_HEIGHT, draw_rabbit};

const HOP_HEIGHT: Param = Param::new("hop-height", 45.0, 10.0..=100.0, "How high the hopper goes");
const DURATION: Param = Param::new("duration", 0.6, 0.1..=3.0, "Seconds that a hop takes");
const TRAIL: Param<usize> = Param::new("trail", 4, 0..=12, "Hops that stay on the grid");
/// A hop takes this many times as long while it is explained, so that the class can follow it.
const EXPLAINED_SLOWNESS: f32 = 2.0;
/// At the top of a hop the hopper is this much larger, as if it came towards the viewer.
const SWELL: f32 = 0.15;
/// How much a hop stretches it on the way up, and squashes it on the way down.
const SQUASH: f32 = 0.1;

fn main() -> ExitCode {
    Sketch::with_options("hoppers", model)
        .update(update)
        .resting()
        .view(view)
        .mouse_pressed(mouse_pressed)
        .shortcuts(KEYS, act)
        .with(extras::attach)
        .run()
}

/// Deals the first pattern, or takes it from the options. This is Processing's `setup`.
fn model(stage: &Stage, options: Options) -> Result<Model> {
    let class_set = options.class_set(stage)?;
    let mut screen = options.screen();
    if !class_set.is_empty() && !screen.is_on_paper() {
        screen = Screen::Worksheet;
    }
    let first_game = options.first_game(stage);
    let mut game = first_game.clone();
    if screen.is_hint() {
        game.use_hint();
    }
    Ok(Model {
        dealer: options.rules.dealer(),
        chosen_level: options.next_level.unwrap_or(game.level()),
        forecast_after: options.forecast.then_some(game.hop_count()),
        game,
        took_off: None,
        progress: 1.0,
        tapped_at: None,
        typed: None,
        screen,
        popup: DialogState::CLOSED,
        options: options.rules,
        first_game,
        class_set,
    })
}

/// Moves the hopper along its hop. Once it has landed, the sketch rests.
fn update(stage: &Stage, model: &mut Model) {
    let Some(took_off) = model.took_off else {
        model.progress = 1.0;
        return;
    };
    let mut seconds = stage.get(DURATION);
    if model.screen == Screen::Explanation {
        seconds *= EXPLAINED_SLOWNESS;
    }
    model.progress = stage.progress(took_off, seconds);
    if model.progress == 1.0 {
        model.took_off = None;
    }
}

/// Draws the grid, the trail and the hopper. This is Processing's `draw`.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    if model.screen.is_on_paper() {
        view::draw_paper(stage, model, draw);
        return;
    }
    let layout = Layout::new(stage, model);
    view::draw_surroundings(stage, model, &layout, draw);
    let Some(square) = layout.grid else {
        return;
    };

    let grid = Grid::new(stage, model, square);
    for location in Location::all() {
        grid.draw_cell(location, draw);
    }
    let trail_length = stage.get(TRAIL);
    for hop in model.game.latest_hops(trail_length) {
        grid.draw_arrow(&hop, trail_length, draw);
    }
    grid.draw_verdict(draw);
    for location in Location::all() {
        grid.draw_number(location, draw);
    }
    draw_hopper(stage, model, &grid, draw);
}

/// The rabbit, sitting in its cell or on its way there.
fn draw_hopper(stage: &Stage, model: &Model, grid: &Grid, draw: &Draw) {
    let to = grid.seat(model.game.location());
    let from = match model.game.last_hop() {
        Some(hop) => grid.seat(hop.from),
        None => to,
    };
    let time = model.progress;
    // `along` starts and ends gently, and `rise` goes from 0 up to 1 and back.
    let along = time * time * (3.0 - 2.0 * time);
    let rise = 4.0 * time * (1.0 - time);
    let ground = from.lerp(to, along);
    let scale = grid.rabbit_scale() * (1.0 + SWELL * rise);

    // In the top row it rises only as far as keeps its ears in the window.
    let ears = ground.y + RABBIT_HEIGHT * scale * (1.0 + SQUASH);
    let headroom = stage.window_rect().top() - ears;
    let feet = ground + vec2(0.0, rise * stage.get(HOP_HEIGHT).min(headroom));

    let is_going_left = time < 1.0 && to.x < from.x;
    let facing = if is_going_left { -1.0 } else { 1.0 };
    let squash = 1.0 - SQUASH * (time * TAU).sin();
    let draw = draw
        .xy(feet)
        .scale(scale)
        .scale_x(facing * squash)
        .scale_y(1.0 / squash);
    draw_rabbit(stage.theme().hopper, &draw);
}

/// Guesses the location that was clicked. This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    let layout = Layout::new(stage, model);
    for location in Location::all() {
        let place = layout.rect_of(model, location);
        if button == MouseButton::Left && place.contains(mouse) {
            act(stage, model, Action::Tap(location));
            return;
        }
    }
}
