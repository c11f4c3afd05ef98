//! Reading what people type.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;
use sketchbook::chance::Seed;
use sketchbook::hoppers::{Jumps, Level, Location, Order, Pattern, ReadError, RegularOrder};

use crate::brute_force::INCREASING;
use crate::setup::{at, drawn, list, parse, resume_arguments, seeded};

fn message<T: FromStr<Err = ReadError> + Debug>(text: &str) -> String {
    text.parse::<T>().unwrap_err().to_string()
}

#[test]
fn jumps_are_read_however_they_are_parted() {
    for text in [
        "3,17,6",
        "3 17 6",
        "3; 17; 6",
        " 3 , 17\t06 ",
        "3, 17, 6, ",
        "3\u{a0}17\n6",
    ] {
        assert_eq!(
            text.parse::<Jumps>().unwrap().distances(),
            [3, 17, 6],
            "{text:?}"
        );
    }
    assert_eq!("0".parse::<Jumps>().unwrap().distances(), [0]);
    assert_eq!(
        "24,".repeat(12).parse::<Jumps>().unwrap().distances(),
        [24; 12]
    );
}

#[test]
fn bad_jumps_say_what_to_type() {
    for word in ["25", "-1", "+1", "2.5", "three", "256", "٣"] {
        let expected = format!("\"{word}\" is not a jump. Use whole numbers from 0 to 24.");
        assert_eq!(message::<Jumps>(&format!("3,{word},6")), expected);
    }
    assert_eq!(
        message::<Jumps>(" "),
        "Type at least one jump, such as 3, 17, 6."
    );
    assert_eq!(
        message::<Jumps>(&"1 ".repeat(13)),
        "That is too many jumps. Use 12 at most."
    );
    for text in ["3,,6", "3, ;6", ",3", ","] {
        assert_eq!(
            message::<Jumps>(text),
            "A number is missing before a comma or semicolon."
        );
    }
}

#[test]
fn a_long_word_is_cut_short_in_its_message() {
    let message = message::<Jumps>(&"é".repeat(100_000));
    assert!(message.starts_with(&format!("\"{}...\" is not a jump.", "é".repeat(16))));
}

#[test]
fn orderings_are_read_by_name_or_in_full() {
    for regular in RegularOrder::ALL {
        let hyphenated = regular.name().replace(' ', "-").to_uppercase();
        for text in [
            regular.name(),
            &hyphenated,
            &Order::from(regular).to_string(),
        ] {
            assert_eq!(text.parse(), Ok(Order::from(regular)), "{text}");
        }
    }
    assert_eq!("Columns".parse(), Ok(Order::from(RegularOrder::Columns)));
}

#[test]
fn bad_orderings_name_the_fault() {
    for (text, start) in [
        (
            list(&INCREASING[..24]),
            "The ordering has 24 locations and lacks 25.",
        ),
        ("2".to_owned(), "The ordering has 1 location and lacks 1."),
        (String::new(), "The ordering has no locations and lacks 1."),
        (list(&INCREASING) + ",7", "Location 7 comes twice."),
        ("1,2,26".to_owned(), "\"26\" is not a location."),
        (
            "zigzag".to_owned(),
            "\"zigzag\" is not an ordering. List all 25 locations, or use one of: increasing,",
        ),
    ] {
        let message = message::<Order>(&text);
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn locations_and_levels_are_read_within_their_ranges() {
    assert_eq!(" 25 ".parse(), Ok(at(25)));
    assert_eq!(
        message::<Location>("0"),
        "\"0\" is not a location. Use a number from 1 to 25."
    );
    assert_eq!(
        ["1", "2", "3", "4"].map(Level::from_str),
        Level::ALL.map(Ok)
    );
    assert_eq!(
        message::<Level>("5"),
        "\"5\" is not a level. Use 1, 2, 3 or 4."
    );
}

/// Text near enough to a real list to get past the first check, or else anything at all.
fn any_text() -> impl Strategy<Value = String> {
    let nearly_an_order = (
        Just(INCREASING.to_vec()).prop_shuffle(),
        0..60usize,
        "[0-9, ]?",
    )
        .prop_map(|(order, index, typo)| {
            let mut text = list(&order);
            text.insert_str(index, &typo);
            text
        });
    prop_oneof![
        "([12]?[0-9](,|;| |, )){0,14}[0-9]?",
        "([0-9]{1,4}|hop|HINT|reset|snake|odds|first|[-+.,; \t\n\0é]){0,12}",
        nearly_an_order,
        prop::collection::vec(any::<char>(), 0..40).prop_map(String::from_iter),
    ]
}

/// What is read can be written and read again, and what is not gets one short line.
fn check_reading<T: FromStr<Err = ReadError> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse(), Ok(value)),
        Err(error) => {
            let message = error.to_string();
            assert!(message.chars().count() < 160, "{message}");
            assert!(!message.contains(char::is_control), "{message:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_or_refused(text in any_text()) {
        check_reading::<Jumps>(&text);
        check_reading::<Order>(&text);
        check_reading::<Location>(&text);
        check_reading::<Level>(&text);
        if let Ok(options) = parse(&[format!("--guesses={text}")]) {
            let game = options.game(Seed(1), 0);
            prop_assert_eq!(parse(&resume_arguments(&game)).unwrap().game(Seed(2), 0), game);
        }
    }
}

#[test]
fn a_patterns_code_reads_back_and_a_slip_of_one_letter_is_refused() {
    for level in Level::ALL {
        for nth in 0..50 {
            let pattern = drawn(level, nth).pattern().clone();
            let mut code = pattern.code();
            assert_eq!(Pattern::from_code(&code.to_uppercase()), Some(pattern));
            let last = code.pop().unwrap();
            code.push(if last == 'a' { 'b' } else { 'a' });
            assert_eq!(Pattern::from_code(&code), None);
        }
    }
    for code in ["", "a", "é", "3,17,6"] {
        assert_eq!(Pattern::from_code(code), None);
    }
}

#[test]
fn a_mistake_in_secret_jumps_repeats_nothing_that_was_typed() {
    for text in [
        "13.17.16",
        "13-17-16",
        "13,71,16",
        "131716",
        "13 17 sixteen",
    ] {
        assert_eq!(
            Jumps::from_secret(text).unwrap_err().to_string(),
            "Something there is not a jump. Use whole numbers from 0 to 24."
        );
    }
    assert_eq!(Jumps::from_secret("13 17 16"), "13,17,16".parse());
}
