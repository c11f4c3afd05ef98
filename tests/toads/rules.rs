//! Boards, moves and games.

use std::collections::HashMap;

use proptest::prelude::*;
use sketchbook::toads::{Board, BoardError, Game, IllegalMove, Side};

use crate::{after, all_boards, board, game, lined_up, model, puzzle, seeded};

fn moves_of(game: &Game) -> Vec<(usize, String)> {
    let result = |from| (from, after(game, from).board().to_string());
    game.legal_moves()
        .iter()
        .map(|legal| result(legal.from))
        .collect()
}

fn check_moves(text: &str) {
    for side in [Side::Toads, Side::Frogs] {
        let (game, expected) = (game(text, side), model::moves(text, side));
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
    all_boards(7).for_each(|text| check_moves(&text));
}

#[test]
fn the_classic_game_has_819_states_and_lasts_7_to_27_moves() {
    type Seen = HashMap<(Board, Option<Side>), (usize, usize)>;
    fn shortest_and_longest(game: &Game, seen: &mut Seen) -> (usize, usize) {
        if let Some(&known) = seen.get(&(game.board(), game.turn())) {
            return known;
        }
        let moves = game.legal_moves().into_iter();
        let range = moves
            .map(|legal| shortest_and_longest(&after(game, legal.from), seen))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .map_or((0, 0), |(shortest, longest)| (shortest + 1, longest + 1));
        seen.insert((game.board(), game.turn()), range);
        range
    }
    let mut seen = Seen::new();
    assert_eq!(shortest_and_longest(&Game::default(), &mut seen), (7, 27));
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
    let mut game = after(&after(&start, 2), 0);
    assert_eq!(game.boards(), ["T_F", "TF_", "_FT"].map(board));
    assert_eq!(
        (game.steps(), game.hops(), game.turn()),
        (1, 1, Some(Side::Frogs))
    );
    game.restart();
    assert_eq!(game, start);
}

#[test]
fn a_board_is_edited_within_its_limits() {
    let mut edited = board("T");
    edited.remove_square();
    edited.add_square();
    edited.add_square();
    edited.set(2, Some(Side::Frogs));
    edited.set(3, Some(Side::Frogs));
    assert_eq!(edited, board("T_F"));
    edited.set(0, None);
    edited.remove_square();
    assert_eq!(edited, board("__"));

    let mut longest = Board::lined_up(31, 2, 31).unwrap();
    longest.add_square();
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
