//! Compares pictures, allowing for drivers that smooth edges differently.

use std::path::Path;

use image::{GenericImageView, RgbImage};

/// Pictures are compared in blocks of this side, whose mean colour smoothing hardly changes.
const BLOCK: u32 = 4;
/// How far apart two means may be, out of 255.
const TOLERANCE: u32 = 28;

/// The share of two pictures of one state that may differ, if a window or another driver drew one.
pub const SAME_STATE: f64 = 0.001;

pub fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

pub fn open_picture(file: impl AsRef<Path>) -> RgbImage {
    decode(&std::fs::read(file).unwrap())
}

/// The share of blocks that plainly differ, from 0 to 1.
pub fn difference(one: &RgbImage, other: &RgbImage) -> f64 {
    if one.dimensions() != other.dimensions() {
        return 1.0;
    }
    let columns = one.width() / BLOCK;
    let rows = one.height() / BLOCK;
    let mut different_blocks = 0;
    for row in 0..rows {
        for column in 0..columns {
            if are_far_apart(block_sums(one, column, row), block_sums(other, column, row)) {
                different_blocks += 1;
            }
        }
    }
    f64::from(different_blocks) / f64::from(columns * rows)
}

/// All the red, the green and the blue in a block.
fn block_sums(picture: &RgbImage, column: u32, row: u32) -> [u32; 3] {
    let mut sums = [0; 3];
    let block = picture.view(column * BLOCK, row * BLOCK, BLOCK, BLOCK);
    for (_, _, pixel) in block.pixels() {
        for channel in 0..3 {
            sums[channel] += u32::from(pixel[channel]);
        }
    }
    sums
}

fn are_far_apart(one: [u32; 3], other: [u32; 3]) -> bool {
    (0..3).any(|channel| one[channel].abs_diff(other[channel]) > TOLERANCE * BLOCK * BLOCK)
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
