//! Notices when the theme file that is in use has been saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::services::wake;
use super::watching::Watcher;
use crate::stage::context::warn;
use crate::theme::ThemeChoice;

#[derive(Default)]
pub struct ThemeWatcher {
    file: Option<PathBuf>,
    /// It watches for as long as it is kept.
    watcher: Option<Watcher>,
    was_saved: Arc<AtomicBool>,
}

impl ThemeWatcher {
    pub fn follow(&mut self, choice: &ThemeChoice) {
        let ThemeChoice::File(file) = choice else {
            return;
        };
        if self.file.as_ref() == Some(file) {
            return;
        }
        self.file = Some(file.clone());
        if let Err(error) = self.watch(file) {
            warn(format!("The theme will not be reloaded: {error}"));
        }
    }

    fn watch(&mut self, file: &Path) -> notify_debouncer_mini::notify::Result<()> {
        let was_saved = self.was_saved.clone();
        let watcher = Watcher::new(move |_| {
            was_saved.store(true, Ordering::Relaxed);
            wake();
        })?;
        self.watcher.insert(watcher).add(file)
    }

    /// Whether it has been saved since this was last asked.
    pub fn take_save(&self) -> bool {
        self.was_saved.swap(false, Ordering::Relaxed)
    }
}
