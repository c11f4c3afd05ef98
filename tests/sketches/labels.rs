//! No label overlaps another or leaves the picture, on any screen of the classroom sketches.

use crate::support::Sketch;

/// The text and the box of each label of an SVG: left, top, right and bottom.
fn labels(svg: &str) -> Vec<(&str, [f32; 4])> {
    let attribute = |path: &'_ str, name: &str| {
        path.split_once(&format!(" {name}=\""))
            .map(|(before, rest)| (before.len() + name.len() + 3, rest.find('"').unwrap()))
    };
    let read = svg.split("<path").skip(1).filter_map(|path| {
        let [data, text] = [attribute(path, "d")?, attribute(path, "aria-label")?]
            .map(|(start, length)| &path[start..][..length]);
        let numbers: Vec<f32> = data
            .split(['M', 'L', 'Q', 'C', 'Z', ' '])
            .filter_map(|number| number.parse().ok())
            .collect();
        let boxes = numbers
            .chunks(2)
            .map(|point| [point[0], point[1], point[0], point[1]]);
        Some((
            text,
            boxes.reduce(|a, b| {
                [
                    a[0].min(b[0]),
                    a[1].min(b[1]),
                    a[2].max(b[2]),
                    a[3].max(b[3]),
                ]
            })?,
        ))
    });
    read.collect()
}

#[test]
fn no_label_overlaps_another_or_leaves_the_picture() {
    let long = format!("--board {}____{}", "T".repeat(30), "F".repeat(30));
    let screens: [(Sketch, &[&str]); 3] = [
        (
            Sketch::Toads,
            &[
                "",
                "--board T_F --moves 1,3,2",
                "--analysis --moves 3,7",
                "--diagram tree",
                "--puzzle --solved T_F,TT_FF,TTT_FFF",
                &long,
                "--worksheet",
            ],
        ),
        (
            Sketch::Hoppers,
            &[
                "--guesses 4,9,22,5,13,1,1,1,1,1,1,1",
                "--level 4 --guesses 9 --explain",
                "--guesses 9,9,9 --analysis --forecast",
                "--analysis",
                "--thread",
                "--level 3 --answer-key",
            ],
        ),
        (
            Sketch::Poem,
            &[
                "",
                "--grammar",
                "--worksheet",
                "--template limerick --grammar",
                "--template story",
            ],
        ),
    ];
    for (sketch, options) in screens
        .into_iter()
        .flat_map(|(sketch, all)| all.iter().map(move |options| (sketch, options)))
    {
        for size in ["", "--size 1920x1080", "--size 1024x768", "--size 390x700"] {
            let svg =
                String::from_utf8(sketch.export(&format!("{options} {size}"), "svg")).unwrap();
            let sides: Vec<f32> = svg
                .split("viewBox=\"0 0 ")
                .nth(1)
                .unwrap()
                .split([' ', '"'])
                .take(2)
                .map(|side| side.parse().unwrap())
                .collect();
            let labels = labels(&svg);
            assert!(labels.len() > 3);
            for (index, (text, own)) in labels.iter().enumerate() {
                let place = format!("{text:?} in {sketch:?} {options} {size}");
                assert!(
                    own[0] >= 0.0 && own[1] >= 0.0 && own[2] <= sides[0] && own[3] <= sides[1],
                    "{place}"
                );
                let overlaps = |(_, other): &&(_, [f32; 4])| {
                    (0..2).all(|axis| {
                        own[axis] + 0.5 < other[axis + 2] && other[axis] + 0.5 < own[axis + 2]
                    })
                };
                assert_eq!(labels[..index].iter().find(overlaps), None, "{place}");
            }
        }
    }
}
