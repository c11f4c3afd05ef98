//! Pictures made of lyon paths, cut into triangles once for each size instead of once a frame.

use std::sync::OnceLock;

use lyon::extra::parser::{ParserOptions, PathParser, Source};
use lyon::path::Path;
use lyon::tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, LineCap, LineJoin, StrokeOptions,
    StrokeTessellator, StrokeVertex, VertexBuffers,
};
use nannou::prelude::*;

/// Each level of detail has half the tolerance of the one before, from this one down.
const COARSEST: f32 = 2.0;
const LEVELS: usize = 11;

/// One shape of an [`Artwork`]. `P` names its paint, and `path` is SVG path data, with y pointing
/// down as in any drawing program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Layer<P> {
    /// The inside of a path.
    Fill(P, &'static str),
    /// A line of some weight along a path.
    Stroke(P, f32, &'static str),
    /// A disc: x, y and radius.
    Dot(P, f32, f32, f32),
}

type Triangles<P> = VertexBuffers<(Vec3, P), u32>;

/// A picture to keep in a `static`: its layers, from the back to the front.
pub struct Artwork<P: 'static> {
    layers: &'static [Layer<P>],
    triangles: [OnceLock<Triangles<P>>; LEVELS],
}

impl<P: Copy> Artwork<P> {
    pub const fn new(layers: &'static [Layer<P>]) -> Self {
        Self { layers, triangles: [const { OnceLock::new() }; LEVELS] }
    }

    /// Draws it, true to within `tolerance` of its own units, in the colours that `palette` gives.
    pub fn draw(&self, draw: &Draw, tolerance: f32, palette: impl Fn(P) -> Color) {
        let level = ((COARSEST / tolerance).log2().round() as usize).min(LEVELS - 1);
        let triangles = self.triangles[level].get_or_init(|| self.tessellate(COARSEST / (1 << level) as f32));
        let vertices = triangles.vertices.iter().map(|&(point, paint)| (point, palette(paint)));
        draw.mesh().indexed_colored(vertices, triangles.indices.iter().map(|&index| index as usize));
    }

    fn tessellate(&self, tolerance: f32) -> Triangles<P> {
        let mut all = Triangles::new();
        for layer in self.layers {
            let (paint, shape) = match *layer {
                Layer::Fill(paint, path) => (paint, fill(&parse(path), tolerance)),
                Layer::Stroke(paint, weight, path) => (paint, stroke(&parse(path), weight, tolerance)),
                Layer::Dot(paint, x, y, radius) => (paint, fill(&disc(x, y, radius), tolerance)),
            };
            let first = all.vertices.len() as u32;
            all.indices.extend(shape.indices.iter().map(|index| first + index));
            all.vertices.extend(shape.vertices.iter().map(|point| (vec3(point.x, -point.y, 0.0), paint)));
        }
        all
    }
}

type Shape = VertexBuffers<lyon::math::Point, u32>;

/// Like a browser, draws as much of a faulty path as comes before the fault.
fn parse(data: &str) -> Path {
    let mut builder = Path::builder_with_attributes(0);
    let _ = PathParser::new().parse(&ParserOptions::DEFAULT, &mut Source::new(data.chars()), &mut builder);
    builder.build()
}

fn disc(x: f32, y: f32, radius: f32) -> Path {
    let mut builder = Path::builder();
    builder.add_circle(lyon::math::point(x, y), radius, lyon::path::Winding::Positive);
    builder.build()
}

fn fill(path: &Path, tolerance: f32) -> Shape {
    let mut shape = Shape::new();
    let mut output = BuffersBuilder::new(&mut shape, |vertex: FillVertex| vertex.position());
    let options = FillOptions::non_zero().with_tolerance(tolerance);
    let done = FillTessellator::new().tessellate_path(path, &options, &mut output);
    done.map(|()| shape).unwrap_or_default()
}

fn stroke(path: &Path, weight: f32, tolerance: f32) -> Shape {
    let mut shape = Shape::new();
    let mut output = BuffersBuilder::new(&mut shape, |vertex: StrokeVertex| vertex.position());
    let options = StrokeOptions::tolerance(tolerance)
        .with_line_width(weight)
        .with_line_cap(LineCap::Round)
        .with_line_join(LineJoin::Round);
    let done = StrokeTessellator::new().tessellate_path(path, &options, &mut output);
    done.map(|()| shape).unwrap_or_default()
}
