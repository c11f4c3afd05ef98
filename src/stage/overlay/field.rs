//! One line of text being typed.

use unicode_segmentation::UnicodeSegmentation;

use crate::stage::context::Key;

const MOST_LETTERS: usize = 200;

#[derive(Clone, Default)]
pub struct Field {
    pub before_caret: String,
    pub after_caret: String,
    /// Whether the next thing typed replaces it all.
    pub is_selected: bool,
}

impl Field {
    pub fn selected(text: String) -> Self {
        Self {
            before_caret: text,
            is_selected: true,
            ..Self::default()
        }
    }

    pub fn text(&self) -> String {
        self.before_caret.clone() + &self.after_caret
    }

    /// The same with a dot for each letter.
    pub fn masked(&self) -> Self {
        let dots = |text: &str| "•".repeat(text.graphemes(true).count());
        Self {
            before_caret: dots(&self.before_caret),
            after_caret: dots(&self.after_caret),
            ..*self
        }
    }

    pub fn insert(&mut self, text: &str) {
        if self.is_selected {
            *self = Self::default();
        }
        let room = MOST_LETTERS.saturating_sub(self.text().chars().count());
        let words = text
            .trim_end_matches(['\r', '\n'])
            .replace(['\n', '\t'], " ");
        self.before_caret.extend(
            words
                .chars()
                .filter(|letter| !letter.is_control())
                .take(room),
        );
    }

    /// Returns whether `key` is one that edits.
    pub fn edit(&mut self, key: Key) -> bool {
        let Self {
            before_caret: before,
            after_caret: after,
            is_selected,
        } = self;
        let last = before.len() - before.graphemes(true).next_back().map_or(0, str::len);
        let first = after.graphemes(true).next().map_or(0, str::len);
        match key {
            Key::Backspace | Key::Delete if *is_selected => *self = Self::default(),
            Key::Backspace => before.truncate(last),
            Key::Delete => drop(after.drain(..first)),
            Key::Left => after.insert_str(0, &before.split_off(last)),
            Key::Right => before.extend(after.drain(..first)),
            Key::Home => after.insert_str(0, &std::mem::take(before)),
            Key::End | Key::Command('a') => before.push_str(&std::mem::take(after)),
            _ => return false,
        }
        self.is_selected = key == Key::Command('a');
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_moves_over_a_letter_and_its_accent_together() {
        let mut field = Field::selected("old".into());
        field.insert("cafe\u{301}s\r\n");
        for key in [
            Key::Left,
            Key::Backspace,
            Key::Home,
            Key::Delete,
            Key::Right,
        ] {
            assert!(field.edit(key));
        }
        field.insert("\u{7}l");
        assert_eq!(
            (field.text().as_str(), field.masked().text().as_str()),
            ("alfs", "••••")
        );
    }
}
