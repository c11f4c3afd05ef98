//! From a frame's tree to figures. Only what has no form as vectors becomes pixels.

use std::sync::Arc;

use image::RgbaImage;
use lyon::path::FillRule;

use super::figures::{BlendMode, Figure, FigureGroup, FigureKind};
use super::flat_forms::{figures_of_form, path_in_pixels};
use super::trimming::trimmed;
use super::{FindPainter, png};
use crate::nannou::prelude::{Affine2, Mat4, Vec2};
use crate::stage::context::{Result, warn};
use crate::stage::scene::{
    BLACK, Blend, Bounds, CLEAR, Form, Frame, Group, Inset, Paint, PlacedShape, Rgba, Shape,
    Snapshot, WHITE, mixed, multiplied, painting_order, rectangle_path,
};

/// Many programs give up on groups that are deeper in one another than this.
const DEEPEST_GROUP: usize = 40;
/// What has faded to less than this is left out.
const FAINTEST: f32 = 1.0 / 512.0;

struct Flattener<'a, 'b> {
    frame: &'a Frame,
    with_painter: FindPainter<'b>,
}

/// What the groups round a shape do to it.
#[derive(Clone, Copy)]
struct Within {
    to_pixels: Mat4,
    tint: Rgba,
    depth: usize,
}

/// All of the frame, its background first.
pub fn figures(frame: &Frame, with_painter: FindPainter) -> Result<Vec<Figure>> {
    let mut figures = Vec::from_iter(background_of(frame));
    figures.extend(figures_on_background(frame, with_painter)?);
    Ok(figures)
}

pub fn background_of(frame: &Frame) -> Option<Figure> {
    (frame.background[3] > 0.0).then(|| Figure::rectangle(page_of(frame), frame.background))
}

pub fn figures_on_background(frame: &Frame, with_painter: FindPainter) -> Result<Vec<Figure>> {
    let mut flattener = Flattener {
        frame,
        with_painter,
    };
    let mut figures = Vec::new();
    if let Some(canvas) = &frame.canvas {
        figures.extend(flattener.canvas(canvas)?);
    }
    for scene in &frame.scenes {
        let within = Within::page(scene.page.to_pixels());
        figures.extend(flattener.shapes(&scene.shapes, within)?);
    }
    let mut figures = trimmed(figures, page_of(frame));
    for inset in &frame.insets {
        figures.push(figure_of_inset(inset, flattener.with_painter)?);
    }
    Ok(figures)
}

fn figure_of_inset(inset: &Inset, with_painter: FindPainter) -> Result<Figure> {
    let mut group = FigureGroup::of(figures(&inset.frame, with_painter)?);
    group.clip = Some((rectangle_path(page_of(&inset.frame)), FillRule::NonZero));
    let mut figure = Figure::group(group, 1.0);
    figure.shift(inset.corner);
    Ok(figure)
}

pub fn page_of(frame: &Frame) -> Bounds {
    Bounds::new(Vec2::ZERO, frame.page.pixels.as_vec2())
}

impl Within {
    fn page(to_pixels: Mat4) -> Self {
        Self {
            to_pixels,
            tint: WHITE,
            depth: 0,
        }
    }
}

impl Flattener<'_, '_> {
    fn page(&self) -> Bounds {
        page_of(self.frame)
    }

    fn canvas(&mut self, canvas: &Arc<Snapshot>) -> Result<Vec<Figure>> {
        let within = Within::page(self.frame.page.to_pixels());
        if canvas.is_heavy() {
            warn_of_pixels();
            let mut alone = self.blank_frame(self.frame.background);
            alone.canvas = Some(canvas.clone());
            return self.photograph(&alone, self.page());
        }
        if self.frame.background[3] < 1.0 {
            return self.shapes(&[Shape::white(Form::Layer(canvas.clone()))], within);
        }
        // On a background a fade needs no group: it is a wash of that colour.
        let mut stretches = Vec::new();
        for shapes in canvas.to_group().shapes.split_inclusive(Shape::is_fade) {
            let fade = shapes.last().filter(|last| last.is_fade());
            let drawn = &shapes[..shapes.len() - fade.iter().len()];
            let share = fade.map_or(0.0, |fade| fade.color[3]);
            stretches.push((self.shapes(drawn, within)?, share));
        }
        Ok(self.faded_to_background(stretches))
    }

    /// Each stretch of figures is followed by a fade of some share.
    fn faded_to_background(&self, stretches: Vec<(Vec<Figure>, f32)>) -> Vec<Figure> {
        let background = self.frame.background;
        let mut all = stretches.iter().flat_map(|(figures, _)| figures);
        // Faint washes would leave a trace in a program with 8 bits a colour. Mixing the background
        // into each colour leaves none, and comes to the same.
        let can_be_mixed = all.all(|own| own.is_of_one_color() && own.mode == BlendMode::Normal);
        let mut left = 1.0;
        let mut backwards = Vec::new();
        for (figures, share) in stretches.into_iter().rev() {
            left *= 1.0 - share;
            if left < FAINTEST {
                break;
            }
            if !can_be_mixed && share > 0.0 {
                let wash = multiplied(background, [1.0, 1.0, 1.0, share]);
                backwards.push(Figure::rectangle(self.page(), wash));
            }
            for mut figure in figures.into_iter().rev() {
                if can_be_mixed {
                    let alpha = figure.color[3];
                    figure.color = mixed(background, figure.color, left);
                    figure.color[3] = alpha;
                }
                backwards.push(figure);
            }
        }
        backwards.reverse();
        backwards
    }

    fn shapes(&mut self, shapes: &[Shape], within: Within) -> Result<Vec<Figure>> {
        let mut figures = Vec::new();
        for placed in painting_order(shapes, within.to_pixels) {
            if !placed.is_flat() && shapes.len() > 1 {
                warn(
                    "Vectors have no depth: whole shapes are stacked from the back, and cannot \
                     cross. For that, export a .png.",
                );
            }
            let shape = placed.shape;
            if !shape.is_fade() {
                let is_on_opaque = within.depth == 0 && self.frame.background[3] >= 1.0;
                for mut figure in self.shape(&placed, within)? {
                    if let Some(layer) = &shape.pen_layer {
                        figure.give_to(layer);
                    }
                    add_blended(&mut figures, figure, shape.blend, is_on_opaque);
                }
            } else if shape.color[3] > 0.0 {
                let faded = Figure::group(FigureGroup::of(figures), 1.0 - shape.color[3]);
                figures = vec![faded];
            }
        }
        Ok(figures)
    }

    fn shape(&mut self, placed: &PlacedShape, within: Within) -> Result<Vec<Figure>> {
        let color = multiplied(placed.shape.color, within.tint);
        match &placed.shape.form {
            _ if color[3] <= 0.0 => Ok(Vec::new()),
            _ if matches!(placed.shape.paint, Paint::Shader(..)) => self.as_pixels(placed, color),
            Form::Mesh(mesh) if mesh.picture.is_some() => self.as_pixels(placed, color),
            Form::Everywhere => Ok(vec![Figure::rectangle(self.page(), color)]),
            Form::Group(group) if group.filter.is_some() => self.as_pixels(placed, color),
            Form::Group(group) => self.group(group, placed, color, within.depth),
            Form::Layer(layer) if layer.has_fixed_pixels() => self.as_pixels(placed, color),
            Form::Layer(layer) if layer.is_heavy() => {
                warn_of_pixels();
                self.as_pixels(placed, color)
            }
            Form::Layer(layer) => self.group(&layer.to_group(), placed, color, within.depth),
            _ => figures_of_form(placed, color),
        }
    }

    fn group(
        &mut self,
        group: &Group,
        placed: &PlacedShape,
        [red, green, blue, opacity]: Rgba,
        depth: usize,
    ) -> Result<Vec<Figure>> {
        let mut within = Within {
            to_pixels: placed.transform,
            tint: [red, green, blue, 1.0],
            depth,
        };
        if group.is_only_a_list() && opacity >= 1.0 && placed.shape.blend == Blend::Normal {
            return self.shapes(&group.shapes, within);
        }
        // Each fade makes a group of all before it.
        let is_real_fade = |shape: &&Shape| shape.is_fade() && shape.color[3] > 0.0;
        within.depth += 1 + group.shapes.iter().filter(is_real_fade).count();
        if within.depth > DEEPEST_GROUP {
            warn_of_pixels();
            return self.as_pixels(placed, [red, green, blue, opacity]);
        }
        let mut own = FigureGroup::of(self.shapes(&group.shapes, within)?);
        if let Some(clip) = &group.clip {
            let path = path_in_pixels(&clip.path, placed.transform * clip.transform);
            if path.iter().next().is_none() {
                return Ok(Vec::new());
            }
            own.clip = Some((path, clip.rule));
        }
        if let Some(mask) = &group.mask {
            within.tint = WHITE;
            own.mask = Some((self.shapes(&mask.shapes, within)?, mask.kind));
        }
        Ok(vec![Figure::group(own, opacity)])
    }

    fn as_pixels(&mut self, placed: &PlacedShape, color: Rgba) -> Result<Vec<Figure>> {
        let mut shape = Shape::new(placed.shape.form.clone(), color).moved(placed.transform);
        shape.paint = placed.shape.paint.clone();
        let area = shape.bounds(Mat4::IDENTITY).grown(1.0).rounded_out();
        let on_page = shape.moved(self.frame.page.to_pixels().inverse());
        let alone = self.blank_frame(CLEAR).with_shapes(vec![on_page]);
        self.photograph(&alone, area.intersection(self.page()))
    }

    fn blank_frame(&self, background: Rgba) -> Frame {
        let mut frame = Frame::blank(self.frame.page, background);
        frame.layers = self.frame.layers.clone();
        frame
    }

    fn photograph(&mut self, frame: &Frame, area: Bounds) -> Result<Vec<Figure>> {
        if area.is_empty() {
            return Ok(Vec::new());
        }
        let mut image = RgbaImage::default();
        (self.with_painter)(&mut |painter| {
            // With its own background first, which a canvas may have to blend with.
            painter.keep_up(self.frame)?;
            image = painter.photograph_part(frame, area.min.as_uvec2(), area.size().as_uvec2())?;
            Ok(())
        })?;
        let picture = FigureKind::Picture {
            png: png(&image)?,
            is_smooth: true,
        };
        let mut figure = Figure::new(picture, WHITE);
        figure.transform = Affine2::from_scale_angle_translation(area.size(), 0.0, area.min);
        Ok(vec![figure])
    }
}

fn warn_of_pixels() {
    warn(
        "The canvas or a layer has too many shapes or steps to stay vectors, so it is a picture \
         in this file. For more pixels, give a larger --size.",
    );
}

fn add_blended(figures: &mut Vec<Figure>, mut figure: Figure, blend: Blend, is_on_opaque: bool) {
    figure.mode = match blend {
        Blend::Normal | Blend::Erase => figure.mode,
        Blend::Add => BlendMode::Add,
        Blend::Multiply => BlendMode::Multiply,
        Blend::Screen => BlendMode::Screen,
        Blend::Darkest => BlendMode::Darken,
        Blend::Lightest => BlendMode::Lighten,
        Blend::Difference => BlendMode::Difference,
        Blend::Subtract if is_on_opaque => return figures.extend(subtracting(figure)),
        Blend::Subtract | Blend::SubtractFromShape => {
            warn(
                "Vectors can subtract only from a background, so a difference stands in. \
                 For that, export a .png.",
            );
            BlendMode::Difference
        }
    };
    figures.push(figure);
}

/// Vectors cannot subtract. But once what is under a figure is at least as light as it is, their
/// difference is a subtraction. On black, its alpha and its soft edges become part of its colour.
fn subtracting(figure: Figure) -> [Figure; 2] {
    let black = Figure::rectangle(figure.bounds().grown(2.0), BLACK);
    let on_black = Figure::group(FigureGroup::of(vec![black, figure]), 1.0);
    [BlendMode::Lighten, BlendMode::Difference].map(|mode| Figure {
        mode,
        ..on_black.clone()
    })
}
