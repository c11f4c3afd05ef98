//! Notices when a theme file is saved, without polling.

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::stage::theme::ThemeChoice;

/// Calls `saved` for as long as the watcher lives.
pub(super) fn watch(
    theme: &ThemeChoice,
    saved: impl Fn() + Send + 'static,
) -> notify::Result<Option<RecommendedWatcher>> {
    let ThemeChoice::File(path) = theme else { return Ok(None) };
    let file = path.canonicalize()?;
    // Many editors save by renaming a new file over the old one, so it is the folder that lasts.
    let folder = file.parent().unwrap_or(&file).to_owned();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.contains(&file)) {
            saved();
        }
    })?;
    watcher.watch(&folder, RecursiveMode::NonRecursive)?;
    Ok(Some(watcher))
}
