//! Git for Windows turns line ends into CRLF as it checks files out, unless it is told not to.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{finish, project, scratch};

/// It may give advice on standard error, as it does when the checkout is on no branch.
fn git(folder: &Path, words: &[&str]) -> String {
    let finished = finish(Command::new("git").args(words).current_dir(folder));
    assert_eq!(finished.status, Some(0), "{}", finished.stderr);
    finished.stdout
}

#[test]
#[ignore = "needs git, and a checkout"]
fn a_clone_on_windows_has_the_same_bytes() {
    let folder = scratch();
    let source = project().to_string_lossy().into_owned();
    for converts in ["true", "false"] {
        let setting = format!("core.autocrlf={converts}");
        let clone = ["clone", "--quiet", "--config", &setting, &source, converts];
        git(folder.path(), &clone);
    }
    let windows = folder.path().join("true");
    let linux = folder.path().join("false");
    let files = git(&linux, &["ls-files", "-z"]);
    assert!(files.contains("README.md"));
    for file in files.split_terminator('\0') {
        let bytes_in = |clone: &Path| fs::read(clone.join(file)).unwrap();
        assert!(bytes_in(&windows) == bytes_in(&linux), "{file}");
    }
}
