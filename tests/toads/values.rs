//! Exact values and outcomes, and what the budget does to them.

use std::cell::RefCell;

use proptest::prelude::*;
use sketchbook::toads::{Budget, NamedPosition, Outcome, Side, Solver};

use crate::model::Model;
use crate::{all_boards, board, budget_of, lined_up, seeded, solver};

pub fn check(text: &str, solver: &mut Solver, model: &mut Model) {
    let outcome = solver.outcome(board(text)).unwrap();
    for turn in Side::BOTH {
        assert_eq!(
            outcome.winner(turn),
            model.winner(text, turn),
            "{text}, {turn} to move"
        );
    }
    let value = solver.value(board(text)).unwrap().to_string();
    assert_eq!(
        model.read(&value),
        model.value(text),
        "{text} is not {value}"
    );
}

fn value_of(text: &str) -> String {
    solver().value(board(text)).unwrap().to_string()
}

#[test]
fn every_board_of_up_to_ten_squares_agrees_with_the_model() {
    let mut solver = solver();
    let mut model = Model::default();
    for text in all_boards(10) {
        check(&text, &mut solver, &mut model);
    }
}

#[test]
fn longer_boards_agree_with_the_model() {
    let model = RefCell::new(Model::default());
    let boards = "[TF_]{11,13}|[T_]{5,6}[TF_]{2}[F_]{5}|[F_]{4}[T_]{2}[F_]{2}[T_]{4}";
    proptest!(seeded(200), |(text in boards)| {
        check(&text, &mut solver(), &mut model.borrow_mut());
    });
}

/// From J. Erickson, "New Toads and Frogs results" (1996), and T. Thanatipanonda, "Further
/// hopping with Toads and Frogs" (2008).
#[test]
fn published_values_come_out() {
    let published = [
        ((4, 1, 1), "N", "{{2|1}|0}"),
        ((4, 3, 3), "L", "{1|{1/2|0}}"),
        ((6, 4, 3), "L", "{{5*|7/2}|3,3^*}"),
        ((6, 4, 4), "L", "{{4*|2*}|{3/2|1}}"),
        ((5, 6, 3), "L", "{11/2|41/8}"),
        ((4, 8, 2), "L", "11^"),
        ((3, 13, 2), "L", "41/4"),
        ((4, 12, 2), "L", "17*"),
        ((5, 5, 5), "N", "*"),
        ((6, 5, 4), "L", "3"),
        ((4, 8, 4), "N", "*"),
        ((7, 3, 5), "L", "2*"),
        ((3, 14, 3), "N", "*"),
        ((2, 27, 2), "P", "0"),
    ];
    for ((toads, gap, frogs), outcome, value) in published {
        let text = lined_up(toads, gap, frogs);
        assert_eq!(
            solver().outcome(board(&text)).unwrap().to_string(),
            outcome,
            "{text}"
        );
        assert_eq!(value_of(&text), value, "{text}");
    }
}

#[test]
fn six_a_side_is_settled_in_a_small_budget() {
    let mut solver = Solver::new(budget_of(2000));
    assert_eq!(
        solver.outcome(board(&lined_up(6, 6, 6))),
        Some(Outcome::FirstPlayer)
    );
}

#[test]
fn each_named_position_has_the_value_that_it_teaches() {
    let mut values = Vec::new();
    for named in NamedPosition::ALL {
        values.push(solver().value(named.board()).unwrap().on_screen());
    }
    assert_eq!(values, ["0", "0", "1", "∗", "1/2", "↑", "±1/8"]);
}

#[test]
fn values_have_short_names_in_text_and_real_signs_on_screen() {
    // TTFF is a wall, so the games on either side of it add up.
    let down = "TTF_F";
    let names = [
        (vec!["TF_F"], "-1/2", "−1/2"),
        (vec!["T_TFF", "T_F"], "^*", "↑∗"),
        (vec![down, down, "T_F"], "v2*", "↓↓∗"),
        (vec![down, down, down, "T__"], "2v3", "2 + ↓↓↓"),
        (vec!["TF_F", "T_TFF"], "-1/2^", "−1/2 + ↑"),
        (vec!["TTT__FFF"], "+-1/8", "±1/8"),
        (vec!["T_FFFF"], "{0|{-1|-2}}", "{0|{−1|−2}}"),
    ];
    for (parts, text, on_screen) in names {
        let value = solver().value(board(&parts.join("TTFF"))).unwrap();
        assert_eq!(value.to_string(), text);
        assert_eq!(value.on_screen(), on_screen);
    }
}

#[test]
fn signs_are_named_in_words() {
    for (text, words) in [
        ("T_TF", None),
        ("T_FFFF", None),
        ("T_F", Some("star")),
        ("T_TFF", Some("up")),
        ("TTF_F+TTF_F+T_F", Some("double down star")),
        ("T_TFF+T_TFF+T_TFF+_F", Some("−1 plus 3 ups")),
        ("TTT__FFF", Some("plus or minus 1/8")),
    ] {
        let value = solver().value(board(text)).unwrap();
        assert_eq!(value.in_words().as_deref(), words);
    }
}

#[test]
fn a_value_tells_who_wins_and_is_spoken_with_no_sign() {
    let mut model = Model::default();
    let mut solver = solver();
    let sums = [
        "T_TFF+T_F",
        "T_TFF+T_TFF+T_F",
        "TTF_F+T_F",
        "TTF_F+TTF_F+T_F",
    ];
    for text in all_boards(8).into_iter().chain(sums.map(str::to_owned)) {
        let value = solver.value(board(&text)).unwrap();
        for turn in Side::BOTH {
            assert_eq!(
                value.outcome().winner(turn),
                model.winner(&text, turn),
                "{text}"
            );
        }
        let is_sayable = |letter: char| letter.is_ascii_alphanumeric() || " ,/".contains(letter);
        assert!(value.spoken().chars().all(is_sayable), "{}", value.spoken());
    }
}

#[test]
fn the_longest_boards_keep_their_largest_and_finest_values() {
    assert_eq!(value_of(&lined_up(32, 32, 0)), "1024");
    assert_eq!(value_of(&lined_up(0, 32, 32)), "-1024");
    assert_eq!(value_of(&format!("T_{}", "TF".repeat(31))), "1/2147483648");
}

/// Whether `budget` is enough for a hard value. Whatever it does give must be right.
fn is_enough(budget: Budget) -> bool {
    let position = board(&lined_up(6, 4, 4));
    let mut solver = Solver::new(budget);
    let value = solver.value(position);
    if let Some(value) = &value {
        assert_eq!(value.to_string(), "{{4*|2*}|{3/2|1}}");
    }
    if let Some(outcome) = solver.outcome(position) {
        assert_eq!(outcome, Outcome::Toads);
    }
    value.is_some()
}

#[test]
fn a_small_budget_gives_the_right_answer_or_none() {
    let mut by_time = Vec::new();
    for checks in [0, 1, 3, 10, 30, 100, 10_000] {
        by_time.push(is_enough(budget_of(checks)));
    }
    let mut by_memory = Vec::new();
    for bits in 10..28 {
        by_memory.push(is_enough(Budget::new(1 << bits, || false)));
    }
    for answered in [by_time, by_memory] {
        assert_eq!(answered.first(), Some(&false));
        assert_eq!(answered.last(), Some(&true));
    }
}

#[test]
fn a_solver_that_ran_out_of_memory_still_answers_smaller_questions() {
    let mut solver = Solver::new(Budget::new(1_000_000, || false));
    assert_eq!(solver.value(board(&lined_up(12, 12, 12))), None);
    assert_eq!(
        solver.outcome(board("TTT___FFF")),
        Some(Outcome::SecondPlayer)
    );
}
