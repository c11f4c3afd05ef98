//! What an experimenter does: sliders, theme files and Ctrl+S.

use std::fs;

use image::Rgb;

use super::rig::{Desktop, wait_until};
use crate::mishaps::READ_ONLY_FOLDER;
use crate::support::{Sketch, assert_alike, difference, files_in, open_picture};

/// A pixel of the poem's window that has the background's colour.
const MARGIN: (u32, u32) = (1, 250);

#[test]
#[ignore = "needs Xvfb"]
fn a_slider_and_the_seed_change_the_picture_and_reach_the_resume_line() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Trails, "--seed 4 --no-animation");
    let before = window.picture();
    window.keys("F2 Tab Right Right");
    window.keys("Tab Tab Tab Tab Tab Tab Tab Return Escape");
    let after = window.picture();
    assert!(difference(&before, &after) > 0.05);
    let options = window.quit();
    assert!(options.contains("--seed 5 --pins 153 "), "{options}");
    assert_alike(
        &desktop.open(Sketch::Trails, &options).picture(),
        &after,
        0.0,
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_theme_is_reloaded_at_rest_and_a_broken_one_keeps_the_last_good_look() {
    let desktop = Desktop::new();
    let file = desktop.folder().join("my theme.toml");
    fs::write(&file, "background = \"#ffeedd\"").unwrap();
    let mut window = desktop.open(Sketch::Poem, "--theme 'my theme.toml'");
    assert_eq!(window.picture()[MARGIN], Rgb([0xff, 0xee, 0xdd]));

    fs::write(&file, "background = \"#ddeeff\"").unwrap();
    wait_until("a theme saved in place", || {
        window.picture()[MARGIN] == Rgb([0xdd, 0xee, 0xff])
    });
    let good = window.picture();
    fs::write(&file, "\nbackground = \"#dde").unwrap();
    wait_until("the error on screen", || {
        difference(&good, &window.picture()) > 0.02
    });
    assert_eq!(window.picture()[MARGIN], Rgb([0xdd, 0xee, 0xff]));

    let draft = desktop.folder().join("draft");
    fs::write(&draft, "background = \"#ddeeff\"").unwrap();
    fs::rename(&draft, &file).unwrap();
    wait_until("a theme saved by renaming", || window.picture() == good);

    desktop.input("key ctrl+q");
    let finished = window.process.finish();
    finished.assert_error(0, &["my theme.toml", "line 2"]);
    assert!(finished.resume_line().contains("my theme.toml'"));
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_s_overwrites_nothing_and_survives_quitting_at_once() {
    let desktop = Desktop::new();
    let mine = desktop.folder().join("toads_and_frogs-001.png");
    fs::write(&mine, "mine").unwrap();
    let mut window = desktop.open(Sketch::Toads, "--no-animation");
    desktop.input("key --delay 0 ctrl+s 3 ctrl+s ctrl+q");
    let printed = window.process.finish().success();

    assert_eq!(files_in(desktop.folder()).len(), 3);
    assert_eq!(fs::read(mine).unwrap(), b"mine");
    let mut printed_names = printed.lines();
    for (number, moves) in [("002", ""), ("003", "--moves 3")] {
        let file = desktop
            .folder()
            .join(format!("toads_and_frogs-{number}.png"));
        let printed_name = fs::canonicalize(printed_names.next().unwrap());
        assert_eq!(printed_name.unwrap(), file.canonicalize().unwrap());
        assert_alike(&open_picture(file), &Sketch::Toads.picture(moves), 0.0);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_failed_save_is_shown_and_the_sketch_goes_on() {
    let desktop = Desktop::new();
    let mut command = desktop.command(Sketch::Toads, "");
    let mut window = desktop.open_with(Sketch::Toads, command.current_dir(READ_ONLY_FOLDER));
    let before = window.picture();
    window.keys("ctrl+s");
    assert!(difference(&before, &window.picture()) > 0.05);
    desktop.input("key 3 ctrl+q");
    let finished = window.process.finish();
    finished.assert_error(0, &["cannot write a file"]);
    assert!(finished.resume_line().contains("--moves 3 "));
}
