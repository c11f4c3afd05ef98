//! The swap puzzle and its table.

use std::cell::RefCell;

use proptest::prelude::*;
use sketchbook::toads::{
    Game, Hint, Prospect, Review, SolvedPuzzles, SolvedPuzzlesError, Solver, pairs_met,
    pairs_to_meet,
};

use crate::model::Model;
use crate::{after, all_boards, board, budget_of, lined_up, puzzle, seeded, solver};

fn follow_hints(text: &str) -> Game {
    let mut game = puzzle(text);
    let mut solver = solver();
    while let Hint::Play(next) = solver.hint(&game) {
        game.play(next.from).unwrap();
    }
    assert!(game.solved(), "{text}");
    game
}

pub fn check(text: &str, solver: &mut Solver, model: &mut Model) {
    let fewest = match solver.prospect(board(text)) {
        Prospect::Solved => Some(0),
        Prospect::Solvable { moves_left, next } => {
            let next = after(&puzzle(text), next.from).board().to_string();
            assert_eq!(
                model.fewest_moves_to_swap(&next),
                Some(moves_left - 1),
                "{text}"
            );
            Some(moves_left)
        }
        Prospect::DeadEnd => None,
        Prospect::TooLarge => panic!("{text} is not too large"),
    };
    assert_eq!(fewest, model.fewest_moves_to_swap(text), "{text}");
    assert_eq!(puzzle(text).solved(), fewest == Some(0), "{text}");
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
    let boards = "[TF_]{11,13}|TT[T_]{2}[TF_]{5}[F_]{2}FF";
    proptest!(seeded(300), |(text in boards)| {
        check(&text, &mut solver(), &mut model.borrow_mut());
    });
}

#[test]
fn with_one_gap_it_takes_mn_hops_and_m_plus_n_steps() {
    for m in (1..=12).chain([31]) {
        for n in (1..=12).chain([32]) {
            let game = follow_hints(&lined_up(m, 1, n));
            assert_eq!(game.hops(), m * n);
            assert_eq!(game.steps(), m + n);
        }
    }
}

#[test]
fn wider_gaps_are_solved_too() {
    assert_eq!(follow_hints("TTT___FFF").moves().len(), 27);
    for (m, gap, n) in [(6, 2, 6), (5, 6, 6), (12, 3, 9), (21, 22, 21), (31, 2, 31)] {
        assert_eq!(
            follow_hints(&lined_up(m, gap, n)).moves().len(),
            m * n + gap * (m + n)
        );
    }
}

#[test]
fn a_solution_takes_each_toad_past_each_frog_ahead_of_it_just_once() {
    for (text, pairs) in [
        ("TTT_FFF", 9),
        ("TT___FFFF", 8),
        ("FT_FT", 1),
        ("TT_F+T_FF", 4),
    ] {
        let mut game = puzzle(text);
        for next in solver().solution(board(text)).unwrap() {
            game.play(next.from).unwrap();
        }
        assert!(game.solved());
        let mut met = pairs_met(&game);
        let mut expected = pairs_to_meet(board(text));
        met.sort();
        expected.sort();
        assert_eq!(met, expected);
        met.dedup();
        assert_eq!(met.len(), pairs);
    }
    assert_eq!(solver().solution(board("TTFF_")), None);
}

fn count_solutions(game: &Game) -> usize {
    if game.solved() {
        return 1;
    }
    let mut solutions = 0;
    for legal in game.legal_moves() {
        solutions += count_solutions(&after(game, legal.from));
    }
    solutions
}

#[test]
fn three_a_side_with_one_gap_has_two_solutions() {
    assert_eq!(count_solutions(&puzzle("TTT_FFF")), 2);
}

#[test]
fn the_review_finds_the_move_into_a_dead_end() {
    let mut game = puzzle("TTT_FFF");
    for index in [2, 1, 0] {
        game.play(index).unwrap();
    }
    let expected = [Review::KeptWin, Review::ThrewAwayWin, Review::AlreadyLost];
    assert_eq!(solver().review(&game), expected);
    assert_eq!(game.turn(), None);
    assert!(!game.is_over());
}

#[test]
fn a_dead_end_is_found_at_once_whatever_the_pieces_far_from_it_can_do() {
    let doomed = board(&["T_".repeat(12), "TTF_TFF".into(), "_F".repeat(12)].concat());
    assert_eq!(
        Solver::new(budget_of(5)).prospect(doomed),
        Prospect::DeadEnd
    );
}

#[test]
fn running_out_of_budget_is_not_called_a_dead_end() {
    assert_eq!(
        Solver::new(budget_of(0)).prospect(board("TTT_FFF")),
        Prospect::TooLarge
    );
}

#[test]
fn the_table_holds_each_solved_board_once_and_comes_back_from_text() {
    let mut solved = SolvedPuzzles::default();
    for game in ["TT_FFF", "T__F", "TT_FFF", "F_T"].map(follow_hints) {
        solved.add(&game);
    }
    solved.add(&after(&puzzle("TT_FF"), 1));
    let mut table = Vec::new();
    for row in solved.rows() {
        table.push([
            row.toads, row.frogs, row.gap, row.steps, row.hops, row.total,
        ]);
    }
    assert_eq!(table, [[2, 3, 1, 5, 6, 11], [1, 1, 2, 4, 1, 5]]);
    assert_eq!(solved.to_string(), "TT_FFF,T__F");
    assert_eq!("TT_FFF,T__F".parse(), Ok(solved));
}

#[test]
fn a_full_table_drops_its_oldest_row() {
    let mut solved = SolvedPuzzles::default();
    for count in 0..=SolvedPuzzles::MAX_ROWS {
        solved.add(&follow_hints(&lined_up(1 + count / 10, 1 + count % 10, 0)));
    }
    assert_eq!(solved.rows().len(), SolvedPuzzles::MAX_ROWS);
    assert!(solved.to_string().starts_with("T__,"));
    assert_eq!(
        format!("{solved},T_F").parse::<SolvedPuzzles>(),
        Err(SolvedPuzzlesError::TooMany)
    );
}

#[test]
fn a_table_refuses_what_cannot_have_been_solved() {
    assert_eq!(
        "T_F,TTFF_".parse::<SolvedPuzzles>(),
        Err(SolvedPuzzlesError::Unsolvable("TTFF_".to_owned()))
    );
    let message = "T_F,T?F".parse::<SolvedPuzzles>().unwrap_err().to_string();
    assert!(message.starts_with("entry 2: square 2"), "{message}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_a_table_or_an_error(text in "[TF_., ]{0,30}|\\PC{0,9}") {
        if let Ok(solved) = text.parse::<SolvedPuzzles>() {
            prop_assert_eq!(solved.to_string().parse(), Ok(solved));
        }
    }
}
