//! What `docs/architecture.md` says that each part never does.

use std::path::Path;

use crate::support::{files_in, project};

/// Each may use only those before it.
const FOLDERS: [&str; 8] = [
    "context", "scene", "drawing", "overlay", "runtime", "render", "export", "platform",
];

/// Each line of code under `folder`, without comments and tests, and its file.
fn code_in(folder: &Path) -> Vec<(String, String)> {
    let mut lines = Vec::new();
    for name in files_in(folder) {
        let path = folder.join(&name);
        if path.is_dir() && name != "tests" {
            lines.extend(code_in(&path));
        } else if name.ends_with(".rs") && name != "tests.rs" {
            let source = std::fs::read_to_string(&path).unwrap();
            let code = source.lines().take_while(|line| *line != "mod tests {");
            let code = code.filter_map(|line| line.split("//").next());
            lines.extend(code.map(|line| (line.to_owned(), path.display().to_string())));
        }
    }
    assert!(!lines.is_empty(), "{}", folder.display());
    lines
}

#[track_caller]
fn assert_never(folder: &str, words: &[impl AsRef<str>]) {
    for (line, file) in code_in(&project().join(folder)) {
        let found = words.iter().find(|word| line.contains(word.as_ref()));
        assert!(found.is_none(), "{file}: {line}");
    }
}

#[test]
fn each_folder_of_the_stage_uses_only_those_before_it() {
    assert_eq!(
        files_in(project().join("src/stage")).len(),
        FOLDERS.len() + ["mod.rs", "sketch.rs"].len()
    );
    for (index, folder) in FOLDERS.iter().enumerate() {
        let later = FOLDERS[index + 1..]
            .iter()
            .chain(&["sketch", "Sketch", "{"]);
        let mut paths: Vec<_> = later
            .clone()
            .map(|name| format!("crate::stage::{name}"))
            .collect();
        paths.extend(
            later
                .filter(|name| **name != "{")
                .map(|name| format!("super::{name}::")),
        );
        assert_never(&format!("src/stage/{folder}"), &paths);
    }
}

#[test]
fn the_core_has_no_window_clock_file_or_thread_and_only_the_scene_names_bevy() {
    for folder in FOLDERS {
        let path = format!("src/stage/{folder}");
        if folder != "platform" {
            assert_never(
                &path,
                &[
                    "winit",
                    "Instant",
                    "SystemTime",
                    "fs::",
                    "thread::",
                    "env::",
                    "web_sys",
                ],
            );
        }
        if folder != "scene" {
            assert_never(&path, &["bevy::"]);
        }
    }
}

#[test]
fn the_stage_knows_no_sketch_and_no_sketch_knows_a_platform() {
    assert_never(
        "src/stage",
        &[
            "toad", "Toad", "frog", "Frog", "hopper", "Hopper", "poem", "Poem",
        ],
    );
    assert_never("sketches", &["bevy", "wgpu", "winit"]);
}
