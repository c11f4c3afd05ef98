//! SVG and PDF, as other programs read them.

use image::RgbImage;

use crate::support::{Sketch, decode, difference, pages_of, through};

/// Another program smooths thin lines and small text in its own way.
const ANOTHER_RENDERER: f64 = 0.01;

fn svg_text(sketch: Sketch, options: &str) -> String {
    String::from_utf8(sketch.export(options, "svg")).unwrap()
}

fn svg_picture(sketch: Sketch, options: &str) -> RgbImage {
    let svg = sketch.export(options, "svg");
    decode(&through("rsvg-convert", "input", &svg))
}

/// Poppler makes a thin line at least a pixel wide, so it draws three times as large.
fn pdf_picture(sketch: Sketch, options: &str) -> RgbImage {
    let pdf = sketch.export(options, "pdf");
    let large = decode(&through("pdftoppm", "-png -r 216 -singlefile input", &pdf));
    image::imageops::thumbnail(&large, large.width() / 3, large.height() / 3)
}

#[track_caller]
fn assert_vectors_match_the_png(sketch: Sketch, options: &str) {
    let png = sketch.picture(options);
    let of_svg = difference(&svg_picture(sketch, options), &png);
    let of_pdf = difference(&pdf_picture(sketch, options), &png);
    assert!(
        of_svg.max(of_pdf) < ANOTHER_RENDERER,
        "{sketch:?} {options}: {of_svg} of the SVG and {of_pdf} of the PDF differ"
    );
}

#[test]
#[ignore = "needs a graphics driver, rsvg and poppler"]
fn rendered_by_another_program_the_classroom_sketches_match_the_png() {
    assert_vectors_match_the_png(Sketch::Toads, "--moves 3 --size 1800x200");
    assert_vectors_match_the_png(Sketch::Hoppers, "--guesses 4,9 --explain");
    assert_vectors_match_the_png(Sketch::Poem, "--grammar --size 960x540");
    assert_vectors_match_the_png(Sketch::Trails, "--pins 40 --weight 3");
    let poem = |seed| Sketch::Poem.picture(&format!("--seed {seed} --grammar --size 960x540"));
    assert!(difference(&poem(1), &poem(2)) > ANOTHER_RENDERER);
}

#[test]
#[ignore = "needs a graphics driver, rsvg and poppler"]
fn rendered_by_another_program_the_gallery_matches_the_png() {
    let names = "life flock lander tree poster pointillism chart letters sunset terrain cube";
    for name in names.split(' ') {
        assert_vectors_match_the_png(Sketch::Gallery(name), "--at 0.5");
    }
}

#[test]
#[ignore = "needs a graphics driver, rsvg and poppler"]
fn rendered_by_another_program_each_feature_matches_the_png() {
    let cases = "primitives blends picture text squeezed effects shadow faded-canvas";
    for case in cases.split(' ') {
        assert_vectors_match_the_png(Sketch::Probe, &format!("--case {case}"));
    }
}

#[test]
fn gradients_clips_masks_layers_and_the_canvas_stay_vectors() {
    let files = [
        svg_text(Sketch::Gallery("sunset"), ""),
        svg_text(Sketch::Probe, "--case effects"),
        svg_text(Sketch::Probe, "--case faded-canvas"),
        svg_text(Sketch::Probe, "--case faded-canvas --transparent"),
    ];
    assert!(files[0].contains("<radialGradient") && files[0].contains("<clipPath"));
    // The one picture is a triangle with a colour at each corner.
    for (svg, pictures) in files.iter().zip([0, 1, 0, 0]) {
        assert!(svg.matches("<path").count() >= 5);
        assert_eq!(svg.matches("<image").count(), pictures);
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_shadow_is_pixels_and_what_casts_it_is_not() {
    let svg = svg_text(Sketch::Probe, "--case shadow");
    assert_eq!(svg.matches("<image").count(), 1);
    assert!(svg.contains(r##"stroke="#0000ff""##));
}

#[test]
#[ignore = "needs rsvg and poppler"]
fn a_users_text_stays_text_and_a_pdf_can_be_searched() {
    let options = r#"--fill '<b>&amp;"x,crème brûlée' --seed 3"#;
    let printed = Sketch::Poem.run(&format!("{options} --print")).success();
    let words: Vec<_> = printed.split_whitespace().collect();
    assert!(pages_of(&Sketch::Poem.export(options, "pdf"))[0].starts_with(&words.join(" ")));
    let svg = svg_text(Sketch::Poem, options);
    through("rsvg-convert", "input", svg.as_bytes());
    assert!(svg.contains("aria-label=\"&lt;b>&amp;amp;&quot;x\""));
    let with_a_gradient = Sketch::Probe.export("--case effects", "pdf");
    assert_eq!(pages_of(&with_a_gradient), ["Real text"]);
}

#[test]
fn for_a_plotter_each_line_is_one_stroke() {
    let plots = [
        ("tree", "--blossom off --depth 5", 64..=64),
        ("flow", "--plot", 500..=700),
    ];
    for (name, options, count) in plots {
        let svg = svg_text(Sketch::Gallery(name), &format!("{options} --transparent"));
        let paths: Vec<_> = svg.split("<path").skip(1).collect();
        assert!(count.contains(&paths.len()), "{name}: {}", paths.len());
        assert!(!svg.contains("<image"), "{name}");
        for path in paths {
            assert!(path.contains("fill=\"none\""), "{name}: {path}");
            assert_eq!(path.matches('M').count(), 1, "{name}: {path}");
        }
    }
}

#[test]
fn cubes_stay_vectors_and_a_shaded_island_is_one_picture() {
    assert!(!svg_text(Sketch::Gallery("cube"), "--at 1").contains("<image"));
    let island = svg_text(Sketch::Gallery("terrain"), "--size 96x54");
    assert_eq!(island.matches("<image").count(), 1);
    assert!(island.matches("<path").count() < 5);
}
