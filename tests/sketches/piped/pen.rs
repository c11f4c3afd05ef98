//! Writing over a sketch.

use image::RgbImage;

use super::rig::{Computer, Link, SITE, Window};
use crate::support::Sketch;

const RED: [u8; 3] = [236, 56, 56];
const LINE: [(u32, u32); 3] = [(300, 300), (400, 300), (500, 300)];

/// The left, right and middle row of the red ink, as shares of the picture.
fn ink_in(picture: &RgbImage) -> Option<[f64; 3]> {
    // Further down is the red pen's own button.
    let pixels = picture
        .enumerate_pixels()
        .filter(|pixel| pixel.1 < picture.height() * 3 / 4);
    let red: Vec<_> = pixels.filter(|(_, _, pixel)| pixel.0 == RED).collect();
    let left = red.iter().map(|pixel| pixel.0).min()?;
    let right = red.iter().map(|pixel| pixel.0).max()?;
    let row = red[red.len() / 2].1;
    let share = |place: u32, side: u32| f64::from(place) / f64::from(side);
    let (width, height) = picture.dimensions();
    Some([share(left, width), share(right, width), share(row, height)])
}

fn has_ink(window: &mut Window) -> bool {
    window.control("Wipe")["is_enabled"] == true
}

#[test]
fn it_plays_no_sketch_and_is_in_no_link() {
    for sketch in Sketch::all() {
        let computer = Computer::new();
        let options = format!("--seed 1 --no-animation --size 800x600 {SITE}");
        let mut window = computer.open(sketch, &options);
        let link = Link::shared_by(&mut window).readable;
        window.keys("F8");
        assert!(!has_ink(&mut window));
        window.drag(&LINE);
        window.clicks(&[(50, 280), (400, 500)]);
        assert!(has_ink(&mut window), "{}", sketch.name());
        assert_eq!(Link::shared_by(&mut window).readable, link);
        assert_eq!(window.quit(), computer.open(sketch, &options).quit());
    }
}

#[test]
fn strokes_and_rubbings_are_undone_and_kept_with_their_scene() {
    let computer = Computer::new();
    computer.save("own.txt", "title: One\ntitle: Two\n");
    let mut window = computer.open(Sketch::Toads, "--lesson own.txt --size 800x600");
    window.keys("F8");
    window.drag(&LINE);
    for (keys, is_inked) in [
        ("ctrl+z", false),
        ("ctrl+y", true),
        ("Next", false),
        ("Prior", true),
    ] {
        window.keys(keys);
        assert_eq!(has_ink(&mut window), is_inked, "after {keys}");
    }
    window.press_button("Rubber");
    window.drag(&[(600, 200), (600, 400)]);
    assert!(has_ink(&mut window));
    window.drag(&[(350, 200), (350, 400)]);
    assert!(!has_ink(&mut window));
    window.keys("Prior");
    window.quit();

    let mut window = computer.open(Sketch::Toads, "--continue");
    window.keys("F8");
    assert!(has_ink(&mut window));
    window.press_button("Wipe");
    assert!(!has_ink(&mut window));
}

#[test]
#[ignore = "needs a graphics driver"]
fn ink_keeps_its_place_in_any_window_and_is_in_the_saved_picture() {
    for sketch in [Sketch::Toads, Sketch::Hoppers, Sketch::Poem] {
        let computer = Computer::new();
        let mut window = computer.open(sketch, "--seed 1 --size 800x600");
        assert_eq!(ink_in(&window.saved_picture()), None);
        window.keys("F8");
        window.drag(&LINE);
        let seen = ink_in(&window.picture()).unwrap();
        assert!(
            (seen[0] - 0.372).abs() < 0.005 && (seen[2] - 0.5).abs() < 0.005,
            "{seen:?}"
        );
        window.keys("F8");
        let written = ink_in(&window.saved_picture()).unwrap();
        for (width, height) in [(1600, 700), (500, 900)] {
            window.resize(width, height);
            let now = ink_in(&window.saved_picture()).unwrap();
            assert!(
                now.iter()
                    .zip(written)
                    .all(|(now, then)| (now - then).abs() < 0.006),
                "{now:?} {written:?}"
            );
        }
    }
}
