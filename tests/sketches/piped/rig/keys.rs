//! From a key as xdotool names it to the stroke that a platform would report.

use serde_json::{Value, json};

const NAMES: [(&str, &str); 15] = [
    ("Return", "Enter"),
    ("BackSpace", "Backspace"),
    ("Next", "PageDown"),
    ("Prior", "PageUp"),
    ("Left", "ArrowLeft"),
    ("Right", "ArrowRight"),
    ("Up", "ArrowUp"),
    ("Down", "ArrowDown"),
    ("Shift_L", "Shift"),
    ("space", " "),
    ("period", "."),
    ("comma", ","),
    ("plus", "+"),
    ("dollar", "$"),
    ("apostrophe", "'"),
];

/// `chord` is like `ctrl+z`.
pub fn stroke_of(chord: &str) -> Value {
    let (modifiers, key) = chord.rsplit_once('+').unwrap_or(("", chord));
    let known = NAMES.iter().find(|(x_name, _)| *x_name == key);
    let name = known.map_or(key, |(_, name)| name);
    json!({
        "name": name,
        "code": key,
        "text": (name.chars().count() == 1).then_some(name),
        "has_shift": modifiers.contains("shift"),
        "has_command": modifiers.contains("ctrl"),
        "has_other": modifiers.contains("alt"),
    })
}
