use image::codecs::jpeg::JpegEncoder;
use image::{GrayImage, ImageEncoder, Rgb, RgbImage};
use moxcms::ColorProfile;

use super::*;

const NO_LIMIT: u32 = 8192;
/// EXIF with the low byte first: the orientation "turn right", and then a note of the camera's.
const TURNED_AT_HOME: &[u8] =
    b"II\x2A\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0taken at home";

fn ramps() -> RgbImage {
    RgbImage::from_fn(64, 32, |x, y| Rgb([x as u8 * 4, y as u8 * 8, 60]))
}

fn png_of(image: impl Into<DynamicImage>, profile: Option<&ColorProfile>) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = PngEncoder::new(&mut file);
    if let Some(profile) = profile {
        encoder.set_icc_profile(profile.encode().unwrap()).unwrap();
    }
    image.into().write_with_encoder(encoder).unwrap();
    file
}

fn jpeg_of(image: &RgbImage, profile: &ColorProfile) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 95);
    encoder.set_icc_profile(profile.encode().unwrap()).unwrap();
    encoder.set_exif_metadata(TURNED_AT_HOME.to_vec()).unwrap();
    image.write_with_encoder(encoder).unwrap();
    file
}

/// sRGB, but for the number that stands for red, which is the third.
fn red_and_blue_swapped() -> ColorProfile {
    let mut profile = ColorProfile::new_srgb();
    profile.cicp = None;
    std::mem::swap(&mut profile.red_colorant, &mut profile.blue_colorant);
    profile
}

#[track_caller]
fn assert_near(seen: Rgba<u8>, expected: [u8; 4]) {
    for channel in 0..4 {
        assert!(seen[channel].abs_diff(expected[channel]) <= 3, "{seen:?}");
    }
}

/// The picture in a file with these bytes, and what a link carries of the file.
fn open_and_share(bytes: &[u8]) -> (RgbaImage, Vec<u8>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let image = open(file.path(), NO_LIMIT).unwrap();
    let form = user_files::take_shared_forms()[file.path()]();
    (image, form)
}

fn mentions_home(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).contains("at home")
}

#[test]
fn colours_follow_the_profile_and_alpha_stays() {
    let profile = red_and_blue_swapped();
    let faint = RgbaImage::from_pixel(3, 3, Rgba([0, 0, 255, 100]));
    let from_png = decode(&png_of(faint, Some(&profile)), NO_LIMIT).unwrap();
    assert_near(from_png[(1, 1)], [255, 0, 0, 100]);
    let solid = RgbImage::from_pixel(8, 8, Rgb([20, 90, 200]));
    let from_jpeg = decode(&jpeg_of(&solid, &profile), NO_LIMIT).unwrap();
    assert_near(from_jpeg[(1, 1)], [200, 90, 20, 255]);
}

#[test]
fn half_of_the_light_in_a_linear_grey_is_188() {
    let grey = GrayImage::from_pixel(2, 2, [128].into());
    let file = png_of(grey, Some(&ColorProfile::new_gray_with_gamma(1.0)));
    assert_near(
        decode(&file, NO_LIMIT).unwrap()[(0, 0)],
        [188, 188, 188, 255],
    );
}

#[test]
fn an_srgb_profile_changes_no_pixel() {
    let tagged = png_of(ramps(), Some(&ColorProfile::new_srgb()));
    assert!(decode(&tagged, NO_LIMIT).unwrap() == ramps().convert());
}

#[test]
fn a_picture_that_is_too_long_is_scaled_down_evenly() {
    let stripes = RgbImage::from_fn(10_000, 40, |x, _| Rgb([[0, 200][x as usize % 2]; 3]));
    let small = decode(&png_of(stripes, None), NO_LIMIT).unwrap();
    assert_eq!(small.dimensions(), (5000, 20));
    assert!(small.pixels().all(|pixel| pixel.0 == [100, 100, 100, 255]));
}

#[test]
fn what_is_clear_tints_nothing_and_no_edge_is_lost_in_scaling() {
    let mut cut_out = RgbaImage::from_pixel(5, 1, Rgba([0, 255, 0, 0]));
    cut_out[(0, 0)] = Rgba([255, 0, 0, 255]);
    cut_out[(4, 0)] = Rgba([0, 0, 255, 255]);
    let small = decode(&png_of(cut_out, None), 3).unwrap();
    assert_eq!(*small, [255, 0, 0, 128, 0, 0, 0, 0, 0, 0, 255, 255]);
}

#[test]
fn a_picture_past_the_limit_is_refused_by_its_header() {
    const SIZE_SEGMENT: [u8; 2] = [0xFF, 0xC0];
    let mut file = jpeg_of(&ramps(), &ColorProfile::new_srgb());
    let segment = file.array_windows().rposition(|pair| *pair == SIZE_SEGMENT);
    file[segment.unwrap() + 5..][..4].fill(0xF0);
    let message = decode(&file, NO_LIMIT).unwrap_err().to_string();
    assert!(message.contains("limit is 256 megapixels"), "{message}");
}

#[test]
fn a_jpeg_that_is_cut_short_anywhere_is_refused() {
    let mut file = jpeg_of(&ramps(), &ColorProfile::new_srgb());
    // A camera's small preview has an end of its own, which does not count.
    file.splice(2..2, jpeg::note(0xE3, &[0xFF, 0xD8, 0xFF, 0xD9]));
    assert!(decode(&file, NO_LIMIT).is_ok());
    for length in 0..file.len() {
        let message = decode(&file[..length], NO_LIMIT).unwrap_err().to_string();
        assert!(message.contains("not a whole picture"), "{message}");
    }
}

#[test]
fn a_link_carries_the_same_photo_without_what_the_camera_noted() {
    let mut file = jpeg_of(&ramps(), &red_and_blue_swapped());
    file.splice(2..2, jpeg::note(0xFE, b"a comment at home"));
    file.extend(b"a phone's short video at home");
    let (image, shared) = open_and_share(&file);
    assert_eq!(image.dimensions(), (32, 64));
    assert!(!mentions_home(&shared) && shared.len() < file.len());
    assert!(decode(&shared, NO_LIMIT).unwrap() == image);
}

#[test]
fn a_link_carries_the_same_png_without_its_notes() {
    let mut file = Vec::new();
    let mut encoder = PngEncoder::new(&mut file);
    encoder.set_exif_metadata(TURNED_AT_HOME.to_vec()).unwrap();
    ramps().write_with_encoder(encoder).unwrap();
    let (image, shared) = open_and_share(&file);
    assert!(mentions_home(&file) && !mentions_home(&shared));
    assert!(decode(&shared, NO_LIMIT).unwrap() == image);
}

#[test]
fn a_webp_opens() {
    let picture = RgbaImage::from_fn(5, 3, |x, y| Rgba([x as u8 * 50, y as u8 * 90, 7, 200]));
    let mut file = Cursor::new(Vec::new());
    picture
        .write_to(&mut file, image::ImageFormat::WebP)
        .unwrap();
    assert_eq!(decode(file.get_ref(), 100).unwrap(), picture);
}
