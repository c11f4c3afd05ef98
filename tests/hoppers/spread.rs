//! Which patterns each level draws, and how often.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ops::RangeInclusive;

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
        let Some(count) = counts.get_mut(&value) else {
            panic!("{value:?} is not allowed");
        };
        *count += 1.0;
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

/// Every way to take one of `firsts` and one of `seconds`.
fn pairs(firsts: &RangeInclusive<u8>, seconds: &RangeInclusive<u8>) -> Vec<(u8, u8)> {
    let mut pairs = Vec::new();
    for first in firsts.clone() {
        for second in seconds.clone() {
            pairs.push((first, second));
        }
    }
    pairs
}

#[test]
fn lengths_and_distances_are_even_and_independent() {
    for level in Level::ALL {
        let lengths = if level == Level::One { 2..=3 } else { 2..=6 };
        let distances = if level == Level::One { 0..=10 } else { 0..=24 };
        let mut every_distance = Vec::new();
        let mut length_and_last = Vec::new();
        let mut first_and_second = Vec::new();
        for pattern in sample(level) {
            let list = pattern.jumps().distances();
            every_distance.extend_from_slice(list);
            length_and_last.push((list.len() as u8, list[list.len() - 1]));
            first_and_second.push((list[0], list[1]));
        }
        assert_even(
            length_and_last.iter().map(|&(length, _)| length),
            lengths.clone(),
        );
        assert_even(every_distance, distances.clone());
        assert_even(length_and_last, pairs(&lengths, &distances));
        assert_even(first_and_second, pairs(&distances, &distances));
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
    let mut placings = Vec::new();
    for pattern in sample(Level::Four) {
        for (place, location) in (1..).zip(pattern.order().locations()) {
            placings.push((place, location.number()));
        }
    }
    assert_even(placings, pairs(&(1..=25), &(1..=25)));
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
