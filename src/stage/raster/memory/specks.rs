//! A quick way to paint nothing but particles and fades.
//!
//! A software driver takes far longer to set up a speck's two triangles than to fill its few
//! pixels, and is slow with sixteen bits a colour. So it, too, leaves a crowd of them to this.

use bytemuck::cast;
use wide::{f32x4, u16x8};

use super::image::{MemoryImage, Pixel, packed};
use crate::nannou::glam::{Vec4, vec2};
use crate::stage::raster::parallel::for_each_in_parallel;
use crate::stage::raster::specks::PixelSpeck;
use crate::stage::raster::{Batch, Geometry, Ink, Mixing, Style, Vertex, View};

/// A speck that is longer than this from corner to corner, in pixels, is quicker with a driver.
const LONGEST_DIAGONAL: f32 = 48.0;
/// A software driver takes as long over a speck as over being handed so many pixels.
const PIXELS_FOR_A_SPECK: usize = 400;
/// So many pixels of a row are painted together.
const AT_ONCE: usize = 4;
/// So many rows fit in a core's cache. Specks all over an image would mostly wait for its memory.
const BAND_HEIGHT: u32 = 32;
/// It takes so many to pay for starting another thread.
const MARKS_FOR_A_THREAD: usize = 4000;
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

/// Whether a `batch` is round specks or square ones, if it is specks that are simply laid on.
fn is_round(batch: &Batch) -> Option<bool> {
    let is_of = |ink| batch.style == Style::flat(ink, Mixing::Over);
    (is_of(Ink::RoundSpeck) || is_of(Ink::SquareSpeck)).then(|| is_of(Ink::RoundSpeck))
}

fn is_small_specks(geometry: &Geometry, batch: &Batch) -> bool {
    let is_small = |[first, _, third, _]: &[Vertex; 4]| {
        let diagonal = Vec4::from(third[0]) - Vec4::from(first[0]);
        diagonal.length_squared() <= LONGEST_DIAGONAL * LONGEST_DIAGONAL
    };
    is_round(batch).is_some() && quads(geometry, batch).iter().all(is_small)
}

/// Whether `MemoryImage::paint_specks` can paint all of it, and quickly.
pub fn suits_the_processor(geometry: &Geometry, view: View) -> bool {
    let suits = |batch: &Batch| is_fades(batch) || is_small_specks(geometry, batch);
    view.scale == 1.0 && geometry.batches.iter().all(suits)
}

/// The batches at its start that are small specks, if there are enough for it to pay to paint all
/// the pixels of the `view` in memory. Otherwise there are none.
pub fn crowd_of_specks(geometry: &Geometry, view: View) -> &[Batch] {
    let batches = geometry.batches.iter();
    let count = batches
        .take_while(|batch| is_small_specks(geometry, batch))
        .count();
    let crowd = &geometry.batches[..count];
    let specks = crowd
        .last()
        .map_or(0, |last| last.indices.end as usize / INDICES_A_QUAD);
    let pixels = view.texture_size().element_product() as usize;
    if view.scale == 1.0 && specks * PIXELS_FOR_A_SPECK >= pixels {
        crowd
    } else {
        &[]
    }
}

/// Something to be painted on a band.
#[derive(Clone, Copy)]
enum Mark {
    Fade { share: f32 },
    Speck { speck: PixelSpeck, is_round: bool },
}

/// Some rows of an image.
struct Band<'a> {
    pixels: &'a mut [Pixel],
    width: u32,
    top: u32,
}

impl MemoryImage {
    /// The `batches` are the geometry's, and have nothing but specks and fades.
    pub fn paint_specks(&mut self, geometry: &Geometry, batches: &[Batch], view: View) {
        let marks = marks_by_band(geometry, batches, view, self.size.y.div_ceil(BAND_HEIGHT));
        let threads = 1 + marks.iter().map(Vec::len).sum::<usize>() / MARKS_FOR_A_THREAD;
        let width = self.size.x;
        let parts = self.pixels.chunks_mut((width * BAND_HEIGHT) as usize);
        let tops = (0..).step_by(BAND_HEIGHT as usize);
        let bands = parts
            .zip(tops)
            .map(|(pixels, top)| Band { pixels, width, top });
        for_each_in_parallel(bands.zip(&marks), threads, |(mut band, marks)| {
            for mark in marks {
                match mark {
                    Mark::Fade { share } => band.fade(*share),
                    Mark::Speck { speck, is_round } => band.paint_speck(speck, *is_round),
                }
            }
        });
    }
}

/// For each band, the marks that touch it, in their order.
fn marks_by_band(geometry: &Geometry, batches: &[Batch], view: View, bands: u32) -> Vec<Vec<Mark>> {
    let mut marks = vec![Vec::new(); bands as usize];
    let band_at = |y: f32| (y as u32 / BAND_HEIGHT) as usize;
    for batch in batches {
        let is_round = is_round(batch);
        for corners in quads(geometry, batch) {
            let Some(is_round) = is_round else {
                let [_, _, [.., share]] = corners[0];
                marks
                    .iter_mut()
                    .for_each(|own| own.push(Mark::Fade { share }));
                continue;
            };
            let mut speck = PixelSpeck::from_corners(corners);
            speck.middle = view.to_texture(speck.middle);
            let reach = speck.reach(is_round).y;
            let down_to_the_last = marks.iter_mut().take(band_at(speck.middle.y + reach) + 1);
            for own in down_to_the_last.skip(band_at(speck.middle.y - reach)) {
                own.push(Mark::Speck { speck, is_round });
            }
        }
    }
    marks
}

impl Band<'_> {
    fn fade(&mut self, share: f32) {
        // If all is left, there is nothing to do.
        let Ok(left) = u16::try_from(((1.0 - share) * WHOLE as f32).round() as u32) else {
            return;
        };
        let faded = |pair: [Pixel; 2]| cast(u16x8::splat(left).mul_keep_high(cast(pair)));
        let (pairs, odd) = self.pixels.as_chunks_mut();
        for pair in pairs {
            *pair = faded(*pair);
        }
        for pixel in odd {
            [*pixel, _] = faded([*pixel; 2]);
        }
    }

    fn paint_speck(&mut self, speck: &PixelSpeck, is_round: bool) {
        let color = Vec4::from(speck.color).clamp(Vec4::ZERO, Vec4::ONE);
        let solid: u16x8 = cast([packed(color.with_w(1.0)); 2]);
        let strength = color.w * f32::from(u16::MAX);
        let reach = speck.reach(is_round);
        let from = (speck.middle - reach + 0.5).as_uvec2();
        let to = (speck.middle + reach + 0.5).as_uvec2();
        let width = self.width as usize;
        for y in from.y.max(self.top)..to.y {
            let start = (y - self.top) as usize * width;
            let Some(row) = self.pixels.get_mut(start..start + width) else {
                return;
            };
            let mut x = from.x;
            while x < to.x.min(self.width) {
                let at = vec2(x as f32, y as f32) + 0.5;
                let shares = strength * speck.coverage_of_four(at, is_round);
                let rest = &mut row[x as usize..];
                match rest.first_chunk_mut() {
                    Some(pixels) => mix(pixels, solid, shares),
                    None => mix_at_the_edge(rest, solid, shares),
                }
                x += AT_ONCE as u32;
            }
        }
    }
}

/// Takes each pixel its share of the way to the `solid` colour. Shares are in 65,536ths.
#[inline]
fn mix(pixels: &mut [Pixel; AT_ONCE], solid: u16x8, shares: f32x4) {
    let shares = shares.fast_round_int();
    // Each is there twice, and then twice again, to make one for each channel.
    let [a, b, c, d] = (shares | shares << 16_u32).to_array();
    let between =
        |old: u16x8, share: u16x8| old - old.mul_keep_high(share) + solid.mul_keep_high(share);
    let [left, right]: [u16x8; 2] = cast(*pixels);
    *pixels = cast([
        between(left, cast([a, a, b, b])),
        between(right, cast([c, c, d, d])),
    ]);
}

#[cold]
fn mix_at_the_edge(pixels: &mut [Pixel], solid: u16x8, shares: f32x4) {
    let mut padded = [Pixel::default(); AT_ONCE];
    padded[..pixels.len()].copy_from_slice(pixels);
    mix(&mut padded, solid, shares);
    pixels.copy_from_slice(&padded[..pixels.len()]);
}
