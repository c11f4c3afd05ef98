//! Buttons, keys, dialogs and the stage's own panels.

use super::*;
use crate::history::History;
use crate::stage::scene::Form;
use crate::stage::{Binding, Controls, Dialog, Event, Key, Keys, Param};

#[derive(Clone)]
enum Action {
    Write(String),
    Ask(Option<Option<String>>),
}

/// What has been written, and whether the form is open, perhaps with a problem.
type Model = (History<String>, Option<Option<String>>);

fn act(_: &crate::stage::Stage, (written, form): &mut Model, action: Action) {
    match action {
        Action::Write(text) if text == "bad" => *form = Some(Some("Try again".into())),
        Action::Write(text) => {
            written.change(|all| *all += &text);
            form.iter_mut().for_each(|problem| *problem = None);
        }
        Action::Ask(open) => *form = open,
    }
}

fn session() -> Driven {
    const KEYS: Keys<Action> = Keys(&[Binding::letter('a', Action::Ask(Some(None)), "Ask")]);
    let controls = |_: &_, (_, form): &Model| {
        let mut controls = Controls::default();
        controls.button(
            Rect::from_w_h(100.0, 100.0),
            "Dot",
            Action::Write(".".into()),
        );
        if let Some(problem) = form {
            let submit = |answer: crate::stage::Answer| Action::Write(answer.text);
            controls
                .dialog(Dialog::form("Word", submit, Action::Ask(None)).problem(problem.clone()));
        }
        controls
    };
    let sketch = Sketch::new("notes", |_| (History::new(String::new()), None))
        .shortcuts(KEYS, act)
        .controls(controls, act)
        .mouse_pressed(|_, model, mouse, _| model.0.push(format!("{mouse}")))
        .undo(|model| &mut model.0)
        .play_on(|_, model| model.0.push("on".into()))
        .title(|model| model.0.now().clone());
    Driven::new(sketch, &[])
}

#[test]
fn a_click_goes_to_a_button_or_else_to_the_sketch_in_page_units() {
    let mut session = session();
    for (pixel, title) in [(600.0, "."), (0.0, "[-299.75, 299.75]")] {
        assert!(
            session
                .click(pixel, pixel)
                .contains(&Effect::Title(title.into()))
        );
    }
    assert_eq!(session.give(Input::Pointer(Some(vec2(9.0, 9.0)))), []);
    assert_eq!(session.give(Input::Frame), []);
    assert_eq!(session.next_frame(), None);
}

#[test]
fn the_remote_undoes_redoes_and_then_plays_on() {
    let mut session = session();
    session.keys("Tab,Enter,Enter");
    for (key, title) in [
        ("PageUp", "."),
        ("PageDown", ".."),
        ("Ctrl+y", ".."),
        ("PageDown", "on"),
    ] {
        session.keys(key);
        assert_eq!(session.run.title(), title);
    }
}

#[test]
fn a_form_keeps_its_text_through_a_problem_but_the_next_one_of_that_title_is_empty() {
    let mut session = session();
    assert!(session.keys("a").contains(&Effect::Typing(true)));
    session.keys("b,a,d,Enter,Backspace,Enter,t,Enter");
    assert_eq!(session.run.title(), "bat");
    assert!(session.keys("Escape").contains(&Effect::Typing(false)));
}

#[test]
fn every_input_comes_in_order_and_losing_the_focus_releases_all() {
    let name = |_: &_, all: &mut Vec<String>, event: Event| {
        all.push(format!("{event:?}").replace("Vec2", ""))
    };
    let mut session = Driven::new(
        Sketch::new("log", |_| Vec::new())
            .size(1200.0, 1200.0)
            .event(name)
            .title(|all| all.join(" ")),
        &[],
    );
    let middle = PointerButton(MouseButton::Middle);
    let at = |x| Input::Pointer(Some(vec2(x, 599.0)));
    for input in [
        at(600.0),
        Input::Pressed(middle),
        at(601.0),
        at(602.0),
        Input::Wheel(Vec2::Y),
        Input::Dropped("a.png".into()),
    ] {
        session.give(input);
    }
    session.hold("É");
    session.give(Input::FocusLost);
    let expected = "MouseMoved((0.5, 0.5)) MousePressed((0.5, 0.5), Middle) MouseDragged((0.5, 0.5), (1.5, 0.5)) \
        MouseDragged((1.5, 0.5), (2.5, 0.5)) MouseWheel((0.0, 1.0)) FileDropped(\"a.png\") KeyPressed(Char('é')) \
        KeyTyped('É') KeyReleased(Char('é')) MouseReleased((2.5, 0.5), Middle)";
    assert_eq!(session.run.title(), expected);
    assert!(session.run.stage.keys_down.is_empty() && session.run.stage.buttons_down.is_empty());
}

#[test]
fn a_sketchs_own_option_or_key_wins_over_a_later_one_of_the_stage() {
    const AT: Param = Param::new("at", 1.0, 0.0..=9.0, "");
    const KEYS: Keys<()> = Keys(&[Binding::key(Key::Command('r'), (), "")]);
    let sketch = || {
        Sketch::new("old", |_| 0)
            .param(AT)
            .step(|_, _| {})
            .shortcuts(KEYS, |_, count, ()| *count += 1)
            .title(i32::to_string)
    };
    let mut session = Driven::new(sketch(), &words("--at 7"));
    assert_eq!(
        (session.run.stage.get(AT), session.run.stage.frame_count),
        (7.0, 0)
    );
    assert!(
        !session
            .keys("Ctrl+r,.")
            .contains(&Effect::Errand(Errand::Record))
    );
    let again = Driven::new(sketch(), &session.resume_options());
    assert_eq!(
        (
            again.run.stage.get(AT),
            again.run.stage.frame_count,
            again.run.title()
        ),
        (7.0, 1, "1".into())
    );
}

#[test]
fn no_label_of_a_panel_overlaps_another_or_leaves_the_window() {
    const LESSON: &str = "title: A title that is rather long for a bar\nquestion: Why does a question that goes on and on still fit, even in a narrow window?";
    let sketch = || {
        let sketch = Sketch::new("panels", |_| ())
            .param(Param::new("a-long-name", 0.5, 0.0..=1.0, ""))
            .param(Param::color("ink", Color::BLACK, ""));
        sketch
            .param(Param::choice("side", clap::ColorChoice::Auto, ""))
            .param(Param::switch("on", true, ""))
            .lesson("intro", LESSON)
    };
    for pixels in [
        uvec2(1920, 1080),
        uvec2(1024, 768),
        uvec2(900, 640),
        uvec2(390, 700),
    ] {
        for key in ["F1", "F2", "F4", "x"] {
            let mut session = Driven::new(
                sketch(),
                &words(if key == "x" { "--lesson intro" } else { "" }),
            );
            session.site = Some("http://192.168.100.100:8000/".into());
            session.give(Input::Resized {
                pixels,
                scale_factor: 1.0,
                is_full_screen: false,
            });
            session.keys(key);
            let scene = session.frame().scenes.pop().unwrap();
            let inked = scene.shapes.iter().filter_map(|shape| {
                let Form::Text(run) = &shape.form else {
                    return None;
                };
                let own = lyon::algorithms::aabb::bounding_box(&run.outline());
                let [from, to] = [own.min, own.max].map(|at| {
                    shape
                        .transform
                        .transform_point3(vec3(at.x, at.y, 0.0))
                        .truncate()
                });
                Some((&run.text, Rect::from_corners(from, to)))
            });
            let labels: Vec<_> = inked.collect();
            assert!(labels.len() > 3);
            for (index, (text, rect)) in labels.iter().enumerate() {
                assert!(
                    rect.corners_iter()
                        .all(|corner| scene.page.rect().contains(corner.into())),
                    "{text} at {pixels}"
                );
                assert_eq!(
                    labels[..index]
                        .iter()
                        .find(|other| other.1.overlap(*rect).is_some()),
                    None,
                    "{text} at {pixels}"
                );
            }
        }
    }
}
