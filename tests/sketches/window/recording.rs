//! Ctrl+R. However the program ends, what was recorded plays, under its own name.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use image::RgbImage;

use super::rig::{Desktop, Window, wait_until};
use crate::clips::property_of;
use crate::mishaps::signal;
use crate::support::{Sketch, assert_alike, decode, difference, files_in, finish, through};

const VIDEO: &str = "toads_and_frogs-001.mp4";
/// The share of a picture that a video's compression may change.
const COMPRESSION: f64 = 0.01;

fn video_on(desktop: &Desktop) -> PathBuf {
    desktop.folder().join(VIDEO)
}

/// How much of the video would play now. It is 0 if none would.
fn seconds_on_disk(desktop: &Desktop) -> f64 {
    let mut ffprobe = Command::new("ffprobe");
    ffprobe.args(["-show_entries", "stream=duration", "-of", "csv=p=0"]);
    let answer = finish(ffprobe.arg(video_on(desktop))).stdout;
    answer.trim().parse().unwrap_or(0.0)
}

fn last_frame(desktop: &Desktop) -> RgbImage {
    let video = fs::read(video_on(desktop)).unwrap();
    let options = "-i input -vf reverse -frames:v 1 -c:v png -f image2pipe -";
    decode(&through("ffmpeg", options, &video))
}

/// A window that records, once the file has grown by a second with nothing happening.
fn recording_at_rest(desktop: &Desktop) -> Window<'_> {
    let mut window = desktop.open(Sketch::Toads, "--no-animation");
    window.keys("ctrl+r");
    wait_until("the rest to be on the disk", || {
        seconds_on_disk(desktop) > 1.0
    });
    window
}

#[test]
#[ignore = "needs a display and ffmpeg"]
fn a_key_records_the_window_and_quitting_finishes_the_video() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Toads, "");
    window.keys("ctrl+r 3");
    assert!(window.title().ends_with("(recording)"));
    window.quit();
    assert_eq!(files_in(desktop.folder()), [VIDEO]);
    let expected = Sketch::Toads.picture("--moves 3");
    assert_alike(&last_frame(&desktop), &expected, COMPRESSION);
    let video = fs::read(video_on(&desktop)).unwrap();
    assert_eq!(property_of(&video, "codec_name"), "h264");
}

#[test]
#[ignore = "needs a display and ffmpeg"]
fn a_signal_a_kill_or_a_lost_display_leaves_a_video_that_plays_to_the_last_move() {
    let endings: [fn(&Desktop, &Window); 3] = [
        |_, window| signal(&window.process.child, libc::SIGTERM),
        |_, window| signal(&window.process.child, libc::SIGKILL),
        |desktop, _| signal(&desktop.server.child, libc::SIGTERM),
    ];
    let expected = Sketch::Toads.picture("--moves 3");
    for ending in endings {
        let desktop = Desktop::new();
        let mut window = recording_at_rest(&desktop);
        window.keys("3");
        ending(&desktop, &window);
        window.process.finish();
        wait_until("the move to be in the video", || {
            difference(&last_frame(&desktop), &expected) < COMPRESSION
        });
        assert!(seconds_on_disk(&desktop) > 1.0);
        assert_eq!(files_in(desktop.folder()), [VIDEO]);
    }
}

#[test]
#[ignore = "needs a display and ffmpeg"]
fn a_resized_window_goes_on_recording_and_rests_once_it_has_stopped() {
    let desktop = Desktop::new();
    let mut window = recording_at_rest(&desktop);
    window.resize(451, 301);
    window.keys("ctrl+r");
    assert_eq!(last_frame(&desktop).dimensions(), (900, 100));
    wait_until("two whole seconds of rest", || {
        window.process.rests_for(Duration::from_secs(2))
    });
}

#[test]
#[ignore = "needs a display"]
fn with_no_ffmpeg_it_says_so_and_leaves_no_file() {
    let desktop = Desktop::new();
    let mut command = desktop.command(Sketch::Toads, "");
    let mut window = desktop.open_with(Sketch::Toads, command.env("PATH", ""));
    window.keys("ctrl+r");
    desktop.input("key ctrl+q");
    window.process.finish().assert_error(0, &["needs ffmpeg"]);
    assert!(files_in(desktop.folder()).is_empty());
}
