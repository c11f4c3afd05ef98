//! What an experimenter does: sliders, theme files and Ctrl+S.

use std::fs;

use image::Rgb;

use super::rig::{Desktop, resume_line, wait_for};
use crate::mishaps::READ_ONLY_FOLDER;
use crate::support::{Sketch, assert_alike, decode, difference, files_in};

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
    let (file, draft) = (
        desktop.folder().join("my theme.toml"),
        desktop.folder().join("draft"),
    );
    fs::write(&file, "background = \"#ffeedd\"").unwrap();
    let mut window = desktop.open(Sketch::Poem, "--theme 'my theme.toml'");
    let corner = || window.picture()[(1, 250)];
    assert_eq!(corner(), Rgb([0xff, 0xee, 0xdd]));

    fs::write(&file, "background = \"#ddeeff\"").unwrap();
    wait_for("a theme saved in place", || {
        (corner() == Rgb([0xdd, 0xee, 0xff])).then_some(())
    });
    let good = window.picture();
    fs::write(&file, "\nbackground = \"#dde").unwrap();
    wait_for("the error on screen", || {
        (difference(&good, &window.picture()) > 0.02).then_some(())
    });
    assert_eq!(corner(), Rgb([0xdd, 0xee, 0xff]));
    fs::write(&draft, "background = \"#ddeeff\"")
        .and_then(|()| fs::rename(&draft, &file))
        .unwrap();
    wait_for("a theme saved by renaming", || {
        (window.picture() == good).then_some(())
    });

    desktop.input("key ctrl+q");
    let finished = window.process.finish();
    finished.assert_error(0, &["my theme.toml", "line 2"]);
    assert!(resume_line(&finished).contains("my theme.toml'"));
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_s_overwrites_nothing_and_survives_quitting_at_once() {
    let desktop = Desktop::new();
    let file = |number| {
        desktop
            .folder()
            .join(format!("toads_and_frogs-00{number}.png"))
    };
    fs::write(file(1), "mine").unwrap();
    let mut window = desktop.open(Sketch::Toads, "--no-animation");
    desktop.input("key --delay 0 ctrl+s 3 ctrl+s ctrl+q");
    let printed = window.process.finish().success();

    assert_eq!(files_in(desktop.folder()).len(), 3);
    assert_eq!(fs::read(file(1)).unwrap(), b"mine");
    for (line, (number, moves)) in printed.lines().zip([(2, ""), (3, "--moves 3")]) {
        assert_eq!(
            fs::canonicalize(line).unwrap(),
            file(number).canonicalize().unwrap()
        );
        assert_alike(
            &decode(&fs::read(line).unwrap()),
            &Sketch::Toads.picture(moves),
            0.0,
        );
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
    assert!(resume_line(&finished).contains("--moves 3 "));
}
