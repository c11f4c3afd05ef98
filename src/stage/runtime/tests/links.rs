//! A link carries what the pupil's screen needs, and nothing else.

use super::rig::{Files, Window, forget_settings};
use super::sketches::reader;
use crate::stage::runtime::packing::unpack;
use crate::stage::runtime::{Effect, link};

/// The fragment that these `effects` put on the clipboard.
pub fn copied(effects: &[Effect]) -> String {
    let link = effects.iter().find_map(|effect| match effect {
        Effect::Copy(link) => Some(link),
        _ => None,
    });
    link.expect("a link is copied")
        .split_once('#')
        .unwrap()
        .1
        .to_owned()
}

/// All that anyone could read in a link, with its files unpacked.
pub fn all_that_is_in(fragment: &str) -> String {
    let mut all = String::new();
    for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
        let unpacked = unpack(&value, 1 << 20).unwrap_or_default();
        all += &format!("{name}={value} {}\n", String::from_utf8_lossy(&unpacked));
    }
    all
}

#[test]
fn a_file_travels_as_it_was_understood_even_after_it_was_tried_as_something_else() {
    let files = Files::new(&[("class 4.csv", "plum,Amira\npear,Ben")]);
    let mut window = Window::new(reader(), &format!("--list '{}'", files.path("class 4.csv")));
    window.drop_file(files.path("class 4.csv"));
    let all = all_that_is_in(&copied(&window.keys("F4")));
    assert!(
        all.contains("list=list-1.csv") && all.contains("plum\npear"),
        "{all}"
    );
    assert!(
        !all.contains("Amira") && !all.contains("class 4") && !all.contains(&files.folder()),
        "{all}"
    );
}

#[test]
fn a_lesson_travels_without_its_notes_and_answers_and_each_scene_is_covered() {
    let lesson = "Heading for Amira\n# Amira struggles\ntitle: One\nquestion: Why?\n\
                  answer: Forty-two\n\
                  notes: Ask Amira\nresume: --answer Forty-two --guesses 2\nsteps: 3\n\
                  title: Two\nresume: --answer Forty-two --list week/mine.csv\n\
                  title: Three\ntext: Talk it over.";
    let files = Files::new(&[("monday.txt", lesson), ("week/mine.csv", "quince,Amira")]);
    let mut window = Window::new(
        reader(),
        &format!("--lesson '{}'", files.path("monday.txt")),
    );
    let fragment = copied(&window.keys("F4"));
    let all = all_that_is_in(&fragment);
    for private in ["Amira", "Forty-two", &files.folder()] {
        assert!(!all.contains(private), "{private} in {all}");
    }

    let mut pupil = Window::with_words(reader(), &link::options_of(&fragment).unwrap());
    assert!(pupil.status.starts_with("One\nWhy?"), "{}", pupil.status);
    pupil.keys("PageDown,PageDown,PageDown,PageDown");
    assert_eq!(pupil.title(), "[\"quince\"] 0 []");
    pupil.keys("PageDown");
    assert_eq!(pupil.status, "Three\nTalk it over.");
}

#[test]
fn the_task_is_shared_unless_more_is_chosen() {
    let mut window = Window::new(reader(), "");
    window.keys("x,x");
    assert!(!copied(&window.keys("F4")).contains("guesses"));
    assert!(copied(&window.press_button("With all I did")).contains("guesses=2"));
}

#[test]
fn a_kept_list_travels_unread_and_is_not_stored_by_the_pupil() {
    let mut teacher = Window::new(reader(), "");
    teacher
        .run()
        .stage
        .keep_list(&["bottom".to_owned()])
        .unwrap();
    let fragment = copied(&teacher.keys("F4"));
    assert!(!fragment.contains("bottom"));

    forget_settings();
    let mut pupil = Window::with_words(reader(), &link::options_of(&fragment).unwrap());
    pupil.keys("PageDown");
    assert_eq!(pupil.title(), "[] 0 [\"bottom\"]");
    assert_eq!(
        Window::with_words(reader(), &pupil.resume_options()).title(),
        pupil.title()
    );
    assert_eq!(Window::new(reader(), "").title(), "[] 0 []");
}
