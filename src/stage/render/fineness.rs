//! Whether a window has time for sixteen samples a pixel. No name of a graphics card tells that, so
//! a frame is timed now and then.

use crate::nannou::prelude::UVec2;
use crate::stage::raster::Fineness;

/// Any driver has time for a window of so many pixels.
const ALWAYS_FINE: u32 = 100_000;
/// Beyond this, the samples would take too much memory, and nobody could see the difference.
const NEVER_FINE: u32 = 2_100_000;
/// A fine frame has four times the samples, and is then halved.
const COST_OF_FINE: f64 = 5.0;
/// Half a frame of a display at 60 Hz.
const SECONDS_FOR_PAINTING: f64 = 0.008;
/// Each timing stalls the driver, so the next comes after this many times as many frames.
const BACKING_OFF: u64 = 8;

/// What is known of how quick a driver is at a sketch's frames.
#[derive(Default)]
pub struct Speed {
    /// With four samples. It is `None` until a frame has been timed.
    seconds_a_pixel: Option<f64>,
    frames: u64,
    next_timing: u64,
}

impl Speed {
    /// Counts a frame of this `size`, and says whether to time it.
    pub fn is_timing_due(&mut self, size: UVec2) -> bool {
        if !(ALWAYS_FINE + 1..=NEVER_FINE).contains(&size.element_product()) {
            return false;
        }
        self.frames += 1;
        self.frames >= self.next_timing
    }

    /// Notes how many `seconds` a frame of this `size` took with four samples.
    pub fn note(&mut self, size: UVec2, seconds: f64) {
        self.seconds_a_pixel = Some(seconds / f64::from(size.element_product()));
        self.next_timing = self.frames * BACKING_OFF;
    }

    /// The finest that a window of this `size` has time for.
    pub fn fineness_for(&self, size: UVec2) -> Fineness {
        let pixels = size.element_product();
        let has_time = self.seconds_a_pixel.is_some_and(|seconds| {
            seconds * f64::from(pixels) * COST_OF_FINE <= SECONDS_FOR_PAINTING
        });
        if pixels <= ALWAYS_FINE || pixels <= NEVER_FINE && has_time {
            Fineness::Sixteen
        } else {
            Fineness::Four
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROJECTOR: UVec2 = UVec2::new(1920, 1080);

    #[test]
    fn a_window_is_fine_only_once_the_driver_has_shown_that_it_has_time() {
        let mut speed = Speed::default();
        let is_fine = |speed: &Speed, size| speed.fineness_for(size) == Fineness::Sixteen;
        assert!(is_fine(&speed, UVec2::new(900, 100)) && !is_fine(&speed, PROJECTOR));
        speed.note(PROJECTOR, 0.0005);
        assert!(is_fine(&speed, PROJECTOR) && !is_fine(&speed, PROJECTOR * 2));
        speed.note(PROJECTOR, 0.004);
        assert!(is_fine(&speed, PROJECTOR / 2) && !is_fine(&speed, PROJECTOR));
    }

    #[test]
    fn frames_are_timed_ever_more_seldom() {
        let mut speed = Speed::default();
        let mut timed = Vec::new();
        for frame in 1..1000 {
            if speed.is_timing_due(PROJECTOR) {
                speed.note(PROJECTOR, 0.001);
                timed.push(frame);
            }
        }
        assert_eq!(timed, [1, 8, 64, 512]);
    }
}
