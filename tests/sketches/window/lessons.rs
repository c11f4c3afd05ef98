//! A whole lesson in one window, and picking up where it was left.

use super::rig::{Desktop, wait_until};
use crate::support::{Sketch, finish};

#[test]
#[ignore = "needs a display"]
fn the_remote_and_the_buttons_both_run_a_lesson() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Hoppers, "--lesson intro --no-animation");
    window.keys(&"Next ".repeat(9));
    assert!(window.title().contains("at 24"));
    window.clicks(&[(980, 30)]);
    assert!(window.title().contains("at 4,"));
    window.keys("Next Next Next Prior");
    assert!(
        window
            .quit()
            .ends_with("--lesson intro --scene 3 --in-scene 3,0")
    );
}

#[test]
#[ignore = "needs a display"]
fn continue_opens_the_last_state_after_a_crash_too() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Poem, "--seed 7");
    window.keys("x x");
    wait_until("the state to be kept", || {
        let kept = finish(&mut desktop.command(Sketch::Poem, "--continue --json"));
        kept.stdout == Sketch::Poem.run("--seed 7 --poem 3 --json").success()
    });
    window.process.child.kill().unwrap();
    let mut window = desktop.open(Sketch::Poem, "--continue");
    window.keys("x");
    desktop.input("key ctrl+q");
    let said = window.process.finish().success();
    let [command, resume] = said.lines().collect::<Vec<_>>()[..] else {
        panic!("{said}")
    };
    assert_eq!(
        command,
        resume.replace("resume:", "cargo run --example just_to_say --")
    );
    assert_eq!(
        Sketch::Poem.json(&resume["resume: ".len()..]),
        Sketch::Poem.json("--seed 7 --poem 4")
    );
}
