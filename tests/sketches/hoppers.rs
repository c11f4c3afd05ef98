//! Hoppers as a whole program, without its window.

use image::Rgb;
use serde_json::Value;
use sketchbook::hoppers::Location;
use sketchbook::prelude::{Luminance, Rect, Srgba};

use crate::support::{Sketch, pages_of};
use route::{Track, cell, route};

#[path = "../../sketches/hoppers/view/route.rs"]
mod route;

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
        for y in 104..128 {
            strongest = strongest.max(contrast(picture[(174, y)], background));
        }
        assert!(strongest >= 3.0, "{strongest} in the {theme} theme");
    }
}

/// Each leg of every arrow that can be drawn on a track, as a box with no thickness.
fn legs_on(grid: Rect, track: Track) -> Vec<Rect> {
    let mut legs = Vec::new();
    for from in Location::all() {
        for to in Location::all() {
            let corners = route(grid, from, to, track);
            for (end, location) in [(corners[0], from), (corners[corners.len() - 1], to)] {
                assert!(
                    cell(grid, location).pad(-0.01).contains(end),
                    "{from} to {to}"
                );
            }
            for pair in corners.windows(2) {
                let leg = Rect::from_corners(pair[0], pair[1]);
                assert!(leg.wh().min_element() < 0.01, "{from} to {to} slants");
                assert!(leg.wh().max_element() > 0.01, "{from} to {to} stands still");
                if !legs.contains(&leg) {
                    legs.push(leg);
                }
            }
        }
    }
    legs
}

#[test]
fn no_arrow_enters_a_cell_or_runs_along_another() {
    let grid = Rect::from_w_h(500.0, 500.0);
    let is_level = |leg: &Rect| leg.w() > leg.h();
    for arrows in [1, 3, 4, 12] {
        let tracks = (1..=arrows).map(|hop| Track::of_hop(hop, arrows));
        let mut earlier: Vec<Rect> = Vec::new();
        for track in tracks {
            let legs = legs_on(grid, track);
            for leg in &legs {
                let line = leg.pad(-0.001);
                for location in Location::all() {
                    assert!(line.overlap(cell(grid, location).pad(0.01)).is_none());
                }
                let reach = leg.pad(-0.99 * track.width(grid));
                let mut parallel = earlier.iter().filter(|it| is_level(it) == is_level(leg));
                let neighbour = parallel.find(|it| reach.overlap(it.pad(-0.001)).is_some());
                assert_eq!(neighbour, None, "{leg:?} with {arrows} arrows");
            }
            earlier.extend(legs);
        }
    }
}
