//! One clock: `update` has run as often by the second second, wherever the sketch is shown.

use image::{AnimationDecoder, DynamicImage, RgbImage};

use super::rig::Computer;
use crate::support::{Sketch, finish, open_picture};

const BALL: &str = "--case ball";

/// The probe draws a column of black for each update.
fn updates_in(picture: &RgbImage) -> usize {
    let is_black = |x: &u32| picture[(*x, 10)][0] < 128;
    (0..picture.width()).filter(is_black).count()
}

#[test]
#[ignore = "needs a graphics driver"]
fn update_runs_sixty_times_a_second_in_a_window_a_print_and_every_export() {
    let probe = Sketch::Probe;
    let computer = Computer::new();
    assert_eq!(
        probe.run(&format!("{BALL} --at 2 --print")).success(),
        "120\n"
    );
    assert_eq!(updates_in(&probe.picture(&format!("{BALL} --at 2"))), 120);

    finish(&mut computer.command(probe, &format!("{BALL} --seconds 2.2 --export %d.png")))
        .success();
    assert_eq!(
        updates_in(&open_picture(computer.folder().join("61.png"))),
        120
    );

    let gif = probe.export(&format!("{BALL} --seconds 2.2"), "gif");
    let decoder = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(gif)).unwrap();
    let mut elapsed = std::time::Duration::ZERO;
    let mut frames = decoder.into_frames().map(Result::unwrap);
    let at_two_seconds = frames.find(|frame| {
        elapsed += frame.delay().into();
        elapsed.as_secs_f64() > 2.0
    });
    let picture = DynamicImage::from(at_two_seconds.unwrap().into_buffer());
    assert_eq!(updates_in(&picture.into_rgb8()), 120);

    let mut window = computer.open_restless(probe, BALL);
    for _ in 0..100 {
        window.drag_with("Left", &[(5, 5), (9, 9)]);
        window.frame_after(0.02);
    }
    assert_eq!(updates_in(&window.saved_picture()), 120);
    window.keys("space");
    assert_eq!(
        probe.run(&format!("{} --print", window.quit())).success(),
        "120\n"
    );
}

#[test]
fn each_classroom_sketch_and_starter_rests_after_each_kind_of_input() {
    for sketch in Sketch::MAIN.into_iter().chain(Sketch::STARTERS) {
        let mut window = Computer::new().open(sketch, "");
        for keys in ["3", "Next", "Prior", "ctrl+y", "F2 Tab Right Escape"] {
            window.keys(keys);
            window.frame_after(1.0);
            assert!(!window.is_moving, "{} after {keys}", sketch.name());
        }
    }
}
