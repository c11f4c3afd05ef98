//! Buttons, keys and dialogs.

use super::rig::Window;
use crate::classroom::{Answer, Dialog};
use crate::prelude::*;
use crate::stage::ClassroomSketch;
use crate::stage::context::PointerButton;
use crate::stage::runtime::{Effect, FileRequest, Input};

#[derive(Clone)]
enum Action {
    Write(String),
    Ask { is_in_place: bool },
    Close,
}

struct Notes {
    written: String,
    form: Option<Form>,
}

struct Form {
    is_in_place: bool,
    problem: Option<String>,
}

const KEYS: Keys<Action> = Keys(&[
    Binding::letter('a', Action::Ask { is_in_place: false }, "Ask"),
    Binding::letter('p', Action::Ask { is_in_place: true }, "Ask in place"),
]);

fn act(_: &Stage, notes: &mut Notes, action: Action) {
    match (action, &mut notes.form) {
        (Action::Write(text), Some(form)) if text == "bad" => {
            form.problem = Some("Try again".into())
        }
        (Action::Write(text), form) => {
            notes.written += &text;
            if let Some(form) = form {
                form.problem = None;
            }
        }
        (Action::Ask { is_in_place }, form) => {
            *form = Some(Form {
                is_in_place,
                problem: None,
            })
        }
        (Action::Close, form) => *form = None,
    }
}

fn controls(_: &Stage, notes: &Notes) -> Controls<Action> {
    let mut controls = Controls::default();
    controls.button(
        Rect::from_w_h(100.0, 100.0),
        "Dot",
        Action::Write(".".into()),
    );
    if let Some(form) = &notes.form {
        let submit = |answer: Answer| Action::Write(answer.text);
        let mut dialog = Dialog::form("Word", submit, Action::Close).problem(form.problem.clone());
        if form.is_in_place {
            dialog = dialog.in_place(Rect::from_x_y_w_h(0.0, 200.0, 100.0, 30.0));
        }
        controls.dialog(dialog);
    }
    controls
}

fn notes() -> Window {
    let sketch = Sketch::new("notes", |_| Notes {
        written: String::new(),
        form: None,
    })
    .shortcuts(KEYS, act)
    .controls(controls, act)
    .mouse_pressed(|_, notes, mouse, _| notes.written = format!("{mouse}"))
    .play_on(|_, notes| notes.written += "on")
    .title(|notes| notes.written.clone());
    Window::new(sketch, "")
}

#[test]
fn a_click_goes_to_a_button_or_else_to_the_sketch_in_page_units() {
    let mut window = notes();
    for (pixel, title) in [(600.0, "."), (0.0, "[-299.75, 299.75]")] {
        assert!(
            window
                .click(pixel, pixel)
                .contains(&Effect::Title(title.into()))
        );
    }
    assert_eq!(window.point_at(9.0, 9.0), []);
    assert_eq!(window.give(Input::Frame), []);
    assert_eq!(window.session.next_frame(), None);
}

#[test]
fn the_remote_undoes_redoes_and_then_plays_on() {
    let mut window = notes();
    window.keys("Tab,Enter,Enter");
    for (key, title) in [
        ("PageUp", "."),
        ("PageDown", ".."),
        ("Ctrl+y", ".."),
        ("PageDown", "..on"),
    ] {
        window.keys(key);
        assert_eq!(window.title(), title);
    }
}

#[test]
fn a_form_keeps_its_text_through_a_problem_but_the_next_one_of_that_title_is_empty() {
    let mut window = notes();
    assert!(window.keys("a").contains(&Effect::Typing(true)));
    window.keys("b,a,d,Enter,Backspace,Enter,t,Enter");
    assert_eq!(window.title(), "bat");
    assert!(window.keys("Escape").contains(&Effect::Typing(false)));
}

#[test]
fn a_word_typed_in_place_is_taken_however_its_field_is_left() {
    let mut window = notes();
    window.keys("p,o,n,e");
    assert!(window.click(600.0, 600.0).contains(&Effect::Typing(false)));
    window.keys("p,x,PageDown,p,y,Escape,p,z,Tab,Escape");
    assert_eq!(window.title(), "one.xonyz");
}

#[test]
fn every_input_comes_in_order_and_losing_the_focus_releases_all() {
    let sketch = Sketch::new("log", |_| Vec::new())
        .size(1200.0, 1200.0)
        .event(|_, all, event| all.push(format!("{event:?}").replace("Vec2", "")))
        .title(|all: &Vec<String>| all.join(" "));
    let mut window = Window::new(sketch, "");
    window.point_at(600.0, 599.0);
    window.give(Input::Pressed(PointerButton(MouseButton::Middle)));
    window.point_at(601.0, 599.0);
    window.point_at(602.0, 599.0);
    window.give(Input::Wheel(Vec2::Y));
    window.drop_file("a.png".to_owned());
    window.hold("É");
    window.give(Input::FocusLost);
    let expected = "MouseMoved((0.5, 0.5)) MousePressed((0.5, 0.5), Middle) \
        MouseDragged((0.5, 0.5), (1.5, 0.5)) MouseDragged((1.5, 0.5), (2.5, 0.5)) \
        MouseWheel((0.0, 1.0)) FileDropped(\"a.png\") KeyPressed(Char('é')) KeyTyped('É') \
        KeyReleased(Char('é')) MouseReleased((2.5, 0.5), Middle)";
    assert_eq!(window.title(), expected);
    let stage = &window.run().stage;
    assert!(stage.keys_down.is_empty() && stage.buttons_down.is_empty());
}

#[test]
fn a_sketchs_own_option_or_key_wins_over_one_of_the_stage() {
    const AT: Param = Param::new("at", 1.0, 0.0..=9.0, "");
    const INPUT: Param = Param::new("input", 1.0, 0.0..=9.0, "");
    const KEYS: Keys<()> = Keys(&[Binding::key(Key::Command('r'), (), "")]);
    let sketch = || {
        Sketch::new("own", |_| 0)
            .param(AT)
            .param(INPUT)
            .step(|_, _| {})
            .shortcuts(KEYS, |_, count, ()| *count += 1)
            .title(i32::to_string)
    };
    let mut window = Window::new(sketch(), "--at 7");
    assert_eq!(window.run().stage.frame_count, 0);
    let effects = window.keys("Ctrl+r,.");
    assert!(!effects.contains(&Effect::Files(FileRequest::StartOrFinishVideo)));
    let again = Window::with_words(sketch(), &window.resume_options());
    assert_eq!(again.run().stage.get(AT), 7.0);
    assert_eq!(again.run().stage.frame_count, 1);
    assert_eq!(again.title(), "1");
}

#[test]
fn a_text_parameter_is_typed_in_the_settings_and_reaches_the_resume_line() {
    const NAME: Param<String> = Param::text("name", "Ann", "");
    let sketch = || Sketch::new("badge", |_| ()).param(NAME);
    let mut window = Window::new(sketch(), "");
    assert_eq!(window.run().stage.get(NAME), "Ann");
    assert!(window.keys("F2,Tab").contains(&Effect::Typing(true)));
    window.give(Input::Text("--Zoë".to_owned()));
    let again = Window::with_words(sketch(), &window.resume_options());
    assert_eq!(again.run().stage.get(NAME), "--Zoë");
}
