//! `watch`, in a crate that `new --crate` has made. It shares this build, so only the sketch is
//! compiled.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::rig::{Desktop, Window, wait_until};
use crate::support::{Sketch, finish, project, scratch, sketchbook};

/// Its red and its green are parameters, and each key adds to its blue.
const SOURCE: &str = r#"use sketchbook::prelude::*;

const RED: Param<usize> = Param::new("red", 10, 0..=255, "");
const GREEN: Param<usize> = Param::new("green", 20, 0..=255, "");

fn view(stage: &Stage, blue: &u8, draw: &Draw) {
    let colour = Color::srgb_u8(stage.get(RED) as u8, stage.get(GREEN) as u8, *blue);
    draw.background().color(colour);
    // Here.
}

fn main() -> ExitCode {
    Sketch::new("watched", |_| 0)
        .param(RED)
        .param(GREEN)
        .key_pressed(|_, blue, _| *blue += 50)
        .view(view)
        .run()
}
"#;
const TOP_CORNER: (u32, u32) = (3, 3);
/// The report of a mishap covers this pixel.
const BOTTOM_CORNER: (u32, u32) = (3, 596);

/// As many editors save.
fn save(own_crate: &Path, source: &str) {
    let draft = own_crate.join("src/draft");
    fs::write(&draft, source).unwrap();
    fs::rename(draft, own_crate.join("src/main.rs")).unwrap();
}

fn make_crate(folder: &Path) {
    finish(sketchbook(project(), &["new", "watched", "--crate"]).arg(folder)).success();
    save(folder, SOURCE);
    let mut cargo = Command::new(env!("CARGO"));
    let built = finish(cargo.args(["build", "--bins"]).current_dir(folder));
    assert_eq!(built.status, Some(0), "{}", built.stderr);
}

fn expect_plain(window: &Window, colour: [u8; 3]) {
    wait_until(&format!("{colour:?}"), || {
        let picture = window.picture();
        picture[TOP_CORNER].0 == colour && picture[BOTTOM_CORNER].0 == colour
    });
}

fn expect_report_over(window: &Window, colour: [u8; 3]) {
    wait_until(&format!("a report over {colour:?}"), || {
        let picture = window.picture();
        picture[TOP_CORNER].0 == colour && picture[BOTTOM_CORNER].0 != colour
    });
}

fn expect_settings_beside(window: &Window, colour: [u8; 3]) {
    wait_until(&format!("the settings beside {colour:?}"), || {
        let picture = window.picture();
        let has_sketch = picture.pixels().any(|pixel| pixel.0 == colour);
        has_sketch && picture.pixels().any(|pixel| pixel.0 != colour)
    });
}

#[test]
#[ignore = "needs a display"]
fn each_save_is_brought_in_and_every_mishap_is_shown_and_recovered_from() {
    let desktop = Desktop::new();
    let folder = scratch();
    let own_crate = folder.path().join("my crate");
    make_crate(&own_crate);

    let mut command = desktop.program(env!("CARGO"));
    command.args(["run", "--", "watch", "watched", "--", "--red", "200"]);
    let mut window = desktop.open_restless(Sketch::Probe, command.current_dir(&own_crate));
    expect_plain(&window, [200, 20, 0]);
    let title = window.title();
    desktop.input("key x");
    expect_plain(&window, [200, 20, 50]);

    // The red that was given stays, whatever its default becomes.
    let source = SOURCE.replace("\"red\", 10", "\"red\", 11");
    for (green, mishap) in [
        (30, "no_such_name;"),
        (40, "assert!(*blue == 1);"),
        (50, "while *blue > 0 {}"),
    ] {
        let good = source.replace("\"green\", 20", &format!("\"green\", {green}"));
        save(&own_crate, &good);
        expect_plain(&window, [200, green, 50]);
        save(&own_crate, &good.replace("// Here.", mishap));
        expect_report_over(&window, [200, green, 50]);
    }
    save(&own_crate, &source);
    expect_plain(&window, [200, 20, 50]);
    assert_eq!(desktop.windows(), [window.id]);
    assert_eq!(window.title(), title);

    desktop.input("key F2");
    expect_settings_beside(&window, [200, 20, 50]);
    let size = window.size();
    save(
        &own_crate,
        &source.replace("\"green\", 20", "\"green\", 60"),
    );
    expect_settings_beside(&window, [200, 60, 50]);
    assert_eq!(window.size(), size);

    desktop.input("key ctrl+q");
    let finished = window.process.finish();
    finished.assert_says("cannot find value `no_such_name`");
    finished.assert_says("panicked at src/main.rs:9");
    assert_eq!(finished.status, Some(0));
    let resumed = finished.resume_line();
    assert!(resumed.contains("--red 200") && !resumed.contains("--green"));
    let survivors = finish(Command::new("pgrep").args(["-f", "/watched --red 200"]));
    assert_eq!(survivors.stdout, "");
}

#[test]
#[ignore = "needs a display"]
fn a_saved_shader_shows_with_no_build_and_its_mistake_over_the_last_picture() {
    let desktop = Desktop::new();
    let folder = scratch();
    let options = ["new", "pool", "--from", "ripples", "--crate"];
    finish(sketchbook(project(), &options).arg(folder.path())).success();
    let save_shader = |colour: &str| {
        let code = format!("fn shade(at: vec2f) -> vec4f {{\n return vec4f({colour}, 1.0);\n}}");
        fs::write(folder.path().join("src/pool.wgsl"), code).unwrap();
    };
    save_shader("1.0, 0.0, 0.0");
    let mut cargo = Command::new(env!("CARGO"));
    let built = finish(cargo.args(["build", "--bins"]).current_dir(&folder));
    assert_eq!(built.status, Some(0), "{}", built.stderr);

    let mut command = desktop.program(env!("CARGO"));
    command.args(["run", "--", "watch", "--", "--size", "600x600"]);
    let mut window = desktop.open_restless(Sketch::Probe, command.current_dir(&folder));
    expect_plain(&window, [255, 0, 0]);
    let running = || finish(Command::new("pgrep").args(["-f", "/pool --size 600x600"])).stdout;
    let first_build = running();
    save_shader("0.0, 1.0, 0.0");
    expect_plain(&window, [0, 255, 0]);
    save_shader("0.0, oops, 0.0");
    expect_report_over(&window, [0, 255, 0]);
    save_shader("0.0, 0.0, 1.0");
    expect_plain(&window, [0, 0, 255]);
    assert!(!first_build.is_empty() && running() == first_build);

    desktop.input("key ctrl+q");
    window.process.finish().assert_says("src/pool.wgsl:2: ");
}
