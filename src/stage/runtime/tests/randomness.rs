//! nannou's `random` functions follow the seed.

use std::cell::RefCell;

use super::rig::Window;
use crate::prelude::*;

thread_local! {
    static DRAWN_IN_VIEW: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

fn dice() -> Sketch<Vec<f32>> {
    Sketch::new("dice", |_| vec![random_f32()])
        .update(|_, throws| throws.push(random()))
        .key_pressed(|_, throws, _| throws.push(random_range(1.0, -1.0)))
        .view(|_, _, _| DRAWN_IN_VIEW.with_borrow_mut(|drawn| drawn.push(random_f32())))
        .title(|throws| format!("{throws:?}"))
}

#[test]
fn the_model_the_updates_and_the_keys_get_the_same_numbers_however_many_frames_come_between() {
    let mut window = Window::new(dice(), "--seed 5 --paused");
    for key in [".", "x", ".", "x"] {
        window.keys(key);
        window.frame_after(0.1);
        window.session.frame();
    }
    assert_eq!(
        Window::with_words(dice(), &window.resume_options()).title(),
        window.title()
    );
    assert_ne!(
        Window::new(dice(), "--seed 6").title(),
        Window::new(dice(), "--seed 5").title()
    );
    let title = window.title();
    let mut throws: Vec<&str> = title.split(", ").collect();
    throws.dedup();
    assert_eq!(throws.len(), 5);
}

#[test]
fn view_gets_the_same_numbers_at_each_redraw_and_others_under_another_seed() {
    let mut window = Window::new(dice(), "--paused");
    for key in ["x", ".", "PageDown"] {
        window.keys(key);
        window.session.frame();
    }
    let drawn = DRAWN_IN_VIEW.take();
    assert!(drawn[0] == drawn[1] && drawn[1] != drawn[2], "{drawn:?}");
}

#[test]
fn a_range_with_nothing_in_it_gives_its_one_end() {
    assert_eq!(random_range(3, 3), 3);
    assert!(random_range(f32::NAN, 1.0).is_nan());
}
