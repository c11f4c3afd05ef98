//! `watch`: builds a sketch again whenever it is saved, and hands each build to the window.

mod compiler;
mod shortcut;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{Receiver, Sender, channel};

use self::compiler::Failure;
use self::shortcut::Shortcut;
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
    options: Vec<OsString>,
    /// Where its builds go.
    folder: PathBuf,
    watcher: Watcher,
    sources: BTreeSet<PathBuf>,
    shortcut: Option<Shortcut>,
    /// The last good build.
    program: Option<PathBuf>,
    news: Sender<News>,
}

pub fn watch(
    project: Project,
    name: Option<&str>,
    options: Vec<OsString>,
    from_start: bool,
) -> Result {
    let (sketch, (news, builds), (saver, changes)) =
        (project.sketch(name)?.clone(), channel(), channel());
    let (name, opener) = (sketch.name.clone(), saver.clone());
    let watcher = Watcher::new(move |files| _ = saver.send(Change::Saved(files)));
    let watcher = watcher.map_err(|cause| {
        Error::failure(format!(
            "files cannot be watched ({cause}); use cargo run --example {name}"
        ))
    })?;
    let folder = project.places()?.target_directory.join("watch");
    let builder = Builder {
        project,
        sketch,
        options,
        folder,
        watcher,
        sources: BTreeSet::new(),
        shortcut: None,
        program: None,
        news,
    };
    std::thread::spawn(move || builder.run(&changes));
    let shown = viewer::show(
        &name,
        builds,
        move |files| _ = opener.send(Change::Opened(files)),
        from_start,
    );
    compiler::stop();
    shown
}

impl Builder {
    fn run(mut self, changes: &Receiver<Change>) {
        self.watch(
            [
                self.sketch.sources(),
                vec![self.project.folder.join("Cargo.toml")],
            ]
            .concat(),
        );
        self.build_with_cargo();
        // Whatever was saved during a build makes one more build.
        while let Ok(first) = changes.recv() {
            let mut saved = Vec::new();
            for change in [first].into_iter().chain(changes.try_iter()) {
                match change {
                    Change::Saved(files) => saved.extend(files),
                    Change::Opened(files) => {
                        files.iter().for_each(|file| _ = self.watcher.add(file))
                    }
                }
            }
            let code: Vec<_> = saved
                .iter()
                .filter(|&file| self.sources.contains(file))
                .collect();
            match &mut self.shortcut {
                _ if saved.is_empty() => {}
                // What a broken build lacked may be a new file.
                _ if code.is_empty() && self.program.is_none() => self.build_with_cargo(),
                _ if code.is_empty() && saved.iter().all(|file| file.is_dir()) => {}
                _ if code.is_empty() => self.announce(Ok(self.program.clone().unwrap_or_default())),
                Some(shortcut) if code.iter().all(|file| shortcut.compiles(file)) => {
                    let (built, sources) = (shortcut.build(), shortcut.sources());
                    self.announce(built);
                    self.watch(sources);
                }
                _ => self.build_with_cargo(),
            }
        }
    }

    fn build_with_cargo(&mut self) {
        self.shortcut = None;
        let built = compiler::cargo_build(&self.project, &self.sketch);
        let listed = built.as_ref().map(|program| {
            compiler::sources_in(&program.with_extension("d"), &self.project.folder)
        });
        self.watch([listed.unwrap_or_default(), self.sketch.sources()].concat());
        let is_good = built.is_ok();
        self.announce(built.and_then(|program| compiler::unlocked(program, &self.folder)));
        if is_good {
            self.shortcut = Shortcut::prepare(&self.project, &self.sketch, &self.folder);
            eprintln!("Watching {}. Save a change to see it.", self.sketch.name);
        }
    }

    fn watch(&mut self, sources: Vec<PathBuf>) {
        for file in sources
            .into_iter()
            .filter(|file| self.sources.insert(file.clone()))
        {
            if let Err(cause) = self.watcher.add(&file) {
                eprintln!(
                    "warning: a change to {} will not be noticed: {cause}",
                    file.display()
                );
            }
        }
    }

    fn announce(&mut self, built: std::result::Result<PathBuf, Failure>) {
        let news = match built {
            Ok(program) => {
                let mut command = Command::new(self.program.insert(program));
                command
                    .args(&self.options)
                    .envs(self.shortcut.as_ref().map(Shortcut::library_path));
                News::Built(Box::new(command))
            }
            Err(Failure {
                heading,
                details,
                file,
            }) => {
                self.sources
                    .iter()
                    .filter_map(|file| file.parent())
                    .for_each(|folder| _ = self.watcher.add(folder));
                self.watch(Vec::from_iter(
                    file.map(|file| self.project.folder.join(file)),
                ));
                self.program = None;
                News::Failed { heading, details }
            }
        };
        let _ = self.news.send(news);
        viewer::nudge();
    }
}
