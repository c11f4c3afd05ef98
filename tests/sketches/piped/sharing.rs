//! Pupils get the task as it was set, whatever the teacher has done with it since.

use serde_json::json;

use super::rig::{Computer, Link, SITE, Window};
use crate::support::{SAME_STATE, Sketch, assert_alike};

const STILL: &str = "--no-animation --size 960x640";
const PRIVATE: &str = "Title: One\nQuestion: Where next?\nTeacher notes: Wilf needs a number line.\n\
    Resume: --level 1 --jumps 3\n\nScene 2: Two\nQ: Both jumps?\nAnswer – four and six\n\
    Notes – Wilf uses counters\n\nExpected answer: four and six\nResume: --level 1 --jumps 4,6\n\
    Title: Three\nResume: --level 1 --jumps 2,5 --answer-key";

/// Plays, and looks at whatever gives the game away. No key here sets another task.
fn play(sketch: Sketch, window: &mut Window) {
    match sketch {
        Sketch::Toads => window.keys("3 7 4 a"),
        Sketch::Hoppers => window.keys("4 Return Escape 7 Return Escape e"),
        // The poem on the screen is its task, and a zoom is a slider.
        Sketch::Poem | Sketch::Gallery("mandelbrot") => {}
        _ => window.drag(&[(300, 200), (400, 300), (500, 250)]),
    }
    if sketch.is_simulation() {
        window.keys("period period");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn every_sketch_that_has_been_played_is_shared_as_it_began() {
    for sketch in Sketch::all() {
        let computer = Computer::new();
        let mut window = computer.open(sketch, &format!("--seed 5 {STILL} {SITE}"));
        play(sketch, &mut window);
        let link = Link::shared_by(&mut window);
        assert!(!link.options.contains("--input"), "{}", link.options);
        let picture = |options: &str| sketch.picture(&format!("{options} --size 320x240"));
        println!("{}: {}", sketch.name(), link.options);
        assert_alike(&picture(&link.options), &picture("--seed 5"), SAME_STATE);
    }
}

#[test]
fn every_scene_that_has_been_played_is_shared_as_it_was_written_with_no_answer() {
    for (sketch, name, scenes) in Sketch::LESSONS {
        for scene in 1..=scenes {
            let computer = Computer::new();
            let options = format!("--lesson {name} --scene {scene}");
            // A scene with no seed of its own keeps the one that it has had.
            let written = computer.open(sketch, &options).quit();
            let mut teacher = computer.open(sketch, &format!("{written} {STILL} {SITE}"));
            let start = teacher.status.clone();
            play(sketch, &mut teacher);
            teacher.keys(if sketch == Sketch::Poem {
                "ctrl+a ctrl+b"
            } else {
                "ctrl+a x"
            });
            let link = Link::shared_by(&mut teacher);
            assert!(!link.readable.contains("answer:"), "{}", link.readable);
            assert_eq!(link.readable.matches("title: ").count(), scenes);

            let mut pupil = link
                .computer
                .open(sketch, &format!("{} {STILL}", link.options));
            pupil.keys("ctrl+a");
            assert_eq!(pupil.status, start, "{options}");
            let got = pupil.quit();
            assert_eq!(own_options_in(&got), own_options_in(&written), "{options}");
        }
    }
}

/// A resume line has them before its seed.
fn own_options_in(line: &str) -> &str {
    line.split_once(" --seed ").unwrap().0
}

#[test]
fn a_solved_puzzle_is_shared_unsolved_unless_more_is_asked_for() {
    let computer = Computer::new();
    let given = "--puzzle --board T_F --solved TT_FF --formula 3n --seed 1";
    let mut window = computer.open(Sketch::Toads, &format!("{given} {STILL} {SITE}"));
    window.keys("1 3 2");
    assert_eq!(
        Link::shared_by(&mut window)
            .options
            .replace('\'', "")
            .split(" --hop")
            .next(),
        Some("--board=T_F --first=toads --puzzle --seed=1")
    );
    window.keys("F4");
    window.press_button("With all I did");
    assert!(window.status.contains("every move"), "{}", window.status);
    let more = Link::copied_by(&window).options;
    assert!(
        more.contains("--moves=1,3,2") && more.contains("--formula"),
        "{more}"
    );
}

#[test]
fn a_name_that_was_rubbed_out_and_a_files_name_stay_at_home() {
    let computer = Computer::new();
    let mut poster = computer.open(Sketch::Gallery("poster"), &format!("--text Hi {SITE}"));
    poster.keys("w i l f BackSpace BackSpace BackSpace BackSpace o");
    let options = Link::shared_by(&mut poster).options;
    assert!(
        options.contains("--text=Hio") && !options.contains("--input"),
        "{options}"
    );

    computer.save("For Wilf.txt", "one {noun}");
    let mut poem = computer.open(Sketch::Poem, &format!("--template 'For Wilf.txt' {SITE}"));
    let link = Link::shared_by(&mut poem);
    assert!(!link.readable.contains("Wilf"), "{}", link.readable);
    assert_eq!(
        link.computer.open(Sketch::Poem, &link.options).status,
        poem.status
    );
}

#[test]
fn pupils_are_offered_no_key_and_no_lesson_with_answers_even_after_a_reload() {
    for (sketch, key) in [
        (Sketch::Hoppers, "Answer key"),
        (Sketch::Toads, "answer key"),
    ] {
        let computer = Computer::new();
        let mut teacher = computer.open(sketch, &format!("--answer-key --size 900x2000 {SITE}"));
        let link = Link::shared_by(&mut teacher);
        assert!(link.options.contains("--worksheet"), "{}", link.options);
        let mut pupil = link.computer.open(sketch, &link.options);
        pupil.keys("Escape 3 Return Escape");
        pupil.quit();
        let mut pupil = link.computer.open(sketch, "--continue --size 900x2000");
        for label in [key, "intro"] {
            assert!(has_setting(&mut teacher, label), "{label}");
            assert!(!has_setting(&mut pupil, label), "{label}");
        }
    }
}

fn has_setting(window: &mut Window, label: &str) -> bool {
    window.press_keys("F2");
    let is_there = window.names().iter().any(|name| name.contains(label));
    window.press_keys("F2");
    is_there
}

#[test]
fn only_titles_and_questions_are_shown_or_shared_and_the_teacher_is_told_what_is_not() {
    let computer = Computer::new();
    computer.save("Wilf.txt", PRIVATE);
    let mut window = computer.open(Sketch::Hoppers, &format!("--lesson Wilf.txt {SITE}"));
    assert!(
        window
            .warnings()
            .contains("Line 3 of the lesson is kept private")
    );
    let link = Link::shared_by(&mut window);
    let mut all = link.readable;
    for start in ["One\nWhere next?\n", "Two\nBoth jumps?\n", "Three\n"] {
        assert!(window.status.starts_with(start), "{}", window.status);
        all += &window.status;
        let has_answer = window.names().contains(&"Answer".to_owned());
        window.keys(if has_answer { "Next Next" } else { "Next" });
    }
    for private in ["Wilf", "four and six", "--answer-key", "--jumps"] {
        assert!(!all.contains(private), "{private} in {all}");
    }
}

#[test]
fn a_word_that_is_still_in_its_field_is_shared_and_a_hidden_one_is_not_copied() {
    let computer = Computer::new();
    let mut window = computer.open(Sketch::Poem, &format!("--worksheet {SITE}"));
    window.keys("Tab t");
    window.give(json!({"Text": "socks"}));
    let options = Link::shared_by(&mut window).options;
    assert!(options.contains("--fill=socks"), "{options}");
    window.keys("Escape ctrl+c");
    assert!(
        window
            .clipboard
            .contains("the socks\nthat were in\nthe (noun)"),
        "{}",
        window.clipboard
    );
}
