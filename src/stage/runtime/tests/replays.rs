//! A replay is exact, whatever the sketch has read, and repeats nothing outside the sketch.

use std::ops::ControlFlow;

use super::rig::{Window, work_on_tasks};
use crate::classroom::Job;
use crate::prelude::*;
use crate::stage::context::ClassroomStage;
use crate::stage::runtime::{Effect, Input};

const SIZE: Param = Param::new("size-of-it", 1.0, 0.0..=9.0, "");

/// Its title is all that it has read, in `model`, in each update and for each key.
fn nosy() -> Sketch<Vec<String>> {
    fn look_round(stage: &Stage) -> String {
        let window = (stage.window_rect().wh(), stage.zoom(), stage.is_upright());
        let room = (stage.theme().ink, stage.is_touch_screen(), stage.is_new());
        let own = (stage.get(SIZE), stage.hover(), stage.playhead());
        format!("{window:?} {room:?} {own:?}")
    }
    Sketch::new("nosy", |stage| vec![look_round(stage)])
        .param(SIZE)
        .looping(1.0)
        .update(|stage, seen| seen.push(look_round(stage)))
        .key_pressed(|stage, seen, _| seen.push(look_round(stage)))
        .title(|seen| seen.join("\n"))
}

#[test]
fn it_is_told_the_window_the_theme_and_the_device_of_the_time() {
    let mut window = Window::new(nosy(), "--size 500x300 --theme dark --paused");
    window.keys("F2,Tab,ArrowRight,Escape,x,.");
    window.resize(UVec2::new(300, 900));
    window.point_at(30.0, 30.0);
    window.keys(".,x");
    window.give(Input::TouchScreen(true));
    window.keys(".");
    let seen = window.title();

    let mut options = window.resume_options();
    options.extend(["--theme=light".to_owned(), "--size=64x64".to_owned()]);
    assert_eq!(Window::with_words(nosy(), &options).title(), seen);
    window.resize(UVec2::new(900, 300));
    window.keys("x,Ctrl+z");
    window.catch_up();
    assert_eq!(window.title(), seen);
}

struct Waiter {
    job: Job<u32>,
    /// Each result, with the update that took it.
    results: Vec<(u32, u64)>,
}

fn waiter() -> Sketch<Waiter> {
    fn model(stage: &Stage) -> Waiter {
        let mut count = 0;
        let job = stage.in_slices(move |worker| {
            count += 1;
            worker.send(count);
            ControlFlow::Continue(())
        });
        Waiter {
            job,
            results: Vec::new(),
        }
    }
    fn update(stage: &Stage, waiter: &mut Waiter) {
        while let Some(result) = waiter.job.take() {
            waiter.results.push((result, stage.frame_count()));
        }
    }
    Sketch::new("waiter", model)
        .update(update)
        .title(|waiter| format!("{:?}", waiter.results))
}

#[test]
fn a_jobs_results_come_at_the_updates_that_took_them() {
    let mut window = Window::new(waiter(), "--paused");
    for (slices, steps) in [(0, ".,."), (2, "."), (1, ".,.")] {
        for _ in 0..slices {
            work_on_tasks();
        }
        window.keys(steps);
    }
    assert_eq!(window.title(), "[(1, 2), (2, 2), (3, 3)]");
    assert_eq!(
        Window::with_words(waiter(), &window.resume_options()).title(),
        window.title()
    );
}

#[test]
fn a_result_wakes_a_resting_sketch_and_does_so_again_in_a_replay() {
    let mut window = Window::new(waiter().resting(), "");
    window.frame_after(1.0);
    work_on_tasks();
    window.frame_after(1.0);
    assert_eq!(window.title(), "[(1, 1)]");
    let again = Window::with_words(waiter().resting(), &window.resume_options());
    assert_eq!(again.title(), window.title());
}

#[test]
fn it_copies_saves_stores_and_says_nothing_and_the_sketch_can_tell() {
    let sketch = Sketch::new("busy", |_| Vec::new())
        .keeps_list("count.txt")
        .key_pressed(|stage, were_replays, _| {
            stage.copy("words");
            stage.save_pdf(["--seed=1"]);
            stage.notify("Done.");
            stage.keep_list(&[were_replays.len().to_string()]).unwrap();
            were_replays.push(stage.is_replaying());
        })
        .title(|were_replays: &Vec<bool>| format!("{were_replays:?}"));
    let leaves_the_window = |effect: &&Effect| matches!(effect, Effect::Copy(_) | Effect::Files(_));
    let mut window = Window::new(sketch, "");
    assert_eq!(
        window.keys("a,b").iter().filter(leaves_the_window).count(),
        4
    );
    let effects = [window.keys("Ctrl+z"), window.frame_after(0.1)].concat();
    assert_eq!(effects.iter().find(leaves_the_window), None);
    assert_eq!(window.status, "[true]");
    assert_eq!(window.run().stage.kept_list().unwrap(), ["1"]);
    window.keys("c");
    assert_eq!(window.title(), "[true, false]");
}
