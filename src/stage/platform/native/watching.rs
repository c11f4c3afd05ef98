//! Notices when a file is saved, without polling.

use std::path::Path;
use std::time::Duration;

use notify_debouncer_mini::notify::{self, RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{
    DebounceEventResult, DebouncedEvent, DebouncedEventBatch, DebouncedEventKind, Debouncer,
    new_debouncer,
};

/// An editor may empty a file before it writes it, so it is read a moment after its last change.
const SETTLING: Duration = Duration::from_millis(60);

/// Calls `saved` for as long as the watcher lives.
pub fn watch(
    path: &Path,
    saved: impl Fn() + Send + 'static,
) -> notify::Result<Debouncer<RecommendedWatcher>> {
    let file = path.canonicalize()?;
    // Many editors save by renaming a new file over the old one, so it is the folder that lasts.
    let folder = file.parent().unwrap_or(&file).to_owned();
    let is_saved =
        move |event: &DebouncedEvent| event.path == file && event.kind == DebouncedEventKind::Any;
    let mut debouncer = new_debouncer(SETTLING, move |batch: DebounceEventResult| match batch {
        Ok(DebouncedEventBatch::Events(events)) if !events.iter().any(&is_saved) => {}
        _ => saved(),
    })?;
    debouncer.watcher().watch(&folder, RecursiveMode::NonRecursive)?;
    Ok(debouncer)
}
