//! The parts of a page, in the order that a screen reader should take them.

use std::num::NonZeroU16;

use krilla::surface::Surface;
use krilla::tagging::{ContentTag, Identifier, Node, SpanTag, Tag, TagGroup};

use crate::nannou::prelude::{Affine2, Vec2};
use crate::stage::export::Caption;
use crate::stage::export::figures::{Figure, FigureKind};
use crate::stage::scene::{Bounds, GlyphRun};

/// In text sizes: how far on the last letter of one text may start from the next text of its line,
/// and how far under a line the next line of its paragraph may be.
const WIDEST_GAP: f32 = 2.0;
const WIDEST_LEADING: f32 = 1.3;
/// Text in this share of the page, at its foot, is small print. It is read last.
const FOOT: f32 = 0.08;

/// Gathers the marks of one page as they are drawn.
pub struct Reading<'a> {
    caption: &'a Caption,
    page: Bounds,
    paragraphs: Vec<Paragraph>,
    /// All that is not read as text.
    drawing: Vec<Node>,
}

struct Paragraph {
    spans: Vec<Node>,
    words: String,
    /// In pixels.
    size: f32,
    is_at_foot: bool,
    /// From pixels to the units of its latest text, and where that text's last letter starts.
    to_latest: Affine2,
    end: Vec2,
}

impl<'a> Reading<'a> {
    pub fn new(caption: &'a Caption, page: Bounds) -> Self {
        Self {
            caption,
            page,
            paragraphs: Vec::new(),
            drawing: Vec::new(),
        }
    }

    /// Has `draw` put the `figures` on the page, and marks each with its part.
    pub fn mark(
        &mut self,
        surface: &mut Surface,
        figures: &[Figure],
        mut draw: impl FnMut(&mut Surface, &[Figure]),
    ) {
        let is_a_sheet = self.caption.is_a_sheet;
        let is_drawing = |figure: &Figure| !is_a_sheet || words_of(figure).is_none();
        for alike in figures.chunk_by(|one, next| is_drawing(one) && is_drawing(next)) {
            match words_of(&alike[0]).filter(|_| is_a_sheet) {
                Some(run) => {
                    let span = surface.start_tagged(ContentTag::Span(SpanTag::empty()));
                    self.add_text(span, run, alike[0].transform);
                }
                None => self
                    .drawing
                    .push(surface.start_tagged(ContentTag::Other).into()),
            }
            draw(surface, alike);
            surface.end_tagged();
        }
    }

    fn add_text(&mut self, span: Identifier, run: &GlyphRun, to_pixels: Affine2) {
        let places = Bounds::of_points(run.glyphs.iter().map(|glyph| glyph.at));
        let start = to_pixels.transform_point2(places.min);
        let size = to_pixels.x_axis.length();
        let mut paragraph = Paragraph {
            spans: Vec::new(),
            words: String::new(),
            size,
            is_at_foot: start.y > self.page.max.y * (1.0 - FOOT),
            to_latest: to_pixels.inverse(),
            end: Vec2::new(places.max.x, places.min.y),
        };
        if let Some(begun) = self.paragraphs.pop_if(|last| last.goes_on_at(start, size)) {
            paragraph.spans = begun.spans;
            paragraph.words = begun.words;
        }
        paragraph.spans.push(span.into());
        paragraph.words += &run.text;
        self.paragraphs.push(paragraph);
    }

    /// A sheet draws its title first, and larger than what follows.
    pub fn heading(&self) -> Option<String> {
        let (first, rest) = self.paragraphs.split_first()?;
        let stands_out = rest.first().is_none_or(|next| next.size < first.size);
        stands_out.then(|| first.words.clone())
    }

    /// The heading, the paragraphs as they were drawn, the drawing, and then the small print.
    pub fn finish(self) -> Vec<TagGroup> {
        let mut heading = self.heading();
        let mut parts = Vec::new();
        let mut small_print = Vec::new();
        for Paragraph {
            spans, is_at_foot, ..
        } in self.paragraphs
        {
            if let Some(title) = heading.take() {
                parts.push(TagGroup::with_children(
                    Tag::Hn(NonZeroU16::MIN, Some(title)),
                    spans,
                ));
            } else if is_at_foot {
                small_print.push(TagGroup::with_children(Tag::P, spans));
            } else {
                parts.push(TagGroup::with_children(Tag::P, spans));
            }
        }
        if !self.drawing.is_empty() {
            let figure = Tag::Figure(Some(self.caption.description.clone()));
            parts.push(TagGroup::with_children(figure, self.drawing));
        }
        parts.extend(small_print);
        parts
    }
}

impl Paragraph {
    /// Whether a text that starts at this pixel is further along its line, or on its next line.
    fn goes_on_at(&self, start: Vec2, size: f32) -> bool {
        let step = self.to_latest.transform_point2(start) - self.end;
        let is_in_line = step.y.abs() < 0.1 && (0.0..WIDEST_GAP).contains(&step.x);
        let is_next_line = (0.5..WIDEST_LEADING).contains(&-step.y) && step.x < 0.0;
        (size / self.size - 1.0).abs() < 0.01 && (is_in_line || is_next_line)
    }
}

/// A text that says what it spells.
fn words_of(figure: &Figure) -> Option<&GlyphRun> {
    match &figure.kind {
        FigureKind::Text(run) if !run.text.is_empty() && !run.glyphs.is_empty() => Some(run),
        _ => None,
    }
}
