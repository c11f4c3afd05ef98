//! Pictures made of lyon paths, sharp at any size.

use std::sync::OnceLock;

use lyon::extra::parser::{ParserOptions, PathParser, Source};
use lyon::path::Path;

use crate::prelude::*;
use crate::stage::warn;

/// One shape of an [`Artwork`]. `P` names its paint, and a path is SVG path data, with y pointing
/// down as in any drawing program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Part<P> {
    /// The inside of a path.
    Fill(P, &'static str),
    /// A line of some weight along a path.
    Stroke(P, f32, &'static str),
    /// The inside of a path in the first paint, with a line round it in the second.
    Outlined(P, P, f32, &'static str),
    /// A disc: x, y and radius.
    Dot(P, f32, f32, f32),
}

/// A picture to keep in a `static`: its parts, from the back to the front.
pub struct Artwork<P: 'static> {
    parts: &'static [Part<P>],
    outlines: OnceLock<Vec<Outline>>,
}

impl<P: Copy> Artwork<P> {
    /// Its paths are read when it is first drawn.
    pub const fn new(parts: &'static [Part<P>]) -> Self {
        Self {
            parts,
            outlines: OnceLock::new(),
        }
    }

    /// Draws it in the colours that `palette` gives.
    pub fn draw<C: Into<Color>>(&self, draw: &Draw, palette: impl Fn(P) -> C) {
        let draw = draw.scale_y(-1.0);
        for (part, outline) in self.parts.iter().zip(self.outlines()) {
            if let Part::Fill(paint, _) | Part::Outlined(paint, ..) | Part::Dot(paint, ..) = *part {
                outline.fill(&draw, palette(paint).into());
            }
            if let Part::Stroke(paint, weight, _) | Part::Outlined(_, paint, weight, _) = *part {
                outline.stroke(&draw, palette(paint).into(), weight);
            }
        }
    }

    fn outlines(&self) -> &[Outline] {
        let each = self.parts.iter().map(Part::outline);
        self.outlines.get_or_init(|| each.collect())
    }
}

impl<P> Part<P> {
    fn outline(&self) -> Outline {
        match *self {
            Part::Fill(_, data) | Part::Stroke(.., data) | Part::Outlined(.., data) => {
                parse(data).into()
            }
            Part::Dot(_, x, y, radius) => Outline::circle(pt2(x, y), radius),
        }
    }
}

/// Like a browser, keeps as much of a faulty path as comes before the fault.
fn parse(data: &str) -> Path {
    let mut builder = Path::builder_with_attributes(0);
    let mut source = Source::new(data.chars());
    let outcome = PathParser::new().parse(&ParserOptions::DEFAULT, &mut source, &mut builder);
    if let Err(fault) = outcome {
        warn(format!(
            "The path \"{data:.30}\" is drawn only up to its fault: {fault}"
        ));
    }
    builder.build()
}
