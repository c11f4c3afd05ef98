//! A quick way to paint nothing but particles and fades.
//!
//! A software driver takes far longer to set up a speck's two triangles than to fill its few
//! pixels, and is slow with sixteen bits a colour. So it, too, leaves such a canvas to this.

use super::image::{MemoryImage, Pixel, packed, part};
use crate::nannou::glam::{Vec4, uvec2};
use crate::stage::raster::specks::PixelSpeck;
use crate::stage::raster::{Batch, Geometry, Ink, Mixing, Style, Vertex, View};

/// A speck that reaches more pixels than this from its middle is quicker with a driver.
const LONGEST_REACH: f32 = 16.0;
const INDICES_A_QUAD: usize = 6;
/// A share is counted in so many parts.
const WHOLE: u32 = 1 << 16;

fn is_fades(batch: &Batch) -> bool {
    batch.style == Style::flat(Ink::Plain, Mixing::Erase)
}

/// The corners of each quad of a `batch` that has nothing else.
fn quads<'a>(geometry: &'a Geometry, batch: &Batch) -> &'a [[Vertex; 4]] {
    if batch.indices.is_empty() {
        return &[];
    }
    let first = geometry.buffers.indices[batch.indices.start as usize] as usize;
    let (all, _) = geometry.buffers.vertices[first..].as_chunks();
    &all[..batch.indices.len() / INDICES_A_QUAD]
}

/// Whether `MemoryImage::paint_specks` can paint it, and quickly.
pub fn suits_the_processor(geometry: &Geometry, view: View) -> bool {
    let is_small =
        |corners| PixelSpeck::from_corners(corners).reach().max_element() <= LONGEST_REACH;
    let suits = |batch: &Batch| {
        let is_specks = batch.style == Style::flat(Ink::RoundSpeck, Mixing::Over);
        is_fades(batch) || is_specks && quads(geometry, batch).iter().all(is_small)
    };
    view.scale == 1.0 && geometry.batches.iter().all(suits)
}

impl MemoryImage {
    pub fn paint_specks(&mut self, geometry: &Geometry, view: View) {
        for batch in &geometry.batches {
            for corners in quads(geometry, batch) {
                if is_fades(batch) {
                    let [_, _, [.., share]] = corners[0];
                    self.fade(share);
                } else {
                    let mut speck = PixelSpeck::from_corners(corners);
                    speck.middle = view.to_texture(speck.middle);
                    self.paint_speck(&speck);
                }
            }
        }
    }

    fn fade(&mut self, share: f32) {
        // If all is left, there is nothing to do.
        let Ok(left) = u16::try_from(((1.0 - share) * WHOLE as f32).round() as u32) else {
            return;
        };
        for channel in self.pixels.as_flattened_mut() {
            *channel = part(*channel, left);
        }
    }

    fn paint_speck(&mut self, speck: &PixelSpeck) {
        let color = Vec4::from(speck.color).clamp(Vec4::ZERO, Vec4::ONE);
        let solid = packed(color.with_w(1.0));
        let strength = color.w * WHOLE as f32;
        let reach = speck.reach();
        let from = (speck.middle - reach + 0.5).as_uvec2().min(self.size);
        let to = (speck.middle + reach + 0.5).as_uvec2().min(self.size);
        for y in from.y..to.y {
            let row = self.index(from.x, y)..self.index(to.x, y);
            let mut at = uvec2(from.x, y).as_vec2() + 0.5;
            for pixel in &mut self.pixels[row] {
                let share = (strength * speck.coverage(at) + 0.5) as u32;
                if share > 0 {
                    *pixel = between(*pixel, solid, share);
                }
                at.x += 1.0;
            }
        }
    }
}

/// The colour that is a `share` of the way `from` one `to` another. Nothing here can overflow, and
/// saying so lets the four channels be worked out at once.
fn between(from: Pixel, to: Pixel, share: u32) -> Pixel {
    std::array::from_fn(|channel| {
        let kept = u32::from(from[channel]).wrapping_mul(WHOLE.wrapping_sub(share));
        let added = u32::from(to[channel]).wrapping_mul(share);
        (kept.wrapping_add(added).wrapping_add(WHOLE / 2) / WHOLE) as u16
    })
}
