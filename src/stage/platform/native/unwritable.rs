//! What is said of a file that the user asked for, and that cannot be written.

use std::io;
use std::path::Path;

use crate::stage::context::Error;

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| {
        Error::failure(format!(
            "cannot write {}: {cause}; \
             choose a folder that exists, that you may write to and that has room",
            path.display()
        ))
    }
}
