//! Lessons without a window.

use serde_json::json;

use crate::released::stored;
use crate::support::{Sketch, finish, scratch};

#[test]
fn each_classroom_sketch_has_its_own_lesson() {
    assert_eq!(
        Sketch::Toads.json("--lesson intro --scene 2")["board"],
        "T_F"
    );
    assert_eq!(
        Sketch::Hoppers.json("--lesson intro --scene 5")["jumps"],
        json!([3, 7, 3])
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
    let scene = "--lesson intro --scene 5 --guesses hop,hop,hop";
    let unasked = String::from_utf8(Sketch::Hoppers.export(scene, "svg")).unwrap();
    assert!(!unasked.contains("likely") && !unasked.contains("92%"));
    let asked = Sketch::Hoppers.export(&format!("{scene} --forecast"), "svg");
    assert!(String::from_utf8(asked).unwrap().contains("92%"));
}

/// This file is the first version of the format, and must open in every later release.
#[test]
fn a_teachers_lesson_finds_its_files_beside_it_from_any_folder() {
    let lesson = stored("lesson-1/monday.txt");
    let options = format!("--lesson '{}' --scene 2", lesson.display());
    assert_eq!(
        Sketch::Poem.json(&options)["text"],
        "My crème brûlée is here"
    );
}

#[test]
fn a_scene_that_the_sketch_refuses_names_its_line() {
    let folder = scratch();
    let lesson = "title: One\r\n\r\ntitle: Two\r\nresume: --moves 1\r\n";
    std::fs::write(folder.path().join("mine.txt"), lesson).unwrap();
    let mut command = Sketch::Toads.command("--lesson mine.txt --print");
    finish(command.current_dir(&folder)).assert_error(2, &["mine.txt, line 4: ", "illegal"]);
}

#[test]
fn a_resumed_poem_goes_on_to_new_ones() {
    let from_the_first = Sketch::Poem.run("--seed 7 --json --count 4").success();
    let from_the_third = Sketch::Poem.run("--seed 7 --json --poem 3 --count 2");
    assert!(
        from_the_first
            .lines()
            .skip(2)
            .eq(from_the_third.success().lines())
    );
}
