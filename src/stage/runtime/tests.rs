//! A session driven as a platform would drive it, with no display.

use std::rc::Rc;

use crate::nannou::glam::uvec2;
use crate::nannou::prelude::*;

use super::*;
use crate::chance::Seed;
use crate::history::History;
use crate::stage::context::{Background, Medium};
use crate::stage::{Binding, Controls, Dialog, Key, Keys, Sketch};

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

fn session() -> Session {
    const KEYS: Keys<Action> = Keys(&[Binding::letter('a', Action::Ask(Some(None)), "Ask")]);
    let controls = |_: &_, (_, form): &Model| {
        let mut controls = Controls::default();
        controls.button(Rect::from_w_h(100.0, 100.0), "Dot", Action::Write(".".into()));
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
        .undo(|model| &mut model.0, |_, _, _, _| {}, |_, model| model.0.push("on".into()))
        .title(|model| model.0.now().clone());
    let given = command(&sketch.program).unwrap().get_matches_from(["notes"]);
    let around = Surroundings {
        medium: Medium::Window,
        seed: Seed(1),
        theme: default(),
        background: Background::at_once(),
    };
    let mut session = Session::new(Run::start(Rc::new(sketch.program), given, around).unwrap());
    session.handle(
        0.0,
        Input::Resized { pixels: uvec2(1200, 1200), scale_factor: 1.0, is_full_screen: false },
    );
    session
}

fn press(session: &mut Session, keys: &[Key]) -> Vec<Effect> {
    let press = |&key: &Key| KeyPress::of(key);
    keys.iter().flat_map(|key| session.handle(0.0, Input::KeyDown(press(key)))).collect()
}

impl KeyPress {
    fn of(key: Key) -> Self {
        let text = if let Key::Char(letter) = key { Some(letter.into()) } else { None };
        Self { key, text, has_shift: false, is_repeat: false }
    }
}

#[test]
fn a_click_goes_to_a_button_or_else_to_the_sketch_in_page_units() {
    let mut session = session();
    for (time, pixel, title) in
        [(0.0, vec2(600.0, 600.0), "."), (1.0, vec2(0.0, 0.0), "[-299.75, 299.75]")]
    {
        session.handle(time, Input::Pointer(Some(pixel)));
        let effects = session.handle(time, Input::Pressed(PointerButton::Left));
        assert_eq!(effects, [Effect::Title(title.into()), Effect::Redraw]);
    }
    assert_eq!(session.handle(2.0, Input::Pointer(Some(vec2(9.0, 9.0)))), []);
    assert_eq!(session.handle(2.0, Input::Frame), []);
    assert!(!session.is_moving());
}

#[test]
fn the_remote_undoes_redoes_and_then_plays_on() {
    let mut session = session();
    press(&mut session, &[Key::Tab, Key::Enter, Key::Enter]);
    for (key, title) in [
        (Key::PageUp, "."),
        (Key::PageDown, ".."),
        (Key::Command('y'), ".."),
        (Key::PageDown, "on"),
    ] {
        press(&mut session, &[key]);
        assert_eq!(session.run.title(), title);
    }
}

#[test]
fn a_form_keeps_its_text_through_a_problem_but_the_next_one_of_that_title_is_empty() {
    let mut session = session();
    assert!(press(&mut session, &[Key::Char('a')]).contains(&Effect::Typing(true)));
    press(&mut session, &[Key::Char('b'), Key::Char('a'), Key::Char('d'), Key::Enter]);
    press(&mut session, &[Key::Backspace, Key::Enter, Key::Char('t'), Key::Enter]);
    assert_eq!(session.run.title(), "bat");
    assert!(press(&mut session, &[Key::Escape]).contains(&Effect::Typing(false)));
}
