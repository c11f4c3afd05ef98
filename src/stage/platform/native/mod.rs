//! A desktop: its command line, its windows and its files.

mod clipboard;
#[cfg(windows)]
mod console;
mod defaults;
mod driver;
mod event_loop;
mod events;
mod ffmpeg;
mod file_requests;
mod installed_fonts;
mod keeping;
mod launching;
mod live_files;
mod local_sketch;
mod memory;
mod monitors;
mod open_window;
mod own_crate;
mod own_lesson;
mod piped;
mod reading_driver;
mod recorder;
mod records;
mod requirements;
mod resume_line;
mod saving;
mod screen;
mod screen_reader;
mod services;
pub mod storage;
mod terminal;
mod unwritable;
mod video;
mod watched;
pub mod watching;
mod window_setup;

pub use launching::launch;
pub use watched::viewer;
