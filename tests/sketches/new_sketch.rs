//! `cargo run` and `cargo run -- new NAME`. `tools/check-install` also builds and runs the new sketch.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Finished, Sketch, files_in, finish, project, scratch};

fn sketchbook(folder: impl AsRef<Path>, arguments: &[&str]) -> Finished {
    finish(
        Command::new(env!("CARGO_BIN_EXE_sketchbook"))
            .args(arguments)
            .current_dir(folder),
    )
}

fn checkout() -> TempDir {
    let folder = scratch();
    fs::create_dir(folder.path().join("sketches")).unwrap();
    fs::copy(
        project().join("Cargo.toml"),
        folder.path().join("Cargo.toml"),
    )
    .unwrap();
    folder
}

#[test]
fn with_no_arguments_it_lists_the_sketches_and_the_command() {
    let listing = sketchbook(project().join("docs"), &[]).success();
    assert!(
        Sketch::all().all(|sketch| listing.contains(sketch.name())),
        "{listing}"
    );
    assert!(listing.contains("a game for two") && listing.contains("cargo run -- new NAME"));
    sketchbook(scratch().path(), &[]).assert_error(1, &["no sketchbook here"]);
}

#[test]
fn a_new_sketch_is_short_and_registered_under_its_name() {
    let folder = checkout();
    assert!(
        sketchbook(&folder, &["new", "my_dots"])
            .success()
            .contains("cargo run --example my_dots")
    );
    let source = fs::read_to_string(folder.path().join("sketches/my_dots.rs")).unwrap();
    assert!(source.lines().count() <= 25 && source.contains("Sketch::new(\"my_dots\""));

    let manifest = fs::read_to_string(folder.path().join("Cargo.toml")).unwrap();
    assert!(
        manifest.starts_with(
            fs::read_to_string(project().join("Cargo.toml"))
                .unwrap()
                .trim_end()
        )
    );
    assert!(
        sketchbook(&folder, &[])
            .success()
            .contains("my_dots           A ring of dots")
    );
    sketchbook(&folder, &["new", "my_dots"]).assert_error(2, &["my_dots is taken"]);
}

#[test]
fn a_crate_from_the_gallery_brings_its_picture_and_spares_a_folder_in_use() {
    let folder = scratch();
    let options = [
        "new",
        "dots",
        "--from",
        "pointillism",
        "--crate",
        folder.path().to_str().unwrap(),
    ];
    sketchbook(project(), &options).success();
    assert_eq!(
        files_in(folder.path().join("src")),
        ["bin", "coffee.jpg", "main.rs"]
    );
    let source = fs::read_to_string(folder.path().join("src/main.rs")).unwrap();
    assert!(
        source.contains("with_options(\"dots\"")
            && source.contains("include_bytes!(\"coffee.jpg\")")
    );
    let manifest = fs::read_to_string(folder.path().join("Cargo.toml")).unwrap();
    assert!(
        manifest.contains("\nsketchbook.opt-level = 2\n"),
        "the stage would be slow there"
    );
    sketchbook(project(), &options).assert_error(2, &["is there already"]);
    sketchbook(project(), &["new", "dots", "--from", "hoppers"]).assert_error(2, &["its starter"]);
    sketchbook(project(), &["watch", "nothing"]).assert_error(2, &["no sketch nothing", "flow"]);
}

#[test]
fn a_bad_or_taken_name_changes_nothing() {
    let folder = checkout();
    let long = "a".repeat(41);
    let refusals: [(&[&str], &str); 3] = [
        (&["hoppers"], "is taken"),
        (
            &["", "My", "2d", "a b", "../up", "a\"b", &long],
            "lower-case letters, digits and single",
        ),
        (&["std", "nul", "deps"], "keeps that name for itself"),
    ];
    for (names, cause) in refusals {
        names
            .iter()
            .for_each(|name| sketchbook(&folder, &["new", name]).assert_error(2, &[name, cause]));
    }
    assert!(files_in(folder.path().join("sketches")).is_empty());
    let manifest = |folder: &Path| fs::read(folder.join("Cargo.toml")).unwrap();
    assert!(manifest(folder.path()) == manifest(project()));
}
