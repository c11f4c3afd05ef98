//! Boards, moves and games.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use sketchbook::toads::{Board, BoardError, Game, IllegalMove, Side};

use crate::{after, all_boards, board, game, lined_up, model, puzzle, seeded};

fn moves_of(game: &Game) -> Vec<(usize, String)> {
    let mut moves = Vec::new();
    for legal in game.legal_moves() {
        moves.push((legal.from, after(game, legal.from).board().to_string()));
    }
    moves
}

pub fn check_moves(text: &str) {
    for side in Side::BOTH {
        let game = game(text, side);
        let expected = model::moves(text, side);
        assert_eq!(moves_of(&game), expected, "{text}");
        assert_eq!(
            game.winner(),
            expected.is_empty().then_some(side.other()),
            "{text}"
        );
    }
    assert_eq!(moves_of(&puzzle(text)), model::puzzle_moves(text), "{text}");
}

#[test]
fn moves_agree_with_the_model_on_every_small_board() {
    for text in all_boards(7) {
        check_moves(&text);
    }
}

/// For each board and turn, every number of moves that the game can still last.
type Seen = HashMap<(Board, Option<Side>), BTreeSet<usize>>;

fn lengths(game: &Game, seen: &mut Seen) -> BTreeSet<usize> {
    let state = (game.board(), game.turn());
    if let Some(known) = seen.get(&state) {
        return known.clone();
    }
    let mut found = BTreeSet::new();
    if game.is_over() {
        found.insert(0);
    }
    for legal in game.legal_moves() {
        for length in lengths(&after(game, legal.from), seen) {
            found.insert(1 + length);
        }
    }
    seen.insert(state, found.clone());
    found
}

#[test]
fn the_classic_game_has_819_states_and_lasts_7_to_27_moves() {
    let mut seen = Seen::new();
    let lengths = lengths(&Game::default(), &mut seen);
    assert_eq!(lengths.first(), Some(&7));
    assert_eq!(lengths.last(), Some(&27));
    assert_eq!(seen.len(), 819);
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let mut game = Game::default();
    assert_eq!(game.play(0), Err(IllegalMove::Blocked));
    assert_eq!(game.play(4), Err(IllegalMove::EmptySquare));
    assert_eq!(game.play(6), Err(IllegalMove::OutOfTurn));
    assert_eq!(game.play(9), Err(IllegalMove::OffTheBoard));
    assert_eq!(game.move_from(usize::MAX), None);
    assert_eq!(game, Game::default());
}

#[test]
fn a_game_keeps_its_history_until_it_restarts() {
    let start = game("T_F", Side::Frogs);
    let game = after(&after(&start, 2), 0);
    assert_eq!(game.boards(), ["T_F", "TF_", "_FT"].map(board));
    assert_eq!(game.steps(), 1);
    assert_eq!(game.hops(), 1);
    assert_eq!(game.turn(), Some(Side::Frogs));
    assert_eq!(game.restarted(), start);
}

#[test]
fn a_board_is_lined_up_within_its_limits() {
    let longest = Board::lined_up(31, 2, 31).unwrap();
    assert_eq!(longest.to_string(), lined_up(31, 2, 31));
    assert_eq!(Board::lined_up(usize::MAX, 1, 1), Err(BoardError::TooLong));
}

#[test]
fn a_board_is_read_in_any_spelling_or_refused_with_a_reason() {
    assert_eq!(board(" tTt.-_fFf\n"), Board::default());
    assert_eq!("".parse::<Board>(), Err(BoardError::NoSquares));
    assert_eq!("_".repeat(65).parse::<Board>(), Err(BoardError::TooLong));
    let message = "TTé_F".parse::<Board>().unwrap_err().to_string();
    assert!(
        message.starts_with("square 3 of the board is 'é'; write T"),
        "{message}"
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn moves_agree_with_the_model_on_the_longest_boards(text in "[TF_]{62,64}") {
        check_moves(&text);
    }

    #[test]
    fn any_text_is_a_board_or_an_error(text in "[TFtf_.-]{0,70}|[TF_ x]{0,5}|\\PC{0,9}") {
        let plain = text.trim().to_ascii_uppercase().replace(['.', '-'], "_");
        let is_board = (1..=64).contains(&plain.len()) && plain.chars().all(|c| "TF_".contains(c));
        let read = text.parse::<Board>().ok().map(|board| board.to_string());
        prop_assert_eq!(read, is_board.then_some(plain));
    }
}
