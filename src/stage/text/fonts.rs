//! The fonts that text can be set in. Ours come with every sketch, so that text is the same everywhere.
//! Those of the computer are looked for only once ours lack a letter or a family.

use std::hash::BuildHasher;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

use nannou_draw::text::font::{NannouTextCxInner, SharedTextCx};
use parley::fontique::{Blob, FallbackKey, FamilyId, FontInfoOverride, FontWeight, Script};
use parley::{FontContext, GenericFamily, LayoutContext};
use rustc_hash::FxBuildHasher;
use skrifa::{FontRef, MetadataProvider};

/// The names that nannou's `.font(..)` knows ours by. It picks by family alone, so each weight has
/// one.
pub const SANS: &str = "Sans";
pub const BOLD: &str = "Bold";
pub const BOOK: &str = "Book";

/// The files of those three. A browser fetches them, once for all sketches.
#[cfg(target_family = "wasm")]
static OURS: OnceLock<[Blob<u8>; 3]> = OnceLock::new();

#[cfg(target_family = "wasm")]
fn our_files() -> [Blob<u8>; 3] {
    let files = OURS.get().cloned();
    files.expect("text cannot be measured in main; do that in model")
}

#[cfg(not(target_family = "wasm"))]
fn our_files() -> [Blob<u8>; 3] {
    let files: [&[u8]; 3] = [
        include_bytes!("../../../assets/fonts/AtkinsonHyperlegibleNext-Medium.ttf"),
        include_bytes!("../../../assets/fonts/AtkinsonHyperlegibleNext-Bold.ttf"),
        include_bytes!("../../../assets/fonts/Literata-Medium.ttf"),
    ];
    files.map(|bytes| Blob::new(Arc::new(bytes)))
}

/// Gives a file for each of the computer's own families, the most useful first.
type FindInstalled = fn() -> Vec<Blob<u8>>;
/// Gives the computer's file for a name such as "DejaVu Serif Bold".
type FindStyled = fn(&str) -> Option<Blob<u8>>;

static FIND_INSTALLED: OnceLock<FindInstalled> = OnceLock::new();
static FIND_STYLED: OnceLock<FindStyled> = OnceLock::new();

pub struct Fonts {
    /// nannou's text context. It needs no window, so text can be measured anywhere.
    pub context: SharedTextCx,
    files: Vec<Blob<u8>>,
    has_installed: bool,
    /// The names that have been looked for in vain, so that no frame looks again.
    unknown_names: Vec<String>,
}

impl Fonts {
    pub fn shared() -> MutexGuard<'static, Self> {
        static FONTS: LazyLock<Mutex<Fonts>> = LazyLock::new(|| Mutex::new(Fonts::ours()));
        FONTS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says how the platform finds the computer's own font files.
    #[cfg(not(target_family = "wasm"))]
    pub fn find_installed_with(find: FindInstalled, find_styled: FindStyled) {
        FIND_INSTALLED.get_or_init(|| find);
        FIND_STYLED.get_or_init(|| find_styled);
    }

    #[cfg(target_family = "wasm")]
    pub fn take_ours(files: [Vec<u8>; 3]) {
        OURS.get_or_init(|| files.map(Blob::from));
    }

    fn ours() -> Self {
        let inner = NannouTextCxInner {
            font: FontContext::default(),
            layout: LayoutContext::new(),
        };
        let mut fonts = Self {
            context: SharedTextCx(Arc::new(Mutex::new(inner))),
            files: Vec::new(),
            has_installed: false,
            unknown_names: Vec::new(),
        };
        let [sans, bold, book] = our_files();
        let sans = fonts.register(sans, Some(SANS));
        fonts.register(bold, Some(BOLD));
        let book = fonts.register(book, Some(BOOK));
        let mut inner = fonts.inner();
        inner
            .font
            .collection
            .set_generic_families(GenericFamily::SansSerif, sans.into_iter());
        inner
            .font
            .collection
            .set_generic_families(GenericFamily::Serif, book.iter().copied());
        drop(inner);
        // The book face has the arrows and the alphabets that the other two lack.
        fonts.fall_back_on(book);
        fonts
    }

    pub fn inner(&self) -> MutexGuard<'_, NannouTextCxInner> {
        self.context
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn register(&mut self, file: Blob<u8>, family_name: Option<&str>) -> Vec<FamilyId> {
        let mut naming = FontInfoOverride {
            family_name,
            ..Default::default()
        };
        // Called normal, a variable font keeps the weight that its outlines have. Other faces keep
        // their own, so that a file with several gives its regular one.
        if FontRef::from_index(file.data(), 0).is_ok_and(|font| !font.axes().is_empty()) {
            naming.weight = Some(FontWeight::NORMAL);
        }
        self.files.push(file.clone());
        let families = self
            .inner()
            .font
            .collection
            .register_fonts(file, Some(naming));
        families.into_iter().map(|(family, _)| family).collect()
    }

    fn fall_back_on(&mut self, families: Vec<FamilyId>) {
        // The list for Han is the last resort of every script.
        let last_resort = FallbackKey::new(Script::from_bytes(*b"Hani"), None);
        self.inner()
            .font
            .collection
            .append_fallbacks(last_resort, families.into_iter());
    }

    /// Returns whether there are any more fonts now.
    pub fn add_installed(&mut self) -> bool {
        let Some(find) = FIND_INSTALLED.get().filter(|_| !self.has_installed) else {
            return false;
        };
        self.has_installed = true;
        let files = find();
        let families: Vec<_> = files
            .into_iter()
            .flat_map(|file| self.register(file, None))
            .collect();
        let has_more = !families.is_empty();
        self.fall_back_on(families);
        has_more
    }

    /// The family name that the font in these bytes goes by from now on, if they are one.
    pub fn add_file(&mut self, bytes: Vec<u8>) -> Option<String> {
        FontRef::from_index(&bytes, 0)
            .ok()?
            .charmap()
            .mappings()
            .next()?;
        let name = format!("File{:x}", FxBuildHasher.hash_one(&bytes));
        let is_known = self.inner().font.collection.family_id(&name).is_some();
        (is_known || !self.register(bytes.into(), Some(&name)).is_empty()).then_some(name)
    }

    pub fn has_family(&mut self, name: &str) -> bool {
        if self.knows(name) {
            return true;
        }
        if self.unknown_names.iter().any(|unknown| unknown == name) {
            return false;
        }
        self.add_installed();
        // nannou picks by family alone, so a bold or an italic face becomes a family of its own.
        if !self.knows(name)
            && let Some(find) = FIND_STYLED.get()
            && let Some(file) = find(name)
        {
            self.register(file, Some(name));
        }
        if !self.knows(name) {
            self.unknown_names.push(name.to_owned());
        }
        self.knows(name)
    }

    fn knows(&self, family: &str) -> bool {
        self.inner().font.collection.family_id(family).is_some()
    }

    /// The file that Bevy's atlases know by this number.
    pub fn file(&self, id: u32) -> Option<&Blob<u8>> {
        self.files.iter().find(|file| file.id() as u32 == id)
    }
}

/// The first character of `text` that neither our fonts nor the computer's can draw.
pub fn missing_character(text: &str) -> Option<char> {
    text.split(['\n', '\t'])
        .find_map(|line| super::line_of(line, super::Face::usual(BOOK)).missing)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_signs_are_there_and_what_no_font_has_is_reported() {
        assert_eq!(missing_character("Crème brûlée, Łódź, ↑↓±−\n"), None);
        assert_eq!(missing_character("plum \u{10fffd}"), Some('\u{10fffd}'));
    }
}
