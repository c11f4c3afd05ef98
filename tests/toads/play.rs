//! The computer, hints and the analysis of a game.

use std::cell::RefCell;

use proptest::prelude::*;
use sketchbook::chance::Seed;
use sketchbook::toads::{Game, Hint, Mode, Review, Side, Solver, Strength, Tree, Verdict};

use crate::model::{self, Model};
use crate::{after, all_boards, board, budget_of, game, lined_up, seeded, solver};

fn play_out(mut game: Game, toads: Strength, frogs: Strength, seed: u64) -> Game {
    let mut solver = solver();
    let mut chance = Seed(seed).chance(0);
    loop {
        let strength = match game.turn() {
            Some(Side::Toads) => toads,
            _ => frogs,
        };
        let Some(choice) = solver.choose(&game, strength, &mut chance) else {
            return game;
        };
        assert!(!choice.is_guess);
        game.play(choice.chosen.from).unwrap();
    }
}

fn model_winner(model: &mut Model, game: &Game) -> Side {
    model.winner(&game.board().to_string(), game.turn().unwrap())
}

#[test]
fn perfect_play_from_the_classic_start_takes_24_moves() {
    let end = play_out(Game::default(), Strength::Perfect, Strength::Perfect, 0);
    assert_eq!(end.moves().len(), 24);
    assert_eq!(end.winner(), Some(Side::Frogs));
}

/// Checks that the game lasts as long after the computer's move as perfect play makes it.
pub fn check_length(text: &str, solver: &mut Solver, model: &mut Model) {
    let mut chance = Seed(0).chance(0);
    for turn in Side::BOTH {
        let game = game(text, turn);
        let mut length = 0;
        if let Some(choice) = solver.choose(&game, Strength::Perfect, &mut chance) {
            let next = after(&game, choice.chosen.from).board().to_string();
            length = 1 + model.length(&next, turn.other());
        }
        assert_eq!(length, model.length(text, turn), "{text}, {turn} to move");
    }
}

#[test]
fn the_perfect_player_hurries_to_win_and_holds_out_when_lost() {
    let mut solver = solver();
    let mut model = Model::default();
    for text in all_boards(8) {
        check_length(&text, &mut solver, &mut model);
    }
}

fn wins_of_easy_toads_in_100_games(frogs: Strength) -> usize {
    let mut wins = 0;
    for seed in 0..100 {
        let end = play_out(Game::default(), Strength::Easy, frogs, seed);
        if end.winner() == Some(Side::Toads) {
            wins += 1;
        }
    }
    wins
}

#[test]
fn the_easy_player_often_loses_a_won_game_and_repeats_with_its_seed() {
    assert_eq!(wins_of_easy_toads_in_100_games(Strength::Perfect), 0);
    assert!((30..70).contains(&wins_of_easy_toads_in_100_games(Strength::Easy)));
    let once = play_out(Game::default(), Strength::Easy, Strength::Easy, 5);
    let again = play_out(Game::default(), Strength::Easy, Strength::Easy, 5);
    assert_eq!(once, again);
}

#[test]
fn past_the_budget_nothing_is_stated_and_the_computer_owns_up_to_guessing() {
    let mut game = game(&lined_up(15, 20, 15), Side::Toads);
    game.play(14).unwrap();
    game.play(35).unwrap();
    let mut solver = Solver::new(budget_of(3));
    assert_eq!(solver.hint(&game), Hint::Unknown);
    assert_eq!(solver.winner(&game), None);
    assert_eq!(solver.outcome(game.board()), None);
    let (_, verdicts): (Vec<_>, Vec<_>) = solver.verdicts(&game).into_iter().unzip();
    assert_eq!(verdicts, [Verdict::Unknown; 2]);
    assert_eq!(solver.review(&game), [Review::Unknown; 2]);
    assert_eq!(solver.tree(&game, 2).unwrap().winner, None);
    let mut chance = Seed(0).chance(0);
    let choice = solver
        .choose(&game, Strength::Perfect, &mut chance)
        .unwrap();
    assert!(choice.is_guess && game.legal_moves().contains(&choice.chosen));
}

fn count_positions(tree: &Tree) -> usize {
    let mut positions = 1;
    for (_, branch) in &tree.branches {
        positions += count_positions(branch);
    }
    positions
}

#[test]
fn a_tree_stops_at_the_last_whole_row_that_fits() {
    let wide = game(&["T_".repeat(16), "_F".repeat(16)].concat(), Side::Toads);
    let tree = Solver::new(budget_of(0)).tree(&wide, usize::MAX).unwrap();
    assert_eq!(count_positions(&tree), 1 + 16 + 16 * 16);
}

fn search_the_deepest_boards() {
    for (toads, gap, frogs) in [(21, 22, 21), (31, 2, 31), (31, 32, 1), (16, 32, 16)] {
        let start = board(&lined_up(toads, gap, frogs));
        Solver::new(budget_of(100)).value(start);
        Solver::new(budget_of(100)).prospect(start);
        Solver::new(budget_of(100)).hint(&Game::new(start, Side::Toads, Mode::TwoPlayer));
    }
}

#[test]
fn the_deepest_searches_fit_the_stack_of_an_ordinary_thread() {
    let thread = std::thread::Builder::new().stack_size(768 << 10);
    let searching = thread.spawn(search_the_deepest_boards).unwrap();
    assert!(searching.join().is_ok());
}

fn check_tree(tree: &Tree, depth: usize, model: &mut Model) {
    let text = tree.board.to_string();
    assert_eq!(tree.winner, Some(model.winner(&text, tree.turn)));
    if depth == 0 {
        assert!(tree.branches.is_empty());
        return;
    }
    let mut shown = Vec::new();
    for (legal, branch) in &tree.branches {
        shown.push((legal.from, branch.board.to_string()));
        assert_eq!(branch.turn, tree.turn.other());
        check_tree(branch, depth - 1, model);
    }
    assert_eq!(shown, model::moves(&text, tree.turn));
}

fn check_advice(game: &Game, solver: &mut Solver, model: &mut Model) {
    let mut winning = Vec::new();
    let mut verdicts = Vec::new();
    for legal in game.legal_moves() {
        if model_winner(model, &after(game, legal.from)) == legal.side() {
            winning.push(legal);
            verdicts.push((legal, Verdict::Wins));
        } else {
            verdicts.push((legal, Verdict::Loses));
        }
    }
    assert_eq!(solver.verdicts(game), verdicts);
    match solver.hint(game) {
        Hint::Play(advised) => assert!(winning.contains(&advised)),
        Hint::NoWinningMove => assert_eq!(winning, []),
        Hint::Unknown => panic!("{} is not too large", game.board()),
    }
    assert_eq!(solver.winner(game), Some(model_winner(model, game)));
    check_tree(&solver.tree(game, 2).unwrap(), 2, model);
}

/// Plays at random from `text`, and checks all that is said on the way and afterwards.
pub fn check_random_game(text: &str, seed: u64, model: &mut Model) {
    let mut solver = solver();
    let mut game = game(text, Side::Toads);
    let mut reviews = Vec::new();
    for made in play_out(game.clone(), Strength::Easy, Strength::Easy, seed).moves() {
        check_advice(&game, &mut solver, model);
        let was_winning = model_winner(model, &game) == made.side();
        game.play(made.from).unwrap();
        let is_winning = model_winner(model, &game) == made.side();
        reviews.push(match (was_winning, is_winning) {
            (true, true) => Review::KeptWin,
            (true, false) => Review::ThrewAwayWin,
            (false, _) => Review::AlreadyLost,
        });
    }
    assert_eq!(solver.review(&game), reviews);
}

#[test]
fn the_analysis_of_a_random_game_agrees_with_the_model() {
    let model = RefCell::new(Model::default());
    proptest!(seeded(100), |(text in "[T_]{4,6}[F_]{4,6}", seed: u64)| {
        check_random_game(&text, seed, &mut model.borrow_mut());
    });
}
