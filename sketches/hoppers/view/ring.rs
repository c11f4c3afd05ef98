//! Where 25 beads lie round a circle.

use sketchbook::hoppers::Location;
use sketchbook::prelude::*;

/// A bead's radius, as a share of the ring's. With this they almost touch.
const BEAD: f32 = 0.122;
/// The room outside the beads for the arrow of a hop.
const RIM: f32 = 15.0;

pub struct Ring {
    pub centre: Point2,
    /// From the centre to the middle of each bead.
    pub radius: f32,
    pub bead_radius: f32,
}

impl Ring {
    pub fn within(room: Rect) -> Self {
        let radius = (room.wh().min_element() / 2.0 - RIM) / (1.0 + BEAD);
        Self {
            centre: room.xy(),
            radius,
            bead_radius: BEAD * radius,
        }
    }

    /// The point at `radius` from the centre, so many `places` clockwise from the top.
    pub fn point(&self, places: f32, radius: f32) -> Point2 {
        let angle = TAU * places / Location::COUNT as f32;
        self.centre + vec2(angle.sin(), angle.cos()) * radius
    }

    /// Room for a number at that point.
    pub fn spot(&self, places: f32, radius: f32) -> Rect {
        let side = 1.8 * self.bead_radius;
        Rect::from_xy_wh(self.point(places, radius), Vec2::splat(side))
    }

    /// Room for the number of a bead. They are counted from 0, at the top.
    pub fn bead(&self, index: usize) -> Rect {
        self.spot(index as f32, self.radius)
    }

    pub fn bead_outline(&self, index: usize) -> Outline {
        Outline::circle(self.bead(index).xy(), self.bead_radius)
    }

    pub fn draw_number(&self, stage: &Stage, index: usize, location: Location, draw: &Draw) {
        let size = (1.25 * self.bead_radius).round();
        let number = Label::new(location, size, stage.theme().ink);
        number.bold().draw(draw, self.bead(index));
    }
}
