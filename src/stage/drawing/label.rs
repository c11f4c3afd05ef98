//! Text that always fits its box.

use unicode_segmentation::UnicodeSegmentation;

use super::{Font, Outline};
use crate::nannou::prelude::*;
use crate::stage::capture::attach;
use crate::stage::context::warn;
use crate::stage::scene::{Form, Shape, flat_part, rgba};
use crate::stage::text::{line_of, wrapped};

/// The distance between two lines of a paragraph, in text sizes.
const LEADING: f32 = 1.25;
/// A paragraph shrinks no further than this size.
const SMALLEST: f32 = 2.0;

/// Text of any size, shrunk where it would not fit. In a PDF it is real text.
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// # fn view(stage: &Stage, draw: &Draw) {
/// Label::new("Game over", 90.0, NAVY).bold().draw(draw, stage.window_rect().pad(20.0));
/// # }
/// ```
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
    pub fn new(text: impl ToString, size: f32, color: impl Into<Color>) -> Self {
        Self {
            text: text.to_string().replace('\t', " "),
            size,
            color: color.into(),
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
            .map(|line| line_of(line, self.font.face()).width)
            .fold(0.0, f32::max)
            * self.size
    }

    /// Whether it reads from right to left, as Arabic and Hebrew do.
    pub fn is_right_to_left(&self) -> bool {
        self.text
            .lines()
            .next()
            .is_some_and(|line| line_of(line, self.font.face()).is_right_to_left)
    }

    /// Draws it without wrapping, halfway up `rect`.
    pub fn draw(&self, draw: &Draw, rect: Rect) {
        attach(draw, self.shapes(rect));
    }

    /// The edge of the letters that `draw` would put in `rect`, to clip to, to stroke or to
    /// measure. Where letters overlap, it goes round them both.
    pub fn outline(&self, rect: Rect) -> Outline {
        let mut runs = Vec::new();
        for shape in self.shapes(rect) {
            if let Form::Text(run) = shape.form {
                runs.push(Outline::from(run.outline()).moved(flat_part(shape.transform)));
            }
        }
        Outline::of_all(&runs).untangled()
    }

    /// Each letter of a label of one line, with the box that `draw` would put it in. A letter that is
    /// drawn in its box is where it would have been, unless its script joins its letters.
    pub fn letters(&self, rect: Rect) -> Vec<(Self, Rect)> {
        let size = self.size_to_fit(rect.w());
        let width_of = |text: &str| line_of(text, self.font.face()).width * size;
        let whole = width_of(&self.text);
        let left = rect.left() + (rect.w() - whole) * self.leftover;
        let mut letters = Vec::new();
        for (start, letter) in self.text.grapheme_indices(true) {
            let width = width_of(letter);
            let mut middle = width_of(&self.text[..start + letter.len()]) - width / 2.0;
            if self.is_right_to_left() {
                middle = whole - middle;
            }
            let text = letter.to_owned();
            let place = Rect::from_x_y_w_h(left + middle, rect.y(), width, rect.h());
            letters.push((
                Self {
                    text,
                    size,
                    ..*self
                },
                place,
            ));
        }
        letters
    }

    fn shapes(&self, rect: Rect) -> Vec<Shape> {
        let size = self.size_to_fit(rect.w());
        let middle_line = (self.text.lines().count() as f32 - 1.0) / 2.0;
        let mut shapes = Vec::new();
        if size <= 0.0 {
            return shapes;
        }
        for (index, text) in self.text.lines().enumerate() {
            let line = line_of(text, self.font.face());
            if let Some(missing) = line.missing {
                warn(format!(
                    "No font has the letter \"{missing}\" in \"{}\", so a box stands for it. \
                     Leave it out, or use a font that has it.",
                    word_with(missing, text)
                ));
            }
            let spare = rect.w() - (line.width - line.trailing) * size;
            let x = rect.left() + spare * self.leftover;
            let y = rect.y() + (middle_line - index as f32) * line.height * size;
            let place =
                Mat4::from_translation(vec3(x, y, 0.0)) * Mat4::from_scale(vec3(size, size, 1.0));
            for run in &line.runs {
                shapes.push(Shape::new(Form::Text(run.clone()), rgba(self.color)).moved(place));
            }
        }
        shapes
    }

    fn size_to_fit(&self, width: f32) -> f32 {
        let fitting = self.size * width / self.width();
        if fitting < self.size * 0.999 {
            whole_below(fitting)
        } else {
            self.size
        }
    }

    /// Draws it as a paragraph from the top of `rect`, and returns the height that it took.
    pub fn draw_wrapped(&self, draw: &Draw, rect: Rect) -> f32 {
        let mut fitted = self.clone();
        let mut lines = fitted.lines(rect.w());
        while lines.len() as f32 * fitted.size * LEADING > rect.h() && fitted.size > SMALLEST {
            fitted.size = whole_below(fitted.size * 0.95);
            lines = fitted.lines(rect.w());
        }
        let mut row = Rect::from_w_h(rect.w(), fitted.line_height()).top_left_of(rect);
        for line in &lines {
            line.draw(draw, row);
            row = row.below(row);
        }
        lines.len() as f32 * fitted.size * LEADING
    }

    /// Its lines in a box this wide, each a label of its own.
    pub fn lines(&self, width: f32) -> Vec<Self> {
        let lines = wrapped(&self.text, self.font.face(), width / self.size);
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

/// A letter that no font has cannot be shown in a message either, so its word helps to find it.
fn word_with(letter: char, text: &str) -> &str {
    let mut words = text.split_whitespace();
    words.find(|word| word.contains(letter)).unwrap_or(text)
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
    fn each_letter_is_where_the_whole_label_has_it() {
        let room = Rect::from_x_y_w_h(30.0, 10.0, 200.0, 90.0);
        let label = Label::new("WAVE\u{301}s", 80.0, Color::BLACK).left();
        let letters = label.letters(room);
        assert_eq!(letters.len(), 5);
        let whole = label.outline(room);
        for (letter, place) in letters {
            for point in letter.outline(place).points(5.0) {
                assert!(whole.distance_to(point) < 0.2, "{}", letter.text());
            }
        }
    }

    #[test]
    fn a_variable_font_has_its_weights() {
        let file = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/sketches/fonts/growing.ttf"
        );
        let font = Font::open(file).unwrap();
        for (weight, bar) in [(400, 20.0), (650, 45.0), (900, 70.0)] {
            let label = Label::new("a", 100.0, Color::BLACK).font(font.weight(weight));
            let drawn = label.outline(Rect::from_w_h(500.0, 500.0)).bounds().w();
            assert!((drawn - bar).abs() < 0.1, "{weight}: {drawn}");
            assert!((label.width() - bar - 10.0).abs() < 0.1);
        }
    }

    #[test]
    fn a_space_at_the_end_has_a_width() {
        let width = |text| Label::new(text, 1.0, Color::BLACK).serif().width();
        assert!(width("the ") > width("the") && width("") == 0.0);
    }
}
