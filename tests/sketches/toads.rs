//! What Toads and Frogs shows, read from its exports.

use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use roxmltree::Document;

use crate::support::{Sketch, pages_of};

fn svg(options: &str) -> String {
    String::from_utf8(Sketch::Toads.export(options, "svg")).unwrap()
}

/// Every text on the screen, in the order that they are drawn, with a space between two.
pub fn screen_text(options: &str) -> String {
    let svg = svg(&format!("{options} --size 1920x1080"));
    let document = Document::parse(&svg).unwrap();
    let mut words = Vec::new();
    for node in document.descendants() {
        if let Some(text) = node.attribute("aria-label") {
            words.extend(text.split_whitespace());
        }
    }
    words.join(" ")
}

#[track_caller]
fn assert_shows(options: &str, expected: &str) {
    let text = screen_text(options);
    assert!(text.contains(expected), "{text}");
}

#[test]
fn a_sum_shows_the_value_of_each_row_and_the_total_with_signs_named() {
    assert_shows("--board T_TF+T_TF+T_F", "1/2 1/2 (star) Total");
    assert_shows("--board T_TF+T_TF+T_F", "the toads win, whoever starts");
    assert_shows("--board T_TF+T_TF+T_F", "1 plus star");
}

#[test]
fn the_why_page_goes_from_the_best_options_to_the_value() {
    assert_shows("--board T_TF --why", "{ 0 | 1 } = 1/2");
    assert_shows("--board T_TF+T_ --why", "{ 1 | 2 } = 3/2");
    assert_shows("--board T_TF+T_ --why", "Struck out");
    assert!(!screen_text("--board T_TF --why").contains("Struck out"));
}

#[test]
fn the_why_page_of_a_sum_says_whose_values_it_shows() {
    let sum = "--board T_TF+T_TFF+_F --why";
    assert_shows(sum, "row 2 total −1/2");
    assert_shows(&format!("{sum} --row 1"), "Row 1: { 0 | 1 } = 1/2");
    assert_shows(&format!("{sum} --row 3"), "Row 3: { | 0 } = −1");
    let refused = Sketch::Toads.run(&format!("{sum} --row 4 --print"));
    refused.assert_error(2, &["no row 4"]);
}

#[test]
fn the_count_for_any_number_agrees_with_the_solver_whatever_the_gap() {
    let two_gaps = "--puzzle --board T__F --moves 1,2,4,3,2 --why --revealed 3";
    assert_shows(two_gaps, "n² + 4n");
    assert_shows(two_gaps, "10,400 moves");
    let large = format!("--puzzle --board {}__{}", "T".repeat(6), "F".repeat(6));
    assert_eq!(Sketch::Toads.json(&large)["moves_left"], 6 * 6 + 4 * 6);
}

#[test]
fn a_comparison_takes_a_number_and_refuses_one_that_no_game_is_worth() {
    for (number, sign) in [("1/2", "="), ("-1", ">"), ("0.75", "<")] {
        let state = Sketch::Toads.json(&format!("--board T_TF --compare {number}"));
        assert_eq!(state["comparison"], sign);
    }
    let refused = Sketch::Toads.run("--compare 1/3 --print");
    refused.assert_error(2, &["no position is worth"]);
}

#[test]
fn a_window_that_a_keyboard_has_shortened_keeps_its_buttons() {
    for size in ["390x400", "390x330"] {
        for screen in ["", "--board T_F", "--puzzle --solved T_F"] {
            let svg = svg(&format!("{screen} --size {size}"));
            assert!(svg.contains("aria-label=\"Restart\""), "{screen} at {size}");
        }
    }
}

#[test]
fn a_hidden_value_is_nowhere_on_the_screen() {
    for (options, answer) in [
        ("--board T_TF --why", "1/2"),
        ("--board T_TF --value-tree", "1/2"),
        ("--board T_TF --why", "toads win"),
        ("--board T_TF+T_", "toads win"),
        ("--board T_TF --analysis", "1/2"),
        ("--board T_TF", "Half"),
        ("--board T_TF+T_", "3/2"),
        ("--board T_TF+T_ --why", "3/2"),
        ("--board T_TF --compare T_", "less"),
    ] {
        assert_shows(options, answer);
        for hidden in ["all", "total"] {
            let text = screen_text(&format!("{options} --hide {hidden}"));
            assert!(!text.contains(answer), "{text}");
        }
    }
    assert_shows("--board T_TF+T_ --why --hide total", "{ 1 | 2 } = ?");
    assert!(!screen_text("--board T_TF+T_ --why --hide all").contains("1/2"));
}

#[test]
fn a_formula_is_tested_on_each_row_that_it_applies_to() {
    let table = "--table --solved T_F,TT_FF,TT_FFF";
    assert_shows(&format!("{table} --formula 3n"), "3n fits 1 of 2 rows");
    assert_shows(&format!("{table} --formula 3n"), "Formula 3 6 no n");
    assert_shows(&format!("{table} --formula tf+t+f"), "fits every row");
    assert_shows(&format!("{table} --formula 1/(n-1)/3"), "no number ≈0.33");
    let refused = Sketch::Toads.run("--formula n2 --print");
    refused.assert_error(2, &["a sign is missing"]);
}

fn sheet(options: &str) -> String {
    pages_of(&Sketch::Toads.export(options, "pdf")).concat()
}

#[test]
#[ignore = "needs pdftotext"]
fn only_the_answer_key_has_the_answers() {
    for (board, answer) in [
        ("TTT_FFF", "4 4 1 8 16 24"),
        ("TTT_FFF", "10,200 moves"),
        ("T_TF+_F", "Row 1 Toads Toads 1/2"),
        ("T_TF+_F", "The sum Frogs Frogs −1/2"),
        ("T_F+T_F", "The sum Frogs Toads 0"),
    ] {
        let key = sheet(&format!("--board {board} --answer-key"));
        assert!(key.contains("Answer key") && key.contains(answer), "{key}");
        assert!(!sheet(&format!("--board {board} --worksheet")).contains(answer));
    }
}

/// The pixels of the box around a text.
fn pixels_around(text: &str, options: &str) -> Vec<(u32, u32)> {
    let svg = svg(options);
    let document = Document::parse(&svg).unwrap();
    let mut nodes = document.descendants();
    let label = nodes.find(|node| node.attribute("aria-label") == Some(text));
    let outline = label.unwrap().attribute("d").unwrap();
    let mut numbers = Vec::new();
    for word in outline.split(['M', 'L', 'Q', 'C', 'Z', ' ']) {
        if let Ok(number) = word.parse::<f32>() {
            numbers.push(number as u32);
        }
    }
    let xs = numbers.iter().copied().step_by(2);
    let ys = numbers.iter().copied().skip(1).step_by(2);
    let mut pixels = Vec::new();
    for x in xs.clone().min().unwrap()..=xs.max().unwrap() {
        for y in ys.clone().min().unwrap()..=ys.clone().max().unwrap() {
            pixels.push((x, y));
        }
    }
    pixels
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_hopping_frog_keeps_off_the_count_of_moves() {
    let hop = "--puzzle --board T_F --moves 1,3 --hop-height 1 --squash 0";
    for page in [
        "--size 300x100",
        "--size 640x360",
        "--size 640x360 --solved TT_FF",
        "--size 640x360 --why",
    ] {
        let options = format!("{hop} {page}");
        let count = pixels_around("1 step + 1 hop = 2 moves", &options);
        let gif = Cursor::new(Sketch::Toads.export(&options, "gif"));
        let frames = GifDecoder::new(gif).unwrap().into_frames().collect_frames();
        let frames = frames.unwrap();
        assert!(frames.len() > 10);
        for frame in frames {
            for &(x, y) in &count {
                let [red, green, _, _] = frame.buffer()[(x, y)].0;
                assert!(
                    green <= red.saturating_add(30),
                    "green at {x}, {y} with {page}"
                );
            }
        }
    }
}
