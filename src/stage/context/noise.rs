//! Smooth randomness.

use ::noise::{NoiseFn, Perlin};
use rand::RngExt;

use super::Stage;
use crate::nannou::prelude::Point2;

/// Perlin noise that follows the seed. Near places have near values.
#[derive(Clone, Copy, Debug)]
pub struct Noise(Perlin);

impl Stage {
    /// The seed's noise. Keep it in the model.
    pub fn noise(&self) -> Noise {
        Noise(Perlin::new(self.seed.chance(u64::MAX).random()))
    }
}

impl Noise {
    /// A value from 0 to 1, as in Processing. Its hills are about 1 apart, and they drift with `time`.
    pub fn at(&self, place: Point2, time: f32) -> f32 {
        // Perlin noise is the same on all whole numbers, which is where a loop would look.
        let off_the_grid = [place.x + 0.37, place.y + 0.61, time + 0.19];
        (0.5 + 0.5 * self.0.get(off_the_grid.map(f64::from)) as f32).clamp(0.0, 1.0)
    }
}
