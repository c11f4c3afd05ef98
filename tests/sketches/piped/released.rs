//! The records that 4c0d6f2 stored open whole, and go on without a duplicate.

use std::fs;

use serde_json::{Value, json};

use super::rig::Computer;
use crate::released::stored;
use crate::support::{SAME_STATE, Sketch, assert_alike, files_in, finish, open_picture};

fn computer_with_record_of(sketch: Sketch) -> Computer {
    let computer = Computer::new();
    let from = stored("4c0d6f2/work").join(sketch.name());
    let to = computer.folder_of_records(sketch);
    fs::create_dir_all(&to).unwrap();
    for name in files_in(&from) {
        fs::copy(from.join(&name), to.join(&name)).unwrap();
    }
    computer
}

#[test]
fn a_game_a_poem_and_a_lesson_give_what_they_gave() {
    for sketch in [Sketch::Toads, Sketch::Poem, Sketch::Hoppers] {
        let computer = computer_with_record_of(sketch);
        let printed = finish(&mut computer.command(sketch, "--continue --json")).success();
        let before =
            fs::read_to_string(stored(&format!("4c0d6f2/{}.json", sketch.name()))).unwrap();
        let read = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        assert_eq!(read(&printed), read(&before));
    }
}

#[test]
fn the_other_scenes_of_a_lesson_are_as_they_were_left() {
    let computer = computer_with_record_of(Sketch::Hoppers);
    let mut window = computer.open(Sketch::Hoppers, "--continue");
    window.keys("Prior");
    assert!(
        window.status.starts_with("There is no 29"),
        "{}",
        window.status
    );
    window.keys("Prior");
    let state = window.final_state();
    assert_eq!(
        [&state["path"], &state["total"]],
        [&json!([1, 3]), &json!(1)]
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_painting_a_poster_and_a_simulation_give_the_pictures_that_they_gave() {
    let assert_gives = |computer: &Computer, sketch, name: &str| {
        let before = open_picture(stored(&format!("4c0d6f2/pictures/{name}.png")));
        assert_alike(
            &computer.exported(sketch, "--continue --size 320x180"),
            &before,
            SAME_STATE,
        );
    };
    for name in ["paint", "poster", "flock"] {
        let sketch = Sketch::Gallery(name);
        assert_gives(&computer_with_record_of(sketch), sketch, name);
    }

    let paint = Sketch::Gallery("paint");
    let computer = computer_with_record_of(paint);
    let mut window = computer.open(paint, "--continue");
    let is_back = (0..5).any(|_| {
        window.keys("Prior");
        window.title().ends_with("seed 1")
    });
    assert!(is_back, "{}", window.title());
    window.quit();
    assert_gives(&computer, paint, "paint-before");
}
