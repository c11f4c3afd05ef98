//! The one clock, and playing input again.

use proptest::prelude::*;

use super::rig::{LEFT, Window, open};
use super::sketches::walker;
use crate::stage::context::Value;
use crate::stage::runtime::packing::pack;
use crate::stage::runtime::{Input, playing};
use crate::stage::{Key, Sketch, Stage};

#[test]
fn updates_keep_their_rate_whatever_the_frames_and_the_clicks() {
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

/// Its title is how many updates it has had.
fn counter(update: fn(&Stage, &mut u32)) -> Sketch<u32> {
    Sketch::new("counter", |_| 0)
        .update(update)
        .mouse_pressed(|_, _, _, _| {})
        .title(u32::to_string)
}

/// Gives frames for a second, as long as they are asked for.
fn run_for_a_second(window: &mut Window) {
    for _ in 0..50 {
        window.frame_after(0.02);
        window.session.frame();
    }
}

#[test]
fn a_sketch_that_says_so_rests_until_there_is_input() {
    let mut window = Window::new(
        counter(|stage, count| {
            *count += 1;
            if count.is_multiple_of(10) {
                stage.rest();
            }
        }),
        "",
    );
    for expected in ["10", "20"] {
        run_for_a_second(&mut window);
        assert_eq!(window.title(), expected);
        assert_eq!(window.session.next_frame(), None);
        window.click(9.0, 9.0);
    }
}

#[test]
fn a_resting_sketch_has_one_update_for_each_input_and_sixty_a_second_while_it_asks() {
    let sketch = || {
        let asking = |stage: &Stage, count: &mut u32| {
            *count += 1;
            if (3..33).contains(count) {
                stage.request_frame();
            }
        };
        counter(asking).resting()
    };
    let mut window = Window::new(sketch(), "");
    run_for_a_second(&mut window);
    assert_eq!(window.title(), "1");
    window.click(9.0, 9.0);
    assert_eq!(window.title(), "2");
    assert_eq!(window.session.next_frame(), None);
    window.click(9.0, 9.0);
    window.frame_after(0.25);
    assert_eq!(window.title(), "17");
    run_for_a_second(&mut window);
    assert_eq!(window.title(), "33");
    assert_eq!(window.session.next_frame(), None);
    assert_eq!(
        Window::with_words(sketch(), &window.resume_options()).title(),
        "33"
    );
}

#[test]
fn a_view_that_reads_the_time_keeps_moving_and_any_other_does_not() {
    let still = Sketch::new("still", |_| ()).view(|_, _, _| {});
    let moving = Sketch::new("moving", |_| ()).view(|stage, _, draw| {
        draw.ellipse().x(stage.time());
    });
    for (sketch, next_frame) in [(still, None), (moving, Some(0.0))] {
        let mut window = Window::new(sketch, "");
        run_for_a_second(&mut window);
        assert_eq!(window.session.next_frame(), next_frame);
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
