//! Outlines that are made of other outlines.

use std::sync::Arc;

use kurbo::Shape;
use lyon::path::{FillRule, Path};

use super::Outline;
use crate::stage::capture::warn_of_nan;
use crate::stage::context::warn;
use crate::stage::geometry::{Edges, Region, polylines_of};
use crate::stage::scene::{from_kurbo, to_kurbo};

const MOST_HATCHES: f32 = 1e5;

/// Combining them. All but `of_all` work on the area that `fill` would cover, and follow curves
/// with short straight lines.
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// # fn view(draw: &Draw) {
/// let disc = Outline::circle(pt2(0.0, 0.0), 80.0);
/// let moon = disc.difference(&Outline::circle(pt2(35.0, 20.0), 70.0));
/// moon.hatched(6.0, PI / 4.0).stroke(draw, NAVY, 1.0);
/// moon.offset(8.0).stroke(draw, NAVY, 2.0);
/// # }
/// ```
impl Outline {
    /// Several outlines as one. It has all of their lines, and its inside is wherever any of them
    /// has its own.
    pub fn of_all<'a>(outlines: impl IntoIterator<Item = &'a Outline>) -> Self {
        let parts = Vec::from_iter(outlines.into_iter().cloned());
        let mut all = Self::from(Path::from_iter(parts.iter().flatten()));
        all.parts = parts.into();
        all
    }

    /// The edge of all that either covers, with no lines inside it.
    pub fn union(&self, other: &Self) -> Self {
        Self::round(&Region::union_of([&self.region(), &other.region()]))
    }

    /// The edge of what is left when the `other` is cut out of it.
    pub fn difference(&self, other: &Self) -> Self {
        Self::round(&self.region().difference(&other.region()))
    }

    /// The edge of what both cover.
    pub fn intersection(&self, other: &Self) -> Self {
        Self::round(&self.region().intersection(&other.region()))
    }

    /// The edge that lies a `distance` further out, or further in if that is negative.
    pub fn offset(&self, distance: f32) -> Self {
        if !distance.is_finite() {
            warn_of_nan();
            return Path::new().into();
        }
        Self::round(&self.region().offset(distance.into()))
    }

    /// Straight lines that fill it, `spacing` apart and at an `angle`. Stroke them to shade it.
    pub fn hatched(&self, spacing: f32, angle: f32) -> Self {
        let count = self.bounds().wh().length() / spacing;
        if !(0.0..MOST_HATCHES).contains(&count) || !(spacing + angle).is_finite() {
            warn(
                "Hatching needs an angle and a spacing, and has at most 100,000 lines. Space them wider.",
            );
            return Path::new().into();
        }
        let lines = self.region().hatching(spacing.into(), angle.into());
        from_kurbo(lines.into_iter().flatten()).into()
    }

    /// The same area with no lines inside it. Its curves stay if it had none.
    pub(in crate::stage::drawing) fn untangled(self) -> Self {
        let polylines = polylines_of(&to_kurbo(&self.path), self.tolerance().into());
        if Edges::along(&polylines).are_tangled() {
            return Self::round(&self.region());
        }
        self.path.as_ref().clone().into()
    }

    /// A path whose inside, by the non-zero rule, is the outline's.
    pub(super) fn inside(&self) -> &Arc<Path> {
        if self.parts.len() < 2 {
            return self.parts.first().map_or(&self.path, Self::inside);
        }
        self.known.inside.get_or_init(|| {
            let each = self.parts.iter().flat_map(Self::going_anticlockwise);
            Arc::new(from_kurbo(each))
        })
    }

    /// Edges that go opposite ways would cancel where they overlap.
    fn going_anticlockwise(&self) -> kurbo::BezPath {
        let path = to_kurbo(self.inside());
        let polygons = polylines_of(&path, self.tolerance().into());
        let is_simple = matches!(&polygons[..], [only] if only.first() == only.last())
            && !Edges::along(&polygons).are_tangled();
        if !is_simple {
            self.region().edge()
        } else if path.area() < 0.0 {
            path.reverse_subpaths()
        } else {
            path
        }
    }

    fn region(&self) -> Region {
        let path = to_kurbo(self.inside());
        Region::inside(&path, FillRule::NonZero, self.tolerance().into())
    }

    fn round(region: &Region) -> Self {
        from_kurbo(region.edge()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nannou::prelude::*;
    use crate::stage::drawing::Label;

    fn square() -> Outline {
        Outline::rect(Rect::from_w_h(100.0, 100.0))
    }

    #[test]
    fn outlines_that_are_put_together_never_cancel() {
        let bow = [(-70.0, -40.0), (70.0, 40.0), (70.0, -40.0), (-70.0, 40.0)].map(Vec2::from);
        let others = [
            Outline::circle(pt2(30.0, 0.0), 45.0),
            Outline::pie(Vec2::ZERO, 70.0, 5.8, 0.5),
            Outline::arc(Vec2::ZERO, 70.0, 0.0, 4.0),
            Outline::polygon(bow),
            Label::new("8", 160.0, BLACK).outline(Rect::from_w_h(200.0, 200.0)),
        ];
        for (index, other) in others.iter().enumerate() {
            let all = Outline::of_all([&square(), other]);
            assert!((all.length() - 400.0 - other.length()).abs() < 0.5);
            for step in 0..400 {
                let point = vec2((step % 20) as f32, (step / 20) as f32) * 7.3 - 70.9;
                let is_in_either = square().contains(point) || other.contains(point);
                assert_eq!(all.contains(point), is_in_either, "{index} at {point}");
            }
        }
    }

    #[test]
    fn each_combination_has_the_length_that_geometry_says() {
        let moved = Outline::rect(Rect::from_x_y_w_h(50.0, 50.0, 100.0, 100.0));
        let cases = [
            (square().union(&moved), 600.0),
            (square().intersection(&moved), 200.0),
            (square().difference(&moved), 400.0),
            (square().offset(10.0), 400.0 + 10.0 * TAU),
            (square().offset(-10.0), 320.0),
            (square().offset(-60.0), 0.0),
            (square().offset(f32::NAN), 0.0),
            (square().offset(0.0), 400.0),
            (square().hatched(10.0, 0.0), 1000.0),
            (square().difference(&moved).hatched(0.5, 0.7), 7500.0 / 0.5),
            (square().hatched(0.0, 0.0), 0.0),
            (
                Outline::curve([])
                    .hatched(1.0, 0.0)
                    .union(&Outline::curve([])),
                0.0,
            ),
        ];
        for (index, (outline, length)) in cases.into_iter().enumerate() {
            let error = (outline.length() - length).abs();
            assert!(error <= 1e-3 * length, "{index}: {}", outline.length());
        }
    }

    #[test]
    fn letters_that_overlap_have_no_lines_inside_them() {
        let room = Rect::from_w_h(900.0, 300.0);
        let word = Label::new("ç\u{338}A\u{336}", 200.0, BLACK)
            .serif()
            .outline(room);
        for step in 0..300 {
            let share = (step as f32 + 0.5) / 300.0;
            let aside = Vec2::from_angle(word.angle_at(share)).perp() * 0.05;
            let point = word.point_at(share);
            assert!(
                !(word.contains(point + aside) && word.contains(point - aside)),
                "{point}"
            );
        }
    }
}
