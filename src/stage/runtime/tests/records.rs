//! Nothing that a user made is lost.

use super::rig::{Files, IS_DISK_FULL, Window, stored_work, words};
use super::sketches::{painter, reader, walker};
use crate::nannou::prelude::Vec2;
use crate::stage::ClassroomSketch;
use crate::stage::runtime::messages::{Effect, Input, RecordUse};

const LESSON: &str = "title: One\ntitle: Two\nsteps: 2\ntitle: Three";

fn continued_painting() -> String {
    let mut window = Window::continuing(painter(), "");
    window.catch_up();
    window.title()
}

#[test]
fn a_window_that_is_only_looked_at_replaces_nothing() {
    let mut painted = Window::new(painter(), "");
    painted.drag(500.0, 7);
    let mut blank = Window::new(painter(), "");
    blank.point_at(50.0, 50.0);
    blank.keys("F1,Escape,F5,Control");
    blank.give(Input::Wheel(Vec2::Y));
    blank.keys("F1,Escape");
    blank.frame_after(5.0);
    blank.resume_options();
    painted.resume_options();
    assert_eq!(stored_work().len(), 1);
    assert_eq!(continued_painting(), "7");
}

#[test]
fn a_sketch_that_spells_its_own_state_is_kept_too_but_not_for_a_passing_pointer() {
    Window::new(reader(), "").keys("x,x");
    Window::new(reader(), "--guesses 9").resume_options();
    let mut simulation = Window::new(walker(), "");
    simulation.keys("F1,F1");
    simulation.point_at(50.0, 50.0);
    simulation.frame_after(0.1);
    simulation.frame_after(2.0);
    assert_eq!(Window::continuing(reader(), "").title(), "[] 2 []");
}

#[test]
fn other_seeds_come_back() {
    let mut window = Window::new(painter(), "");
    window.drag(500.0, 7);
    window.keys("PageDown,PageDown");
    let mut again = Window::continuing(painter(), "");
    assert_eq!(again.title(), "0");
    again.keys("PageUp,PageUp");
    assert_eq!(again.title(), "7");
}

#[test]
fn other_scenes_come_back_with_their_steps_through_any_number_of_restarts() {
    let sketch = || painter().lesson("intro", LESSON);
    let mut window = Window::new(sketch(), "--lesson intro");
    window.drag(500.0, 7);
    window.keys("PageDown,PageDown");
    window.drag(500.0, 3);
    window.keys("PageDown,PageDown");
    Window::continuing(sketch(), "").drag(500.0, 5);

    let mut again = Window::continuing(sketch(), "");
    again.catch_up();
    assert_eq!(again.title(), "5");
    again.keys("PageUp,PageUp");
    assert!(again.resume_options().ends_with(&words("--in-scene 2,2")));
    again.keys("PageUp");
    assert_eq!(again.title(), "3");
    let mut first = Window::continuing(sketch(), "--scene 1");
    first.catch_up();
    assert_eq!(first.title(), "7");
}

#[test]
fn stopping_a_replay_cuts_nothing_and_going_another_way_starts_a_new_record() {
    Window::new(painter(), "").drag(500.0, 3000);
    let mut window = Window::continuing(painter(), "");
    window.give(Input::Frame);
    window.click(9.0, 9.0);
    assert!(window.status.contains("Catching up"), "{}", window.status);
    window.keys("Escape");
    window.frame_after(30.0);
    let reached: f32 = window.title().parse().unwrap();
    assert!(0.0 < reached && reached < 3000.0, "{reached}");
    window.resume_options();
    assert_eq!(continued_painting(), "3000");

    window.drag(600.0, 1);
    assert_eq!(continued_painting(), (reached + 1.0).to_string());
    let records = stored_work();
    assert_eq!(records.len(), 2);
    window.give(Input::Record(RecordUse::Open, Some(records[0].clone())));
    window.catch_up();
    assert_eq!(window.title(), "3000");
}

#[test]
fn a_click_while_a_simulation_catches_up_leaves_its_time_stored() {
    Window::new(walker(), "--at 60").keys("F2,Tab,ArrowRight");
    let stored = Window::continuing(walker(), "").resume_options();
    let mut window = Window::continuing(walker(), "");
    window.give(Input::Frame);
    window.keys("Escape");
    window.frame_after(2.0);
    assert!(window.run().stage.time() < 30.0);
    assert_eq!(Window::continuing(walker(), "").resume_options(), stored);
}

#[test]
fn a_replay_tells_the_state_that_it_is_on_its_way_to() {
    let mut window = Window::new(walker(), "--at 20 --paused");
    window.keys("F2,Tab,ArrowRight,Escape");
    let options = window.resume_options();
    assert!(
        options.join(" ").contains("--speed 1.1 --at 20"),
        "{options:?}"
    );
    let mut again = Window::continuing(walker(), "");
    again.frame_after(2.0);
    assert!(again.run().catching_up_to.is_some());
    assert_eq!(again.resume_options(), options);
}

#[test]
fn a_drag_after_60_000_stretches_is_kept_and_tells_no_more_than_the_first() {
    let size_of = |effects: Vec<Effect>| serde_json::to_string(&effects).unwrap().len();
    let mut window = Window::new(painter(), "");
    let first = size_of(window.drag(500.0, 10));
    window.drag(600.0, 60_000);
    let last = size_of(window.drag(500.0, 10));
    assert!(last < 2 * first, "{first} and {last}");
    assert_eq!(continued_painting(), "60020");
}

#[test]
fn looking_and_going_on_make_no_duplicate_and_two_windows_lose_nothing() {
    Window::new(painter(), "").drag(500.0, 1);
    for _ in 0..110 {
        Window::continuing(painter(), "").resume_options();
    }
    let mut one = Window::continuing(painter(), "");
    let mut other = Window::continuing(painter(), "");
    one.catch_up();
    one.drag(500.0, 10);
    assert_eq!(stored_work().len(), 1);
    other.catch_up();
    other.drag(500.0, 100);
    assert_eq!(continued_painting(), "101");
    one.drag(500.0, 10);
    assert_eq!(continued_painting(), "21");
    assert_eq!(stored_work().len(), 2);
}

#[test]
fn what_a_full_disk_refused_is_written_once_it_has_room() {
    let mut window = Window::new(painter(), "");
    for stroke in 0..15 {
        IS_DISK_FULL.set(stroke >= 2);
        window.drag(500.0, 1);
    }
    assert_eq!(continued_painting(), "2");
    IS_DISK_FULL.set(false);
    window.resume_options();
    assert_eq!(continued_painting(), "15");
}

#[test]
fn each_scene_keeps_its_own_game_when_the_lesson_is_edited() {
    let scene = |title: &str, seed: u32| format!("title: {title}\nresume: --seed {seed}\n");
    let files = Files::new(&[("mine.txt", &(scene("A", 1) + &scene("B", 2)))]);
    let mut window = Window::new(painter(), &format!("--lesson '{}'", files.path("mine.txt")));
    window.drag(500.0, 7);
    window.keys("PageDown");
    window.drag(500.0, 3);

    let edited = [
        scene("New", 9),
        scene("A, renamed", 1),
        scene("Newer", 8),
        scene("B", 2),
    ];
    std::fs::write(files.path("mine.txt"), edited.concat()).unwrap();
    let mut again = Window::continuing(painter(), "");
    for (keys, expected) in [
        ("Shift", "B\n3"),
        ("PageUp,PageUp", "Newer\n0"),
        ("PageUp", "A, renamed\n7"),
    ] {
        again.catch_up();
        again.keys(keys);
        assert_eq!(again.status, expected);
    }

    std::fs::write(files.path("mine.txt"), scene("B", 5)).unwrap();
    let mut with_copy = Window::continuing(painter(), "");
    with_copy.catch_up();
    assert_eq!(with_copy.status, "A, renamed\n7");
}
