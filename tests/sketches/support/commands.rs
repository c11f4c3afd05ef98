//! Runs a program to its end, cut off from the tester's own fonts, settings and saved states.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::files::scratch;

/// What would let the tester's desktop or wishes change what a sketch does.
const TESTERS_VARIABLES: [&str; 7] = [
    "DISPLAY",
    "WAYLAND_DISPLAY",
    "WAYLAND_SOCKET",
    "WGPU_BACKEND",
    "SKETCHBOOK_VERBOSE",
    "SKETCHBOOK_SITE",
    "SKETCHBOOK_PIPED",
];

/// Holds the home folders of this run. What the last run left there is gone.
static HOMES: LazyLock<PathBuf> = LazyLock::new(|| {
    let homes = Path::new(env!("CARGO_TARGET_TMPDIR")).join("homes");
    let _ = fs::remove_dir_all(&homes);
    fs::create_dir_all(&homes).unwrap();
    // On Linux this has a sketch look for installed fonts in one empty folder.
    let no_fonts = r#"<fontconfig><dir prefix="relative">no-fonts</dir></fontconfig>"#;
    fs::write(homes.join("fonts.conf"), no_fonts).unwrap();
    homes
});

/// Gives the program no display, no installed fonts, and a home where nothing is kept yet.
pub fn isolated(command: &mut Command) -> &mut Command {
    static HOMES_GIVEN: AtomicUsize = AtomicUsize::new(0);
    let home = HOMES.join(HOMES_GIVEN.fetch_add(1, Ordering::Relaxed).to_string());
    for name in ["XDG_CONFIG_HOME", "XDG_STATE_HOME", "APPDATA"] {
        command.env(name, &home);
    }
    for name in TESTERS_VARIABLES {
        command.env_remove(name);
    }
    command.env("FONTCONFIG_FILE", HOMES.join("fonts.conf"))
}

/// What plain `cargo run` starts, in `folder`.
pub fn sketchbook(folder: impl AsRef<Path>, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sketchbook"));
    isolated(&mut command).args(arguments).current_dir(folder);
    command
}

#[derive(Debug)]
pub struct Finished {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn finish(command: &mut Command) -> Finished {
    output_of(command).into()
}

fn output_of(command: &mut Command) -> Output {
    match command.output() {
        Ok(output) => output,
        Err(cause) => panic!("cannot start {command:?} ({cause}); tools/test installs it"),
    }
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Finished {
    /// The standard output of a run that went well and said nothing else.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.stderr, "");
        assert_eq!(self.status, Some(0));
        self.stdout
    }

    /// The options that a window printed as it closed.
    #[track_caller]
    pub fn resume_line(&self) -> String {
        let last_line = self.stdout.lines().last().unwrap_or_default();
        match last_line.strip_prefix("resume: ") {
            Some(options) => options.to_owned(),
            None => panic!("no resume line in {self:?}"),
        }
    }

    #[track_caller]
    pub fn assert_error(&self, status: i32, phrases: &[&str]) {
        assert_eq!(self.status, Some(status), "{self:?}");
        assert!(!self.stderr.contains("panicked"), "{self:?}");
        for phrase in phrases {
            self.assert_says(phrase);
        }
    }

    #[track_caller]
    pub fn assert_says(&self, phrase: &str) {
        assert!(self.stderr.contains(phrase), "no {phrase:?} in {self:?}");
    }
}

/// What another program prints, where its options name a file `input` that holds these bytes.
pub fn through(program: &str, options: &str, input: &[u8]) -> Vec<u8> {
    let folder = scratch();
    fs::write(folder.path().join("input"), input).unwrap();
    let mut command = Command::new(program);
    let output = output_of(command.args(options.split(' ')).current_dir(&folder));
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaints}");
    output.stdout
}

/// The text of each page of a PDF, with single spaces.
pub fn pages_of(pdf: &[u8]) -> Vec<String> {
    const PAGE_BREAK: char = '\x0c';
    let text = String::from_utf8(through("pdftotext", "-layout input -", pdf)).unwrap();
    let mut pages = Vec::new();
    for page in text.split_terminator(PAGE_BREAK) {
        let words: Vec<&str> = page.split_whitespace().collect();
        pages.push(words.join(" "));
    }
    pages
}
