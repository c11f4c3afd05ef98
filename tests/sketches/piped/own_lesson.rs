//! There is one lesson in a window: what is edited is what is shown, saved and shared.

use std::fs;
use std::io::{Cursor, Write};

use super::rig::{Computer, Link, SITE, Window};
use crate::support::{Sketch, files_in, finish};

const TOADS: Sketch = Sketch::Toads;
const FILE: &str = "toads_and_frogs-lesson.txt";

fn titles_in(text: &str) -> Vec<&str> {
    text.lines()
        .filter_map(|line| line.strip_prefix("title: "))
        .collect()
}

#[track_caller]
fn assert_has_scenes(computer: &Computer, window: &mut Window, titles: &[&str]) {
    let saved = fs::read_to_string(computer.folder().join(FILE)).unwrap();
    assert_eq!(titles_in(&saved), titles);
    window.keys("Escape");
    assert_eq!(titles_in(&Link::shared_by(window).readable), titles);
}

fn arrange(window: &mut Window, button: &str) {
    window.keys("F2");
    window.press_button("My lesson");
    window.press_button(button);
}

fn with_three_scenes(computer: &Computer) -> Window {
    let mut window = computer.open(TOADS, &format!("--no-animation {SITE}"));
    window.keys("3 ctrl+l a Return Return 7 ctrl+l b Return Return 4 ctrl+l c Return Return");
    window
}

#[test]
fn scenes_that_are_added_are_shown_saved_and_shared_as_they_were_set_up() {
    let computer = Computer::new();
    let mut window = with_three_scenes(&computer);
    assert_has_scenes(&computer, &mut window, &["a", "b", "c"]);
    window.keys("Prior");
    assert!(window.status.starts_with("b\n"), "{}", window.status);
    assert!(window.quit().contains("--moves 3,7 "));
    let options = format!("--lesson {FILE} --scene 2 --print");
    let second = finish(&mut computer.command(TOADS, &options)).success();
    assert_eq!(second, TOADS.run("--moves 3,7 --print").success());
}

#[test]
fn a_scene_is_moved_removed_and_brought_back_and_the_lesson_is_started() {
    let computer = Computer::new();
    let mut window = with_three_scenes(&computer);
    arrange(&mut window, "Down: scene 1");
    assert_has_scenes(&computer, &mut window, &["b", "a", "c"]);
    arrange(&mut window, "Remove: scene 1");
    assert_has_scenes(&computer, &mut window, &["a", "c"]);
    window.quit();
    let mut window = computer.open(TOADS, &format!("--continue {SITE}"));
    assert_eq!(window.warnings(), "");
    arrange(&mut window, "Remove: scene 1");
    window.press_button("Remove: scene 1");
    window.press_button("Undo");
    assert_has_scenes(&computer, &mut window, &["c"]);

    let mut another = computer.open(TOADS, "");
    arrange(&mut another, "Start");
    assert!(another.status.starts_with("c\n"), "{}", another.status);
}

#[test]
fn a_scenes_answer_notes_and_steps_are_set_in_the_window() {
    let computer = Computer::new();
    let mut window = with_three_scenes(&computer);
    arrange(&mut window, "Edit: scene 1");
    window.keys("Return q Return y e s Return z z Return x Return");
    assert!(window.status.contains("whole number"), "{}", window.status);
    window.keys("BackSpace 1 Return");
    window.press_button("Start");
    window.keys("ctrl+a Next");
    assert!(
        window.status.starts_with("a\nq\nyes\n"),
        "{}",
        window.status
    );
    let saved = fs::read_to_string(computer.folder().join(FILE)).unwrap();
    assert!(saved.contains("\nnotes: zz\n"), "{saved}");
}

#[test]
fn a_lesson_keeps_the_files_that_it_names_and_replaces_none() {
    let computer = Computer::new();
    let elsewhere = Computer::new();
    let template = elsewhere.save("trip.txt", "our {noun}");
    computer.save("trip.txt", "another");
    let mut window = computer.open(Sketch::Poem, "--seed 1");
    window.drop_file(&template);
    let poem = window.status.clone();
    window.keys("ctrl+l Return Return ctrl+l Return Return");
    window.quit();
    drop(elsewhere);
    let names = ["2-trip.txt", "just_to_say-lesson.txt", "trip.txt"];
    assert_eq!(files_in(computer.folder()), names);

    let moved = Computer::new();
    for name in &names[..2] {
        moved.save(name, fs::read(computer.folder().join(name)).unwrap());
    }
    let window = moved.open(Sketch::Poem, "--lesson just_to_say-lesson.txt --scene 2");
    assert!(
        poem.starts_with("our ") && window.status.ends_with(&poem),
        "{}",
        window.status
    );
}

#[test]
fn words_with_a_line_break_stay_whole_in_a_scene_its_link_and_its_resume_line() {
    let poster = Sketch::Gallery("poster");
    let computer = Computer::new();
    let mut window = computer.open(poster, &format!("--text 'a\nb' {SITE}"));
    window.keys("ctrl+l Return Return");
    let link = Link::shared_by(&mut window);
    let pupil = link.computer.open(poster, &link.options);
    assert_eq!(pupil.final_state()["text"], "a\nb");
    assert_eq!(window.final_state()["text"], "a\nb");
}

fn word_file(lines: &[&str]) -> Vec<u8> {
    const RELATIONS: &str = r#"<Relationships><Relationship Target="word/document.xml"
        Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>"#;
    let as_paragraph = |line| format!("<w:p><w:r><w:t>{line}</w:t></w:r></w:p>");
    let body: String = lines.iter().map(as_paragraph).collect();
    let document = format!(
        r#"<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>{body}</w:body></w:document>"#
    );
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("_rels/.rels", RELATIONS), ("word/document.xml", &document)] {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_word_file_opens_as_a_lesson_and_an_edit_leaves_it_as_it_is() {
    let computer = Computer::new();
    let bytes = word_file(&[
        "Halves",
        "Scene 1: Two",
        "Q: Who wins?",
        "A: Toads",
        "Resume: –board T_TF + T_TF",
    ]);
    let file = computer.save("halves.docx", &bytes);
    let mut window = computer.open(TOADS, "");
    window.drop_file(&file);
    assert!(
        window.status.starts_with("Two\nWho wins?\n"),
        "{}",
        window.status
    );
    window.keys("ctrl+l Return Return");
    let options = window.quit();
    assert!(
        options.contains("T_TF+T_TF") && options.contains("halves.txt --scene 2"),
        "{options}"
    );
    assert_eq!(fs::read(file).unwrap(), bytes);
}

#[test]
fn an_empty_file_is_no_theme() {
    let computer = Computer::new();
    for name in ["empty.png", "empty.txt"] {
        let mut window = computer.open(Sketch::Gallery("pointillism"), "--paused");
        window.drop_file(&computer.save(name, ""));
        assert!(window.status.contains(name), "{}", window.status);
        assert!(!window.quit().contains("--theme"));
    }
}
