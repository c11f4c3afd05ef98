//! The computer's own fonts. Their files are mapped into memory, and not read.

use std::collections::HashSet;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};
use parley::fontique::Blob;

/// How a file starts that holds several faces: with a tag and a version, then with their number,
/// and then with where each is, in four bytes apiece.
const COLLECTION_TAG: &[u8] = b"ttcf";
const NUMBER_OF_FACES_AT: usize = 8;
const FIRST_FACE_AT: usize = 12;

type MappedFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// A file for each family, since nannou can ask for no weight. The most useful come first.
pub fn plain_faces() -> Vec<Blob<u8>> {
    plain_faces_in(all_fonts())
}

/// The file for a family's name with "Bold", "Italic" or both after it.
pub fn styled_face(name: &str) -> Option<Blob<u8>> {
    let wanted = StyledName::parse(name)?;
    wanted.file_in(&all_fonts())
}

fn all_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

fn plain_faces_in(mut fonts: Database) -> Vec<Blob<u8>> {
    let mut files: Vec<MappedFile> = Vec::new();
    for face in plainest_of_each_family(&fonts) {
        // SAFETY: font files are replaced and not rewritten in place, as all text libraries assume.
        let Some((file, _)) = (unsafe { fonts.make_shared_face_data(face) }) else {
            continue;
        };
        if !files.iter().any(|other| Arc::ptr_eq(other, &file)) {
            files.push(file);
        }
    }
    files.into_iter().map(Blob::new).collect()
}

fn plainest_of_each_family(fonts: &Database) -> Vec<ID> {
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(|face| oddness(face));
    let mut families = HashSet::new();
    let mut plainest = Vec::new();
    for face in faces {
        if let Some((family, _)) = face.families.first()
            && families.insert(family)
        {
            plainest.push(face.id);
        }
    }
    plainest
}

/// Upright faces of normal weight come first, and the sans ones among them before the others.
fn oddness(face: &FaceInfo) -> impl Ord {
    (
        face.style != Style::Normal || face.stretch != Stretch::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        face.monospaced,
        !face.post_script_name.contains("Sans"),
        &face.post_script_name,
    )
}

struct StyledName {
    /// In lower case.
    family: String,
    is_bold: bool,
    is_italic: bool,
}

impl StyledName {
    fn parse(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let mut family = name.trim();
        let mut is_bold = false;
        let mut is_italic = false;
        while let Some((before, last_word)) = family.rsplit_once(' ') {
            match last_word {
                "bold" => is_bold = true,
                "italic" | "oblique" => is_italic = true,
                _ => break,
            }
            family = before;
        }
        if !is_bold && !is_italic {
            return None;
        }
        Some(Self {
            family: family.to_owned(),
            is_bold,
            is_italic,
        })
    }

    fn file_in(&self, fonts: &Database) -> Option<Blob<u8>> {
        let fitting = fonts.faces().filter(|face| self.fits(face));
        let face = fitting.min_by_key(|face| self.distance_to(face))?;
        let file = fonts.with_face_data(face.id, with_only_face)??;
        Some(file.into())
    }

    fn fits(&self, face: &FaceInfo) -> bool {
        let mut families = face.families.iter();
        families.any(|(family, _)| family.to_lowercase() == self.family)
            && self.is_bold == (face.weight >= Weight::SEMIBOLD)
            && self.is_italic == (face.style != Style::Normal)
    }

    fn distance_to(&self, face: &FaceInfo) -> (bool, u16) {
        let weight = if self.is_bold {
            Weight::BOLD
        } else {
            Weight::NORMAL
        };
        let has_odd_width = face.stretch != Stretch::Normal;
        (has_odd_width, face.weight.0.abs_diff(weight.0))
    }
}

/// A copy of a font file that lists one of its faces, and no other.
fn with_only_face(file: &[u8], index: u32) -> Option<Vec<u8>> {
    let mut copy = file.to_vec();
    if file.starts_with(COLLECTION_TAG) {
        let entry = FIRST_FACE_AT + 4 * index as usize;
        let place_of_face = file.get(entry..entry + 4)?;
        copy[NUMBER_OF_FACES_AT..][..4].copy_from_slice(&1_u32.to_be_bytes());
        copy[FIRST_FACE_AT..][..4].copy_from_slice(place_of_face);
    }
    Some(copy)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nannou::prelude::Color;
    use crate::stage::text::Fonts;
    use crate::stage::{Font, Label};

    /// Fonts whose letters are bars, of another width in each face.
    fn test_fonts() -> Database {
        let mut fonts = Database::new();
        fonts.load_fonts_dir("tests/sketches/fonts/installed");
        fonts
    }

    fn installed(name: &str) -> crate::stage::Result<Font> {
        Fonts::find_installed_with(
            || plain_faces_in(test_fonts()),
            |name| StyledName::parse(name)?.file_in(&test_fonts()),
        );
        Font::installed(name)
    }

    #[test]
    fn each_style_of_an_installed_family_is_found_by_its_name() {
        for (name, letter_width) in [
            ("Test Bars Bold", 60.0),
            ("Test Bars Italic", 40.0),
            ("test bars bold oblique", 70.0),
            ("Test Bars", 30.0),
            ("Test Posts", 20.0),
        ] {
            let label = Label::new("a", 100.0, Color::BLACK).font(installed(name).unwrap());
            assert_eq!(label.width().round(), letter_width, "{name}");
        }
    }

    #[test]
    fn a_style_that_the_family_lacks_is_refused_and_not_drawn_plain() {
        for name in ["Test Posts Bold", "Test Posts Italic", "Test Rails Bold"] {
            let message = installed(name).unwrap_err().to_string();
            assert!(message.contains(name), "{message}");
        }
    }
}
