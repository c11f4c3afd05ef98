//! Sets the poem in its box. Verse keeps its lines where it can, and prose wraps. The type never
//! gets too small to read: what does not fit goes on to another page.

use sketchbook::classroom::{ClassroomStage, Paging};
use sketchbook::poem::Poem;
use sketchbook::prelude::*;

use super::lines::{HINT_SIZE, Piece, Row, SLACK, Style, rows_of, width_of};
use crate::TEXT_SIZE;
use crate::model::Model;
use crate::view::layout::Layout;

pub const GOES_ON: &str = if cfg!(target_family = "wasm") {
    "The text goes on to another page. A PDF has all of it."
} else {
    "The text goes on to another page. Export a .pdf for all of it, or pick a page with --page."
};

/// Between two columns, in text sizes.
const GUTTER: f32 = 1.8;
/// How far verse may shrink to keep its lines, before it is wrapped like prose.
const MOST_SHRINKING: f32 = 0.7;

type Column = Vec<Row>;

/// One page of the poem, as pieces of text in their places.
pub struct Typeset {
    pub pieces: Vec<(Piece, Rect)>,
    pub size: f32,
    pub paging: Paging,
    /// The columns of each page.
    all_pages: Vec<Vec<Column>>,
}

impl Typeset {
    /// The page that the model is showing.
    pub fn shown(stage: &Stage, model: &Model) -> Self {
        let page = stage.pdf_page().unwrap_or(model.page);
        Self::new(stage, &model.poem, &Layout::new(stage, model), page)
    }

    pub fn new(stage: &Stage, poem: &Poem, layout: &Layout, page: usize) -> Self {
        let rows = rows_of(poem, layout.style);
        let wanted = stage.get(TEXT_SIZE) * layout.enlargement;
        let least = least_size(stage, &rows, layout).min(wanted);
        let fitting_height = layout.poem.h() / height(&rows, layout.style);
        let least_for_verse = MOST_SHRINKING * wanted.min(fitting_height).min(2.0 * least);

        let (columns, mut size) = as_verse(&rows, layout, wanted);
        let mut all_pages = vec![columns];
        if size < least.max(least_for_verse) {
            size = size_as_prose(&rows, layout, least, wanted);
            all_pages = paged(wrapped(&rows, layout, size), layout, size);
        }
        let paging = Paging::of_pages(all_pages.len(), page);
        let starts_at_top = layout.starts_at_top || all_pages.len() > 1;
        Self {
            pieces: place(&all_pages[paging.page()], layout, size, starts_at_top),
            size,
            paging,
            all_pages,
        }
    }

    pub fn page_of(&self, blank: usize) -> Option<usize> {
        self.all_pages.iter().position(|columns| {
            let mut pieces = columns.iter().flatten().flat_map(|row| &row.pieces);
            pieces.any(|piece| piece.blank() == Some(blank))
        })
    }

    /// Each blank of this page and where it can be clicked, in reading order.
    pub fn blanks(&self) -> Vec<(usize, Rect)> {
        let mut blanks = Vec::new();
        for (piece, rect) in &self.pieces {
            if let Some(blank) = piece.blank() {
                let halo = rect.pad_left(-self.size * 0.2).pad_right(-self.size * 0.25);
                blanks.push((blank, halo));
            }
        }
        blanks
    }

    pub fn blank_at(&self, point: Point2) -> Option<(usize, Rect)> {
        let mut blanks = self.blanks().into_iter();
        blanks.find(|(_, rect)| rect.contains(point))
    }
}

/// A hint is smaller than its word, and must still be legible on a phone.
fn least_size(stage: &Stage, rows: &[Row], layout: &Layout) -> f32 {
    let mut pieces = rows.iter().flat_map(|row| &row.pieces);
    let mut legible = stage.smallest_text();
    if pieces.any(Piece::has_hint) {
        legible = (legible / HINT_SIZE).ceil();
    }
    layout.least_size.max(legible)
}

fn height(rows: &[Row], style: Style) -> f32 {
    rows.iter().map(|row| row.height(style)).sum()
}

fn width(rows: &[Row]) -> f32 {
    rows.iter().map(Row::width).fold(0.0, f32::max)
}

/// The size of columns that stand side by side, in text sizes.
fn extent(columns: &[Column], style: Style) -> Vec2 {
    let mut extent = vec2(-GUTTER, 0.0);
    for column in columns {
        extent.x += width(column) + GUTTER;
        extent.y = extent.y.max(height(column, style));
    }
    extent
}

/// The columns of whole stanzas in which no line is broken and the type is largest, and its size.
fn as_verse(rows: &[Row], layout: &Layout, wanted: f32) -> (Vec<Column>, f32) {
    let stanzas: Vec<&[Row]> = rows.split(Row::is_stanza_gap).collect();
    let mut best_columns = Vec::new();
    let mut best_size = f32::MIN;
    for count in 1..=layout.most_columns {
        if !stanzas.len().is_multiple_of(count) {
            continue;
        }
        let mut columns = Vec::new();
        for some_stanzas in stanzas.chunks(stanzas.len() / count) {
            columns.push(some_stanzas.join(&Row::default()));
        }
        let fitting = layout.poem.wh() / extent(&columns, layout.style);
        let size = wanted.min(fitting.min_element().floor());
        if size > best_size {
            best_columns = columns;
            best_size = size;
        }
    }
    (best_columns, best_size)
}

/// The largest whole size at which the wrapped rows fit on one page, or else the least.
fn size_as_prose(rows: &[Row], layout: &Layout, least: f32, wanted: f32) -> f32 {
    let room = layout.poem.h();
    for size in (least as u32..=wanted as u32).rev() {
        let size = size as f32;
        // Wrapping is slow, and cannot help rows that are too tall as they are.
        if height(rows, layout.style) * size <= room
            && height(&wrapped(rows, layout, size), layout.style) * size <= room
        {
            return size;
        }
    }
    least
}

fn wrapped(rows: &[Row], layout: &Layout, size: f32) -> Vec<Row> {
    let width = layout.poem.w() / size;
    rows.iter().flat_map(|row| row.wrapped(width)).collect()
}

/// Pages of one column each.
fn paged(rows: Vec<Row>, layout: &Layout, size: f32) -> Vec<Vec<Column>> {
    let room = layout.poem.h() / size;
    let mut pages = Vec::new();
    let mut column = Vec::new();
    let mut used = 0.0;
    for row in rows {
        let height = row.height(layout.style);
        if used + height > room + SLACK && !row.is_stanza_gap() {
            pages.push(vec![column]);
            column = Vec::new();
            used = 0.0;
        }
        used += height;
        column.push(row);
    }
    pages.push(vec![column]);
    pages
}

fn place(columns: &[Column], layout: &Layout, size: f32, at_top: bool) -> Vec<(Piece, Rect)> {
    let room = layout.poem;
    let needed = extent(columns, layout.style) * size;
    let mut block = room;
    if !at_top {
        block = Rect::from_w_h(room.w(), needed.y).middle_of(room);
    }
    let spare = (room.w() - needed.x).max(0.0);
    // Where it can, the left margin stays put from poem to poem, so only the words seem to change.
    let margin = match layout.indent {
        Some(indent) => indent.min(spare),
        None => spare / (columns.len() as f32 + 1.0),
    };
    let mut pieces = Vec::new();
    for rows in columns {
        block.cut_left(margin);
        let mut column = block.cut_left(width(rows) * size + 0.01);
        block.cut_left(GUTTER * size);
        for row in rows {
            let mut with_hints = column.cut_top(row.height(layout.style) * size);
            let line = with_hints.cut_top(layout.style.leading * size);
            pieces.extend(place_row(row, line, size));
        }
    }
    pieces
}

fn place_row(row: &Row, mut line: Rect, size: f32) -> Vec<(Piece, Rect)> {
    let mut pieces = Vec::new();
    for piece in row.joined() {
        let space = width_of(&piece.space) * size;
        let rect = if row.is_right_to_left {
            line.cut_right(space);
            line.cut_right(piece.width * size)
        } else {
            line.cut_left(space);
            line.cut_left(piece.width * size)
        };
        pieces.push((piece, rect));
    }
    pieces
}
