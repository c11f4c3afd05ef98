//! The options, the resume arguments and the JSON that scripts rely on.

use clap::CommandFactory;
use proptest::prelude::*;
use serde_json::{Value, json};
use sketchbook::chance::Seed;
use sketchbook::hoppers::{Game, Level, Pattern, RegularOrder};

use crate::brute_force::INCREASING;
use crate::setup::{
    CommandLine, after_hops, any_clicks, any_new_game, game, json, list, options, parse,
    resume_arguments, seeded,
};

fn resumed(game: &Game) -> Game {
    parse(&resume_arguments(game)).unwrap().game(Seed(99), 5)
}

#[test]
fn the_json_has_its_fields_in_order() {
    let line = "--jumps 3,17,6 --guesses 4";
    let expected = format!(
        concat!(
            r#"{{"level":2,"jumps":[3,17,6],"order":[{}],"path":[1,4],"total":1,"incorrect":0,"#,
            r#""streak":1,"hints_used":false,"alert":{{"text":"{}","incorrect":0,"total":1,"#,
            r#""knows_pattern":false}}}}"#,
        ),
        list(&INCREASING),
        game(line).alert().unwrap().text(),
    );
    assert_eq!(
        serde_json::to_string(&options(line).report(&game(line))).unwrap(),
        expected
    );
    assert_eq!(
        json("--jumps 3,17,6 --guesses 5").get("alert"),
        Some(&Value::Null)
    );
}

#[test]
fn analysis_adds_the_candidates_and_is_no_hint() {
    let mut expected = json("--level 1 --jumps 3,4 --guesses 4");
    assert_eq!(expected.get("candidates"), None);
    expected["candidates"] = json!(132);
    assert_eq!(
        json("--level 1 --jumps 3,4 --guesses 4 --analysis"),
        expected
    );
    assert_eq!(
        json("--level 4 --analysis").get("candidates"),
        Some(&Value::Null)
    );
    assert_eq!(
        json("--jumps 3 --analysis").get("candidates"),
        Some(&Value::Null)
    );
}

#[test]
fn the_nth_game_is_the_nth_new_pattern() {
    for nth in 0..5 {
        let pattern = Pattern::draw(Level::Two, &mut Seed(3).chance(nth));
        assert_eq!(
            options("").game(Seed(3), nth),
            Game::new(Level::Two, pattern)
        );
    }
}

#[test]
fn setting_half_of_a_pattern_leaves_the_other_half_as_drawn() {
    let drawn = game("--level 4");
    assert_eq!(
        game("--level 4 --jumps 1").pattern().order(),
        drawn.pattern().order()
    );
    assert_eq!(
        game("--level 4 --order snake").pattern().jumps(),
        drawn.pattern().jumps()
    );
}

#[test]
fn empty_guesses_are_no_guesses() {
    assert_eq!(game("--guesses ''"), game(""));
}

#[test]
fn bad_options_exit_with_2_and_say_what_to_do() {
    let too_many = "1,".repeat(100_001);
    for (option, value, advice) in [
        ("--level", "-1", "Use 1, 2, 3 or 4."),
        ("--jumps", "-3,4", "\"-3\" is not a jump."),
        ("--jumps", "", "Type at least one jump"),
        ("--order", "1,1", "Location 1 comes twice."),
        (
            "--guesses",
            "7,26",
            "\"26\" is not a guess. Use a location from 1 to 25",
        ),
        ("--guesses", &too_many, "Use 100,000 at most."),
        ("--dealt", "-1", "invalid digit"),
        ("--count", "0", "1 or more"),
        ("--count", "-2", "1 or more"),
    ] {
        let error = parse(&[option, value]).unwrap_err();
        let message = error.to_string();
        assert_eq!(error.exit_code(), 2);
        assert!(
            message.contains(option) && message.contains(advice),
            "{option}: {advice}"
        );
    }
}

#[test]
fn the_help_names_the_orderings_and_keeps_the_sketch_s_summary() {
    let help = CommandLine::command()
        .term_width(0)
        .render_long_help()
        .to_string();
    assert!(help.starts_with("A sketch's own summary"), "{help}");
    for regular in RegularOrder::ALL {
        assert!(help.contains(&regular.name().replace(' ', "-")), "{help}");
    }
}

#[test]
fn the_resume_arguments_spell_the_state_out() {
    let pattern = format!("--level 1 --jumps 3,4 --order {}", list(&INCREASING));
    assert_eq!(resume_arguments(&game(&pattern)).join(" "), pattern);
    // Only the last reset and the first hint after it leave a mark.
    let played = game(&format!(
        "{pattern} --guesses hint,4,reset,hop,reset,hint,9,hint"
    ));
    let expected = format!("{pattern} --guesses 4,hop,reset,hint,9");
    assert_eq!(resume_arguments(&played).join(" "), expected);
}

#[test]
fn a_long_game_resumes_within_one_argument() {
    const LONGEST_ARGUMENT_ON_LINUX: usize = 128 * 1024;
    let game = after_hops(game("--level 4"), 20_000);
    assert!(
        resume_arguments(&game)
            .iter()
            .all(|word| word.len() < LONGEST_ARGUMENT_ON_LINUX)
    );
    assert_eq!(resumed(&game), game);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_state_resumes_exactly(mut game in any_new_game(), clicks in any_clicks()) {
        for click in clicks {
            click.play(&mut game);
            prop_assert_eq!(&resumed(&game), &game);
        }
    }
}
