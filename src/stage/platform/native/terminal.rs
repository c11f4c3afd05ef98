//! Warnings on standard error.

use std::io::{self, Write};

use crate::stage::context::take_warnings;

/// Returns the ones that were new.
pub fn say_warnings() -> Vec<String> {
    let warnings = take_warnings();
    for warning in &warnings {
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
    warnings
}
