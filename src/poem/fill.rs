//! The value of `--fill`: words between commas, where `\,` is a comma and `\\` a backslash.

use super::error::Problem;
use super::word;

/// Longer than a typed word may be, as a resume line also holds the forms made from one.
const MAX_LENGTH: usize = 100;

/// One entry for each of the template's blanks: its word, or `None` to draw one.
pub fn parse(value: &str, blanks: usize) -> Result<Vec<Option<String>>, Problem> {
    let texts = split(value);
    if texts.len() > blanks {
        return Err(Problem::TooManyWords {
            given: texts.len(),
            blanks,
        });
    }
    let word = |text: &String| {
        (!text.trim().is_empty())
            .then(|| word::checked(text, MAX_LENGTH))
            .transpose()
    };
    let mut words = texts.iter().map(word).collect::<Result<Vec<_>, _>>()?;
    words.resize(blanks, None);
    Ok(words)
}

/// The value that [`parse`] reads back as these words.
pub fn spell<'a>(words: impl Iterator<Item = &'a str>) -> String {
    words
        .map(|word| word.replace('\\', r"\\").replace(',', r"\,"))
        .collect::<Vec<_>>()
        .join(",")
}

fn split(value: &str) -> Vec<String> {
    let mut texts = Vec::new();
    let mut text = String::new();
    let mut characters = value.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            ',' => texts.push(std::mem::take(&mut text)),
            '\\' => text.push(
                characters
                    .next_if(|next| matches!(next, ',' | '\\'))
                    .unwrap_or('\\'),
            ),
            other => text.push(other),
        }
    }
    texts.push(text);
    texts
}
