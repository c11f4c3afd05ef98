//! Where each position of the tree goes: a level for each move, and a column for each leaf.

use sketchbook::prelude::*;
use sketchbook::toads::ValueTree;

use crate::view::page::parts::width_in_cells;

const LARGEST_CELL: f32 = 72.0;
/// Beside a smaller cell there is room for a value, but not for its equation.
const SMALLEST_CELL_WITH_EQUATION: f32 = 26.0;
/// These are in cells of a small board.
const EQUATION: Vec2 = vec2(4.6, 0.8);
const VALUE: Vec2 = vec2(2.0, 1.0);
const SHORTEST_ARROW: f32 = 0.8;
const LONGEST_ARROW: f32 = 2.0;
const MARGIN: f32 = 0.3;

/// The places of one position.
pub struct Place {
    pub board: Rect,
    pub equation: Rect,
    /// Whether that has room for more than the value.
    pub has_working: bool,
    /// Where the arrows to its options begin.
    pub foot: Point2,
}

/// Where what is written about a position goes, and how many cells that takes.
#[derive(Clone, Copy)]
enum Writing {
    Beside(Vec2),
    Under(Vec2),
}

impl Writing {
    /// How many cells a position takes, if its board is so many `wide`.
    fn cells(self, wide: f32) -> Vec2 {
        match self {
            Self::Beside(size) => vec2(wide + MARGIN + size.x, 1.0),
            Self::Under(size) => vec2(wide.max(size.x), 1.0 + size.y),
        }
    }

    fn place(self, wide: f32, cell: f32, mut room: Rect) -> Place {
        let (Self::Beside(size) | Self::Under(size)) = self;
        let has_working = size == EQUATION;
        match self {
            Self::Beside(_) => {
                let board = room.cut_left(wide * cell);
                Place {
                    board,
                    equation: room.pad_left(MARGIN * cell),
                    has_working,
                    foot: board.mid_bottom(),
                }
            }
            Self::Under(_) => Place {
                board: Rect::from_xy_wh(room.cut_top(cell).xy(), vec2(wide, 1.0) * cell),
                equation: room,
                has_working,
                foot: room.mid_bottom(),
            },
        }
    }
}

/// A place for each node of `tree`, as large as `room` allows.
pub fn places(tree: &ValueTree, room: Rect) -> Vec<Place> {
    let nodes = tree.nodes();
    let wide = width_in_cells(nodes[0].board);
    let leaves = nodes.iter().filter(|node| node.options.is_empty()).count();
    let levels = 1 + nodes.iter().map(|node| node.depth).max().unwrap_or(0);
    let slots = vec2(leaves as f32, levels as f32);

    let all_cells = |writing: Writing, gaps: Vec2| (writing.cells(wide) + gaps) * slots - gaps;
    let least_gaps = vec2(MARGIN, SHORTEST_ARROW);
    let cell_with = |writing| (room.wh() / all_cells(writing, least_gaps)).min_element();
    let best_for = |size| match (Writing::Beside(size), Writing::Under(size)) {
        (beside, under) if cell_with(beside) >= cell_with(under) => beside,
        (_, under) => under,
    };
    let mut writing = best_for(EQUATION);
    if cell_with(writing) < SMALLEST_CELL_WITH_EQUATION {
        writing = best_for(VALUE);
    }
    let cell = cell_with(writing).min(LARGEST_CELL);

    // The arrows take up any height that is left over.
    let spare = room.h() / cell - all_cells(writing, least_gaps).y;
    let gaps = vec2(MARGIN, LONGEST_ARROW.min(SHORTEST_ARROW + spare / slots.y));
    let whole = Rect::from_xy_wh(room.xy(), all_cells(writing, gaps) * cell);
    let first = Rect::from_wh(writing.cells(wide) * cell).top_left_of(whole);
    let pitch = (writing.cells(wide) + gaps) * cell;
    let mut places = Vec::new();
    for (node, column) in nodes.iter().zip(columns(tree)) {
        let offset = vec2(column, -(node.depth as f32)) * pitch;
        places.push(writing.place(wide, cell, first.shift(offset)));
    }
    places
}

/// Each leaf has a column of its own, and any other node is midway between its options.
fn columns(tree: &ValueTree) -> Vec<f32> {
    let mut columns: Vec<f32> = Vec::new();
    let mut leaves = 0.0;
    for node in tree.nodes() {
        if let (Some(&(_, first)), Some(&(_, last))) = (node.options.first(), node.options.last()) {
            columns.push(columns[first].midpoint(columns[last]));
        } else {
            columns.push(leaves);
            leaves += 1.0;
        }
    }
    columns
}
