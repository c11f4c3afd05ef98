//! Small text, painted once into atlases. Each glyph is made at twice its size, so that it stays
//! crisp wherever it falls between pixels.

use guillotiere::{SimpleAtlasAllocator, size2};
use parley::FontData;
use rustc_hash::FxHashMap;
use swash::scale::image::{Content, Image};
use swash::scale::{Render, ScaleContext, Source, StrikeWith};

use super::pictures::premultiplied;
use super::{Device, Precision, Texture};
use crate::nannou::glam::{UVec2, uvec2, vec2};
use crate::stage::scene::Bounds;

const SIDE: u32 = 1024;
const MOST_ATLASES: usize = 3;
/// So many sizes are kept from one size to its double.
const SIZES_AN_OCTAVE: f32 = 8.0;
const LARGEST: f32 = 320.0;
/// One pixel of margin is drawn. Multisampling reads a little beyond that, so there is another.
const MARGIN: u32 = 2;

#[derive(Default)]
pub struct Glyphs {
    /// One that leaves no mark is `None`.
    known: FxHashMap<Key, Option<Square>>,
    atlases: Vec<Atlas>,
    scaler: ScaleContext,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    file: u64,
    font: u32,
    glyph: u32,
    size_bits: u32,
}

struct Atlas {
    texture: Texture,
    free: SimpleAtlasAllocator,
}

#[derive(Clone)]
pub struct Square {
    /// In text sizes, from the glyph's origin.
    pub area: Bounds,
    pub atlas: Texture,
    /// The places in the atlas of the area's two corners.
    pub in_atlas: Bounds,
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
        device: &mut dyn Device,
    ) -> Option<Square> {
        let octaves = (2.0 * pixels).clamp(2.0, LARGEST).log2();
        let size = ((octaves * SIZES_AN_OCTAVE).round() / SIZES_AN_OCTAVE).exp2();
        let key = Key {
            file: font.data.id(),
            font: font.index,
            glyph,
            size_bits: size.to_bits(),
        };
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let image = self.render(font, glyph, size);
        let square = image.and_then(|image| self.store(&image, size, device));
        self.known.insert(key, square.clone());
        square
    }

    fn render(&mut self, font: &FontData, glyph: u32, size: f32) -> Option<Image> {
        const SOURCES: [Source; 3] = [
            Source::ColorOutline(0),
            Source::ColorBitmap(StrikeWith::BestFit),
            Source::Outline,
        ];
        let face = swash::FontRef::from_index(font.data.data(), font.index as usize)?;
        let id = [font.data.id(), font.index.into()];
        let mut scaler = self.scaler.builder_with_id(face, id).size(size).build();
        Render::new(&SOURCES).render(&mut scaler, glyph.try_into().ok()?)
    }

    fn store(&mut self, image: &Image, size: f32, device: &mut dyn Device) -> Option<Square> {
        let place = image.placement;
        let ink = uvec2(place.width, place.height);
        if ink.min_element() == 0 || ink.max_element() + 2 * MARGIN > SIDE {
            return None;
        }
        let (atlas, corner) = self.find_room(ink + 2 * MARGIN)?;
        let has_colours = image.content != Content::Mask;
        let pixels: Vec<[u8; 4]> = if has_colours {
            let colors = image.data.as_chunks().0.iter();
            colors.copied().map(premultiplied).collect()
        } else {
            image.data.iter().map(|&alpha| [alpha; 4]).collect()
        };
        device.write(&atlas, corner + MARGIN, ink, pixels.as_flattened());

        let drawn = (ink + 2).as_vec2();
        let bottom_left = vec2(place.left as f32 - 1.0, place.top as f32 + 1.0 - drawn.y);
        // An atlas counts its rows downwards.
        let in_atlas = (corner + MARGIN - 1).as_vec2() + vec2(0.0, drawn.y);
        let in_atlas = Bounds::new(in_atlas, in_atlas + drawn * vec2(1.0, -1.0));
        Some(Square {
            area: Bounds::new(bottom_left, bottom_left + drawn).scaled(1.0 / size),
            atlas,
            in_atlas: in_atlas.scaled(1.0 / SIDE as f32),
            has_colours,
        })
    }

    /// An atlas, and the corner of a free rectangle in it.
    fn find_room(&mut self, size: UVec2) -> Option<(Texture, UVec2)> {
        if let Some(found) = self.atlases.last_mut().and_then(|last| last.allocate(size)) {
            return Some(found);
        }
        let fresh = self.atlases.push_mut(Atlas {
            texture: Texture::new(UVec2::splat(SIDE), Precision::EightBits),
            free: SimpleAtlasAllocator::new(size2(SIDE as i32, SIDE as i32)),
        });
        fresh.allocate(size)
    }
}

impl Atlas {
    fn allocate(&mut self, size: UVec2) -> Option<(Texture, UVec2)> {
        let found = self.free.allocate(size2(size.x as i32, size.y as i32))?;
        let corner = uvec2(found.min.x as u32, found.min.y as u32);
        Some((self.texture.clone(), corner))
    }
}
