//! Work is kept, whatever windows are opened and however they end.

use std::fs;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::RgbImage;
use serde_json::json;

use super::rig::{Desktop, Process, Window, wait_until};
use crate::mishaps::signal;
use crate::support::{SAME_STATE, Sketch, assert_alike, difference, finish, open_picture, project};

const PAINT: Sketch = Sketch::Gallery("paint");

/// Drags from `y` down and to the right, and gives the picture with the pointer out of it.
fn paint_stroke(window: &mut Window, y: u32) -> RgbImage {
    window.input(&format!(
        "mousemove 500 {y} mousedown 1 mousemove 600 {} mousemove 700 {} \
         mouseup 1 mousemove 9999 9999",
        y + 60,
        y + 20
    ));
    window.picture()
}

/// What these options export on this desktop, with its records.
fn exported(desktop: &Desktop, options: &str) -> RgbImage {
    finish(&mut desktop.command(PAINT, &format!("{options} --export seen.png"))).success();
    open_picture(desktop.folder().join("seen.png"))
}

#[test]
#[ignore = "needs a display"]
fn a_painting_outlasts_a_blank_window_that_is_open_beside_it_and_a_kill() {
    let desktop = Desktop::new();
    let mut window = desktop.open(PAINT, "--seed 1");
    let painted = paint_stroke(&mut window, 100);
    assert!(difference(&painted, &PAINT.picture("")) > 0.01);

    let mut blank = Process::start(&mut desktop.command(PAINT, ""));
    wait_until("the blank window", || desktop.windows().len() == 2);
    signal(&blank.child, libc::SIGTERM);
    blank.finish();
    window.process.child.kill().unwrap();
    desktop.open(PAINT, "").quit();
    assert_alike(&exported(&desktop, "--continue"), &painted, SAME_STATE);
}

#[test]
#[ignore = "needs a display"]
fn work_that_cannot_be_stored_says_so_until_it_has_been_and_none_is_lost() {
    let desktop = Desktop::new();
    let obstacle = desktop.home.path().join("sketchbook");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    let mut window = desktop.open(PAINT, "--seed 1");
    paint_stroke(&mut window, 100);
    let with_notice = paint_stroke(&mut window, 200);
    fs::remove_file(&obstacle).unwrap();
    wait_until("the notice to go", || {
        difference(&with_notice, &window.picture()) > 0.01
    });
    window.process.child.kill().unwrap();
    let painted = exported(&desktop, "--continue");
    assert!(difference(&painted, &PAINT.picture("")) > 0.01);
    let above_notice = |picture| image::imageops::crop_imm(picture, 0, 0, 960, 400).to_image();
    assert_alike(
        &above_notice(&painted),
        &above_notice(&with_notice),
        SAME_STATE,
    );
}

#[test]
#[ignore = "needs a display"]
fn a_dropped_file_is_opened() {
    let desktop = Desktop::new();
    let list = desktop.folder().join("list.txt");
    fs::write(&list, "ancient\nmarvellous\n").unwrap();
    let mut window = desktop.open(Sketch::Poem, "--template haiku");
    desktop.drop_file(window.id, &list);
    window.settle();
    assert!(
        window.title().ends_with("check the words"),
        "{}",
        window.title()
    );
}

#[test]
#[ignore = "needs a display"]
fn ctrl_z_takes_back_a_wipe_and_earlier_work_is_opened_from_the_window() {
    let desktop = Desktop::new();
    let mut window = desktop.open(PAINT, "--seed 1");
    let first = paint_stroke(&mut window, 100);
    paint_stroke(&mut window, 200);
    window.keys("c ctrl+z ctrl+z");
    assert_alike(&window.picture(), &first, 0.0);
    window.quit();

    let mut window = desktop.open(PAINT, "--seed 2");
    paint_stroke(&mut window, 300);
    window.keys("ctrl+e Down Return");
    window.expect_size((960, 540));
    assert_alike(&window.picture(), &first, SAME_STATE);
}

/// A state file with a drag of so many `stretches`, in a spiral.
fn long_drag(stretches: u32) -> String {
    let point = |index: u32| {
        let turn = f64::from(index) / 50.0;
        json!([4.0 * turn * turn.cos(), 4.0 * turn * turn.sin()])
    };
    let entry = |index| {
        let stretch = json!({"MouseDragged": [point(index), point(index + 1)]});
        json!([f64::from(index) / 100.0, {"Event": stretch}])
    };
    let entries: Vec<_> = (0..stretches).map(entry).collect();
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    serde_json::to_writer(&mut packer, &entries).unwrap();
    let code = format!(
        "1{}",
        BASE64_URL_SAFE_NO_PAD.encode(packer.finish().unwrap())
    );
    json!(["--input", code]).to_string()
}

#[test]
#[ignore = "needs a display"]
fn a_long_painting_is_named_by_its_file_in_the_resume_line_and_in_a_lesson() {
    let desktop = Desktop::new();
    fs::write(desktop.folder().join("long.json"), long_drag(3000)).unwrap();
    let mut window = desktop.open(PAINT, "--state long.json --seed 1 --mirrors 1");
    let painted = paint_stroke(&mut window, 100);
    window.keys(&"ctrl+l Return Return ".repeat(6));
    let resumed = window.quit();
    fs::remove_file(desktop.folder().join("long.json")).unwrap();

    assert!(
        resumed.starts_with("--state ") && resumed.len() < 300,
        "{resumed}"
    );
    assert_alike(&exported(&desktop, &resumed), &painted, SAME_STATE);
    let scene = exported(&desktop, "--lesson paint-lesson.txt --scene 6");
    assert_alike(&scene, &painted, SAME_STATE);
}

#[test]
#[ignore = "needs a display"]
fn the_last_state_that_666bbb2_kept_opens_and_is_never_replaced() {
    let stored = project().join("tests/sketches/released/666bbb2/last-state");
    let desktop = Desktop::new();
    let file = desktop.home.path().join("sketchbook/paint.json");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::copy(stored.join("paint.json"), &file).unwrap();
    desktop.open(PAINT, "").quit();
    let seen = exported(&desktop, "--continue --size 480x270");
    assert_alike(&seen, &open_picture(stored.join("paint.png")), SAME_STATE);

    let mut window = desktop.open(PAINT, "--continue");
    let more = paint_stroke(&mut window, 100);
    window.quit();
    assert_alike(&exported(&desktop, "--continue"), &more, SAME_STATE);
    assert_eq!(
        fs::read(file).unwrap(),
        fs::read(stored.join("paint.json")).unwrap()
    );
}
