//! Wayland, OpenGL, and a desktop that lacks something.

use std::process::Command;

use tempfile::TempDir;

use super::rig::{Desktop, Process, wait_until};
use crate::mishaps::{signal, without_drivers, without_vulkan};
use crate::support::{SAME_STATE, Sketch, assert_alike, difference, finish, scratch};

#[test]
#[ignore = "needs Xvfb"]
fn every_sketch_runs_on_opengl_where_there_is_no_vulkan() {
    let desktop = Desktop::new();
    for sketch in Sketch::MAIN {
        let mut command = desktop.command(sketch, "--seed 3 --no-animation");
        let mut window = desktop.open_with(sketch, without_vulkan(&mut command));
        let libraries =
            std::fs::read_to_string(format!("/proc/{}/maps", window.process.child.id()));
        assert!(libraries.unwrap().contains("libEGL"));
        window.keys("F1 Escape Next");
        let seen = window.picture();
        let expected = sketch.picture(&window.quit());
        assert_alike(&seen, &expected, SAME_STATE);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_with_no_driver_or_no_server_says_which() {
    let desktop = Desktop::new();
    finish(without_drivers(&mut desktop.command(Sketch::Toads, "")))
        .assert_error(1, &["no graphics driver", "--print"]);
    let mut command = Sketch::Toads.command("");
    command.env("WAYLAND_DISPLAY", desktop.folder().join("none"));
    finish(&mut command).assert_error(1, &["cannot open the display", "--print"]);
}

/// Weston with two monitors, each of them an X window that can be photographed and typed into.
struct Wayland {
    _weston: Process,
    folder: TempDir,
}

impl Wayland {
    fn new(desktop: &Desktop) -> Self {
        let folder = scratch();
        let mut weston = desktop.program("weston");
        weston.args(["--backend=x11-backend.so", "--use-pixman"]);
        weston.args(["--shell=kiosk-shell.so", "--no-config", "--socket=wayland"]);
        weston.args(["--output-count=2", "--width=800", "--height=600"]);
        let weston = Process::start(weston.env("XDG_RUNTIME_DIR", folder.path()));
        wait_until("Weston", || {
            desktop.windows().len() == 2 && folder.path().join("wayland").exists()
        });
        Self {
            _weston: weston,
            folder,
        }
    }

    fn command(&self, sketch: Sketch, options: &str) -> Command {
        let mut command = sketch.command(options);
        command
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("WAYLAND_DISPLAY", "wayland");
        command
    }
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn every_sketch_runs_on_wayland_on_the_chosen_monitor() {
    let desktop = Desktop::new();
    let wayland = Wayland::new(&desktop);
    let monitors = desktop.windows();
    // Side by side, so that neither hides the other.
    desktop.input(&format!("windowmove {} 900 0", monitors[1]));
    for (sketch, number) in Sketch::MAIN.into_iter().zip([1, 2, 2, 1]) {
        let options = format!("--seed 3 --bare --no-animation --monitor {number}");
        let mut process = Process::start(&mut wayland.command(sketch, &options));
        let expected = sketch.subject(&sketch.picture("--seed 3 --bare --size 800x600"));
        wait_until(&format!("{sketch:?} on monitor {number}"), || {
            assert!(!process.has_ended(), "{:?}", process.finish());
            let seen = sketch.subject(&desktop.picture_of(monitors[number - 1]));
            difference(&seen, &expected) <= SAME_STATE
        });
        if sketch == Sketch::Toads {
            desktop.input("key 3 ctrl+q");
        } else {
            signal(&process.child, libc::SIGINT);
        }
        let finished = process.finish();
        assert_eq!(
            finished.resume_line().contains("--moves 3 "),
            sketch == Sketch::Toads
        );
        finished.success();
    }
    finish(&mut wayland.command(Sketch::Toads, "--monitor 3"))
        .assert_error(2, &["1: ", "2: ", "800x600"]);
}
