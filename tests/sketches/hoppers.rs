//! Hoppers as a whole program, without its window.

use image::Rgb;
use serde_json::Value;
use sketchbook::prelude::{Luminance, Srgba};

use crate::support::{Sketch, pages_of};

#[test]
#[ignore = "needs poppler"]
fn the_set_that_is_printed_is_the_set_that_is_exported() {
    for screen in ["", "--worksheet"] {
        let options = format!("--seed 3 --level 3 --count 6 {screen}");
        let printed = Sketch::Hoppers.run(&format!("{options} --json")).success();
        let pages = pages_of(&Sketch::Hoppers.export(&options, "pdf"));
        assert_eq!(printed.lines().count(), 6);
        for (line, page) in printed.lines().zip(pages) {
            let checked: Value = serde_json::from_str(line).unwrap();
            let code = page.rsplit(' ').next().unwrap();
            let on_paper = Sketch::Hoppers.json(&format!("--level 3 --pattern {code}"));
            assert_eq!(checked, on_paper, "{options}");
        }
    }
}

#[test]
fn a_set_that_cannot_be_exported_cannot_be_printed_either() {
    for (options, cause) in [
        ("--count 301", "at most 300"),
        ("--count 2 --jumps 1,2", "one sheet"),
    ] {
        let finished = Sketch::Hoppers.run(&format!("{options} --worksheet --print"));
        finished.assert_error(2, &[cause]);
    }
}

/// The ratio that accessibility guidelines use, from 1 for the same colour to 21.
fn contrast(one: Rgb<u8>, other: Rgb<u8>) -> f32 {
    let [one, other] =
        [one, other].map(|Rgb([red, green, blue])| Srgba::rgb_u8(red, green, blue).luminance());
    (one.max(other) + 0.05) / (one.min(other) + 0.05)
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_oldest_arrow_stands_out_enough_for_a_projector() {
    // The first hop goes from 1 to 3 under cell 2, and no later one comes near.
    let game = "--jumps 2,10,1,1 --guesses hop,hop,hop,hop";
    for theme in ["light", "dark"] {
        let picture = Sketch::Hoppers.picture(&format!("{game} --theme {theme} --size 1040x640"));
        let background = picture[(2, 2)];
        let mut strongest: f32 = 1.0;
        for y in 113..124 {
            strongest = strongest.max(contrast(picture[(174, y)], background));
        }
        assert!(strongest >= 3.0, "{strongest} in the {theme} theme");
    }
}
