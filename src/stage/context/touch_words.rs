//! Instructions that are written for a mouse and a keyboard, as someone with neither should read them.

/// Each phrase, with what a touch screen has in its place. The first that fits counts.
const REWORDINGS: [(&str, &str); 16] = [
    ("F1: help", ""),
    ("F1", "Help"),
    ("F2", "Settings"),
    ("F4", "Share"),
    ("PageDown", "Next"),
    ("PageUp", "Back"),
    ("Ctrl+Z", "Back"),
    ("Right-click", "Two-finger tap"),
    ("right-click", "two-finger tap"),
    ("Click", "Tap"),
    ("click", "tap"),
    ("clicks", "taps"),
    ("The wheel", "A pinch"),
    ("the wheel", "a pinch"),
    ("The mouse", "Your finger"),
    ("the mouse", "your finger"),
];

pub fn for_touch(instruction: &str) -> String {
    let mut reworded = String::new();
    let mut rest = instruction;
    while let Some(letter) = rest.chars().next() {
        let is_inside_word = reworded.ends_with(char::is_alphanumeric);
        match rewording_of_start(rest) {
            Some((phrase, for_touch)) if !is_inside_word => {
                reworded += for_touch;
                rest = &rest[phrase.len()..];
            }
            _ => {
                reworded.push(letter);
                rest = &rest[letter.len_utf8()..];
            }
        }
    }
    reworded.trim_end().to_owned()
}

fn rewording_of_start(text: &str) -> Option<(&'static str, &'static str)> {
    REWORDINGS.into_iter().find(|(phrase, _)| {
        let after = text.strip_prefix(phrase);
        after.is_some_and(|after| !after.starts_with(char::is_alphanumeric))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_are_changed() {
        let written = "Click it, or right-click. F2 has clickers, F11 the wheelbarrow. F1: help";
        let expected = "Tap it, or two-finger tap. Settings has clickers, F11 the wheelbarrow.";
        assert_eq!(for_touch(written), expected);
    }
}
