//! Toads and Frogs, whole, in one file to change.
//!
//! Toads go right and frogs go left, by turns. Click a lit piece to step it forward, or to hop it
//! over one of the other kind. Whoever cannot move loses, and the next click starts again.

use sketchbook::prelude::*;

use Square::{Empty, Frog, Toad};

const START: [Square; 9] = [Toad, Toad, Toad, Empty, Empty, Empty, Frog, Frog, Frog];
/// How many pieces of the other kind one hop may pass over.
const LONGEST_HOP: usize = 1;
const HOP_SECONDS: f32 = 0.4;
const HOP_HEIGHT: f32 = 30.0;

fn main() -> ExitCode {
    Sketch::new("toads_starter", model)
        .about("Toads go right and frogs go left. Click a lit piece to step or hop.")
        .describe("Toads and frogs face each other on a row of squares.")
        .size(100.0 * START.len() as f32, 100.0)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .run()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Square {
    Toad,
    Frog,
    Empty,
}

struct Model {
    board: [Square; START.len()],
    turn: Square,
    last_move: Option<Move>,
}

/// A move from one square to another, and when it was made.
struct Move {
    from: usize,
    to: usize,
    time: f32,
}

/// This is Processing's `setup`.
fn model(_stage: &Stage) -> Model {
    Model {
        board: START,
        turn: Toad,
        last_move: None,
    }
}

/// This is Processing's `draw`. The origin is in the middle of the window, and y points up.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let theme = stage.theme();
    for index in 0..model.board.len() {
        let is_lit = landing(&model.board, model.turn, index).is_some();
        draw_square(stage, draw, index, is_lit);
    }
    for index in 0..model.board.len() {
        let place = place_of_piece(stage, model, index);
        match model.board[index] {
            Toad => draw_animal(&draw.xy(place), theme.toad, 66.0),
            Frog => draw_animal(&draw.xy(place).scale_x(-1.0), theme.frog, 50.0),
            Empty => {}
        }
    }
    if is_stuck(model) {
        let banner: Rect = Rect::from_x_y_w_h(0.0, 37.0, 380.0, 26.0);
        draw.rect().xy(banner.xy()).wh(banner.wh()).color(theme.ink);
        let news = format!("{:?}s win! Click to play again.", other(model.turn));
        Label::new(news, 20.0, theme.background)
            .bold()
            .draw(draw, banner);
    }
}

/// The x of the middle of a square.
fn middle_of(index: usize) -> f32 {
    let left_edge = -50.0 * START.len() as f32;
    left_edge + 100.0 * index as f32 + 50.0
}

fn draw_square(stage: &Stage, draw: &Draw, index: usize, is_lit: bool) {
    let theme = stage.theme();
    let fill = if is_lit {
        theme.highlight
    } else {
        theme.surface
    };
    let weight = if is_lit { 5.0 } else { 1.0 };
    draw.rect()
        .x(middle_of(index))
        .w_h(94.0 - weight, 94.0 - weight)
        .color(fill)
        .stroke(theme.line)
        .stroke_weight(weight);
}

/// Where to draw the piece of a square. The one that has just moved may still be on its way.
fn place_of_piece(stage: &Stage, model: &Model, index: usize) -> Point2 {
    let mut place = pt2(middle_of(index), -15.0);
    if let Some(last) = &model.last_move
        && last.to == index
    {
        let progress = stage.progress(last.time, HOP_SECONDS);
        place.x = map_range(progress, 0.0, 1.0, middle_of(last.from), middle_of(last.to));
        let is_hop = last.from.abs_diff(last.to) > 1;
        if is_hop {
            place.y += HOP_HEIGHT * (progress * PI).sin();
        }
    }
    place
}

/// An animal facing right: a body, a head, a leg, two feet, an eye and a mouth.
fn draw_animal(draw: &Draw, skin: Color, width: f32) {
    let dark = skin.mix(&Color::BLACK, 0.35);
    draw.ellipse().x_y(-4.0, 0.0).w_h(width, 40.0).color(skin);
    draw.ellipse().x_y(17.0, 8.0).w_h(40.0, 28.0).color(skin);
    draw.ellipse().x_y(-16.0, -10.0).w_h(30.0, 22.0).color(dark);
    draw.ellipse().x_y(-10.0, -20.0).w_h(30.0, 7.0).color(dark);
    draw.ellipse().x_y(16.0, -19.0).w_h(18.0, 9.0).color(dark);
    draw.ellipse()
        .x_y(15.0, 21.0)
        .radius(8.0)
        .color(WHITE)
        .stroke(dark)
        .stroke_weight(2.0);
    draw.ellipse().x_y(17.0, 21.0).radius(4.0).color(BLACK);
    draw.line()
        .start(pt2(18.0, 3.0))
        .end(pt2(35.0, 6.0))
        .weight(2.0)
        .color(dark);
}

/// This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, _button: MouseButton) {
    let mouse_x = (mouse.x + 50.0 * START.len() as f32) as usize;
    let index = mouse_x / 100;
    if is_stuck(model) {
        *model = self::model(stage);
    } else if let Some(to) = landing(&model.board, model.turn, index) {
        model.board.swap(index, to);
        model.last_move = Some(Move {
            from: index,
            to,
            time: stage.time(),
        });
        model.turn = other(model.turn);
    }
}

/// The rule: where the piece on the square `from` would land, if it is its turn and it can move.
pub fn landing(board: &[Square], turn: Square, from: usize) -> Option<usize> {
    if board.get(from) != Some(&turn) {
        return None;
    }
    for distance in 1..=LONGEST_HOP + 1 {
        let to = if turn == Toad {
            from + distance
        } else {
            from.checked_sub(distance)?
        };
        match board.get(to) {
            Some(Empty) => return Some(to),
            Some(&square) if square == other(turn) => continue,
            _ => break,
        }
    }
    None
}

fn is_stuck(model: &Model) -> bool {
    for index in 0..model.board.len() {
        if landing(&model.board, model.turn, index).is_some() {
            return false;
        }
    }
    true
}

fn other(team: Square) -> Square {
    if team == Toad { Frog } else { Toad }
}
