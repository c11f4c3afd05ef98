//! Going through a lesson, and making one.

use super::rig::{Files, Window, open, words};
use super::sketches::{painter, reader};
use crate::stage::runtime::Input;
use crate::stage::{ClassroomSketch, Sketch};

const LESSON: &str = "title: One\nresume: --seed 10\nsteps: 2\n\n\
                      title: Two\nquestion: Why?\nanswer: Because.\nresume: --seed 20 --present\n";

fn counter(lesson: &'static str) -> Sketch<()> {
    Sketch::new("count", |_| ()).lesson("intro", lesson)
}

fn seed_of(window: &Window) -> u64 {
    window.run().stage.seed().0
}

#[test]
fn the_remote_takes_a_scenes_steps_and_then_the_next_scene_and_comes_back_to_it_as_it_was() {
    let mut window = Window::new(counter(LESSON), "--lesson intro");
    let mut seeds = Vec::new();
    let keys = "PageDown PageDown PageDown PageDown PageUp PageUp PageUp Ctrl+z PageUp";
    for key in keys.split(' ') {
        window.keys(key);
        seeds.push(seed_of(&window));
    }
    assert_eq!(seeds, [11, 12, 20, 20, 20, 12, 11, 10, 10]);
}

#[test]
fn next_takes_the_scenes_own_step_and_never_what_was_undone() {
    let mut window = Window::new(painter().lesson("intro", LESSON), "--lesson intro");
    window.drag(600.0, 5);
    window.keys("PageUp,PageDown");
    assert_eq!((window.title(), seed_of(&window)), ("0".to_owned(), 11));
    window.keys("PageDown,PageDown,Ctrl+z");
    assert_eq!(seed_of(&window), 12);
    window.keys("Ctrl+y");
    assert_eq!(seed_of(&window), 20);
}

#[test]
fn a_resumed_lesson_goes_on_from_its_step_and_the_users_options_count() {
    let mut window = Window::new(counter(LESSON), "--lesson intro --theme dark");
    window.keys("PageDown");
    let mut again = Window::with_words(counter(LESSON), &window.resume_options());
    again.keys("PageDown,PageDown");
    let expected = words("--seed 20 --theme dark --lesson intro --scene 2 --in-scene 2,0");
    assert_eq!(again.resume_options(), expected);
    assert_eq!(
        seed_of(&Window::new(
            counter(LESSON),
            "--lesson intro --scene 2 --seed 5"
        )),
        5
    );
}

#[test]
fn a_mistake_in_any_scene_names_its_line_before_the_start() {
    let mistakes = [
        (
            "title: a\ntitle: b\nresume: --sed 3",
            "there is no \"--sed\"; is it \"--seed\"?",
        ),
        ("title: a\n\nresume: --export a.png", "cannot have --export"),
        (
            "title: a\n\nresume: --Seed two",
            "\"--seed\" cannot be \"two\": give a whole number",
        ),
        (
            "title: a\n\nresume: --theme gone.toml",
            "the file gone.toml is not there",
        ),
    ];
    for (lesson, cause) in mistakes {
        let error = open(counter(lesson), &words("--lesson intro"))
            .err()
            .unwrap()
            .to_string();
        assert!(
            error.starts_with("intro, line 3: ") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn another_scene_after_a_resume_line_is_that_scene_and_its_theme_stays_its_own() {
    let lesson =
        "title: One\nresume: --seed 10\ntitle: Two\nresume: --seed 20 --theme dark\ntitle: Three";
    let resumed = Window::new(counter(lesson), "--lesson intro").resume_options();
    let second = Window::with_words(
        counter(lesson),
        &[resumed.clone(), words("--scene 2")].concat(),
    );
    assert_eq!(seed_of(&second), 20);
    let mut window = Window::with_words(counter(lesson), &resumed);
    for is_dark in [true, false] {
        window.keys("PageDown");
        assert_eq!(
            window.resume_options().contains(&"dark".to_owned()),
            is_dark
        );
    }
}

#[test]
fn an_answer_waits_for_its_key_each_time_its_scene_comes_up() {
    let mut window = Window::new(counter(LESSON), "--lesson intro --scene 2");
    for (keys, is_shown) in [
        ("x", false),
        ("Ctrl+a", true),
        ("PageUp,PageUp,PageDown,PageDown,PageDown", false),
        ("PageDown", true),
    ] {
        window.keys(keys);
        assert!(window.status.starts_with("Two"), "{}", window.status);
        assert_eq!(window.status.contains("Because."), is_shown);
    }
}

#[test]
fn nothing_reaches_the_sketch_behind_a_scene_of_text() {
    let mut window = Window::new(
        painter().lesson("intro", "title: A\ntext: Talk."),
        "--lesson intro",
    );
    window.drag(600.0, 5);
    assert_eq!(window.title(), "0");
}

#[test]
fn a_windows_path_finds_its_file_on_any_system() {
    let lesson =
        "title: A\nresume: --list Week\\a.csv\ntitle: B\nresume: --list “C:\\My Files\\b.csv”";
    let files = Files::new(&[
        ("mine.txt", lesson),
        ("Week/a.csv", "apple"),
        ("b.csv", "berry"),
    ]);
    let mut window = Window::new(reader(), &format!("--lesson '{}'", files.path("mine.txt")));
    assert!(window.title().contains("apple"));
    window.keys("PageDown");
    assert!(window.title().contains("berry"));
}

#[test]
fn a_warning_stays_with_its_scene_and_names_no_folder() {
    let lesson = "title: A\ntitle: B\nresume: --list doubtful.csv";
    let files = Files::new(&[("mine.txt", lesson), ("doubtful.csv", "what?")]);
    let mut window = Window::new(reader(), &format!("--lesson '{}'", files.path("mine.txt")));
    let about_list = || {
        let mut warnings = crate::stage::context::take_warnings();
        warnings.retain(|warning| warning.contains(&files.folder()));
        warnings
    };
    assert_eq!(about_list(), [""; 0]);
    window.keys("PageDown");
    window.give(Input::Warning(about_list().concat()));
    window.keys("x");
    assert!(
        window
            .status
            .ends_with("\ndoubtful.csv has a doubtful word"),
        "{}",
        window.status
    );
    window.keys("PageUp,PageUp");
    assert!(!window.status.contains("doubtful"));
}
