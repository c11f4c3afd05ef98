//! Where the parts of the page that explains a value go, under the board.

use sketchbook::classroom::down_columns;
use sketchbook::prelude::*;
use sketchbook::toads::{Board, Move, Side};

use crate::model::Model;
use crate::view::board::arrangement::GAP;
use crate::view::page::parts::{SMALLEST_TEXT, inside_card, width_in_cells};
use crate::view::page::plan::is_narrow;

/// These heights all grow or shrink together, to suit the page.
const BOARD_HEIGHT: f32 = 130.0;
const HEADING_HEIGHT: f32 = 44.0;
const OPTION_HEIGHT: f32 = 44.0;
const WORKING_HEIGHT: f32 = 90.0;
const KEY_HEIGHT: f32 = 30.0;
const SENTENCE_HEIGHT: f32 = 66.0;
const MOST_GROWTH: f32 = 1.4;
/// On a narrow page the number line goes under the equation, and the sentence takes more lines.
const UPRIGHT_EXTRA: f32 = 1.45;
/// A card is never taller than this many options need. More go side by side, or get smaller.
const MOST_OPTION_ROWS: usize = 3;
/// In a longer sum an option shows only the row that has changed, after that row's number.
const LONGEST_WHOLE_SUM: f32 = 12.0;
pub const ROW_NAME_CELLS: f32 = 2.6;
/// The width of an option's value, in cells of its small board, and of the word "total" before it.
const VALUE_CELLS: f32 = 3.6;
const TOTAL_CELLS: f32 = 2.0;

pub struct WhyLayout {
    /// What is explained, and the index of its first square on the board.
    position: Board,
    first_square: usize,
    /// What is left above for the board.
    pub board: Rect,
    pub toads_card: Rect,
    pub frogs_card: Rect,
    pub heading_size: f32,
    /// The line that says what the braces mean.
    pub key: Rect,
    /// The equation and the number line.
    pub working: Rect,
    pub sentence: Rect,
}

impl WhyLayout {
    pub fn new(stage: &Stage, model: &Model, mut room: Rect) -> Self {
        let (board, first_square) = model.explained();
        let toads = card_height(board, Side::Toads);
        let frogs = card_height(board, Side::Frogs);
        let cards = if is_narrow(stage) {
            toads + frogs
        } else {
            toads.max(frogs)
        };
        let extra = if is_narrow(stage) { UPRIGHT_EXTRA } else { 1.0 };
        let wanted = BOARD_HEIGHT + cards + KEY_HEIGHT + (WORKING_HEIGHT + SENTENCE_HEIGHT) * extra;
        let growth = (room.h() / wanted).min(MOST_GROWTH);

        let sentence = room.cut_bottom(SENTENCE_HEIGHT * extra * growth);
        let working = room.cut_bottom(WORKING_HEIGHT * extra * growth);
        let key = room.cut_bottom(KEY_HEIGHT * growth).pad_top(GAP / 2.0);
        let mut both_cards = room.cut_bottom(cards * growth);
        let toads_card = if is_narrow(stage) {
            let card = both_cards.cut_top(toads * growth).pad_bottom(GAP / 2.0);
            both_cards.cut_bottom(GAP / 2.0);
            card
        } else {
            both_cards
                .cut_left(both_cards.w() / 2.0 + GAP / 2.0)
                .pad_right(GAP)
        };
        Self {
            position: board,
            first_square,
            board: room.pad_bottom(GAP / 2.0),
            toads_card,
            frogs_card: both_cards,
            heading_size: (20.0 * growth).round().max(SMALLEST_TEXT),
            key,
            working,
            sentence,
        }
    }

    pub fn card(&self, side: Side) -> Rect {
        match side {
            Side::Toads => self.toads_card,
            Side::Frogs => self.frogs_card,
        }
    }

    /// Each move of `side`, with its place on the card.
    pub fn options(&self, side: Side) -> Vec<(Move, Rect)> {
        let board = self.position;
        let moves = board.moves(side);
        let room = inside_card(self.card(side), self.heading_size);
        let mut columns = 1;
        for tried in 2..=moves.len() {
            let size = cell_size(board, moves.len(), tried, room);
            if size > cell_size(board, moves.len(), columns, room) {
                columns = tried;
            }
        }
        let rows = moves.len().div_ceil(columns);
        let places = down_columns(room, columns, rows, vec2(GAP, 0.0));
        moves.into_iter().zip(places).collect()
    }

    /// The square whose piece makes the move that is shown at `point`.
    pub fn square_of_option_at(&self, point: Point2) -> Option<usize> {
        let mut options = Side::BOTH.into_iter().flat_map(|side| self.options(side));
        let (option, _) = options.find(|(_, place)| place.contains(point))?;
        Some(self.first_square + option.from)
    }
}

fn card_height(board: Board, side: Side) -> f32 {
    let rows = board.moves(side).len().clamp(1, MOST_OPTION_ROWS);
    HEADING_HEIGHT + OPTION_HEIGHT * rows as f32
}

/// How large a cell is, if so many `options` are shared out among `columns`.
fn cell_size(board: Board, options: usize, columns: usize, room: Rect) -> f32 {
    let rows = options.div_ceil(columns);
    cell_size_in(board, room.wh() / vec2(columns as f32, rows as f32))
}

/// How large a cell is, in an option's place of this `size`.
pub fn cell_size_in(board: Board, size: Vec2) -> f32 {
    let by_width = size.x / (option_cells(board) + value_cells(board) + 0.4);
    by_width
        .min(size.y * 0.82)
        .min(OPTION_HEIGHT * MOST_GROWTH * 0.82)
}

pub fn shows_only_changed_row(board: Board) -> bool {
    board.is_sum() && width_in_cells(board) > LONGEST_WHOLE_SUM
}

/// How many cells wide the value of an option is.
pub fn value_cells(board: Board) -> f32 {
    if shows_only_changed_row(board) {
        TOTAL_CELLS + VALUE_CELLS
    } else {
        VALUE_CELLS
    }
}

/// How many cells wide the picture of an option is.
pub fn option_cells(board: Board) -> f32 {
    if !shows_only_changed_row(board) {
        return width_in_cells(board);
    }
    let mut longest = 0;
    for row in board.row_ranges() {
        longest = longest.max(row.len());
    }
    ROW_NAME_CELLS + longest as f32
}
