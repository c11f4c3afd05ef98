//! The quick way to build a sketch: the compiler alone, against one shared library that holds all
//! of sketchbook. That leaves the linker almost nothing to do. If it fails, Cargo builds instead.

use std::env::{self, consts::DLL_SUFFIX};
use std::fs;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use rustc_hash::FxBuildHasher;

use super::compiler::{self, Failure, Messages};
use super::process;
use super::rustc_call::{LIBRARY_ARGUMENT, RustcCall};
use crate::commands::project::{Project, Sketch};

const SHARED_CRATE: &str = "sketchbook_shared";
/// The variable that tells a program where to find shared libraries.
const LIBRARY_PATH: &str = if cfg!(target_os = "macos") {
    "DYLD_LIBRARY_PATH"
} else {
    "LD_LIBRARY_PATH"
};

pub struct QuickBuild {
    call: RustcCall,
    /// Where the compiler runs.
    workspace: PathBuf,
    shared_library: PathBuf,
    /// Where Rust's own shared library is.
    standard_folder: PathBuf,
    program: PathBuf,
}

impl QuickBuild {
    pub fn prepare(project: &Project, sketch: &Sketch, builds_folder: &Path) -> Option<Self> {
        // A Windows library cannot export this many names.
        if !cfg!(unix) {
            return None;
        }
        let call = RustcCall::for_sketch(project, sketch)?;
        let static_library = call.static_library()?;
        let hash = FxBuildHasher.hash_one(&static_library);
        let folder = builds_folder.join(format!("{hash:016x}"));
        let sketch_folder = folder.join(&sketch.name);
        fs::create_dir_all(&sketch_folder).ok()?;
        let build = Self {
            workspace: project.cargo_folders().ok()?.workspace_root,
            shared_library: folder.join(format!("lib{SHARED_CRATE}{DLL_SUFFIX}")),
            standard_folder: standard_folder(&call, &project.folder)?,
            program: sketch_folder.join(&sketch.name),
            call,
        };
        if last_change(&build.shared_library) < last_change(&static_library) {
            build.link_shared_library(&folder)?;
        }
        // The trial also warms the compiler's cache.
        match compiler::build(&mut build.command(), Messages::Hidden) {
            // A fault in the source, which may just have been broken, is no fault of this way.
            Err(failure) if failure.file.is_none() => None,
            _ => Some(build),
        }
    }

    fn link_shared_library(&self, folder: &Path) -> Option<()> {
        let source = self.shared_library.with_extension("rs");
        fs::write(&source, "pub use sketchbook::*;\n").ok()?;
        let drafts = tempfile::tempdir_in(folder).ok()?;

        let mut command = self.call.compiler();
        command.current_dir(&self.workspace);
        command.args(self.call.linking_arguments());
        command.args(["--crate-name", SHARED_CRATE, "--crate-type=dylib"]);
        command.args(["--edition=2024", "-Cprefer-dynamic", "-Cstrip=debuginfo"]);
        if cfg!(target_os = "linux") {
            // Otherwise each start looks up every function that the library calls in itself.
            command.arg("-Clink-arg=-Wl,-Bsymbolic-functions");
        }
        command.arg(source).arg("--out-dir").arg(drafts.path());
        if !process::run(&mut command, |_line| {}) {
            return None;
        }
        let draft = drafts.path().join(self.shared_library.file_name()?);
        fs::rename(draft, &self.shared_library).ok()
    }

    fn command(&self) -> Command {
        let mut command = self.call.compiler();
        command.current_dir(&self.workspace);
        for argument in &self.call.arguments {
            if argument.starts_with(LIBRARY_ARGUMENT) {
                let library = self.shared_library.display();
                command.arg(format!("{LIBRARY_ARGUMENT}{library}"));
            } else {
                command.arg(argument);
            }
        }
        command.args(["-Cprefer-dynamic", "--error-format=json"]);
        // A second pass over the optimised code takes time, and the gallery runs no faster for it.
        command.arg("-Clto=off");
        let cache = self.program.with_extension("cache");
        command.arg(format!("-Cincremental={}", cache.display()));
        let list_of_sources = self.program.with_extension("d");
        command.arg(format!("--emit=dep-info={}", list_of_sources.display()));
        command.args(["--emit=link", "-o"]).arg(&self.program);
        command
    }

    /// Gives the program that it has built.
    pub fn run(&self) -> Result<PathBuf, Failure> {
        compiler::build(&mut self.command(), Messages::Shown)?;
        Ok(self.program.clone())
    }

    /// The sketch's own files, without those of the library.
    pub fn sources(&self) -> Vec<PathBuf> {
        compiler::sources_of(&self.program, &self.workspace)
    }

    /// Whether it brings in a change to all of these files.
    pub fn covers(&self, files: &[PathBuf]) -> bool {
        let sources = self.sources();
        files.iter().all(|file| sources.contains(file))
    }

    /// Lets the program that `command` starts find its libraries.
    pub fn add_library_path(&self, command: &mut Command) {
        let mut folders = vec![
            self.shared_library.with_file_name(""),
            self.standard_folder.clone(),
        ];
        if let Some(usual) = env::var_os(LIBRARY_PATH) {
            folders.extend(env::split_paths(&usual));
        }
        command.env(LIBRARY_PATH, env::join_paths(folders).unwrap_or_default());
    }
}

fn standard_folder(call: &RustcCall, project_folder: &Path) -> Option<PathBuf> {
    let mut command = call.compiler();
    command.args(["--print", "target-libdir"]);
    let output = command.current_dir(project_folder).output().ok()?;
    Some(String::from_utf8(output.stdout).ok()?.trim().into())
}

fn last_change(file: &Path) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}
