//! The two promises: the programs in a release's manual still build, and what was stored with a
//! release still opens.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::{Sketch, check_builds, files_in, finish, project, scratch};

/// A file or a folder under this one.
pub fn stored(path: &str) -> PathBuf {
    project().join("tests/sketches/released").join(path)
}

#[test]
fn the_programs_in_the_last_manual_build() {
    let folder = stored("666bbb2/manual");
    let programs = files_in(&folder);
    assert_eq!(programs.len(), 8);
    for program in programs {
        check_builds(&folder.join(program));
    }
}

#[test]
fn resume_lines_templates_and_word_lists_give_what_they_gave() {
    let outputs = fs::read_to_string(stored("1591a49/outputs.txt")).unwrap();
    let cases: Vec<&str> = outputs.split("\n$ ").skip(1).collect();
    assert!(cases.len() > 30);
    for case in cases {
        let (line, before) = case.split_once('\n').unwrap();
        let (name, options) = line.split_once(' ').unwrap();
        let mut command = Sketch::named(name).command(options);
        let ran = finish(command.current_dir(stored("1591a49/files")));
        assert_eq!(ran.status, Some(0), "{line}: {}", ran.stderr);
        if line.ends_with("--json") {
            assert_keeps_fields(before, &ran.stdout, line);
        } else {
            assert!(
                ran.stdout.starts_with(before),
                "{line}: {:.200}",
                ran.stdout
            );
        }
    }
}

/// Both texts have an object on each line. There may be new fields.
fn assert_keeps_fields(before: &str, now: &str, command: &str) {
    assert_eq!(now.lines().count(), before.lines().count(), "{command}");
    for (before, now) in before.lines().zip(now.lines()) {
        let before: Value = serde_json::from_str(before).unwrap();
        let now: Value = serde_json::from_str(now).unwrap();
        for (field, value) in before.as_object().unwrap() {
            assert_eq!(&now[field], value, "{command}");
        }
    }
}

/// The SVG of each screen in a stored theme, one after the other.
fn drawn_in(theme: &str, screens: &[(Sketch, &str)]) -> String {
    let folder = scratch();
    let file = folder.path().join("screen.svg");
    let mut drawings = String::new();
    for (sketch, options) in screens {
        let mut command = sketch.command(options);
        command.arg("--theme").arg(stored(theme));
        finish(command.arg("--export").arg(&file)).success();
        drawings += &fs::read_to_string(&file).unwrap();
    }
    drawings
}

#[test]
fn every_colour_of_a_stored_theme_is_still_drawn_with() {
    let screens = [
        (Sketch::Toads, "--moves 3,7,4,8,2,9 --analysis"),
        (Sketch::Hoppers, "--jumps 3,17,6 --guesses 4,9,2"),
        (Sketch::Poem, "--seed 1 --grammar"),
    ];
    let every_colour = "#eef6ff #ffffe0 #c8dcf0 #ffb0d0 #101040 #403000 #0060a0 \
        #a03000 #007000 #d00000 #806000 #00a0a0 #9040c0";
    // The ink is that of its base, the dark theme.
    let night_colours = "#001a33 #7ddc1f #ff00aa #f5f1e6";
    for (theme, colours) in [("every", every_colour), ("night", night_colours)] {
        let drawings = drawn_in(&format!("1591a49/files/{theme}.toml"), &screens);
        for colour in colours.split(' ') {
            assert!(drawings.contains(colour), "{theme} lost {colour}");
        }
    }
}
