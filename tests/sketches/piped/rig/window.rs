//! A sketch on the far end of a pipe. Each input returns once the sketch has come to rest.

use std::fs::File;
use std::io::{BufRead, BufReader, Lines, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use image::RgbImage;
use serde_json::{Value, json};

use super::keys::stroke_of;
use crate::support::{Finished, SAME_STATE, Sketch, assert_alike, open_picture, scratch};

const FRAME_SECONDS: f64 = 0.05;
const MOST_FRAMES_TO_REST: usize = 5000;
/// Between two inputs that are not given together. It is too long for a double click.
const PAUSE_SECONDS: f64 = 1.0;

pub struct Window {
    sketch: Sketch,
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
    stderr: File,
    time: f64,
    size: (u32, u32),
    /// Once the user has chosen a size, the sketch's wishes no longer count.
    is_sized: bool,
    /// Whether it has asked for another frame.
    pub is_moving: bool,
    title: String,
    /// All that a screen reader would be told.
    pub status: String,
    /// The tree of controls.
    pub tree: Value,
    pub clipboard: String,
    /// The files that it has said it saved.
    pub saved: Vec<PathBuf>,
}

impl Window {
    pub fn start(sketch: Sketch, command: &mut Command) -> Self {
        let stderr = tempfile::tempfile().unwrap();
        command.env("SKETCHBOOK_PIPED", "1").stdin(Stdio::piped());
        command
            .stdout(Stdio::piped())
            .stderr(stderr.try_clone().unwrap());
        let mut child = command.spawn().unwrap();
        let mut window = Self {
            sketch,
            answers: BufReader::new(child.stdout.take().unwrap()).lines(),
            child,
            stderr,
            time: 0.0,
            size: (0, 0),
            is_sized: false,
            is_moving: true,
            title: String::new(),
            status: String::new(),
            tree: Value::Null,
            clipboard: String::new(),
            saved: Vec::new(),
        };
        let setup = window.answer();
        match serde_json::from_value(setup["size"].clone()).unwrap() {
            Some((width, height)) => window.set_size(width, height),
            None => window.follow(&setup),
        }
        window
    }

    /// Any other line is the name of a file that has been saved.
    fn answer(&mut self) -> Value {
        for line in self.answers.by_ref() {
            let line = line.unwrap();
            match serde_json::from_str(&line) {
                Ok(answer) => return answer,
                Err(_) => self.saved.push(line.into()),
            }
        }
        panic!("{} has ended: {}", self.sketch.name(), self.warnings());
    }

    /// Gives an `Input`, with no frame after it.
    pub fn give(&mut self, input: Value) {
        self.order(json!({"time": self.time, "input": input}));
    }

    fn order(&mut self, order: Value) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{order}").unwrap();
        let effects = self.answer();
        let mut wish = None;
        for effect in effects.as_array().unwrap() {
            let text = |name: &str| effect[name].as_str().map(str::to_owned);
            self.is_moving |= effect == "Redraw" || effect["RedrawAfter"].is_number();
            self.title = text("Title").unwrap_or(self.title.clone());
            self.status = text("Status").unwrap_or(self.status.clone());
            self.clipboard = text("Copy").unwrap_or(self.clipboard.clone());
            if let Some(tree) = effect.get("Controls") {
                self.tree = tree.clone();
            }
            wish = effect.get("Size").or(wish);
        }
        if let Some(wish) = wish.filter(|_| !self.is_sized) {
            self.follow(wish);
        }
    }

    /// Takes the sketch's own size, or the least that it needs.
    fn follow(&mut self, wish: &Value) {
        let side = |axis: usize| {
            let own = wish["own"][axis].as_f64().unwrap();
            own.max(wish["least"][axis].as_f64().unwrap()) as u32
        };
        self.tell_size(side(0), side(1));
    }

    fn tell_size(&mut self, width: u32, height: u32) {
        self.size = (width, height);
        let size = json!({"pixels": self.size, "scale_factor": 1.0, "is_full_screen": false});
        self.give(json!({ "Resized": size }));
    }

    /// With no frame after it.
    pub fn set_size(&mut self, width: u32, height: u32) {
        self.is_sized = true;
        self.tell_size(width, height);
    }

    pub fn frame_after(&mut self, seconds: f64) {
        self.time += seconds;
        self.is_moving = false;
        self.give(json!("Frame"));
    }

    pub fn settle(&mut self) {
        for _ in 0..MOST_FRAMES_TO_REST {
            if !self.is_moving {
                self.time += PAUSE_SECONDS;
                return;
            }
            self.frame_after(FRAME_SECONDS);
        }
        panic!(
            "{} does not come to rest: {}",
            self.sketch.name(),
            self.status
        );
    }

    /// Presses keys by their X names, such as `ctrl+z Next 3`, with no frame after them.
    pub fn press_keys(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            let stroke = stroke_of(chord);
            self.give(json!({ "KeyDown": stroke }));
            self.give(json!({"KeyUp": stroke["code"]}));
        }
    }

    pub fn keys(&mut self, keys: &str) {
        self.press_keys(keys);
        self.settle();
    }

    pub fn point_at(&mut self, pixel: Option<(u32, u32)>) {
        self.give(json!({ "Pointer": pixel }));
    }

    /// Holds a `button` down along a `path`, with no frame after it.
    pub fn drag_with(&mut self, button: &str, path: &[(u32, u32)]) {
        self.point_at(Some(path[0]));
        self.give(json!({ "Pressed": button }));
        for &pixel in &path[1..] {
            self.point_at(Some(pixel));
        }
        self.give(json!({ "Released": button }));
    }

    /// The pointer then leaves the window.
    pub fn drag(&mut self, path: &[(u32, u32)]) {
        self.drag_with("Left", path);
        self.point_at(None);
        self.settle();
    }

    /// Clicks at each pixel, faster than frames are drawn.
    pub fn clicks(&mut self, pixels: &[(u32, u32)]) {
        for &pixel in pixels {
            self.drag_with("Left", &[pixel]);
        }
        self.settle();
    }

    pub fn right_click(&mut self, pixel: (u32, u32)) {
        self.drag_with("Right", &[pixel]);
        self.settle();
    }

    pub fn drop_file(&mut self, file: &Path) {
        self.give(json!({"Dropped": [file]}));
        self.settle();
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.set_size(width, height);
        self.settle();
    }

    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// All that the window shows. This needs a graphics driver.
    pub fn picture(&mut self) -> RgbImage {
        let folder = scratch();
        let file = folder.path().join("window.png");
        self.save_screenshot(&file);
        open_picture(file)
    }

    /// The `file` is a PNG or a PDF.
    pub fn save_screenshot(&mut self, file: &Path) {
        self.order(json!({"time": self.time, "input": "Frame", "screenshot": file}));
    }

    /// What Ctrl+S saves. This needs a graphics driver.
    pub fn saved_picture(&mut self) -> RgbImage {
        self.saved.clear();
        self.press_keys("ctrl+s");
        while self.saved.is_empty() {
            assert!(self.is_moving, "nothing is saved: {}", self.status);
            self.frame_after(0.0);
        }
        let picture = open_picture(&self.saved[0]);
        std::fs::remove_file(&self.saved[0]).unwrap();
        picture
    }

    /// Checks that it saves what these options export.
    #[track_caller]
    pub fn assert_shows(&mut self, options: &str) {
        let (width, height) = self.size;
        let expected = self
            .sketch
            .picture(&format!("{options} --size {width}x{height}"));
        let seen = self.saved_picture();
        assert_alike(&seen, &expected, SAME_STATE / 2.0);
    }

    /// What it has written to standard error so far.
    pub fn warnings(&mut self) -> String {
        let mut text = String::new();
        self.stderr.rewind().unwrap();
        self.stderr.read_to_string(&mut text).unwrap();
        text
    }

    pub fn close(mut self) -> Finished {
        drop(self.child.stdin.take());
        let lines: Vec<String> = self.answers.by_ref().map(Result::unwrap).collect();
        Finished {
            status: self.child.wait().unwrap().code(),
            stdout: lines.join("\n"),
            stderr: self.warnings(),
        }
    }

    /// Closes it, and gives the options of the resume line.
    pub fn quit(self) -> String {
        let finished = self.close();
        let options = finished.resume_line();
        finished.success();
        options
    }

    /// Quits, and gives the state that the resume line describes.
    pub fn final_state(self) -> Value {
        self.sketch.json(&self.quit())
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
