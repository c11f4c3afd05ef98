//! The fonts that are compiled in. No system font is used, so text is the same everywhere.

use std::sync::{Arc, LazyLock, Mutex};

use nannou::prelude::font::{NannouTextCxInner, SharedTextCx};
use parley::fontique::{Blob, FallbackKey, FontInfoOverride, FontWeight, Script};
use parley::{FontContext, GenericFamily, LayoutContext};
use skrifa::{FontRef, MetadataProvider};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Typeface {
    Sans,
    Bold,
    Serif,
}

impl Typeface {
    pub const ALL: [Self; 3] = [Self::Sans, Self::Bold, Self::Serif];

    /// The name that nannou's `.font(..)` knows it by.
    pub fn family(self) -> &'static str {
        match self {
            Self::Sans => "Sans",
            Self::Bold => "Bold",
            Self::Serif => "Book",
        }
    }

    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Sans => {
                include_bytes!("../../../assets/fonts/AtkinsonHyperlegibleNext-Medium.ttf")
            }
            Self::Bold => include_bytes!("../../../assets/fonts/AtkinsonHyperlegibleNext-Bold.ttf"),
            Self::Serif => include_bytes!("../../../assets/fonts/Literata-Medium.ttf"),
        }
    }
}

/// nannou's text context with our fonts in it. It needs no window, so text can be measured anywhere.
pub fn text_context() -> SharedTextCx {
    static CONTEXT: LazyLock<SharedTextCx> = LazyLock::new(|| {
        let inner = NannouTextCxInner { font: font_context(), layout: LayoutContext::new() };
        SharedTextCx(Arc::new(Mutex::new(inner)))
    });
    CONTEXT.clone()
}

fn font_context() -> FontContext {
    let mut context = FontContext::default();
    let collection = &mut context.collection;
    let [sans, _, serif] = Typeface::ALL.map(|typeface| {
        // nannou picks a font by family alone, so each weight gets a family of its own.
        let naming = FontInfoOverride {
            family_name: Some(typeface.family()),
            weight: Some(FontWeight::NORMAL),
            ..Default::default()
        };
        collection.register_fonts(Blob::new(Arc::new(typeface.bytes())), Some(naming))[0].0
    });
    collection.set_generic_families(GenericFamily::SansSerif, [sans].into_iter());
    // The serif face has the arrows and the alphabets that the other two lack.
    for script in [b"Latn", b"Zyyy", b"Grek", b"Cyrl"] {
        let key = FallbackKey::new(Script::from_bytes(*script), None);
        collection.set_fallbacks(key, [serif].into_iter());
    }
    context
}

/// The first character of `text` that the fonts cannot draw.
pub fn missing_character(text: &str) -> Option<char> {
    let characters = FontRef::new(Typeface::Serif.bytes()).expect("a built-in font").charmap();
    text.chars().find(|&c| !matches!(c, '\n' | '\t') && characters.map(c).is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_signs_are_there_and_other_scripts_are_reported() {
        assert_eq!(missing_character("Crème brûlée, Łódź, ↑↓±−\n"), None);
        assert_eq!(missing_character("plum 梅"), Some('梅'));
    }
}
