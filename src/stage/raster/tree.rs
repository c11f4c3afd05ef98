//! Walks the tree. A group is painted on a texture of its own, and that is then one more picture.

use std::sync::Arc;

use super::blur::{blurred, shrinking_for};
use super::cache::Tools;
use super::forms::{self, Brush};
use super::pass::{Painted, Pass};
use super::sampled::{Sampled, sampling_grid};
use super::surface::Surface;
use super::{Ink, Mixing, Sampling, Style, View};
use crate::nannou::glam::{Affine2, Mat4, UVec2, Vec2, Vec3, vec2, vec3};
use crate::stage::scene::{
    Blend, Bounds, CLEAR, Clip, Depth, Filter, Form, Group, MaskKind, Paint, PlacedShape, Shading,
    Shape, Snapshot, WHITE, flat_part, in_space, painting_order, scale_of,
};

/// A group's texture is a multiple of this, so that one that moves or grows can use the same.
const TEXTURE_STEP: f32 = 32.0;
/// An enlarged layer is painted from its shapes, and so is sharp, up to this weight.
const HEAVIEST_ENLARGED: usize = 2 << 20;
const UNIT_SQUARE: Bounds = Bounds::new(Vec2::splat(-0.5), Vec2::splat(0.5));

pub fn add_shapes(shapes: &[Shape], to_pixels: Mat4, pass: &mut Pass, tools: &mut Tools) {
    let order = painting_order(shapes, to_pixels);
    let is_ignored = |placed: &PlacedShape| placed.depth == Depth::Ignored;
    for run in order.chunk_by(|one, next| is_ignored(one) == is_ignored(next)) {
        // What hides other things goes first, so that what can be seen through is tested against
        // it.
        for placed in run {
            match placed.depth {
                Depth::Ignored | Depth::Written => add_shape(placed, pass, tools),
                Depth::Tested => add_opaque_part(placed, pass, tools),
            }
        }
        for placed in run.iter().filter(|placed| placed.depth == Depth::Tested) {
            add_shape(placed, pass, tools);
        }
    }
}

fn brush_for(placed: &PlacedShape) -> Brush {
    let mut to_pixels = placed.transform;
    for axis in 0..4 {
        let column = to_pixels.col_mut(axis);
        column.z = match placed.depth {
            Depth::Ignored => 0.0,
            Depth::Tested | Depth::Written => column.z + placed.lift * column.w,
        };
    }
    let shape = placed.shape;
    Brush::new(to_pixels, shape.color, shape.blend, placed.depth)
}

fn add_shape(placed: &PlacedShape, pass: &mut Pass, tools: &mut Tools) {
    let shape = placed.shape;
    let mut brush = brush_for(placed);
    // A mesh has depth, so it can show even when its x and y are seen from the edge.
    let has_size = brush.scale > 0.0 || matches!(shape.form, Form::Mesh(_) | Form::Everywhere);
    if !has_size || tools.cache.pool.has_run_out() {
        return;
    }
    match &shape.paint {
        Paint::Plain => {}
        Paint::Gradient(gradient) => brush = brush.with_gradient(gradient, tools),
        Paint::Shader(shading, transform) => {
            let to_pixels = brush.to_pixels * in_space(*transform);
            let Sampled { texture, shading } = sampled_by(shading, to_pixels, pass, tools);
            brush = brush.with_picture(texture, Sampling::Smooth, transform.inverse());
            brush.ink = Ink::Shader;
            brush.shading = Some(shading);
        }
    }
    match &shape.form {
        Form::Fill(path, rule) => forms::add_fill(path, *rule, &brush, pass, tools),
        Form::Stroke(path, pen) => forms::add_stroke(path, *pen, &brush, pass, tools),
        Form::Specks(specks, cap) => forms::add_specks(specks, *cap, &brush, pass, tools),
        Form::Mesh(mesh) => forms::add_mesh(mesh, &brush, pass, tools),
        Form::Text(run) => forms::add_text(run, &brush, pass, tools),
        Form::Picture { pixels, is_smooth } => {
            let brush = forms::picture_brush(pixels, *is_smooth, brush, tools);
            forms::add_rectangle(UNIT_SQUARE, &brush, pass, tools);
        }
        Form::Everywhere => add_everywhere(shape, pass, tools),
        Form::Group(group) => add_group(group, placed, pass, tools),
        Form::Layer(layer) => add_layer(layer, placed, pass, tools),
    }
}

/// What a shader samples, when `to_pixels` says where its units go.
fn sampled_by(
    shading: &Arc<Shading>,
    to_pixels: Mat4,
    outer: &mut Pass,
    tools: &mut Tools,
) -> Sampled {
    if let Some(sampled) = Sampled::of_fixed_layer(shading, &tools.cache.surfaces) {
        outer.hold(&sampled.texture);
        return sampled;
    }
    let (area, size) = sampling_grid(shading.picture_area, to_pixels);
    let size = size.min(UVec2::splat(tools.device.longest_side()));
    // The shapes of one shader follow one another, and so do the tiles of an export.
    if let Some((known, sampled)) = &tools.cache.sampled
        && Arc::ptr_eq(known, shading)
        && sampled.texture.size() == size
    {
        return sampled.clone();
    }
    let top_left = vec2(area.min.x, area.max.y);
    let to_texture = Affine2::from_scale(size.as_vec2() / area.size() * vec2(1.0, -1.0))
        * Affine2::from_translation(-top_left);
    let mut pass = Pass::new(View::whole(size).area, CLEAR, outer.precision, tools);
    add_shapes(&shading.picture, in_space(to_texture), &mut pass, tools);
    let sampled = Sampled::new(pass.finish(tools).texture, area, shading);
    outer.hold(&sampled.texture);
    tools.cache.sampled = Some((shading.clone(), sampled.clone()));
    sampled
}

/// A picture with holes hides what is behind the rest of it.
fn add_opaque_part(placed: &PlacedShape, pass: &mut Pass, tools: &mut Tools) {
    let shape = placed.shape;
    if let Form::Picture { pixels, is_smooth } = &shape.form
        && shape.color[3] >= 1.0
        && shape.blend == Blend::Normal
    {
        let mut brush = forms::picture_brush(pixels, *is_smooth, brush_for(placed), tools);
        brush.ink = Ink::CutOut;
        brush.depth = Depth::Written;
        forms::add_rectangle(UNIT_SQUARE, &brush, pass, tools);
    }
}

fn add_everywhere(shape: &Shape, pass: &mut Pass, tools: &mut Tools) {
    pass.forget_depths(tools);
    let mut brush = Brush::new(Mat4::IDENTITY, shape.color, shape.blend, Depth::Ignored);
    if let Some([red, green, blue, _]) = pass.ground
        && shape.is_fade()
    {
        brush.color = [red, green, blue, shape.color[3]];
        brush.blend = Blend::Normal;
    }
    forms::add_rectangle(pass.area, &brush, pass, tools);
}

fn add_layer(layer: &Snapshot, placed: &PlacedShape, pass: &mut Pass, tools: &mut Tools) {
    let brush = brush_for(placed);
    let suits = |surface: &&Surface| {
        let is_enlarged = brush.scale > 1.1 * surface.page.zoom;
        let is_quick_to_redo = !layer.is_built_up && layer.weight() <= HEAVIEST_ENLARGED;
        layer.is_only_pixels() || !(layer.is_light() || is_enlarged && is_quick_to_redo)
    };
    if let Some(surface) = tools.cache.surfaces.get(layer).filter(suits) {
        surface.clone().add_to(pass, brush, tools);
    } else if !layer.is_only_pixels() {
        add_group(&layer.to_group(), placed, pass, tools);
    }
}

fn add_group(group: &Group, placed: &PlacedShape, pass: &mut Pass, tools: &mut Tools) {
    let shape = placed.shape;
    let is_as_it_is = shape.color == WHITE && shape.blend == Blend::Normal;
    if is_as_it_is && placed.depth == Depth::Ignored && group.is_only_a_list() {
        return add_shapes(&group.shapes, placed.transform, pass, tools);
    }
    // A thin shape is drawn a pixel wide, and has a soft edge.
    let bounds = group.bounds(placed.transform).grown(1.5).rounded_out();
    let shown = bounds.intersection(pass.area);
    if shown.is_empty() || shape.color[3] <= 0.0 {
        return;
    }
    let (painted, to_inside) = paint_group(group, placed.transform, bounds, pass, tools);

    // It lies flat, at the depth of its first shape.
    let mut depth = 0.0;
    if placed.depth != Depth::Ignored {
        depth = placed.nearness();
    }
    let to_pixels = Mat4::from_translation(Vec3::Z * depth);
    let brush = Brush::new(to_pixels, shape.color, shape.blend, placed.depth);
    let mut brush = brush.with_picture(painted.texture.clone(), Sampling::Smooth, to_inside);
    if let Some(Filter::Shadow { .. }) = group.filter {
        brush.ink = Ink::Silhouette;
    }
    match flat_clip(group, placed.transform) {
        Some((clip, to_pixels)) => {
            let flat = in_space(to_pixels);
            brush.to_pixels *= flat;
            brush.scale = scale_of(flat);
            brush.to_inside *= to_pixels;
            forms::add_fill(&clip.path, clip.rule, &brush, pass, tools);
        }
        None => forms::add_rectangle(shown, &brush, pass, tools),
    }
    pass.hold(&painted.texture);
}

/// The group's clip and its way to pixels, unless it is in perspective. The group's texture can
/// then simply fill that path.
fn flat_clip(group: &Group, transform: Mat4) -> Option<(&Clip, Affine2)> {
    let clip = group.clip.as_ref()?;
    let transform = transform * clip.transform;
    if transform.x_axis.w != 0.0 || transform.y_axis.w != 0.0 || transform.w_axis.w <= 0.0 {
        return None;
    }
    Some((clip, flat_part(transform)))
}

/// The group's texture, and the way from the pixels of the `outer` pass to places in it.
fn paint_group(
    group: &Group,
    transform: Mat4,
    bounds: Bounds,
    outer: &Pass,
    tools: &mut Tools,
) -> (Painted, Affine2) {
    let radius = group.filter.map_or(0.0, Filter::radius) * scale_of(transform);
    let shrinking = shrinking_for(radius);
    let needed = bounds.intersection(outer.area.grown(Filter::REACH * radius));
    let mut area = needed.scaled(shrinking).rounded_out();
    area.max = area.min + (area.size() / TEXTURE_STEP).ceil() * TEXTURE_STEP;
    let longest = tools.device.longest_side() as f32;
    area.max = area.max.min(area.min + longest);

    let shrunk = Mat4::from_scale(vec3(shrinking, shrinking, 1.0)) * transform;
    let is_fine = (outer.is_fine || shrinking < 1.0) && 2.0 * area.size().max_element() <= longest;
    let paint = |shapes: &[Shape], tools: &mut Tools| {
        let mut pass = Pass::new(area, CLEAR, outer.precision, tools);
        pass.is_fine = is_fine;
        add_shapes(shapes, shrunk, &mut pass, tools);
        pass.finish(tools)
    };
    let mut painted = blurred(paint(&group.shapes, tools), radius, tools);
    if let Some(mask) = &group.mask {
        painted = masked(painted, &paint(&mask.shapes, tools), mask.kind, tools);
    }
    if let Some(clip) = &group.clip
        && flat_clip(group, transform).is_none()
    {
        let inside = Shape::white(Form::Fill(clip.path.clone(), clip.rule)).moved(clip.transform);
        painted = masked(painted, &paint(&[inside], tools), MaskKind::Alpha, tools);
    }
    let to_inside = painted.to_inside() * Affine2::from_scale(Vec2::splat(shrinking));
    (painted, to_inside)
}

fn masked(painted: Painted, mask: &Painted, kind: MaskKind, tools: &mut Tools) -> Painted {
    let ink = match kind {
        MaskKind::Alpha => Ink::Textured,
        MaskKind::Luminance => Ink::Luminance,
    };
    let mut pass = Pass::onto(painted, None, tools);
    mask.add_to(&mut pass.geometry, Style::flat(ink, Mixing::Mask));
    pass.finish(tools)
}
