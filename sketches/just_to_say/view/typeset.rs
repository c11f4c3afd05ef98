//! Sets the poem in its box. No line is wrapped or clipped: what is too long shrinks.

use sketchbook::nannou::prelude::*;
use sketchbook::poem::{Blank, Span};
use sketchbook::stage::{Cut, Label, Rounded, Stage};

use super::Layout;
use crate::{LEADING, Model, TEXT_SIZE};

// These are in text sizes.
const STANZA_GAP: f32 = 0.75;
const HINT_SIZE: f32 = 0.58;
const HINT_HEIGHT: f32 = 0.62;
const EMPTY_BLANK_WIDTH: f32 = 6.5;
const PADLOCK_WIDTH: f32 = 0.85;

/// The poem as pieces of text, each with its place.
pub struct Typeset {
    pieces: Vec<Piece>,
}

struct Piece {
    text: String,
    rect: Rect,
    size: f32,
    word: Option<Word>,
}

/// What a piece has if it fills a blank.
struct Word {
    blank: usize,
    hint: Option<String>,
    is_hidden: bool,
    is_locked: bool,
}

impl Typeset {
    pub fn new(stage: &Stage, model: &Model, layout: &Layout) -> Self {
        let poem = &model.history.now().poem;
        let blanks = poem.blanks();
        let spans = if model.hides_words { poem.worksheet_lines() } else { poem.lines() };
        let lines: Vec<Vec<Piece>> = spans
            .into_iter()
            .map(|line| line.into_iter().map(|span| Piece::new(span, &blanks, model)).collect())
            .collect();

        // First measure everything at size 1.
        let widths: Vec<f32> =
            lines.iter().map(|line| line.iter().map(Piece::width).sum()).collect();
        let leading = stage.get(LEADING);
        let height = |line: &[Piece]| match line {
            [] => STANZA_GAP,
            _ if line.iter().any(|piece| piece.hint().is_some()) => leading + HINT_HEIGHT,
            _ => leading,
        };
        let total_height: f32 = lines.iter().map(|line| height(line)).sum();
        let room = layout.poem;
        let wanted = stage.get(TEXT_SIZE) * layout.enlargement;
        let size = fitted(wanted, (room.h() / total_height).min(room.w() / usual_width(&widths)));

        let widest =
            widths.iter().fold(0.0, |widest, width| f32::max(widest, width * size)).min(room.w());
        let mut block = Rect::from_xy_wh(room.xy(), vec2(widest, total_height * size));
        // The left margin stays put from poem to poem, so only the words seem to change.
        block = block.align_left_of(room).shift_x(layout.indent.min(room.w() - widest));
        let mut pieces = Vec::new();
        for (line, width) in lines.into_iter().zip(widths) {
            let mut row = block.cut_top(height(&line) * size).cut_top(leading * size);
            let size = fitted(size, room.w() / width);
            pieces.extend(line.into_iter().map(|piece| Piece {
                rect: row.cut_left(piece.width() * size),
                size,
                ..piece
            }));
        }
        Self { pieces }
    }

    /// Where each blank is, in reading order.
    pub fn blanks(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.pieces.iter().filter_map(|piece| Some((piece.word.as_ref()?.blank, piece.halo())))
    }

    pub fn blank_at(&self, point: Point2) -> Option<usize> {
        self.blanks().find(|(_, rect)| rect.contains(point)).map(|(blank, _)| blank)
    }

    pub fn draw(&self, stage: &Stage, draw: &Draw) {
        let hovered =
            stage.mouse().and_then(|mouse| self.blanks().find(|(_, rect)| rect.contains(mouse)));
        if let Some((_, rect)) = hovered {
            Rounded::new(stage, rect, 8.0).fill(draw, stage.theme().highlight);
        }
        self.pieces.iter().for_each(|piece| piece.draw(stage, draw));
    }
}

/// `wanted`, or else the whole size below `most`. Each size costs nannou a glyph atlas.
fn fitted(wanted: f32, most: f32) -> f32 {
    if wanted <= most {
        wanted
    } else if most < 4.0 {
        most
    } else {
        most.floor()
    }
}

/// The width that three lines in four keep within. The whole poem shrinks to suit it, so that only
/// a line that is unusually long stands out smaller.
fn usual_width(widths: &[f32]) -> f32 {
    let mut widths: Vec<f32> = widths.iter().copied().filter(|&width| width > 0.0).collect();
    widths.sort_by(f32::total_cmp);
    widths.get(widths.len() * 3 / 4).copied().unwrap_or(1.0)
}

impl Piece {
    fn new(span: Span, blanks: &[Blank], model: &Model) -> Self {
        let word = span.blank.map(|index| {
            let blank = &blanks[index];
            let is_hidden = model.hides_words && !blank.is_locked;
            let hint = (model.shows_grammar || is_hidden)
                .then(|| if is_hidden { blank.hint.clone() } else { blank.label.to_owned() });
            Word { blank: index, hint, is_hidden, is_locked: blank.is_locked }
        });
        Self { text: span.text, rect: Rect::from_w_h(0.0, 0.0), size: 1.0, word }
    }

    fn hint(&self) -> Option<&str> {
        self.word.as_ref()?.hint.as_deref()
    }

    /// In text sizes.
    fn width(&self) -> f32 {
        let text = match &self.word {
            Some(Word { is_hidden: true, .. }) => EMPTY_BLANK_WIDTH,
            Some(Word { is_locked: true, .. }) => self.text_width() + PADLOCK_WIDTH,
            _ => self.text_width(),
        };
        text.max(self.hint().map_or(0.0, |hint| Label::new(hint, HINT_SIZE, Color::BLACK).width()))
    }

    fn text_width(&self) -> f32 {
        Label::new(&self.text, 1.0, Color::BLACK).serif().width()
    }

    /// The area that takes a click.
    fn halo(&self) -> Rect {
        self.rect.pad_left(-self.size * 0.2).pad_right(-self.size * 0.25)
    }

    fn draw(&self, stage: &Stage, draw: &Draw) {
        let (theme, size) = (stage.theme(), self.size);
        let text = |color| Label::new(&self.text, size, color).serif().left().draw(draw, self.rect);
        let Some(word) = &self.word else { return text(theme.ink) };
        if !word.is_hidden {
            text(theme.accent);
        }
        if word.is_locked {
            let centre =
                self.rect.mid_left() + vec2(self.text_width() + PADLOCK_WIDTH * 0.6, -0.1) * size;
            draw_padlock(stage, &draw.xy(centre).scale(size / 22.0));
        }
        if let Some(hint) = &word.hint {
            let rule = self.rect.y() - size * 0.62;
            draw.line()
                .points(pt2(self.rect.left(), rule), pt2(self.rect.right(), rule))
                .weight(size / 18.0)
                .color(theme.line);
            let under = Rect::from_x_y_w_h(self.rect.x(), rule - size * 0.38, self.rect.w(), size);
            Label::new(hint, size * HINT_SIZE, theme.soft_ink).left().draw(draw, under);
        }
    }
}

fn draw_padlock(stage: &Stage, draw: &Draw) {
    let color = stage.theme().soft_ink;
    Rounded::new(stage, Rect::from_x_y_w_h(0.0, 2.5, 8.0, 12.0), 4.0).border(draw, color, 1.6);
    Rounded::new(stage, Rect::from_x_y_w_h(0.0, -1.5, 11.0, 8.5), 1.5).fill(draw, color);
}
