//! Gets the glyphs of a `draw.text` back from nannou, which hands out only squares of its atlases.
//!
//! With each glyph's font and number in hand, the text is sharp at any size and can become vectors.

use std::sync::Arc;

use bevy::prelude::{AssetId, Image};
use bevy::text::FontAtlasSet;
use nannou_draw::draw::mesh::MeshExt;
use nannou_draw::draw::primitive::Text;
use nannou_draw::draw::properties::SetDimensions;
use parley::style::FontFamilyName;
use parley::{FontData, GenericFamily};
use rustc_hash::FxHashMap;

use super::primitives::size_of;
use super::printed::Printed;
use super::{Fonts, Form, Glyph, GlyphRun, SANS, Shape};
use crate::nannou::prelude::*;
use crate::stage::context::{Page, warn};

/// Text of every size is asked for at this one, so that nannou keeps one atlas a font.
const ASKING_SIZE: u32 = 64;

pub struct Lettering {
    pub text: Text,
    /// From ems to the page.
    transform: Mat4,
}

impl Lettering {
    pub fn of(transform: Mat4, mut text: Text, page: Page) -> Option<Self> {
        let printed = Printed::whole(&text);
        let size = printed
            .number("font_size: ")
            .unwrap_or(text::layout::DEFAULT_FONT_SIZE as f32);
        let enlargement = ASKING_SIZE as f32 / (size > 0.0).then_some(size)?;
        let [width, height] = size_of(&mut text);
        let room = vec2(
            width.unwrap_or(page.rect().w()),
            height.unwrap_or(page.rect().h()),
        ) * enlargement;
        let spacing = printed.number("line_spacing: ").unwrap_or(0.0) * enlargement;
        if !(room + spacing).is_finite() {
            warn(super::recording::NOT_A_NUMBER);
            return None;
        }
        text = text.font_size(ASKING_SIZE).wh(room).line_spacing(spacing);

        let family = printed
            .after("font_family: Some(Some(\"")
            .and_then(|rest| rest.split("\"))").next());
        let is_there = |family| match FontFamilyName::parse(family) {
            Some(FontFamilyName::Generic(kind)) => {
                matches!(kind, GenericFamily::SansSerif | GenericFamily::Serif)
            }
            _ => Fonts::shared().has_family(family),
        };
        if let Some(family) = family.filter(|family| !is_there(family)) {
            warn(format!(
                "No font is called \"{family}\", so Sans stands in. Name an installed family, or use Font::open."
            ));
            text = text.font(SANS);
        }
        Some(Self {
            text,
            transform: transform * Mat4::from_scale(vec3(size, size, 1.0)),
        })
    }

    /// One shape for each stretch of a colour in a `mesh` of squares from one atlas.
    pub fn shapes(&self, mesh: &bevy::prelude::Mesh, atlas: &Atlas) -> Vec<Shape> {
        let corners = mesh
            .points()
            .iter()
            .zip(mesh.tex_coords())
            .zip(mesh.colors());
        let glyph = |((&[x, y, _], &uv), &color): ((&[f32; 3], &[f32; 2]), &[f32; 4])| {
            let &(id, offset) = atlas
                .glyphs
                .get(&(Vec2::from(uv) * atlas.size).round().as_uvec2())?;
            let at = vec2(x - offset.x, y + offset.y) / ASKING_SIZE as f32;
            Some((
                Glyph {
                    id,
                    at,
                    letters: 0..0,
                },
                color,
            ))
        };
        let glyphs: Vec<_> = corners.step_by(4).filter_map(glyph).collect();
        let shape = |stretch: &[(Glyph, [f32; 4])]| {
            let glyphs = stretch.iter().map(|(glyph, _)| glyph.clone()).collect();
            let run = GlyphRun {
                font: atlas.font.clone(),
                glyphs,
                text: String::new(),
            };
            Shape::new(
                Form::Text(Arc::new(run)),
                LinearRgba::from_f32_array(stretch[0].1).into(),
            )
            .moved(self.transform)
        };
        glyphs
            .chunk_by(|one, next| one.1 == next.1)
            .map(shape)
            .collect()
    }
}

pub struct Atlas {
    font: FontData,
    size: Vec2,
    /// By the top left corner of its square: a glyph's number, and that corner from its origin.
    glyphs: FxHashMap<UVec2, (u32, Vec2)>,
}

pub fn atlases(all: &FontAtlasSet) -> FxHashMap<AssetId<Image>, Atlas> {
    let fonts = Fonts::shared();
    let each = all
        .iter()
        .flat_map(|(key, atlases)| atlases.iter().map(move |atlas| (key, atlas)));
    let read = each.filter_map(|(key, atlas)| {
        let squares = &atlas.texture_atlas;
        let glyphs = atlas.glyph_to_atlas_index.iter().map(|(glyph, place)| {
            (
                squares.textures[place.glyph_index].min,
                (glyph.glyph_id.into(), place.offset),
            )
        });
        let font = FontData::new(fonts.file(key.id)?.clone(), key.index);
        Some((
            atlas.texture.id(),
            Atlas {
                font,
                size: squares.size.as_vec2(),
                glyphs: glyphs.collect(),
            },
        ))
    });
    read.collect()
}
