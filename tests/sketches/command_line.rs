//! What scripts rely on, with no display and no graphics driver.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Finished, Sketch, finish, scratch};

#[test]
fn every_sketch_has_a_version_and_a_help_with_examples_and_keys() {
    for sketch in Sketch::MAIN {
        let version = format!("{} {}\n", sketch.name(), env!("CARGO_PKG_VERSION"));
        assert_eq!(sketch.run("--version").success(), version);
        let help = sketch.run("--help").success();
        for part in [
            "--seed",
            "--monitor",
            "--export",
            "Examples:",
            "Keys:",
            "PageDown",
            "F11",
        ] {
            assert!(help.contains(part), "no {part} in the help of {sketch:?}");
        }
    }
}

#[test]
fn every_sketch_repeats_itself_for_a_seed() {
    for sketch in Sketch::MAIN {
        let words = sketch.run("--seed 5 --print").success();
        assert!(words.split_whitespace().count() > 5, "{words}");
        assert_eq!(sketch.run("--seed 5 --print").success(), words);
        assert!(sketch.json("--seed 5").is_object());
    }
    assert_ne!(Sketch::Poem.json("--seed 5"), Sketch::Poem.json("--seed 6"));
    assert_ne!(
        Sketch::Hoppers.json("--seed 5"),
        Sketch::Hoppers.json("--seed 6")
    );
}

#[test]
fn toads_gives_its_state_and_its_analysis() {
    let after_one = json!({"board": "TT_T__FFF", "turn": "frogs", "legal": [7], "winner": null});
    assert_eq!(Sketch::Toads.json("--moves 3"), after_one);
    let half = Sketch::Toads.json("--board t.tf --analysis");
    assert_eq!(half["outcome"], "L");
    assert_eq!(half["value"], "1/2");
    assert_eq!(Sketch::Toads.json("--puzzle")["moves_left"], 27);
}

#[test]
fn toads_solves_boards_from_standard_input() {
    let mut command = Sketch::Toads.command("--solve -");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let boards = child.stdin.as_mut().unwrap();
    boards.write_all(b"T_F\r\nT_TFF\r\n").unwrap();
    let solved = Finished::from(child.wait_with_output().unwrap()).success();
    assert_eq!(solved, "T_F\tN\t*\nT_TFF\tL\t^\n");
}

#[test]
fn the_poem_takes_given_words_and_prints_one_object_a_line() {
    let poem = Sketch::Poem.json("--fill plums,icebox,saving,share,delicious,sweet,cold");
    let text = poem["text"].as_str().unwrap();
    assert!(text.starts_with("I have eaten\nthe plums\nthat were in\n"));
    let printed = Sketch::Poem.run("--count 3 --json").success();
    assert_eq!(printed.lines().count(), 3);
    for line in printed.lines() {
        let poem: Value = serde_json::from_str(line).unwrap();
        assert_eq!(poem["words"].as_array().unwrap().len(), 7);
    }
}

#[test]
fn hoppers_follows_a_given_pattern() {
    let odds_first = "1,3,5,7,9,11,13,15,17,19,21,23,25,2,4,6,8,10,12,14,16,18,20,22,24";
    let options = format!("--jumps 3,17,6 --order {odds_first} --guesses 1,1,1,9");
    let game = Sketch::Hoppers.json(&options);
    assert_eq!(game["path"], json!([1, 7, 16, 3, 9]));
    assert_eq!(game["alert"]["incorrect"], 3);
    assert_eq!(game["alert"]["total"], 4);
}

#[test]
fn bad_options_have_status_two_and_name_their_cause() {
    let cases = [
        (Sketch::Toads, "--board TXF", "square 2 of the board is 'X'"),
        (
            Sketch::Toads,
            "--moves 3,3",
            "move 2 (square 3) is illegal on TT_T__FFF",
        ),
        (
            Sketch::Toads,
            "--solve no-such-file",
            "no-such-file: cannot be read",
        ),
        (Sketch::Toads, "--hop-height 7", "from 0 to 1"),
        (
            Sketch::Poem,
            "--fill a,b,c,d,e,f,g,h",
            "has 8 entries, but the template has 7 blanks",
        ),
        (
            Sketch::Poem,
            "--template no-such-file",
            "no-such-file: is neither a file nor a shipped",
        ),
        (Sketch::Hoppers, "--level 5", "\"5\" is not a level"),
        (Sketch::Hoppers, "--jumps 3,25", "\"25\" is not a jump"),
        (
            Sketch::Trails,
            "--pinz 5",
            "a similar argument exists: '--pins'",
        ),
        (
            Sketch::Trails,
            "--size 9000x1",
            "a width and a height from 1 to 8192",
        ),
        (
            Sketch::Trails,
            "--theme no-such-file",
            "no-such-file: cannot be read",
        ),
    ];
    for (sketch, options, cause) in cases {
        let refused = sketch.run(&format!("{options} --print"));
        refused.assert_error(2, &[cause]);
        assert_eq!(refused.stdout, "");
    }
    Sketch::Trails
        .run("--export picture.jpg")
        .assert_error(2, &["picture.jpg", ".png or .gif"]);
    Sketch::Trails
        .run("--export a.gif --size 4000x9")
        .assert_error(2, &["at most 2048"]);
}

#[test]
fn a_letter_that_the_font_lacks_is_reported_with_its_line() {
    let folder = scratch();
    // Unicode has not given this code out, so no font on any computer has it.
    let template = "I have eaten\nthe \u{378} {nns}\n";
    std::fs::write(folder.path().join("own.txt"), template).unwrap();
    let mut command = Sketch::Poem.command("--template own.txt --export poem.png");
    finish(command.current_dir(&folder)).assert_error(2, &["own.txt", "line 2", "U+0378"]);
}

#[test]
fn a_reader_that_leaves_early_is_no_error() {
    for sketch in [Sketch::Poem, Sketch::Hoppers] {
        let mut command = sketch.command("--count 100000 --print");
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.next().is_some());
        drop(lines);
        Finished::from(child.wait_with_output().unwrap()).success();
    }
}

#[test]
fn every_sketch_says_what_it_is() {
    for sketch in Sketch::all() {
        let help = sketch.run("--help").success();
        assert!(!help.starts_with("A sketch."), "{}", sketch.name());
    }
}
