use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::file::{Entries, parse, read};
use super::*;
use crate::files::user_files;
use crate::nannou::prelude::{Alpha, Luminance};

/// The contrast ratio of WCAG 2.
fn contrast(one: Color, other: Color) -> f32 {
    let one = one.to_linear().luminance() + 0.05;
    let other = other.to_linear().luminance() + 0.05;
    one.max(other) / one.min(other)
}

#[track_caller]
fn assert_stands_out(theme: &Theme, name: &str, least_contrast: f32) {
    for ground in ["background", "surface", "shade", "highlight"] {
        let ratio = contrast(theme.colour(name).unwrap(), theme.colour(ground).unwrap());
        assert!(ratio >= least_contrast, "{name} on {ground} is {ratio}");
    }
}

#[test]
fn contrast_runs_from_1_to_21() {
    assert!((contrast(Color::BLACK, Color::WHITE) - 21.0).abs() < 0.01);
    assert!((contrast(Color::srgb_u8(0x76, 0x76, 0x76), Color::WHITE) - 4.54).abs() < 0.01);
}

#[test]
fn text_has_a_contrast_of_7_and_marks_of_3_on_every_ground() {
    for theme in [&*LIGHT, &*DARK] {
        for text in ["ink", "soft_ink", "accent", "good", "bad"] {
            assert_stands_out(theme, text, 7.0);
        }
        for mark in ["line", "toad", "frog", "hopper"] {
            assert_stands_out(theme, mark, 3.0);
        }
    }
}

#[test]
fn the_built_in_themes_set_every_colour() {
    for text in [LIGHT_FILE, DARK_FILE] {
        let entries: Entries = toml::from_str(text).unwrap();
        assert_eq!(entries.len(), Theme::NAMES.len());
    }
}

#[test]
fn a_link_carries_the_colours_and_no_comment() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = "# For Ada, who needs more contrast\nbase = 'dark'\nink = '#Ff0' # Ada's";
    std::fs::write(&file, text).unwrap();
    let theme = read(file.path()).unwrap();
    let form = user_files::take_shared_forms()[file.path()]();
    let shared = String::from_utf8(form).unwrap();
    assert_eq!(shared, "base=\"dark\"\nink=\"#FFFF00\"\n");
    assert_eq!(parse(&shared).unwrap(), theme);
}

#[test]
fn a_file_changes_only_the_colours_that_it_names() {
    let theme = parse("base = \"dark\"\naccent = \"#F80\"").unwrap();
    assert_eq!(
        theme,
        Theme {
            accent: Color::srgb_u8(255, 136, 0),
            ..DARK.clone()
        }
    );
    assert_eq!(parse("").unwrap(), *LIGHT);
}

#[test]
fn a_fault_is_named_with_its_line() {
    let cases = [
        (
            "ink = '#000'\nacent = '#000'",
            "line 2: no colour is called \"acent\"",
        ),
        ("\n\nink = 'blue'", "line 3: ink is not a colour"),
        ("ink = 5", "line 1: ink is not a colour"),
        ("base = 'sepia'", "line 1: base is"),
        ("# fine\nink = #000000", "line 2: "),
    ];
    let file = tempfile::NamedTempFile::new().unwrap();
    for (text, expected) in cases {
        std::fs::write(&file, text).unwrap();
        let message = read(file.path()).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
    std::fs::write(&file, "\u{feff}ink\u{a0}= “#000000”\r\n").unwrap();
    assert_eq!(read(file.path()).unwrap().ink, Color::srgb_u8(0, 0, 0));
}

/// Up to four lines that are nearly those of a theme file.
const NEARLY_A_THEME: &str =
    r##"((ink|base|toad|\[|\]|\PC) ?=? ?["']?(#?[0-9a-fé+]{0,9}|dark|\PC{0,4})["']?\n?){0,4}"##;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_text_gives_solid_colours_or_a_fault_within_it(text in NEARLY_A_THEME) {
        match parse(&text) {
            Ok(theme) => prop_assert!(theme.ink.is_fully_opaque() && theme.toad.is_fully_opaque()),
            Err(fault) => prop_assert!(fault.byte <= text.len() && !fault.problem.is_empty()),
        }
    }

    #[test]
    fn any_colour_travels_unchanged(hex in "[0-9a-f]{6}") {
        let theme = parse(&format!("frog = '#{hex}'")).unwrap();
        prop_assert_eq!(parse(&file::text_of(&theme)).unwrap(), theme);
    }
}
