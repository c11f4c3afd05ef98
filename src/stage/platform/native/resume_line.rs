//! Prints the resume line once, however the window ends.

use std::io::{self, Write};
use std::sync::Mutex;

static OPTIONS: Mutex<Option<Vec<String>>> = Mutex::new(None);

pub fn remember(options: Vec<String>) {
    if let Ok(mut latest) = OPTIONS.lock() {
        *latest = Some(options);
    }
}

pub extern "C" fn say() {
    if let Some(options) = OPTIONS.lock().ok().and_then(|mut latest| latest.take()) {
        announce(&format!("resume: {}", shell_line(&options)));
    }
}

/// Covers the ends that do not come back through the event loop.
pub fn arrange() {
    // Xlib calls `exit` when it loses its display.
    // SAFETY: `say` takes nothing and does not unwind.
    unsafe { libc::atexit(say) };

    // winit and wgpu panic when a window is destroyed under them. That is no news to the user; a
    // panic in a sketch is, to whoever is writing it.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        let is_from_window = ["winit-", "wgpu-"].iter().any(|name| file.contains(name));
        if !is_from_window || super::driver::is_verbose() {
            usual(panic);
        }
    }));
}

/// Prints a line while a window is open. A closed terminal must not end the lesson.
pub fn announce(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// Joins options into a line that a shell splits back into the same options.
fn shell_line(options: &[String]) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.,/=:".contains(c);
    let quote = |option: &String| match shlex::try_quote(option) {
        // shlex would quote every list of moves, for its commas.
        Ok(quoted) if option.is_empty() || !option.chars().all(is_plain) => quoted.into_owned(),
        _ => option.clone(),
    };
    options.iter().map(quote).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_line_gives_back_the_same_text() {
        let options = ["--moves", "3,7", "", "it's", "$(ls) `x` *", "a\"b\\", "~", "{a,b}", "café"];
        let options = options.map(String::from);
        let line = shell_line(&options);
        assert!(line.starts_with("--moves 3,7 '' "));
        assert_eq!(shlex::split(&line).unwrap(), options);
    }
}
