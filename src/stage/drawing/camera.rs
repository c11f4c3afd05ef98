//! An eye to see depth with.

use crate::nannou::prelude::*;

/// A drag of so many page units turns a camera by a radian.
const DRAG_FOR_A_RADIAN: f32 = 200.0;
/// How much larger a notch of the wheel makes things.
const ZOOM_A_NOTCH: f32 = 1.1;
const LEAST_ZOOM: f32 = 0.1;
const MOST_ZOOM: f32 = 10.0;

/// A `Draw` on which nearer things are larger, for an eye that is `distance` in front of the page.
/// What lies on the page keeps its size.
pub fn perspective(draw: &Draw, distance: f32) -> Draw {
    draw.transform(Mat4 {
        z_axis: vec4(0.0, 0.0, 1.0, -1.0 / distance),
        ..Mat4::IDENTITY
    })
}

/// An eye that circles the origin, with y up. Keep it in the model.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    distance: f32,
    /// How far the world is turned about its y axis, in radians.
    pub turn: f32,
    /// How far the eye looks down, in radians.
    pub tilt: f32,
    zoom: f32,
}

impl Camera {
    /// From straight in front, and this far away.
    pub const fn new(distance: f32) -> Self {
        Self {
            distance,
            turn: 0.0,
            tilt: 0.0,
            zoom: 1.0,
        }
    }

    /// Has the world follow a drag `from` one point `to` another. It never turns upside down.
    pub fn drag(&mut self, from: Point2, to: Point2) {
        let angles = (to - from) / DRAG_FOR_A_RADIAN;
        self.turn += angles.x;
        self.tilt = (self.tilt - angles.y).clamp(-PI / 2.0, PI / 2.0);
    }

    /// Has the world grow or shrink, for so many `notches` of the wheel.
    pub fn zoom(&mut self, notches: f32) {
        self.zoom = (self.zoom * ZOOM_A_NOTCH.powf(notches)).clamp(LEAST_ZOOM, MOST_ZOOM);
    }

    /// A `Draw` for the world that it sees.
    pub fn world(&self, draw: &Draw) -> Draw {
        let rotation = Quat::from_rotation_x(self.tilt) * Quat::from_rotation_y(self.turn);
        perspective(draw, self.distance)
            .quaternion(rotation)
            .scale(self.zoom)
    }
}
