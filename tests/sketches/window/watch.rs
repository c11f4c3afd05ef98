//! `watch`, in a crate that `new --crate` has made. It shares this build, so only the sketch is compiled.

use std::fs;
use std::process::Command;

use super::rig::{Desktop, resume_line, wait_for};
use crate::support::{Sketch, finish, project, scratch};

const SOURCE: &str = r#"
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Param, Sketch};
const RED: Param<usize> = Param::new("red", 10, 0..=255, "");
const GREEN: Param<usize> = Param::new("green", 20, 0..=255, "");
fn main() -> std::process::ExitCode {
    Sketch::new("watched", |_| 0).param(RED).param(GREEN).key_pressed(|_, keys, _| *keys += 50).view(|stage, keys, draw| {
        draw.background().color(Color::srgb_u8(stage.get(RED) as u8, stage.get(GREEN) as u8, *keys));
        // Here.
    }).run()
}
"#;

#[test]
#[ignore = "needs a display"]
fn each_save_is_brought_in_and_every_mishap_is_shown_and_recovered_from() {
    let (desktop, folder) = (Desktop::new(), scratch());
    let (own, tool) = (
        folder.path().join("my crate"),
        env!("CARGO_BIN_EXE_sketchbook"),
    );
    finish(
        Command::new(tool)
            .args(["new", "watched", "--crate"])
            .arg(&own)
            .current_dir(project()),
    )
    .success();
    // As many editors save.
    let save = |source: &str| {
        fs::write(own.join("src/draft"), source)
            .and_then(|()| fs::rename(own.join("src/draft"), own.join("src/main.rs")))
            .unwrap()
    };
    save(SOURCE);
    let built = finish(
        Command::new(env!("CARGO"))
            .args(["build", "--bins"])
            .current_dir(&own),
    );
    assert_eq!(built.status, Some(0), "{}", built.stderr);

    let mut command = desktop.program(env!("CARGO"));
    command
        .args(["run", "--", "watch", "watched", "--", "--red", "200"])
        .current_dir(&own)
        .env("XDG_STATE_HOME", desktop.home.path());
    let mut window =
        desktop.open_restless(Sketch::Probe, command.env("WINIT_X11_SCALE_FACTOR", "1"));
    let expect = |colour: [u8; 3], has_report: bool| {
        let is_shown = |picture: &image::RgbImage| {
            picture[(3, 3)].0 == colour && (picture[(3, 596)].0 != colour) == has_report
        };
        wait_for(&format!("{colour:?}, {has_report}"), || {
            Some(window.picture()).filter(is_shown)
        });
    };
    expect([200, 20, 0], false);
    let title = window.title();
    desktop.input("key x");
    expect([200, 20, 50], false);
    let source = SOURCE.replace("\"red\", 10", "\"red\", 11");
    for (green, mishap) in [
        (30, "no_such_name;"),
        (40, "assert!(*keys == 1);"),
        (50, "while *keys > 0 {}"),
    ] {
        let good = source.replace("\"green\", 20", &format!("\"green\", {green}"));
        save(&good);
        expect([200, green, 50], false);
        save(&good.replace("// Here.", mishap));
        expect([200, green, 50], true);
    }
    save(&source);
    expect([200, 20, 50], false);
    assert_eq!(
        (desktop.windows(), window.title()),
        (vec![window.id], title)
    );

    desktop.input("key ctrl+q");
    let finished = window.process.finish();
    let says = |phrase| finished.stderr.contains(phrase);
    assert!(
        finished.status == Some(0)
            && says("cannot find value `no_such_name`")
            && says("panicked at src/main.rs:9"),
        "{finished:?}"
    );
    assert!(
        resume_line(&finished).contains("--red 200") && !resume_line(&finished).contains("--green")
    );
    assert_eq!(
        finish(Command::new("pgrep").args(["-f", "/watched --red 200"])).stdout,
        ""
    );
}
