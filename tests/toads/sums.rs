//! Boards of several rows. The model plays each out whole, and never adds the rows' values.

use std::cell::RefCell;

use proptest::prelude::*;
use sketchbook::toads::{Board, BoardError, IllegalMove, Outcome, Side, solve_lines};

use crate::model::Model;
use crate::{all_boards, board, budget_of, game, play, puzzle, rules, seeded, solver, values};

const LIVELY_SUMS: &str = "[T_]{1,3}[F_]{1,3}(\\+[T_]{1,2}[TF_]?[F_]{1,2}){1,2}";

#[test]
fn every_sum_of_two_short_rows_agrees_with_the_model() {
    let mut solver = solver();
    let mut model = Model::default();
    let rows = all_boards(4);
    for first in &rows {
        for second in &rows {
            let text = format!("{first}+{second}");
            rules::check_moves(&text);
            values::check(&text, &mut solver, &mut model);
            play::check_length(&text, &mut solver, &mut model);
            puzzle::check(&text, &mut solver, &mut model);
        }
    }
}

#[test]
fn longer_sums_agree_with_the_model_all_through_a_game() {
    let model = RefCell::new(Model::default());
    proptest!(seeded(150), |(text in LIVELY_SUMS, seed: u64)| {
        let model = &mut model.borrow_mut();
        values::check(&text, &mut solver(), model);
        play::check_length(&text, &mut solver(), model);
        play::check_random_game(&text, seed, model);
        puzzle::check(&text, &mut solver(), model);
    });
}

#[test]
fn rows_that_are_too_long_to_value_at_once_agree_with_the_model() {
    let model = RefCell::new(Model::default());
    let sums = "T[T_]{4}[F_]{4}F\\+[T_]{2}[F_]{2}|T_[TF]F\\+T[T_]{4}[F_]{3}F";
    proptest!(seeded(25), |(text in sums)| {
        values::check(&text, &mut solver(), &mut model.borrow_mut());
    });
}

#[test]
fn three_rows_of_eight_are_valued_in_a_small_budget() {
    let text = "TTT__FFF+TT___FFF+TTT___FF";
    let lines: Vec<_> = solve_lines(text, false, || budget_of(20))
        .unwrap()
        .collect();
    assert_eq!(lines, [format!("{text}\tN\t+-1/8")]);
}

#[test]
fn squares_are_numbered_on_and_no_piece_leaves_its_row() {
    let mut game = game("_T+_F+TF+_", Side::Toads);
    assert_eq!(game.play(1), Err(IllegalMove::Blocked));
    assert_eq!(game.play(4), Err(IllegalMove::Blocked));
    assert_eq!(game.board().move_from(3).unwrap().to, 2);
    assert_eq!(game.board().row_ranges(), [0..2, 2..4, 4..6, 6..7]);
}

fn error(text: &str) -> BoardError {
    text.parse::<Board>().unwrap_err()
}

#[test]
fn a_sum_is_read_with_spaces_or_refused_with_a_reason() {
    assert_eq!(board(" t.tf + T_F ").to_string(), "T_TF+T_F");
    assert_eq!(error("+T_F"), BoardError::EmptyRow { row: 0 });
    assert_eq!(error("T_F++T"), BoardError::EmptyRow { row: 1 });
    assert_eq!(error("T_F+"), BoardError::EmptyRow { row: 1 });
    assert!(error("T_F+Tx").to_string().starts_with("square 5 "));
    assert_eq!(error(&["T"; 33].join("+")), BoardError::TooLong);
    assert_eq!(error(&["T"; 100_000].join("+")), BoardError::TooLong);
}

#[test]
fn the_longest_sum_keeps_its_last_square() {
    let longest = format!("{}+T___", ["T_"; 20].join("+"));
    assert_eq!(longest.len(), Board::MAX_SQUARES);
    assert_eq!(solver().value(board(&longest)).unwrap().to_string(), "23");
    assert_eq!(error(&format!("{longest}_")), BoardError::TooLong);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_board_and_its_negative_make_zero(text in LIVELY_SUMS) {
        let both = Board::sum(&[board(&text), board(&text).negative()]).unwrap();
        prop_assert_eq!(solver().outcome(both), Some(Outcome::SecondPlayer));
    }
}
