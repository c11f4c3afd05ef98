//! Lessons without a window.

use serde_json::json;

use crate::support::{Sketch, finish, project, scratch};

#[test]
fn each_classroom_sketch_has_its_own_lesson() {
    assert_eq!(
        Sketch::Toads.json("--lesson intro --scene 2")["board"],
        "T_F"
    );
    assert_eq!(
        Sketch::Hoppers.json("--lesson intro --scene 5")["jumps"],
        json!([3, 17, 6])
    );
    assert_eq!(Sketch::Poem.json("--lesson intro")["words"][0], "plums");
    Sketch::Poem
        .run("--lesson intro --scene 99 --print")
        .assert_error(2, &["no scene 99", "1 to 6"]);
    Sketch::Poem
        .run("--lesson outro --print")
        .assert_error(2, &["no lesson outro", "intro or"]);
}

#[test]
fn the_detective_hides_its_forecast_until_it_is_asked() {
    let shown = |options| {
        String::from_utf8(Sketch::Hoppers.export(
            &format!("--lesson intro --scene 5 --guesses hop,hop,hop,hop {options}"),
            "svg",
        ))
        .unwrap()
    };
    assert!(
        !shown("").contains("likely")
            && !shown("").contains("90%")
            && shown("--forecast").contains("90%")
    );
}

/// This file is the first version of the format, and must open in every later release.
#[test]
fn a_teachers_lesson_finds_its_files_beside_it_from_any_folder() {
    let lesson = project().join("tests/sketches/released/lesson-1/monday.txt");
    let options = format!("--lesson '{}' --scene 2", lesson.display());
    assert_eq!(
        Sketch::Poem.json(&options)["text"],
        "My crème brûlée is here"
    );
}

#[test]
fn a_scene_that_the_sketch_refuses_names_its_line() {
    let folder = scratch();
    std::fs::write(
        folder.path().join("mine.txt"),
        "title: One\r\n\r\ntitle: Two\r\nresume: --moves 1\r\n",
    )
    .unwrap();
    finish(
        Sketch::Toads
            .command("--lesson mine.txt --print")
            .current_dir(&folder),
    )
    .assert_error(2, &["mine.txt, line 4: ", "illegal"]);
}

#[test]
fn a_resumed_poem_goes_on_to_new_ones() {
    let poems = |options: &str| {
        Sketch::Poem
            .run(&format!("--seed 7 --json {options}"))
            .success()
            .lines()
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    assert_eq!(poems("--poem 3 --count 2"), poems("--count 4")[2..]);
}
