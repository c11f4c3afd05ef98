//! PNG.

use ::png::{ColorType, Encoder, PixelDimensions, Unit};
use image::buffer::ConvertBuffer;
use image::{RgbImage, RgbaImage};

use super::measure::PIXELS_AN_INCH;
use crate::stage::context::{Error, Result};
use crate::stage::runtime::MILLIMETRES_AN_INCH;

const MILLIMETRES_A_METRE: f32 = 1000.0;

/// With an alpha channel only if something shows through.
pub fn png(image: &RgbaImage) -> Result<Vec<u8>> {
    encode(image, None).map_err(Error::failure)
}

/// The same, and it says how many of its pixels make an inch.
pub fn png_for_paper(image: &RgbaImage) -> Result<Vec<u8>> {
    let a_metre = (PIXELS_AN_INCH / MILLIMETRES_AN_INCH * MILLIMETRES_A_METRE).round() as u32;
    let density = PixelDimensions {
        xppu: a_metre,
        yppu: a_metre,
        unit: Unit::Meter,
    };
    encode(image, Some(density)).map_err(Error::failure)
}

fn encode(
    image: &RgbaImage,
    density: Option<PixelDimensions>,
) -> Result<Vec<u8>, ::png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_compression(::png::Compression::Fast);
    encoder.set_pixel_dims(density);
    if image.pixels().all(|pixel| pixel[3] == u8::MAX) {
        let without_alpha: RgbImage = image.convert();
        encoder.set_color(ColorType::Rgb);
        encoder.write_header()?.write_image_data(&without_alpha)?;
    } else {
        encoder.set_color(ColorType::Rgba);
        encoder.write_header()?.write_image_data(image)?;
    }
    Ok(bytes)
}
