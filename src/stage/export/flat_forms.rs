//! Each form that holds no other shapes, as flat figures.

use std::sync::Arc;

use image::RgbaImage;
use lyon::math::Transform;
use lyon::path::{FillRule, Path};

use super::figures::{Figure, FigureKind};
use super::perspective::{flat_near_origin, is_in_perspective, projected_fill, projected_line};
use super::{png, shading};
use crate::nannou::prelude::{Affine2, Mat4, Vec2, vec2};
use crate::stage::context::{Result, warn};
use crate::stage::scene::{
    Bounds, Form, Gradient, NEAREST, Paint, Pixels, PlacedShape, Rgba, WHITE, flat_part, multiplied,
};

/// A picture with square pixels is enlarged to at most this many along a side.
const LARGEST_BLOCKY: f32 = 2048.0;

pub fn figures_of_form(placed: &PlacedShape, color: Rgba) -> Result<Vec<Figure>> {
    let to_pixels = placed.transform;
    let mut figures = Vec::new();
    match &placed.shape.form {
        Form::Mesh(mesh) => figures = shading::figures_of(mesh, color, to_pixels),
        Form::Picture { pixels, is_smooth } => {
            return Ok(Vec::from_iter(picture(
                pixels, *is_smooth, color, to_pixels,
            )?));
        }
        Form::Specks(specks, cap) => {
            for speck in specks {
                let color = multiplied(color, speck.color);
                figures.extend(path_figure(&speck.as_path(*cap), color, to_pixels));
            }
        }
        form => figures.extend(path_figure(form, color, to_pixels)),
    }
    if let Paint::Gradient(gradient) = &placed.shape.paint {
        for figure in &mut figures {
            paint_with(gradient, figure, color, to_pixels);
        }
    }
    Ok(figures)
}

fn paint_with(gradient: &Gradient, figure: &mut Figure, tint: Rgba, to_pixels: Mat4) {
    // Of a mesh whose corners differ in alpha, only the clip and the mask are of use.
    if let FigureKind::Group(group) = &mut figure.kind
        && let Some((outline, _)) = &group.clip
    {
        let mut whole = Figure::rectangle(Bounds::of_path(outline).grown(1.0), WHITE);
        paint_with(gradient, &mut whole, tint, to_pixels);
        group.figures = vec![whole];
        return;
    }
    let [red, green, blue, _] = tint;
    let mut own = gradient.clone();
    own.transform = figure.transform.inverse() * flat_near_origin(to_pixels) * own.transform;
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

fn path_figure(form: &Form, color: Rgba, to_pixels: Mat4) -> Option<Figure> {
    let figure = if is_in_perspective(to_pixels) {
        Figure::new(projected(form, to_pixels)?, color)
    } else {
        let kind = match form {
            Form::Fill(path, rule) => FigureKind::Fill(path.clone(), *rule),
            Form::Stroke(path, pen) => FigureKind::Stroke(path.clone(), *pen),
            Form::Text(run) => FigureKind::Text(run.clone()),
            _ => return None,
        };
        Figure {
            transform: visible(to_pixels)?,
            ..Figure::new(kind, color)
        }
    };
    match &figure.kind {
        FigureKind::Fill(path, _) | FigureKind::Stroke(path, _) if path.iter().count() == 0 => None,
        _ if color[3] <= 0.0 => None,
        _ => Some(figure),
    }
}

fn projected(form: &Form, to_pixels: Mat4) -> Option<FigureKind> {
    let fill = |path, rule| FigureKind::Fill(Arc::new(projected_fill(path, to_pixels)), rule);
    match form {
        Form::Fill(path, rule) => Some(fill(path, *rule)),
        Form::Text(run) => Some(fill(&run.outline(), FillRule::NonZero)),
        Form::Stroke(path, pen) => {
            // It stays a stroke for a plotter, so it has one width all along.
            let mut pen = *pen;
            pen.width *= flat_near_origin(to_pixels)
                .matrix2
                .determinant()
                .abs()
                .sqrt();
            let line = Arc::new(projected_line(path, to_pixels));
            Some(FigureKind::Stroke(line, pen))
        }
        _ => None,
    }
}

/// The way to pixels, unless it squashes everything flat or puts the origin behind the eye.
fn visible(to_pixels: Mat4) -> Option<Affine2> {
    let flat = flat_near_origin(to_pixels);
    let is_visible = to_pixels.w_axis.w >= NEAREST && flat.matrix2.determinant().is_normal();
    is_visible.then_some(flat)
}

fn picture(
    pixels: &Pixels,
    is_smooth: bool,
    tint: Rgba,
    to_pixels: Mat4,
) -> Result<Option<Figure>> {
    if is_in_perspective(to_pixels) {
        warn(
            "Vectors cannot show a picture in perspective, so it is only slanted. \
             For that, export a .png.",
        );
    }
    let Some(transform) = visible(to_pixels) else {
        return Ok(None);
    };
    let mut image = pixels.tinted(tint).image().clone();
    if !is_smooth {
        let shown = vec2(transform.x_axis.length(), transform.y_axis.length());
        image = with_square_pixels(&image, shown);
    }
    let png = png(&image)?;
    let rows_downwards = Affine2::from_cols(Vec2::X, -Vec2::Y, vec2(-0.5, 0.5));
    Ok(Some(Figure {
        transform: transform * rows_downwards,
        ..Figure::new(FigureKind::Picture { png, is_smooth }, tint)
    }))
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
