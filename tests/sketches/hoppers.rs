//! Hoppers as a whole program, without its window.

use serde_json::Value;

use crate::support::{Sketch, pages_of};

#[test]
#[ignore = "needs poppler"]
fn the_set_that_is_printed_is_the_set_that_is_exported() {
    for screen in ["", "--worksheet"] {
        let options = format!("--seed 3 --level 3 --count 6 {screen}");
        let printed = Sketch::Hoppers.run(&format!("{options} --json")).success();
        let pages = pages_of(&Sketch::Hoppers.export(&options, "pdf"));
        assert_eq!(printed.lines().count(), 6);
        for (line, page) in printed.lines().zip(pages) {
            let checked: Value = serde_json::from_str(line).unwrap();
            let code = page.rsplit(' ').next().unwrap();
            let on_paper = Sketch::Hoppers.json(&format!("--level 3 --pattern {code}"));
            assert_eq!(checked, on_paper, "{options}");
        }
    }
}

#[test]
fn a_set_that_cannot_be_exported_cannot_be_printed_either() {
    for (options, cause) in [
        ("--count 301", "at most 300"),
        ("--count 2 --jumps 1,2", "one sheet"),
    ] {
        let finished = Sketch::Hoppers.run(&format!("{options} --worksheet --print"));
        finished.assert_error(2, &[cause]);
    }
}
