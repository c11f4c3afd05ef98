use crate::nannou::prelude::{Alpha, Color, Luminance};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// The contrast ratio of WCAG 2.
fn contrast(a: Color, b: Color) -> f32 {
    let (a, b) = (
        a.to_linear().luminance() + 0.05,
        b.to_linear().luminance() + 0.05,
    );
    a.max(b) / a.min(b)
}

#[test]
fn contrast_runs_from_1_to_21() {
    assert!((contrast(Color::BLACK, Color::WHITE) - 21.0).abs() < 0.01);
    assert!((contrast(Color::srgb_u8(0x76, 0x76, 0x76), Color::WHITE) - 4.54).abs() < 0.01);
}

#[test]
fn text_has_a_contrast_of_7_and_marks_of_3_on_every_ground() {
    for (title, theme) in [("light", &*LIGHT), ("dark", &*DARK)] {
        let colour = |name| *theme.clone().colour_mut(name).unwrap();
        let text = ["ink", "soft_ink", "accent", "good", "bad"].map(|name| (name, 7.0));
        let marks = ["line", "toad", "frog", "hopper"].map(|name| (name, 3.0));
        for ground in ["background", "surface", "shade", "highlight"] {
            for (name, least) in text.into_iter().chain(marks) {
                let ratio = contrast(colour(name), colour(ground));
                assert!(ratio >= least, "{title}: {name} on {ground} is {ratio}");
            }
        }
    }
}

#[test]
fn the_built_in_themes_set_every_colour() {
    for text in [
        include_str!("../../assets/themes/light.toml"),
        include_str!("../../assets/themes/dark.toml"),
    ] {
        assert_eq!(
            toml::from_str::<Entries>(text).unwrap().len(),
            Theme::NAMES.len()
        );
    }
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

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_text_gives_solid_colours_or_a_fault_within_it(
        text in r##"((ink|base|toad|\[|\]|\PC) ?=? ?["']?(#?[0-9a-fé+]{0,9}|dark|\PC{0,4})["']?\n?){0,4}"##
    ) {
        match parse(&text) {
            Ok(theme) => prop_assert!(theme.ink.is_fully_opaque() && theme.toad.is_fully_opaque()),
            Err(fault) => prop_assert!(fault.at <= text.len() && !fault.problem.is_empty()),
        }
    }
}
