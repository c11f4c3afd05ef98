//! Smooth randomness.

use std::cell::Cell;

use ::noise::{NoiseFn, Perlin};
use rand::RngExt;

use super::{Stage, warn};
use crate::chance::Seed;
use crate::chance::random::present_seed;
use crate::nannou::glam::{DVec3, dvec3};
use crate::nannou::prelude::{Point2, pt2};

/// Perlin noise is the same on all whole numbers, which is where a loop would look.
const OFF_THE_GRID: [f32; 3] = [0.37, 0.61, 0.19];
/// It repeats after so many hills.
const PERIOD: f64 = 256.0;
/// By then an octave is too faint to see.
const MOST_OCTAVES: u32 = 12;
const PROCESSINGS_OCTAVES: u32 = 4;

/// Processing's `noise`: a value from 0 to 1 that changes smoothly with each of the three numbers. It
/// follows the seed. For smoother or rougher hills, see [`Stage::noise`].
pub fn noise(x: f32, y: f32, time: f32) -> f32 {
    thread_local! {
        static LATEST: Cell<Option<(Seed, Noise)>> = const { Cell::new(None) };
    }
    let seed = present_seed();
    let noise = match LATEST.get() {
        Some((its_seed, noise)) if its_seed == seed => noise,
        _ => Noise::new(seed).octaves(PROCESSINGS_OCTAVES),
    };
    LATEST.set(Some((seed, noise)));
    noise.at(pt2(x, y), time)
}

/// Perlin noise that follows the seed. Near places have near values.
#[derive(Clone, Copy, Debug)]
pub struct Noise {
    perlin: Perlin,
    octaves: u32,
}

impl Stage {
    /// The seed's noise with one octave, to which [`Noise::octaves`] adds more. Keep it in the model.
    pub fn noise(&self) -> Noise {
        Noise::new(self.seed)
    }
}

impl Noise {
    fn new(seed: Seed) -> Self {
        Self {
            perlin: Perlin::new(seed.chance(u64::MAX).random()),
            octaves: 1,
        }
    }

    /// The same hills, but rougher. Each octave after the first adds hills that are half as wide
    /// and half as high. Processing has four.
    #[must_use]
    pub fn octaves(self, octaves: u32) -> Self {
        let octaves = octaves.clamp(1, MOST_OCTAVES);
        Self { octaves, ..self }
    }

    /// A value from 0 to 1, as in Processing. Its hills are about 1 apart, and they drift with
    /// `time`.
    pub fn at(&self, place: Point2, time: f32) -> f32 {
        let [x, y, z] = OFF_THE_GRID;
        let mut at = dvec3(
            (place.x + x).into(),
            (place.y + y).into(),
            (time + z).into(),
        );
        if !at.is_finite() {
            warn("Noise was asked for at NaN or infinity, and gave 0.5. Look for a division by 0.");
            return 0.5;
        }
        let mut sum = 0.0;
        let mut all_heights = 0.0;
        let mut height = 1.0;
        for _ in 0..self.octaves {
            sum += height * self.perlin.get(within_reach(at).to_array());
            all_heights += height;
            height /= 2.0;
            at = 2.0 * at + DVec3::from(OFF_THE_GRID.map(f64::from));
        }
        (0.5 + 0.5 * (sum / all_heights) as f32).clamp(0.0, 1.0)
    }
}

/// The noise crate panics at a number that is too large to be a whole one.
fn within_reach(at: DVec3) -> DVec3 {
    if at.abs().max_element() < f64::from(i32::MAX / 2) {
        return at;
    }
    at % PERIOD
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::random::{Stream, drawing_from};

    #[test]
    fn any_number_gives_a_value_in_range() {
        let noise = Noise::new(Seed(1)).octaves(u32::MAX);
        for odd in [f32::NAN, f32::INFINITY, f32::MAX, -1e19, 3e9] {
            assert!((0.0..=1.0).contains(&noise.at(pt2(odd, 1.0), 0.0)));
            assert!((0.0..=1.0).contains(&noise.at(pt2(1.0, 1.0), odd)));
        }
    }

    #[test]
    fn the_plain_function_follows_each_seed_with_four_octaves() {
        for seed in [1, 2, 1].map(Seed) {
            let plain = drawing_from(&mut Stream::new(seed, 0), || noise(0.3, 1.7, 2.0));
            assert_eq!(plain, Noise::new(seed).octaves(4).at(pt2(0.3, 1.7), 2.0));
        }
    }

    #[test]
    fn octaves_make_it_rougher() {
        let roughness = |noise: Noise| -> f32 {
            let at = |step: i32| noise.at(pt2(step as f32 / 50.0, 0.0), 0.0);
            let bends = (0..500).map(|step| at(step - 1) - 2.0 * at(step) + at(step + 1));
            bends.map(f32::abs).sum()
        };
        assert!(roughness(Noise::new(Seed(1)).octaves(4)) > 3.0 * roughness(Noise::new(Seed(1))));
    }
}
