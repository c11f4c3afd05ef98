//! One more sentence for the mistakes that everyone makes who comes from Processing.
//!
//! `docs/from-processing.md` has a table of the mistakes, and a test compiles each of its rows.

use super::diagnostic::Diagnostic;

const DECIMAL_POINT: &str =
    "Places and sizes have a decimal point: write `100.0` for `100`, and `i as f32` for `i`.";
const MIXED_NUMBERS: &str = "Rust does not mix whole numbers with decimals: \
    write `2.0` for `2`, and `i as f32` for `i`.";
const TEXT: &str = "Turn it into text, with `&` in front: `&format!(\"{}\", score)`.";
const COLOUR: &str = "A colour is one value, such as `RED` or `Color::srgb_u8(255, 0, 0)`.";
const RANDOM: &str = "For a number up to 100, write `random_range(0.0, 100.0)`.";
const PROBABILITY: &str =
    "This `random_bool` wants an `f64`, while the plain function `random_bool(..)` takes either.";
const SEMICOLON: &str = "End the shape with a semicolon.";
const RECT: &str = "Say which numbers the rectangle holds: write `Rect::<f32>::` for `Rect::`.";
const VIEW: &str = "`view` only draws, so change the model in `update` or in an input function.";
const SIZE: &str =
    "The width and the height are `stage.window_rect().w()` and `stage.window_rect().h()`.";
const MOUSE: &str = "The mouse is at `stage.mouse()`, which has an `x` and a `y`.";
const FRAME_COUNT: &str =
    "The count of frames is `stage.frame_count()`, and the time is `stage.time()`.";
const STYLE: &str =
    "Each shape has its own colours, as in `draw.ellipse().color(RED).stroke(BLACK)`.";
const SHAPE: &str =
    "A shape is a chain of calls on `draw`, as in `draw.ellipse().x_y(0.0, 0.0).w_h(80.0, 80.0)`.";
const BACKGROUND: &str = "The background is `draw.background().color(WHITE)`.";
const MATHS: &str = "Such a function comes after its number, as in `angle.sin()`.";

const FLOATS: [&str; 3] = ["f32", "f64", "{float}"];
const INTEGERS: [&str; 11] = [
    "{integer}",
    "i8",
    "i16",
    "i32",
    "i64",
    "isize",
    "u8",
    "u16",
    "u32",
    "u64",
    "usize",
];

/// The sentence for an error, if it is one of the everyday ones.
pub fn on(error: &Diagnostic) -> Option<&'static str> {
    match error.code() {
        "E0308" => on_wrong_type(error),
        "E0277" if mixes_numbers(error) => Some(MIXED_NUMBERS),
        "E0277" if takes_number_for_colour(error) => Some(COLOUR),
        "E0061" => on_wrong_count(error),
        "E0034" if error.notes_say("Rect<f64>") => Some(RECT),
        "E0594" | "E0596" if error.label_starts("`model` is a `&` reference") => Some(VIEW),
        "E0423" | "E0425" => on_unknown_name(error),
        "E0599" if error.marked_code() == "fill" && error.message.contains("`Drawing<") => {
            Some(STYLE)
        }
        _ => None,
    }
}

fn on_wrong_type(error: &Diagnostic) -> Option<&'static str> {
    let (expected, found) = error.expected_and_found()?;
    let is_number = INTEGERS.contains(&found) || FLOATS.contains(&found);
    match expected {
        "f32" if INTEGERS.contains(&found) => Some(DECIMAL_POINT),
        "&str" if is_number || found == "String" => Some(TEXT),
        "f64" | "Param<f64>" if error.source_line().contains(".random_bool(") => Some(PROBABILITY),
        "()" if found.starts_with("Drawing<") => Some(SEMICOLON),
        _ => None,
    }
}

fn on_wrong_count(error: &Diagnostic) -> Option<&'static str> {
    let takes_none = error.message.contains("takes 0 arguments");
    let name = error.marked_code();
    let is_on_draw = error.source_line().contains(&format!("draw.{name}("));
    match name {
        "random" if takes_none => Some(RANDOM),
        "color" | "stroke" if error.message.contains("takes 1 argument but 3") => Some(COLOUR),
        "background" if is_on_draw => Some(BACKGROUND),
        "ellipse" | "rect" | "line" | "quad" if is_on_draw => Some(SHAPE),
        _ => None,
    }
}

fn on_unknown_name(error: &Diagnostic) -> Option<&'static str> {
    let name = error.marked_code();
    if error.message.starts_with("cannot find value") {
        return match name {
            "width" | "height" => Some(SIZE),
            "mouseX" | "mouseY" | "mouse_x" | "mouse_y" => Some(MOUSE),
            "frameCount" | "frame_count" => Some(FRAME_COUNT),
            _ => None,
        };
    }
    if !error.message.contains("function") {
        return None;
    }
    match name {
        "millis" => Some(FRAME_COUNT),
        "fill" | "noFill" | "stroke" | "noStroke" | "strokeWeight" => Some(STYLE),
        "ellipse" | "circle" | "rect" | "square" | "line" | "triangle" | "quad" | "point"
        | "text" => Some(SHAPE),
        "background" => Some(BACKGROUND),
        "sin" | "cos" | "tan" | "atan2" | "sqrt" | "floor" | "ceil" | "round" => Some(MATHS),
        _ => None,
    }
}

/// As in "cannot multiply `u32` by `{float}`".
fn mixes_numbers(error: &Diagnostic) -> bool {
    let is_arithmetic = error.label_starts("no implementation for");
    is_arithmetic && names_any(error, &INTEGERS) && names_any(error, &FLOATS)
}

fn takes_number_for_colour(error: &Diagnostic) -> bool {
    let is_number = names_any(error, &INTEGERS) || names_any(error, &FLOATS);
    is_number && error.message.contains("Color: From<")
}

/// Whether the message names one of these types, alone or within another.
fn names_any(error: &Diagnostic, types: &[&str]) -> bool {
    let mut words = error.message.split(['`', '<', '>', '&']);
    words.any(|word| types.contains(&word))
}
