//! Opening a file changes only what the file is for.

use std::cell::RefCell;
use std::path::PathBuf;

use super::links::{all_that_is_in, copied};
use super::rig::{Files, Window, open, words};
use super::sketches::{painter, reader};
use crate::prelude::*;
use crate::stage::ClassroomSketch;
use crate::stage::runtime::shorten;

#[test]
fn a_list_leaves_the_state_the_sliders_the_seed_and_the_lesson() {
    let files = Files::new(&[("good.csv", "plum"), ("bad.csv", "no!")]);
    let sketch = reader().lesson("intro", "title: A\ntitle: B\nresume: --guesses 4");
    let mut window = Window::new(sketch, "--lesson intro --scene 2 --seed 8 --speed 3");
    window.keys("x");
    window.drop_file(files.path("good.csv"));
    assert_eq!(window.title(), "[\"plum\"] 5 []");
    let options = window.resume_options();
    assert!(options.ends_with(&words(
        "--seed 8 --speed 3 --lesson intro --scene 2 --in-scene 2,0"
    )));

    window.drop_file(files.path("bad.csv"));
    assert!(window.status.contains("no shouting"), "{}", window.status);
    assert_eq!(window.resume_options(), options);
}

thread_local! {
    static FOLDER: RefCell<PathBuf> = RefCell::default();
}

fn pets(_: &Stage) -> Result<(Vec<String>, Vec<f32>)> {
    let folder = FOLDER.with_borrow(PathBuf::clone);
    let motto = open_lines(folder.join("motto.txt"))?;
    let table = Table::open(folder.join("pets.csv"))?;
    let masses = table.rows().map(|row| row.number("mass"));
    Ok((motto, masses.collect::<Result<_>>()?))
}

#[test]
fn a_dropped_file_replaces_the_one_of_its_kind_that_a_sketch_opens_by_name() {
    let files = Files::new(&[
        ("motto.txt", "Woof"),
        ("pets.csv", "mass\n3"),
        ("mine.CSV", "owner;mass\nAmira;4,5"),
        ("bad.csv", "mass\n1\nheavy"),
        ("sky.json", "{}"),
    ]);
    FOLDER.set(files.folder().into());
    let sketch = || Sketch::try_new("pets", pets).title(|model| format!("{model:?}"));
    let mut window = Window::new(sketch(), "");
    window.drop_file(files.path("bad.csv"));
    assert!(
        window.status.contains("bad.csv, line 3"),
        "{}",
        window.status
    );
    window.drop_file(files.path("mine.CSV"));
    assert_eq!(window.title(), "([\"Woof\"], [4.5])");
    assert_eq!(
        Window::with_words(sketch(), &window.resume_options()).title(),
        window.title()
    );
    let link = all_that_is_in(&copied(&window.keys("F4")));
    assert!(link.contains("4,5") && !link.contains("Amira"), "{link}");
    window.keys("Escape,PageUp");
    assert_eq!(window.title(), "([\"Woof\"], [3.0])");

    let unused = open(sketch(), &["--data".to_owned(), files.path("sky.json")]);
    assert!(unused.is_err_and(|error| error.to_string().contains("no file of this kind")));
}

#[derive(clap::Args)]
struct FontOption {
    #[arg(long)]
    font: Option<PathBuf>,
}

#[test]
fn a_font_leaves_the_words_that_were_typed_and_a_theme_leaves_everything() {
    let files = Files::new(&[("a.ttf", "\0"), ("night.toml", "base = \"dark\"")]);
    let sketch = Sketch::with_options("poster", |_, given: FontOption| {
        Ok((given.font.is_some(), String::new()))
    })
    .key_typed(|_, (_, text), letter| text.push(letter))
    .title(|model| format!("{model:?}"));
    let mut window = Window::new(sketch, "");
    window.keys("h,i");
    window.drop_file(files.path("a.ttf"));
    window.drop_file(files.path("night.toml"));
    assert_eq!(window.title(), "(true, \"hi\")");
    assert!(window.resume_options().contains(&files.path("night.toml")));
}

#[test]
fn a_picture_is_nothing_for_a_sketch_that_reads_no_file() {
    let files = Files::new(&[("cat.jpg", "\0\0\0")]);
    let mut window = Window::new(painter(), "");
    window.drop_file(files.path("cat.jpg"));
    assert!(
        window
            .status
            .ends_with("cat.jpg is nothing that this sketch can show.")
    );
}

#[test]
fn a_state_too_long_for_a_line_opens_from_its_file_and_a_later_option_still_counts() {
    let mut window = Window::new(painter(), "--seed 3");
    window.drag(500.0, 3000);
    let short = shorten("painter", &window.resume_options()).unwrap();
    assert_eq!(short.options, words("--seed 3 --speed 1"));
    let files = Files::new(&[
        ("state.json", &short.file_text),
        ("rude.json", r#"["--export","a.png"]"#),
    ]);
    let again = Window::new(
        painter(),
        &format!("--state '{}' --speed 2", files.path("state.json")),
    );
    assert_eq!(again.title(), "6000");
    let refusal = super::rig::open(painter(), &["--state".to_owned(), files.path("rude.json")]);
    assert!(
        refusal
            .err()
            .unwrap()
            .to_string()
            .contains("cannot have --export")
    );
}
