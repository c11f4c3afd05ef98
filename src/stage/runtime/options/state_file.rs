//! Options that are too long for a line go in a file, which `--state` names. It is a JSON list of words.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use super::names::split_options;
use crate::files::user_files;
use crate::stage::context::{Error, Result};

/// In bytes. A terminal takes 4,096 in one pasted line, with the command.
const LONGEST_LINE: usize = 3_500;
/// An option up to this long stays in the line, where it can be read and changed.
const LONGEST_KEPT: usize = 200;
const MOST_BYTES: usize = 128 << 20;

/// A state in two parts.
pub struct ShortState {
    /// The file's name comes from its text, so the file never has to change.
    pub file_name: String,
    pub file_text: String,
    /// The options that stay in the line.
    pub options: Vec<String>,
}

/// `None` if the `options` fit in a line as they are.
pub fn shorten(sketch: &str, options: &[String]) -> Option<ShortState> {
    if length_of(options) <= LONGEST_LINE {
        return None;
    }
    let mut in_file = Vec::new();
    let mut in_line = Vec::new();
    for option in split_options(options) {
        if length_of(option) > LONGEST_KEPT {
            in_file.extend_from_slice(option);
        } else {
            in_line.extend_from_slice(option);
        }
    }
    if length_of(&in_line) > LONGEST_LINE {
        in_file = options.to_vec();
        in_line.clear();
    }
    let file_text = serde_json::to_string(&in_file).ok()?;
    let mut hasher = DefaultHasher::new();
    file_text.hash(&mut hasher);
    Some(ShortState {
        file_name: format!("{sketch}-{:016x}.json", hasher.finish()),
        file_text,
        options: in_line,
    })
}

fn length_of(words: &[String]) -> usize {
    words.iter().map(|word| word.len() + 1).sum()
}

pub fn read(path: &Path) -> Result<Vec<String>> {
    let bytes = user_files::read(path, MOST_BYTES).map_err(Error::input)?;
    serde_json::from_slice(&bytes).map_err(|_| {
        Error::input(format!(
            "{}: is not a state that a sketch saved, or is damaged; check the name",
            path.display()
        ))
    })
}
