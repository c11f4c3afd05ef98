//! The computer, hints and the analysis of a game.

use std::cell::RefCell;

use proptest::prelude::*;
use sketchbook::chance::Seed;
use sketchbook::toads::{Game, Hint, Mode, Review, Side, Solver, Strength, Tree, Verdict};

use crate::model::{self, Model};
use crate::{after, all_boards, board, budget_of, game, lined_up, seeded, solver};

fn play_out(mut game: Game, toads: Strength, frogs: Strength, seed: u64) -> Game {
    let (mut solver, mut chance) = (solver(), Seed(seed).chance(0));
    let strength = |game: &Game| {
        if game.turn() == Some(Side::Toads) {
            toads
        } else {
            frogs
        }
    };
    while let Some(choice) = solver.choose(&game, strength(&game), &mut chance) {
        assert!(!choice.is_guess);
        game.play(choice.chosen.from).unwrap();
    }
    game
}

fn model_winner(model: &mut Model, game: &Game) -> Side {
    model.winner(&game.board().to_string(), game.turn().unwrap())
}

#[test]
fn perfect_play_from_the_classic_start_takes_24_moves() {
    let end = play_out(Game::default(), Strength::Perfect, Strength::Perfect, 0);
    assert_eq!((end.moves().len(), end.winner()), (24, Some(Side::Frogs)));
}

#[test]
fn the_perfect_player_hurries_to_win_and_holds_out_when_lost() {
    let (mut solver, mut model, mut chance) = (solver(), Model::default(), Seed(0).chance(0));
    for text in all_boards(8) {
        for turn in [Side::Toads, Side::Frogs] {
            let game = game(&text, turn);
            let length = solver
                .choose(&game, Strength::Perfect, &mut chance)
                .map_or(0, |choice| {
                    let next = after(&game, choice.chosen.from).board().to_string();
                    1 + model.length(&next, turn.other())
                });
            assert_eq!(length, model.length(&text, turn), "{text}, {turn} to move");
        }
    }
}

#[test]
fn the_easy_player_often_loses_a_won_game_and_repeats_with_its_seed() {
    let play = |toads, frogs, seed| play_out(Game::default(), toads, frogs, seed);
    let toad_wins = |toads, frogs| {
        (0..100)
            .filter(|&seed| play(toads, frogs, seed).winner() == Some(Side::Toads))
            .count()
    };
    assert_eq!(toad_wins(Strength::Easy, Strength::Perfect), 0);
    assert!((30..70).contains(&toad_wins(Strength::Easy, Strength::Easy)));
    assert_eq!(
        play(Strength::Easy, Strength::Easy, 5),
        play(Strength::Easy, Strength::Easy, 5)
    );
}

#[test]
fn past_the_budget_nothing_is_stated_and_the_computer_owns_up_to_guessing() {
    let game = after(&after(&game(&lined_up(15, 20, 15), Side::Toads), 14), 35);
    let mut solver = Solver::new(budget_of(3));
    assert_eq!(solver.hint(&game), Hint::Unknown);
    assert_eq!(
        (solver.winner(&game), solver.outcome(game.board())),
        (None, None)
    );
    assert!(
        solver
            .verdicts(&game)
            .iter()
            .map(|pair| pair.1)
            .eq([Verdict::Unknown; 2])
    );
    assert_eq!(solver.review(&game), [Review::Unknown; 2]);
    assert_eq!(solver.tree(&game, 2).unwrap().winner, None);
    let choice = solver
        .choose(&game, Strength::Perfect, &mut Seed(0).chance(0))
        .unwrap();
    assert!(choice.is_guess && game.legal_moves().contains(&choice.chosen));
}

#[test]
fn a_tree_stops_at_the_last_whole_row_that_fits() {
    fn size(tree: &Tree) -> usize {
        1 + tree
            .branches
            .iter()
            .map(|(_, branch)| size(branch))
            .sum::<usize>()
    }
    let wide = game(&["T_".repeat(16), "_F".repeat(16)].concat(), Side::Toads);
    let tree = Solver::new(budget_of(0)).tree(&wide, usize::MAX).unwrap();
    assert_eq!(size(&tree), 1 + 16 + 16 * 16);
}

#[test]
fn the_deepest_searches_fit_the_stack_of_an_ordinary_thread() {
    let search = || {
        for (toads, gap, frogs) in [(21, 22, 21), (31, 2, 31), (31, 32, 1), (16, 32, 16)] {
            let start = board(&lined_up(toads, gap, frogs));
            let fresh = || Solver::new(budget_of(100));
            fresh().value(start);
            fresh().prospect(start);
            fresh().hint(&Game::new(start, Side::Toads, Mode::TwoPlayer));
        }
    };
    std::thread::Builder::new()
        .stack_size(768 << 10)
        .spawn(search)
        .unwrap()
        .join()
        .unwrap();
}

fn check_tree(tree: &Tree, depth: usize, model: &mut Model) {
    let text = tree.board.to_string();
    assert_eq!(tree.winner, Some(model.winner(&text, tree.turn)));
    let shown = tree
        .branches
        .iter()
        .map(|(legal, next)| (legal.from, next.board.to_string()));
    assert!(
        shown.eq(model::moves(&text, tree.turn)
            .into_iter()
            .filter(|_| depth > 0))
    );
    for (_, branch) in &tree.branches {
        assert_eq!(branch.turn, tree.turn.other());
        check_tree(branch, depth - 1, model);
    }
}

fn check_advice(game: &Game, solver: &mut Solver, model: &mut Model) {
    let mut winning = game.legal_moves();
    winning.retain(|legal| model_winner(model, &after(game, legal.from)) == legal.side());
    let verdict = |m| {
        (
            m,
            if winning.contains(&m) {
                Verdict::Wins
            } else {
                Verdict::Loses
            },
        )
    };
    assert!(
        game.legal_moves()
            .into_iter()
            .map(verdict)
            .eq(solver.verdicts(game))
    );
    match solver.hint(game) {
        Hint::Play(advised) => assert!(winning.contains(&advised)),
        other => assert_eq!((other, winning), (Hint::NoWinningMove, vec![])),
    }
    assert_eq!(solver.winner(game), Some(model_winner(model, game)));
    check_tree(&solver.tree(game, 2).unwrap(), 2, model);
}

#[test]
fn the_analysis_of_a_random_game_agrees_with_the_model() {
    let model = RefCell::new(Model::default());
    proptest!(seeded(100), |(text in "[T_]{4,6}[F_]{4,6}", seed: u64)| {
        let (solver, model) = (&mut solver(), &mut *model.borrow_mut());
        let mut game = game(&text, Side::Toads);
        let mut reviews = Vec::new();
        for made in play_out(game.clone(), Strength::Easy, Strength::Easy, seed).moves() {
            check_advice(&game, solver, model);
            let was_winning = model_winner(model, &game) == made.side();
            game.play(made.from).unwrap();
            reviews.push(match (was_winning, model_winner(model, &game) == made.side()) {
                (true, true) => Review::KeptWin,
                (true, false) => Review::ThrewAwayWin,
                (false, _) => Review::AlreadyLost,
            });
        }
        prop_assert_eq!(solver.review(&game), reviews);
    });
}
