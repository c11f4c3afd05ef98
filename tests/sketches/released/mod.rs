//! The two promises: programs written against a release, and files stored with it, keep working.

use std::path::PathBuf;
use std::process::Command;

use crate::support::{Sketch, finish, project};

fn release() -> PathBuf {
    project().join("tests/sketches/released/1591a49")
}

/// Runs each captured command with the program that `path_of` gives for its sketch.
fn assert_prints_as_before(path_of: impl Fn(&str) -> PathBuf) {
    let outputs = std::fs::read_to_string(release().join("outputs.txt")).unwrap();
    let cases: Vec<_> = outputs
        .split("\n$ ")
        .skip(1)
        .map(|case| case.split_once('\n').unwrap())
        .collect();
    assert!(cases.len() > 30);
    for (line, before) in cases {
        let words = shlex::split(line).unwrap();
        let mut command = Command::new(path_of(&words[0]));
        let ran = finish(
            command
                .args(&words[1..])
                .current_dir(release().join("files")),
        );
        assert_eq!(ran.status, Some(0), "{line}: {}", ran.stderr);
        if line.ends_with("--json") {
            assert_eq!(ran.stdout.lines().count(), before.lines().count(), "{line}");
            for (before, now) in before.lines().zip(ran.stdout.lines()) {
                let [before, now] = [before, now]
                    .map(|text| serde_json::from_str::<serde_json::Value>(text).unwrap());
                before
                    .as_object()
                    .unwrap()
                    .iter()
                    .for_each(|(field, value)| assert_eq!(&now[field], value, "{line}"));
            }
        } else {
            assert!(
                ran.stdout.starts_with(before),
                "{line}: {:.200}",
                ran.stdout
            );
        }
    }
}

#[test]
fn its_resume_lines_templates_and_word_lists_give_what_they_gave() {
    assert_prints_as_before(|name| Sketch::named(name).path().to_owned());
}
