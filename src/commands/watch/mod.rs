//! `watch`: builds a sketch again whenever it is saved, and hands each build to the window.

mod advice;
mod compiler;
mod diagnostic;
mod process;
mod quick_build;
mod rustc_call;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{Receiver, Sender, channel};

use self::compiler::Failure;
pub use self::compiler::first_error_in;
use self::quick_build::QuickBuild;
use super::project::{Project, Sketch};
use crate::stage::native::viewer::{self, News};
use crate::stage::native::watching::Watcher;
use crate::stage::{Error, Result};

enum Change {
    Saved(Vec<PathBuf>),
    /// The sketch has read these, so a change to one needs no build.
    Opened(Vec<PathBuf>),
}

struct Builder {
    project: Project,
    sketch: Sketch,
    /// The sketch's own options.
    options: Vec<OsString>,
    /// Where its builds go.
    folder: PathBuf,
    watcher: Watcher,
    /// The files whose change needs a build.
    sources: BTreeSet<PathBuf>,
    quick_build: Option<QuickBuild>,
    /// The last build, if it was good.
    program: Option<PathBuf>,
    news: Sender<News>,
}

pub fn watch(
    project: Project,
    name: Option<&str>,
    options: Vec<OsString>,
    from_start: bool,
) -> Result {
    let sketch = match name {
        Some(name) => project.sketch_named(name)?.clone(),
        None => project.only_sketch()?.clone(),
    };
    let name = sketch.name.clone();
    let (news, builds) = channel();
    let (change_sender, changes) = channel();
    let builder = Builder {
        folder: project.cargo_folders()?.target_directory.join("watch"),
        watcher: start_watcher(change_sender.clone(), &name)?,
        project,
        sketch,
        options,
        sources: BTreeSet::new(),
        quick_build: None,
        program: None,
        news,
    };
    std::thread::spawn(move || builder.run(&changes));
    let on_opened = move |files| {
        let _ = change_sender.send(Change::Opened(files));
    };
    let shown = viewer::show(&name, builds, on_opened, from_start);
    process::stop();
    shown
}

fn start_watcher(changes: Sender<Change>, sketch_name: &str) -> Result<Watcher> {
    let watcher = Watcher::new(move |files| {
        let _ = changes.send(Change::Saved(files));
    });
    watcher.map_err(|cause| {
        Error::failure(format!(
            "files cannot be watched ({cause}); use cargo run --example {sketch_name}"
        ))
    })
}

impl Builder {
    fn run(mut self, changes: &Receiver<Change>) {
        self.watch_sources(vec![self.project.folder.join("Cargo.toml")]);
        self.watch_sources(self.sketch.sources());
        self.build_with_cargo();
        while let Ok(first) = changes.recv() {
            let mut saved = Vec::new();
            self.note(first, &mut saved);
            // Whatever was saved during a build makes just one more build.
            for change in changes.try_iter() {
                self.note(change, &mut saved);
            }
            if !saved.is_empty() {
                self.respond_to(&saved);
            }
        }
    }

    fn note(&mut self, change: Change, saved: &mut Vec<PathBuf>) {
        match change {
            Change::Saved(files) => saved.extend(files),
            Change::Opened(files) => {
                for file in files {
                    let _ = self.watcher.add(&file);
                }
            }
        }
    }

    fn respond_to(&mut self, saved: &[PathBuf]) {
        // The running sketch reads its shaders again by itself.
        let shaders = self.sketch.shaders();
        if self.program.is_some() && saved.iter().all(|file| shaders.contains(file)) {
            return;
        }
        let mut saved_sources = saved.to_vec();
        saved_sources.retain(|file| self.sources.contains(file));
        if !saved_sources.is_empty() {
            return self.build_after(&saved_sources);
        }
        match self.program.clone() {
            // What a broken build lacked may be a new file.
            None => self.build_with_cargo(),
            Some(_) if saved.iter().all(|path| path.is_dir()) => {}
            // It is a file that the sketch reads, so starting again is enough.
            Some(program) => self.announce_program(program),
        }
    }

    fn build_after(&mut self, saved_sources: &[PathBuf]) {
        match &self.quick_build {
            Some(quick_build) if quick_build.covers(saved_sources) => {
                let built = quick_build.run();
                let sources = quick_build.sources();
                self.announce(built);
                self.watch_sources(sources);
            }
            _ => self.build_with_cargo(),
        }
    }

    fn build_with_cargo(&mut self) {
        self.quick_build = None;
        let built = compiler::cargo_build(&self.project, &self.sketch);
        self.watch_sources(self.sketch.sources());
        let program = match built {
            Ok(program) => program,
            Err(failure) => return self.announce_failure(failure),
        };
        self.watch_sources(compiler::sources_of(&program, &self.project.folder));
        self.announce(compiler::runnable_copy(program, &self.folder));
        self.quick_build = QuickBuild::prepare(&self.project, &self.sketch, &self.folder);
        eprintln!("Watching {}. Save a change to see it.", self.sketch.name);
    }

    fn watch_sources(&mut self, files: Vec<PathBuf>) {
        for file in files {
            let is_new = self.sources.insert(file.clone());
            if is_new && let Err(cause) = self.watcher.add(&file) {
                let file = file.display();
                eprintln!("warning: a change to {file} will not be noticed: {cause}");
            }
        }
    }

    fn announce(&mut self, built: std::result::Result<PathBuf, Failure>) {
        match built {
            Ok(program) => self.announce_program(program),
            Err(failure) => self.announce_failure(failure),
        }
    }

    fn announce_program(&mut self, program: PathBuf) {
        let mut command = Command::new(&program);
        command.args(&self.options);
        if let Some(quick_build) = &self.quick_build {
            quick_build.add_library_path(&mut command);
        }
        self.program = Some(program);
        self.tell_window(News::Built(Box::new(command)));
    }

    fn announce_failure(&mut self, failure: Failure) {
        // The cure may be a new file in any of these folders.
        for folder in self.sources.iter().filter_map(|file| file.parent()) {
            let _ = self.watcher.add(folder);
        }
        if let Some(file) = failure.file {
            self.watch_sources(vec![self.project.folder.join(file)]);
        }
        self.program = None;
        self.tell_window(News::Failed {
            heading: failure.heading,
            details: failure.details,
        });
    }

    fn tell_window(&self, news: News) {
        let _ = self.news.send(news);
        viewer::nudge();
    }
}
