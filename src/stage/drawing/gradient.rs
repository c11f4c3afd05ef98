//! How a sketch makes a gradient.

use std::sync::Arc;

use crate::nannou::prelude::*;
use crate::stage::context::warn;
use crate::stage::scene::{CLEAR, Gradient, GradientKind, Paint, Rgba, Spread, Stop, rgba};

/// A gradient of no length is a sharp edge. It is given this much, so that it has a direction.
const SHORTEST: f32 = 1e-4;

impl Gradient {
    /// The `colors` lie evenly along the line `from` one point `to` another. Beyond those, the
    /// first and the last go on.
    pub fn linear(
        from: Point2,
        to: Point2,
        colors: impl IntoIterator<Item = impl Into<Color>>,
    ) -> Self {
        let (way, length) = (to - from).normalize_and_length();
        Self::between(
            from,
            from + way * length.max(SHORTEST),
            spread_evenly(colors),
        )
    }

    /// The `colors` lie evenly from the `centre` out to the `radius`.
    pub fn radial(
        centre: Point2,
        radius: f32,
        colors: impl IntoIterator<Item = impl Into<Color>>,
    ) -> Self {
        let size = Vec2::splat(radius.abs().clamp(SHORTEST, f32::INFINITY));
        Self {
            kind: GradientKind::Radial { focus: Vec2::ZERO },
            stops: spread_evenly(colors),
            spread: Spread::Pad,
            transform: Affine2::from_scale_angle_translation(size, 0.0, centre),
        }
    }

    /// Says where each colour lies, from 0 to 1. Two at the same place make a sharp edge.
    #[must_use]
    pub fn at(mut self, places: impl IntoIterator<Item = f32>) -> Self {
        let places: Vec<f32> = places.into_iter().collect();
        let are_within = places.iter().all(|place| (0.0..=1.0).contains(place));
        if places.len() != self.stops.len() || !places.is_sorted() || !are_within {
            warn("A gradient needs a place for each colour, in order, from 0 to 1. It stays even.");
            return self;
        }
        for (stop, place) in Arc::make_mut(&mut self.stops).iter_mut().zip(places) {
            stop.offset = place;
        }
        self
    }

    /// Its colour at a `place` from 0 to 1.
    pub fn color(&self, place: f32) -> Color {
        Srgba::from_f32_array(self.without_grey().color_at(place)).into()
    }

    pub(super) fn as_paint(&self) -> Paint {
        Paint::Gradient(Arc::new(self.without_grey()))
    }

    /// A clear colour has no hue to run towards, so on each side it takes that of its neighbour.
    fn without_grey(&self) -> Self {
        if self.stops.len() < 2 || self.stops.iter().all(|stop| stop.color[3] > 0.0) {
            return self.clone();
        }
        let mut stops = Vec::new();
        for (index, &stop) in self.stops.iter().enumerate() {
            if stop.color[3] > 0.0 {
                stops.push(stop);
                continue;
            }
            let before = self.stops[..index].last();
            for neighbour in before.into_iter().chain(self.stops.get(index + 1)) {
                let [red, green, blue, _] = neighbour.color;
                let color = [red, green, blue, 0.0];
                stops.push(Stop { color, ..stop });
            }
        }
        Self {
            stops: stops.into(),
            ..self.clone()
        }
    }
}

fn spread_evenly(colors: impl IntoIterator<Item = impl Into<Color>>) -> Arc<[Stop]> {
    let mut colors: Vec<Rgba> = colors.into_iter().map(rgba).collect();
    if colors.is_empty() {
        warn("A gradient has no colours, so it does not show. Give it two or more.");
        colors.push(CLEAR);
    }
    let gaps = (colors.len() - 1).max(1) as f32;
    let mut stops = Vec::new();
    for (index, color) in colors.into_iter().enumerate() {
        let offset = index as f32 / gaps;
        stops.push(Stop { offset, color });
    }
    stops.into()
}
