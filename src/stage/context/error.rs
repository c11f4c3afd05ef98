//! Why a sketch stopped, and the exit status that says so.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

/// The result of anything that can stop a sketch.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// A message for the user. `?` turns any standard error into one, as bad input.
#[derive(Debug)]
pub struct Error {
    kind: Kind,
    message: String,
}

#[derive(Debug)]
enum Kind {
    BadInput,
    Failure,
    /// Whoever read our output has all that they want, as `head` does.
    ReaderLeft,
}

impl Error {
    /// A bad option or file: exit status 2.
    pub fn input(message: impl fmt::Display) -> Self {
        Self {
            kind: Kind::BadInput,
            message: message.to_string(),
        }
    }

    /// Anything else that went wrong: exit status 1.
    pub fn failure(message: impl fmt::Display) -> Self {
        Self {
            kind: Kind::Failure,
            message: message.to_string(),
        }
    }

    pub(crate) fn writing_output(cause: io::Error) -> Self {
        let message = format!("cannot write the output ({cause}); send it somewhere with room");
        let reader_left = cause.kind() == io::ErrorKind::BrokenPipe;
        Self {
            kind: if reader_left {
                Kind::ReaderLeft
            } else {
                Kind::Failure
            },
            message,
        }
    }

    pub(crate) fn is_bad_input(&self) -> bool {
        matches!(self.kind, Kind::BadInput)
    }

    /// Says what went wrong on standard error, and gives the exit status.
    pub(crate) fn report(&self) -> ExitCode {
        let status = match self.kind {
            Kind::ReaderLeft => return ExitCode::SUCCESS,
            Kind::Failure => 1,
            Kind::BadInput => 2,
        };
        // If standard error is gone too, the status is all that is left to say it with.
        let _ = writeln!(io::stderr(), "error: {self}");
        ExitCode::from(status)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl<E: std::error::Error> From<E> for Error {
    fn from(cause: E) -> Self {
        Self::input(cause)
    }
}
