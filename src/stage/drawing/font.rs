//! Fonts to set text in.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::files::user_files;
use crate::stage::context::{Error, Result};
use crate::stage::text::{BOLD, BOOK, Face, Fonts, SANS};

const MOST_BYTES: usize = 64 << 20;

/// A font, for [`Label::font`](super::Label::font). For `draw.text(..).font(..)`, give its
/// [`name`](Self::name).
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// # fn view(draw: &Draw, room: Rect) -> Result {
/// let heavy = Font::open("mine.ttf")?.weight(800);
/// Label::new("Hello", 60.0, NAVY).font(heavy).draw(draw, room);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font(Face<'static>);

impl Font {
    /// Atkinson Hyperlegible Next, which text is in unless it says otherwise.
    pub const SANS: Self = Self(Face::usual(SANS));
    /// The usual face, in bold.
    pub const BOLD: Self = Self(Face::usual(BOLD));
    /// Literata.
    pub const BOOK: Self = Self(Face::usual(BOOK));

    /// Reads a TrueType, OpenType, WOFF or WOFF2 file of up to 64 MiB.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let bytes = user_files::read(path, MOST_BYTES).map_err(Error::input)?;
        let name = unpacked(&bytes).and_then(|font| Fonts::shared().add_file(font));
        let Some(name) = name else {
            return Err(Error::input(format!(
                "{}: is not a font, or is damaged; \
                 give a .ttf, .otf, .ttc, .woff or .woff2 file",
                path.display()
            )));
        };
        // A font holds nothing of its user's, and its licence must stay with it.
        user_files::share_as(path, move || bytes.clone());
        Ok(Self::called(name))
    }

    /// A family that is installed on this computer, such as "DejaVu Serif". Put "Bold", "Italic" or
    /// both after its name for those faces.
    pub fn installed(family: &str) -> Result<Self> {
        if !Fonts::shared().has_family(family) {
            return Err(Error::input(format!(
                "no font is called \"{family}\"; check the name and the style, or give its file"
            )));
        }
        Ok(Self::called(family.to_owned()))
    }

    /// The family name that nannou knows it by.
    pub fn name(self) -> &'static str {
        self.0.family
    }

    /// The same at another weight, from 1 to 1,000, where 400 is usual and 700 is bold. A variable
    /// font has them all, and any other gives the nearest that it has. Only a `Label` follows it.
    #[must_use]
    pub fn weight(self, weight: u16) -> Self {
        let weight = weight.clamp(1, 1000);
        Self(Face { weight, ..self.0 })
    }

    pub(super) fn face(self) -> Face<'static> {
        self.0
    }

    /// Fonts are never unloaded, so each name is kept once for good.
    fn called(name: String) -> Self {
        static NAMES: Mutex<Vec<&'static str>> = Mutex::new(Vec::new());
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = names.iter().find(|known| **known == name) {
            return Self(Face::usual(known));
        }
        let name: &'static str = name.leak();
        names.push(name);
        Self(Face::usual(name))
    }
}

/// A web font is an ordinary one, compressed.
fn unpacked(bytes: &[u8]) -> Option<Vec<u8>> {
    match bytes.first_chunk()? {
        b"wOFF" => wuff::decompress_woff1(bytes).ok(),
        b"wOF2" => wuff::decompress_woff2(bytes).ok(),
        _ => Some(bytes.to_vec()),
    }
}
