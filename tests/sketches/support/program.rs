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
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Cargo tells a test where the binaries are, but not the examples. Asking also brings them up to date.
static PROGRAMS: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--examples", "--message-format=json"]).current_dir(project());
    let built = finish(&mut cargo);
    assert_eq!(built.status, Some(0), "{}", built.stderr);
    let program = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
    };
    built.stdout.lines().filter_map(program).collect()
});

impl Sketch {
    pub const ALL: [Self; 4] = [Self::Toads, Self::Poem, Self::Hoppers, Self::Trails];

    pub fn name(self) -> &'static str {
        match self {
            Self::Toads => "toads_and_frogs",
            Self::Poem => "just_to_say",
            Self::Hoppers => "hoppers",
            Self::Trails => "trails",
        }
    }

    pub fn path(self) -> &'static Path {
        &PROGRAMS[self.name()]
    }

    /// The sketch with no display, and with `options` split as a shell would.
    pub fn command(self, options: &str) -> Command {
        let mut command = Command::new(self.path());
        command.args(shlex::split(options).expect("well-quoted options"));
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WGPU_BACKEND", "SKETCHBOOK_VERBOSE"] {
            command.env_remove(name);
        }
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
    command.output().unwrap_or_else(|cause| panic!("cannot start {command:?}: {cause}")).into()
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
