//! Dragging, held keys, steps and recording, and the same drawing in plain nannou.

use std::time::Duration;

use super::rig::{Desktop, SCREEN, resume_line, wait_for};
use crate::mishaps::signal;
use crate::support::{SAME_STATE, Sketch, assert_alike, decode, difference, files_in, through};

#[test]
#[ignore = "needs a display"]
fn a_painting_survives_full_screen_and_page_down_and_is_saved_and_resumed() {
    let (desktop, paint) = (Desktop::new(), Sketch::Gallery("paint"));
    let mut window = desktop.open(paint, "--seed 1");
    window.input("mousemove 500 200 click 4 click 4 mousedown 1 mousemove 600 150 mousemove 640 260 mousemove 560 300 mouseup 1 mousemove 9999 9999");
    let painted = window.picture();
    assert!(difference(&painted, &paint.picture("")) > 0.05);
    window.keys("F5");
    window.expect_size(SCREEN);
    window.keys("Escape Next");
    window.expect_size((960, 540));
    assert_alike(&window.picture(), &paint.picture(""), 0.0);
    window.keys("Prior ctrl+s");
    assert_alike(
        &decode(&std::fs::read(desktop.folder().join("paint-001.png")).unwrap()),
        &painted,
        SAME_STATE,
    );
    assert_alike(&paint.picture(&window.quit()), &painted, SAME_STATE);
}

#[test]
#[ignore = "needs a display"]
fn a_held_key_steers_and_the_resume_line_flies_the_same_flight() {
    let (desktop, lander) = (Desktop::new(), Sketch::Gallery("lander"));
    let mut window = desktop.open(lander, "--seed 1 --paused");
    window.input(&format!(
        "keydown Up keydown Right\n{}keyup Up keyup Right key period",
        "key period\n".repeat(29)
    ));
    let seen = window.picture();
    let resumed = window.quit();
    assert!(resumed.contains("--at 0.5 --paused"), "{resumed}");
    assert_alike(&lander.picture(&resumed), &seen, 0.0001);
    assert_ne!(
        lander.json(&resumed)["status"],
        lander.json("--seed 1 --at 0.5")["status"]
    );
}

#[test]
#[ignore = "needs a display"]
fn a_simulation_is_the_same_in_a_window_and_an_export() {
    let desktop = Desktop::new();
    for name in ["flow", "life", "cube"] {
        desktop
            .open(Sketch::Gallery(name), "--seed 2 --at 1 --paused")
            .assert_shows("--seed 2 --at 1");
    }
}

#[test]
#[ignore = "needs a display and ffmpeg"]
fn a_key_records_the_window_and_quitting_finishes_the_video() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Toads, "");
    window.keys("ctrl+r 3");
    assert!(window.title().ends_with("(recording)"));
    window.quit();
    assert_eq!(files_in(desktop.folder()), ["toads_and_frogs-001.mp4"]);
    let video = std::fs::read(desktop.folder().join("toads_and_frogs-001.mp4")).unwrap();
    let last = decode(&through(
        "ffmpeg",
        "-i input -vf reverse -frames:v 1 -c:v png -f image2pipe -",
        &video,
    ));
    assert_alike(&last, &Sketch::Toads.picture("--moves 3"), 0.01);
}

#[test]
#[ignore = "needs a display"]
fn a_signal_ends_a_sketch_that_is_stuck_in_its_view() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Probe, "--case nothing");
    desktop.input("key x");
    wait_for("the loop", || {
        (!window.process.rests_for(Duration::from_millis(500))).then_some(())
    });
    std::thread::sleep(Duration::from_millis(500));
    signal(&window.process.child, libc::SIGTERM);
    let finished = window.process.finish();
    finished.assert_error(130, &["never ends"]);
    assert!(resume_line(&finished).starts_with("--case nothing"));
}

#[test]
#[ignore = "needs a display"]
fn each_kind_of_primitive_is_as_plain_nannou_draws_it() {
    let (desktop, ours) = (Desktop::new(), Sketch::Probe.picture("--case primitives"));
    let window = desktop.open_restless(
        Sketch::Probe,
        desktop.command(Sketch::Probe, "").env("PROBE_NANNOU", "1"),
    );
    let theirs = wait_for("nannou's picture", || {
        Some(window.picture()).filter(|seen| difference(seen, &ours) < 0.1)
    });
    // Its edges are lighter, as it smooths them in linear light. All else must agree.
    let is_flat = |&(x, y): &(u32, u32)| {
        (0..9).all(|near| ours[(x + near % 3 - 1, y + near / 3 - 1)] == ours[(x, y)])
    };
    let flat: Vec<_> = (1..399)
        .flat_map(|x| (1..399).map(move |y| (x, y)))
        .filter(is_flat)
        .collect();
    let differs = |&&place: &&(u32, u32)| {
        (0..3).any(|channel| ours[place][channel].abs_diff(theirs[place][channel]) > 40)
    };
    // nannou drops a second mesh, which is the eleventh shape.
    assert_eq!(
        flat.iter()
            .filter(|&&(x, y)| (x / 100, y / 100) != (2, 2))
            .find(differs),
        None
    );
    assert_eq!(ours[(250, 260)].0, [255, 0, 0]);
    assert!(flat.iter().filter(|&&place| ours[place][1] == 0).count() > 20_000);
}
