//! Folders for a test to work in.

use std::path::Path;

/// A folder that is removed when the test ends.
pub fn scratch() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

/// The names of the files in `folder`, in order.
pub fn files_in(folder: impl AsRef<Path>) -> Vec<String> {
    let mut names = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        names.push(entry.unwrap().file_name().display().to_string());
    }
    names.sort();
    names
}
