//! Starting the sketches, and looking at what they make.

mod picture;
mod program;

pub use picture::{SAME_STATE, assert_alike, decode, difference};
pub use program::{Finished, Sketch, compile, finish, project};

/// A folder that is removed when the test ends.
pub fn scratch() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

/// The names of the files in `folder`, in order.
pub fn files_in(folder: impl AsRef<std::path::Path>) -> Vec<String> {
    let name = |entry: std::io::Result<std::fs::DirEntry>| entry.unwrap().file_name();
    let mut names: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| name(entry).display().to_string()).collect();
    names.sort();
    names
}
