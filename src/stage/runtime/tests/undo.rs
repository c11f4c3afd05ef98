//! Back takes back the last thing done, whatever it was.

use super::rig::{Window, stored_work};
use super::sketches::{SPEED, painter, walker};
use crate::nannou::prelude::Vec2;
use crate::stage::Sketch;
use crate::stage::runtime::messages::{Effect, FileRequest, Input, RecordUse};

fn titles_after(window: &mut Window, keys: &[&str]) -> Vec<String> {
    let mut titles = Vec::new();
    for key in keys {
        window.keys(key);
        window.catch_up();
        titles.push(window.title());
    }
    titles
}

#[test]
fn it_takes_back_a_wipe_a_turn_of_the_wheel_and_a_whole_drag_and_each_can_be_redone() {
    let mut window = Window::new(painter(), "");
    window.drag(200.0, 3);
    window.drag(300.0, 20);
    window.give(Input::Wheel(Vec2::Y));
    window.give(Input::Wheel(Vec2::Y));
    window.keys("c");
    assert_eq!(
        titles_after(&mut window, &["Ctrl+z"; 5]),
        ["2023", "23", "3", "0", "0"]
    );
    assert_eq!(
        titles_after(&mut window, &["Ctrl+y"; 5]),
        ["3", "23", "2023", "0", "0"]
    );
}

#[test]
fn it_takes_back_a_slider_reset_and_a_seed_by_either_key_and_after_a_new_start() {
    let state = |window: &mut Window| {
        window.catch_up();
        let stage = &window.run().stage;
        (window.title(), stage.seed().0, stage.get(SPEED))
    };
    let mut window = Window::new(painter(), "");
    let mut states = vec![state(&mut window)];
    let steps: [fn(&mut Window); 6] = [
        |window| drop(window.drag(200.0, 10)),
        |window| drop(window.keys("F2,Tab,ArrowRight,Escape")),
        |window| drop(window.drag(300.0, 1)),
        |window| drop(window.keys("PageDown")),
        |window| drop(window.drag(300.0, 2)),
        |window| {
            window.keys("F2");
            window.press_button("Reset");
            window.keys("Escape");
        },
    ];
    for step in steps {
        step(&mut window);
        let next = state(&mut window);
        assert_ne!(states.last(), Some(&next));
        states.push(next);
    }
    for (expected, key) in states
        .iter()
        .rev()
        .skip(1)
        .zip(["PageUp", "Ctrl+z"].repeat(3))
    {
        window.keys(key);
        assert_eq!(&state(&mut window), expected);
        window = Window::continuing(painter(), "");
    }
    for (expected, key) in states.iter().skip(1).zip(["PageDown", "Ctrl+y"].repeat(3)) {
        window.keys(key);
        assert_eq!(&state(&mut window), expected);
        window = Window::continuing(painter(), "");
    }
    assert_eq!(stored_work().len(), 1);
}

#[test]
fn the_steps_of_a_resume_line_can_be_undone() {
    let mut window = Window::new(painter(), "");
    window.drag(200.0, 10);
    window.keys("F2,Tab,ArrowRight,Escape");
    window.drag(300.0, 1);
    let mut again = Window::with_words(painter(), &window.resume_options());
    assert_eq!(titles_after(&mut again, &["Ctrl+z"; 2]), ["10", "10"]);
    assert_eq!(again.run().stage.get(SPEED), 1.0);
    assert_eq!(
        titles_after(&mut again, &["Ctrl+z", "Ctrl+y", "Ctrl+y", "Ctrl+y"]),
        ["0", "10", "10", "11.1"]
    );
}

#[test]
fn a_slip_that_is_undone_is_dropped_but_another_seeds_painting_becomes_earlier_work() {
    let mut window = Window::new(painter(), "");
    window.drag(200.0, 10);
    window.drag(300.0, 5);
    window.keys("Ctrl+z");
    window.drag(400.0, 1);
    assert_eq!(titles_after(&mut window, &["Ctrl+y"]), ["11"]);
    assert_eq!(stored_work().len(), 1);

    window.keys("PageDown");
    window.drag(200.0, 70);
    window.keys("PageUp,PageUp");
    window.drag(400.0, 1);
    let [left_behind, _] = stored_work().try_into().unwrap();
    assert_eq!(
        titles_after(&mut Window::continuing(painter(), ""), &["Ctrl+y"]),
        ["12"]
    );
    window.give(Input::Record(RecordUse::Open, Some(left_behind)));
    window.catch_up();
    assert_eq!(window.title(), "70");
}

#[test]
fn a_painting_comes_back_after_any_number_of_seeds() {
    let mut window = Window::new(painter(), "");
    for stretches in 1..=60 {
        window.drag(500.0, stretches);
        window.keys("PageDown");
    }
    for stretches in (1..=60).rev() {
        let titles = titles_after(&mut window, &["PageUp"; 2]);
        assert_eq!(titles, [stretches.to_string(), "0".to_owned()]);
    }
}

#[test]
fn esc_cancels_a_slow_undo_whole_and_a_save_waits_for_one() {
    let save = Effect::Files(FileRequest::SavePicture);
    let mut window = Window::new(painter(), "");
    window.drag(200.0, 80_000);
    window.drag(300.0, 1);
    window.drag(400.0, 1);
    window.keys("Ctrl+z,Ctrl+z");
    assert!(window.status.contains("Esc cancels"), "{}", window.status);
    window.keys("Escape");
    assert_eq!(window.title(), "80002");
    assert_eq!(
        titles_after(&mut Window::continuing(painter(), ""), &["Ctrl+y"]),
        ["80002"]
    );

    let mut effects = window.keys("Ctrl+z,Ctrl+s,Ctrl+q");
    while !effects.contains(&save) {
        assert!(window.run().catching_up_to.is_some() && !effects.contains(&Effect::Quit));
        effects = window.give(Input::Frame);
    }
    assert_eq!(window.title(), "80001");
    assert!(effects.contains(&Effect::Quit));
}

#[test]
fn a_simulation_goes_back_to_the_moment_before_the_key() {
    let mut window = Window::new(walker(), "--paused");
    window.keys(".,.");
    let before = window.title();
    window.keys("ArrowUp,.,.,.");
    let after = window.title();
    assert_eq!(
        titles_after(&mut window, &["Ctrl+z", "Ctrl+y"]),
        [before, after]
    );
}

#[test]
fn typed_words_outlast_a_new_seed_and_are_in_the_resume_line() {
    let poster = || {
        Sketch::new("poster", |stage| stage.seed().0.to_string())
            .key_typed(|_, text, letter| text.push(letter))
            .reseed(|stage, text| *text += &stage.seed().0.to_string())
            .title(String::clone)
    };
    let mut window = Window::new(poster(), "");
    window.keys("a,PageDown,b,PageDown,c");
    assert_eq!(window.title(), "1a2b3c");
    assert_eq!(
        Window::with_words(poster(), &window.resume_options()).title(),
        "1a2b3c"
    );
    assert_eq!(titles_after(&mut window, &["Ctrl+z"]), ["1a2b3"]);
}
