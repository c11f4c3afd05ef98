//! A name that works as a file, a Cargo target and a command on every platform.

use std::fmt;
use std::str::FromStr;

const LONGEST: usize = 40;

/// Cargo's folders beside the examples, and the crates that a sketch itself relies on.
const RESERVED: [&str; 15] = [
    "build",
    "deps",
    "examples",
    "incremental",
    "alloc",
    "core",
    "std",
    "test",
    "proc_macro",
    "crate",
    "self",
    "super",
    "sketchbook",
    "nannou",
    "rand",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Name(String);

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if !is_well_formed(text) {
            return Err(format!(
                "use up to {LONGEST} lower-case letters, digits and single underscores, \
                 a letter first, such as my_sketch"
            ));
        }
        if RESERVED.contains(&text) || is_windows_device(text) {
            return Err(
                "Rust, Cargo or Windows keeps that name for itself; choose another".to_owned(),
            );
        }
        Ok(Self(text.to_owned()))
    }
}

fn is_well_formed(name: &str) -> bool {
    let starts_well = name.starts_with(|first: char| first.is_ascii_lowercase());
    let is_allowed = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_');
    starts_well && name.chars().all(is_allowed) && !name.contains("__") && name.len() <= LONGEST
}

fn is_windows_device(name: &str) -> bool {
    let is_port = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    );
    is_port || ["con", "prn", "aux", "nul"].contains(&name)
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
