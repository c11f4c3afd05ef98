//! Text that always fits its box.

use std::cell::RefCell;

use nannou::prelude::*;
use rustc_hash::FxHashMap;

use crate::stage::scene::{Typeface, text_context};

/// The distance between two lines of a paragraph, in text sizes.
const LEADING: f32 = 1.25;

/// nannou's `draw.text`, in the stage's fonts, shrunk where it would not fit.
#[derive(Clone, Debug)]
#[must_use]
pub struct Label {
    text: String,
    size: f32,
    color: Color,
    typeface: Typeface,
    justify: Justify,
}

impl Label {
    /// Centred text of at most `size`.
    pub fn new(text: impl ToString, size: f32, color: Color) -> Self {
        let text = text.to_string();
        Self { text, size, color, typeface: Typeface::Sans, justify: Justify::Center }
    }

    /// In the bold face.
    pub fn bold(self) -> Self {
        Self { typeface: Typeface::Bold, ..self }
    }

    /// In the book face.
    pub fn serif(self) -> Self {
        Self { typeface: Typeface::Serif, ..self }
    }

    /// Against the left edge of its box.
    pub fn left(self) -> Self {
        Self { justify: Justify::Left, ..self }
    }

    /// Against the right edge of its box.
    pub fn right(self) -> Self {
        Self { justify: Justify::Right, ..self }
    }

    /// How wide it is on one line at its full size, spaces at the ends included.
    pub fn width(&self) -> f32 {
        unit_width(&self.text, self.typeface) * self.size
    }

    /// Draws it on one line, halfway up `rect`.
    pub fn draw(&self, draw: &Draw, rect: Rect) {
        let fitting = rect.w() / unit_width(&self.text, self.typeface);
        let size = if fitting < self.size * 0.999 { whole_below(fitting) } else { self.size };
        self.draw_line(draw, &self.text, size, rect);
    }

    /// Draws it as a paragraph from the top of `rect`, and returns the height that it took.
    pub fn draw_wrapped(&self, draw: &Draw, rect: Rect) -> f32 {
        let mut size = self.size;
        let mut lines = self.wrap(rect.w() / size);
        while lines.len() as f32 * size * LEADING > rect.h() && size > 2.0 {
            size = whole_below(size * 0.95);
            lines = self.wrap(rect.w() / size);
        }
        let mut row = Rect::from_w_h(rect.w(), size * LEADING).top_left_of(rect);
        for line in &lines {
            Self { text: line.clone(), size, ..*self }.draw(draw, row);
            row = row.below(row);
        }
        lines.len() as f32 * size * LEADING
    }

    /// Its lines in a box this wide, each a label of its own.
    pub(crate) fn lines(&self, width: f32) -> Vec<Self> {
        self.wrap(width / self.size).into_iter().map(|text| Self { text, ..*self }).collect()
    }

    pub(crate) fn line_height(&self) -> f32 {
        self.size * LEADING
    }

    /// Breaks the text at spaces into lines of at most `ems` text sizes.
    fn wrap(&self, ems: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut width = f32::INFINITY;
        for word in self.text.split(' ') {
            let word_width = unit_width(word, self.typeface);
            width += unit_width(" ", self.typeface) + word_width;
            match lines.last_mut() {
                Some(line) if width <= ems => line.extend([" ", word]),
                _ => {
                    lines.push(word.to_owned());
                    width = word_width;
                }
            }
        }
        lines
    }

    fn draw_line(&self, draw: &Draw, text: &str, size: f32, rect: Rect) {
        if size <= 0.0 || text.trim().is_empty() {
            return;
        }
        // nannou has whole font sizes only.
        let whole = size.round().max(1.0);
        let draw = draw.xy(rect.xy()).scale(size / whole);
        draw.text(text)
            .font(self.typeface.family())
            .font_size(whole as u32)
            .no_line_wrap()
            .justify(self.justify)
            .wh(rect.wh() * whole / size)
            .color(self.color);
    }
}

/// Each font size costs a glyph atlas, so shrunk text keeps to whole ones while it can.
fn whole_below(size: f32) -> f32 {
    if size >= 4.0 { size.floor() } else { size }
}

/// The width of `text` at size 1.
fn unit_width(text: &str, typeface: Typeface) -> f32 {
    const MEASURING_SIZE: u32 = 1000;
    const REMEMBERED: usize = 2048;
    thread_local! {
        static WIDTHS: RefCell<FxHashMap<(String, Typeface), f32>> = RefCell::default();
    }
    let measure = |text: &str| {
        let builder = text::Builder::new(text, text_context()).font_family(typeface.family());
        let laid_out =
            builder.font_size(MEASURING_SIZE).no_line_wrap().build(Rect::from_w_h(0.0, 0.0));
        laid_out.glyphs().iter().map(Rect::w).sum::<f32>() / MEASURING_SIZE as f32
    };
    WIDTHS.with_borrow_mut(|widths| {
        if widths.len() > REMEMBERED {
            widths.clear();
        }
        *widths.entry((text.to_owned(), typeface)).or_insert_with(|| measure(text))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paragraph_keeps_every_word_and_every_line_fits() {
        let text = "Toads go right and frogs go left, one square or one hop at a time";
        let lines = Label::new(text, 20.0, Color::BLACK).wrap(10.0);
        assert!(lines.len() >= 3);
        assert_eq!(lines.join(" "), text);
        assert!(lines.iter().all(|line| unit_width(line, Typeface::Sans) < 10.1));
    }

    #[test]
    fn a_space_at_the_end_has_a_width() {
        assert!(unit_width("the ", Typeface::Serif) > unit_width("the", Typeface::Serif));
    }
}
