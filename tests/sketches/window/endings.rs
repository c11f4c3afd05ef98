//! However a window ends, the resume line is printed.

use x11rb::protocol::xproto::ConnectionExt;

use super::rig::{Desktop, Window};
use crate::mishaps::signal;
use crate::support::{Finished, Sketch};

#[track_caller]
fn after_one_move(ending: impl FnOnce(&Desktop, &Window)) -> Finished {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Toads, "");
    window.keys("3 Escape Escape");
    ending(&desktop, &window);
    let finished = window.process.finish();
    assert!(
        finished.resume_line().contains("--moves 3 "),
        "{finished:?}"
    );
    assert_eq!(finished.stdout.lines().count(), 2);
    finished
}

#[test]
#[ignore = "needs Xvfb"]
fn the_close_button_ctrl_c_and_a_closed_terminal_end_it_normally() {
    after_one_move(|desktop, window| desktop.send_protocol(window.id, "WM_DELETE_WINDOW"))
        .success();
    for stop in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        after_one_move(|_, window| signal(&window.process.child, stop)).success();
    }
}

fn destroy_window(desktop: &Desktop, window: &Window) {
    let asked = desktop.x.destroy_window(window.id);
    asked.unwrap().check().unwrap();
}

fn cut_connection(desktop: &Desktop, window: &Window) {
    let asked = desktop.x.kill_client(window.id);
    asked.unwrap().check().unwrap();
}

fn stop_display(desktop: &Desktop, _: &Window) {
    signal(&desktop.server.child, libc::SIGTERM);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_destroyed_window_or_a_lost_display_is_no_panic() {
    let endings: [fn(&Desktop, &Window); 3] = [destroy_window, cut_connection, stop_display];
    for ending in endings {
        let finished = after_one_move(ending);
        assert!(matches!(finished.status, Some(0 | 1)), "{finished:?}");
        assert!(!finished.stderr.contains("panicked"), "{finished:?}");
    }
}
