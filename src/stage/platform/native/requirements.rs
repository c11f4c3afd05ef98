//! Says what a desktop lacks before winit would panic over it.

use std::env;

use crate::stage::context::{Error, Result};

/// A library that winit loads as it starts, and its package on Debian and Ubuntu.
type Library = (&'static str, &'static str);

const X11: &[Library] = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];
const WAYLAND: &[Library] = &[
    ("libwayland-client.so.0", "libwayland-client0"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
];

const WITHOUT_WINDOW: &str = "or try --print or --export, which need no window";

pub fn check() -> Result {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let needed = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        WAYLAND
    } else if is_set("DISPLAY") {
        X11
    } else {
        let cause = "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set";
        return Err(Error::failure(format!(
            "{cause}. Start the sketch on a desktop, {WITHOUT_WINDOW}"
        )));
    };
    // Left loaded, since winit is about to want them.
    // SAFETY: these are the system's own libraries, whose initialisers winit would run anyway.
    let loads = |file| {
        unsafe { libloading::Library::new(file) }
            .map(std::mem::forget)
            .is_ok()
    };
    let (files, packages): (Vec<_>, Vec<_>) = needed
        .iter()
        .copied()
        .filter(|&(file, _)| !loads(file))
        .unzip();
    if files.is_empty() {
        return Ok(());
    }
    Err(Error::failure(format!(
        "a system library is missing: {}. Install it (on Debian or Ubuntu: sudo apt install {}), {WITHOUT_WINDOW}",
        files.join(", "),
        packages.join(" "),
    )))
}

/// winit's own message names a line of its source, and no cause.
pub fn no_display(_: winit::error::EventLoopError) -> Error {
    let named = |name| {
        env::var(name)
            .ok()
            .filter(|value| !value.is_empty())
            .map(|value| format!(" ({name}={value})"))
    };
    let which = named("WAYLAND_DISPLAY")
        .or_else(|| named("DISPLAY"))
        .unwrap_or_default();
    Error::failure(format!(
        "cannot open the display{which}. Check that it is running, {WITHOUT_WINDOW}"
    ))
}
