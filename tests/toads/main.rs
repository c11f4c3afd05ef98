//! Toads and Frogs through its public API, against a plain model and published facts.

mod command_line;
mod explanations;
mod formulas;
mod model;
mod play;
mod puzzle;
mod rules;
mod solve_file;
mod sums;
mod values;

use proptest::test_runner::{Config, RngSeed};
use sketchbook::toads::{Board, Budget, Game, Mode, Side, Solver};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn game(text: &str, first: Side) -> Game {
    Game::new(board(text), first, Mode::TwoPlayer)
}

fn puzzle(text: &str) -> Game {
    Game::new(board(text), Side::Toads, Mode::Puzzle)
}

fn after(game: &Game, index: usize) -> Game {
    let mut next = game.clone();
    next.play(index).unwrap();
    next
}

fn lined_up(toads: usize, gap: usize, frogs: usize) -> String {
    ["T".repeat(toads), "_".repeat(gap), "F".repeat(frogs)].concat()
}

/// Every board of 1 to `longest` squares.
fn all_boards(longest: usize) -> Vec<String> {
    let mut boards = Vec::new();
    let mut shorter = vec![String::new()];
    for _ in 0..longest {
        let mut longer = Vec::new();
        for start in &shorter {
            for letter in ['T', 'F', '_'] {
                longer.push(format!("{start}{letter}"));
            }
        }
        boards.extend_from_slice(&longer);
        shorter = longer;
    }
    boards
}

/// A budget that runs out after so many checks, which unlike a clock is the same everywhere.
fn budget_of(mut checks: u32) -> Budget {
    Budget::new(Budget::WINDOW_MEMORY, move || {
        let is_spent = checks == 0;
        checks = checks.saturating_sub(1);
        is_spent
    })
}

/// A solver with a few seconds' worth of budget.
fn solver() -> Solver {
    Solver::new(budget_of(40_000))
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
