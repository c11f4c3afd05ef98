//! The next moves, as a tree of small boards. Each first move heads a column, with what follows it
//! listed underneath.

use sketchbook::prelude::*;
use sketchbook::toads::{Side, Tree};

use crate::view::page::parts::{
    LARGEST_CELL, ROW_PITCH, draw_small_board, text_size, width_in_cells,
};

const DEEPEST: usize = 4;
/// Another move ahead is shown if the cells stay this large, or else nearly as large as they were.
const COMFORTABLE_CELL: f32 = 22.0;
const NEARLY_AS_LARGE: f32 = 0.82;
/// In cells: the room for the winner's letter, and the extra room under the first board.
const LETTER_CELLS: f32 = 1.6;
const ROOT_GAP: f32 = 0.6;
const WIDEST_PITCH: f32 = 2.2;

/// Draws as many moves ahead as stay legible.
pub fn draw_tree(stage: &Stage, tree: &Tree, mut room: Rect, draw: &Draw) {
    if tree.board.is_sum() && cell_size(tree, 1, room) < COMFORTABLE_CELL {
        draw_as_one_list(stage, tree, room, draw);
        return;
    }
    let depth = legible_depth(tree, room);
    let cell = cell_size(tree, depth, room);
    let rows = 1 + longest_column(tree, depth);
    let even_pitch = (room.h() - ROOT_GAP * cell) / rows as f32;
    let pitch = even_pitch.clamp(ROW_PITCH * cell, WIDEST_PITCH * cell);
    let pen = TreePen {
        stage,
        draw,
        cell,
        pitch,
    };

    let top = room.cut_top(pitch + ROOT_GAP * cell);
    let mut root_place = Rect::from_w_h(column_cells(tree, 1) * cell, cell).mid_top_of(top);
    let root = pen.draw_node(tree, None, &mut root_place);

    let columns = room.columns(tree.branches.len().max(1), 0.0);
    let list_width = column_cells(tree, depth) * cell;
    for (column, (made, branch)) in columns.into_iter().zip(&tree.branches) {
        let mut list = Rect::from_w_h(list_width, column.h()).middle_of(column);
        let head = pen.draw_list(branch, Some(made.to), depth - 1, &mut list);
        pen.draw_line(tree, branch, &[root.mid_bottom(), head.mid_top()]);
    }
}

/// A sum is wide and has many moves, so they go one under another, and only one move ahead.
fn draw_as_one_list(stage: &Stage, tree: &Tree, room: Rect, draw: &Draw) {
    let cells = vec2(
        column_cells(tree, 2),
        count_boards(tree, 1) as f32 * ROW_PITCH,
    );
    let cell = (room.wh() / cells).min_element().min(LARGEST_CELL);
    let pen = TreePen {
        stage,
        draw,
        cell,
        pitch: ROW_PITCH * cell,
    };
    let mut list = Rect::from_wh(cells * cell).mid_top_of(room);
    pen.draw_list(tree, None, 1, &mut list);
}

fn legible_depth(tree: &Tree, room: Rect) -> usize {
    let least_cell = COMFORTABLE_CELL.min(NEARLY_AS_LARGE * cell_size(tree, 1, room));
    for depth in (2..=DEEPEST).rev() {
        if cell_size(tree, depth, room) >= least_cell {
            return depth;
        }
    }
    1
}

/// How large a cell can be, with `depth` moves shown.
fn cell_size(tree: &Tree, depth: usize, room: Rect) -> f32 {
    let columns = tree.branches.len().max(1) as f32;
    let by_width = room.w() / (columns * column_cells(tree, depth));
    let cells_down = 1.0 + ROOT_GAP + longest_column(tree, depth) as f32 * ROW_PITCH;
    by_width.min(room.h() / cells_down).min(LARGEST_CELL)
}

/// How wide a column is. Each move after the first is indented by one cell.
fn column_cells(tree: &Tree, depth: usize) -> f32 {
    width_in_cells(tree.board) + LETTER_CELLS + (depth - 1) as f32
}

fn longest_column(tree: &Tree, depth: usize) -> usize {
    let mut longest = 0;
    for (_, branch) in &tree.branches {
        longest = longest.max(count_boards(branch, depth - 1));
    }
    longest
}

fn count_boards(tree: &Tree, depth: usize) -> usize {
    let mut count = 1;
    if depth > 0 {
        for (_, branch) in &tree.branches {
            count += count_boards(branch, depth - 1);
        }
    }
    count
}

/// What every part of one tree is drawn with.
struct TreePen<'a> {
    stage: &'a Stage,
    draw: &'a Draw,
    cell: f32,
    /// From one row down to the next.
    pitch: f32,
}

impl TreePen<'_> {
    /// Draws a board and its winner on the next row of `room`, and gives the board's place.
    fn draw_node(&self, tree: &Tree, landed: Option<usize>, room: &mut Rect) -> Rect {
        let mut row = room.cut_top(self.pitch).cut_top(self.cell);
        let place = row.cut_left(width_in_cells(tree.board) * self.cell);
        draw_small_board(self.stage, tree.board, landed, place, self.draw);
        let letter = match tree.winner {
            Some(Side::Toads) => "T",
            Some(Side::Frogs) => "F",
            None => "?",
        };
        Label::new(letter, text_size(self.cell), self.stage.theme().ink)
            .bold()
            .draw(self.draw, row.cut_left(1.1 * self.cell));
        place
    }

    /// The same, with the moves that follow it indented underneath.
    fn draw_list(&self, tree: &Tree, landed: Option<usize>, depth: usize, room: &mut Rect) -> Rect {
        let place = self.draw_node(tree, landed, room);
        if depth == 0 {
            return place;
        }
        let stem = place.bottom_left() + vec2(0.4 * self.cell, 0.0);
        for (made, branch) in &tree.branches {
            let mut indented = room.pad_left(self.cell);
            let next = self.draw_list(branch, Some(made.to), depth - 1, &mut indented);
            room.cut_top(room.h() - indented.h());
            let elbow = pt2(stem.x, next.y());
            self.draw_line(tree, branch, &[stem, elbow, next.mid_left()]);
        }
        place
    }

    /// A winning move gets a heavy line.
    fn draw_line(&self, from: &Tree, to: &Tree, points: &[Point2]) {
        let theme = self.stage.theme();
        let wins = to.winner == Some(from.turn);
        let weight = if wins { 4.0 } else { 1.5 };
        let color = if wins { theme.good } else { theme.line };
        Outline::polyline(points.iter().copied()).stroke(self.draw, color, weight);
    }
}
