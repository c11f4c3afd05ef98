//! What `--theme` names.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

use super::{DARK, LIGHT, Theme, file};
use crate::files::user_files;

#[derive(Clone, Debug, PartialEq)]
pub enum ThemeChoice {
    Light,
    Dark,
    File(PathBuf),
}

impl ThemeChoice {
    pub fn load(&self) -> Result<Theme, String> {
        match self {
            ThemeChoice::Light => Ok(LIGHT.clone()),
            ThemeChoice::Dark => Ok(DARK.clone()),
            ThemeChoice::File(path) => file::read(path),
        }
    }
}

impl From<OsString> for ThemeChoice {
    fn from(name: OsString) -> Self {
        match name.to_ascii_lowercase().to_str() {
            Some("light") => ThemeChoice::Light,
            Some("dark") => ThemeChoice::Dark,
            _ => ThemeChoice::File(name.into()),
        }
    }
}

/// As an option that works from any folder.
impl fmt::Display for ThemeChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ThemeChoice::Light => f.write_str("light"),
            ThemeChoice::Dark => f.write_str("dark"),
            ThemeChoice::File(path) => user_files::from_anywhere(path).display().fmt(f),
        }
    }
}
