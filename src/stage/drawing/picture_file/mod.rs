//! From the bytes of a PNG, a JPEG, a WebP or a GIF to upright pixels in the screen's colours.

mod jpeg;
mod profile;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;
use std::io::Cursor;
use std::path::Path;

use image::buffer::ConvertBuffer;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageReader, imageops};
use image::{Pixel, Rgba, RgbaImage};

use crate::files::user_files;
use crate::stage::context::{Error, Result};

const MOST_BYTES: usize = 128 << 20;
/// More than any phone's camera has.
const MOST_MEGAPIXELS: u64 = 256;
/// No link has room for a picture of more pixels, so it is not worth packing tightly.
const MOST_PIXELS_TO_PACK_TIGHTLY: usize = 1 << 20;

/// Reads a file, and lets a link carry its picture and nothing else.
pub fn open(path: &Path, longest_side: u32) -> Result<RgbaImage> {
    let bytes = user_files::read(path, MOST_BYTES).map_err(Error::input)?;
    let image = decode(&bytes, longest_side)
        .map_err(|error| Error::input(format!("{}: {error}", path.display())))?;
    let bare_file = LazyCell::new(move || without_notes(&bytes, longest_side).unwrap_or_default());
    user_files::share_as(path, move || bare_file.clone());
    Ok(image)
}

/// A picture with a side over `longest_side` is scaled down.
pub fn decode(bytes: &[u8], longest_side: u32) -> Result<RgbaImage> {
    let mut decoder = decoder_of(bytes)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let profile = decoder.icc_profile().unwrap_or_default();
    let stored = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    let mut image = within(longest_side, stored);
    if let Some(profile) = profile {
        profile::convert_to_srgb(&mut image, &profile);
    }
    Ok(upright(image, orientation))
}

/// A file that gives the same picture, and does not say where, when or by whom it was made.
pub fn without_notes(bytes: &[u8], longest_side: u32) -> Result<Vec<u8>> {
    // Packed in any other way, a photo would change, or grow too large for a link.
    if let Some(segments) = jpeg::segments(bytes) {
        let orientation = decoder_of(bytes)?.orientation();
        let orientation = orientation.unwrap_or(Orientation::NoTransforms);
        return Ok(jpeg::without_notes(&segments, orientation));
    }
    let image = decode(bytes, longest_side)?;
    let mut effort = CompressionType::Best;
    if image.pixels().len() > MOST_PIXELS_TO_PACK_TIGHTLY {
        effort = CompressionType::Fast;
    }
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, effort, FilterType::Adaptive);
    image.write_with_encoder(encoder).map_err(Error::failure)?;
    Ok(png)
}

fn decoder_of(bytes: &[u8]) -> Result<impl ImageDecoder> {
    // The decoder would fill in what is missing with grey.
    if bytes.starts_with(&jpeg::START) && jpeg::segments(bytes).is_none() {
        return Err(unreadable("its end is missing"));
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Error::input(format!(
            "is {width} by {height} pixels, and the limit is {MOST_MEGAPIXELS} megapixels; \
             make it smaller"
        )));
    }
    Ok(decoder)
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::input(format!(
        "is not a whole picture ({cause}); copy it again, or save it as PNG or JPEG"
    ))
}

/// Shrinks it by a whole factor if need be, so that fine patterns stay even.
fn within(longest_side: u32, stored: DynamicImage) -> RgbaImage {
    let factor = stored.width().max(stored.height()).div_ceil(longest_side);
    // A photo takes the generic functions, which are compiled with this crate and so are optimised.
    match stored {
        DynamicImage::ImageRgb8(photo) if factor > 1 => shrunk(&photo, factor),
        DynamicImage::ImageRgb8(photo) => photo.convert(),
        other if factor > 1 => shrunk(&other.into_rgba8(), factor),
        other => other.into_rgba8(),
    }
}

fn shrunk<I>(image: &I, factor: u32) -> RgbaImage
where
    I: GenericImageView<Pixel: Pixel<Subpixel = u8>>,
{
    let (width, height) = image.dimensions();
    RgbaImage::from_fn(width.div_ceil(factor), height.div_ceil(factor), |x, y| {
        let mut block = Mixture::default();
        for row in y * factor..height.min((y + 1) * factor) {
            for column in x * factor..width.min((x + 1) * factor) {
                block.add(image.get_pixel(column, row).to_rgba());
            }
        }
        block.mean()
    })
}

/// Pixels added up. Each colour counts by its alpha, so what is clear tints nothing.
#[derive(Default)]
struct Mixture {
    colour: [u64; 3],
    alpha: u64,
    count: u64,
}

impl Mixture {
    fn add(&mut self, pixel: Rgba<u8>) {
        let alpha = u64::from(pixel[3]);
        for channel in 0..3 {
            self.colour[channel] += u64::from(pixel[channel]) * alpha;
        }
        self.alpha += alpha;
        self.count += 1;
    }

    fn mean(&self) -> Rgba<u8> {
        let [red, green, blue] = self.colour.map(|sum| rounded_share(sum, self.alpha));
        Rgba([red, green, blue, rounded_share(self.alpha, self.count)])
    }
}

fn rounded_share(sum: u64, parts: u64) -> u8 {
    ((sum + parts / 2) / parts.max(1)) as u8
}

/// A phone saves what its sensor saw, and a note of how it was held.
fn upright(image: RgbaImage, orientation: Orientation) -> RgbaImage {
    match orientation {
        Orientation::NoTransforms => image,
        Orientation::Rotate90 => imageops::rotate90(&image),
        Orientation::Rotate180 => imageops::rotate180(&image),
        Orientation::Rotate270 => imageops::rotate270(&image),
        Orientation::FlipHorizontal => imageops::flip_horizontal(&image),
        Orientation::FlipVertical => imageops::flip_vertical(&image),
        Orientation::Rotate90FlipH => imageops::flip_horizontal(&imageops::rotate90(&image)),
        Orientation::Rotate270FlipH => imageops::flip_horizontal(&imageops::rotate270(&image)),
    }
}
