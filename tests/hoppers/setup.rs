//! Short ways to set up a game, and random clicks to play in it.

use clap::Parser;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use sketchbook::chance::Seed;
use sketchbook::hoppers::{Dealer, Game, Level, Location, Options, Pattern, joined};

/// A sketch's own summary.
#[derive(Debug, Parser)]
pub struct CommandLine {
    #[command(flatten)]
    options: Options,
}

pub fn parse<S: AsRef<str>>(arguments: &[S]) -> Result<Options, clap::Error> {
    let mut words = vec!["hoppers"];
    words.extend(arguments.iter().map(S::as_ref));
    Ok(CommandLine::try_parse_from(words)?.options)
}

pub fn options(line: &str) -> Options {
    parse(&shlex::split(line).unwrap()).unwrap()
}

pub fn game(line: &str) -> Game {
    options(line).game(Seed(0), 0)
}

/// The resume arguments of a game that is the first of its seed.
pub fn resume_arguments(game: &Game) -> Vec<String> {
    Options::to_resume(game, Dealer::after(0))
}

pub fn json(line: &str) -> Value {
    serde_json::to_value(options(line).report(&game(line))).unwrap()
}

pub fn drawn(level: Level, nth: u64) -> Game {
    Game::new(level, Pattern::draw(level, &mut Seed(2024).chance(nth)))
}

pub fn after_hops(mut game: Game, hops: usize) -> Game {
    for _ in 0..hops {
        game.hop_without_guess();
    }
    game
}

pub fn at(number: u8) -> Location {
    Location::new(number).unwrap()
}

pub fn numbers(locations: &[Location]) -> Vec<u8> {
    locations.iter().map(|location| location.number()).collect()
}

pub fn list(numbers: &[u8]) -> String {
    joined(numbers, ",")
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(25);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Click {
    RightGuess,
    Guess(u8),
    Hop,
    Hint,
    Reset,
}

impl Click {
    pub fn play(self, game: &mut Game) {
        match self {
            Self::RightGuess => game.guess(after_hops(game.clone(), 1).location()),
            Self::Guess(number) => game.guess(at(number)),
            Self::Hop => game.hop_without_guess(),
            Self::Hint => game.use_hint(),
            Self::Reset => game.reset_counters(),
        }
    }
}

pub fn any_clicks() -> impl Strategy<Value = Vec<Click>> {
    let click = prop_oneof![
        8 => Just(Click::RightGuess),
        4 => (1..=25u8).prop_map(Click::Guess),
        1 => Just(Click::Hop),
        1 => Just(Click::Hint),
        1 => Just(Click::Reset),
    ];
    prop::collection::vec(click, 0..60)
}

/// Any level, with any pattern that can be set by hand.
pub fn any_new_game() -> impl Strategy<Value = Game> {
    let jumps = prop::collection::vec(0..=24u8, 1..=12);
    let order = Just((1..=25).collect::<Vec<u8>>()).prop_shuffle();
    (prop::sample::select(&Level::ALL), jumps, order).prop_map(|(level, jumps, order)| {
        let jumps = list(&jumps).parse().unwrap();
        let order = list(&order).parse().unwrap();
        Game::new(level, Pattern::new(jumps, order))
    })
}
