//! How the commands speak to the user.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use crate::stage::Error;

/// Prints a line. Unlike `println`, it does not mind if nobody is reading.
pub fn say(text: impl Display) {
    let _ = writeln!(io::stdout(), "{text}");
}

/// Turns a cause into an error that names the file.
pub fn trouble_with<Cause: Display>(file: &Path) -> impl Fn(Cause) -> Error {
    move |cause| {
        let file = file.display();
        Error::failure(format!("{file}: {cause}; check that file, and try again"))
    }
}

pub fn no_cargo(cause: io::Error) -> Error {
    Error::failure(format!(
        "Cargo did not start ({cause}); install Rust, and put cargo on the PATH"
    ))
}
