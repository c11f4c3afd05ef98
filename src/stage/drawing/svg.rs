//! Artwork from an SVG file.

use std::path::Path;
use std::sync::Arc;

use lyon::math::point;
use lyon::tessellation::{FillRule, LineCap, LineJoin, StrokeOptions};
use resvg::tiny_skia::{self, PathSegment, Pixmap};
use resvg::usvg::{self, Group, Node, Paint, PaintOrder, Tree};

use super::Picture;
use super::picture::fitted;
use crate::nannou::prelude::*;
use crate::stage::context::{Error, Result, warn};
use crate::stage::scene::{Form, Shape, attach};
use crate::text_file;

const MOST_BYTES: usize = 8 << 20;
/// The longer side of the picture that stands in for what is more than flat colours.
const PIXELS: f32 = 2048.0;

/// Processing's `PShape`. Flat colours stay vectors. A file with gradients, masks or filters becomes
/// a picture of 2048 pixels.
#[derive(Clone)]
pub struct Svg {
    size: Vec2,
    /// In the file's units, where y points down.
    shapes: Arc<[Shape]>,
}

impl Svg {
    /// Reads a file of up to 8 MiB.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let text = text_file::read(path.as_ref(), MOST_BYTES)?;
        Self::parse(&text)
            .map_err(|error| Error::input(format!("{}: {error}", path.as_ref().display())))
    }

    /// The same for the text of such a file, as from `include_str!`.
    pub fn parse(text: &str) -> Result<Self> {
        // An SVG must not make us read any other file.
        let image_href = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let tree = Tree::from_str(
            text,
            &default(),
            &usvg::Resolvers {
                image_href,
                ..default()
            },
        )
        .map_err(|cause| Error::input(format!("is not SVG ({cause}); save it as plain SVG")))?;
        for (tag, advice) in [
            ("<text", "Turn it into paths first."),
            ("<image", "Open that as a Picture."),
        ] {
            if text.contains(tag) {
                warn(format!("An SVG's {tag}> is not drawn. {advice}"));
            }
        }
        let (size, mut shapes) = (vec2(tree.size().width(), tree.size().height()), Vec::new());
        let (page, ink) = (
            tree.size().to_non_zero_rect(-0.01, -0.01),
            tree.root().abs_stroke_bounding_box(),
        );
        let is_within = ink.is_none_or(|ink| {
            ink.left() >= page.left()
                && ink.top() >= page.top()
                && ink.right() <= size.x + 0.01
                && ink.bottom() <= size.y + 0.01
        });
        if !is_within || flatten(tree.root(), &mut shapes).is_none() {
            shapes = Vec::from_iter(painted(&tree, size));
        }
        Ok(Self {
            size,
            shapes: shapes.into(),
        })
    }

    /// Draws it as large as fits in `rect`.
    pub fn draw(&self, draw: &Draw, rect: Rect) {
        let rect = fitted(self.size, rect);
        attach(
            &draw
                .xy(rect.top_left())
                .scale(rect.w() / self.size.x)
                .scale_y(-1.0),
            self.shapes.iter().cloned(),
        );
    }
}

/// Gives `None` at the first thing that our shapes cannot hold.
fn flatten(group: &Group, shapes: &mut Vec<Shape>) -> Option<()> {
    (!group.should_isolate()).then_some(())?;
    for node in group.children() {
        match node {
            Node::Group(group) => flatten(group, shapes)?,
            Node::Path(path) if path.is_visible() => shapes.extend(shapes_of(path)?),
            _ => {}
        }
    }
    Some(())
}

fn shapes_of(path: &usvg::Path) -> Option<Vec<Shape>> {
    let tiny_skia::Transform {
        sx,
        kx,
        ky,
        sy,
        tx,
        ty,
    } = path.abs_transform();
    let transform = Mat4::from_cols(
        vec4(sx, ky, 0.0, 0.0),
        vec4(kx, sy, 0.0, 0.0),
        Vec4::Z,
        vec4(tx, ty, 0.0, 1.0),
    );
    let shape = |form, paint: &Paint, opacity: usvg::Opacity| {
        let &Paint::Color(usvg::Color { red, green, blue }) = paint else {
            return None;
        };
        Some(Shape::new(form, Color::srgba_u8(red, green, blue, opacity.to_u8())).moved(transform))
    };
    let (outline, mut shapes) = (Arc::new(outline_of(path.data())), Vec::new());
    if let Some(fill) = path.fill() {
        let rule = if fill.rule() == usvg::FillRule::EvenOdd {
            FillRule::EvenOdd
        } else {
            FillRule::NonZero
        };
        shapes.push(shape(
            Form::Fill(outline.clone(), rule),
            fill.paint(),
            fill.opacity(),
        )?);
    }
    if let Some(stroke) = path.stroke() {
        stroke.dasharray().is_none().then_some(())?;
        let cap = match stroke.linecap() {
            usvg::LineCap::Butt => LineCap::Butt,
            usvg::LineCap::Round => LineCap::Round,
            usvg::LineCap::Square => LineCap::Square,
        };
        let join = match stroke.linejoin() {
            usvg::LineJoin::Round => LineJoin::Round,
            usvg::LineJoin::Bevel => LineJoin::Bevel,
            _ => LineJoin::Miter,
        };
        let pen = StrokeOptions::DEFAULT
            .with_line_width(stroke.width().get())
            .with_line_cap(cap)
            .with_line_join(join);
        shapes.push(shape(
            Form::Stroke(outline, pen),
            stroke.paint(),
            stroke.opacity(),
        )?);
    }
    if path.paint_order() == PaintOrder::StrokeAndFill {
        shapes.reverse();
    }
    Some(shapes)
}

fn outline_of(path: &tiny_skia::Path) -> lyon::path::Path {
    let (mut outline, at) = (lyon::path::Path::svg_builder(), |it: tiny_skia::Point| {
        point(it.x, it.y)
    });
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => _ = outline.move_to(at(to)),
            PathSegment::LineTo(to) => _ = outline.line_to(at(to)),
            PathSegment::QuadTo(handle, to) => _ = outline.quadratic_bezier_to(at(handle), at(to)),
            PathSegment::CubicTo(first, second, to) => {
                _ = outline.cubic_bezier_to(at(first), at(second), at(to))
            }
            PathSegment::Close => outline.close(),
        }
    }
    outline.build()
}

fn painted(tree: &Tree, size: Vec2) -> Option<Shape> {
    let pixels = (size * PIXELS / size.max_element()).ceil();
    let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32)?;
    resvg::render(
        tree,
        tiny_skia::Transform::from_scale(pixels.x / size.x, pixels.y / size.y),
        &mut pixmap.as_mut(),
    );
    let image =
        image::RgbaImage::from_vec(pixmap.width(), pixmap.height(), pixmap.take_demultiplied())?;
    let upside_down = Mat4::from_scale(vec3(1.0, -1.0, 1.0));
    Some(
        Picture::of(image)
            .shape(Rect::from_corners(Vec2::ZERO, size * vec2(1.0, -1.0)))
            .moved(upside_down),
    )
}
