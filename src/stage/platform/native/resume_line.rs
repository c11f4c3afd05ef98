//! Prints the resume line once, however the window ends.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use super::{driver, keeping, storage};
use crate::files::user_files::as_file_name;
use crate::stage::context::Result;
use crate::stage::runtime::shell;
use crate::stage::runtime::{Keeper, shorten};

struct Unsaid {
    sketch: String,
    /// What starts the sketch, up to its options.
    command: String,
}

static UNSAID: Mutex<Option<Unsaid>> = Mutex::new(None);

/// Covers the ends that do not come back through the event loop.
pub fn arrange(sketch: String, command: String) {
    keeping::start(&sketch);
    *UNSAID.lock().unwrap_or_else(PoisonError::into_inner) = Some(Unsaid { sketch, command });
    // Xlib calls `exit` when it loses its display.
    // SAFETY: `say` takes nothing and does not unwind.
    unsafe { libc::atexit(say) };
    hush_panics_of_the_window();
}

/// winit and wgpu panic when a window is destroyed under them. That is no news to the user; a panic
/// in a sketch is, to whoever is writing it.
fn hush_panics_of_the_window() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        let is_from_window = file.contains("winit-") || file.contains("wgpu-");
        if !is_from_window || driver::is_verbose() {
            usual(panic);
        }
    }));
}

pub extern "C" fn say() {
    let mut unsaid = UNSAID.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(Unsaid { sketch, command }) = unsaid.take() else {
        return;
    };
    keeping::write_what_is_new();
    if let Some(options) = short_options(&sketch, &keeping::keeper()) {
        let line = shell::line(&options);
        announce(&format!("{command} {line}\nresume: {line}"));
    }
}

/// If the file cannot be written, a line that is too long is better than none.
fn short_options(sketch: &str, keeper: &Keeper) -> Option<Vec<String>> {
    let options = keeper.resume_options()?;
    let Some(short) = shorten(&as_file_name(sketch), &options) else {
        return Some(options);
    };
    let state_flag = keeper.resume_line.state_flag.clone();
    match write_state_file(&short.file_name, &short.file_text) {
        Ok(file) => Some([vec![state_flag, file], short.options].concat()),
        Err(_) => Some(options),
    }
}

/// These are never removed, since a resume line may have been noted down.
fn write_state_file(name: &str, text: &str) -> Result<String> {
    let file = storage::state_file("states")?.join(name);
    storage::write(&file, text)?;
    Ok(file.display().to_string())
}

/// What a user would type to start this program again.
pub fn own_command(sketch: &str) -> String {
    let program = std::env::current_exe().unwrap_or_default();
    let name = match program.file_stem() {
        Some(name) => name.to_string_lossy().into_owned(),
        None => sketch.to_owned(),
    };
    let name = shell::line(&[name]);
    if program
        .parent()
        .is_some_and(|folder| folder.ends_with("examples"))
    {
        format!("cargo run --example {name} --")
    } else if std::env::var_os("CARGO").is_some() {
        format!("cargo run --bin {name} --")
    } else {
        name
    }
}

/// Prints a line while a window is open. A closed terminal must not end the lesson.
pub fn announce(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}
