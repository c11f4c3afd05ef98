//! Going through a lesson.

use super::*;

const LESSON: &str = "title: One\nresume: --seed 10\nsteps: 2\n\ntitle: Two\nquestion: Why?\nresume: --seed 20 --present\n";

fn counter(lesson: &'static str) -> Sketch<()> {
    Sketch::new("count", |_| ()).lesson("intro", lesson)
}

#[test]
fn the_remote_takes_a_scenes_steps_and_then_the_next_scene_and_comes_back_to_it_as_it_was() {
    let mut session = Driven::new(counter(LESSON), &words("--lesson intro"));
    let mut seeds = Vec::new();
    for key in [
        "PageDown", "PageDown", "PageDown", "PageDown", "PageUp", "PageUp", "Ctrl+z", "PageUp",
        "PageUp",
    ] {
        session.keys(key);
        seeds.push(session.run.stage.seed().0);
    }
    assert_eq!(seeds, [11, 12, 20, 20, 12, 11, 10, 10, 10]);
}

#[test]
fn a_resumed_lesson_goes_on_from_its_step_and_the_users_options_count() {
    let mut session = Driven::new(counter(LESSON), &words("--lesson intro --theme dark"));
    session.keys("PageDown");
    let mut again = Driven::new(counter(LESSON), &session.resume_options());
    again.keys("PageDown,PageDown");
    assert_eq!(
        again.resume_options(),
        words("--seed 20 --theme dark --lesson intro --scene 2 --in-scene 2,0")
    );
    assert_eq!(
        Driven::new(counter(LESSON), &words("--lesson intro --scene 2 --seed 5"))
            .run
            .stage
            .seed()
            .0,
        5
    );
}

#[test]
fn a_mistake_in_any_scene_names_its_line_before_the_start() {
    for (lesson, cause) in [
        ("title: a\ntitle: b\nresume: --sed 3", "--sed"),
        ("title: a\n\nresume: --export a.png", "cannot have --export"),
    ] {
        let error = opening(counter(lesson), &words("--lesson intro"))
            .err()
            .unwrap()
            .to_string();
        assert!(
            error.starts_with("intro, line 3: ") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn another_scene_after_a_resume_line_is_that_scene_and_its_theme_stays_its_own() {
    let lesson =
        "title: One\nresume: --seed 10\ntitle: Two\nresume: --seed 20 --theme dark\ntitle: Three";
    let resumed = Driven::new(counter(lesson), &words("--lesson intro")).resume_options();
    assert_eq!(
        Driven::new(
            counter(lesson),
            &[resumed.clone(), words("--scene 2")].concat()
        )
        .run
        .stage
        .seed()
        .0,
        20
    );
    let mut session = Driven::new(counter(lesson), &resumed);
    let is_dark = [(); 2].map(|()| {
        (
            session.keys("PageDown"),
            session.resume_options().contains(&"dark".into()),
        )
            .1
    });
    assert_eq!(is_dark, [true, false]);
}
