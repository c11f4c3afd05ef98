//! Draws values. The fonts' star is a speck above the line, so star, up and down are drawn here,
//! as large as digits.

use sketchbook::prelude::*;
use sketchbook::toads::Value;

use super::parts::SMALLEST_TEXT;
use crate::model::Findings;

const STAR: char = '∗';
const UP: char = '↑';
const DOWN: char = '↓';
/// These are shares of the text's size.
const SIGN_WIDTH: f32 = 0.74;
const SIGN_HEIGHT: f32 = 0.64;
const SIGN_WEIGHT: f32 = 0.1;
const NAME_SIZE: f32 = 0.68;
/// A name makes way rather than shrink its value below this share of its size.
const LEAST_SHRINKING_FOR_NAME: f32 = 0.8;

/// One line of text that may have values in it. Like a `Label`, it shrinks to fit.
pub struct MathLine {
    text: String,
    size: f32,
    color: Color,
    font: Font,
    /// Smaller words after it, if there is room.
    name: Option<String>,
}

impl MathLine {
    pub fn new(text: impl ToString, size: f32, color: Color) -> Self {
        Self {
            text: text.to_string(),
            size,
            color,
            font: Font::BOLD,
            name: None,
        }
    }

    pub fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Has the words for the signs of `value` follow it, as in "↑ up".
    pub fn naming(self, value: Option<&Value>) -> Self {
        let name = value.and_then(name_of);
        Self { name, ..self }
    }

    /// How wide it is at its full size, without any name.
    pub fn width(&self) -> f32 {
        self.width_at(self.size)
    }

    /// Whether it can be read in a box this wide.
    pub fn is_legible_in(&self, width: f32) -> bool {
        self.width_at(SMALLEST_TEXT) <= width
    }

    pub fn draw(&self, draw: &Draw, room: Rect) {
        let name_size = self.size * NAME_SIZE;
        let name_width = self.name_line(name_size).width_at(name_size);
        let mut full_width = self.width_at(self.size) + name_width;
        let least_shrinking = LEAST_SHRINKING_FOR_NAME.max(SMALLEST_TEXT / name_size);
        let has_name = least_shrinking <= 1.0 && full_width * least_shrinking <= room.w();
        if !has_name {
            full_width = self.width_at(self.size);
        }
        let shrinking = (room.w() / full_width).min(1.0);
        let size = self.size * shrinking;
        let mut line = Rect::from_xy_wh(room.xy(), vec2(full_width * shrinking, room.h()));
        for piece in pieces(&self.text) {
            let place = line.cut_left(self.width_of(piece, size));
            match piece {
                Piece::Text(text) => self.label(text, size).draw(draw, place),
                Piece::Sign(sign) => draw_sign(draw, sign, place.xy(), size, self.color),
            }
        }
        if has_name && self.name.is_some() {
            self.name_line(size * NAME_SIZE).draw(draw, line);
        }
    }

    fn label(&self, text: &str, size: f32) -> Label {
        Label::new(text, size, self.color).font(self.font).left()
    }

    fn name_line(&self, size: f32) -> Self {
        let text = match &self.name {
            Some(name) => format!(" ({name})"),
            None => String::new(),
        };
        Self::new(text, size, self.color).font(Font::SANS)
    }

    fn width_at(&self, size: f32) -> f32 {
        let pieces = pieces(&self.text).into_iter();
        pieces.map(|piece| self.width_of(piece, size)).sum()
    }

    fn width_of(&self, piece: Piece, size: f32) -> f32 {
        match piece {
            Piece::Text(text) => self.label(text, size).width(),
            Piece::Sign(_) => SIGN_WIDTH * size,
        }
    }
}

#[derive(Clone, Copy)]
enum Piece<'a> {
    Text(&'a str),
    Sign(char),
}

/// Cuts `text` at its signs.
fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, letter) in text.char_indices() {
        if [STAR, UP, DOWN].contains(&letter) {
            pieces.push(Piece::Text(&text[start..at]));
            pieces.push(Piece::Sign(letter));
            start = at + letter.len_utf8();
        }
    }
    pieces.push(Piece::Text(&text[start..]));
    pieces
}

fn draw_sign(draw: &Draw, sign: char, centre: Point2, size: f32, color: Color) {
    let draw = draw.xy(centre);
    let reach = SIGN_HEIGHT * size / 2.0;
    let weight = SIGN_WEIGHT * size;
    if sign == STAR {
        for spoke in 0..3 {
            let end = Vec2::from_angle(PI / 2.0 + spoke as f32 * PI / 3.0) * reach;
            draw_stroke(&draw, &[-end, end], weight, color);
        }
    } else {
        let tip = pt2(0.0, if sign == UP { reach } else { -reach });
        let barb = pt2(0.7 * reach, 0.25 * tip.y);
        draw_stroke(&draw, &[-tip, tip], weight, color);
        draw_stroke(&draw, &[barb, tip, pt2(-barb.x, barb.y)], weight, color);
    }
}

/// A line with round ends and joints.
pub fn draw_stroke(draw: &Draw, points: &[Point2], weight: f32, color: Color) {
    Outline::polyline(points.iter().copied()).stroke(draw, color, weight);
}

/// How a value is said. One in braces gets a key to its signs, such as "∗ is star, ↑ is up".
pub fn name_of(value: &Value) -> Option<String> {
    if let Some(words) = value.in_words() {
        return Some(words);
    }
    let text = value.on_screen();
    let mut entries = Vec::new();
    for (sign, name) in [(STAR, "star"), (UP, "up"), (DOWN, "down")] {
        if text.contains(sign) {
            entries.push(format!("{sign} is {name}"));
        }
    }
    if entries.is_empty() {
        return None;
    }
    Some(entries.join(", "))
}

/// A value as the class is to see it just now.
#[derive(Clone, Copy)]
pub enum Shown<'a> {
    Known(&'a Value),
    Hidden,
    NotYet,
    TooLarge,
}

impl<'a> Shown<'a> {
    pub fn new(value: Option<&'a Value>, is_hidden: bool, findings: &Findings) -> Self {
        match value {
            _ if is_hidden => Self::Hidden,
            Some(value) => Self::Known(value),
            None if findings.is_complete => Self::TooLarge,
            None => Self::NotYet,
        }
    }

    pub fn value(self) -> Option<&'a Value> {
        match self {
            Self::Known(value) => Some(value),
            _ => None,
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Known(value) => value.on_screen(),
            Self::Hidden => "?".to_owned(),
            Self::NotYet => "…".to_owned(),
            Self::TooLarge => "too large".to_owned(),
        }
    }

    /// For a screen reader.
    pub fn spoken(self) -> String {
        match self {
            Self::Known(value) => value.spoken(),
            Self::Hidden => "hidden".to_owned(),
            Self::NotYet => "not known yet".to_owned(),
            Self::TooLarge => "too large to work out".to_owned(),
        }
    }

    /// Draws it as large as `room` allows, after `before`. What is in its braces may be left out.
    pub fn draw(self, before: &str, color: Color, room: Rect, draw: &Draw) {
        let size = room.h() * 0.8;
        let line = MathLine::new(format!("{before}{}", self.text()), size, color);
        let has_braces = self.text().contains('{');
        if line.is_legible_in(room.w()) || !has_braces {
            line.naming(self.value()).draw(draw, room);
        } else {
            MathLine::new(format!("{before}{{…}}"), size, color).draw(draw, room);
        }
    }
}
