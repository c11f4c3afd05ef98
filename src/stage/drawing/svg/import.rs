//! usvg's tree as ours.

use std::sync::Arc;

use lyon::path::FillRule;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::{self, BlendMode, ImageKind, ImageRendering, MaskType, Node, PaintOrder, Tree};

use super::filters::effects_of;
use super::paths::*;
use crate::nannou::prelude::{Affine2, Mat4, Vec2, vec2};
use crate::stage::context::{Error, Result, warn};
use crate::stage::drawing::{Picture, picture_file};
use crate::stage::scene::{
    Blend, Bounds, Clip, Form, Gradient, Group, Mask, MaskKind, Paint, Pixels, Shape, dashed,
    in_space, rectangle_path, similarity,
};

/// A part with a filter becomes pixels, as fine as if the whole file had this many along it.
const PIXELS_FOR_FILTERS: f32 = 2048.0;
/// With every tile of every pattern counted.
const MOST_SHAPES: f32 = 500_000.0;

/// Each of its functions takes the `transform` from its node's units to the file's.
struct Importer {
    page: Bounds,
    shape_count: f32,
}

pub fn shapes_of(tree: &Tree) -> Result<Vec<Shape>> {
    let page = Bounds::new(Vec2::ZERO, vec2(tree.size().width(), tree.size().height()));
    let mut importer = Importer {
        page,
        shape_count: 0.0,
    };
    let shapes = importer.group(tree.root(), Affine2::IDENTITY)?;
    let ink = tree.root().abs_layer_bounding_box();
    if ink.is_some_and(|ink| !page.grown(0.01).contains(bounds_of(ink.to_rect()))) {
        return Ok(vec![clipped(shapes, Clip::inside(rectangle_path(page)))]);
    }
    // What blends in the file must not blend with what the file is drawn on.
    if shapes.iter().any(|shape| shape.blend != Blend::Normal) {
        return Ok(vec![Shape::group(Group::of(shapes))]);
    }
    Ok(shapes)
}

impl Importer {
    fn children(&mut self, group: &usvg::Group, transform: Affine2) -> Result<Vec<Shape>> {
        let mut shapes = Vec::new();
        for node in group.children() {
            shapes.extend(match node {
                Node::Group(group)
                    if !group.filters().is_empty() && !is_our_filter(group, transform) =>
                {
                    Vec::from_iter(self.filtered(node, group, transform))
                }
                Node::Group(group) => self.group(group, transform)?,
                Node::Text(text) => self.group(text.flattened(), transform)?,
                Node::Path(path) if path.is_visible() => self.path(path, transform)?,
                Node::Image(image) if image.is_visible() => picture(image, transform)?,
                Node::Path(_) | Node::Image(_) => Vec::new(),
            });
        }
        shapes.retain(Shape::is_finite);
        Ok(shapes)
    }

    fn group(&mut self, group: &usvg::Group, transform: Affine2) -> Result<Vec<Shape>> {
        let transform = transform * affine_of(group.transform());
        let mut shapes = self.children(group, transform)?;
        if !group.should_isolate() {
            return Ok(shapes);
        }
        for effect in effects_of(group).into_iter().flatten() {
            shapes = effect.apply(shapes, in_space(transform));
        }
        if let Some(clip) = group.clip_path() {
            shapes = self.clip(shapes, clip, transform)?;
        }
        if let Some(mask) = group.mask() {
            shapes = self.mask(shapes, mask, transform)?;
        }
        let mut whole = Shape::group(Group::of(shapes)).blended(blend_of(group.blend_mode()));
        whole.color[3] = group.opacity().get();
        Ok(vec![whole])
    }

    /// A clip of several shapes is a mask of them.
    fn clip(
        &mut self,
        mut shapes: Vec<Shape>,
        clip: &usvg::ClipPath,
        transform: Affine2,
    ) -> Result<Vec<Shape>> {
        if let Some(further) = clip.clip_path() {
            shapes = self.clip(shapes, further, transform)?;
        }
        let inside = self.children(clip.root(), transform * affine_of(clip.transform()))?;
        if let [only] = &inside[..]
            && let Form::Fill(path, rule) = &only.form
        {
            let clip = Clip {
                path: path.clone(),
                rule: *rule,
                transform: only.transform,
            };
            return Ok(vec![clipped(shapes, clip)]);
        }
        Ok(vec![masked(shapes, inside, MaskKind::Alpha)])
    }

    fn mask(
        &mut self,
        mut shapes: Vec<Shape>,
        mask: &usvg::Mask,
        transform: Affine2,
    ) -> Result<Vec<Shape>> {
        if let Some(further) = mask.mask() {
            shapes = self.mask(shapes, further, transform)?;
        }
        let mut edge = Clip::inside(rectangle_path(bounds_of(mask.rect().to_rect())));
        edge.transform = in_space(transform);
        let masking = clipped(self.children(mask.root(), transform)?, edge);
        let kind = match mask.kind() {
            MaskType::Alpha => MaskKind::Alpha,
            MaskType::Luminance => MaskKind::Luminance,
        };
        Ok(vec![masked(shapes, vec![masking], kind)])
    }

    fn path(&mut self, path: &usvg::Path, transform: Affine2) -> Result<Vec<Shape>> {
        let mut outline = Arc::new(path_of(path.data()));
        let mut shapes = Vec::new();
        if let Some(fill) = path.fill() {
            let form = Form::Fill(outline.clone(), rule_of(fill));
            shapes.push(self.painted(form, fill.paint(), fill.opacity(), transform)?);
        }
        if let Some(stroke) = path.stroke() {
            if let Some(lengths) = stroke.dasharray() {
                outline = Arc::new(dashed(&outline, lengths, stroke.dashoffset()));
            }
            let form = Form::Stroke(outline, pen_of(stroke));
            shapes.push(self.painted(form, stroke.paint(), stroke.opacity(), transform)?);
        }
        if path.paint_order() == PaintOrder::StrokeAndFill {
            shapes.reverse();
        }
        Ok(shapes)
    }

    fn painted(
        &mut self,
        form: Form,
        paint: &usvg::Paint,
        opacity: usvg::Opacity,
        transform: Affine2,
    ) -> Result<Shape> {
        self.count(1.0)?;
        let mut shape = match paint {
            usvg::Paint::Color(color) => Shape::new(form, color_of(*color, opacity)),
            usvg::Paint::LinearGradient(own) => with_gradient(form, linear_gradient_of(own)),
            usvg::Paint::RadialGradient(own) => with_gradient(form, radial_gradient_of(own)),
            usvg::Paint::Pattern(pattern) => self.tiled(form, pattern)?,
        };
        shape.color[3] = opacity.get();
        Ok(shape.moved(in_space(transform)))
    }

    /// As many tiles of the `pattern` as cover the `form`, clipped to it.
    fn tiled(&mut self, form: Form, pattern: &usvg::Pattern) -> Result<Shape> {
        let first = bounds_of(pattern.rect().to_rect());
        let count_before = self.shape_count;
        let content = self.children(pattern.root(), Affine2::IDENTITY)?;
        let own = Bounds::new(Vec2::ZERO, first.size());
        let mut tile = Group::of(content);
        if !own.contains(Shape::bounds_of_all(&tile.shapes, Mat4::IDENTITY)) {
            tile.clip = Some(Clip::inside(rectangle_path(own)));
        }
        let tile = Shape::group(tile);

        let edge = edge_of(form);
        let from_pattern = affine_of(pattern.transform());
        let covered = Bounds::of_path(&edge.path).moved(in_space(from_pattern.inverse()));
        let from = ((covered.min - first.min) / first.size()).floor();
        let counts = ((covered.max - first.min) / first.size()).ceil() - from;
        self.count(counts.element_product() * (1.0 + self.shape_count - count_before))?;
        let mut tiles = Vec::new();
        for row in 0..counts.y as u32 {
            for column in 0..counts.x as u32 {
                let corner = first.min + (from + vec2(column as f32, row as f32)) * first.size();
                let place = from_pattern * Affine2::from_translation(corner);
                tiles.push(tile.clone().moved(in_space(place)));
            }
        }
        Ok(clipped(tiles, edge))
    }

    fn count(&mut self, more: f32) -> Result {
        self.shape_count += more;
        if self.shape_count <= MOST_SHAPES {
            return Ok(());
        }
        Err(Error::input(format!(
            "has more than {MOST_SHAPES} shapes, with the tiles of its patterns; save it as PNG"
        )))
    }

    /// SVG has many filters, so resvg paints such a group.
    fn filtered(&self, node: &Node, group: &usvg::Group, transform: Affine2) -> Option<Shape> {
        let own = bounds_of(group.layer_bounding_box()?.to_rect());
        let placed = own.moved(in_space(transform * affine_of(group.transform())));
        let area = placed.intersection(self.page);
        let pixels = (area.size() * PIXELS_FOR_FILTERS / self.page.size().max_element()).ceil();
        let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32)?;
        // resvg moves the node's corner to the origin, which is undone here.
        let corner = bounds_of(node.abs_layer_bounding_box()?.to_rect()).min;
        let to_pixmap = Affine2::from_scale(pixels / area.size())
            * Affine2::from_translation(-area.min)
            * transform
            * Affine2::from_translation(corner);
        resvg::render_node(node, transform_of(to_pixmap), &mut pixmap.as_mut())?;
        let size = pixels.as_uvec2();
        let image = image::RgbaImage::from_vec(size.x, size.y, pixmap.take_demultiplied())?;
        Some(picture_over(area, image, true).blended(blend_of(group.blend_mode())))
    }
}

/// Our blur is round. A shadow paints its shapes twice, so one within another is left to resvg.
fn is_our_filter(group: &usvg::Group, transform: Affine2) -> bool {
    let stays_round = similarity(in_space(transform * affine_of(group.transform()))).is_some();
    stays_round && effects_of(group).is_some() && !has_filter_within(group)
}

fn has_filter_within(group: &usvg::Group) -> bool {
    group.children().iter().any(|node| match node {
        Node::Group(inner) => !inner.filters().is_empty() || has_filter_within(inner),
        _ => false,
    })
}

fn with_gradient(form: Form, gradient: Gradient) -> Shape {
    // SVG gives a gradient of no length its last colour.
    if !gradient.is_finite() {
        return Shape::new(form, gradient.color_at(1.0));
    }
    Shape {
        paint: Paint::Gradient(Arc::new(gradient)),
        ..Shape::white(form)
    }
}

fn edge_of(form: Form) -> Clip {
    const TOLERANCE: f32 = 0.01;
    let (path, rule) = match form {
        Form::Fill(path, rule) => (path, rule),
        Form::Stroke(path, pen) => (pen.outline_of(&path, TOLERANCE).into(), FillRule::NonZero),
        _ => unreachable!("an SVG's path is filled or stroked"),
    };
    Clip {
        path,
        rule,
        transform: Mat4::IDENTITY,
    }
}

fn clipped(shapes: Vec<Shape>, clip: Clip) -> Shape {
    Shape::group(Group {
        clip: Some(clip),
        ..Group::of(shapes)
    })
}

fn masked(shapes: Vec<Shape>, masking: Vec<Shape>, kind: MaskKind) -> Shape {
    let mask = Mask {
        shapes: masking,
        kind,
    };
    Shape::group(Group {
        mask: Some(mask),
        ..Group::of(shapes)
    })
}

fn picture(own: &usvg::Image, transform: Affine2) -> Result<Vec<Shape>> {
    if let ImageKind::SVG(tree) = own.kind() {
        let shapes = shapes_of(tree)?.into_iter();
        return Ok(shapes
            .map(|shape| shape.moved(in_space(transform)))
            .collect());
    }
    let (ImageKind::PNG(bytes) | ImageKind::JPEG(bytes)) = own.kind() else {
        return Ok(Vec::new());
    };
    let image = picture_file::decode(bytes, Picture::LONGEST_SIDE)?;
    let area = Bounds::new(Vec2::ZERO, vec2(own.size().width(), own.size().height()));
    let is_blocky = matches!(
        own.rendering_mode(),
        ImageRendering::OptimizeSpeed | ImageRendering::CrispEdges | ImageRendering::Pixelated
    );
    let shape = picture_over(area, image, !is_blocky);
    Ok(vec![shape.moved(in_space(transform))])
}

/// In the file's units, where y points down.
fn picture_over(area: Bounds, image: image::RgbaImage, is_smooth: bool) -> Shape {
    let pixels = Pixels::new(image);
    let size = area.size() * vec2(1.0, -1.0);
    let place = Affine2::from_scale_angle_translation(size, 0.0, area.middle());
    Shape::white(Form::Picture { pixels, is_smooth }).moved(in_space(place))
}

fn blend_of(mode: BlendMode) -> Blend {
    match mode {
        BlendMode::Normal => Blend::Normal,
        BlendMode::PlusLighter => Blend::Add,
        BlendMode::Multiply => Blend::Multiply,
        BlendMode::Screen => Blend::Screen,
        BlendMode::Darken => Blend::Darkest,
        BlendMode::Lighten => Blend::Lightest,
        BlendMode::Difference => Blend::Difference,
        other => {
            warn(format!(
                "An SVG's blend mode {other:?} is drawn as the normal one. Save it as PNG."
            ));
            Blend::Normal
        }
    }
}
