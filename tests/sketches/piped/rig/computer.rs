//! A user's folders, which outlast the windows that are opened in them.

use std::path::{Path, PathBuf};
use std::process::Command;

use image::RgbImage;
use tempfile::TempDir;

use super::window::Window;
use crate::support::{Sketch, files_in, finish, open_picture, scratch};

pub struct Computer {
    folder: TempDir,
    /// Where the sketches keep their records and settings.
    pub home: TempDir,
}

impl Computer {
    pub fn new() -> Self {
        Self {
            folder: scratch(),
            home: scratch(),
        }
    }

    /// Where the sketches are started. It is empty at first.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn command(&self, sketch: Sketch, options: &str) -> Command {
        let mut command = sketch.command(options);
        command.current_dir(self.folder());
        for name in ["XDG_STATE_HOME", "XDG_CONFIG_HOME", "APPDATA"] {
            command.env(name, self.home.path());
        }
        command
    }

    /// Once it has come to rest.
    pub fn open(&self, sketch: Sketch, options: &str) -> Window {
        let mut window = self.open_restless(sketch, options);
        window.settle();
        window
    }

    pub fn open_restless(&self, sketch: Sketch, options: &str) -> Window {
        Window::start(sketch, &mut self.command(sketch, options))
    }

    /// Writes a file of the user's.
    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder().join(name);
        std::fs::write(&path, contents).unwrap();
        path
    }

    /// What these options export on this computer, with its records.
    pub fn exported(&self, sketch: Sketch, options: &str) -> RgbImage {
        finish(&mut self.command(sketch, &format!("{options} --export seen.png"))).success();
        open_picture(self.folder().join("seen.png"))
    }

    pub fn folder_of_records(&self, sketch: Sketch) -> PathBuf {
        self.home.path().join("sketchbook/work").join(sketch.name())
    }

    pub fn records(&self, sketch: Sketch) -> Vec<PathBuf> {
        let folder = self.folder_of_records(sketch);
        std::fs::create_dir_all(&folder).unwrap();
        files_in(&folder)
            .iter()
            .map(|name| folder.join(name))
            .collect()
    }
}
