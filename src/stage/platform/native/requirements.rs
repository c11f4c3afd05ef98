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
    let mut files = Vec::new();
    let mut packages = Vec::new();
    for &(file, package) in needed_libraries()? {
        if !loads(file) {
            files.push(file);
            packages.push(package);
        }
    }
    if files.is_empty() {
        return Ok(());
    }
    Err(Error::failure(format!(
        "a system library is missing: {}. \
         Install it (on Debian or Ubuntu: sudo apt install {}), {WITHOUT_WINDOW}",
        files.join(", "),
        packages.join(" "),
    )))
}

fn needed_libraries() -> Result<&'static [Library]> {
    if setting("WAYLAND_DISPLAY").is_some() || setting("WAYLAND_SOCKET").is_some() {
        return Ok(WAYLAND);
    }
    if setting("DISPLAY").is_some() {
        return Ok(X11);
    }
    Err(Error::failure(format!(
        "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. \
         Start the sketch on a desktop, {WITHOUT_WINDOW}"
    )))
}

fn loads(file: &str) -> bool {
    // SAFETY: these are the system's own libraries, whose initialisers winit would run anyway.
    let Ok(library) = (unsafe { libloading::Library::new(file) }) else {
        return false;
    };
    // It stays loaded, since winit is about to want it.
    std::mem::forget(library);
    true
}

/// A variable of the environment as `NAME=value`, unless it is unset or empty.
fn setting(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(format!("{name}={}", value.display()))
}

/// winit's own message names a line of its source, and no cause.
pub fn no_display(_: winit::error::EventLoopError) -> Error {
    let which = match setting("WAYLAND_DISPLAY").or(setting("DISPLAY")) {
        Some(setting) => format!(" ({setting})"),
        None => String::new(),
    };
    Error::failure(format!(
        "cannot open the display{which}. Check that it is running, {WITHOUT_WINDOW}"
    ))
}
