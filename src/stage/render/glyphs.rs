//! Small text, painted once into atlases. Each glyph is made at twice its size, so that it stays
//! crisp wherever it falls between pixels.

use ::wgpu::{BindGroup, Texture};
use guillotiere::{SimpleAtlasAllocator, size2};
use parley::FontData;
use rustc_hash::FxHashMap;
use swash::scale::image::Content;
use swash::scale::{Render, ScaleContext, Source, StrikeWith};

use super::Gpu;
use super::pictures::{blank_texture, premultiplied, write_pixels};
use super::pipelines::Pipelines;
use crate::nannou::prelude::*;

const SIDE: u32 = 1024;
const MOST_ATLASES: usize = 3;
/// So many sizes are kept from one size to its double.
const SIZES_AN_OCTAVE: f32 = 8.0;
const LARGEST: f32 = 320.0;

#[derive(Default)]
pub struct Glyphs {
    /// By font file, font, glyph and size. One that leaves no mark is `None`.
    known: FxHashMap<(u64, u32, u32, u32), Option<Square>>,
    atlases: Vec<(SimpleAtlasAllocator, Texture, BindGroup)>,
    scaler: ScaleContext,
}

#[derive(Clone)]
pub struct Square {
    /// In text sizes, from the glyph's origin.
    pub area: Rect,
    pub atlas: BindGroup,
    pub in_atlas: [Vec2; 2],
    pub has_colours: bool,
}

impl Glyphs {
    pub fn forget_if_full(&mut self) {
        if self.atlases.len() > MOST_ATLASES {
            *self = Self::default();
        }
    }

    pub fn get(
        &mut self,
        font: &FontData,
        glyph: u32,
        pixels: f32,
        gpu: &Gpu,
        pipelines: &Pipelines,
    ) -> Option<Square> {
        let size = (((2.0 * pixels).clamp(2.0, LARGEST).log2() * SIZES_AN_OCTAVE).round()
            / SIZES_AN_OCTAVE)
            .exp2();
        let key = (font.data.id(), font.index, glyph, size.to_bits());
        if !self.known.contains_key(&key) {
            let square = self.make(font, glyph, size, gpu, pipelines);
            self.known.insert(key, square);
        }
        self.known[&key].clone()
    }

    fn make(
        &mut self,
        font: &FontData,
        glyph: u32,
        size: f32,
        gpu: &Gpu,
        pipelines: &Pipelines,
    ) -> Option<Square> {
        const SOURCES: [Source; 3] = [
            Source::ColorOutline(0),
            Source::ColorBitmap(StrikeWith::BestFit),
            Source::Outline,
        ];
        let face = swash::FontRef::from_index(font.data.data(), font.index as usize)?;
        let mut scaler = self
            .scaler
            .builder_with_id(face, [font.data.id(), font.index.into()])
            .size(size)
            .build();
        let image = Render::new(&SOURCES).render(&mut scaler, glyph.try_into().ok()?)?;
        let (place, has_colours) = (image.placement, image.content != Content::Mask);
        let ink = UVec2::new(place.width, place.height);
        if ink.min_element() == 0 || ink.max_element() + 4 > SIDE {
            return None;
        }

        // One pixel of margin is drawn. Multisampling reads a little beyond that, so there is another.
        let room = size2(ink.x as i32 + 4, ink.y as i32 + 4);
        let found = self
            .atlases
            .last_mut()
            .and_then(|(free, ..)| free.allocate(room))
            .or_else(|| {
                let texture = blank_texture(gpu, UVec2::splat(SIDE));
                let binding = pipelines.bind_picture(&texture.create_view(&default()), true);
                let free = SimpleAtlasAllocator::new(size2(SIDE as i32, SIDE as i32));
                self.atlases
                    .push_mut((free, texture, binding))
                    .0
                    .allocate(room)
            })?;
        let (corner, (_, texture, atlas)) = (
            IVec2::from(found.min.to_array()).as_uvec2() + 1,
            self.atlases.last()?,
        );
        let pixels: Vec<[u8; 4]> = match has_colours {
            true => image
                .data
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(premultiplied)
                .collect(),
            false => image.data.iter().map(|&alpha| [alpha; 4]).collect(),
        };
        write_pixels(gpu, texture, corner + 1, ink, pixels.as_flattened());

        let top_left = vec2(place.left as f32 - 1.0, place.top as f32 + 1.0);
        let outer = (ink + 2).as_vec2();
        Some(Square {
            area: Rect::from_corners(top_left / size, (top_left + outer * vec2(1.0, -1.0)) / size),
            atlas: atlas.clone(),
            in_atlas: [corner.as_vec2(), corner.as_vec2() + outer].map(|pixel| pixel / SIDE as f32),
            has_colours,
        })
    }
}
