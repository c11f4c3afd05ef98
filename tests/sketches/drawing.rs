//! Whatever `Draw` accepts is drawn right, or gets one clear message.

use std::fs::File;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, RgbImage};

use crate::support::{Sketch, assert_alike, decode, difference, finish, scratch};

type Rgb = [u8; 3];

const WHITE: Rgb = [255; 3];
const RED: Rgb = [255, 0, 0];
const BLUE: Rgb = [0, 0, 255];
const SKY: Rgb = [102, 153, 204];

fn probe(case: &str) -> RgbImage {
    Sketch::Probe.picture(&format!("--case {case}"))
}

#[track_caller]
fn assert_color(picture: &RgbImage, x: u32, y: u32, expected: Rgb) {
    let seen = picture[(x, y)].0;
    let is_near = (0..3).all(|channel| seen[channel].abs_diff(expected[channel]) <= 1);
    assert!(is_near, "at {x},{y}: {seen:?}, not {expected:?}");
}

#[test]
#[ignore = "needs a graphics driver"]
fn shapes_and_pictures_with_holes_cross_in_depth() {
    for case in ["crossing", "cut-outs"] {
        let picture = probe(case);
        assert_color(&picture, 150, 200, RED);
        assert_color(&picture, 250, 200, BLUE);
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn pictures_and_artwork_are_the_right_way_up() {
    let picture = probe("picture");
    assert_color(&picture, 195, 195, BLUE);
    assert_color(&picture, 205, 195, [0, 255, 255]);
    assert_color(&picture, 195, 205, [0, 255, 255]);
    let svg = probe("svg");
    assert_color(&svg, 190, 190, RED);
    assert_color(&svg, 210, 190, WHITE);
    assert_color(&svg, 190, 210, WHITE);
}

#[test]
#[ignore = "needs a graphics driver"]
fn alpha_weakens_every_blend_mode() {
    // Half way from the sky to what each mode makes of 255, 102, 51. Adding and subtracting take
    // half of that colour.
    let expected: [Rgb; 8] = [
        [179, 128, 128],
        [230, 204, 230],
        [0, 102, 179],
        [102, 107, 122],
        [179, 173, 209],
        [102, 128, 128],
        [179, 153, 204],
        [128, 102, 179],
    ];
    let half = probe("half-blends");
    for (column, color) in (0..).zip(expected) {
        assert_color(&half, 50 * column + 25, 100, color);
        assert_color(&half, 50 * column + 25, 300, color);
    }
    assert!(probe("clear-blends").pixels().all(|pixel| pixel.0 == SKY));
    let whole = probe("blends");
    assert_color(&whole, 300, 200, [0; 3]);
    assert_color(&whole, 300, 20, BLUE);
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_canvas_blends_with_the_background() {
    let picture = probe("added-canvas");
    assert_color(&picture, 200, 200, [255, 153, 204]);
    assert_color(&picture, 9, 9, SKY);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_circle_is_round_and_whole_at_any_scale_and_text_is_sharp() {
    let large = RgbImage::from_fn(1600, 1600, |x, y| {
        match (x as f32 - 799.5).hypot(y as f32 - 799.5) / 4.0 {
            ..140.0 => RED.into(),
            ..180.0 => BLUE.into(),
            _ => WHITE.into(),
        }
    });
    let exact = image::imageops::thumbnail(&large, 400, 400);
    for case in ["circle", "scaled-circle", "circle-on-a-small-layer"] {
        assert_alike(&probe(case), &exact, 0.0);
    }
    assert_alike(&probe("scaled-text"), &probe("text"), 0.0);
    assert!(difference(&probe("text"), &probe("nothing")) > 0.03);
}

#[test]
#[ignore = "needs a graphics driver"]
fn every_hairline_has_its_share_of_ink() {
    let picture = probe("hairlines");
    for index in 0..100 {
        let x = (index as f32 * 2.83 + 60.0).round() as u32;
        let ink = (255 - picture[(x - 1, 180)][0]) + (255 - picture[(x, 180)][0]);
        assert!(ink.abs_diff(25) <= 3, "line {index} has {ink}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_picture_that_is_squeezed_one_way_keeps_its_stripes_the_other() {
    let picture = probe("squeezed");
    for stripe in 0..16 {
        assert_color(
            &picture,
            200,
            125 + 10 * stripe,
            [RED, BLUE][stripe as usize % 2],
        );
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_faint_fade_reaches_the_background() {
    assert!(probe("fade --at 0.1")[(9, 9)].0[0] < 50);
    assert!(probe("fade --at 10").pixels().all(|pixel| pixel.0 == WHITE));
}

/// With a software driver, particles are painted without it until another shape comes.
#[test]
#[ignore = "needs a graphics driver"]
fn particles_look_the_same_whoever_paints_them() {
    let with_a_shape_from = |time| probe(&format!("particles-with-a-shape-from-{time} --at 0.3"));
    let by_the_driver = with_a_shape_from(0.0);
    assert!(difference(&by_the_driver, &probe("nothing")) > 0.05);
    for other in [with_a_shape_from(0.2), with_a_shape_from(9.0)] {
        let mut pairs = other.iter().zip(&*by_the_driver);
        assert!(pairs.all(|(one, other)| one.abs_diff(*other) <= 1));
    }
}

/// The picture from each kind of driver. With OpenGL, as in a browser, a layer has half floats.
fn from_each_driver(case: &str) -> Vec<RgbImage> {
    let mut backends = vec!["vulkan,metal,dx12"];
    if cfg!(target_os = "linux") {
        backends.push("gl");
    }
    let export = |backend| {
        let folder = scratch();
        let mut command = Sketch::Probe.command(&format!("--case {case} --export a.png"));
        finish(command.env("WGPU_BACKEND", backend).current_dir(&folder)).success();
        decode(&std::fs::read(folder.path().join("a.png")).unwrap())
    };
    backends.into_iter().map(export).collect()
}

#[test]
#[ignore = "needs a graphics driver"]
fn feedback_is_exact_after_its_shapes_are_forgotten_with_vulkan_and_with_opengl() {
    for picture in from_each_driver("step-and-read --at 5") {
        for (x, color) in [(0, RED), (99, RED), (100, BLUE), (299, RED), (300, WHITE)] {
            assert_color(&picture, x, 200, color);
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_faint_colour_that_is_laid_on_again_and_again_keeps_its_pace_to_the_end() {
    for seconds in [1, 12] {
        let share = 1.0 - 0.99_f32.powi(60 * seconds);
        for picture in from_each_driver(&format!("wash --at {seconds} --size 40x40")) {
            for (x, end) in [(10, SKY), (30, WHITE)] {
                let expected = end.map(|channel| (f32::from(channel) * share).round() as u8);
                assert_color(&picture, x, 20, expected);
            }
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn light_on_a_layer_stops_at_white_and_at_black() {
    for picture in from_each_driver("past-white") {
        assert_color(&picture, 100, 200, [178, 204, 229]);
        assert_color(&picture, 300, 200, [51, 76, 102]);
    }
}

#[test]
fn a_layer_is_read_back_with_no_driver_and_whatever_the_size() {
    for size in ["400x400", "90x30"] {
        let ran = Sketch::Probe.run(&format!(
            "--case step-and-read --at 5 --size {size} --print"
        ));
        assert_eq!(ran.success().trim(), "RBR-");
    }
    let too_late = Sketch::Probe.run("--case step-only --at 5 --print");
    assert!(
        too_late.stderr.contains("read it once in model"),
        "{too_late:?}"
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_canvas_is_read_as_far_as_the_sketchs_own_size() {
    let picture = probe("read-canvas --size 800x400");
    assert_color(&picture, 410, 10, RED);
    assert_color(&picture, 590, 190, RED);
    assert_color(&picture, 390, 10, WHITE);
    assert_color(&picture, 410, 210, WHITE);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_large_export_has_no_seams_between_its_tiles() {
    let large = probe("shadow --size 1600x1600");
    let small = image::imageops::thumbnail(&large, 400, 400);
    assert_alike(&small, &probe("shadow"), 0.0);
    assert!(difference(&small, &probe("circle")) > 0.05);
}

#[test]
#[ignore = "needs a graphics driver"]
fn what_cannot_be_drawn_is_said_once() {
    let folder = scratch();
    let cases = [
        ("nan", "NaN"),
        ("nan-glow", "NaN"),
        ("nan-noise", "Noise"),
        ("font", "No Such Font"),
        ("glyph", "No font has the letter \"\u{10fffd}\""),
        ("texture", "Picture"),
        ("unregistered", "\"lost\""),
        ("canvas", "Paint in update"),
        ("nested", "Nest fewer"),
    ];
    for (case, phrase) in cases {
        let options = format!("--case {case} --size 40x40 --seconds 0.2 --export a.gif");
        let ran = finish(Sketch::Probe.command(&options).current_dir(&folder));
        ran.assert_error(0, &["warning: ", phrase]);
        assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_layer_that_is_far_too_large_is_refused() {
    let folder = scratch();
    let mut command = Sketch::Probe.command("--case huge-layer --export a.png");
    let ran = finish(command.current_dir(&folder));
    ran.assert_error(2, &["too many or too large layers"]);
}

/// Red on the left as it is stored, with a note to turn it clockwise.
fn save_phone_photo(file: &Path) {
    const TURN_CLOCKWISE: &[u8] =
        b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let stored = RgbImage::from_fn(64, 64, |x, _| [RED, BLUE][x as usize / 32].into());
    let mut encoder = JpegEncoder::new(File::create(file).unwrap());
    encoder.set_exif_metadata(TURN_CLOCKWISE.to_vec()).unwrap();
    encoder.encode_image(&stored).unwrap();
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_photo_is_upright_and_a_broken_file_is_refused() {
    let folder = scratch();
    let quoted = |file: &str| format!("'{}'", folder.path().join(file).display());
    let pointillism = Sketch::Gallery("pointillism");
    save_phone_photo(&folder.path().join("phone.jpg"));
    let painted = pointillism.picture(&format!("--image {}", quoted("phone.jpg")));
    assert!(painted[(550, 100)].0[0] > 150 && painted[(250, 440)].0[2] > 150);

    std::fs::write(folder.path().join("text.png"), "no picture").unwrap();
    for (file, phrase) in [("text.png", "PNG or JPEG"), ("none.png", "cannot be read")] {
        let ran = pointillism.run(&format!("--image {} --print", quoted(file)));
        ran.assert_error(2, &[file, phrase]);
    }
    let ran = Sketch::Gallery("poster").run(&format!("--print --font {}", quoted("text.png")));
    ran.assert_error(2, &["is not a font"]);
}

#[test]
fn a_simulation_prints_its_steps() {
    assert_eq!(Sketch::Gallery("flock").json("--at 1.5")["frame_count"], 90);
    assert_eq!(Sketch::Gallery("life").json("--at 1.5")["frame_count"], 30);
}
