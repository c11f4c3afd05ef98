//! Pictures made of pixels.

use std::path::Path;

use image::RgbaImage;

use super::picture_file;
use crate::nannou::prelude::*;
use crate::stage::capture::attach;
use crate::stage::context::{Result, warn};
use crate::stage::scene::{Form, Pixels, Shape, rgba};

/// Processing's `PImage`. Its pixels count from the top left. It is cheap to clone.
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// fn model(_stage: &Stage) -> Result<Picture> {
///     Picture::open("photo.jpg")
/// }
///
/// fn view(stage: &Stage, photo: &Picture, draw: &Draw) {
///     photo.draw(draw, photo.fitted_in(stage.window_rect()));
/// }
/// ```
#[derive(Clone)]
#[must_use]
pub struct Picture {
    pixels: Pixels,
    tint: Color,
    is_smooth: bool,
}

impl Picture {
    /// The most pixels along either side.
    pub const LONGEST_SIDE: u32 = 8192;

    /// Reads a PNG, JPEG, WebP or GIF, stands it upright and follows its colour profile. One with a side
    /// over [`LONGEST_SIDE`](Self::LONGEST_SIDE) is scaled down.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Ok(Self::of(picture_file::open(
            path.as_ref(),
            Self::LONGEST_SIDE,
        )?))
    }

    /// The same for the bytes of such a file, as from `include_bytes!`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Ok(Self::of(picture_file::decode(bytes, Self::LONGEST_SIDE)?))
    }

    /// A picture whose pixel at x and y has the colour that `color_at` gives.
    pub fn from_fn<C: Into<Color>>(
        width: u32,
        height: u32,
        mut color_at: impl FnMut(u32, u32) -> C,
    ) -> Self {
        let most = Self::LONGEST_SIDE;
        if width.max(height) > most {
            warn(format!(
                "A picture is cut off at {most} pixels a side. Make it smaller, and draw it larger."
            ));
        }
        let pixel = |x, y| packed(color_at(x, y).into());
        Self::of(RgbaImage::from_fn(
            width.clamp(1, most),
            height.clamp(1, most),
            pixel,
        ))
    }

    pub(crate) fn of(image: RgbaImage) -> Self {
        Self {
            pixels: Pixels::new(image),
            tint: Color::WHITE,
            is_smooth: true,
        }
    }

    /// In pixels.
    pub fn width(&self) -> u32 {
        self.pixels.image().width()
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.pixels.image().height()
    }

    /// The largest rectangle of its own shape in the middle of `room`.
    pub fn fitted_in(&self, room: Rect) -> Rect {
        fitted(vec2(self.width() as f32, self.height() as f32), room)
    }

    /// The colour of a pixel. Beyond an edge, it is that of the edge.
    pub fn get(&self, x: u32, y: u32) -> Color {
        let x = x.min(self.width() - 1);
        let y = y.min(self.height() - 1);
        let [red, green, blue, alpha] = self.pixels.image()[(x, y)].0;
        Color::srgba_u8(red, green, blue, alpha)
    }

    /// Changes a pixel, if there is such a one.
    pub fn set(&mut self, x: u32, y: u32, color: impl Into<Color>) {
        if let Some(pixel) = self.pixels.image_mut().get_pixel_mut_checked(x, y) {
            *pixel = packed(color.into());
        }
    }

    /// The same picture with each colour multiplied by `tint`, alpha and all.
    pub fn tinted(&self, tint: impl Into<Color>) -> Self {
        Self {
            tint: tint.into(),
            ..self.clone()
        }
    }

    /// The same picture with square pixels, where it is enlarged.
    pub fn blocky(&self) -> Self {
        Self {
            is_smooth: false,
            ..self.clone()
        }
    }

    /// Stretches it over `rect`. To turn it, turn the `draw`.
    pub fn draw(&self, draw: &Draw, rect: Rect) {
        attach(draw, [self.shape(rect)]);
    }

    /// Its pixels, with the tint worked in.
    pub(super) fn as_shown(&self) -> Pixels {
        if self.tint == Color::WHITE {
            return self.pixels.clone();
        }
        self.pixels.tinted(rgba(self.tint))
    }

    pub(super) fn shape(&self, rect: Rect) -> Shape {
        let form = Form::Picture {
            pixels: self.pixels.clone(),
            is_smooth: self.is_smooth,
        };
        Shape::new(form, rgba(self.tint)).moved(stretching(Vec2::ONE, rect))
    }
}

/// Takes a rectangle of this `size` round the origin to `rect`.
pub(super) fn stretching(size: Vec2, rect: Rect) -> Mat4 {
    let stretch = rect.wh() / size;
    Mat4::from_translation(rect.xy().extend(0.0)) * Mat4::from_scale(stretch.extend(1.0))
}

pub(super) fn fitted(size: Vec2, room: Rect) -> Rect {
    Rect::from_xy_wh(room.xy(), size * (room.wh() / size).min_element())
}

#[inline]
fn packed(color: Color) -> image::Rgba<u8> {
    rgba(color)
        .map(|channel| (channel * 255.0 + 0.5) as u8)
        .into()
}
