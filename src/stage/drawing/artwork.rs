//! Pictures made of lyon paths, sharp at any size.

use std::sync::OnceLock;

use lyon::extra::parser::{ParserOptions, PathParser, Source};
use lyon::math::point;
use lyon::path::{Path, Winding};
use lyon::tessellation::FillRule;
use nannou::prelude::*;

/// One shape of an [`Artwork`]. `P` names its paint, and a path is SVG path data, with y pointing
/// down as in any drawing program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Layer<P> {
    /// The inside of a path.
    Fill(P, &'static str),
    /// A line of some weight along a path.
    Stroke(P, f32, &'static str),
    /// The inside of a path in the first paint, with a line round it in the second.
    Outlined(P, P, f32, &'static str),
    /// A disc: x, y and radius.
    Dot(P, f32, f32, f32),
}

/// A picture to keep in a `static`: its layers, from the back to the front.
pub struct Artwork<P: 'static> {
    layers: &'static [Layer<P>],
    paths: OnceLock<Vec<Path>>,
}

impl<P: Copy> Artwork<P> {
    pub const fn new(layers: &'static [Layer<P>]) -> Self {
        Self { layers, paths: OnceLock::new() }
    }

    /// Draws it, true to within `tolerance` of its own units, in the colours that `palette` gives.
    pub fn draw(&self, draw: &Draw, tolerance: f32, palette: impl Fn(P) -> Color) {
        let draw = draw.scale_y(-1.0);
        let paths = self.paths.get_or_init(|| self.layers.iter().map(Layer::path).collect());
        for (layer, path) in self.layers.iter().zip(paths) {
            if let Layer::Fill(paint, _) | Layer::Outlined(paint, ..) | Layer::Dot(paint, ..) =
                *layer
            {
                fill(&draw, path, tolerance, palette(paint));
            }
            if let Layer::Stroke(paint, weight, _) | Layer::Outlined(_, paint, weight, _) = *layer {
                stroke(&draw, path, tolerance, palette(paint), weight);
            }
        }
    }
}

impl<P> Layer<P> {
    fn path(&self) -> Path {
        match *self {
            Layer::Fill(_, data) | Layer::Stroke(.., data) | Layer::Outlined(.., data) => {
                parse(data)
            }
            Layer::Dot(_, x, y, radius) => disc(x, y, radius),
        }
    }
}

/// Like a browser, keeps as much of a faulty path as comes before the fault.
fn parse(data: &str) -> Path {
    let mut builder = Path::builder_with_attributes(0);
    let _ = PathParser::new().parse(
        &ParserOptions::DEFAULT,
        &mut Source::new(data.chars()),
        &mut builder,
    );
    builder.build()
}

fn disc(x: f32, y: f32, radius: f32) -> Path {
    let mut builder = Path::builder();
    builder.add_circle(point(x, y), radius, Winding::Positive);
    builder.build()
}

pub fn fill(draw: &Draw, path: &Path, tolerance: f32, color: Color) {
    draw.path().fill().tolerance(tolerance).rule(FillRule::NonZero).events(path).color(color);
}

fn stroke(draw: &Draw, path: &Path, tolerance: f32, color: Color, weight: f32) {
    let pen = draw.path().stroke().tolerance(tolerance).weight(weight).caps_round().join_round();
    pen.events(path).color(color);
}
