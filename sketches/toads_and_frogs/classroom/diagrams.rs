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
    let columns = (1..=8)
        .max_by(|&a, &b| cell_with(a).total_cmp(&cell_with(b)))
        .unwrap_or(1);
    let cell = cell_with(columns);
    let rows = ((room.h() / (cell * ROW_PITCH) + 0.01) as usize).max(1);
    let first = boards.len().saturating_sub(rows * columns);

    for (slot, (number, &board)) in boards.iter().enumerate().skip(first).enumerate() {
        let offset = vec2(
            (slot / rows) as f32 * column_cells,
            (slot % rows) as f32 * -ROW_PITCH,
        ) * cell;
        let mut row = Rect::from_w_h(column_cells * cell, cell)
            .top_left_of(room)
            .shift(offset);
        let (label, mark) = (
            row.cut_left(NUMBER_CELLS * cell),
            row.cut_right(MARK_CELLS * cell),
        );
        let made = number.checked_sub(1);
        draw_small_board(
            stage,
            board,
            made.map(|made| game.moves()[made].to),
            row,
            draw,
        );
        if made.and_then(|made| review.get(made)) == Some(&Review::ThrewAwayWin) {
            Rounded::new(row.pad(-1.5), 2.0).border(draw, stage.theme().bad, 2.5);
            Mark::Cross.draw(stage, draw, mark.xy(), cell * 0.9);
        }
        if made.is_some() {
            Label::new(number, text_size(cell), stage.theme().soft_ink)
                .right()
                .draw(draw, label.pad_right(cell * 0.3));
        }
    }
}

/// Draws as many moves ahead as stay legible. Each first move heads a column, with what follows it
/// listed underneath.
pub fn draw_tree(stage: &Stage, tree: &Tree, room: Rect, draw: &Draw) {
    let (board_cells, columns) = (tree.board.square_count() as f32, tree.branches.len().max(1));
    let across = |depth: usize| board_cells + Branches::LETTER_CELLS + (depth - 1) as f32;
    let rows = |depth: usize| {
        tree.branches
            .iter()
            .map(|(_, branch)| boards_in(branch, depth - 1))
            .max()
            .unwrap_or(0)
    };
    let cell_with = |depth: usize| {
        (room.w() / (columns as f32 * across(depth)))
            .min(room.h() / (1.6 + rows(depth) as f32 * ROW_PITCH))
            .min(LARGEST_CELL)
    };
    let depth = (2..=4)
        .rev()
        .find(|&depth| cell_with(depth) >= (SMALLEST_CELL + 7.0).min(0.82 * cell_with(1)))
        .unwrap_or(1);
    let (cell, mut below) = (cell_with(depth), room);
    let pitch =
        ((room.h() - 0.6 * cell) / (rows(depth) + 1) as f32).clamp(ROW_PITCH * cell, 2.2 * cell);
    let branches = Branches {
        stage,
        draw,
        cell,
        board_cells,
        pitch,
    };
    let root = branches.draw_node(
        tree,
        None,
        &mut Rect::from_w_h(across(1) * cell, cell).mid_top_of(below.cut_top(pitch + 0.6 * cell)),
    );
    for (column, (made, branch)) in below.columns(columns, 0.0).into_iter().zip(&tree.branches) {
        let mut list = Rect::from_w_h(across(depth) * cell, column.h()).middle_of(column);
        let head = branches.draw_list(branch, made.to, depth - 1, &mut list);
        branches.draw_line(tree, branch, [root.mid_bottom(), head.mid_top()]);
    }
}

fn boards_in(tree: &Tree, depth: usize) -> usize {
    1 + tree
        .branches
        .iter()
        .filter(|_| depth > 0)
        .map(|(_, branch)| boards_in(branch, depth - 1))
        .sum::<usize>()
}

struct Branches<'a> {
    stage: &'a Stage,
    draw: &'a Draw,
    cell: f32,
    board_cells: f32,
    /// From one row down to the next.
    pitch: f32,
}

impl Branches<'_> {
    const LETTER_CELLS: f32 = 1.6;

    /// Draws a board and its winner on the next row of `room`, and gives the board's place.
    fn draw_node(&self, tree: &Tree, landed: Option<usize>, room: &mut Rect) -> Rect {
        let mut row = room.cut_top(self.pitch).cut_top(self.cell);
        let (board, winner) = (
            row.cut_left(self.board_cells * self.cell),
            tree.winner.map_or("?", |winner| &winner.title()[..1]),
        );
        draw_small_board(self.stage, tree.board, landed, board, self.draw);
        Label::new(winner, text_size(self.cell), self.stage.theme().ink)
            .bold()
            .draw(self.draw, row.cut_left(1.1 * self.cell));
        board
    }

    /// The same, with the moves that follow it indented underneath.
    fn draw_list(&self, tree: &Tree, landed: usize, depth: usize, room: &mut Rect) -> Rect {
        let board = self.draw_node(tree, Some(landed), room);
        let stem = board.bottom_left() + vec2(0.4 * self.cell, 0.0);
        for (made, branch) in tree.branches.iter().filter(|_| depth > 0) {
            let mut indented = room.pad_left(self.cell);
            let next = self
                .draw_list(branch, made.to, depth - 1, &mut indented)
                .mid_left();
            room.cut_top(room.h() - indented.h());
            self.draw_line(tree, branch, [stem, pt2(stem.x, next.y), next]);
        }
        board
    }

    /// A winning move gets a heavy line.
    fn draw_line(&self, from: &Tree, to: &Tree, points: impl IntoIterator<Item = Point2>) {
        let theme = self.stage.theme();
        let (weight, color) = if to.winner == Some(from.turn) {
            (4.0, theme.good)
        } else {
            (1.5, theme.line)
        };
        self.draw
            .polyline()
            .weight(weight)
            .points(points)
            .color(color);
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
        let ground = if landed == Some(index) {
            theme.highlight
        } else {
            theme.surface
        };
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
