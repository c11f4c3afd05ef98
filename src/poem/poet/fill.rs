//! The value of `--fill`: words between commas, where `\,` is a comma and `\\` a backslash.

use crate::poem::checks::checked_word;
use crate::poem::error::Problem;

/// Longer than a typed word may be, as a resume line also holds the forms made from one.
const MAX_LENGTH: usize = 100;

/// One entry for each of the template's blanks: its word, or `None` to draw one.
pub fn parse(value: &str, blanks: usize) -> Result<Vec<Option<String>>, Problem> {
    let texts = split(value);
    let given = texts.len();
    if given > blanks {
        return Err(Problem::TooManyWords { given, blanks });
    }
    let mut words = vec![None; blanks];
    for (blank, text) in texts.iter().enumerate() {
        if !text.trim().is_empty() {
            words[blank] = Some(checked_word(text, MAX_LENGTH)?);
        }
    }
    Ok(words)
}

/// The value that [`parse`] reads back as these words.
pub fn write(words: &[String]) -> String {
    let mut escaped = Vec::new();
    for word in words {
        escaped.push(word.replace('\\', r"\\").replace(',', r"\,"));
    }
    escaped.join(",")
}

fn split(value: &str) -> Vec<String> {
    let mut texts = Vec::new();
    let mut text = String::new();
    let mut characters = value.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            ',' => texts.push(std::mem::take(&mut text)),
            '\\' => {
                let escaped = characters.next_if(|&next| next == ',' || next == '\\');
                text.push(escaped.unwrap_or('\\'));
            }
            other => text.push(other),
        }
    }
    texts.push(text);
    texts
}
