//! What is left of a game when it is handed to pupils.

use proptest::prelude::*;
use sketchbook::hoppers::{Counters, Dealer, Options};

use crate::setup::{after_hops, any_clicks, any_new_game, game, seeded};

#[test]
fn a_puzzle_keeps_only_the_hops_that_came_before_any_play() {
    for (guesses, hops) in [
        ("hop,hop,hop", 3),
        ("hop,hop,21,hop", 2),
        ("hop,hint,hop", 1),
        ("hop,reset,hop", 1),
        ("4,hop,hop", 0),
    ] {
        let played = game(&format!("--jumps 3,17,6 --guesses {guesses}"));
        let expected = after_hops(game("--jumps 3,17,6"), hops);
        assert_eq!(played.before_play(), expected, "{guesses}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_puzzle_has_no_guess_hint_or_answer(mut game in any_new_game(), clicks in any_clicks()) {
        for click in clicks {
            click.play(&mut game);
        }
        let puzzle = game.before_play();
        prop_assert_eq!(puzzle.pattern(), game.pattern());
        prop_assert_eq!(puzzle.counters(), Counters::default());
        prop_assert!(!puzzle.hints_used());
        // The level is the only number in its link.
        let link = Options::to_share(&puzzle, Dealer::after(0)).concat();
        prop_assert_eq!(link.matches(char::is_numeric).count(), 1, "{}", link);
    }
}
