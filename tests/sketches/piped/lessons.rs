//! Lessons, and what a teacher saves from a window.

use super::rig::Computer;
use crate::support::{Sketch, files_in, pages_of};

#[test]
#[ignore = "needs poppler"]
fn a_class_set_is_saved_from_the_window() {
    let computer = Computer::new();
    let mut window = computer.open(Sketch::Hoppers, "--level 1");
    window.keys("F2");
    window.press_button("Save a class set…");
    // The form stays until it has a number that it can use.
    window.keys("r Return BackSpace 0 Return BackSpace 7 0 0 Return BackSpace BackSpace Return");
    assert_eq!(files_in(computer.folder()), ["hoppers-001.pdf"]);
    let pdf = std::fs::read(computer.folder().join("hoppers-001.pdf")).unwrap();
    assert_eq!(pages_of(&pdf).len(), 8);
}
