//! Whether every word in a window can be read on a phone.

use std::process::Command;

use super::rig::{Computer, Window};
use crate::support::{Sketch, finish, scratch};

const PHONE: &str = "--size 390x740 --seed 1 --no-animation";
const LEAST_PIXELS: f32 = 12.0;
/// Poppler rounds a size to a whole number, so it is asked to enlarge the page.
const ZOOM: f32 = 3.0;

#[track_caller]
fn assert_legible(window: &mut Window, place: &str) {
    let folder = scratch();
    let file = folder.path().join("window.pdf");
    window.save_screenshot(&file);
    let mut command = Command::new("pdftohtml");
    command.args(["-xml", "-stdout", "-i", "-zoom", &ZOOM.to_string()]);
    let listing = finish(command.arg(&file)).success();
    let fonts = listing.split("<fontspec").skip(1);
    let sizes = fonts.map(|font| font.split('"').nth(3).unwrap().parse::<f32>().unwrap());
    let smallest = sizes.reduce(f32::min).expect("there is text") / ZOOM;
    assert!(smallest >= LEAST_PIXELS, "{smallest} in {place}: {listing}");
}

#[test]
#[ignore = "needs poppler"]
fn no_screen_of_toads_and_frogs_has_text_under_twelve_pixels() {
    let computer = Computer::new();
    let solved = "--puzzle --board TTT_FFF --why --moves 3,5,6,4,2,1,3,5,7,6,4,2,3,5,4";
    for screen in [
        "",
        "--set-up",
        "--analysis --moves 3,7,4",
        "--board T_TF --why",
        "--board T_TF --value-tree",
        "--board T_TFF --value-tree",
        "--board T_TF+T_TFF+_F",
        "--board T_TF+T_TFF+_F --why",
        "--board T_TFF --compare 3/4",
        "--puzzle --solved T_F,TT_FF --formula 3n",
        solved,
        &format!("{solved} --revealed 1"),
        &format!("{solved} --revealed 3"),
    ] {
        let mut window = computer.open(Sketch::Toads, &format!("{screen} {PHONE}"));
        assert_legible(&mut window, screen);
    }
}

#[test]
#[ignore = "needs poppler"]
fn no_step_of_a_lesson_has_text_under_twelve_pixels() {
    for (sketch, lesson, _) in Sketch::LESSONS {
        let computer = Computer::new();
        let mut window = computer.open(sketch, &format!("--lesson {lesson} {PHONE}"));
        while !window.status.ends_with("That was the last scene.") {
            let place = format!("{}, {}", sketch.name(), window.status);
            assert_legible(&mut window, &place);
            window.keys("Next");
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn no_panel_and_no_game_opens_with_text_under_twelve_pixels() {
    let lander = Sketch::named("lander");
    for sketch in [Sketch::Toads, Sketch::Poem, Sketch::Hoppers, lander] {
        for keys in ["Escape", "F1", "F2", "F4", "F8", "ctrl+e"] {
            let computer = Computer::new();
            let mut window = computer.open(sketch, PHONE);
            window.keys(keys);
            assert_legible(&mut window, &format!("{} after {keys}", sketch.name()));
        }
    }
}
