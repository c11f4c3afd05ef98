//! Gets the glyphs of a `draw.text` back from nannou, which hands out only squares of its atlases.
//!
//! With each glyph's font and number in hand, the text is sharp at any size and can become vectors.

use std::sync::Arc;

use bevy::prelude::{AssetId, Image, Mesh};
use bevy::text::FontAtlasSet;
use nannou_draw::draw::mesh::MeshExt;
use nannou_draw::draw::primitive::{Primitive, Text};
use nannou_draw::draw::properties::{SetColor, SetDimensions};
use nannou_draw::text::layout::DEFAULT_FONT_SIZE;
use parley::style::FontFamilyName;
use parley::{FontData, GenericFamily};
use rustc_hash::FxHashMap;

use super::debug_text::DebugText;
use super::mistakes::warn_of_nan;
use super::plain_ink::UNCOLORED;
use crate::nannou::prelude::{ColorToComponents, LinearRgba, Mat4, UVec2, Vec2, vec2, vec3};
use crate::stage::context::warn;
use crate::stage::scene::{Form, Glyph, GlyphRun, Shape, rgba};
use crate::stage::text::{Fonts, SANS};

/// Text of every size is asked for at this one, so that nannou keeps one atlas a font.
const ASKING_SIZE: u32 = 64;
const CORNERS_A_SQUARE: usize = 4;
/// Given to a text that has no colour, to tell its letters from those with colours of their own.
const MARKER: LinearRgba = LinearRgba::new(-1.0, 0.0, 0.0, 1.0);

/// A `draw.text()`, whose letters are in a buffer that only nannou can read.
pub struct TextQuestion {
    text: Text,
    /// From text sizes to the page.
    transform: Mat4,
}

/// A picture in which nannou keeps the glyphs of one font.
pub struct Atlas {
    font: FontData,
    size: Vec2,
    /// By the top left corner of each square.
    squares: FxHashMap<UVec2, Square>,
}

struct Square {
    glyph: u32,
    /// From the glyph's origin to the square's top left corner, with y down.
    offset: Vec2,
}

impl TextQuestion {
    pub fn new(text: Text, transform: Mat4, room: Vec2) -> Option<Self> {
        let printed = DebugText::whole(&text);
        let size = printed.number("font_size: ");
        let size = size.unwrap_or(DEFAULT_FONT_SIZE as f32);
        if size <= 0.0 {
            return None;
        }
        let enlargement = ASKING_SIZE as f32 / size;
        let room = room * enlargement;
        let spacing = printed.number("line_spacing: ").unwrap_or(0.0) * enlargement;
        if !(room + spacing).is_finite() {
            warn_of_nan();
            return None;
        }
        let mut text = text.font_size(ASKING_SIZE).wh(room).line_spacing(spacing);
        text.color_mut().get_or_insert(MARKER.into());
        if let Some(rest) = printed.after("font_family: Some(Some(\"")
            && let Some((family, _)) = rest.split_once("\"))")
            && !is_a_family(family)
        {
            warn(format!(
                "No font is called \"{family}\", so Sans stands in. \
                 Check its name, or open the font's file."
            ));
            text = text.font(SANS);
        }
        Some(Self {
            text,
            transform: transform * Mat4::from_scale(vec3(size, size, 1.0)),
        })
    }

    pub fn primitive(&self) -> Primitive {
        self.text.clone().into()
    }

    /// One shape for each stretch of a colour in a `mesh` of squares from one atlas.
    pub fn shapes(&self, mesh: &Mesh, atlas: &Atlas) -> Vec<Shape> {
        let mut stretches: Vec<([f32; 4], Vec<Glyph>)> = Vec::new();
        for top_left in (0..mesh.points().len()).step_by(CORNERS_A_SQUARE) {
            let in_atlas = Vec2::from(mesh.tex_coords()[top_left]) * atlas.size;
            let Some(square) = atlas.squares.get(&in_atlas.round().as_uvec2()) else {
                continue;
            };
            let [x, y, _] = mesh.points()[top_left];
            let glyph = Glyph {
                id: square.glyph,
                at: vec2(x - square.offset.x, y + square.offset.y) / ASKING_SIZE as f32,
                letters: 0..0,
            };
            let color = mesh.colors()[top_left];
            match stretches.last_mut() {
                Some((latest, glyphs)) if *latest == color => glyphs.push(glyph),
                _ => stretches.push((color, vec![glyph])),
            }
        }
        let mut shapes = Vec::new();
        for (color, glyphs) in stretches {
            let run = GlyphRun {
                weight: None,
                font: atlas.font.clone(),
                glyphs,
                text: String::new(),
            };
            let color = match LinearRgba::from_f32_array(color) {
                MARKER => UNCOLORED,
                own => rgba(own),
            };
            shapes.push(Shape::new(Form::Text(Arc::new(run)), color).moved(self.transform));
        }
        shapes
    }
}

fn is_a_family(name: &str) -> bool {
    match FontFamilyName::parse(name) {
        Some(FontFamilyName::Generic(GenericFamily::SansSerif | GenericFamily::Serif)) => true,
        Some(FontFamilyName::Generic(_)) => false,
        _ => Fonts::shared().has_family(name),
    }
}

/// By the texture that each is.
pub fn read_atlases(all: &FontAtlasSet) -> FxHashMap<AssetId<Image>, Atlas> {
    let fonts = Fonts::shared();
    let mut read = FxHashMap::default();
    for (font, atlases) in all.iter() {
        let Some(file) = fonts.file(font.id) else {
            continue;
        };
        for atlas in atlases {
            let mut squares = FxHashMap::default();
            for (glyph, place) in &atlas.glyph_to_atlas_index {
                let top_left = atlas.texture_atlas.textures[place.glyph_index].min;
                let square = Square {
                    glyph: glyph.glyph_id.into(),
                    offset: place.offset,
                };
                squares.insert(top_left, square);
            }
            let own = Atlas {
                font: FontData::new(file.clone(), font.index),
                size: atlas.texture_atlas.size.as_vec2(),
                squares,
            };
            read.insert(atlas.texture.id(), own);
        }
    }
    read
}
