//! The stage's own panels can be read at any size.

use super::rig::Window;
use crate::files::user_files::{self, HeldFile};
use crate::prelude::*;
use crate::stage::ClassroomSketch;
use crate::stage::context::{EarlierWork, RecordId};
use crate::stage::runtime::Input;
use crate::stage::scene::Form;

const LESSON: &str = "title: A title that is rather long for a bar\n\
    question: Why does a question that goes on and on still fit, even in a narrow window?\n\
    answer: Because it wraps.\nsteps: 1\n\
    title: Talk\nquestion: Agreed?\ntext: A scene of text alone.\nIt has a second, longer line.";

fn sketch() -> Sketch<()> {
    Sketch::new("panels", |_| ())
        .param(Param::new("a-long-name", 0.5_f32, 0.0..=1.0, ""))
        .param(Param::color("ink", Color::BLACK, ""))
        .param(Param::choice("side", clap::ColorChoice::Auto, ""))
        .param(Param::switch("on", true, ""))
        .param(Param::text("words", "Some words", ""))
        .lesson("intro", LESSON)
}

/// One window for each thing that the overlay can show.
fn windows() -> Vec<Window> {
    let mut windows = Vec::new();
    let ways = [
        ("", "F1"),
        ("", "F2"),
        ("", "F4"),
        ("--lesson intro", "F8"),
        ("", "Ctrl+l"),
        ("--lesson intro", "Ctrl+a"),
        ("--lesson intro --scene 2", "x"),
    ];
    for (options, key) in ways {
        windows.push_mut(Window::new(sketch(), options)).keys(key);
    }
    let record = EarlierWork {
        id: RecordId(1),
        title: Some("A painting with a title that goes on and on".into()),
        steps: 9,
        age_in_seconds: 9e3,
    };
    let records = Input::Records(vec![record; 30]);
    windows.push_mut(Window::new(sketch(), "")).give(records);
    let own_lesson = HeldFile {
        bytes: format!("{LESSON}\nHint: Look.").into_bytes().into(),
        came_in_link: false,
    };
    user_files::hold("panels-lesson.txt".as_ref(), own_lesson);
    for buttons in [&["My lesson"][..], &["My lesson", "Edit: scene 1"]] {
        let window = windows.push_mut(Window::new(sketch(), ""));
        window.keys("F2");
        for button in buttons {
            window.press_button(button);
        }
    }
    windows
}

/// The text and the inked box of each of the overlay's labels, and the window's own box.
fn labels_in(window: &Window) -> (Vec<(String, Rect)>, Rect) {
    let scene = window.session.frame().scenes.pop().unwrap();
    let mut labels = Vec::new();
    for shape in &scene.shapes {
        if let Form::Text(run) = &shape.form {
            let inked = lyon::algorithms::aabb::bounding_box(&run.outline());
            let [from, to] = [inked.min, inked.max].map(|at| {
                shape
                    .transform
                    .transform_point3(vec3(at.x, at.y, 0.0))
                    .truncate()
            });
            labels.push((run.text.to_string(), Rect::from_corners(from, to)));
        }
    }
    (labels, scene.page.rect())
}

#[test]
fn no_label_of_a_panel_overlaps_another_or_leaves_the_window() {
    for mut window in windows() {
        for size in [
            (1920, 1080),
            (1024, 768),
            (900, 640),
            (390, 700),
            (740, 340),
        ] {
            window.resize(size.into());
            let (labels, page) = labels_in(&window);
            assert!(labels.len() >= 3, "{labels:?} at {size:?}");
            for (index, (text, rect)) in labels.iter().enumerate() {
                let is_inside = rect
                    .corners_iter()
                    .all(|corner| page.contains(corner.into()));
                assert!(is_inside, "{text} at {size:?}");
                let overlapping = labels[..index]
                    .iter()
                    .find(|other| other.1.overlap(*rect).is_some());
                assert_eq!(overlapping, None, "{text} at {size:?}");
            }
        }
    }
}

#[test]
fn a_field_stays_in_sight_when_a_keyboard_takes_most_of_the_screen() {
    for size in [(390, 400), (720, 150)] {
        let mut window = Window::new(sketch(), "");
        window.keys("Ctrl+l,Enter,W,h,y");
        window.resize(size.into());
        let (labels, page) = labels_in(&window);
        assert!(labels.iter().any(|(text, _)| text.starts_with("Question")));
        let (_, typed) = labels.iter().find(|(text, _)| text == "Why").unwrap();
        assert!(page.contains(typed.top_left()) && page.contains(typed.bottom_right()));
    }
}
