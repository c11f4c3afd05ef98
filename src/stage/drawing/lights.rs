//! How a sketch sets its lights.

use crate::nannou::prelude::*;
use crate::stage::capture::{Lamp, Lights};
use crate::stage::scene::rgba;

const USUAL_AMBIENT: Color = Color::srgb(0.45, 0.45, 0.48);
const USUAL_SUN: Color = Color::srgb(0.68, 0.66, 0.62);
/// From above, and over the left shoulder.
const USUAL_WAY: Vec3 = vec3(0.4, -0.75, -0.53);

impl Lights {
    /// Daylight from the upper left, with soft shadows: Processing's `lights()`.
    pub fn usual() -> Self {
        Self::ambient(USUAL_AMBIENT).directional(USUAL_SUN, USUAL_WAY)
    }

    /// Light of this `color` from all sides alike. Black is none.
    pub fn ambient(color: impl Into<Color>) -> Self {
        Self {
            ambient: light_of(color),
            lamps: Vec::new(),
        }
    }

    /// Adds light that shines one `way` everywhere, as the sun's does.
    #[must_use]
    pub fn directional(self, color: impl Into<Color>, way: Vec3) -> Self {
        self.with_lamp(color, (-way).extend(0.0))
    }

    /// Adds a lamp at a `place`. Its light does not weaken with distance.
    #[must_use]
    pub fn point(self, color: impl Into<Color>, place: Vec3) -> Self {
        self.with_lamp(color, place.extend(1.0))
    }

    fn with_lamp(mut self, color: impl Into<Color>, place: Vec4) -> Self {
        let color = light_of(color);
        self.lamps.push(Lamp { color, place });
        self
    }
}

/// Alpha dims it.
fn light_of(color: impl Into<Color>) -> Vec3 {
    let [red, green, blue, alpha] = rgba(color);
    vec3(red, green, blue) * alpha
}
