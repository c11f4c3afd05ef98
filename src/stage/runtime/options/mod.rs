//! The options that a sketch is started with, from a command line, a scene or a link.

// Each uses only those above it.
mod names;

pub mod shell;

mod size;

mod stage_options;

mod command_line;

mod refusals;

mod state_file;

mod invocation;

pub use command_line::{Flags, command_for};
pub use invocation::Invocation;
pub use names::{StageOption, is_the_stages, split_options, take_option, take_value};
pub use size::{MILLIMETRES_AN_INCH, MOST_PIXELS, POINTS_AN_INCH, Size};
pub use stage_options::{MOST_SECONDS, Paper, StageOptions, pack_words};
pub use state_file::shorten;
