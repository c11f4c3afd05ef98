//! Prints the resume line once, however the window ends.

use std::sync::Mutex;

use crate::stage::command_line::shell_line;
use crate::stage::output::announce;

static OPTIONS: Mutex<Option<Vec<String>>> = Mutex::new(None);

pub(super) fn remember(options: Vec<String>) {
    if let Ok(mut latest) = OPTIONS.lock() {
        *latest = Some(options);
    }
}

pub(super) extern "C" fn say() {
    if let Some(options) = OPTIONS.lock().ok().and_then(|mut latest| latest.take()) {
        announce(&format!("resume: {}", shell_line(&options)));
    }
}

/// Covers the ends that do not come back through the event loop.
pub(super) fn arrange() {
    // Xlib calls `exit` when it loses its display.
    // SAFETY: `say` takes nothing and does not unwind.
    unsafe { libc::atexit(say) };

    // winit and wgpu panic when a window is destroyed under them. That is no news to the user; a
    // panic in a sketch is, to whoever is writing it.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        let is_from_window = ["winit-", "wgpu-"].iter().any(|name| file.contains(name));
        if !is_from_window || crate::stage::render::is_verbose() {
            usual(panic);
        }
    }));
}
