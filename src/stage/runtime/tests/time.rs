//! Steps, the canvas, and playing input again.

use proptest::prelude::*;

use super::*;
use crate::stage::{Event, Key, Param, Stage};

const SPEED: Param = Param::new("speed", 1.0, 0.0..=9.0, "");

/// Everything that it is given or asks for leaves a mark on its state.
fn walker() -> Sketch<(Point2, u64)> {
    let step = |stage: &Stage, (place, steps): &mut (Point2, u64)| {
        *place = place.rotate(Vec2::from_angle(0.1)) * 0.99
            + stage.mouse().unwrap_or_default()
            + stage.get(SPEED);
        *place += if stage.is_key_down(Key::Up) || stage.is_mouse_down(MouseButton::Left) {
            Vec2::Y
        } else {
            Vec2::ZERO
        };
        *steps += 1;
    };
    let event = |stage: &Stage, (place, _): &mut (Point2, u64), event| {
        if let Event::MouseDragged(from, to) = event {
            *place += (to - from) * stage.get(SPEED);
            stage.canvas().line().points(from, to);
        }
    };
    Sketch::new("walker", |stage| (Vec2::splat(stage.seed().0 as f32), 0))
        .param(SPEED)
        .step(step)
        .event(event)
        .title(|model| format!("{model:?}"))
}

#[test]
fn steps_keep_their_rate_whatever_the_frames_and_the_clicks() {
    for frames in [24, 60, 144] {
        let mut session = Driven::new(walker(), &[]);
        session.give(Input::Frame);
        for _ in 0..2 * frames {
            session.keys("x");
            session.frame_after(1.0 / frames as f64);
        }
        assert_eq!(
            (session.run.stage.frame_count, session.run.stage.time()),
            (120, 2.0)
        );
        assert_eq!(
            session.run.title(),
            Driven::new(walker(), &words("--at 2")).run.title()
        );
    }
}

#[test]
fn a_pause_rests_and_a_tap_between_two_steps_is_seen() {
    let (mut tapped, mut left_alone) = (
        Driven::new(walker(), &words("--paused")),
        Driven::new(walker(), &words("--paused")),
    );
    tapped.frame_after(5.0);
    assert_eq!(
        (tapped.next_frame(), tapped.run.stage.frame_count),
        (None, 0)
    );
    tapped.keys("ArrowUp,.");
    left_alone.keys(".");
    assert_ne!(tapped.run.title(), left_alone.run.title());
    assert!(!tapped.run.stage.is_key_down(Key::Up));
}

#[test]
fn page_up_brings_a_painting_back() {
    let mut session = Driven::new(walker(), &[]);
    for input in [
        Input::Pointer(Some(Vec2::ONE)),
        Input::Pressed(LEFT),
        Input::Pointer(Some(Vec2::splat(50.0))),
        Input::Released(LEFT),
    ] {
        session.give(input);
    }
    let painted = session.run.title();
    session.keys(&["PageDown"; 9].join(","));
    assert!(session.run.canvas().is_none());
    session.keys(&["PageUp"; 9].join(","));
    assert_eq!(
        (
            session.run.title(),
            session.run.canvas().map_or(0, |canvas| canvas.coat_count())
        ),
        (painted, 1)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..default() })]

    #[test]
    fn the_resume_line_gives_back_the_state_after_any_input(deeds in prop::collection::vec((0..10_u8, 0.0..1200.0_f32), 0..60)) {
        let mut session = Driven::new(walker(), &[]);
        for (deed, amount) in deeds {
            match deed {
                0 | 1 => drop(session.give(Input::Pointer(Some(vec2(amount, 700.0))))),
                2 => drop(session.give(Input::Pressed(LEFT))),
                3 => drop(session.give(if amount < 600.0 { Input::Released(LEFT) } else { Input::FocusLost })),
                4 => drop(if amount < 600.0 { session.hold("ArrowUp") } else { session.keys("ArrowUp") }),
                5 => session.run.set_parameter(0, crate::stage::context::Value::Number((amount / 200.0).round())),
                6 if amount < 400.0 => drop(session.keys(if amount < 200.0 { "PageDown" } else { "PageUp" })),
                _ => drop(session.frame_after(amount as f64 / 1e4)),
            }
        }
        let mut again = opening(walker(), &session.resume_options()).unwrap().run;
        let until = again.wanted_time();
        while again.advance(until) {}
        prop_assert_eq!((again.title(), again.canvas().map_or(0, |canvas| canvas.coat_count())), (session.run.title(), session.run.canvas().map_or(0, |canvas| canvas.coat_count())));
    }
}

#[test]
fn a_damaged_code_is_refused() {
    for code in [
        "",
        "1",
        "2eJyLjgUAARUAuQ",
        "1!!",
        &format!(
            "1{}",
            link::pack(b"[[2,{\"Mouse\":null}],[1,{\"Mouse\":null}]]")
        ),
    ] {
        assert!(
            opening(walker(), &[format!("--input={code}")])
                .err()
                .unwrap()
                .to_string()
                .contains("damaged"),
            "{code}"
        );
    }
}
