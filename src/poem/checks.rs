//! The rules for text that a person supplies.

use unicode_normalization::UnicodeNormalization;

use super::error::Problem;

/// The most characters in a word that is typed or listed.
pub const MAX_WORD_LENGTH: usize = 40;

/// The text without its stray spaces and with its accents composed, if it can stand as a word of
/// at most `limit` characters.
pub fn checked_word(text: &str, limit: usize) -> Result<String, Problem> {
    let text = text.trim();
    refuse_controls(text)?;
    let word: String = text.nfc().take(limit + 1).collect();
    if word.is_empty() {
        return Err(Problem::EmptyWord);
    }
    if word.chars().count() > limit {
        return Err(Problem::LongWord { word, limit });
    }
    Ok(word)
}

/// Refuses what would break a line, reverse the text around it or command a terminal.
pub fn refuse_controls(text: &str) -> Result<(), Problem> {
    for character in text.chars() {
        let steers_layout = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || steers_layout {
            return Err(Problem::ControlCharacter(character));
        }
    }
    Ok(())
}
