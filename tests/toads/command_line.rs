//! Options in; resume arguments, plain words and JSON out.

use clap::Parser;
use proptest::prelude::*;
use sketchbook::toads::{Computer, Detail, Options, Report, Side, Solver, Strength};

use crate::{budget_of, game, lined_up, puzzle, seeded, solver};

#[derive(Parser)]
struct Sketch {
    #[command(flatten)]
    options: Options,
}

fn parse(arguments: &[&str]) -> Result<Options, clap::Error> {
    Sketch::try_parse_from(["sketch"].iter().chain(arguments)).map(|sketch| sketch.options)
}

fn report(arguments: &str, mut solver: Solver) -> Report {
    let options = parse(&arguments.split_whitespace().collect::<Vec<_>>()).unwrap();
    let detail = if options.analysis {
        Detail::Analysis
    } else {
        Detail::State
    };
    let mut report = Report::new(&options.game().unwrap(), detail, &mut solver);
    if let Some(comparison) = options.comparison().unwrap() {
        report.add_comparison(comparison, &mut solver);
    }
    report
}

fn print(arguments: &str) -> String {
    report(arguments, solver()).to_string()
}

fn json(arguments: &str) -> String {
    serde_json::to_string(&report(arguments, solver())).unwrap()
}

#[test]
fn values_that_look_like_options_or_are_empty_parse() {
    let options = parse(&["--board", "---TF", "--moves", "", "--first", "frogs"]).unwrap();
    assert_eq!(options.game(), Ok(game("___TF", Side::Frogs)));
    let options = parse(&["--solve", "-", "--outcome-only"]).unwrap();
    assert_eq!(options.solve, Some("-".into()));
    assert!(options.outcome_only);
    let options = parse(&["--computer", "frogs", "--strength", "easy"]).unwrap();
    assert_eq!(options.computer, Some(Computer::Frogs));
    assert_eq!(options.strength, Strength::Easy);
    let options = parse(&["--solved", "-TF"]).unwrap();
    assert_eq!(options.solved.to_string(), "_TF");
}

#[test]
fn options_that_would_do_nothing_are_refused() {
    assert!(parse(&["--outcome-only"]).is_err());
    assert!(parse(&["--solve", "boards.txt", "--board", "T_F"]).is_err());
}

#[test]
fn a_bad_move_is_named_with_its_cause() {
    let cases = [
        (
            "TTT___FFF",
            "3,2",
            "move 2 (square 2) is illegal on TT_T__FFF: it is the other side's",
        ),
        ("TTT___FFF", "10", "off the board; the legal squares are: 3"),
        ("TTT___FFF", "0", "move 1 is \"0\", which is not a square"),
        ("TTT___FFF", "-3", "move 1 is \"-3\", which is not a square"),
        ("TTT___FFF", "3, x", "move 2 is \"x\""),
        (
            "T_",
            "1,2",
            "move 2 (square 2) is illegal: play has ended on _T",
        ),
    ];
    for (board, moves, expected) in cases {
        let error = parse(&["--board", board, "--moves", moves])
            .unwrap()
            .game()
            .unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn json_has_the_promised_fields_in_order() {
    assert_eq!(
        json("--moves 3"),
        r#"{"board":"TT_T__FFF","turn":"frogs","legal":[7],"winner":null}"#
    );
    assert!(json("--board T_ --moves 1").ends_with(r#""legal":[],"winner":"toads"}"#));
    let analysis = r#""winner":null,"outcome":"N","value":"*","winning":[1]}"#;
    assert!(json("--board T_F --analysis").ends_with(analysis));
    assert!(json("--puzzle").contains(r#""solved":false,"moves_left":27,"dead_end":false"#));
    assert!(json("--puzzle --board _TTFF").contains(r#""moves_left":null,"dead_end":true"#));
    assert!(json("--puzzle --board F_T").contains(r#""solved":true,"moves_left":0"#));
}

#[test]
fn what_is_past_the_budget_is_null_or_called_unknown() {
    let arguments = format!("--board {} --analysis --puzzle", lined_up(9, 9, 9));
    let report = report(&arguments, Solver::new(budget_of(0)));
    let json = serde_json::to_string(&report).unwrap();
    for field in ["outcome", "value", "winning", "moves_left", "dead_end"] {
        assert!(json.contains(&format!("\"{field}\":null")), "{json}");
    }
    assert_eq!(report.to_string().matches("too large").count(), 4);
}

#[test]
fn print_says_it_in_plain_words() {
    assert_eq!(
        print("--board T_TF --analysis"),
        "Board: T_TF\nToads to move. Squares that can move: 1.\nWith perfect play the toads win.\n\
         Outcome: L. Toads win, whoever moves next.\nValue: 1/2\nSquares whose move wins: 1."
    );
    assert_eq!(
        print("--board TF"),
        "Board: TF\nFrogs win: the toads cannot move."
    );
    let solved = "Steps: 2. Hops: 1. Total: 3.\nSolved: the teams have changed ends.";
    assert!(print("--puzzle --board T_F --moves 1,3,2").ends_with(solved));
}

#[test]
fn a_sum_gives_the_value_of_each_row() {
    let options = "--board T_TF+T_TF+T_F --analysis";
    assert!(json(options).ends_with(r#""value":"1*","winning":[1,5,9],"rows":["1/2","1/2","*"]}"#));
    assert!(print(options).contains("Value: 1*\nValue of row 1: 1/2\nValue of row 2: 1/2\n"));
}

#[test]
fn both_sides_options_are_listed_with_their_values() {
    let report = Report::new(
        &game("T_TF+T_", Side::Toads),
        Detail::Options,
        &mut solver(),
    );
    let lines = "Toads' option from square 1: 1\n\
                 Toads' option from square 5: 1/2 (dominated)\n\
                 Frogs' option from square 4: 2";
    assert!(report.to_string().ends_with(lines), "{report}");
    let second = r#"{"side":"toads","square":5,"value":"1/2","dominated":true}"#;
    assert!(serde_json::to_string(&report).unwrap().contains(second));
}

#[test]
fn a_comparison_plays_the_difference_and_is_resumed_as_two_positions() {
    let given = "--board T_TF --compare T_TFF --first toads --moves 1";
    assert!(json(given).starts_with(r#"{"board":"_TTF+TTF_F""#));
    assert!(json(given).ends_with(r#""comparison":">"}"#));
    assert!(print(given).ends_with("Comparison: T_TF is greater than T_TFF."));

    let arguments: Vec<&str> = given.split(' ').collect();
    let options = parse(&arguments).unwrap();
    let comparison = options.comparison().unwrap();
    assert_eq!(
        options.game().unwrap().resume_arguments(comparison),
        arguments
    );

    let long = "_".repeat(32);
    let options = parse(&["--board", &long, "--compare", &long]).unwrap();
    assert!(
        options
            .game()
            .unwrap_err()
            .to_string()
            .starts_with("--compare: ")
    );
    assert!(parse(&["--compare", "T_F", "--puzzle"]).is_err());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn resume_arguments_bring_back_any_game(
        text in "[TF_]{1,64}|[TF_]{1,9}(\\+[TF_]{1,9}){1,5}",
        toads_start: bool,
        is_puzzle: bool,
        clicks in prop::collection::vec(0..64_usize, 0..200),
    ) {
        let first = if toads_start { Side::Toads } else { Side::Frogs };
        let mut game = if is_puzzle { puzzle(&text) } else { game(&text, first) };
        for index in clicks {
            if game.move_from(index).is_some() {
                game.play(index).unwrap();
            }
        }
        let arguments = game.resume_arguments(None);
        let options = parse(&arguments.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
        prop_assert_eq!(options.game(), Ok(game));
    }

    #[test]
    fn any_list_of_moves_is_played_whole_or_refused(
        text in "[0-9, +-]{0,30}|[2-8,]{0,6}|\\PC{0,9}",
    ) {
        if let Ok(game) = parse(&[&format!("--moves={text}")]).unwrap().game() {
            let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty());
            prop_assert_eq!(game.moves().len(), numbers.count());
        }
    }
}
