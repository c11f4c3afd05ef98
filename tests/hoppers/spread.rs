//! Which patterns each level draws, and how often.

use std::collections::BTreeMap;
use std::fmt::Debug;

use sketchbook::chance::Seed;
use sketchbook::hoppers::{Level, Pattern};

use crate::brute_force::{INCREASING, LEVEL_THREE_ORDERS};
use crate::setup::{drawn, numbers};

fn sample(level: Level) -> Vec<Pattern> {
    (0..30_000)
        .map(|nth| drawn(level, nth).pattern().clone())
        .collect()
}

/// Exactly the `allowed` values come up, and evenly by a chi-squared test.
#[track_caller]
fn assert_even<T: Ord + Debug>(
    values: impl IntoIterator<Item = T>,
    allowed: impl IntoIterator<Item = T>,
) {
    let mut counts: BTreeMap<T, f64> = allowed.into_iter().map(|value| (value, 0.0)).collect();
    for value in values {
        *counts
            .get_mut(&value)
            .unwrap_or_else(|| panic!("{value:?} is not allowed")) += 1.0;
    }
    assert!(
        counts.values().all(|&count| count > 0.0),
        "one never came up: {counts:?}"
    );
    let expected = counts.values().sum::<f64>() / counts.len() as f64;
    let chi_squared: f64 = counts
        .values()
        .map(|count| (count - expected).powi(2) / expected)
        .sum();
    let freedom = counts.len() as f64 - 1.0;
    assert!(
        chi_squared <= freedom + 5.0 * (2.0 * freedom).sqrt(),
        "{chi_squared}: {counts:?}"
    );
}

fn pairs<A: Copy, B>(
    firsts: impl Iterator<Item = A>,
    seconds: impl Iterator<Item = B> + Clone,
) -> impl Iterator<Item = (A, B)> {
    firsts.flat_map(move |first| seconds.clone().map(move |second| (first, second)))
}

#[test]
fn lengths_and_distances_are_even_and_independent() {
    for level in Level::ALL {
        let (lengths, distances) = if level == Level::One {
            (2..=3, 0..=10)
        } else {
            (2..=6, 0..=24)
        };
        let patterns = sample(level);
        let lists = || patterns.iter().map(|pattern| pattern.jumps().distances());
        assert_even(lists().map(<[u8]>::len), lengths.clone());
        assert_even(lists().flatten().copied(), distances.clone());
        let length_and_last = lists().map(|list| (list.len(), list[list.len() - 1]));
        assert_even(length_and_last, pairs(lengths, distances.clone()));
        assert_even(
            lists().map(|list| (list[0], list[1])),
            pairs(distances.clone(), distances),
        );
    }
}

#[test]
fn levels_one_to_three_draw_their_regular_orderings_evenly() {
    for (level, allowed) in [
        (Level::One, &[INCREASING][..]),
        (Level::Two, &[INCREASING]),
        (Level::Three, &LEVEL_THREE_ORDERS),
    ] {
        let orders = sample(level)
            .into_iter()
            .map(|pattern| numbers(pattern.order().locations()));
        assert_even(orders, allowed.iter().map(Vec::from));
    }
}

#[test]
fn level_four_puts_every_location_in_every_place_evenly() {
    let placings = sample(Level::Four)
        .into_iter()
        .flat_map(|pattern| numbers(pattern.order().locations()).into_iter().enumerate());
    assert_even(placings, pairs(0..25, 1..=25));
}

/// Lesson notes keep seeds, so a change here is a change that teachers would notice.
#[test]
fn a_seed_draws_the_same_patterns_everywhere() {
    for (level, nth, jumps, first_locations) in [
        (Level::One, 0, "1, 2", [1, 2, 3, 4, 5, 6, 7]),
        (Level::Two, 0, "3, 4", [1, 2, 3, 4, 5, 6, 7]),
        (Level::Two, 1, "24, 2, 0, 24, 18", [1, 2, 3, 4, 5, 6, 7]),
        (Level::Three, 2, "7, 7, 9, 11", [1, 3, 5, 7, 9, 11, 13]),
        (Level::Four, 3, "4, 13, 2, 17", [14, 24, 17, 13, 6, 18, 3]),
    ] {
        let pattern = Pattern::draw(level, &mut Seed(7).chance(nth));
        assert_eq!(pattern.jumps().to_string(), jumps);
        assert_eq!(numbers(&pattern.order().locations()[..7]), first_locations);
    }
}
