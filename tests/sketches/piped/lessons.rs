//! Lessons, and what a teacher saves from a window.

use super::rig::Computer;
use crate::support::{Sketch, files_in, pages_of};

#[test]
#[ignore = "needs poppler"]
fn a_class_set_is_saved_from_the_window() {
    let computer = Computer::new();
    let mut window = computer.open(Sketch::Hoppers, "--level 1");
    window.keys(&format!("F2 {}Return", "Tab ".repeat(12)));
    // The form stays until it has a number that it can use.
    window.keys("r Return BackSpace 0 Return BackSpace 7 0 0 Return BackSpace BackSpace Return");
    assert_eq!(files_in(computer.folder()), ["hoppers-001.pdf"]);
    let pdf = std::fs::read(computer.folder().join("hoppers-001.pdf")).unwrap();
    assert_eq!(pages_of(&pdf).len(), 8);
}

#[test]
fn the_remote_walks_each_lesson_to_its_end_and_back_to_its_start() {
    const MORE_THAN_ANY_LESSON_HAS: usize = 70;
    let lessons = [
        (Sketch::Toads, "intro"),
        (Sketch::Toads, "values"),
        (Sketch::Poem, "intro"),
        (Sketch::Hoppers, "intro"),
    ];
    for (sketch, name) in lessons {
        let computer = Computer::new();
        let options = format!("--lesson {name} --seed 1 --no-animation");
        let start = computer.open(sketch, &options).quit();
        let mut window = computer.open(sketch, &options);
        for (key, ending) in [
            ("Next", "That was the last scene."),
            ("Prior", "This is the first scene."),
        ] {
            for _ in 0..MORE_THAN_ANY_LESSON_HAS {
                window.keys(key);
            }
            assert!(window.status.ends_with(ending), "{}", window.status);
            window.quit();
            window = computer.open(sketch, "--continue");
        }
        assert_eq!(window.quit(), start);
    }
}
