//! A frame as flat figures in painting order, which is all that SVG and PDF can hold.

use std::sync::Arc;

use image::RgbaImage;
use lyon::math::point;
use lyon::path::iterator::PathIterator;
use lyon::path::{Event, FillRule, Path};
use lyon::tessellation::StrokeOptions;
use wgpu::{BlendFactor, BlendOperation};

use super::{FindPainter, png};
use crate::nannou::prelude::{Affine2, Mat4, Vec2, Vec3, vec2, vec3};
use crate::stage::context::{Result, warn};
use crate::stage::render::{outline_of, painting_order};
use crate::stage::scene::{Blend, Form, Frame, GlyphRun, Mesh, Rgba, Shape, polyline};

pub struct Figure {
    pub outline: Outline,
    pub color: Rgba,
    /// From its own units to pixels, with y down.
    pub transform: Affine2,
    pub mix: Mix,
}

pub enum Outline {
    Fill(Arc<Path>, FillRule),
    Stroke(Arc<Path>, StrokeOptions),
    Text(Arc<GlyphRun>),
    /// On the square from 0 to 1, with its first row at y = 0.
    Picture {
        png: Vec<u8>,
        is_smooth: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mix {
    Normal,
    Multiply,
    Screen,
    Darken,
    Lighten,
}

pub fn figures(frame: &Frame, with_painter: FindPainter) -> Result<Vec<Figure>> {
    let size = frame.page.pixels.as_vec2();
    let all_over = |outline, color| Figure {
        outline,
        color,
        transform: Affine2::from_scale(size),
        mix: Mix::Normal,
    };
    let square = || {
        Outline::Fill(
            polyline([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y], true).into(),
            FillRule::NonZero,
        )
    };
    let mut all =
        Vec::from_iter((frame.background[3] > 0.0).then(|| all_over(square(), frame.background)));
    if frame.canvas.is_some() {
        with_painter(&mut |painter| {
            let image = painter.photograph(&Frame {
                background: [0.0; 4],
                scenes: Vec::new(),
                ..*frame
            })?;
            all.push(all_over(
                Outline::Picture {
                    png: png(&image)?,
                    is_smooth: true,
                },
                [1.0; 4],
            ));
            Ok(())
        })?;
    }
    for scene in &frame.scenes {
        if !scene.shapes.iter().all(Shape::is_flat) {
            warn(
                "Vectors have no depth: whole shapes are stacked from the back, and cannot cross. For that, export a .png.",
            );
        }
        for Shape {
            form,
            color,
            transform,
            blend,
        } in painting_order(&scene.shapes)
            .into_iter()
            .map(|turn| turn.shape)
        {
            let (to_pixels, mix) = (scene.page.to_pixels() * *transform, mix_of(*blend));
            let mut add = |form: &Form, own: Rgba| -> Result {
                let color =
                    [0, 1, 2, 3].map(|channel| (color[channel] * own[channel]).clamp(0.0, 1.0));
                all.extend(flat(form, color, to_pixels)?.map(|figure| Figure { mix, ..figure }));
                Ok(())
            };
            match form {
                Form::Specks(specks, cap) => specks
                    .iter()
                    .try_for_each(|speck| add(&outline_of(speck, *cap), speck.color))?,
                Form::Mesh(mesh) => all.extend(
                    patches(mesh, *color, to_pixels).map(|figure| Figure { mix, ..figure }),
                ),
                Form::Everywhere => all.push(Figure {
                    mix,
                    ..all_over(square(), *color)
                }),
                form => add(form, [1.0; 4])?,
            }
        }
    }
    Ok(all)
}

fn flat(form: &Form, color: Rgba, to_pixels: Mat4) -> Result<Option<Figure>> {
    let at = |x, y| to_pixels.project_point3(vec3(x, y, 0.0)).truncate();
    let transform = Affine2::from_cols(
        at(1.0, 0.0) - at(0.0, 0.0),
        at(0.0, 1.0) - at(0.0, 0.0),
        at(0.0, 0.0),
    );
    let is_in_perspective = to_pixels.x_axis.w != 0.0 || to_pixels.y_axis.w != 0.0;
    let transform = if is_in_perspective {
        transform
    } else {
        // The same, without the rounding of two points that are far from the origin.
        let [x, y, _, origin] =
            [0, 1, 2, 3].map(|axis| to_pixels.col(axis).truncate().truncate() / to_pixels.w_axis.w);
        Affine2::from_cols(x, y, origin)
    };
    let (outline, transform) = match form {
        Form::Fill(path, _) | Form::Stroke(path, _) if path.iter().next().is_none() => {
            return Ok(None);
        }
        Form::Picture { pixels, is_smooth } => {
            if is_in_perspective {
                warn(
                    "Vectors cannot show a picture in perspective, so it is only slanted. For that, export a .png.",
                );
            }
            let upright = Affine2::from_cols(Vec2::X, -Vec2::Y, vec2(-0.5, 0.5));
            let mut image = tinted(pixels.image(), color);
            // Some programs smooth every picture, so square pixels are spelled out.
            let shown = transform
                .x_axis
                .length()
                .max(transform.y_axis.length())
                .min(2048.0);
            if let times @ 2.. = (shown / image.width().max(image.height()) as f32).ceil() as u32
                && !is_smooth
            {
                image =
                    RgbaImage::from_fn(image.width() * times, image.height() * times, |x, y| {
                        image[(x / times, y / times)]
                    });
            }
            (
                Outline::Picture {
                    png: png(&image)?,
                    is_smooth: *is_smooth,
                },
                transform * upright,
            )
        }
        Form::Fill(path, rule) if is_in_perspective => {
            (Outline::Fill(projected(path, at), *rule), Affine2::IDENTITY)
        }
        Form::Text(run) if is_in_perspective => (
            Outline::Fill(projected(&run.outline(), at), FillRule::NonZero),
            Affine2::IDENTITY,
        ),
        Form::Stroke(path, pen) if is_in_perspective => {
            let pen =
                pen.with_line_width(pen.line_width * transform.matrix2.determinant().abs().sqrt());
            (Outline::Stroke(projected(path, at), pen), Affine2::IDENTITY)
        }
        Form::Fill(path, rule) => (Outline::Fill(path.clone(), *rule), transform),
        Form::Stroke(path, pen) => (Outline::Stroke(path.clone(), *pen), transform),
        Form::Text(run) => (Outline::Text(run.clone()), transform),
        _ => return Ok(None),
    };
    let is_visible = transform.matrix2.determinant().is_normal() && color[3] > 0.0;
    Ok(is_visible.then_some(Figure {
        outline,
        color,
        transform,
        mix: Mix::Normal,
    }))
}

fn projected(path: &Path, at: impl Fn(f32, f32) -> Vec2) -> Arc<Path> {
    let tolerance = 0.05
        / at(1.0, 0.0)
            .distance(at(0.0, 0.0))
            .max(at(0.0, 1.0).distance(at(0.0, 0.0)))
            .clamp(0.01, 1e4);
    let (mut flat, moved) = (Path::builder(), |from: lyon::math::Point| {
        point(at(from.x, from.y).x, at(from.x, from.y).y)
    });
    for event in path.iter().flattened(tolerance) {
        match event {
            Event::Begin { at } => drop(flat.begin(moved(at))),
            Event::End { close, .. } => flat.end(close),
            line => drop(flat.line_to(moved(line.to()))),
        }
    }
    flat.build().into()
}

fn tinted(image: &RgbaImage, tint: Rgba) -> RgbaImage {
    let mut image = image.clone();
    for pixel in image.pixels_mut() {
        pixel.0 =
            [0, 1, 2, 3].map(|channel| (f32::from(pixel[channel]) * tint[channel]).round() as u8);
    }
    image
}

/// One figure for each run of triangles of a colour. All wind one way, so no seam shows.
fn patches(mesh: &Mesh, tint: Rgba, to_pixels: Mat4) -> impl Iterator<Item = Figure> {
    let triangle = |indices: &[u32; 3]| {
        let corners: [(Vec3, Rgba); 3] = indices.map(|index| mesh.corners[index as usize]);
        if corners.iter().any(|corner| corner.1 != corners[0].1) {
            warn(
                "Vectors cannot shade a triangle, so each has its mean colour. For that, export a .png.",
            );
        }
        let mean = |channel: usize| {
            corners.iter().map(|corner| corner.1[channel]).sum::<f32>() / 3.0 * tint[channel]
        };
        let [a, b, c] = corners.map(|corner| to_pixels.project_point3(corner.0).truncate());
        (
            if (b - a).perp_dot(c - a) < 0.0 {
                [a, c, b]
            } else {
                [a, b, c]
            },
            [0, 1, 2, 3].map(|channel| mean(channel).clamp(0.0, 1.0)),
        )
    };
    let triangles: Vec<_> = mesh.indices.as_chunks().0.iter().map(triangle).collect();
    let patch = |alike: &[([Vec2; 3], Rgba)]| {
        let mut path = Path::builder();
        for (corners, _) in alike {
            path.add_polygon(lyon::path::Polygon {
                points: &corners.map(|at| point(at.x, at.y)),
                closed: true,
            });
        }
        Figure {
            outline: Outline::Fill(path.build().into(), FillRule::NonZero),
            color: alike[0].1,
            transform: Affine2::IDENTITY,
            mix: Mix::Normal,
        }
    };
    triangles
        .chunk_by(|one, next| one.1 == next.1)
        .map(patch)
        .collect::<Vec<_>>()
        .into_iter()
}

fn mix_of(blend: Blend) -> Mix {
    let Blend::Custom(blend) = blend else {
        return Mix::Normal;
    };
    match (blend.operation, blend.src_factor, blend.dst_factor) {
        (BlendOperation::Min, ..) => Mix::Darken,
        (BlendOperation::Max, ..) => Mix::Lighten,
        (BlendOperation::Add, BlendFactor::Dst, BlendFactor::Zero) => Mix::Multiply,
        (BlendOperation::Add, _, BlendFactor::One) => {
            warn(
                "Vectors cannot add colours, so they are screened, which is a little darker. For that, export a .png.",
            );
            Mix::Screen
        }
        _ => {
            warn(
                "Vectors lack this blend mode, so the shape is simply laid on top. For that, export a .png.",
            );
            Mix::Normal
        }
    }
}

impl Figure {
    pub fn rgb(&self) -> [u8; 3] {
        [0, 1, 2].map(|channel| (self.color[channel] * 255.0).round() as u8)
    }
}
