//! Compares pictures, allowing for drivers that smooth edges differently.

use std::path::Path;

use image::{GenericImageView, RgbImage};

/// Pictures are compared in blocks of this side, whose mean colour smoothing hardly changes.
const BLOCK: u32 = 4;
/// How far apart two means may be, out of 255.
const TOLERANCE: u32 = 28;

/// The share of two pictures of one state that may differ, when a window or another driver drew one.
pub const SAME_STATE: f64 = 0.001;

pub fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// The share of blocks that plainly differ, from 0 to 1.
pub fn difference(one: &RgbImage, other: &RgbImage) -> f64 {
    if one.dimensions() != other.dimensions() {
        return 1.0;
    }
    let (columns, rows) = (one.width() / BLOCK, one.height() / BLOCK);
    let differs = |index: &u32| {
        let sums = |picture: &RgbImage| {
            let block = picture.view(
                index % columns * BLOCK,
                index / columns * BLOCK,
                BLOCK,
                BLOCK,
            );
            [0, 1, 2].map(|channel| {
                block
                    .pixels()
                    .map(|(.., pixel)| u32::from(pixel[channel]))
                    .sum()
            })
        };
        let (one, other): ([u32; 3], [u32; 3]) = (sums(one), sums(other));
        (0..3).any(|channel| one[channel].abs_diff(other[channel]) > TOLERANCE * BLOCK * BLOCK)
    };
    (0..columns * rows).filter(differs).count() as f64 / f64::from(columns * rows)
}

/// Fails if more than `share` of the two differ, and keeps both to be looked at.
#[track_caller]
pub fn assert_alike(seen: &RgbImage, expected: &RgbImage, share: f64) {
    let found = difference(seen, expected);
    if found <= share {
        return;
    }
    let test = std::thread::current()
        .name()
        .unwrap_or("test")
        .replace(':', "_");
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    seen.save(kept.with_extension("seen.png")).unwrap();
    expected.save(kept.with_extension("expected.png")).unwrap();
    panic!(
        "{:.3}% of the picture differs; see {}.*.png",
        found * 100.0,
        kept.display()
    );
}
