//! The quick way to build a sketch: the compiler alone, against one shared library that holds all of
//! sketchbook. That leaves the linker almost nothing to do. Where it fails, Cargo builds as usual.

use std::ffi::OsString;
use std::fs;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rustc_hash::FxBuildHasher;

use super::compiler::{self, Failure};
use crate::commands::project::{Project, Sketch};

/// No compiler has this option, so Cargo fails at once, and shows the command that it ran.
const PROBE: &str = "--sketchbook-probe";
const LIBRARY: &str = "sketchbook_shared";

type Variables = Vec<(String, String)>;

pub struct Shortcut {
    /// Cargo's own command for the sketch, less what says where its output goes.
    variables: Variables,
    words: Vec<String>,
    root: PathBuf,
    library: PathBuf,
    /// Where the shared standard library is.
    standard: PathBuf,
    program: PathBuf,
}

impl Shortcut {
    pub fn prepare(project: &Project, sketch: &Sketch, folder: &Path) -> Option<Self> {
        // A Windows library cannot export this many names.
        let (variables, words) = cfg!(unix).then(|| command_of(project, sketch))??;
        let rlib = PathBuf::from(
            words
                .iter()
                .find_map(|word| word.strip_prefix("sketchbook="))?,
        );
        let compiler = words
            .iter()
            .take_while(|word| !word.starts_with('-'))
            .last()?;
        let standard = Command::new(compiler)
            .args(["--print", "target-libdir"])
            .current_dir(&project.folder)
            .output()
            .ok()?
            .stdout;
        let shared = folder.join(format!("{:016x}", FxBuildHasher.hash_one(&rlib)));
        let shortcut = Self {
            variables,
            root: project.places().ok()?.workspace_root,
            library: shared.join(format!("lib{LIBRARY}{}", std::env::consts::DLL_SUFFIX)),
            standard: String::from_utf8(standard).ok()?.trim().into(),
            program: shared.join(&sketch.name).join(&sketch.name),
            words,
        };
        fs::create_dir_all(shortcut.program.parent()?).ok()?;
        let age = |file: &Path| file.metadata().and_then(|about| about.modified()).ok();
        if age(&shortcut.library) < age(&rlib) {
            shortcut.link_library()?;
        }
        // This also warms the compiler's cache. If the source has just been broken, the way is still good.
        let trial = compiler::build(&mut shortcut.command(), true);
        (trial.is_ok() || trial.is_err_and(|failure| failure.file.is_some())).then_some(shortcut)
    }

    fn link_library(&self) -> Option<()> {
        let (source, draft) = (
            self.library.with_extension("rs"),
            tempfile::tempdir_in(self.library.parent()?).ok()?,
        );
        fs::write(&source, "pub use sketchbook::*;\n").ok()?;
        let is_kept = |pair: &&[String]| {
            pair[0] == "-L" || pair[1].starts_with("sketchbook=") || pair[1].starts_with("linker=")
        };
        let mut command = self.compiler(
            self.words
                .iter()
                .take_while(|word| !word.starts_with('-'))
                .chain(self.words.windows(2).filter(is_kept).flatten()),
        );
        command
            .args([
                "--crate-name",
                LIBRARY,
                "--crate-type=dylib",
                "--edition=2024",
                "-Cprefer-dynamic",
                "-Cstrip=debuginfo",
            ])
            .arg(source);
        if cfg!(target_os = "linux") {
            // Otherwise each start looks up every function that the library calls in itself.
            command.arg("-Clink-arg=-Wl,-Bsymbolic-functions");
        }
        compiler::run(command.arg("--out-dir").arg(draft.path()), drop).then_some(())?;
        fs::rename(draft.path().join(self.library.file_name()?), &self.library).ok()
    }

    fn compiler<'a>(&self, mut words: impl Iterator<Item = &'a String>) -> Command {
        let mut command = Command::new(words.next().map_or("rustc", |word| word));
        command
            .args(words)
            .envs(self.variables.iter().cloned())
            .current_dir(&self.root)
            .stdin(Stdio::null())
            .stderr(Stdio::piped());
        command
    }

    fn command(&self) -> Command {
        let shared = format!("sketchbook={}", self.library.display());
        let mut command = self.compiler(self.words.iter().map(|word| {
            if word.starts_with("sketchbook=") {
                &shared
            } else {
                word
            }
        }));
        let (cache, rules) = (
            self.program.with_extension("cache"),
            self.program.with_extension("d"),
        );
        command.args([
            "-Cprefer-dynamic",
            // A second pass over the optimised code takes time, and the gallery runs no faster for it.
            "-Clto=off",
            "--error-format=json",
            &format!("-Cincremental={}", cache.display()),
        ]);
        command
            .arg(format!("--emit=dep-info={}", rules.display()))
            .arg("--emit=link")
            .arg("-o")
            .arg(&self.program);
        command
    }

    pub fn build(&self) -> Result<PathBuf, Failure> {
        compiler::build(&mut self.command(), false).map(|_| self.program.clone())
    }

    /// The sketch's own files, without those of the library.
    pub fn sources(&self) -> Vec<PathBuf> {
        compiler::sources_in(&self.program.with_extension("d"), &self.root)
    }

    pub fn compiles(&self, file: &PathBuf) -> bool {
        self.sources().contains(file)
    }

    /// The variable that lets a build find its libraries.
    pub fn library_path(&self) -> (&'static str, OsString) {
        let name = if cfg!(target_os = "macos") {
            "DYLD_LIBRARY_PATH"
        } else {
            "LD_LIBRARY_PATH"
        };
        let usual = std::env::var_os(name)
            .into_iter()
            .flat_map(|paths| std::env::split_paths(&paths).collect::<Vec<_>>());
        let folders = [self.library.with_file_name(""), self.standard.clone()]
            .into_iter()
            .chain(usual);
        (name, std::env::join_paths(folders).unwrap_or_default())
    }
}

/// The variables and the words that Cargo compiles the sketch with.
fn command_of(project: &Project, sketch: &Sketch) -> Option<(Variables, Vec<String>)> {
    let (mut cargo, mut said) = (project.cargo(), String::new());
    cargo
        .args(["rustc", "-vv", "--color=never"])
        .args(sketch.target())
        .args(["--", PROBE])
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    compiler::run(&mut cargo, |line| said += &(line + "\n"));
    let line = said.rsplit_once("Running `")?.1.split_once("`\n")?.0;
    let mut words = shlex::split(line)?.into_iter().peekable();
    let is_variable = |word: &String| {
        word.split_once('=')
            .is_some_and(|(name, _)| !name.contains('/'))
    };
    let variables = std::iter::from_fn(|| words.next_if(is_variable))
        .filter_map(|word| {
            word.split_once('=')
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
        })
        .collect();
    let mut kept = Vec::new();
    while let Some(word) = words.next() {
        let is_output = |next: &String| {
            word == "--out-dir"
                || word == "-C"
                    && ["extra-filename=", "incremental="]
                        .iter()
                        .any(|start| next.starts_with(start))
        };
        if words.next_if(is_output).is_none()
            && !["--emit", "--json", "--error-format", "--verbose", PROBE]
                .iter()
                .any(|start| word.starts_with(start))
        {
            kept.push(word);
        }
    }
    line.contains(PROBE).then_some((variables, kept))
}
