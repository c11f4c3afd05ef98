//! Whatever `Draw` accepts is drawn right, or gets one clear message.

use image::RgbImage;

use crate::support::{Sketch, assert_alike, difference, finish, scratch};

const WHITE: [u8; 3] = [255; 3];
const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn probe(case: &str) -> RgbImage {
    Sketch::Probe.picture(&format!("--case {case}"))
}

#[track_caller]
fn assert_colours(case: &str, expected: &[((u32, u32), [u8; 3])]) {
    let picture = probe(case);
    for &(place, colour) in expected {
        assert!(
            picture[place]
                .0
                .iter()
                .zip(colour)
                .all(|(seen, wanted)| seen.abs_diff(wanted) <= 1),
            "{case} at {place:?}: {:?}",
            picture[place]
        );
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn depth_blends_pictures_and_artwork_have_their_colours() {
    assert_colours("crossing", &[((150, 200), RED), ((250, 200), BLUE)]);
    assert_colours(
        "blends",
        &[
            ((100, 200), [128, 0, 128]),
            ((100, 20), [128, 128, 255]),
            ((300, 200), [0; 3]),
            ((300, 20), BLUE),
        ],
    );
    assert_colours(
        "picture",
        &[
            ((195, 195), BLUE),
            ((205, 195), [0, 255, 255]),
            ((195, 205), [0, 255, 255]),
        ],
    );
    assert_colours(
        "svg",
        &[((190, 190), RED), ((210, 190), WHITE), ((190, 210), WHITE)],
    );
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
    assert_alike(&probe("circle"), &exact, 0.0);
    assert_alike(&probe("scaled-circle"), &exact, 0.0);
    assert_alike(&probe("scaled-text"), &probe("text"), 0.0);
    assert!(difference(&probe("text"), &probe("nothing")) > 0.03);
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
    let [driver, both, plate] =
        [0.0, 0.2, 9.0].map(|time| probe(&format!("particles-with-a-shape-from-{time} --at 0.3")));
    assert!(difference(&driver, &probe("nothing")) > 0.05);
    for other in [both, plate] {
        assert_eq!(
            other
                .iter()
                .zip(&*driver)
                .map(|(a, b)| a.abs_diff(*b))
                .find(|&off| off > 1),
            None
        );
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn what_cannot_be_drawn_is_said_once() {
    let folder = scratch();
    let cases = [
        ("nan", "NaN"),
        ("font", "No Such Font"),
        ("glyph", "U+10FFFD"),
        ("texture", "Picture"),
        ("unregistered", "\"lost\""),
        ("canvas", "Paint in a step"),
    ];
    for (case, phrase) in cases {
        let ran = finish(
            Sketch::Probe
                .command(&format!(
                    "--case {case} --size 40x40 --seconds 0.2 --export a.gif"
                ))
                .current_dir(&folder),
        );
        ran.assert_error(0, &["warning: ", phrase]);
        assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_photo_is_upright_and_one_too_large_or_broken_is_refused() {
    use image::ImageEncoder;
    let folder = scratch();
    let paint = |file: &str| format!("--image '{}'", folder.path().join(file).display());
    // Red on the left as it is stored, with a note to turn it clockwise.
    let stored = RgbImage::from_fn(64, 64, |x, _| if x < 32 { RED } else { BLUE }.into());
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(
        std::fs::File::create(folder.path().join("phone.jpg")).unwrap(),
    );
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec(),
        )
        .unwrap();
    encoder.encode_image(&stored).unwrap();
    drop(encoder);
    let painted = Sketch::Gallery("pointillism").picture(&paint("phone.jpg"));
    assert!(painted[(550, 100)].0[0] > 150 && painted[(250, 440)].0[2] > 150);

    std::fs::write(folder.path().join("text.png"), "no picture").unwrap();
    for (file, phrase) in [("text.png", "PNG or JPEG"), ("none.png", "cannot be read")] {
        Sketch::Gallery("pointillism")
            .run(&format!("{} --print", paint(file)))
            .assert_error(2, &[file, phrase]);
    }
    Sketch::Gallery("poster")
        .run(&format!(
            "--print --font '{}'",
            folder.path().join("text.png").display()
        ))
        .assert_error(2, &["is not a font"]);
}

#[test]
fn a_simulation_prints_its_steps() {
    assert_eq!(Sketch::Gallery("flock").json("--at 1.5")["frame_count"], 90);
    assert_eq!(Sketch::Gallery("life").json("--at 1.5")["frame_count"], 30);
}
