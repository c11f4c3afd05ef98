//! An imported SVG looks as resvg shows it, and is still vectors when it is exported again.

use super::{SIDE, assert_agree, by_resvg, frame_of, in_memory, svg_of};
use crate::nannou::prelude::*;
use crate::stage::Svg;
use crate::stage::scene::Frame;

const SAMPLES: [(&str, &str); 11] = [
    (
        "an SVG within",
        r#"<image x="20" width="60" height="90" href="data:image/svg+xml;utf8,%3Csvg
        xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'%3E%3Ccircle cx='4' cy='4' r='4'
        fill='red'/%3E%3C/svg%3E"/>"#,
    ),
    (
        "a shadow",
        r#"<rect x="10" y="10" width="30" height="20" fill="gold" transform="scale(2)"
        filter="drop-shadow(3 4 2 navy)"/>"#,
    ),
    (
        "a stroke over the edge",
        r#"<path d="M0 0L96 96" stroke="black" stroke-width="9"/>"#,
    ),
    (
        "miter limits",
        r#"<g fill="none" stroke="black" stroke-width="7">
        <path d="M6 90L15 40L24 90" stroke-miterlimit="10"/><path d="M36 90L45 40L54 90"/>
        <path d="M60 60L75 30L90 60" stroke-miterlimit="1"/></g>"#,
    ),
    (
        "dashes that cross",
        r#"<path d="M10 10L86 86V10L10 86" fill="none" stroke="teal" stroke-width="10"
        stroke-opacity="0.5" stroke-dasharray="30 6 4" stroke-dashoffset="7"/>"#,
    ),
    (
        "clips",
        r#"<clipPath id="a"><circle cx="40" cy="40" r="35"/></clipPath>
        <clipPath id="b" clip-path="url(#a)"><rect width="30" height="96"/>
        <rect x="45" width="30" height="96"/></clipPath>
        <g transform="translate(8 4)" clip-path="url(#b)"><rect width="96" height="96"/></g>"#,
    ),
    (
        "gradients",
        r#"<linearGradient id="a" x2="0.4" y2="0.1" spreadMethod="reflect">
        <stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity="0.3"/>
        </linearGradient><radialGradient id="b" fx="0.3" fy="0.3" spreadMethod="repeat">
        <stop stop-color="gold"/><stop offset="1" stop-color="green"/></radialGradient>
        <rect width="96" height="40" fill="url(#a)"/>
        <rect y="44" width="90" height="50" fill="url(#b)"/>"#,
    ),
    (
        "a mask",
        r#"<mask id="a"><rect width="96" height="60" fill="gold"/>
        <circle cx="48" cy="48" r="20" fill="gray"/></mask>
        <rect width="96" height="96" fill="navy" mask="url(#a)"/>"#,
    ),
    (
        "opacity and blending",
        r#"<rect width="96" height="50" fill="gold"/><g opacity="0.6"
        style="mix-blend-mode:multiply"><circle cx="38" cy="48" r="25" fill="red"/>
        <circle cx="58" cy="48" r="25" fill="cyan"/></g>"#,
    ),
    (
        "a pattern",
        r#"<pattern id="a" x="4" width="24" height="24" patternUnits="userSpaceOnUse">
        <rect x="8" y="4" width="30" height="12" fill="purple"/></pattern>
        <circle cx="48" cy="48" r="42" fill="url(#a)"/>"#,
    ),
    (
        "a filter",
        r#"<filter id="a"><feOffset dx="5" dy="-2.5"/></filter><g transform="translate(30 20)">
        <rect x="5" width="40" height="40" transform="scale(1.2)" filter="url(#a)"/></g>"#,
    ),
];

fn file_with(content: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96">
        <rect width="96" height="96" fill="white"/>{content}</svg>"#
    )
}

fn frame_with(content: &str) -> Frame {
    let svg = Svg::parse(&file_with(content)).unwrap();
    frame_of(|draw| svg.draw(draw, Rect::from_wh(Vec2::splat(SIDE as f32))))
}

#[test]
fn each_feature_is_drawn_right_and_only_a_filter_becomes_pixels() {
    for (name, content) in SAMPLES {
        let frame = frame_with(content);
        let expected = by_resvg(&file_with(content));
        assert!(expected.pixels().any(|pixel| pixel.0 != [255; 4]), "{name}");
        assert_agree(name, &in_memory(&frame), &expected);
        let exported = svg_of(&frame).unwrap();
        let has_filter = content.contains("filter=");
        assert_eq!(exported.contains("<image"), has_filter, "{name}");
        if !has_filter {
            assert_agree(name, &by_resvg(&exported), &expected);
        }
    }
}

#[test]
fn text_is_drawn_in_our_fonts() {
    let ink = |style: &str| {
        let text = format!(r#"<text y="60" font-size="30" {style}>Acorn</text>"#);
        let image = in_memory(&frame_with(&text));
        image.pixels().filter(|pixel| pixel[0] < 128).count()
    };
    assert!(ink("") > 300);
    assert_eq!(ink(r#"font-family="sans-serif""#), ink(""));
    assert_ne!(ink(r#"font-family="serif""#), ink(""));
    assert!(ink(r#"font-weight="bold""#) > ink(""));
}

#[test]
fn a_pattern_of_too_many_tiles_is_refused() {
    let content = r#"<pattern id="a" width="0.01" height="0.01" patternUnits="userSpaceOnUse">
        <rect width="1" height="1"/></pattern><rect width="96" height="96" fill="url(#a)"/>"#;
    let error = Svg::parse(&file_with(content)).err().unwrap();
    assert!(error.to_string().contains("more than 500000 shapes"));
}

#[test]
fn a_link_carries_what_is_drawn_and_none_of_the_notes() {
    let (_, content) = SAMPLES[4];
    let noted = format!(r#"<!-- at home --><desc>at home</desc>{content}"#);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, file_with(&noted)).unwrap();
    Svg::open(file.path()).unwrap();
    let shared = crate::files::user_files::take_shared_forms()[file.path()]();
    let shared = String::from_utf8(shared).unwrap();
    assert!(!shared.contains("at home"));
    assert_agree(
        "the link",
        &by_resvg(&shared),
        &by_resvg(&file_with(content)),
    );
}
