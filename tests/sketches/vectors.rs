//! SVG and PDF, as other programs read them.

use crate::support::{Sketch, decode, difference, finish, pages_of, scratch, through};

/// Another program smooths thin lines and small text in its own way.
const ANOTHER_RENDERER: f64 = 0.01;

#[test]
#[ignore = "needs a graphics driver, rsvg and poppler"]
fn rendered_by_another_program_they_match_the_png() {
    let gallery = ["life", "flock", "lander", "tree", "poster", "pointillism"]
        .map(|name| (Sketch::Gallery(name), "--at 0.5"));
    let probes = [
        "--case primitives",
        "--case blends",
        "--case picture",
        "--case text",
    ]
    .map(|case| (Sketch::Probe, case));
    let cases = [
        (Sketch::Toads, "--moves 3 --size 1800x200"),
        (Sketch::Hoppers, "--guesses 4,9 --explain"),
        (Sketch::Poem, "--grammar --size 960x540"),
        (Sketch::Trails, "--pins 40 --weight 3"),
    ];
    for (sketch, options) in cases.into_iter().chain(gallery).chain(probes) {
        let png = sketch.picture(options);
        let svg = decode(&through(
            "rsvg-convert",
            "input",
            &sketch.export(options, "svg"),
        ));
        // Poppler makes a thin line at least a pixel wide, so it draws larger.
        let pdf = decode(&through(
            "pdftoppm",
            "-png -r 216 -singlefile input",
            &sketch.export(options, "pdf"),
        ));
        let pdf = image::imageops::thumbnail(&pdf, png.width(), png.height());
        let found = [svg, pdf].map(|seen| difference(&seen, &png));
        assert!(
            found.iter().all(|&share| share < ANOTHER_RENDERER),
            "{sketch:?} {options}: {found:?}"
        );
    }
    let [one, other] = ["1", "2"]
        .map(|seed| Sketch::Poem.picture(&format!("--seed {seed} --grammar --size 960x540")));
    assert!(difference(&one, &other) > ANOTHER_RENDERER);
}

#[test]
#[ignore = "needs rsvg and poppler"]
fn a_users_text_stays_text_and_a_pdf_can_be_searched() {
    let options = r#"--fill '<b>&amp;"x,crème brûlée' --seed 3"#;
    let text = Sketch::Poem
        .run(&format!("{options} --print"))
        .success()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    assert!(pages_of(&Sketch::Poem.export(options, "pdf"))[0].starts_with(&text));
    let svg = Sketch::Poem.export(options, "svg");
    through("rsvg-convert", "input", &svg);
    assert!(
        String::from_utf8(svg)
            .unwrap()
            .contains("aria-label=\"&lt;b>&amp;amp;&quot;x\"")
    );
}

#[test]
fn for_a_plotter_each_line_is_one_stroke() {
    let plots = [
        ("tree", "--blossom off --depth 5", 63..=63),
        ("flow", "--plot", 500..=700),
    ];
    for (name, options, count) in plots {
        let svg = String::from_utf8(
            Sketch::Gallery(name).export(&format!("{options} --transparent"), "svg"),
        )
        .unwrap();
        let paths: Vec<_> = svg.split("<path").skip(1).collect();
        assert!(
            count.contains(&paths.len()) && !svg.contains("<image"),
            "{name}: {}",
            paths.len()
        );
        assert!(
            paths
                .iter()
                .all(|path| path.contains("fill=\"none\"") && path.matches('M').count() == 1),
            "{name}"
        );
    }
}

#[test]
fn what_vectors_cannot_hold_gets_a_message() {
    let folder = scratch();
    finish(
        Sketch::Gallery("cube")
            .command("--export a.svg")
            .current_dir(&folder),
    )
    .assert_error(0, &["Vectors have no depth"]);
}
