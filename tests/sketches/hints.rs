//! `watch` adds a hint to the real compiler's error for each mistake in the manual's table.

use std::collections::BTreeSet;
use std::fs;

use sketchbook::commands::first_error_in;

use crate::support::{errors_in, project, scratch};

const SURROUNDINGS: &str = r#"
    use sketchbook::prelude::*;
    const BIAS: Param = Param::new("bias", 0.5, 0.0..=1.0, "");
    struct Model { x: f32, dots: Vec<Point2> }
    fn f(stage: &Stage, model: &Model, draw: &Draw, chance: &mut Chance, score: u32, angle: f32)"#;

struct Row {
    wrong: String,
    right: String,
}

fn table() -> Vec<Row> {
    let page = fs::read_to_string(project().join("docs/from-processing.md")).unwrap();
    let (_, rest) = page.split_once("## When it does not compile").unwrap();
    let (section, _) = rest.split_once("\n## ").unwrap();
    let code = |cell: &str| cell.trim_matches(['|', ' ', '`']).replace("\\|", "|");
    let mut rows = Vec::new();
    for line in section.lines().filter(|line| line.starts_with("| `")) {
        let cells: Vec<&str> = line.split(" | ").collect();
        rows.push(Row {
            wrong: code(cells[0]),
            right: code(cells[1]),
        });
    }
    rows
}

/// What the window would say.
fn error_of(code: &str) -> Option<String> {
    let folder = scratch();
    let file = folder.path().join("sketch.rs");
    fs::write(&file, format!("{SURROUNDINGS} {{\n{code};\n}}")).unwrap();
    first_error_in(&errors_in(&file))
}

fn hint_for(code: &str) -> Option<String> {
    let error = error_of(code).unwrap_or_else(|| panic!("{code} compiles"));
    let (_, hint) = error.split_once("\nHint: ")?;
    Some(hint.to_owned())
}

#[test]
fn each_mistake_gets_its_own_hint_and_what_that_advises_compiles() {
    let mut hints = BTreeSet::new();
    for row in table() {
        let hint = hint_for(&row.wrong).expect(&row.wrong);
        assert!(hints.insert(hint), "{} has another's hint", row.wrong);
        assert_eq!(error_of(&row.right), None);
    }
    let source = fs::read_to_string(project().join("src/commands/watch/advice.rs")).unwrap();
    assert_eq!(hints.len(), source.matches(": &str =").count());
}

#[test]
fn a_mistake_is_known_in_its_other_forms() {
    let forms = [
        ("draw.ellipse().radius(score)", "decimal point"),
        ("if angle > 100 {}", "decimal point"),
        ("let mut y = angle; y += 1", "does not mix"),
        ("stage.frame_count() * 0.5", "does not mix"),
        ("draw.text(2.5)", "into text"),
        ("draw.text(format!(\"{score}\"))", "into text"),
        ("draw.background().color(255)", "one value"),
        ("draw.rect().stroke(1.0, 0.0, 0.0)", "one value"),
        ("draw.rect().x(random(1, 9))", "random_range"),
        ("model.dots.push(pt2(0.0, 0.0))", "only draws"),
        ("let é = \"é\"; height", "window_rect"),
        ("draw.ellipse().fill(RED)", "own colours"),
        ("line(0.0, 0.0, 9.0, 9.0)", "chain of calls"),
        ("draw.rect(0.0, 0.0, 9.0, 9.0)", "chain of calls"),
        ("draw.background(WHITE)", "The background"),
    ];
    for (code, words) in forms {
        let hint = hint_for(code).unwrap_or_default();
        assert!(hint.contains(words), "{code}: {hint}");
    }
}

#[test]
fn another_error_gets_no_hint() {
    let others = [
        "let count: u32 = 2.5",
        "draw.ellipse().x(\"left\")",
        "draw.ellipse().color(\"red\")",
        "model.dots[angle]",
        "angle + \"1\"",
        "widht",
        "rect.w()",
        "score += 1",
        "draw.ellipse(",
    ];
    for code in others {
        assert_eq!(hint_for(code), None, "{code}");
    }
}

#[test]
fn an_error_within_a_macro_shows_the_line_that_calls_it() {
    let code = "let count: u32 = format!(\"{score}\")";
    assert!(error_of(code).unwrap().contains(code));
}
