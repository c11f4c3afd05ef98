//! The detective's counts, chances and repeats.

use proptest::prelude::*;
use sketchbook::hoppers::{Analysis, Candidates, Game, Level, Location, NoCount, Repetition};

use crate::brute_force::{Search, tally};
use crate::setup::{after_hops, any_new_game, at, drawn, game, list, numbers, seeded};

fn candidates(game: &Game) -> Candidates {
    match Analysis::of(game) {
        Analysis::Counted(candidates) => *candidates,
        uncounted => panic!("{uncounted:?} for {game:?}"),
    }
}

fn repetition(game: &Game) -> Repetition {
    match Analysis::of(game) {
        Analysis::Uncounted(_, repetition) => repetition,
        counted => panic!("{counted:?} for {game:?}"),
    }
}

fn repetition_after(line: &str, hops: usize) -> Repetition {
    repetition(&after_hops(game(line), hops))
}

fn check_against_brute_force(game: &Game, search: Search) {
    let found = candidates(game);
    let expected = tally(game.level().number(), &numbers(&game.visited()), search);
    assert_eq!(found.count(), expected.count, "{game:?}");

    let whole: f64 = expected.next.iter().sum();
    let mut possible = Vec::new();
    for (location, share) in Location::all().into_iter().zip(expected.next) {
        let chance = share / whole;
        let error = (found.chance(location) - chance).abs();
        assert!(error <= chance * 1e-8, "{location} in {game:?}");
        if share > 0.0 {
            possible.push(location);
        }
    }
    let certain = match possible[..] {
        [only] => Some(only),
        _ => None,
    };
    assert_eq!(found.certain_next(), certain, "{game:?}");
}

fn candidates_after(line: &str, hops: usize) -> Candidates {
    candidates(&after_hops(game(line), hops))
}

#[test]
fn every_pattern_of_level_one_agrees_with_brute_force() {
    let mut lists = Vec::new();
    for first in 0..=10 {
        for second in 0..=10 {
            lists.push(vec![first, second]);
            for third in 0..=10 {
                lists.push(vec![first, second, third]);
            }
        }
    }
    for jumps in lists {
        let start = game(&format!("--level 1 --jumps {}", list(&jumps)));
        for hops in 0..=7 {
            check_against_brute_force(&after_hops(start.clone(), hops), Search::Every);
        }
    }
}

#[test]
fn level_two_agrees_with_running_every_one_of_its_patterns() {
    check_against_brute_force(&after_hops(game("--jumps 3,17,6"), 4), Search::Every);
}

#[test]
fn random_games_of_levels_two_and_three_agree_with_brute_force() {
    for level in [Level::Two, Level::Three] {
        for nth in 0..100 {
            // Each hop fewer makes the search 25 times longer.
            let fewest_hops = match nth {
                0 => 1,
                1..10 => 2,
                _ => 3,
            };
            for hops in fewest_hops..=14 {
                check_against_brute_force(&after_hops(drawn(level, nth), hops), Search::Pruned);
            }
        }
    }
}

#[test]
fn patterns_that_mimic_others_agree_with_brute_force() {
    let mimics = [
        "0,0",
        "1,1",
        "3,3,3",
        "5,5,5,5,5,6",
        "1,2,1,2,1",
        "1,2,1,1,2,1",
        "10,15",
        "0,0,1",
    ];
    for jumps in mimics {
        for order in [
            "odds-first",
            "by-columns",
            "snake",
            "spiral",
            "decreasing",
            "evens-first",
        ] {
            let start = game(&format!("--level 3 --jumps {jumps} --order {order}"));
            for hops in (3..=14).chain([60, 200]) {
                check_against_brute_force(&after_hops(start.clone(), hops), Search::Pruned);
            }
        }
    }
}

#[test]
fn each_level_starts_from_all_its_patterns() {
    let totals = [Some(1_452), Some(254_313_125), Some(6 * 254_313_125), None];
    assert_eq!(Level::ALL.map(Level::pattern_count), totals);
    assert_eq!(candidates(&game("--level 1")).counts(), [1_452]);
    assert_eq!(candidates(&game("--level 2")).counts(), [254_313_125]);
}

#[test]
fn the_start_is_evidence_at_level_three() {
    for (order, with_that_start) in [("spiral", 4), ("evens-first", 1), ("decreasing", 1)] {
        let found = candidates(&game(&format!("--level 3 --order {order}")));
        assert_eq!(found.count(), with_that_start * 254_313_125);
        assert!(
            Location::all()
                .iter()
                .all(|&next| (found.chance(next) - 0.04).abs() < 1e-12)
        );
    }
}

#[test]
fn the_history_holds_the_count_as_it_was_after_each_hop() {
    for level in [Level::One, Level::Two, Level::Three] {
        let mut game = drawn(level, 1);
        let mut one_by_one = vec![candidates(&game).count()];
        for _ in 0..15 {
            game.hop_without_guess();
            one_by_one.push(candidates(&game).count());
        }
        assert_eq!(candidates(&game).counts(), one_by_one);
    }
}

#[test]
fn the_example_in_the_docs_is_right() {
    let line = "--jumps 3,17,6";
    assert_eq!(
        candidates_after(line, 8).counts(),
        [254_313_125, 10_172_525, 406_901, 16_276, 652, 27, 2, 2, 2]
    );
    assert_eq!(candidates_after(line, 4).certain_next(), None);
    assert!((candidates_after(line, 4).chance(at(22)) - 627.0 / 700.0).abs() < 1e-12);
    assert!((candidates_after(line, 4).chance(at(23)) - 2.0 / 700.0).abs() < 1e-12);
    assert_eq!(candidates_after(line, 5).certain_next(), None);
    assert_eq!(candidates_after(line, 6).certain_next(), Some(at(6)));
}

#[test]
fn a_certain_hop_always_comes_true() {
    for level in [Level::One, Level::Two, Level::Three] {
        let mut certainties = 0;
        for nth in 0..300 {
            let mut game = drawn(level, nth);
            for _ in 0..16 {
                let before = candidates(&game);
                game.hop_without_guess();
                assert!(before.chance(game.location()) > 0.0, "{game:?}");
                if let Some(next) = before.certain_next() {
                    assert_eq!(next, game.location(), "{game:?}");
                    certainties += 1;
                }
            }
        }
        assert!(certainties > 300, "only {certainties} at level {level}");
    }
}

#[test]
fn a_long_game_keeps_every_pattern_with_the_same_path() {
    let found = candidates(&after_hops(game("--jumps 3,3"), 20_000));
    assert_eq!((found.count(), found.counts().len()), (5, 20_001));
}

#[test]
fn there_is_no_count_at_level_four_or_outside_the_level() {
    for (line, reason) in [
        ("--level 4", NoCount::Shuffled),
        (
            "--level 4 --jumps 1,2 --order increasing",
            NoCount::Shuffled,
        ),
        ("--level 1 --jumps 3,11", NoCount::OutsideLevel),
        ("--level 1 --jumps 1,2,3,4", NoCount::OutsideLevel),
        ("--level 2 --jumps 3", NoCount::OutsideLevel),
        ("--level 2 --jumps 1,2,3,4,5,6,7", NoCount::OutsideLevel),
        ("--level 2 --order snake", NoCount::OutsideLevel),
        ("--level 3 --order increasing", NoCount::OutsideLevel),
    ] {
        assert_eq!(
            Analysis::of(&game(line)),
            Analysis::Uncounted(reason, Repetition::NotYet)
        );
    }
}

#[test]
fn a_repeat_is_noticed_and_given_up_when_it_fails() {
    // The path is 1, 11, 1, 11, 12.
    let line = "--level 4 --jumps 10,15,10,1 --order increasing";
    assert_eq!(repetition_after(line, 1), Repetition::NotYet);
    assert_eq!(repetition_after(line, 2), Repetition::BackAtStart);
    assert_eq!(
        repetition_after(line, 3),
        Repetition::Begun {
            period: 2,
            matching_hops: 1,
            next: at(1)
        }
    );
    assert_eq!(repetition_after(line, 4), Repetition::NotYet);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_long_path_shows_its_true_repeat(game in any_new_game()) {
        // No pattern takes more than 12 x 25 hops to come round, and twice round settles it.
        let game = after_hops(Game::new(Level::Four, game.pattern().clone()), 600);
        let Repetition::Begun { period, matching_hops, next } = repetition(&game) else {
            panic!("no repeat in {game:?}");
        };
        prop_assert_eq!(game.pattern().jumps().distances().len() * 25 % period, 0);
        prop_assert_eq!(period + matching_hops, 600);
        prop_assert_eq!(next, after_hops(game, 1).location());
    }
}
