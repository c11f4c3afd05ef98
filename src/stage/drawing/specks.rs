//! Thousands of lines or dots in one call.

use lyon::path::LineCap;

use crate::nannou::prelude::*;
use crate::stage::scene::{Form, Shape, Speck, attach, rgba};

/// For particles. It draws what `draw.line()` and `draw.ellipse()` would, several times as fast.
pub trait Specks {
    /// A line with round ends for each start, end and colour.
    fn lines(&self, weight: f32, lines: impl IntoIterator<Item = (Point2, Point2, Color)>);
    /// A dot for each centre, radius and colour.
    fn dots(&self, dots: impl IntoIterator<Item = (Point2, f32, Color)>);
}

impl Specks for Draw {
    fn lines(&self, weight: f32, lines: impl IntoIterator<Item = (Point2, Point2, Color)>) {
        add(
            self,
            lines.into_iter().map(|(from, to, color)| Speck {
                from,
                to,
                weight,
                color: rgba(color),
            }),
        );
    }

    fn dots(&self, dots: impl IntoIterator<Item = (Point2, f32, Color)>) {
        let dot = |(at, radius, color)| Speck {
            from: at,
            to: at,
            weight: 2.0 * radius,
            color: rgba(color),
        };
        add(self, dots.into_iter().map(dot));
    }
}

fn add(draw: &Draw, specks: impl Iterator<Item = Speck>) {
    attach(
        draw,
        [Shape::new(
            Form::Specks(specks.collect(), LineCap::Round),
            Color::srgb(1.0, 1.0, 1.0),
        )],
    );
}
