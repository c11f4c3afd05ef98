//! Thousands of lines or dots in one call.

use lyon::path::LineCap;

use crate::nannou::prelude::*;
use crate::stage::capture::attach;
use crate::stage::scene::{Form, Shape, Speck, rgba};

/// For particles. It draws what `draw.line()` and `draw.ellipse()` would, several times as fast.
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// # fn view(draw: &Draw, places: &[Point2]) {
/// draw.dots(places.iter().map(|&place| (place, 2.0, NAVY)));
/// # }
/// ```
pub trait Specks {
    /// A line with round ends for each start, end and colour.
    fn lines<C: Into<Color>>(
        &self,
        weight: f32,
        lines: impl IntoIterator<Item = (Point2, Point2, C)>,
    );
    /// A dot for each centre, radius and colour.
    fn dots<C: Into<Color>>(&self, dots: impl IntoIterator<Item = (Point2, f32, C)>);
}

impl Specks for Draw {
    fn lines<C: Into<Color>>(
        &self,
        weight: f32,
        lines: impl IntoIterator<Item = (Point2, Point2, C)>,
    ) {
        let specks = lines.into_iter().map(|(from, to, color)| Speck {
            from,
            to,
            weight,
            color: rgba(color),
        });
        add(self, specks.collect());
    }

    fn dots<C: Into<Color>>(&self, dots: impl IntoIterator<Item = (Point2, f32, C)>) {
        let specks = dots.into_iter().map(|(centre, radius, color)| Speck {
            from: centre,
            to: centre,
            weight: 2.0 * radius,
            color: rgba(color),
        });
        add(self, specks.collect());
    }
}

fn add(draw: &Draw, specks: Vec<Speck>) {
    attach(draw, [Shape::white(Form::Specks(specks, LineCap::Round))]);
}
