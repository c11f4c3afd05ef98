//! Text as glyphs in their places.

use std::ops::Range;

use lyon::math::Point;
use lyon::path::builder::WithSvg;
use lyon::path::{BuilderImpl, Path};
use parley::FontData;
use skrifa::outline::OutlinePen;
use skrifa::prelude::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::{Bounds, to_lyon};
use crate::nannou::glam::{Vec2, vec2};

/// Outlines are read at this size, so that no rounding shows at any other.
const OUTLINE_SIZE: f32 = 1000.0;
/// Hardly any glyph reaches further from its origin than so many text sizes.
const GLYPH_REACH: f32 = 2.0;

/// Glyphs of one font at size 1, with y up from the baseline.
pub struct GlyphRun {
    pub font: FontData,
    /// Where it is on the axis of a variable font, if not at the usual place.
    pub weight: Option<u16>,
    pub glyphs: Vec<Glyph>,
    /// What they spell. It is empty where nannou has kept that to itself.
    pub text: String,
}

#[derive(Clone)]
pub struct Glyph {
    pub id: u32,
    pub at: Vec2,
    /// Which bytes of the text it stands for.
    pub letters: Range<usize>,
}

impl GlyphRun {
    fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index(self.font.data.data(), self.font.index).ok()
    }

    /// Whether its glyphs are pictures, as emoji are.
    pub fn has_colours(&self) -> bool {
        self.font()
            .is_some_and(|font| font.colr().is_ok() || font.cbdt().is_ok() || font.sbix().is_ok())
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of_points(self.glyphs.iter().map(|glyph| glyph.at)).grown(GLYPH_REACH)
    }

    /// All of its glyphs as one path.
    pub fn outline(&self) -> Path {
        let Some(font) = self.font() else {
            return Path::new();
        };
        let outlines = font.outline_glyphs();
        let weight = self.weight.map(|weight| ("wght", f32::from(weight)));
        let location = font.axes().location(weight);
        let mut tracer = Tracer {
            path: Path::svg_builder(),
            origin: Vec2::ZERO,
        };
        for glyph in &self.glyphs {
            if let Some(outline) = outlines.get(GlyphId::new(glyph.id)) {
                tracer.origin = glyph.at;
                let settings = (Size::new(OUTLINE_SIZE), LocationRef::from(&location));
                // A glyph that cannot be read is left out, as in any other program.
                outline.draw(settings, &mut tracer).ok();
            }
        }
        tracer.path.build()
    }
}

struct Tracer {
    path: WithSvg<BuilderImpl>,
    origin: Vec2,
}

impl Tracer {
    fn at(&self, x: f32, y: f32) -> Point {
        to_lyon(self.origin + vec2(x, y) / OUTLINE_SIZE)
    }
}

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path
            .quadratic_bezier_to(self.at(cx, cy), self.at(x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.path
            .cubic_bezier_to(self.at(cx0, cy0), self.at(cx1, cy1), self.at(x, y));
    }

    fn close(&mut self) {
        self.path.close();
    }
}
