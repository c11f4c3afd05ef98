//! Builds the sketches once, and runs them to their end.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use image::RgbImage;
use serde_json::Value;

use super::{decode, scratch};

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

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// What cargo has built, by name: each example, and the newest version of each library. It tells a
/// test where the binaries are, but not these. Asking also brings them up to date.
static BUILT: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--examples", "--message-format=json"])
        .current_dir(project());
    let built = finish(&mut cargo);
    assert_eq!(built.status, Some(0), "{}", built.stderr);
    let artifact = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        let version = message["package_id"].as_str()?.rsplit(['@', '#']).next()?;
        let version: Vec<u32> = version
            .split('.')
            .map_while(|part| part.parse().ok())
            .collect();
        let file = message["filenames"][0].as_str()?;
        Some((
            version,
            (message["target"]["name"].as_str()?.into(), file.into()),
        ))
    };
    let mut artifacts: Vec<_> = built.stdout.lines().filter_map(artifact).collect();
    artifacts.sort();
    artifacts.into_iter().map(|(_, named)| named).collect()
});

/// Builds a sketch that is not one of the package's own, against the library as it is now.
pub fn compile(source: &Path, program: &Path) {
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition", "2024", "--crate-name", "sketch"])
        .arg(source)
        .arg("-o")
        .arg(program);
    rustc.arg("-L").arg(BUILT["nannou"].parent().unwrap());
    for name in ["sketchbook", "nannou", "clap", "rand"] {
        rustc
            .arg("--extern")
            .arg(format!("{name}={}", BUILT[name].display()));
    }
    let built = finish(&mut rustc);
    assert_eq!(built.status, Some(0), "{}", built.stderr);
}

impl Sketch {
    /// The classroom sketches, and one that leaves nearly all to the stage.
    pub const MAIN: [Self; 4] = [Self::Toads, Self::Poem, Self::Hoppers, Self::Trails];
    pub const STARTERS: [Self; 3] = [Self::ToadsStarter, Self::PoemStarter, Self::HoppersStarter];

    pub const GALLERY: [&str; 10] = [
        "paint",
        "flow",
        "life",
        "mandelbrot",
        "pointillism",
        "flock",
        "lander",
        "tree",
        "poster",
        "cube",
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

    pub fn path(self) -> &'static Path {
        static PROBE: LazyLock<PathBuf> = LazyLock::new(|| {
            let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("probe");
            compile(&project().join("tests/sketches/probe.rs"), &program);
            program
        });
        if self == Self::Probe {
            &PROBE
        } else {
            &BUILT[self.name()]
        }
    }

    /// The sketch with no display, and with `options` split as a shell would.
    pub fn command(self, options: &str) -> Command {
        let mut command = Command::new(self.path());
        command.args(shlex::split(options).expect("well-quoted options"));
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WGPU_BACKEND",
            "SKETCHBOOK_VERBOSE",
        ] {
            command.env_remove(name);
        }
        // The tester's own banned words and last states are neither read nor touched.
        let nobodys = Path::new(env!("CARGO_TARGET_TMPDIR")).join("home");
        command
            .env("XDG_CONFIG_HOME", &nobodys)
            .env("XDG_STATE_HOME", nobodys)
            .env_remove("SKETCHBOOK_SITE");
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
        let [left, top, right, bottom] = match self {
            Self::Toads => [0, 0, 100, 80],
            Self::Poem => [0, 14, 100, 80],
            Self::Hoppers => [0, 0, 48, 80],
            _ => [0, 0, 100, 100],
        };
        let (x, y) = (width * left / 100, height * top / 100);
        image::imageops::crop_imm(
            picture,
            x,
            y,
            width * right / 100 - x,
            height * bottom / 100 - y,
        )
        .to_image()
    }

    pub fn picture(self, options: &str) -> RgbImage {
        decode(&self.export(options, "png"))
    }
}

#[derive(Debug)]
pub struct Finished {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn finish(command: &mut Command) -> Finished {
    command
        .output()
        .unwrap_or_else(|cause| panic!("cannot start {command:?}: {cause}"))
        .into()
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Finished {
    /// The standard output of a run that went well and said nothing else.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    pub fn assert_error(&self, status: i32, phrases: &[&str]) {
        assert_eq!(self.status, Some(status), "{self:?}");
        assert!(!self.stderr.contains("panicked"), "{self:?}");
        for phrase in phrases {
            assert!(self.stderr.contains(phrase), "no {phrase:?} in {self:?}");
        }
    }
}
