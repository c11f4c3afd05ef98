//! Pictures made of pixels.

use std::path::Path;

use image::RgbaImage;

use super::picture_file;
use crate::chance::random::{Stream, drawing_from, present_seed};
use crate::nannou::prelude::*;
use crate::stage::capture::attach;
use crate::stage::context::{Result, warn};
use crate::stage::raster::for_each_in_parallel;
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
        let (width, height) = within_limits(width, height);
        let pixel = |x, y| packed(color_at(x, y).into());
        Self::of(RgbaImage::from_fn(width, height, pixel))
    }

    /// The same on all of the computer's cores, for colours that take long to work out. The pixels
    /// come in any order, so `color_at` can change nothing. Chance and noise still follow the seed.
    pub fn from_fn_in_parallel<C: Into<Color>>(
        width: u32,
        height: u32,
        color_at: impl Fn(u32, u32) -> C + Sync,
    ) -> Self {
        let (width, height) = within_limits(width, height);
        let mut image = RgbaImage::new(width, height);
        let (pixels, _) = image.as_chunks_mut();
        // Each row has a stream of chance to itself, so the number of cores changes nothing.
        let seed = present_seed();
        let first_stream: u64 = random();
        let rows = (0_u32..).zip(pixels.chunks_mut(width as usize));
        for_each_in_parallel(rows, height as usize, |(y, row)| {
            let mut stream = Stream::new(seed, first_stream.wrapping_add(y.into()));
            drawing_from(&mut stream, || {
                for (x, pixel) in (0..).zip(row) {
                    *pixel = packed(color_at(x, y).into()).0;
                }
            });
        });
        Self::of(image)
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

fn within_limits(width: u32, height: u32) -> (u32, u32) {
    let most = Picture::LONGEST_SIDE;
    if width.max(height) > most {
        warn(format!(
            "A picture is cut off at {most} pixels a side. Make it smaller, and draw it larger."
        ));
    }
    (width.clamp(1, most), height.clamp(1, most))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Seed;
    use crate::stage::context::noise;

    fn with_seed(seed: u64, make: impl FnOnce() -> Picture) -> RgbaImage {
        let picture = drawing_from(&mut Stream::new(Seed(seed), 0), make);
        picture.pixels.image().clone()
    }

    #[test]
    fn in_parallel_each_pixel_is_the_same_and_chance_follows_the_seed() {
        let hills = |x, y| Color::srgb(noise(x as f32 / 9.0, y as f32 / 9.0, 0.0), 0.0, 0.0);
        let in_turn = with_seed(1, || Picture::from_fn(61, 200, hills));
        assert!(in_turn == with_seed(1, || Picture::from_fn_in_parallel(61, 200, hills)));

        let grain =
            || Picture::from_fn_in_parallel(61, 200, |_, _| Color::srgb(random(), 0.0, 0.0));
        let grainy = with_seed(1, grain);
        assert!(grainy == with_seed(1, grain) && grainy != with_seed(2, grain));
        assert!((0..61).any(|x| grainy[(x, 0)] != grainy[(x, 1)]));
    }
}
