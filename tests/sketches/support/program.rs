//! The sketches, as programs to run.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use image::{RgbImage, imageops};
use serde_json::Value;

use super::building::{compile, example, project};
use super::commands::{Finished, finish, isolated};
use super::files::scratch;
use super::picture::decode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sketch {
    Toads,
    Poem,
    Hoppers,
    Trails,
    ToadsStarter,
    PoemStarter,
    HoppersStarter,
    Gallery(&'static str),
    /// Draws the odd things that `tests/sketches/probe.rs` lists.
    Probe,
}

impl Sketch {
    /// The classroom sketches, and one that leaves nearly all to the stage.
    pub const MAIN: [Self; 4] = [Self::Toads, Self::Poem, Self::Hoppers, Self::Trails];
    /// With how many scenes each has.
    pub const LESSONS: [(Self, &str, usize); 4] = [
        (Self::Toads, "intro", 8),
        (Self::Toads, "values", 12),
        (Self::Poem, "intro", 6),
        (Self::Hoppers, "intro", 8),
    ];
    pub const STARTERS: [Self; 3] = [Self::ToadsStarter, Self::PoemStarter, Self::HoppersStarter];

    pub const GALLERY: [&str; 19] = [
        "paint",
        "flow",
        "life",
        "mandelbrot",
        "pointillism",
        "chart",
        "flock",
        "lander",
        "tree",
        "poster",
        "cube",
        "echo",
        "letters",
        "sunset",
        "ripples",
        "reaction",
        "terrain",
        "ridges",
        "maze",
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::MAIN
            .into_iter()
            .chain(Self::STARTERS)
            .chain(Self::GALLERY.map(Self::Gallery))
    }

    pub fn named(name: &str) -> Self {
        Self::all()
            .find(|sketch| sketch.name() == name)
            .unwrap_or_else(|| panic!("no sketch {name}"))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Toads => "toads_and_frogs",
            Self::Poem => "just_to_say",
            Self::Hoppers => "hoppers",
            Self::Trails => "trails",
            Self::ToadsStarter => "toads_starter",
            Self::PoemStarter => "poem_starter",
            Self::HoppersStarter => "hoppers_starter",
            Self::Gallery(name) => name,
            Self::Probe => "probe",
        }
    }

    /// Whether it goes on by itself, and so has a key for one step.
    pub fn is_simulation(self) -> bool {
        self.run("--help").success().contains("Take one step")
    }

    pub fn path(self) -> &'static Path {
        static PROBE: LazyLock<PathBuf> = LazyLock::new(|| {
            let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("probe");
            compile(&project().join("tests/sketches/probe.rs"), &program);
            program
        });
        if self == Self::Probe {
            &PROBE
        } else {
            example(self.name())
        }
    }

    /// The sketch with no display, and with `options` split as a shell would.
    pub fn command(self, options: &str) -> Command {
        let mut command = Command::new(self.path());
        command.args(shlex::split(options).expect("well-quoted options"));
        isolated(&mut command);
        command
    }

    pub fn run(self, options: &str) -> Finished {
        finish(&mut self.command(options))
    }

    /// The state that `options` describe.
    pub fn json(self, options: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{options} --json")).success()).unwrap()
    }

    /// The bytes that `--export` writes to a file with this ending.
    pub fn export(self, options: &str, ending: &str) -> Vec<u8> {
        let folder = scratch();
        let file = folder.path().join("picture").with_extension(ending);
        finish(self.command(options).arg("--export").arg(&file)).success();
        std::fs::read(file).unwrap()
    }

    /// The part of a wide window's picture that has the sketch's subject and none of its buttons,
    /// whose passing states no option brings back.
    pub fn subject(self, picture: &RgbImage) -> RgbImage {
        let (width, height) = picture.dimensions();
        // In hundredths of the picture.
        let [left, top, right, bottom] = match self {
            Self::Toads => [0, 0, 100, 80],
            Self::Poem => [0, 14, 100, 80],
            Self::Hoppers => [0, 0, 48, 80],
            // Its heavy canvas has no pixels behind a lesson's bar.
            Self::Gallery("flow") => [0, 10, 100, 90],
            _ => [0, 0, 100, 100],
        };
        let x = width * left / 100;
        let y = height * top / 100;
        let part_width = width * right / 100 - x;
        let part_height = height * bottom / 100 - y;
        imageops::crop_imm(picture, x, y, part_width, part_height).to_image()
    }

    pub fn picture(self, options: &str) -> RgbImage {
        decode(&self.export(options, "png"))
    }
}
