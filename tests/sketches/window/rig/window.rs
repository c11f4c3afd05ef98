//! A sketch in its window. Each input returns once the sketch has dealt with it and come to rest.

use std::process::Command;
use std::time::Duration;

use image::RgbImage;
use serde_json::Value;

use super::desktop::Desktop;
use super::process::Process;
use super::waiting::{wait_for, wait_until};
use crate::support::{SAME_STATE, Sketch, assert_alike};

/// Longer than any pause between two frames.
const REST: Duration = Duration::from_millis(120);

pub struct Window<'a> {
    pub process: Process,
    pub id: u32,
    desktop: &'a Desktop,
    sketch: Sketch,
}

impl Desktop {
    pub fn open(&self, sketch: Sketch, options: &str) -> Window<'_> {
        self.open_with(sketch, &mut self.command(sketch, options))
    }

    pub fn open_scaled(&self, sketch: Sketch, options: &str, scale: f32) -> Window<'_> {
        let mut command = self.command(sketch, options);
        command.env("WINIT_X11_SCALE_FACTOR", scale.to_string());
        self.open_with(sketch, &mut command)
    }

    pub fn open_with(&self, sketch: Sketch, command: &mut Command) -> Window<'_> {
        let mut window = self.open_restless(sketch, command);
        window.settle();
        window
    }

    /// Does not wait for it to rest.
    pub fn open_restless(&self, sketch: Sketch, command: &mut Command) -> Window<'_> {
        wait_until("the last window to go", || self.windows().is_empty());
        let mut process = Process::start(command);
        let id = wait_for("a window", || {
            assert!(!process.has_ended(), "{:?}", process.finish());
            self.windows().pop()
        });
        wait_until("the focus", || {
            self.property(self.root, "_NET_ACTIVE_WINDOW") == id.to_ne_bytes()
        });
        Window {
            process,
            id,
            desktop: self,
            sketch,
        }
    }
}

impl Window<'_> {
    /// Presses keys by their X names, such as `ctrl+z Next 3`.
    pub fn keys(&mut self, keys: &str) {
        self.input(&format!("key --delay 0 {keys}"));
    }

    /// Clicks at each pixel, faster than frames are drawn.
    pub fn clicks(&mut self, pixels: &[(u32, u32)]) {
        let mut script = String::new();
        for (x, y) in pixels {
            script += &format!("mousemove {x} {y} click --delay 0 1\n");
        }
        self.input(&script);
    }

    pub fn input(&mut self, script: &str) {
        self.desktop.input(script.trim_end());
        self.settle();
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.desktop
            .input(&format!("windowsize {} {width} {height}", self.id));
        self.expect_size((width, height));
    }

    #[track_caller]
    pub fn expect_size(&mut self, size: (u32, u32)) {
        wait_until(&format!("a window of {size:?}"), || self.size() == size);
        self.settle();
    }

    /// A ping queues behind the input, so its answer shows that all of the input was read.
    pub fn catch_up(&mut self) {
        assert!(!self.process.has_ended(), "{:?}", self.process.finish());
        self.desktop.send_protocol(self.id, "_NET_WM_PING");
        wait_until("the sketch to answer", || {
            assert!(!self.process.has_ended(), "{:?}", self.process.finish());
            self.desktop.has_answer_to_ping()
        });
    }

    pub fn settle(&mut self) {
        self.catch_up();
        wait_until("the sketch to rest", || self.process.rests_for(REST));
    }

    pub fn size(&self) -> (u32, u32) {
        self.desktop.size_of(self.id)
    }

    pub fn title(&self) -> String {
        String::from_utf8(self.desktop.property(self.id, "_NET_WM_NAME")).unwrap()
    }

    pub fn picture(&self) -> RgbImage {
        self.desktop.picture_of(self.id)
    }

    /// Checks that the window, with the pointer out of it, shows what these options export.
    #[track_caller]
    pub fn assert_shows(&mut self, options: &str) {
        self.desktop.park_pointer();
        // A key that means nothing ends the welcome, which an export does not have.
        self.input("key ctrl+k");
        let (width, height) = self.size();
        let expected = self
            .sketch
            .picture(&format!("{options} --size {width}x{height}"));
        assert_alike(&self.picture(), &expected, SAME_STATE / 2.0);
    }

    /// Quits with Ctrl+Q, and gives the options of the resume line.
    pub fn quit(mut self) -> String {
        self.desktop.input("key ctrl+q");
        let finished = self.process.finish();
        let options = finished.resume_line();
        finished.success();
        options
    }

    /// Quits, and gives the state that the resume line describes.
    pub fn final_state(self) -> Value {
        self.sketch.json(&self.quit())
    }
}
