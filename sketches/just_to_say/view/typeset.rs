//! Sets the poem in its box. Verse keeps its lines where it can, and prose wraps. The type never
//! gets too small to read: what does not fit goes on to another page.

use sketchbook::nannou::prelude::*;
use sketchbook::poem::Poem;
use sketchbook::stage::{Cut, Label, Rounded, Stage};

use super::Layout;
use super::lines::{HINT_SIZE, PADLOCK_WIDTH, Piece, Row, Style, rows_of, width_of};
use crate::{Model, TEXT_SIZE};

/// Between two columns, in text sizes.
const GUTTER: f32 = 1.8;

/// One page of the poem, as pieces of text in their places.
pub struct Typeset {
    pieces: Vec<(Piece, Rect)>,
    size: f32,
    pub page: usize,
    pub pages: usize,
}

impl Typeset {
    /// The page that the model is showing.
    pub fn shown(stage: &Stage, model: &Model) -> Self {
        Self::new(
            stage,
            &model.history.now().poem,
            &Layout::new(stage, model),
            stage.pdf_page().unwrap_or(model.page),
        )
    }

    pub fn new(stage: &Stage, poem: &Poem, layout: &Layout, page: usize) -> Self {
        let (style, room, rows) = (layout.style, layout.poem, rows_of(poem, layout.style));
        let wanted = stage.get(TEXT_SIZE) * layout.enlargement;
        let least = layout.least_size.min(wanted);
        let (columns, size) = as_verse(&rows, layout, wanted);
        if size >= least
            && size >= 0.7 * wanted.min(room.h() / height(&rows, style)).min(2.0 * least)
        {
            return Self::place(&columns, layout, size, 0, 1);
        }
        let wrapped = |size: f32| {
            rows.iter()
                .flat_map(|row| row.wrapped(room.w() / size))
                .collect::<Vec<_>>()
        };
        let fits = |&size: &f32| {
            height(&rows, style) * size <= room.h()
                && height(&wrapped(size), style) * size <= room.h()
        };
        let size = (least as u32..=wanted as u32)
            .rev()
            .map(|size| size as f32)
            .find(fits)
            .unwrap_or(least);
        let pages = paged(wrapped(size), room.h() / size, style);
        let page = page.min(pages.len() - 1);
        Self::place(&pages[page..=page], layout, size, page, pages.len())
    }

    fn place(columns: &[Vec<Row>], layout: &Layout, size: f32, page: usize, pages: usize) -> Self {
        let (room, style, count) = (layout.poem, layout.style, columns.len() as f32);
        let tallest = columns
            .iter()
            .map(|rows| height(rows, style) * size)
            .fold(0.0, f32::max);
        let mut block = if pages > 1 || layout.starts_at_top {
            room
        } else {
            Rect::from_w_h(room.w(), tallest).middle_of(room)
        };
        let spare = (room.w()
            - (columns.iter().map(|rows| width(rows)).sum::<f32>() + (count - 1.0) * GUTTER)
                * size)
            .max(0.0);
        // Where it can, the left margin stays put from poem to poem, so only the words seem to change.
        let margin = layout
            .indent
            .map_or(spare / (count + 1.0), |indent| indent.min(spare));
        let mut pieces = Vec::new();
        for rows in columns {
            block.cut_left(margin);
            let mut column = block.cut_left(width(rows) * size + 0.01);
            block.cut_left(GUTTER * size);
            for row in rows {
                let mut line = column
                    .cut_top(row.height(style) * size)
                    .cut_top(style.leading * size);
                let cut = if row.is_right_to_left {
                    Rect::cut_right
                } else {
                    Rect::cut_left
                };
                for piece in row.joined() {
                    cut(&mut line, width_of(&piece.space) * size);
                    let rect = cut(&mut line, piece.width * size);
                    pieces.push((piece, rect));
                }
            }
        }
        Self {
            pieces,
            size,
            page,
            pages,
        }
    }

    /// Where each blank is, in reading order.
    pub fn blanks(&self) -> impl Iterator<Item = (usize, Rect)> {
        let halo = |rect: &Rect| rect.pad_left(-self.size * 0.2).pad_right(-self.size * 0.25);
        self.pieces
            .iter()
            .filter_map(move |(piece, rect)| Some((piece.word.as_ref()?.blank, halo(rect))))
    }

    pub fn blank_at(&self, point: Point2) -> Option<usize> {
        self.blanks()
            .find(|(_, rect)| rect.contains(point))
            .map(|(blank, _)| blank)
    }

    pub fn draw(&self, stage: &Stage, draw: &Draw) {
        let hovered = stage
            .mouse()
            .and_then(|mouse| self.blanks().find(|(_, rect)| rect.contains(mouse)));
        if let Some((_, rect)) = hovered {
            Rounded::new(rect, 8.0).fill(draw, stage.theme().highlight);
        }
        self.pieces
            .iter()
            .for_each(|(piece, rect)| draw_piece(stage, piece, *rect, self.size, draw));
    }
}

fn height(rows: &[Row], style: Style) -> f32 {
    rows.iter().map(|row| row.height(style)).sum()
}

fn width(rows: &[Row]) -> f32 {
    rows.iter().map(Row::width).fold(0.0, f32::max)
}

/// The columns of whole stanzas in which no line is broken and the type is largest, and its size.
fn as_verse(rows: &[Row], layout: &Layout, wanted: f32) -> (Vec<Vec<Row>>, f32) {
    let (room, stanzas) = (
        layout.poem,
        rows.split(|row| row.pieces.is_empty()).collect::<Vec<_>>(),
    );
    let in_columns = |count: usize| {
        let columns: Vec<_> = stanzas
            .chunks(stanzas.len().div_ceil(count))
            .map(|some| some.join(&Row::default()))
            .collect();
        let across = columns.iter().map(|rows| width(rows) + GUTTER).sum::<f32>() - GUTTER;
        let down = columns
            .iter()
            .map(|rows| height(rows, layout.style))
            .fold(0.0, f32::max);
        (
            columns,
            wanted.min((room.wh() / vec2(across, down)).min_element().floor()),
        )
    };
    let even = (1..=layout.most_columns)
        .rev()
        .filter(|count| stanzas.len() % count == 0)
        .map(in_columns);
    even.max_by(|one, other| one.1.total_cmp(&other.1))
        .unwrap_or_default()
}

fn paged(rows: Vec<Row>, room: f32, style: Style) -> Vec<Vec<Row>> {
    let (mut pages, mut used) = (vec![Vec::new()], 0.0);
    for row in rows {
        used += row.height(style);
        if used > room + 1e-3 && !row.pieces.is_empty() {
            used = row.height(style);
            pages.push(Vec::new());
        }
        pages
            .last_mut()
            .into_iter()
            .for_each(|page| page.push(row.clone()));
    }
    pages
}

fn draw_piece(stage: &Stage, piece: &Piece, rect: Rect, size: f32, draw: &Draw) {
    let theme = stage.theme();
    let text = |color| {
        Label::new(&piece.text, size, color)
            .serif()
            .left()
            .draw(draw, rect.pad_right(-0.02 * rect.w()))
    };
    let Some(word) = &piece.word else {
        return text(theme.ink);
    };
    if !word.is_hidden {
        text(theme.accent);
    }
    if word.has_padlock {
        let centre =
            rect.mid_left() + vec2(width_of(&piece.text) + PADLOCK_WIDTH * 0.6, -0.1) * size;
        draw_padlock(stage, &draw.xy(centre).scale(size / 22.0));
    }
    if let Some(hint) = &word.hint {
        let rule = rect.y() - size * 0.62;
        draw.line()
            .points(pt2(rect.left(), rule), pt2(rect.right(), rule))
            .weight(size / 18.0)
            .color(theme.line);
        let under = Rect::from_x_y_w_h(rect.x(), rule - size * 0.48, rect.w() + 0.5, size);
        Label::new(hint, size * HINT_SIZE, theme.ink)
            .bold()
            .left()
            .draw(draw, under);
    }
}

fn draw_padlock(stage: &Stage, draw: &Draw) {
    let color = stage.theme().soft_ink;
    Rounded::new(Rect::from_x_y_w_h(0.0, 2.5, 8.0, 12.0), 4.0).border(draw, color, 1.6);
    Rounded::new(Rect::from_x_y_w_h(0.0, -1.5, 11.0, 8.5), 1.5).fill(draw, color);
}
