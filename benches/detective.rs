//! The detective beside brute force, optimised as `cargo run --example` builds it:
//! `cargo bench --no-default-features --profile dev --bench detective`.

#[path = "../tests/hoppers/brute_force.rs"]
mod brute_force;

use brute_force::{Search, tally};
use divan::{Bencher, black_box};
use sketchbook::hoppers::{Analysis, Game, Level, Location, Pattern, RegularOrder};

const LEVELS: [Level; 3] = [Level::One, Level::Two, Level::Three];
const SHORT_GAME: usize = 4;
const LONG_GAME: usize = 20_000;

fn main() {
    divan::main();
}

/// A hopper that never leaves location 1 rules out the fewest lengths and orderings, so it gives
/// the detective the most work.
fn hopping_on_the_spot(level: Level, hops: usize) -> Game {
    let order = if level == Level::Three {
        RegularOrder::Spiral
    } else {
        RegularOrder::Increasing
    };
    let pattern = Pattern::new("0,0".parse().unwrap(), order.into());
    let mut game = Game::new(level, pattern);
    for _ in 0..hops {
        game.hop_without_guess();
    }
    game
}

#[divan::bench(args = LEVELS)]
fn detective_after_4_hops(bencher: Bencher, level: Level) {
    let game = hopping_on_the_spot(level, SHORT_GAME);
    bencher.bench(|| Analysis::of(black_box(&game)));
}

#[divan::bench(args = Level::ALL)]
fn detective_after_20_000_hops(bencher: Bencher, level: Level) {
    let game = hopping_on_the_spot(level, LONG_GAME);
    bencher.bench(|| Analysis::of(black_box(&game)));
}

#[divan::bench(args = LEVELS)]
fn pruned_search_after_4_hops(bencher: Bencher, level: Level) {
    bench_search(bencher, level, Search::Pruned);
}

#[divan::bench(args = LEVELS, sample_count = 3)]
fn brute_force_after_4_hops(bencher: Bencher, level: Level) {
    bench_search(bencher, level, Search::Every);
}

fn bench_search(bencher: Bencher, level: Level, search: Search) {
    let game = hopping_on_the_spot(level, SHORT_GAME);
    let path: Vec<u8> = game.visited().into_iter().map(Location::number).collect();
    let detectives_count = Analysis::of(&game).count();
    bencher.bench(|| {
        let found = tally(level.number(), black_box(&path), search);
        assert_eq!(Some(found.count), detectives_count);
    });
}
