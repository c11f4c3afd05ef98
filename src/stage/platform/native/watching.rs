//! Notices when files are saved, without polling.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use notify_debouncer_mini::notify::{self, RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{
    DebounceEventResult, DebouncedEventBatch, DebouncedEventKind, Debouncer, new_debouncer,
};

/// An editor may empty a file before it writes it, so it is read a moment after its last change.
const SETTLING: Duration = Duration::from_millis(60);

/// What tells a file that was saved from one that was only read.
type Stamp = Option<(SystemTime, u64)>;

/// The watched files, each as it was last seen.
#[derive(Clone, Default)]
struct Stamps(Arc<Mutex<BTreeMap<PathBuf, Stamp>>>);

impl Stamps {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Stamp>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&self, file: &Path) {
        self.lock().entry(file.to_owned()).or_insert(stamp(file));
    }

    /// The files that have changed since this was last asked.
    fn take_changes(&self) -> Vec<PathBuf> {
        let mut changed = Vec::new();
        for (file, last_seen) in self.lock().iter_mut() {
            let now = stamp(file);
            if now != *last_seen {
                *last_seen = now;
                changed.push(file.clone());
            }
        }
        changed
    }
}

pub struct Watcher {
    debouncer: Debouncer<RecommendedWatcher>,
    stamps: Stamps,
    folders: BTreeSet<PathBuf>,
}

impl Watcher {
    /// Calls `saved` with the files that have changed, for as long as it lives.
    pub fn new(saved: impl Fn(Vec<PathBuf>) + Send + 'static) -> notify::Result<Self> {
        let stamps = Stamps::default();
        let same_stamps = stamps.clone();
        let debouncer = new_debouncer(SETTLING, move |batch: DebounceEventResult| {
            if is_still_changing(&batch) {
                return;
            }
            let changed = same_stamps.take_changes();
            if !changed.is_empty() {
                saved(changed);
            }
        })?;
        Ok(Self {
            debouncer,
            stamps,
            folders: BTreeSet::new(),
        })
    }

    pub fn add(&mut self, file: &Path) -> notify::Result<()> {
        self.stamps.add(file);
        // Many editors save by renaming a new file over the old one, so only the folder lasts.
        let real_file = file.canonicalize().or_else(|_| std::path::absolute(file))?;
        let Some(folder) = real_file.parent() else {
            return Ok(());
        };
        if self.folders.insert(folder.to_owned()) {
            let watcher = self.debouncer.watcher();
            watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }
        Ok(())
    }
}

fn stamp(file: &Path) -> Stamp {
    let about = file.metadata().ok()?;
    Some((about.modified().ok()?, about.len()))
}

/// Whether the batch comes in the middle of a burst of changes. One more follows its end.
fn is_still_changing(batch: &DebounceEventResult) -> bool {
    let Ok(DebouncedEventBatch::Events(events)) = batch else {
        return false;
    };
    let mut events = events.iter();
    !events.any(|event| event.kind == DebouncedEventKind::Any)
}
