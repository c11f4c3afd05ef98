//! The sentences that players read.

use sketchbook::hoppers::{Alert, Analysis, Hint, Working};

use crate::setup::{after_hops, game, options};

fn alert(guesses: &str) -> Alert {
    game(&format!("--jumps 1,1 --guesses {guesses}"))
        .alert()
        .unwrap()
}

fn hints(line: &str) -> [String; 3] {
    Hint::ALL.map(|hint| hint.sentence(game(line).pattern()))
}

fn detective_says(line: &str, hops: usize) -> String {
    let analysis = Analysis::of(&after_hops(game(line), hops));
    analysis.sentences().join(" ")
}

fn print(line: &str) -> String {
    options(line).report(&game(line)).to_string()
}

#[test]
fn the_alert_has_good_grammar_for_none_one_and_many() {
    assert_eq!(
        alert("2").text(),
        "Correct! You made no wrong guesses before this one. \
         You have made 1 guess in total with this pattern. You used no hints."
    );
    assert_eq!(
        alert("2,hint,3").text(),
        "Correct! You made no wrong guesses since your last right one. \
         You have made 2 guesses in total with this pattern. \
         You know the whole pattern! You used a hint."
    );
    assert!(alert("2,3").heading().contains("whole pattern"));
    assert_eq!(alert("2,9,4").heading(), "Correct!");
    assert!(
        alert("2,9,4")
            .body()
            .contains("1 wrong guess since your last right one")
    );
    assert!(
        alert("9,9,4")
            .body()
            .contains("2 wrong guesses before this one")
    );
}

#[test]
fn each_hint_tells_its_own_part() {
    let [length, distances, order] = hints("--jumps 3,17,6 --order odds-first");
    assert_eq!(length, "The pattern has 3 jumps.");
    assert_eq!(distances, "The jump distances are 3, 17, 6.");
    assert!(
        order.starts_with("The location order is 1, 3, 5,"),
        "{order}"
    );
    assert!(order.ends_with("22, 24 (odds first)."), "{order}");

    let [length, distances, order] = hints("--level 4 --jumps 5");
    assert_eq!(length, "The pattern has 1 jump.");
    assert_eq!(distances, "The jump distance is always 5.");
    assert!(!order.contains('('), "{order}");
}

fn working(line: &str, hops: usize) -> String {
    let working = Working::of(&after_hops(game(line), hops));
    format!("{} / {}", working.sum, working.meaning)
}

#[test]
fn in_the_increasing_order_the_working_speaks_only_of_the_numbers_on_the_grid() {
    let expected = [
        "It starts on 1. / That is the bead at the top of the ring.",
        "1 + 24 = 25 / It hops from 1, and lands on 25.",
        "25 + 0 = 25 / A jump of 0 stays on 25.",
        "25 + 1 = 26, and 26 − 25 = 1 / It goes round past 25, and lands on 1.",
    ];
    for (hops, lines) in expected.into_iter().enumerate() {
        assert_eq!(working("--jumps 24,0,1", hops), lines);
    }
}

#[test]
fn in_another_order_the_working_counts_beads() {
    let expected = [
        "It starts on 25. / That is the bead at the top of the ring.",
        "1 + 10 = 11 / From the 1st bead to the 11th, which is 15.",
        "11 + 11 = 22 / From the 11th bead to the 22nd, which is 4.",
        "22 + 6 = 28, and 28 − 25 = 3 / From the 22nd bead to the 3rd, which is 23.",
    ];
    for (hops, lines) in expected.into_iter().enumerate() {
        assert_eq!(working("--jumps 10,11,6 --order decreasing", hops), lines);
    }
}

#[test]
fn the_detective_says_no_more_than_it_knows() {
    assert_eq!(
        detective_says("--level 1", 0),
        "1,452 patterns still fit. The next hop could go to 11 locations."
    );
    assert_eq!(
        detective_says("--jumps 3,17,6", 4),
        "652 patterns still fit. The next hop could go to 25 locations, most likely 22."
    );
    assert_eq!(
        detective_says("--level 1 --jumps 1,2", 4),
        "Only 1 pattern still fits. The next hop is certain: it goes to 8."
    );
    assert_eq!(
        detective_says("--level 4 --jumps 3,17,5 --order evens-first", 4),
        "The ordering could be any at all, so there is no count. \
         The path began again after 3 hops and has matched for 1 hop. If that goes on, 17 is next."
    );
    assert_eq!(
        detective_says("--jumps 5", 5),
        "This level could not have drawn the pattern, so there is no count. \
         The hopper is back at its start, so it may repeat."
    );
}

#[test]
fn print_describes_the_game_in_plain_words() {
    assert_eq!(
        print("--jumps 3,17,6 --guesses 9,21 --analysis")
            .lines()
            .collect::<Vec<_>>(),
        [
            "Level 2.",
            "The jump distances are 3, 17, 6.",
            &Hint::LocationOrder.sentence(game("").pattern()),
            "The hopper is at 21 after 2 hops: 1, 4, 21.",
            "Guesses: 2 in total, 0 wrong since the last right one, 1 right in a row.",
            "No hint was used.",
            "Alert: Correct! You made 1 wrong guess before this one. \
             You have made 2 guesses in total with this pattern. You used no hints.",
            "406,901 patterns still fit.",
            "The next hop could go to 25 locations, most likely 24.",
        ]
    );
    let fresh = print("--guesses hint");
    assert!(
        fresh.contains("The hopper is at 1 and has not hopped yet."),
        "{fresh}"
    );
    assert!(fresh.ends_with("A hint was used."), "{fresh}");
}

#[test]
fn a_level_is_described_only_in_words_that_are_true_of_the_pattern() {
    for (line, description) in [
        ("--level 1 --jumps 3,10", "Level 1: short jumps, in order"),
        ("--level 1 --jumps 13,21", "Level 1: a pattern set by hand"),
        ("--level 2 --jumps 13", "Level 2: any jumps, in order"),
        ("--level 2 --order snake", "Level 2: a pattern set by hand"),
        ("--level 3 --order snake", "Level 3: a regular ordering"),
        ("--level 4", "Level 4: a shuffled ordering"),
        ("--level 4 --order snake", "Level 4: a pattern set by hand"),
    ] {
        assert_eq!(game(line).description(), description, "{line}");
    }
}
