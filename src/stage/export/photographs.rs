//! Turns a part of a picture into pixels, finely enough to print.

use std::sync::Arc;

use image::RgbaImage;

use super::FindPainter;
use super::exactness::is_any_within;
use super::figures::{Figure, FigureKind};
use crate::nannou::prelude::{Affine2, Mat4, UVec2, Vec2};
use crate::stage::context::{Error, Page, Result};
use crate::stage::raster::MemoryPainter;
use crate::stage::scene::{
    Bounds, CLEAR, Form, Frame, PenLayer, Pixels, Shape, WHITE, flat_part, scale_of,
};

/// A part that would have more pixels than this has fewer to the inch, down to half as many. It is
/// about an A2 sheet at 300.
const MOST_PIXELS: f32 = 36e6;
const LEAST_SHARE_OF_FINENESS: f32 = 0.5;

pub struct Photographer<'a, 'b> {
    /// The picture that the parts are of.
    pub frame: &'a Frame,
    /// How many pixels of a part lie along one of the frame's.
    pub fineness: f32,
    pub with_painter: FindPainter<'b>,
}

/// What is to be turned into pixels.
pub struct Subject {
    /// Each list is painted over the one before. Their transforms go all the way to pixels.
    pub lists: Vec<Vec<Shape>>,
    pub area: Bounds,
    /// Whether the frame's background and canvas are under them.
    pub has_ground: bool,
}

impl Subject {
    pub fn alone(shapes: Vec<Shape>) -> Self {
        Self {
            area: Shape::bounds_of_all(&shapes, Mat4::IDENTITY),
            lists: vec![shapes],
            has_ground: false,
        }
    }

    /// A blur has no detail that more pixels would show.
    fn is_soft(&self) -> bool {
        let is_blurred = |shape: &Shape| match &shape.form {
            Form::Group(group) => group
                .filter
                .is_some_and(|filter| filter.radius() * scale_of(shape.transform) >= 2.0),
            _ => false,
        };
        !self.has_ground && self.lists.iter().flatten().all(is_blurred)
    }
}

impl Photographer<'_, '_> {
    pub fn page(&self) -> Bounds {
        Bounds::new(Vec2::ZERO, self.frame.page.pixels.as_vec2())
    }

    /// It is `None` if none of it is on the page.
    pub fn photograph(&mut self, subject: Subject) -> Result<Option<Figure>> {
        // A thin shape is drawn a pixel wide, and has a soft edge.
        let area = subject
            .area
            .grown(1.0)
            .rounded_out()
            .intersection(self.page());
        if area.is_empty() {
            return Ok(None);
        }
        let fine = self.enlarged(self.fineness_for(&subject, area)?);
        let to_fine = fine.to_pixels() * self.frame.page.to_pixels().inverse();
        let whole = Bounds::new(Vec2::ZERO, fine.pixels.as_vec2());
        let part = area
            .moved(to_fine)
            .grown(-0.01)
            .rounded_out()
            .intersection(whole);
        let pen_layer = pen_among(&subject);
        let frame = self.frame_of(subject, fine);
        let image = self.painted(&frame, part.min.as_uvec2(), part.size().as_uvec2())?;

        let picture = FigureKind::Picture {
            pixels: Pixels::new(image),
            is_smooth: true,
        };
        let place = Affine2::from_scale_angle_translation(part.size(), 0.0, part.min);
        Ok(Some(Figure {
            transform: flat_part(to_fine).inverse() * place,
            pen_layer,
            ..Figure::new(picture, WHITE)
        }))
    }

    /// Such a layer has only the pixels that its own painter has given it.
    fn has_heavy_layer(&self) -> bool {
        self.frame.layers.iter().any(|layer| layer.is_heavy())
    }

    fn fineness_for(&self, subject: &Subject, area: Bounds) -> Result<f32> {
        let has_heavy_layer = self.has_heavy_layer();
        let mut wanted = self.fineness;
        if has_heavy_layer || subject.is_soft() {
            wanted = wanted.min(1.0);
        }
        let affordable = (MOST_PIXELS / area.size().element_product()).sqrt();
        if affordable < LEAST_SHARE_OF_FINENESS * wanted {
            return Err(Error::input(
                "a part of this picture can only be pixels, and at this size it would need too \
                 many; give a smaller --size, of up to 1000x1000mm, and enlarge the file",
            ));
        }
        Ok(if has_heavy_layer {
            wanted
        } else {
            wanted.min(affordable)
        })
    }

    fn enlarged(&self, times: f32) -> Page {
        let page = self.frame.page;
        Page {
            pixels: (page.pixels.as_vec2() * times).round().as_uvec2(),
            zoom: page.zoom * times,
            ..page
        }
    }

    fn frame_of(&self, subject: Subject, page: Page) -> Frame {
        let mut frame = Frame::blank(page, CLEAR);
        frame.layers = self.frame.layers.clone();
        if subject.has_ground {
            frame.background = self.frame.background;
            frame.canvas = self.frame.canvas.clone();
        }
        let to_units = self.frame.page.to_pixels().inverse();
        for shapes in subject.lists {
            frame = frame.with_shapes(shapes.into_iter().map(|own| own.moved(to_units)).collect());
        }
        frame
    }

    /// Where there is no graphics driver, the processor paints what it can.
    fn painted(&mut self, frame: &Frame, corner: UVec2, size: UVec2) -> Result<RgbaImage> {
        let has_heavy_layer = self.has_heavy_layer();
        let mut image = None;
        let mut has_painter = false;
        let outcome = (self.with_painter)(&mut |painter| {
            has_painter = true;
            if has_heavy_layer {
                // With its own background first, which a canvas may have to blend with.
                painter.keep_up(self.frame)?;
            }
            image = Some(painter.photograph_part(frame, corner, size)?);
            Ok(())
        });
        match outcome {
            Ok(()) => Ok(image.unwrap_or_default()),
            Err(error) if has_painter || has_heavy_layer => Err(error),
            Err(_) => MemoryPainter::default().photograph_part(frame, corner, size),
        }
    }
}

/// A pen that some of it was given to.
fn pen_among(subject: &Subject) -> Option<Arc<PenLayer>> {
    let mut pen = None;
    let mut has_pen = |shape: &Shape| {
        pen = shape.pen_layer.clone();
        pen.is_some()
    };
    subject
        .lists
        .iter()
        .find(|shapes| is_any_within(shapes, &mut has_pen));
    pen
}
