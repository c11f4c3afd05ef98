//! What `--print` and `--json` write.

use std::fmt::Display;
use std::io::Write;

use serde::Serialize;

use super::{Error, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Words,
    Json,
}

/// Where a sketch describes itself when it runs without a window.
pub struct Output {
    format: Format,
    sink: Box<dyn Write>,
    states: usize,
}

impl Output {
    pub(crate) fn new(format: Format, sink: impl Write + 'static) -> Self {
        Self {
            format,
            sink: Box::new(sink),
            states: 0,
        }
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
        writeln!(self.sink, "{line}").map_err(Error::writing_output)
    }

    /// Sends what was written so far, for when the next line will take a while.
    pub fn flush(&mut self) -> Result {
        self.sink.flush().map_err(Error::writing_output)
    }
}
