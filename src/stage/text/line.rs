//! Sets a line of text, and wraps a paragraph.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use parley::style::{FontFamily, FontFamilyName, FontWeight, StyleProperty};
use parley::{Layout, PositionedLayoutItem, Run};
use rustc_hash::FxHashMap;

use super::Fonts;
use crate::nannou::prelude::{Color, vec2};
use crate::stage::scene::{Glyph, GlyphRun};

/// Text is laid out at this size, so that no rounding shows at any other.
const LAYOUT_SIZE: f32 = 1000.0;
const LINES_REMEMBERED: usize = 2048;

/// A family, and how heavy a face of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face<'a> {
    pub family: &'a str,
    /// As in CSS, where 400 is usual and 700 is bold.
    pub weight: u16,
}

impl<'a> Face<'a> {
    pub const fn usual(family: &'a str) -> Self {
        Self {
            family,
            weight: 400,
        }
    }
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

pub fn line_of(text: &str, face: Face) -> Arc<Line> {
    thread_local! {
        /// By text, family and weight.
        static LINES: RefCell<FxHashMap<(String, String, u16), Arc<Line>>> = RefCell::default();
    }
    LINES.with_borrow_mut(|lines| {
        if lines.len() > LINES_REMEMBERED {
            lines.clear();
        }
        let entry = lines.entry((text.to_owned(), face.family.to_owned(), face.weight));
        let line = entry.or_insert_with(|| Arc::new(Line::with_any_font(text, face)));
        line.clone()
    })
}

/// The lines of `text` in a box that is `ems` text sizes wide.
pub fn wrapped(text: &str, face: Face, ems: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        if line_of(paragraph, face).width <= ems {
            lines.push(paragraph.to_owned());
            continue;
        }
        let layout = lay_out(paragraph, face, Some(ems.max(0.0) * LAYOUT_SIZE));
        for line in layout.lines() {
            lines.push(paragraph[line.text_range()].trim_end().to_owned());
        }
    }
    lines
}

fn lay_out(text: &str, face: Face, width: Option<f32>) -> Layout<Color> {
    let fonts = Fonts::shared();
    let inner = &mut *fonts.inner();
    let mut builder = inner
        .layout
        .ranged_builder(&mut inner.font, text, 1.0, false);
    let family = FontFamily::Single(FontFamilyName::named(face.family));
    builder.push_default(StyleProperty::FontSize(LAYOUT_SIZE));
    builder.push_default(StyleProperty::FontFamily(family));
    builder.push_default(StyleProperty::FontWeight(FontWeight::new(
        face.weight.into(),
    )));
    let mut layout = builder.build(text);
    layout.break_all_lines(width);
    layout
}

impl Line {
    /// The computer's fonts are looked for only once ours lack a letter.
    fn with_any_font(text: &str, face: Face) -> Self {
        let line = Self::new(text, face);
        if line.missing.is_some() && Fonts::shared().add_installed() {
            return Self::new(text, face);
        }
        line
    }

    fn new(text: &str, face: Face) -> Self {
        // Every line of a family has the same baseline, whichever other fonts it borrows from.
        let mut height = 1.0;
        let mut baseline = 0.0;
        if let Some(space) = lay_out(" ", face, None).get(0) {
            let metrics = space.metrics();
            height = metrics.line_height / LAYOUT_SIZE;
            baseline = (metrics.descent - metrics.ascent) / 2.0 / LAYOUT_SIZE;
        }
        let layout = lay_out(text, face, None);
        let mut setter = Setter {
            text,
            baseline,
            x: 0.0,
            missing: None,
        };
        let mut runs = Vec::new();
        for line in layout.lines() {
            for item in line.items() {
                if let PositionedLayoutItem::GlyphRun(positioned) = item
                    && !text.is_empty()
                {
                    runs.push(Arc::new(setter.set(positioned.run())));
                }
            }
        }
        Self {
            runs,
            width: setter.x / LAYOUT_SIZE,
            trailing: (setter.x - layout.width()).max(0.0) / LAYOUT_SIZE,
            height,
            is_right_to_left: layout.is_rtl(),
            missing: setter.missing,
        }
    }
}

/// Puts one run of glyphs after another.
struct Setter<'a> {
    text: &'a str,
    baseline: f32,
    /// How far it has come, at the layout's size.
    x: f32,
    missing: Option<char>,
}

impl Setter<'_> {
    fn set(&mut self, run: &Run<Color>) -> GlyphRun {
        let first = run.text_range().start;
        let mut glyphs: Vec<Glyph> = Vec::new();
        // A ligature's glyph comes with its first letter, and stands for them all. From right to
        // left, its other letters come before it and wait here.
        let mut waiting: Option<Range<usize>> = None;
        for cluster in run.visual_clusters() {
            let in_text = cluster.text_range();
            let mut letters = in_text.start - first..in_text.end - first;
            if let Some(others) = waiting.take() {
                letters = joined(&letters, &others);
            }
            if cluster.is_ligature_continuation() {
                match glyphs.last_mut() {
                    Some(last) if !run.is_rtl() => last.letters = joined(&last.letters, &letters),
                    _ => waiting = Some(letters),
                }
                continue;
            }
            for glyph in cluster.glyphs() {
                if glyph.id == 0 && self.missing.is_none() {
                    self.missing = self.text[in_text.clone()].chars().next();
                }
                glyphs.push(Glyph {
                    id: glyph.id,
                    at: vec2(self.x + glyph.x, -glyph.y) / LAYOUT_SIZE + vec2(0.0, self.baseline),
                    letters: letters.clone(),
                });
                self.x += glyph.advance;
            }
        }
        let synthesis = run.synthesis();
        let mut axes = synthesis.variation_settings().iter();
        let weight = axes.find(|(axis, _)| axis.to_be_bytes() == *b"wght");
        GlyphRun {
            weight: weight.map(|&(_, weight)| weight as u16),
            font: run.font().clone(),
            glyphs,
            text: self.text[run.text_range()].to_owned(),
        }
    }
}

fn joined(one: &Range<usize>, other: &Range<usize>) -> Range<usize> {
    one.start.min(other.start)..one.end.max(other.end)
}
