//! Text that always fits its box.

use super::Font;
use crate::nannou::prelude::*;
use crate::stage::context::warn;
use crate::stage::scene::{Form, Shape, attach, line_of, wrapped};

/// The distance between two lines of a paragraph, in text sizes.
const LEADING: f32 = 1.25;

/// Text of any size, shrunk where it would not fit. In a PDF it is real text.
#[derive(Clone, Debug)]
#[must_use]
pub struct Label {
    text: String,
    size: f32,
    color: Color,
    font: Font,
    /// How much of the spare width is on its left.
    leftover: f32,
}

impl Label {
    /// Centred text of at most `size`.
    pub fn new(text: impl ToString, size: f32, color: Color) -> Self {
        Self {
            text: text.to_string().replace('\t', " "),
            size,
            color,
            font: Font::SANS,
            leftover: 0.5,
        }
    }

    /// In another font.
    pub fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// In the bold face.
    pub fn bold(self) -> Self {
        self.font(Font::BOLD)
    }

    /// In the book face.
    pub fn serif(self) -> Self {
        self.font(Font::BOOK)
    }

    /// Against the left edge of its box.
    pub fn left(self) -> Self {
        Self {
            leftover: 0.0,
            ..self
        }
    }

    /// Against the right edge of its box.
    pub fn right(self) -> Self {
        Self {
            leftover: 1.0,
            ..self
        }
    }

    /// What it says.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How wide it is on one line at its full size, spaces at the ends included.
    pub fn width(&self) -> f32 {
        self.text
            .lines()
            .map(|line| line_of(line, self.font.name()).width)
            .fold(0.0, f32::max)
            * self.size
    }

    /// Whether it reads from right to left, as Arabic and Hebrew do.
    pub fn is_right_to_left(&self) -> bool {
        self.text
            .lines()
            .next()
            .is_some_and(|line| line_of(line, self.font.name()).is_right_to_left)
    }

    /// Draws it without wrapping, halfway up `rect`.
    pub fn draw(&self, draw: &Draw, rect: Rect) {
        let fitting = self.size * rect.w() / self.width();
        let size = if fitting < self.size * 0.999 {
            whole_below(fitting)
        } else {
            self.size
        };
        let count = self.text.lines().count() as f32;
        for (index, text) in self.text.lines().enumerate().filter(|_| size > 0.0) {
            let line = line_of(text, self.font.name());
            if let Some(missing) = line.missing {
                let code = missing as u32;
                warn(format!(
                    "No font has U+{code:04X}, so a box stands for it. Install one that has, or use Font::open."
                ));
            }
            let x = rect.left() + (rect.w() - (line.width - line.trailing) * size) * self.leftover;
            let y = rect.y() + ((count - 1.0) / 2.0 - index as f32) * line.height * size;
            let place = Mat4::from_scale_rotation_translation(
                vec3(size, size, 1.0),
                Quat::IDENTITY,
                vec3(x, y, 0.0),
            );
            attach(
                draw,
                line.runs.iter().map(|run| Shape {
                    transform: place,
                    ..Shape::new(Form::Text(run.clone()), self.color)
                }),
            );
        }
    }

    /// Draws it as a paragraph from the top of `rect`, and returns the height that it took.
    pub fn draw_wrapped(&self, draw: &Draw, rect: Rect) -> f32 {
        let (mut size, mut lines) = (self.size, self.lines(rect.w()));
        while lines.len() as f32 * size * LEADING > rect.h() && size > 2.0 {
            size = whole_below(size * 0.95);
            lines = Self {
                size,
                ..self.clone()
            }
            .lines(rect.w());
        }
        let mut row = Rect::from_w_h(rect.w(), size * LEADING).top_left_of(rect);
        for line in &lines {
            line.draw(draw, row);
            row = row.below(row);
        }
        lines.len() as f32 * size * LEADING
    }

    /// Its lines in a box this wide, each a label of its own.
    pub fn lines(&self, width: f32) -> Vec<Self> {
        let lines = wrapped(&self.text, self.font.name(), width / self.size);
        lines
            .into_iter()
            .map(|text| Self { text, ..*self })
            .collect()
    }

    /// From one line of a paragraph to the next.
    pub fn line_height(&self) -> f32 {
        self.size * LEADING
    }
}

/// Labels that shrink by about as much come out the same size.
fn whole_below(size: f32) -> f32 {
    if size >= 4.0 { size.floor() } else { size }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paragraph_keeps_every_word_and_every_line_fits() {
        let text = "One team goes right and the other left, one square or one hop at a time";
        let lines = Label::new(text, 20.0, Color::BLACK).lines(200.0);
        assert!(lines.len() >= 3);
        assert_eq!(
            lines
                .iter()
                .map(|line| &*line.text)
                .collect::<Vec<_>>()
                .join(" "),
            text
        );
        assert!(lines.iter().all(|line| line.width() <= 200.0));
    }

    #[test]
    fn a_space_at_the_end_has_a_width() {
        let width = |text| Label::new(text, 1.0, Color::BLACK).serif().width();
        assert!(width("the ") > width("the") && width("") == 0.0);
    }
}
