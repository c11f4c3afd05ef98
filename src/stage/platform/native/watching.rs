//! Notices when files are saved, without polling.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use notify_debouncer_mini::notify::{self, RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{
    DebounceEventResult, DebouncedEventBatch, DebouncedEventKind, Debouncer, new_debouncer,
};

/// An editor may empty a file before it writes it, so it is read a moment after its last change.
const SETTLING: Duration = Duration::from_millis(60);

/// What tells a file that was saved from one that was only read.
type Stamp = Option<(SystemTime, u64)>;

pub struct Watcher {
    debouncer: Debouncer<RecommendedWatcher>,
    files: Arc<Mutex<BTreeMap<PathBuf, Stamp>>>,
    folders: BTreeSet<PathBuf>,
}

fn stamp(file: &Path) -> Stamp {
    file.metadata()
        .ok()
        .and_then(|about| Some((about.modified().ok()?, about.len())))
}

impl Watcher {
    /// Calls `saved` with the files that have changed, for as long as it lives.
    pub fn new(saved: impl Fn(Vec<PathBuf>) + Send + 'static) -> notify::Result<Self> {
        let files = Arc::<Mutex<BTreeMap<PathBuf, Stamp>>>::default();
        let known = files.clone();
        let debouncer = new_debouncer(SETTLING, move |batch: DebounceEventResult| {
            // In the middle of a burst. One more batch follows its end.
            if matches!(batch, Ok(DebouncedEventBatch::Events(events)) if events.iter().all(|event| event.kind != DebouncedEventKind::Any))
            {
                return;
            }
            let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
            let has_changed = |(file, old): (&PathBuf, &mut Stamp)| {
                (std::mem::replace(old, stamp(file)) != *old).then(|| file.clone())
            };
            let changed: Vec<_> = known.iter_mut().filter_map(has_changed).collect();
            if !changed.is_empty() {
                saved(changed);
            }
        })?;
        Ok(Self {
            debouncer,
            files,
            folders: BTreeSet::new(),
        })
    }

    pub fn add(&mut self, file: &Path) -> notify::Result<()> {
        self.files
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(file.to_owned())
            .or_insert_with(|| stamp(file));
        // Many editors save by renaming a new file over the old one, so it is the folder that lasts.
        let real = file.canonicalize().or_else(|_| std::path::absolute(file))?;
        match real
            .parent()
            .filter(|folder| self.folders.insert(folder.to_path_buf()))
        {
            Some(folder) => self
                .debouncer
                .watcher()
                .watch(folder, RecursiveMode::NonRecursive),
            None => Ok(()),
        }
    }
}
