//! Starting the sketches, and looking at what they make.

mod picture;
mod program;

pub use picture::{SAME_STATE, assert_alike, decode, difference};
pub use program::{Finished, Sketch, finish, project};

/// A folder that is removed when the test ends.
pub fn scratch() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

/// What another program prints, where its options name a file `input` that holds these bytes.
pub fn through(program: &str, options: &str, input: &[u8]) -> Vec<u8> {
    let folder = scratch();
    std::fs::write(folder.path().join("input"), input).unwrap();
    let output = std::process::Command::new(program)
        .args(options.split(' '))
        .current_dir(&folder)
        .output();
    let output = output
        .unwrap_or_else(|cause| panic!("cannot start {program} ({cause}); tools/test installs it"));
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}

/// The text of each page of a PDF, with single spaces.
pub fn pages_of(pdf: &[u8]) -> Vec<String> {
    let text = String::from_utf8(through("pdftotext", "-layout input -", pdf)).unwrap();
    text.split_terminator('\x0c')
        .map(|page| page.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

/// The names of the files in `folder`, in order.
pub fn files_in(folder: impl AsRef<std::path::Path>) -> Vec<String> {
    let name = |entry: std::io::Result<std::fs::DirEntry>| entry.unwrap().file_name();
    let mut names: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| name(entry).display().to_string())
        .collect();
    names.sort();
    names
}
