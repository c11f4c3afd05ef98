//! Steps, and playing input again.

use proptest::prelude::*;

use super::rig::{LEFT, Window, open};
use super::sketches::{painter, walker};
use crate::stage::Key;
use crate::stage::context::Value;
use crate::stage::runtime::packing::pack;
use crate::stage::runtime::{Input, playing};

#[test]
fn steps_keep_their_rate_whatever_the_frames_and_the_clicks() {
    for frames_a_second in [24, 60, 144] {
        let mut window = Window::new(walker(), "");
        window.give(Input::Frame);
        for _ in 0..2 * frames_a_second {
            window.keys("x");
            window.frame_after(1.0 / f64::from(frames_a_second));
        }
        assert_eq!(window.run().stage.frame_count, 120);
        assert_eq!(window.run().stage.time(), 2.0);
        assert_eq!(window.title(), Window::new(walker(), "--at 2").title());
    }
}

#[test]
fn a_pause_rests_and_a_tap_between_two_steps_is_seen() {
    let mut tapped = Window::new(walker(), "--paused");
    let mut left_alone = Window::new(walker(), "--paused");
    tapped.frame_after(5.0);
    assert_eq!(tapped.session.next_frame(), None);
    assert_eq!(tapped.run().stage.frame_count, 0);
    tapped.keys("ArrowUp,.");
    left_alone.keys(".");
    assert_ne!(tapped.title(), left_alone.title());
    assert!(!tapped.run().stage.is_key_down(Key::Up));
}

#[test]
fn page_up_brings_a_painting_back_after_any_number_of_seeds() {
    let mut window = Window::new(painter(), "");
    for stretches in 1..=60 {
        window.drag(500.0, stretches);
        window.keys("PageDown");
    }
    for stretches in (1..=60).rev() {
        window.keys("PageUp");
        window.catch_up();
        assert_eq!(window.title(), stretches.to_string());
    }
}

/// Does one of the things that a user can do. `amount` is from 0 up to 1.
fn act(window: &mut Window, kind: u8, amount: f32) {
    match kind {
        0 | 1 => window.point_at(1200.0 * amount, 700.0),
        2 => window.give(Input::Pressed(LEFT)),
        3 if amount < 0.5 => window.give(Input::Released(LEFT)),
        3 => window.give(Input::FocusLost),
        4 if amount < 0.5 => window.hold("ArrowUp"),
        4 => window.keys("ArrowUp"),
        5 => {
            let speed = Value::Number((6.0 * amount).round());
            playing::set_parameter(window.session.run_mut(), 0, speed);
            Vec::new()
        }
        6 => window.keys(["PageDown", "PageUp", "Ctrl+z", "Ctrl+y"][(4.0 * amount) as usize]),
        _ => window.frame_after(f64::from(amount) / 8.0),
    };
    window.catch_up();
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_resume_line_gives_back_the_state_after_any_input(
        actions in prop::collection::vec((0..10_u8, 0.0..1.0_f32), 0..60),
    ) {
        let mut window = Window::new(walker(), "");
        for (kind, amount) in actions {
            act(&mut window, kind, amount);
        }
        let mut again = open(walker(), &window.resume_options()).unwrap().run;
        let until = again.wanted_time();
        while playing::advance(&mut again, until) {}
        prop_assert_eq!(again.title(), window.title());
    }
}

#[test]
fn a_damaged_code_is_refused() {
    let out_of_order = pack(b"[[2,{\"Mouse\":null}],[1,{\"Mouse\":null}]]");
    for code in [
        "",
        "1",
        "2eJyLjgUAARUAuQ",
        "1!!",
        &format!("1{out_of_order}"),
    ] {
        let refusal = open(walker(), &[format!("--input={code}")]).err().unwrap();
        assert!(refusal.to_string().contains("damaged"), "{code}");
    }
}
