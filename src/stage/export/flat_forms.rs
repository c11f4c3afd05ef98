//! Each form that holds no other shapes, as flat figures. A shape's transform here goes all the way
//! to pixels.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::{BezPath, Shape as _};
use lyon::math::Transform;
use lyon::path::{FillRule, Path};

use super::exactness::shows_what_is_under;
use super::figures::{Figure, FigureKind, TOLERANCE};
use super::perspective::{
    flat_near_origin, in_front_of_the_eye, is_in_perspective, projected_fill, projected_line,
    seen_at, stretch_along,
};
use crate::nannou::prelude::{Affine2, Mat4, Vec2, vec2};
use crate::stage::geometry::{Edges, Region, polylines_of};
use crate::stage::scene::{
    Bounds, Corner, Form, Gradient, Mesh, NEAREST, Paint, Pen, Pixels, Rgba, Shape, flat_part,
    from_kurbo, multiplied, polyline, scale_of, to_kurbo,
};

/// A picture with square pixels is enlarged to at most this many along a side.
const LARGEST_BLOCKY: f32 = 2048.0;
/// A line in perspective stays a stroke if its width changes by no more than so many pixels.
const MOST_TAPER: f32 = 0.5;

pub fn figures_of_form(shape: &Shape) -> Vec<Figure> {
    let mut figures = Vec::new();
    match &shape.form {
        Form::Mesh(mesh) => figures = patches_of(mesh, shape),
        Form::Picture { pixels, is_smooth } => {
            return Vec::from_iter(picture(pixels, *is_smooth, shape));
        }
        Form::Specks(specks, cap) => {
            for speck in specks {
                let color = multiplied(shape.color, speck.color);
                figures.extend(path_figure(&speck.as_path(*cap), color, shape));
            }
        }
        Form::Stroke(path, pen)
            if pen.builds_up && shows_what_is_under(shape) && is_tangled(path) =>
        {
            for piece in untangled(path) {
                figures.extend(path_figure(
                    &Form::Stroke(piece.into(), *pen),
                    shape.color,
                    shape,
                ));
            }
        }
        form => figures.extend(path_figure(form, shape.color, shape)),
    }
    if let Paint::Gradient(gradient) = &shape.paint {
        for figure in &mut figures {
            paint_with(gradient, figure, shape.transform);
        }
    }
    figures
}

fn paint_with(gradient: &Gradient, figure: &mut Figure, to_pixels: Mat4) {
    if let [only] = gradient.stops[..] {
        figure.color = multiplied(figure.color, only.color).map(|own| own.clamp(0.0, 1.0));
        return;
    }
    let [red, green, blue, _] = figure.color;
    let mut own = gradient.clone();
    own.transform = figure.transform.inverse() * flat_part(to_pixels) * own.transform;
    for stop in Arc::make_mut(&mut own.stops) {
        stop.color = multiplied(stop.color, [red, green, blue, 1.0]);
    }
    figure.gradient = Some(own);
}

/// A path that is to be filled.
pub fn path_in_pixels(path: &Path, to_pixels: Mat4) -> Path {
    if is_in_perspective(to_pixels) || to_pixels.w_axis.w < NEAREST {
        return projected_fill(path, to_pixels);
    }
    let transform = Transform::from_array(flat_part(to_pixels).to_cols_array());
    path.clone().transformed(&transform)
}

fn path_figure(form: &Form, color: Rgba, shape: &Shape) -> Option<Figure> {
    let mut kind = match form {
        Form::Fill(path, rule) => FigureKind::Fill(path.clone(), *rule),
        Form::Stroke(path, pen) => stroke(path, *pen, shape)?,
        Form::Text(run) => FigureKind::Text(run.clone()),
        _ => return None,
    };
    let mut transform = Affine2::IDENTITY;
    if is_in_perspective(shape.transform) {
        kind = projected(kind, shape.transform);
    } else {
        transform = visible(shape.transform)?;
    }
    if let FigureKind::Fill(path, _) | FigureKind::Stroke(path, _) = &kind {
        path.iter().next()?;
    }
    (color[3] > 0.0).then(|| Figure {
        transform,
        ..Figure::new(kind, color)
    })
}

/// A stroke has one kind of end, and one width. Any other line is filled, unless a pen is to draw it.
fn stroke(path: &Arc<Path>, pen: Pen, shape: &Shape) -> Option<FigureKind> {
    if pen.width == 0.0 {
        return None;
    }
    let path = pen.with_long_dots(path).map_or(path.clone(), Arc::new);
    let mut is_even = pen.start_cap == pen.end_cap;
    if is_in_perspective(shape.transform) {
        let [least, most] = stretch_along(&path, shape.transform);
        is_even &= (most - least) * pen.width.abs() <= MOST_TAPER;
    }
    if is_even || shape.pen_layer.is_some() {
        return Some(FigureKind::Stroke(path, pen));
    }
    let edge = pen.outline_of(
        &path,
        TOLERANCE as f32 / scale_of(shape.transform).max(1e-3),
    );
    Some(FigureKind::Fill(Arc::new(edge), FillRule::NonZero))
}

fn polylines_along(path: &Path) -> Vec<Vec<kurbo::Point>> {
    let size = Bounds::of_path(path).size().max_element();
    polylines_of(&to_kurbo(path), f64::from(size * 1e-4).max(1e-6))
}

/// Whether it crosses itself.
pub fn is_tangled(path: &Path) -> bool {
    Edges::along(&polylines_along(path)).are_tangled()
}

/// The path in pieces, none of which crosses itself. A stroke of each builds up where they cross.
fn untangled(path: &Path) -> Vec<Path> {
    let mut pieces = Vec::new();
    for corners in polylines_along(path) {
        let mut waiting = vec![corners];
        while let Some(corners) = waiting.pop() {
            if corners.len() > 2 && Edges::along(std::slice::from_ref(&corners)).are_tangled() {
                let middle = corners.len() / 2;
                waiting.extend([corners[middle..].to_vec(), corners[..=middle].to_vec()]);
            } else {
                let points = corners.iter().map(|at| vec2(at.x as f32, at.y as f32));
                pieces.push(polyline(points, false));
            }
        }
    }
    pieces
}

fn projected(kind: FigureKind, to_pixels: Mat4) -> FigureKind {
    let fill = |path, rule| FigureKind::Fill(Arc::new(projected_fill(path, to_pixels)), rule);
    match &kind {
        FigureKind::Fill(path, rule) => fill(path, *rule),
        FigureKind::Text(run) => fill(&run.outline(), FillRule::NonZero),
        FigureKind::Stroke(path, pen) => {
            let [least, most] = stretch_along(path, to_pixels);
            let width = pen.width * least.midpoint(most);
            let line = Arc::new(projected_line(path, to_pixels));
            FigureKind::Stroke(line, Pen { width, ..*pen })
        }
        FigureKind::Picture { .. } | FigureKind::Group(_) => kind,
    }
}

/// The way to pixels, unless it squashes everything flat or puts the origin behind the eye.
fn visible(to_pixels: Mat4) -> Option<Affine2> {
    let flat = flat_near_origin(to_pixels);
    let is_visible = to_pixels.w_axis.w >= NEAREST && flat.matrix2.determinant().is_normal();
    is_visible.then_some(flat)
}

/// Whether fills can stand for a mesh. Translucent ones would show their seams and their overlaps.
pub fn can_be_flat(mesh: &Mesh, shape: &Shape) -> bool {
    if !mesh.has_plain_triangles() {
        return false;
    }
    if mesh.is_opaque() && !shows_what_is_under(shape) {
        return true;
    }
    let triangles = Vec::from_iter(mesh.triangles());
    let whole = edge_of(&triangles, shape.transform);
    let covered = Region::inside(&whole, FillRule::NonZero, TOLERANCE).area();
    let is_of_one_color = triangles
        .iter()
        .all(|own| own[0].color == triangles[0][0].color);
    is_of_one_color && whole.area() <= covered * 1.001 + TOLERANCE
}

/// Triangles of one colour that follow one another are one fill.
fn patches_of(mesh: &Mesh, shape: &Shape) -> Vec<Figure> {
    let triangles = Vec::from_iter(mesh.triangles());
    let mut figures = Vec::new();
    for patch in triangles.chunk_by(|one, next| one[0].color == next[0].color) {
        let region = Region::inside(
            &edge_of(patch, shape.transform),
            FillRule::NonZero,
            TOLERANCE,
        );
        if !region.is_empty() {
            let color = multiplied(patch[0][0].color, shape.color);
            figures.push(Figure::fill(from_kurbo(region.edge()), color));
        }
    }
    figures
}

/// In pixels. All go round the same way, so that none cancels another.
fn edge_of(triangles: &[[Corner; 3]], to_pixels: Mat4) -> BezPath {
    let mut all = BezPath::new();
    for corners in triangles {
        let in_space = corners.map(|corner| to_pixels * corner.at.extend(1.0));
        let seen = in_front_of_the_eye(&in_space).into_iter().map(seen_at);
        let edge = to_kurbo(&polyline(seen, true));
        all.extend(if edge.area() < 0.0 {
            edge.reverse_subpaths()
        } else {
            edge
        });
    }
    all
}

fn picture(pixels: &Pixels, is_smooth: bool, shape: &Shape) -> Option<Figure> {
    let transform = visible(shape.transform)?;
    let mut pixels = pixels.tinted(shape.color);
    if !is_smooth {
        let shown = vec2(transform.x_axis.length(), transform.y_axis.length());
        pixels = Pixels::new(with_square_pixels(pixels.image(), shown));
    }
    let rows_downwards = Affine2::from_cols(Vec2::X, -Vec2::Y, vec2(-0.5, 0.5));
    Some(Figure {
        transform: transform * rows_downwards,
        ..Figure::new(FigureKind::Picture { pixels, is_smooth }, shape.color)
    })
}

/// Some programs smooth every picture, so square pixels are spelled out.
fn with_square_pixels(image: &RgbaImage, shown: Vec2) -> RgbaImage {
    let size = vec2(image.width() as f32, image.height() as f32);
    let times = (shown.min(Vec2::splat(LARGEST_BLOCKY)) / size).ceil();
    let times = times.max(Vec2::ONE).as_uvec2();
    RgbaImage::from_fn(image.width() * times.x, image.height() * times.y, |x, y| {
        image[(x / times.x, y / times.y)]
    })
}
