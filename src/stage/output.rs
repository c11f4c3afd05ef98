//! Standard output for `--print` and `--json`.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;

use super::{Error, Result};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Words,
    Json,
}

/// Where a sketch describes itself when it runs without a window.
pub struct Output {
    format: Format,
    stdout: BufWriter<StdoutLock<'static>>,
    states: usize,
}

impl Output {
    pub(super) fn new(format: Format) -> Self {
        Self { format, stdout: BufWriter::new(io::stdout().lock()), states: 0 }
    }

    /// Describes one state: `words` under `--print`, with an empty line between two states, or
    /// `json` on one line under `--json`.
    pub fn state(&mut self, words: impl Display, json: impl Serialize) -> Result {
        self.states += 1;
        match self.format {
            Format::Words if self.states > 1 => self.line(format_args!("\n{words}")),
            Format::Words => self.line(words),
            Format::Json => self.line(serde_json::to_string(&json).map_err(Error::failure)?),
        }
    }

    /// Writes a line as it is, in either format.
    pub fn line(&mut self, line: impl Display) -> Result {
        writeln!(self.stdout, "{line}").map_err(Error::writing_output)
    }

    /// Sends what was written so far, for when the next line will take a while.
    pub fn flush(&mut self) -> Result {
        self.stdout.flush().map_err(Error::writing_output)
    }
}

/// Prints a line while a window is open. A closed terminal must not end the lesson.
pub(super) fn announce(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}
