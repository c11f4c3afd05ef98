//! The two sides' best options on a number line, and the value between them.

use sketchbook::prelude::*;
use sketchbook::toads::{Explanation, Side, Value};

use crate::view::board::creatures::{draw_within, facing};
use crate::view::page::notation::MathLine;
use crate::view::page::parts::SMALLEST_TEXT;

/// With more whole numbers than this in sight, their ticks would run together.
const MOST_TICKS: f64 = 40.0;

/// The stretch of numbers that is shown, and where.
struct NumberLine {
    low: f64,
    high: f64,
    /// The line runs along the middle of this. The value is written above, and the rest below.
    band: Rect,
    text_height: f32,
}

impl NumberLine {
    fn new(explanation: &Explanation, mut room: Rect) -> Self {
        let mut numbers = Vec::new();
        for side in Side::BOTH {
            if let Some(value) = explanation.best_values(side).pop() {
                numbers.push(value.as_number().unwrap_or(0.0));
            }
        }
        let is_bounded = numbers.len() == 2;
        if let Some(number) = explanation.value.as_number() {
            numbers.push(number);
        }
        let least = numbers.iter().copied().fold(f64::MAX, f64::min);
        let most = numbers.iter().copied().fold(f64::MIN, f64::max);
        let margin = if is_bounded && least < most {
            (most - least) * 0.4
        } else {
            1.5
        };
        let text_height = room.h() * 0.37;
        room.cut_top(text_height);
        room.cut_bottom(text_height);
        Self {
            low: least - margin,
            high: most + margin,
            band: room,
            text_height,
        }
    }

    fn x_of(&self, number: f64) -> f32 {
        let share = (number - self.low) / (self.high - self.low);
        self.band.left() + self.band.w() * share as f32
    }

    fn place_under(&self, x: f32) -> Rect {
        let size = vec2(self.band.w() * 0.4, self.text_height);
        Rect::from_xy_wh(pt2(x, self.band.bottom() - size.y / 2.0), size)
    }

    fn place_above(&self, x: f32) -> Rect {
        self.place_under(x)
            .shift_y(self.band.h() + self.text_height)
    }

    fn draw_tick(&self, x: f32, share: f32, color: Color, draw: &Draw) {
        draw.rect()
            .x_y(x, self.band.y())
            .w_h(2.5, self.band.h() * share)
            .color(color);
    }
}

/// `value` is `None` while it is hidden.
pub fn draw_number_line(
    stage: &Stage,
    explanation: &Explanation,
    value: Option<&Value>,
    room: Rect,
    draw: &Draw,
) {
    let theme = stage.theme();
    let line = NumberLine::new(explanation, room);
    let toads_x = option_x(&line, explanation, Side::Toads);
    let frogs_x = option_x(&line, explanation, Side::Frogs);

    // The value lies to the right of the toads' option, and to the left of the frogs'.
    let left = toads_x.unwrap_or(line.band.left());
    let right = frogs_x.unwrap_or(line.band.right());
    if left < right {
        draw.rect()
            .x_y(left.midpoint(right), line.band.y())
            .w_h(right - left, line.band.h())
            .color(theme.highlight);
    }
    draw.rect()
        .xy(line.band.xy())
        .w_h(line.band.w(), 2.5)
        .color(theme.ink);
    draw_whole_numbers(stage, &line, [toads_x, frogs_x], draw);

    for side in Side::BOTH {
        let Some(x) = option_x(&line, explanation, side) else {
            continue;
        };
        line.draw_tick(x, 1.0, theme.ink, draw);
        let size = vec2(2.0, 1.25) * line.band.h();
        let centre = pt2(
            x - facing(side) * size.x / 2.0,
            line.band.y() + size.y / 2.0,
        );
        draw_within(stage, side, Rect::from_xy_wh(centre, size), draw);
        let is_written_already = side == Side::Frogs && toads_x == frogs_x;
        if !is_written_already {
            let text = explanation.best_values(side)[0].on_screen();
            let size = SMALLEST_TEXT.max(line.text_height * 0.8);
            MathLine::new(text, size, theme.ink).draw(draw, line.place_under(x));
        }
    }

    if let Some(value) = value
        && let Some(number) = value.as_number()
    {
        let x = line.x_of(number);
        Outline::circle(pt2(x, line.band.y()), line.band.h() * 0.36).fill(draw, theme.accent);
        MathLine::new(value.on_screen(), line.text_height * 0.85, theme.accent)
            .draw(draw, line.place_above(x));
    }
}

/// Where the best option of `side` is, if it has one.
fn option_x(line: &NumberLine, explanation: &Explanation, side: Side) -> Option<f32> {
    let number = explanation.best_values(side).pop()?.as_number()?;
    Some(line.x_of(number))
}

/// A tick for each, and its number where that is clear of the others and of the options.
fn draw_whole_numbers(stage: &Stage, line: &NumberLine, options: [Option<f32>; 2], draw: &Draw) {
    if line.high - line.low > MOST_TICKS {
        return;
    }
    let color = stage.theme().soft_ink;
    let clearance = line.text_height * 1.7;
    let mut taken: Vec<f32> = options.into_iter().flatten().collect();
    for whole in line.low.ceil() as i32..=line.high.floor() as i32 {
        let x = line.x_of(whole.into());
        line.draw_tick(x, 0.6, color, draw);
        if taken.iter().all(|other| (other - x).abs() > clearance) {
            let text = whole.to_string().replace('-', "−");
            let size = SMALLEST_TEXT.max(line.text_height * 0.7);
            Label::new(text, size, color).draw(draw, line.place_under(x));
            taken.push(x);
        }
    }
}
