//! A canvas of nothing but particles and fades, painted without the driver.
//!
//! A software driver takes far longer to set up a speck's two triangles than to fill its few pixels,
//! and is slow with sixteen bits a colour.

use std::array::from_fn;

use lyon::path::LineCap;

use super::specks::{Placed, similarity};
use crate::nannou::prelude::*;
use crate::stage::context::Page;
use crate::stage::scene::{Blend, Form, Rgba, Shape};

/// A speck that reaches more pixels than this from its middle is quicker with the driver.
const LONGEST_REACH: f32 = 16.0;
const FULL: f32 = u16::MAX as f32;

pub enum Stroke {
    Fade(f32),
    Speck(Placed),
}

/// The `coat` as strokes for a plate, if it has nothing else.
pub fn strokes_of(coat: &[Shape], page: &Page) -> Option<Vec<Stroke>> {
    let (mut strokes, to_pixels) = (Vec::new(), page.to_pixels());
    for shape in coat {
        match (&shape.form, shape.blend) {
            _ if !shape.is_flat() || shape.nearness() != 0.0 => return None,
            (Form::Everywhere, Blend::Erase) => strokes.push(Stroke::Fade(shape.color[3])),
            (Form::Specks(specks, cap @ LineCap::Round), Blend::Over) => {
                let (map, scale) = (
                    similarity(to_pixels * shape.transform)?,
                    shape.scale() * page.zoom,
                );
                for speck in specks {
                    let speck = Placed::new(speck, *cap, shape.color, map, scale);
                    (speck.reach().max_element() <= LONGEST_REACH).then_some(())?;
                    strokes.push(Stroke::Speck(speck));
                }
            }
            _ => return None,
        }
    }
    Some(strokes)
}

/// The pixels of one tile, with their colours multiplied by their alpha.
pub struct Plate {
    corner: UVec2,
    size: UVec2,
    pub pixels: Vec<[u16; 4]>,
}

impl Plate {
    pub fn blank(corner: UVec2, size: UVec2) -> Self {
        Self {
            corner,
            size,
            pixels: vec![[0; 4]; size.element_product() as usize],
        }
    }

    pub fn paint(&mut self, stroke: &Stroke) {
        match stroke {
            Stroke::Fade(share) => self.fade(*share),
            Stroke::Speck(speck) => self.speck(speck),
        }
    }

    fn fade(&mut self, share: f32) {
        // If all is left, there is nothing to do.
        let Ok(left) = u16::try_from(((1.0 - share) * (FULL + 1.0)).round() as u32) else {
            return;
        };
        for channel in self.pixels.as_flattened_mut() {
            *channel = part(*channel, left);
        }
    }

    fn speck(&mut self, speck: &Placed) {
        let color = Vec4::from(speck.color).clamp(Vec4::ZERO, Vec4::ONE);
        let (paint, corner) = (color.with_w(1.0) * FULL, self.corner.as_vec2());
        let [from, to] = [-speck.reach(), speck.reach()].map(|edge| {
            (speck.middle + edge - corner + 0.5)
                .as_uvec2()
                .min(self.size)
        });
        for y in from.y..to.y {
            for x in from.x..to.x {
                let alpha = color.w * speck.coverage(corner + vec2(x as f32, y as f32) + 0.5);
                let pixel = &mut self.pixels[(y * self.size.x + x) as usize];
                let mixed =
                    Vec4::from(pixel.map(|channel| channel as f32)).lerp(paint, alpha) + 0.5;
                *pixel = mixed.to_array().map(|channel| channel as u16);
            }
        }
    }

    /// With eight bits a colour, to be shown. Laying it over the `background` spares the driver a blend.
    pub fn bytes_over(&self, background: Rgba) -> Vec<u8> {
        let background = Vec4::from(background).clamp(Vec4::ZERO, Vec4::ONE);
        let under = background.with_w(1.0) * background.w * 255.0;
        // The middle of each eight-bit step, which a bare pixel then comes out as.
        let under = under.round().to_array().map(|step| step as u16 * 256 + 128);
        let shown = self.pixels.iter().map(|pixel| {
            from_fn(|at| (pixel[at].saturating_add(part(under[at], !pixel[3])) >> 8) as u8)
        });
        shown.collect::<Vec<[u8; 4]>>().into_flattened()
    }
}

/// The `share` is in 65,536ths.
fn part(whole: u16, share: u16) -> u16 {
    ((whole as u32 * share as u32) >> 16) as u16
}
