//! No label overlaps another or leaves the picture, on any screen of the classroom sketches.

use roxmltree::{Document, Node};
use sketchbook::prelude::Vec2;

use crate::support::Sketch;

const SIZES: [&str; 4] = ["", "--size 1920x1080", "--size 1024x768", "--size 390x700"];
/// Boxes that overlap by less than this only touch.
const TOUCHING: f32 = 0.5;

/// A text, and the box around its outlines.
#[derive(Debug)]
struct Label {
    text: String,
    top_left: Vec2,
    bottom_right: Vec2,
}

impl Label {
    fn of(node: Node) -> Option<Self> {
        let text = node.attribute("aria-label")?.to_owned();
        let numbers = numbers_in(node.attribute("d")?);
        let (pairs, _) = numbers.as_chunks();
        let points = pairs.iter().copied().map(Vec2::from_array);
        Some(Self {
            text,
            top_left: points.clone().reduce(Vec2::min)?,
            bottom_right: points.reduce(Vec2::max)?,
        })
    }

    fn is_within(&self, page: Vec2) -> bool {
        self.top_left.min_element() >= 0.0 && (page - self.bottom_right).min_element() >= 0.0
    }

    fn overlaps(&self, other: &Self) -> bool {
        let top_left = self.top_left.max(other.top_left);
        let bottom_right = self.bottom_right.min(other.bottom_right);
        (bottom_right - top_left).min_element() > TOUCHING
    }
}

fn numbers_in(attribute: &str) -> Vec<f32> {
    let words = attribute.split(['M', 'L', 'Q', 'C', 'Z', ' ']);
    words.filter_map(|word| word.parse().ok()).collect()
}

fn assert_labels_are_clear(sketch: Sketch, options: &str) {
    for size in SIZES {
        let screen = format!("{} {options} {size}", sketch.name());
        let svg = String::from_utf8(sketch.export(&format!("{options} {size}"), "svg")).unwrap();
        let document = Document::parse(&svg).unwrap();
        let view_box = numbers_in(document.root_element().attribute("viewBox").unwrap());
        let page = Vec2::new(view_box[2], view_box[3]);
        let labels: Vec<Label> = document.descendants().filter_map(Label::of).collect();
        assert!(labels.len() > 3, "{screen}");
        for (index, label) in labels.iter().enumerate() {
            assert!(label.is_within(page), "{label:?} leaves {screen}");
            for other in &labels[..index] {
                let texts = [&label.text, &other.text];
                assert!(!label.overlaps(other), "{texts:?} overlap in {screen}");
            }
        }
    }
}

#[test]
fn the_labels_of_toads_and_frogs_are_clear() {
    let long_board = format!("--board {}____{}", "T".repeat(30), "F".repeat(30));
    for options in [
        "",
        "--board T_F --moves 1,3,2",
        "--analysis --moves 3,7",
        "--diagram tree",
        "--puzzle --solved T_F,TT_FF,TTT_FFF",
        &long_board,
        "--worksheet",
        "--answer-key",
        "--board T_TF+T_TFF+TTT__FFF --answer-key",
        "--board T_TF+T_TF+T_F --analysis",
        "--board TTT__FFF+TT___FFF+TT_T_F_F --why",
        "--board T_TF+T_ --why",
        "--board T_TFF --compare T_TFTF",
        "--puzzle --board TT_FF --moves 2,4,5,3,1,2,4,3 --why",
        "--puzzle --solved T_F,TT_FF,TT_FFF --formula n^3/3",
    ] {
        assert_labels_are_clear(Sketch::Toads, options);
    }
}

#[test]
fn the_labels_of_hoppers_are_clear() {
    for options in [
        "--guesses 4,9,22,5,13,1,1,1,1,1,1,1",
        "--level 4 --guesses 9 --explain",
        "--guesses 9,9,9 --analysis --forecast",
        "--analysis",
        "--thread",
        "--level 3 --answer-key",
    ] {
        assert_labels_are_clear(Sketch::Hoppers, options);
    }
}

#[test]
fn the_labels_of_the_poem_are_clear() {
    for options in [
        "",
        "--grammar",
        "--worksheet",
        "--template limerick --grammar",
        "--template story",
    ] {
        assert_labels_are_clear(Sketch::Poem, options);
    }
}
