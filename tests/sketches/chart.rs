//! The gallery's chart draws a table to scale, or says why it cannot.

use std::fs;
use std::path::Path;

use image::{Rgb, RgbImage};

use crate::support::{Sketch, scratch};

const CHART: Sketch = Sketch::Gallery("chart");
/// The light theme's.
const ABOVE_ZERO: Rgb<u8> = Rgb([0x3a, 0x7c, 0xc0]);
const BELOW_ZERO: Rgb<u8> = Rgb([0xbd, 0x5f, 0x17]);

fn option_for(file: &Path, table: &str) -> String {
    fs::write(file, table).unwrap();
    format!("--data '{}'", file.display())
}

/// From the top, how many pixels long each bar is, with the sign that its colour stands for.
fn bars_in(picture: &RgbImage) -> Vec<f32> {
    let mut lengths = Vec::new();
    for row in picture.rows() {
        let count = |color| row.clone().filter(|&&pixel| pixel == color).count() as f32;
        lengths.push(count(ABOVE_ZERO) - count(BELOW_ZERO));
    }
    let bars = lengths.split(|&length| length == 0.0);
    let middles = bars.filter_map(|bar| bar.get(bar.len() / 2));
    middles.copied().collect()
}

#[test]
#[ignore = "needs a graphics driver"]
fn each_bar_is_as_long_as_its_number() {
    let folder = scratch();
    let table = "Ort;Höhe\nA;1.000,0\nB;-250\nC;500,0 €\n";
    let data = option_for(&folder.path().join("t.csv"), table);
    let orders = [("off", [1.0, -0.25, 0.5]), ("on", [1.0, 0.5, -0.25])];
    for (sorted, shares) in orders {
        let bars = bars_in(&CHART.picture(&format!("{data} --theme light --sorted {sorted}")));
        assert_eq!(bars.len(), shares.len(), "{bars:?}");
        for (bar, share) in bars.iter().zip(shares) {
            assert!((bar - share * bars[0]).abs() < 4.0, "{bars:?}");
        }
    }
}

#[test]
fn the_numbers_are_printed_as_they_were_understood() {
    let folder = scratch();
    let data = option_for(&folder.path().join("t.csv"), "Ort;Höhe\nA;1.000,5 €\n");
    let printed = CHART.run(&format!("{data} --print")).success();
    assert_eq!(printed, "Höhe\nA: 1000.5\n");
    assert_eq!(CHART.json(&data)["rows"][0][1], 1000.5);
}

#[test]
fn a_table_that_cannot_be_charted_is_refused_by_name() {
    let too_long = format!("name,size\n{}", "a,1\n".repeat(200));
    let tables = [
        (&*too_long, "200 rows"),
        ("name,size\n", "0 rows"),
        ("name\nAda\n", "one column"),
        ("Ada,3\nBo,4\n", "names the columns"),
        ("name,size\nAda,3\n\nBo,tall\n", "line 4"),
    ];
    let folder = scratch();
    for (table, words) in tables {
        let data = option_for(&folder.path().join("mine.csv"), table);
        let ran = CHART.run(&format!("{data} --print"));
        ran.assert_error(2, &["mine.csv", words]);
    }
}

#[test]
fn an_export_never_replaces_the_table() {
    const TABLE: &str = "name,size\nAda,3\n";
    let folder = scratch();
    let file = folder.path().join("table.svg");
    let data = option_for(&file, TABLE);
    let ran = CHART.run(&format!("{data} --export '{}'", file.display()));
    ran.assert_error(2, &["reads", "another name"]);
    assert_eq!(fs::read_to_string(file).unwrap(), TABLE);
}
