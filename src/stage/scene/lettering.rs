//! Text as glyphs in their places.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use crate::nannou::glam::{Vec2, vec2};
use lyon::math::point;
use lyon::path::Path;
use lyon::path::builder::WithSvg;
use parley::style::{FontFamily, FontFamilyName, StyleProperty};
use parley::{FontData, Layout, PositionedLayoutItem};
use rustc_hash::FxHashMap;
use skrifa::outline::OutlinePen;
use skrifa::prelude::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::Fonts;
use crate::nannou::prelude::Color;

/// Text is laid out at this size, so that no rounding shows at any other.
const LAYOUT_SIZE: f32 = 1000.0;
const LINES_REMEMBERED: usize = 2048;

/// Glyphs of one font at size 1, with y up from the baseline.
pub struct GlyphRun {
    pub font: FontData,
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

/// One line at size 1. It starts at x = 0, and y = 0 is halfway up it.
pub struct Line {
    pub runs: Vec<Arc<GlyphRun>>,
    pub width: f32,
    /// The part of the width that is spaces at the end.
    pub trailing: f32,
    pub height: f32,
    pub is_right_to_left: bool,
    /// The first character that no font has.
    pub missing: Option<char>,
}

pub fn line_of(text: &str, family: &str) -> Arc<Line> {
    thread_local! {
        static LINES: RefCell<FxHashMap<(String, String), Arc<Line>>> = RefCell::default();
    }
    let set = || {
        let line = Line::new(text, family);
        let can_do_better = line.missing.is_some() && Fonts::shared().add_installed();
        Arc::new(if can_do_better {
            Line::new(text, family)
        } else {
            line
        })
    };
    LINES.with_borrow_mut(|lines| {
        if lines.len() > LINES_REMEMBERED {
            lines.clear();
        }
        lines
            .entry((text.to_owned(), family.to_owned()))
            .or_insert_with(set)
            .clone()
    })
}

/// The lines of `text` in a box that is `ems` text sizes wide.
pub fn wrapped(text: &str, family: &str, ems: f32) -> Vec<String> {
    let wrap = |paragraph: &str| {
        if line_of(paragraph, family).width <= ems {
            return vec![paragraph.to_owned()];
        }
        let layout = lay_out(paragraph, family, Some(ems.max(0.0) * LAYOUT_SIZE));
        layout
            .lines()
            .map(|line| paragraph[line.text_range()].trim_end().to_owned())
            .collect()
    };
    text.split('\n').flat_map(wrap).collect()
}

fn lay_out(text: &str, family: &str, width: Option<f32>) -> Layout<Color> {
    let fonts = Fonts::shared();
    let inner = &mut *fonts.inner();
    let mut builder = inner
        .layout
        .ranged_builder(&mut inner.font, text, 1.0, false);
    builder.push_default(StyleProperty::FontSize(LAYOUT_SIZE));
    builder.push_default(StyleProperty::FontFamily(FontFamily::Single(
        FontFamilyName::named(family),
    )));
    let mut layout = builder.build(text);
    layout.break_all_lines(width);
    layout
}

impl Line {
    fn new(text: &str, family: &str) -> Self {
        // Every line of a family has the same baseline, whichever other fonts it borrows from.
        let (height, baseline) = lay_out(" ", family, None)
            .get(0)
            .map_or((1.0, 0.0), |line| {
                let metrics = line.metrics();
                (
                    metrics.line_height / LAYOUT_SIZE,
                    (metrics.descent - metrics.ascent) / 2.0 / LAYOUT_SIZE,
                )
            });
        let layout = lay_out(text, family, None);
        let (mut x, mut runs, mut missing) = (0.0, Vec::new(), None);
        for item in layout
            .lines()
            .flat_map(|line| line.items().collect::<Vec<_>>())
            .filter(|_| !text.is_empty())
        {
            let PositionedLayoutItem::GlyphRun(positioned) = item else {
                continue;
            };
            let (run, mut glyphs) = (positioned.run(), Vec::<Glyph>::new());
            let first = run.text_range().start;
            let mut ligature: Option<Range<usize>> = None;
            for cluster in run.visual_clusters() {
                let mut letters =
                    cluster.text_range().start - first..cluster.text_range().end - first;
                // A ligature's glyph comes with its first letter, and stands for them all.
                let joined = |other: &Range<usize>, own: &Range<usize>| {
                    other.start.min(own.start)..other.end.max(own.end)
                };
                if cluster.is_ligature_continuation() {
                    match glyphs.last_mut().filter(|_| !run.is_rtl()) {
                        Some(last) => last.letters = joined(&last.letters, &letters),
                        None => {
                            ligature =
                                Some(ligature.map_or(letters.clone(), |all| joined(&all, &letters)))
                        }
                    }
                    continue;
                }
                letters = ligature
                    .take()
                    .map_or(letters.clone(), |rest| joined(&rest, &letters));
                for glyph in cluster.glyphs() {
                    missing = missing.or(text[cluster.text_range()]
                        .chars()
                        .next()
                        .filter(|_| glyph.id == 0));
                    let at = vec2(x + glyph.x, -glyph.y) / LAYOUT_SIZE + vec2(0.0, baseline);
                    glyphs.push(Glyph {
                        id: glyph.id,
                        at,
                        letters: letters.clone(),
                    });
                    x += glyph.advance;
                }
            }
            runs.push(Arc::new(GlyphRun {
                font: run.font().clone(),
                glyphs,
                text: text[run.text_range()].to_owned(),
            }));
        }
        let trailing = (x - layout.width()).max(0.0) / LAYOUT_SIZE;
        Self {
            runs,
            width: x / LAYOUT_SIZE,
            trailing,
            height,
            is_right_to_left: layout.is_rtl(),
            missing,
        }
    }
}

impl GlyphRun {
    pub fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index(self.font.data.data(), self.font.index).ok()
    }

    /// Whether its glyphs are pictures, as emoji are.
    pub fn has_colours(&self) -> bool {
        self.font()
            .is_some_and(|font| font.colr().is_ok() || font.cbdt().is_ok() || font.sbix().is_ok())
    }

    /// All of its glyphs as one path.
    pub fn outline(&self) -> Path {
        let mut pen = Pen {
            path: Path::svg_builder(),
            origin: Vec2::ZERO,
        };
        for (glyph, outlines) in self
            .glyphs
            .iter()
            .zip(self.font().map(|font| font.outline_glyphs()).iter().cycle())
        {
            pen.origin = glyph.at;
            let outline = outlines.get(GlyphId::new(glyph.id));
            // A glyph that cannot be read is left out, as in any other program.
            let _ = outline.map(|outline| {
                outline.draw((Size::new(LAYOUT_SIZE), LocationRef::default()), &mut pen)
            });
        }
        pen.path.build()
    }
}

struct Pen {
    path: WithSvg<lyon::path::BuilderImpl>,
    origin: Vec2,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> lyon::math::Point {
        point(
            self.origin.x + x / LAYOUT_SIZE,
            self.origin.y + y / LAYOUT_SIZE,
        )
    }
}

impl OutlinePen for Pen {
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
