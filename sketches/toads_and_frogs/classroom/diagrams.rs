//! The game so far as a stack of small boards, and the next moves as a tree of them.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Mark, Rounded, Stage};
use sketchbook::toads::{Board, Game, Review, Side, Tree};

/// A small board's squares are between these sizes, where there is any choice.
const SMALLEST_CELL: f32 = 15.0;
const LARGEST_CELL: f32 = 34.0;
/// From one small board down to the next, in cells.
const ROW_PITCH: f32 = 1.22;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Diagram {
    Both,
    Stack,
    Tree,
}

impl Diagram {
    pub fn next(self) -> Self {
        match self {
            Diagram::Both => Diagram::Stack,
            Diagram::Stack => Diagram::Tree,
            Diagram::Tree => Diagram::Both,
        }
    }
}

/// Stacks the boards in as many columns as make them largest. If they are still too many, the
/// latest are shown.
pub fn draw_stack(stage: &Stage, game: &Game, review: &[Review], room: Rect, draw: &Draw) {
    const NUMBER_CELLS: f32 = 1.7;
    const MARK_CELLS: f32 = 1.3;
    let boards = game.boards();
    let column_cells = game.start().square_count() as f32 + NUMBER_CELLS + MARK_CELLS;
    let cell_with = |columns: usize| {
        let rows = boards.len().div_ceil(columns) as f32;
        let by_height = (room.h() / (rows * ROW_PITCH)).clamp(SMALLEST_CELL, LARGEST_CELL);
        by_height.min(room.w() / (columns as f32 * column_cells))
    };
    let columns = (1..=8).max_by(|&a, &b| cell_with(a).total_cmp(&cell_with(b))).unwrap_or(1);
    let cell = cell_with(columns);
    let rows = ((room.h() / (cell * ROW_PITCH) + 0.01) as usize).max(1);
    let first = boards.len().saturating_sub(rows * columns);

    for (slot, (number, &board)) in boards.iter().enumerate().skip(first).enumerate() {
        let offset =
            vec2((slot / rows) as f32 * column_cells, (slot % rows) as f32 * -ROW_PITCH) * cell;
        let mut row = Rect::from_w_h(column_cells * cell, cell).top_left_of(room).shift(offset);
        let (label, mark) = (row.cut_left(NUMBER_CELLS * cell), row.cut_right(MARK_CELLS * cell));
        let made = number.checked_sub(1);
        draw_small_board(stage, board, made.map(|made| game.moves()[made].to), row, draw);
        if made.and_then(|made| review.get(made)) == Some(&Review::ThrewAwayWin) {
            Rounded::new(stage, row.pad(-1.5), 2.0).border(draw, stage.theme().bad, 2.5);
            Mark::Cross.draw(stage, draw, mark.xy(), cell * 0.9);
        }
        if made.is_some() {
            Label::new(number, text_size(cell), stage.theme().soft_ink)
                .right()
                .draw(draw, label.pad_right(cell * 0.3));
        }
    }
}

/// Draws as many moves ahead as stay legible, from the top down.
pub fn draw_tree(stage: &Stage, tree: &Tree, room: Rect, draw: &Draw) {
    let board_cells = tree.board.square_count() as f32;
    let cell_with = |depth: usize| {
        let across = leaves(tree, depth) as f32 * (board_cells + Branches::BESIDE_CELLS);
        (room.w() / across).min(room.h() / (1.0 + 1.7 * depth as f32)).min(LARGEST_CELL)
    };
    let depth = (2..=height(tree))
        .rev()
        .find(|&depth| cell_with(depth) >= SMALLEST_CELL + 3.0)
        .unwrap_or(1);
    let cell = cell_with(depth);
    let drop = ((room.h() - cell - 4.0) / depth as f32).min(4.0 * cell);
    Branches { stage, draw, cell, board_cells, drop }.draw_from(tree, None, depth, room);
}

fn height(tree: &Tree) -> usize {
    tree.branches.iter().map(|(_, branch)| 1 + height(branch)).max().unwrap_or(0)
}

fn leaves(tree: &Tree, depth: usize) -> usize {
    let below =
        tree.branches.iter().filter(|_| depth > 0).map(|(_, branch)| leaves(branch, depth - 1));
    below.sum::<usize>().max(1)
}

struct Branches<'a> {
    stage: &'a Stage,
    draw: &'a Draw,
    cell: f32,
    board_cells: f32,
    /// From one row down to the next.
    drop: f32,
}

impl Branches<'_> {
    /// The room for a board's letter, and the gap after it.
    const BESIDE_CELLS: f32 = 1.7;

    /// Draws `tree` at the top of `room`, shares out the rest among its branches, and gives its place.
    fn draw_from(&self, tree: &Tree, landed: Option<usize>, depth: usize, room: Rect) -> Rect {
        let Self { stage, draw, cell, .. } = *self;
        let theme = stage.theme();
        let board =
            Rect::from_w_h(self.board_cells * cell, cell).mid_top_of(room).shift_x(-0.5 * cell);
        draw_small_board(stage, tree.board, landed, board, draw);
        let winner = tree.winner.map_or("?", |winner| &winner.title()[..1]);
        Label::new(winner, text_size(cell), theme.ink)
            .bold()
            .draw(draw, Rect::from_w_h(1.1 * cell, cell).right_of(board).align_middle_y_of(board));

        let (mut below, leaf_width) =
            (room.pad_top(self.drop), room.w() / leaves(tree, depth) as f32);
        for (made, branch) in tree.branches.iter().filter(|_| depth > 0) {
            let share = below.cut_left(leaf_width * leaves(branch, depth - 1) as f32);
            let next = self.draw_from(branch, Some(made.to), depth - 1, share);
            // A winning move gets a heavy line.
            let (weight, color) = if branch.winner == Some(tree.turn) {
                (4.0, theme.good)
            } else {
                (1.5, theme.line)
            };
            draw.line()
                .points(board.mid_bottom() - 2.0 * Vec2::Y, next.mid_top() + 2.0 * Vec2::Y)
                .weight(weight)
                .caps_round()
                .color(color);
        }
        board
    }
}

fn text_size(cell: f32) -> f32 {
    (cell * 1.15).round().min(24.0)
}

/// A board whose pieces are arrowheads that point the way they go. The one that just `landed` is lit.
fn draw_small_board(stage: &Stage, board: Board, landed: Option<usize>, rect: Rect, draw: &Draw) {
    let theme = stage.theme();
    draw.rect().xy(rect.xy()).wh(rect.wh()).color(theme.line);
    for (index, (cell, piece)) in rect
        .pad(0.7)
        .columns(board.square_count(), 0.7)
        .into_iter()
        .zip(board.squares())
        .enumerate()
    {
        let ground = if landed == Some(index) { theme.highlight } else { theme.surface };
        draw.rect().xy(cell.xy()).wh(cell.wh()).color(ground);
        let inside = cell.pad(cell.w() * 0.12);
        match piece {
            Some(Side::Toads) => drop(
                draw.tri()
                    .points(inside.top_left(), inside.mid_right(), inside.bottom_left())
                    .color(theme.toad),
            ),
            Some(Side::Frogs) => drop(
                draw.tri()
                    .points(inside.top_right(), inside.mid_left(), inside.bottom_right())
                    .color(theme.frog),
            ),
            None => {}
        }
    }
}
