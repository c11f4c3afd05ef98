//! `cargo run` and `cargo run -- new NAME`.
//! `tools/check-install` also builds and runs the new sketch.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::{Finished, Sketch, files_in, finish, project, scratch, sketchbook};

fn run(folder: impl AsRef<Path>, arguments: &[&str]) -> Finished {
    finish(&mut sketchbook(folder, arguments))
}

fn read(folder: impl AsRef<Path>, file: &str) -> String {
    fs::read_to_string(folder.as_ref().join(file)).unwrap()
}

/// A folder with our manifest, and no sketches.
fn checkout() -> TempDir {
    let folder = scratch();
    fs::create_dir(folder.path().join("sketches")).unwrap();
    let manifest = read(project(), "Cargo.toml");
    fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
    folder
}

#[test]
fn with_no_arguments_it_lists_the_sketches_and_the_command() {
    let listing = run(project().join("docs"), &[]).success();
    for sketch in Sketch::all() {
        assert!(listing.contains(sketch.name()), "{listing}");
    }
    assert!(listing.contains("a game for two"));
    assert!(listing.contains("cargo run -- new NAME"));
    run(scratch().path(), &[]).assert_error(1, &["no sketchbook here"]);
}

#[test]
fn a_new_sketch_is_registered_under_its_name() {
    let folder = checkout();
    let advice = run(&folder, &["new", "my_dots"]).success();
    assert!(advice.contains("cargo run --example my_dots"));
    assert!(read(&folder, "sketches/my_dots.rs").contains("Sketch::new(\"my_dots\""));

    let old_manifest = read(project(), "Cargo.toml");
    assert!(read(&folder, "Cargo.toml").starts_with(old_manifest.trim_end()));
    let listing = run(&folder, &[]).success();
    assert!(listing.contains("my_dots           A ring of dots"));
    run(&folder, &["new", "my_dots"]).assert_error(2, &["my_dots is taken"]);
}

#[test]
fn a_crate_from_the_gallery_brings_its_picture_and_spares_a_folder_in_use() {
    let folder = scratch();
    let place = folder.path().to_str().unwrap();
    let options = ["new", "dots", "--from", "pointillism", "--crate", place];
    run(project(), &options).success();
    let files = files_in(folder.path().join("src"));
    assert_eq!(files, ["bin", "coffee.jpg", "main.rs"]);
    let source = read(&folder, "src/main.rs");
    assert!(source.contains("with_options(\"dots\""));
    assert!(source.contains("include_bytes!(\"coffee.jpg\")"));
    assert!(
        read(&folder, "Cargo.toml").contains("\nsketchbook.opt-level = 2\n"),
        "the stage would be slow there"
    );
    run(project(), &options).assert_error(2, &["is there already"]);
    run(project(), &["new", "dots", "--from", "hoppers"]).assert_error(2, &["its starter"]);
    run(project(), &["watch", "nothing"]).assert_error(2, &["no sketch nothing", "flow"]);
}

#[test]
fn a_bad_or_taken_name_changes_nothing() {
    let folder = checkout();
    let long = "a".repeat(41);
    run(&folder, &["new", "hoppers"]).assert_error(2, &["hoppers is taken"]);
    for name in ["", "My", "2d", "a b", "../up", "a\"b", &long] {
        run(&folder, &["new", name]).assert_error(2, &[name, "lower-case letters, digits"]);
    }
    for name in ["std", "nul", "deps"] {
        run(&folder, &["new", name]).assert_error(2, &[name, "keeps that name for itself"]);
    }
    assert!(files_in(folder.path().join("sketches")).is_empty());
    assert_eq!(read(&folder, "Cargo.toml"), read(project(), "Cargo.toml"));
}
