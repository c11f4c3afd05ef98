//! Notices when a file is saved that a running sketch reads again: its theme, or a shader.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use notify_debouncer_mini::notify;

use super::services::wake;
use super::watching::Watcher;
use crate::stage::context::{Stage, warn};
use crate::stage::drawing::followed_shader_files;
use crate::theme::ThemeChoice;

#[derive(Default)]
pub struct LiveFiles {
    files: BTreeSet<PathBuf>,
    /// It watches for as long as it is kept.
    watcher: Option<Watcher>,
    was_saved: Arc<AtomicBool>,
}

pub fn live_files_of(stage: &Stage) -> Vec<PathBuf> {
    let mut files = followed_shader_files();
    if let ThemeChoice::File(theme) = &stage.theme_choice {
        files.push(theme.clone());
    }
    files
}

impl LiveFiles {
    pub fn follow(&mut self, stage: &Stage) {
        for file in live_files_of(stage) {
            if self.files.insert(file.clone())
                && let Err(error) = self.watch(&file)
            {
                warn(format!("{} will not be reloaded: {error}", file.display()));
            }
        }
    }

    fn watch(&mut self, file: &Path) -> notify::Result<()> {
        let was_saved = self.was_saved.clone();
        let watcher = match self.watcher.take() {
            Some(watcher) => watcher,
            None => Watcher::new(move |_| {
                was_saved.store(true, Ordering::Relaxed);
                wake();
            })?,
        };
        self.watcher.insert(watcher).add(file)
    }

    /// Whether one has been saved since this was last asked.
    pub fn take_save(&self) -> bool {
        self.was_saved.swap(false, Ordering::Relaxed)
    }
}
