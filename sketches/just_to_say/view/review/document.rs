//! A page of the teacher's own document, with the words that are taken lit.

use sketchbook::classroom::ClassroomStage;
use sketchbook::poem::{Choice, MarkedLine, Piece, Sort};
use sketchbook::prelude::*;

use super::Target;
use super::cards::draw_tick_box;
use super::flow::{self, Grid};
use crate::model::{Action, Bookmark, Model};

const SMALL_TEXT: f32 = 14.0;
const LARGE_TEXT: f32 = 19.0;
/// In text sizes.
const ROW_HEIGHT: f32 = 1.7;
const LIGHT_HEIGHT: f32 = 1.45;
const BOX_SIZE: f32 = 0.9;
const MARGIN: f32 = 6.0;
const CORNER: f32 = 5.0;

pub struct DocumentPage<'a> {
    /// Where the next page starts, if there is one.
    pub next: Option<Bookmark>,
    pub is_first: bool,
    paper: Rect,
    text_size: f32,
    texts: Vec<Text<'a>>,
    tick_boxes: Vec<TickBox<'a>>,
    /// The rows of tables, each of which has a line over it.
    ruled: Vec<Rect>,
}

struct Text<'a> {
    piece: &'a Piece,
    line: &'a MarkedLine,
    rect: Rect,
    size: f32,
}

/// It takes or leaves a line or a column.
struct TickBox<'a> {
    rect: Rect,
    name: String,
    pieces: Vec<&'a Piece>,
}

impl<'a> DocumentPage<'a> {
    pub fn new(stage: &Stage, model: &'a Model, mut top: Bookmark, paper: Rect) -> Self {
        let lines = model.poet.page();
        if top.line >= lines.len() {
            top = Bookmark::default();
        }
        let mut page = Self {
            next: None,
            is_first: top == Bookmark::default(),
            paper,
            text_size: if stage.is_large() {
                LARGE_TEXT
            } else {
                SMALL_TEXT
            },
            texts: Vec::new(),
            tick_boxes: Vec::new(),
            ruled: Vec::new(),
        };
        let mut room = paper.pad(MARGIN);
        let mut first_line = 0;
        for table in lines.chunk_by(|one, next| one.table == next.table) {
            if page.next.is_none() && first_line + table.len() > top.line {
                page.next = page.add_lines(table, first_line, top, &mut room);
            }
            first_line += table.len();
        }
        page
    }

    /// Sets a table, or the text between two, from `top` on. Returns where the room ran out.
    fn add_lines(
        &mut self,
        lines: &'a [MarkedLine],
        first_line: usize,
        top: Bookmark,
        room: &mut Rect,
    ) -> Option<Bookmark> {
        let height = self.text_size * ROW_HEIGHT;
        let width = room.w() - height;
        let grid = Grid::of(lines, width, self.text_size);
        let mut has_column_boxes = false;
        for (index, line) in (first_line..)
            .zip(lines)
            .skip(top.line.saturating_sub(first_line))
        {
            let grid = grid.as_ref().filter(|_| line.role.is_row());
            let size = grid.map_or(self.text_size, |grid| grid.text_size);
            let first_row = if index == top.line { top.row } else { 0 };
            let rows = flow::rows_of(line, grid, width, size).into_iter();
            for (row, placed) in rows.enumerate().skip(first_row) {
                let heads = grid.filter(|_| !has_column_boxes && line.cells.len() > 1);
                let needed = if heads.is_some() {
                    2.0 * height
                } else {
                    height
                };
                if room.h() < needed {
                    return Some(Bookmark { line: index, row });
                }
                if let Some(grid) = heads {
                    self.add_column_boxes(lines, grid, room.cut_top(height).pad_left(height));
                    has_column_boxes = true;
                }
                let mut strip = room.cut_top(height);
                let rect = strip.cut_left(height);
                if row == first_row {
                    self.add_tick_box(
                        rect,
                        format!("Line {}", line.number),
                        line.pieces().collect(),
                    );
                    self.ruled.extend(grid.map(|_| strip));
                }
                for flow::Placed { piece, left, width } in placed {
                    let rect = Rect::from_w_h(width, height)
                        .mid_left_of(strip)
                        .shift_x(left);
                    self.texts.push(Text {
                        piece,
                        line,
                        rect,
                        size,
                    });
                }
            }
        }
        None
    }

    fn add_column_boxes(&mut self, table: &'a [MarkedLine], grid: &Grid, strip: Rect) {
        for (&column, &(left, _)) in &grid.columns {
            let rect = Rect::from_w_h(strip.h(), strip.h()).mid_left_of(strip);
            let pieces = table.iter().flat_map(|line| line.pieces_in(column));
            let name = format!("Column {}", column + 1);
            self.add_tick_box(rect.shift_x(left), name, pieces.collect());
        }
    }

    fn add_tick_box(&mut self, rect: Rect, name: String, pieces: Vec<&'a Piece>) {
        if pieces.iter().any(|it| it.sort != Sort::Filler) {
            self.tick_boxes.push(TickBox { rect, name, pieces });
        }
    }

    fn words(&self) -> impl Iterator<Item = &Text<'a>> {
        self.texts.iter().filter(|it| it.piece.sort != Sort::Filler)
    }

    pub fn piece_at(&self, point: Point2) -> Option<&'a Piece> {
        Some(self.words().find(|it| it.rect.contains(point))?.piece)
    }

    pub fn targets(&self) -> Vec<Target> {
        let mut targets = Vec::new();
        for text in self.words() {
            targets.push(target(text.rect, &text.piece.text, &[text.piece]));
        }
        for TickBox { rect, name, pieces } in &self.tick_boxes {
            targets.push(target(*rect, name, pieces));
        }
        targets
    }

    pub fn draw(&self, stage: &Stage, draw: &Draw) {
        let theme = stage.theme();
        Rounded::new(self.paper, 8.0)
            .fill(draw, theme.surface)
            .border(draw, theme.shade, 1.5);
        for row in &self.ruled {
            draw.rect()
                .xy(row.mid_top())
                .w_h(row.w(), 1.0)
                .color(theme.shade);
        }
        for TickBox { rect, pieces, .. } in &self.tick_boxes {
            let is_ticked = pieces.iter().any(|it| it.is_taken);
            draw_tick_box(
                theme,
                is_ticked,
                &draw.xy(rect.xy()).scale(self.text_size * BOX_SIZE),
            );
        }
        for text in &self.texts {
            draw_text(stage, text, draw);
        }
    }
}

/// It takes the `pieces`, or leaves them.
fn target(rect: Rect, name: &str, pieces: &[&Piece]) -> Target {
    let state = if pieces.iter().any(|it| it.is_taken) {
        "taken"
    } else if pieces.iter().any(|it| it.sort == Sort::Unsure) {
        "in doubt"
    } else {
        "left out"
    };
    Target {
        rect,
        name: format!("{name}, {state}"),
        action: Action::Choose(Choice::toggling(pieces.iter().copied())),
    }
}

fn draw_text(stage: &Stage, text: &Text, draw: &Draw) {
    let theme = stage.theme();
    let piece = text.piece;
    let light = Rect::from_xy_wh(
        text.rect.xy(),
        vec2(text.rect.w(), text.size * LIGHT_HEIGHT),
    );
    let mut ink = theme.ink;
    if piece.is_taken {
        Rounded::new(light, CORNER).fill(draw, theme.accent);
        ink = theme.background;
    } else if piece.sort == Sort::Unsure {
        Rounded::new(light, CORNER)
            .fill(draw, theme.highlight)
            .border(draw, theme.line, 1.0);
    }
    let is_hovered = stage.hover().is_some_and(|mouse| text.rect.contains(mouse));
    if is_hovered && piece.sort != Sort::Filler {
        Rounded::new(light.pad(-1.0), CORNER).border(draw, theme.ink, 1.5);
    }
    let label = flow::label(piece, text.line, text.size, ink);
    if flow::is_lit(piece) {
        label.draw(draw, text.rect.pad_left(1.0).pad_right(1.0));
    } else {
        label.left().draw(draw, text.rect);
    }
}
