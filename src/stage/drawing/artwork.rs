//! Pictures made of lyon paths, sharp at any size.

use std::sync::{Arc, OnceLock};

use crate::nannou::prelude::*;
use lyon::extra::parser::{ParserOptions, PathParser, Source};
use lyon::math::point;
use lyon::path::{Path, Winding};
use lyon::tessellation::{FillRule, LineCap, LineJoin, StrokeOptions};

use crate::stage::context::warn;
use crate::stage::scene::{Form, Shape, attach};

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
    paths: OnceLock<Vec<Arc<Path>>>,
}

impl<P: Copy> Artwork<P> {
    pub const fn new(layers: &'static [Layer<P>]) -> Self {
        Self {
            layers,
            paths: OnceLock::new(),
        }
    }

    /// Draws it in the colours that `palette` gives.
    pub fn draw(&self, draw: &Draw, palette: impl Fn(P) -> Color) {
        let paths = self.paths.get_or_init(|| {
            self.layers
                .iter()
                .map(|layer| layer.path().into())
                .collect()
        });
        let pen = StrokeOptions::DEFAULT
            .with_line_cap(LineCap::Round)
            .with_line_join(LineJoin::Round);
        let mut shapes = Vec::new();
        for (layer, path) in self.layers.iter().zip(paths) {
            if let Layer::Fill(paint, _) | Layer::Outlined(paint, ..) | Layer::Dot(paint, ..) =
                *layer
            {
                shapes.push(Shape::new(
                    Form::Fill(path.clone(), FillRule::NonZero),
                    palette(paint),
                ));
            }
            if let Layer::Stroke(paint, weight, _) | Layer::Outlined(_, paint, weight, _) = *layer {
                shapes.push(Shape::new(
                    Form::Stroke(path.clone(), pen.with_line_width(weight)),
                    palette(paint),
                ));
            }
        }
        attach(&draw.scale_y(-1.0), shapes);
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
    if let Err(fault) = PathParser::new().parse(
        &ParserOptions::DEFAULT,
        &mut Source::new(data.chars()),
        &mut builder,
    ) {
        warn(format!(
            "The path \"{data:.30}\" is drawn only up to its fault: {fault}"
        ));
    }
    builder.build()
}

fn disc(x: f32, y: f32, radius: f32) -> Path {
    let mut builder = Path::builder();
    builder.add_circle(point(x, y), radius, Winding::Positive);
    builder.build()
}
