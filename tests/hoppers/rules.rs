//! Hopping and scoring.

use proptest::prelude::*;
use serde_json::{Value, json};
use sketchbook::hoppers::{Counters, Game, Location, Order, RegularOrder};

use crate::brute_force::{INCREASING, LEVEL_THREE_ORDERS};
use crate::model::Model;
use crate::setup::{after_hops, any_clicks, any_new_game, at, game, numbers, seeded};

fn state(game: &Game) -> Value {
    let alert = game.alert().map(|alert| {
        json!({
            "incorrect": alert.incorrect,
            "total": alert.total,
            "knows_pattern": alert.knows_pattern,
            "hints_used": alert.hints_used,
        })
    });
    json!({
        "path": game.visited(),
        "total": game.counters().total,
        "incorrect": game.counters().incorrect,
        "streak": game.counters().streak,
        "hints_used": game.hints_used(),
        "alert": alert,
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_click_agrees_with_the_model(mut game in any_new_game(), clicks in any_clicks()) {
        let jumps = game.pattern().jumps();
        let order = game.pattern().order();
        let mut model = Model::new(jumps.distances(), numbers(order.locations()));
        for click in clicks {
            click.play(&mut game);
            model.play(click);
            prop_assert_eq!(state(&game), model.state());
        }
    }

    #[test]
    fn the_working_of_each_hop_adds_up(game in any_new_game()) {
        let game = after_hops(game, 40);
        let path = game.visited();
        let order = game.pattern().order();
        let jumps = game.pattern().jumps().distances().iter().copied().enumerate().cycle();
        prop_assert_eq!(game.hops().len(), 40);
        for ((index, hop), jump) in game.hops().enumerate().zip(jumps) {
            prop_assert_eq!(hop.number, index + 1);
            prop_assert_eq!((hop.from, hop.to), (path[index], path[index + 1]));
            prop_assert_eq!((hop.jump_index, hop.distance), jump);
            prop_assert_eq!(order.locations()[hop.place_before.index()], hop.from);
            prop_assert_eq!(order.place_of(hop.to), hop.place_after);
            prop_assert_eq!((hop.sum() - 1) % 25 + 1, hop.place_after.number());
        }
    }
}

#[test]
fn the_two_worked_examples_hop_as_written() {
    let odds = after_hops(game("--jumps 3,17,6 --order odds-first"), 11);
    assert_eq!(
        numbers(&odds.visited()),
        [1, 7, 16, 3, 9, 18, 5, 11, 20, 7, 13, 22]
    );
    let evens = after_hops(game("--jumps 3,17,5 --order evens-first"), 5);
    assert_eq!(numbers(&evens.visited()), [2, 8, 17, 2, 8, 17]);
}

#[test]
fn a_jump_of_zero_is_a_hop_that_can_be_guessed() {
    let hop = game("--jumps 0,4 --guesses 1").last_hop().unwrap();
    assert_eq!(
        (hop.from, hop.to, hop.guessed_right()),
        (at(1), at(1), true)
    );
}

#[test]
fn a_hop_with_no_guess_ends_the_streak_and_counts_nothing() {
    let game = game("--jumps 1,1 --guesses 2,hop,4");
    let Counters {
        total,
        incorrect,
        streak,
    } = game.counters();
    assert_eq!((total, incorrect, streak), (2, 0, 1));
    assert!(!game.alert().unwrap().knows_pattern);
}

#[test]
fn a_reset_keeps_the_hopper_and_the_record() {
    let game = game("--jumps 1,2 --guesses 9,hint,hop,5,reset");
    assert_eq!(game.counters(), Counters::default());
    assert_eq!(
        (game.hints_used(), game.alert(), game.location()),
        (false, None, at(5))
    );
    let record: Vec<_> = game
        .hops()
        .map(|hop| (hop.guess, hop.guessed_right()))
        .collect();
    assert_eq!(
        record,
        [(Some(at(9)), false), (None, false), (Some(at(5)), true)]
    );
}

#[test]
fn locations_run_row_by_row() {
    assert_eq!((at(10).row(), at(10).column()), (1, 4));
    assert_eq!(Location::all().map(Location::number), INCREASING);
    assert_eq!(Location::new(0), None);
    assert_eq!(Location::new(26), None);
}

#[test]
fn the_regular_orderings_are_as_named_and_are_recognised() {
    let expected = [&[INCREASING][..], &LEVEL_THREE_ORDERS].concat();
    assert_eq!(RegularOrder::ALL.len(), expected.len());
    for (regular, expected) in RegularOrder::ALL.into_iter().zip(expected) {
        let order = Order::from(regular);
        assert_eq!(numbers(order.locations()), expected, "{regular:?}");
        assert_eq!(order.regular(), Some(regular));
    }
    assert_eq!(game("--level 4").pattern().order().regular(), None);
}
