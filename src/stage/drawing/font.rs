//! Fonts to set text in.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::stage::context::{Error, Result};
use crate::stage::scene::{BOLD, BOOK, Fonts, SANS};
use crate::user_files;

const MOST_BYTES: usize = 64 << 20;

/// A font, for [`Label::font`](super::Label::font). For `draw.text(..).font(..)`, give its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font(&'static str);

impl Font {
    /// Atkinson Hyperlegible Next, which text is in unless it says otherwise.
    pub const SANS: Self = Self(SANS);
    pub const BOLD: Self = Self(BOLD);
    /// Literata.
    pub const BOOK: Self = Self(BOOK);

    /// Reads a TrueType or OpenType file of up to 64 MiB.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let bytes = user_files::read(path.as_ref(), MOST_BYTES).map_err(Error::input)?;
        let name = Fonts::shared().add_file(bytes).ok_or_else(|| {
            Error::input(format!(
                "{}: is not a font; give a .ttf, .otf or .ttc file",
                path.as_ref().display()
            ))
        })?;
        Ok(Self::called(name))
    }

    /// A family that is installed on this computer, such as "DejaVu Serif".
    pub fn installed(family: &str) -> Result<Self> {
        if !Fonts::shared().has_family(family) {
            return Err(Error::input(format!(
                "no font is called \"{family}\"; check the name, or give its file"
            )));
        }
        Ok(Self::called(family.to_owned()))
    }

    /// The family name that nannou knows it by.
    pub fn name(self) -> &'static str {
        self.0
    }

    /// Fonts are never unloaded, so each name is kept once for good.
    fn called(name: String) -> Self {
        static NAMES: Mutex<Vec<&'static str>> = Mutex::new(Vec::new());
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        Self(
            names
                .iter()
                .copied()
                .find(|known| *known == name)
                .unwrap_or_else(|| names.push_mut(name.leak())),
        )
    }
}
