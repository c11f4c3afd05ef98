//! New patterns, one after the other, and the patterns of a class set.

use std::collections::HashSet;

use sketchbook::chance::Seed;
use sketchbook::hoppers::{Dealer, Game, Level, Options};

use crate::setup::{options, parse};

const SEED: Seed = Seed(5);

/// The game after New Pattern.
fn new_pattern(dealer: &mut Dealer, game: &Game) -> Game {
    Game::new(
        game.level(),
        dealer.deal(SEED, game.level(), game.pattern()),
    )
}

#[test]
fn resuming_after_every_pattern_deals_what_playing_on_would() {
    for arguments in [Options::to_resume, Options::to_share] {
        for level in Level::ALL {
            let first = options(&format!("--level {level}"));
            let mut game = first.game(SEED, 0);
            let mut dealer = first.dealer();
            for _ in 0..20 {
                let resumed = parse(&arguments(&game, dealer)).unwrap();
                let after_resuming = new_pattern(&mut resumed.dealer(), &resumed.game(SEED, 0));
                game = new_pattern(&mut dealer, &game);
                assert_eq!(after_resuming, game);
            }
        }
    }
}

#[test]
fn no_shuffle_comes_twice_however_often_the_game_is_resumed() {
    let mut resumed = options("--level 4");
    let mut seen = HashSet::new();
    for _ in 0..20 {
        let mut dealer = resumed.dealer();
        let game = new_pattern(&mut dealer, &resumed.game(SEED, 0));
        assert!(seen.insert(*game.pattern().order()));
        resumed = parse(&Options::to_share(&game, dealer)).unwrap();
    }
}

#[test]
fn a_line_that_does_not_say_what_was_dealt_passes_over_the_shuffle_in_play() {
    let second = options("--level 4").game(SEED, 1);
    let order = second.pattern().order();
    let puzzle = options(&format!("--level 4 --jumps 1,2 --order '{order}'"));
    let next = new_pattern(&mut puzzle.dealer(), &puzzle.game(SEED, 0));
    assert_ne!(next.pattern().order(), order);
}

#[test]
fn dealt_starts_further_along_the_seed() {
    assert_eq!(
        options("--dealt 3").game(SEED, 1),
        options("").game(SEED, 4)
    );
    let last = options(&format!("--dealt {}", u64::MAX));
    let next = new_pattern(&mut last.dealer(), &last.game(SEED, 0));
    assert_eq!(next, options("").game(SEED, 0));
}

#[test]
fn the_largest_class_set_is_all_different_and_about_equally_hard() {
    for level in Level::ALL {
        let games = options(&format!("--level {level}")).worksheet_games(SEED, 300);
        let lists: HashSet<&[u8]> = games
            .iter()
            .map(|game| game.pattern().jumps().distances())
            .collect();
        assert_eq!(lists.len(), 300);
        for list in lists {
            let different: HashSet<&u8> = list.iter().collect();
            assert_eq!(different.len(), if level == Level::One { 3 } else { 4 });
            assert!(list.iter().all(|distance| (2..=23).contains(distance)));
            assert_ne!(list.iter().sum::<u8>() % 5, 0);
        }
    }
}
