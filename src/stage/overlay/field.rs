//! One line of text being typed.

use unicode_segmentation::UnicodeSegmentation;

use crate::stage::context::Key;

const MOST_LETTERS: usize = 300;
const MOST_LETTERS_IN_LINES: usize = 20_000;
/// No field is wide enough for more than so many letters on each side of the caret.
const MOST_IN_SIGHT: usize = 120;

#[derive(Clone, Default)]
pub struct Field {
    pub before_caret: String,
    pub after_caret: String,
    /// Whether the next thing typed replaces it all.
    pub is_selected: bool,
    /// Whether what is pasted keeps its line breaks and its tabs.
    pub keeps_lines: bool,
}

impl Field {
    pub fn selected(text: String) -> Self {
        Self {
            before_caret: text,
            after_caret: String::new(),
            is_selected: true,
            keeps_lines: false,
        }
    }

    pub fn text(&self) -> String {
        self.before_caret.clone() + &self.after_caret
    }

    /// Whether the user has put anything in it.
    pub fn was_typed_in(&self) -> bool {
        !self.is_selected && !self.text().is_empty()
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

    /// The part round the caret that `fits`, with a sign for each line break.
    pub fn in_sight(&self, fits: impl Fn(&str) -> bool) -> Self {
        let signs = |text: &str| text.replace('\n', " ¶ ").replace('\t', " | ");
        let before = signs(&self.before_caret);
        let before: Vec<&str> = before.graphemes(true).collect();
        let after = signs(&self.after_caret);
        let after: Vec<&str> = after.graphemes(true).take(MOST_IN_SIGHT).collect();

        let from = |start: usize| {
            let cut = if start > 0 { "…" } else { "" };
            cut.to_owned() + &before[start..].concat()
        };
        let starts: Vec<usize> =
            (before.len().saturating_sub(MOST_IN_SIGHT)..=before.len()).collect();
        let too_long = starts.partition_point(|&start| !fits(&from(start)));
        let before_caret = from(starts.get(too_long).copied().unwrap_or(before.len()));

        let ends: Vec<usize> = (1..=after.len()).collect();
        let end =
            ends.partition_point(|&end| fits(&(before_caret.clone() + &after[..end].concat())));
        Self {
            before_caret,
            after_caret: after[..end].concat(),
            ..*self
        }
    }

    /// Takes all that a page's own field or a screen reader says that it holds now.
    pub fn fill(&mut self, before_caret: &str, after_caret: &str) {
        self.clear();
        self.insert(before_caret);
        let caret = self.before_caret.len();
        self.insert(after_caret);
        self.after_caret = self.before_caret.split_off(caret);
    }

    fn clear(&mut self) {
        *self = Self {
            keeps_lines: self.keeps_lines,
            ..Self::default()
        };
    }

    pub fn insert(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        if self.is_selected {
            self.clear();
        }
        if self.keeps_lines {
            let room = MOST_LETTERS_IN_LINES.saturating_sub(self.text().chars().count());
            let is_kept = |letter: &char| !letter.is_control() || ['\n', '\t'].contains(letter);
            self.before_caret
                .extend(text.chars().filter(is_kept).take(room));
            return;
        }
        let room = MOST_LETTERS.saturating_sub(self.text().chars().count());
        let one_line = text
            .trim_end_matches(['\r', '\n'])
            .replace(['\n', '\t'], " ");
        let letters = one_line.chars().filter(|letter| !letter.is_control());
        self.before_caret.extend(letters.take(room));
    }

    /// Returns whether `key` is one that edits.
    pub fn edit(&mut self, key: Key) -> bool {
        match key {
            Key::Backspace | Key::Delete if self.is_selected => self.clear(),
            Key::Backspace => {
                self.take_letter_before();
            }
            Key::Delete => {
                self.take_letter_after();
            }
            Key::Left => {
                let letter = self.take_letter_before();
                self.after_caret.insert_str(0, &letter);
            }
            Key::Right => {
                let letter = self.take_letter_after();
                self.before_caret.push_str(&letter);
            }
            Key::Home => {
                self.after_caret = self.text();
                self.before_caret.clear();
            }
            Key::End | Key::Command('a') => {
                self.before_caret = self.text();
                self.after_caret.clear();
            }
            _ => return false,
        }
        self.is_selected = key == Key::Command('a');
        true
    }

    fn take_letter_before(&mut self) -> String {
        let length = self
            .before_caret
            .graphemes(true)
            .next_back()
            .map_or(0, str::len);
        self.before_caret
            .split_off(self.before_caret.len() - length)
    }

    fn take_letter_after(&mut self) -> String {
        let length = self.after_caret.graphemes(true).next().map_or(0, str::len);
        self.after_caret.drain(..length).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_scrolls_with_its_caret() {
        let mut field = Field::default();
        field.fill("one two three", " four");
        let fits = |text: &str| text.chars().count() <= 8;
        assert_eq!(field.in_sight(fits).text(), "…o three");
        field.edit(Key::Home);
        assert_eq!(field.in_sight(fits).text(), "one two ");
    }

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
        assert_eq!(field.text(), "alfs");
        assert_eq!(field.masked().text(), "••••");
    }
}
