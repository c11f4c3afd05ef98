//! Lends the stage's fonts to the text in an SVG.

use std::sync::{Mutex, MutexGuard, PoisonError};

use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, FontStyle};

use crate::stage::context::warn;
use crate::stage::text::{BOLD, BOOK, Face, Fonts, SANS, line_of};

const LIGHTEST_BOLD: u16 = 600;

/// A key is a place in this list.
#[derive(Default)]
pub struct SvgFonts(Mutex<Vec<parley::FontData>>);

impl SvgFonts {
    fn lent(&self) -> MutexGuard<'_, Vec<parley::FontData>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The font that a label in this `family` would take the `letter` from.
    fn key_for(&self, letter: char, family: &str) -> Option<FontKey> {
        let line = line_of(&letter.to_string(), Face::usual(family));
        if line.missing.is_some() {
            warn("No font has one of the letters in an SVG. Install one that has.");
            return None;
        }
        let font = &line.runs.first()?.font;
        let mut lent = self.lent();
        if !lent.contains(font) {
            lent.push(font.clone());
        }
        let place = lent.iter().position(|known| known == font)?;
        Some(FontKey(place as u64))
    }
}

impl FontResolver for SvgFonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.key_for('a', &family_for(font))
    }

    fn select_fallback(&self, letter: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let key = self.key_for(letter, &family_for(font));
        key.filter(|key| !used.contains(key))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let font = self.lent().get(key.0 as usize)?.clone();
        Some(FontData::new(font.data, font.index))
    }
}

/// The first of the font's families that there is.
fn family_for(font: &Font) -> String {
    let is_bold = font.weight() >= LIGHTEST_BOLD;
    let sans = if is_bold { BOLD } else { SANS };
    for family in font.families() {
        match family {
            FontFamily::SansSerif => return sans.to_owned(),
            FontFamily::Serif => return BOOK.to_owned(),
            FontFamily::Named(name) if name == SANS => return sans.to_owned(),
            FontFamily::Named(name) if Fonts::shared().has_family(name) => {
                return styled(name, font);
            }
            _ => {}
        }
    }
    if let Some(first) = font.families().first() {
        warn(format!(
            "An SVG asks for the font {first}, so Sans stands in. \
             Install it, or turn the text into paths."
        ));
    }
    sans.to_owned()
}

/// The name of the family's bold or italic face, if the `font` asks for one and there is one.
fn styled(family: &str, font: &Font) -> String {
    let mut name = family.to_owned();
    if font.weight() >= LIGHTEST_BOLD {
        name += " Bold";
    }
    if font.style() != FontStyle::Normal {
        name += " Italic";
    }
    if Fonts::shared().has_family(&name) {
        name
    } else {
        family.to_owned()
    }
}
