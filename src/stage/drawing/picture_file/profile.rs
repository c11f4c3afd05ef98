//! A picture's colour profile says which colours its numbers stand for. Ours always stand for sRGB.

use std::sync::Arc;

use image::RgbaImage;
use moxcms::{CmsError, ColorProfile, DataColorSpace, Layout, Transform8BitExecutor};

use crate::stage::context::warn;

pub fn convert_to_srgb(image: &mut RgbaImage, profile: &[u8]) {
    if try_to_convert(image, profile).is_err() {
        warn(
            "A picture's colour profile is for printing inks or is damaged, so its colours may be \
             a little off. Save it as sRGB.",
        );
    }
}

fn try_to_convert(image: &mut RgbaImage, profile: &[u8]) -> Result<(), CmsError> {
    let profile = ColorProfile::new_from_slice(profile)?;
    match profile.color_space {
        DataColorSpace::Rgb => convert_colours(image, &profile),
        DataColorSpace::Gray => convert_greys(image, &profile),
        _ => Err(CmsError::UnsupportedProfileConnection),
    }
}

fn converter(from: &ColorProfile, layout: Layout) -> Result<Arc<Transform8BitExecutor>, CmsError> {
    let srgb = ColorProfile::new_srgb();
    from.create_transform_8bit(layout, &srgb, Layout::Rgba, Default::default())
}

fn convert_colours(image: &mut RgbaImage, profile: &ColorProfile) -> Result<(), CmsError> {
    let converter = converter(profile, Layout::Rgba)?;
    // Most profiles are just sRGB. Converting would only add errors of rounding.
    if changes_nothing(&*converter)? {
        return Ok(());
    }
    let mut converted = vec![0; image.width() as usize * 4];
    for row in image.chunks_exact_mut(converted.len()) {
        converter.transform(row, &mut converted)?;
        row.copy_from_slice(&converted);
    }
    Ok(())
}

fn changes_nothing(converter: &Transform8BitExecutor) -> Result<bool, CmsError> {
    const LEVELS: [u8; 5] = [0, 32, 96, 176, 255];
    const ROUNDING: u8 = 1;
    let mut samples = Vec::new();
    for red in LEVELS {
        for green in LEVELS {
            for blue in LEVELS {
                samples.extend([red, green, blue, u8::MAX]);
            }
        }
    }
    let mut converted = samples.clone();
    converter.transform(&samples, &mut converted)?;
    let mut pairs = samples.into_iter().zip(converted);
    Ok(pairs.all(|(before, after)| before.abs_diff(after) <= ROUNDING))
}

fn convert_greys(image: &mut RgbaImage, profile: &ColorProfile) -> Result<(), CmsError> {
    let greys: Vec<u8> = (0..=u8::MAX).collect();
    let mut converted = [[0; 4]; 256];
    converter(profile, Layout::Gray)?.transform(&greys, converted.as_flattened_mut())?;
    for pixel in image.pixels_mut() {
        let [red, green, blue, _] = converted[usize::from(pixel[0])];
        pixel.0 = [red, green, blue, pixel[3]];
    }
    Ok(())
}
