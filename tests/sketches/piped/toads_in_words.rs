//! What Toads and Frogs tells a screen reader, and what it takes from a keyboard or a remote.

use super::rig::{Computer, Window};
use crate::support::{Sketch, project};

const TOADS: Sketch = Sketch::Toads;

#[track_caller]
fn assert_told(window: &Window, facts: &[&str]) {
    for fact in facts {
        assert!(
            window.status.contains(fact),
            "no {fact:?} in {}",
            window.status
        );
    }
}

#[test]
fn a_move_and_the_computers_reply_are_both_told() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--board T_F__ --computer frogs");
    window.keys("1");
    let own = "toad stepped from square 1 to square 2";
    assert_told(
        &window,
        &[own, "computer’s frog hopped from square 3 to square 1"],
    );
}

#[test]
fn each_page_is_told_with_its_signs_named_and_keeps_back_what_is_hidden() {
    let computer = Computer::new();
    for (options, secret) in [
        ("--board T_F --analysis", "Value: star"),
        ("--board T_FFFF --analysis", "bar minus 2"),
        ("--board T_TFF --why", "value: up"),
        ("--board T_TFF --why", "toads win"),
        ("--board T_TF --value-tree", "1/2"),
        ("--board T_TF+T_TFF+_F", "minus 1/2 plus up"),
        ("--board T_TF+T_TFF+_F", "frogs win"),
        ("--board T_TFF --compare 1/4", "less than"),
    ] {
        assert_told(&computer.open(TOADS, options), &[secret]);
        for hidden in ["all", "total"] {
            let window = computer.open(TOADS, &format!("{options} --hide {hidden}"));
            assert!(!window.status.contains(secret), "{}", window.status);
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_resting_pointer_draws_no_ghost_in_a_lesson() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--lesson intro --scene 2 --size 960x720");
    let calm = window.picture();
    for x in (100..900).step_by(200) {
        window.point_at(Some((x, 380)));
        assert!(window.picture() == calm, "{x}");
    }
}

#[test]
fn a_rows_value_explains_that_row_and_the_total_the_whole() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--board T_TF+T_TFF+_F");
    window.press_button("Explain the value of row 2");
    assert_told(&window, &["Row 2: up", "option from square 8: star"]);
    window.press_button("Explain the total");
    assert_told(&window, &["The total: minus 1/2 plus up"]);
    window.keys("ctrl+z");
    assert!(window.quit().contains("--row 2"));
}

#[test]
fn a_refused_click_leaves_the_conclusion() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--board T_TF --why");
    window.keys("3");
    assert_told(&window, &["Blocked", "is 1/2"]);
}

#[test]
fn two_digits_are_one_square_and_one_digit_still_counts() {
    let computer = Computer::new();
    for (keys, board) in [
        ("1 0", "T__T____F_F_"),
        ("1", "_T_T_____FF_"),
        ("1 Return 1 0", "_T_T____F_F_"),
        ("1 4", "_T__T____FF_"),
        ("0", "T__T_____FF_"),
    ] {
        let mut window = computer.open(TOADS, "--puzzle --board T__T_____FF_");
        window.keys(keys);
        assert_eq!(window.final_state()["board"], board, "{keys}");
    }
}

#[test]
fn the_tree_gains_one_value_a_press_and_loses_it_by_undo() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--board T_TF --value-tree --hide all");
    for filled in 0..=6 {
        assert_eq!(window.status.matches("Value:").count(), filled);
        window.keys("Next");
    }
    window.keys("Prior Prior");
    assert_eq!(window.status.matches("Value:").count(), 4);
    assert!(window.quit().contains("--revealed 4"));
}

/// The steps of each scene must end on the `facts` that its answer states, and not before.
fn walk<const SCENES: usize>(lesson: &str, facts: [&str; SCENES]) {
    let file = format!("sketches/toads_and_frogs/lessons/{lesson}.lesson");
    let script = std::fs::read_to_string(project().join(file)).unwrap();
    let steps = script
        .lines()
        .filter_map(|line| line.strip_prefix("steps: "));
    let steps: Vec<usize> = steps.map(|count| count.parse().unwrap()).collect();
    assert_eq!(steps.len(), SCENES);
    assert_eq!(script.matches("\nanswer: ").count(), SCENES);

    let computer = Computer::new();
    for (index, fact) in facts.into_iter().enumerate() {
        let mut window = computer.open(TOADS, &format!("--lesson {lesson} --scene {}", index + 1));
        for _ in 0..steps[index] {
            assert!(!window.status.contains(fact), "{}", window.status);
            window.keys("Next");
        }
        assert_told(&window, &[fact]);
    }
}

#[test]
fn the_remote_brings_each_scene_of_the_puzzle_to_its_end() {
    let facts = [
        "dead end",
        "Solved in 3 ",
        "Solved in 8 ",
        "Solved in 15 ",
        "Solved in 24 ",
        "10,200",
        "Solved in 11 ",
        "Frogs win!",
    ];
    walk("intro", facts);
}

#[test]
fn the_remote_brings_each_scene_on_values_to_its_end() {
    let facts = [
        "Total: 2.",
        "whoever starts loses",
        "whoever starts loses",
        "is 1/2",
        "Frogs win!",
        "Toads win!",
        "is 3/2",
        "whoever starts wins",
        "whoever starts loses",
        "toads win",
        "is less than the second",
        "frogs win",
    ];
    walk("values", facts);
}
