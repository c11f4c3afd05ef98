//! Each lesson, run by a presenter remote alone.

use serde_json::Value;

use super::rig::{Computer, Window};
use crate::support::{Sketch, project};

const MORE_THAN_ANY_LESSON_HAS: usize = 250;
const LAST: &str = "That was the last scene.";

fn options_for(lesson: &str) -> String {
    format!("--lesson {lesson} --seed 1 --no-animation --size 1024x768")
}

fn answer_button(window: &Window) -> Option<Value> {
    let mut controls = window.controls().into_iter();
    controls.find(|control| control["name"] == "Answer" && control["id"][0] == "SceneBar")
}

fn scene_title(window: &Window) -> String {
    window.status.lines().next().unwrap().to_owned()
}

/// Presses Next to the end, with `meddle` before each press. Gives all that is said at each answer.
fn answers_reached(window: &mut Window, mut meddle: impl FnMut(&mut Window, usize)) -> Vec<String> {
    let mut answers = Vec::new();
    for press in 0..MORE_THAN_ANY_LESSON_HAS {
        let is_answered =
            |window: &Window| answer_button(window).is_some_and(|button| button["on"] == true);
        if !is_answered(window) {
            meddle(window, press);
        }
        window.keys("Next");
        if window.status.ends_with(LAST) {
            return answers;
        }
        if is_answered(window) {
            answers.push(window.status.clone());
        }
    }
    panic!("the lesson does not end: {}", window.status);
}

#[test]
fn every_scene_with_a_sketch_ends_in_its_answer() {
    for (sketch, lesson, _) in Sketch::LESSONS {
        let computer = Computer::new();
        let mut window = computer.open(sketch, &options_for(lesson));
        let mut without_answer = Vec::new();
        let mut with_answer = 0;
        let mut last_title = String::new();
        let answers = answers_reached(&mut window, |window, _| {
            if window.tree["panel"].is_null() && scene_title(window) != last_title {
                last_title = scene_title(window);
                let has_sketch = window
                    .controls()
                    .iter()
                    .any(|control| control["id"][0] == "Page");
                match answer_button(window) {
                    Some(_) => with_answer += 1,
                    None if has_sketch => without_answer.push(last_title.clone()),
                    None => {}
                }
            }
        });
        assert_eq!(
            without_answer,
            Vec::<String>::new(),
            "{} {lesson}",
            sketch.name()
        );
        assert_eq!(answers.len(), with_answer, "{} {lesson}", sketch.name());
    }
}

/// The titles of the scenes whose steps are not free.
fn scenes_with_a_script(sketch: Sketch, lesson: &str) -> Vec<String> {
    let folder = if sketch == Sketch::Toads {
        "lessons/"
    } else {
        ""
    };
    let file = format!("sketches/{}/{folder}{lesson}.lesson", sketch.name());
    let text = std::fs::read_to_string(project().join(file)).unwrap();
    let has_script = |scene: &&str| scene.contains("\nsteps:") && !scene.contains(" free\n");
    let scenes = text.split("title: ").filter(has_script);
    scenes
        .map(|scene| scene.lines().next().unwrap().to_owned())
        .collect()
}

#[test]
fn free_steps_go_on_from_what_the_class_has_done() {
    let computer = Computer::new();
    computer.save("own.txt", OWN_LESSON.replace("steps: 2", "steps: 1 free"));
    let mut window = computer.open(Sketch::Toads, "--lesson own.txt --no-animation");
    window.press_button("Square 1");
    window.keys("Next Next");
    assert!(window.status.contains("Frogs lose."), "{}", window.status);
    assert!(window.close().resume_line().contains("--moves 1,4 "));
}

#[test]
fn stray_clicks_change_no_answer_and_no_picture_that_steps_lead_to() {
    for (sketch, lesson, _) in Sketch::LESSONS {
        let computer = Computer::new();
        let open = || computer.open(sketch, &options_for(lesson));
        let by_remote = answers_reached(&mut open(), |_, _| {});
        let has_steps = scenes_with_a_script(sketch, lesson);
        let mut clicks = 0;
        let after_clicks = answers_reached(&mut open(), |window, press| {
            let mut squares = window.controls();
            squares.retain(|control| control["id"][0] == "Page");
            if let Some(square) = squares.get(press * 7 % squares.len().max(1)) {
                window.clicks(&[Window::middle_of(square)]);
                clicks += 1;
            }
        });
        assert!(clicks > 0 && !has_steps.is_empty());
        assert_eq!(
            after_clicks.len(),
            by_remote.len(),
            "{} {lesson}",
            sketch.name()
        );
        for (seen, expected) in after_clicks.iter().zip(&by_remote) {
            let title = expected.lines().next().unwrap();
            if has_steps.iter().any(|each| each == title) {
                assert_eq!(seen, expected);
            } else {
                assert!(seen.lines().take(3).eq(expected.lines().take(3)), "{seen}");
            }
        }
    }
}

#[test]
fn the_remote_walks_each_lesson_to_its_end_and_back_to_its_start() {
    for (sketch, lesson, _) in Sketch::LESSONS {
        let computer = Computer::new();
        let start = computer.open(sketch, &options_for(lesson)).quit();
        let mut window = computer.open(sketch, &options_for(lesson));
        for (key, ending) in [("Next", LAST), ("Prior", "This is the first scene.")] {
            let has_ended = (0..MORE_THAN_ANY_LESSON_HAS).any(|_| {
                window.keys(key);
                window.status.ends_with(ending)
            });
            assert!(has_ended, "{}", window.status);
            window.quit();
            window = computer.open(sketch, "--continue");
        }
        assert_eq!(window.quit(), start);
    }
}

const OWN_LESSON: &str = "title: One\nrules card: Toads go right.\nRule: a secret\nanswer: Frogs lose.\n\
    resume: --board T__F\nsteps: 2\ntitle: Two\ntitle: Three\nrules card:\n";

#[test]
fn back_hides_the_answer_and_then_brings_back_the_moves_made_by_hand() {
    let computer = Computer::new();
    computer.save("own.txt", OWN_LESSON);
    let mut window = computer.open(Sketch::Toads, "--lesson own.txt --no-animation");
    window.keys("Next Next");
    let at_the_end = window.status.clone();
    window.press_button("Square 2");
    let by_hand = window.status.clone();
    assert_ne!(by_hand, at_the_end);
    window.keys("Next");
    assert!(window.status.contains("Frogs lose."), "{}", window.status);
    window.keys("Prior");
    assert_eq!(window.status, at_the_end);
    window.keys("Prior");
    assert_eq!(window.status, by_hand);
}

#[test]
fn a_card_of_rules_stays_until_it_is_taken_away_and_a_bare_rule_is_private() {
    let computer = Computer::new();
    computer.save("own.txt", OWN_LESSON);
    for (scene, has_card) in [(1, true), (2, true), (3, false)] {
        let window = computer.open(Sketch::Toads, &format!("--lesson own.txt --scene {scene}"));
        let description = window.tree["description"].as_str().unwrap();
        assert_eq!(
            description.contains("Toads go right."),
            has_card,
            "{description}"
        );
        assert!(!format!("{} {}", window.tree, window.status).contains("secret"));
    }
}

#[test]
fn a_lesson_keeps_the_sketchs_buttons_behind_one() {
    for (sketch, lesson, _) in Sketch::LESSONS {
        let computer = Computer::new();
        let mut window = computer.open(sketch, &format!("{} --scene 2", options_for(lesson)));
        let at_first = window.names().len();
        window.press_button("More");
        assert!(window.names().len() > at_first + 2, "{:?}", window.names());
        window.press_button("More");
        assert_eq!(window.names().len(), at_first);
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_blank_button_blanks_the_screen_and_the_next_key_only_brings_it_back() {
    let computer = Computer::new();
    let mut window = computer.open(Sketch::Hoppers, &options_for("intro"));
    let before = window.picture();
    for key in ["period", "Next"] {
        window.keys("period");
        assert!(window.picture().pixels().all(|pixel| pixel.0 == [0; 3]));
        window.keys(key);
        assert!(window.picture() == before);
    }
}
