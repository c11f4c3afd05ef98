//! Each shader that has been used: as it last worked, and what is wrong with it now.

use std::cell::RefCell;
use std::fmt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Shader;
use super::checking::{Checked, check};
use crate::files::text_file;
use crate::stage::context::Parameter;

const LARGEST_FILE: usize = 1 << 20;

#[derive(Clone, PartialEq)]
pub struct ShaderMistake {
    /// Such as `sketches/ripples.wgsl:12`.
    pub place: String,
    pub cause: String,
}

#[derive(Default)]
struct Library {
    entries: Vec<Entry>,
    /// Whether a shader is read from its file, in place of the text that was compiled in.
    follows_files: bool,
}

struct Entry {
    shader: Shader,
    working: Option<Rc<Checked>>,
    mistake: Option<ShaderMistake>,
    is_stale: bool,
}

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::default();
}

impl fmt::Display for ShaderMistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.cause)
    }
}

/// The shader as it last worked, if it ever has.
pub fn working(shader: Shader, parameters: &[Parameter]) -> Option<Rc<Checked>> {
    LIBRARY.with_borrow_mut(|library| {
        let entries = &mut library.entries;
        if entries.iter().all(|entry| entry.shader != shader) {
            entries.push(Entry {
                shader,
                working: None,
                mistake: None,
                is_stale: true,
            });
        }
        let entry = entries.iter_mut().find(|entry| entry.shader == shader)?;
        if std::mem::take(&mut entry.is_stale) {
            match load(shader, library.follows_files, parameters) {
                Ok(checked) => entry.working = Some(Rc::new(checked)),
                Err(mistake) => entry.mistake = Some(mistake),
            }
        }
        entry.working.clone()
    })
}

fn load(
    shader: Shader,
    follows_files: bool,
    parameters: &[Parameter],
) -> Result<Checked, ShaderMistake> {
    let mistake = |line: usize, cause: String| ShaderMistake {
        place: shader.origin.name_of_line(line + 1),
        cause,
    };
    let text = match shader.origin.file().filter(|_| follows_files) {
        Some(file) => text_file::read(&on_disk(&file), LARGEST_FILE),
        None => text_file::read_from(shader.text.as_bytes(), "the shader", LARGEST_FILE),
    };
    let text = text.map_err(|error| mistake(0, error.to_string()))?;
    check(&text, parameters).map_err(|fault| mistake(fault.line, fault.cause))
}

/// The compiler names a file from the project's folder, and the sketch may run in one within that.
fn on_disk(file: &Path) -> PathBuf {
    let here = std::env::current_dir().unwrap_or_default();
    let mut places = here.ancestors().map(|folder| folder.join(file));
    places.find(|place| place.is_file()).unwrap_or(file.into())
}

/// What is wrong with the first shader that does not work.
pub fn shader_mistake() -> Option<ShaderMistake> {
    LIBRARY.with_borrow(|library| {
        library
            .entries
            .iter()
            .find_map(|entry| entry.mistake.clone())
    })
}

/// Has each shader read from its file, from now on and afresh.
pub fn read_shaders_again() {
    LIBRARY.with_borrow_mut(|library| {
        library.follows_files = true;
        for entry in &mut library.entries {
            entry.is_stale = true;
            entry.mistake = None;
        }
    });
}

/// The files that shaders are being read from.
pub fn followed_shader_files() -> Vec<PathBuf> {
    LIBRARY.with_borrow(|library| {
        let followed = library.entries.iter().filter(|_| library.follows_files);
        let files = followed.filter_map(|entry| entry.shader.origin.file());
        files.map(|file| on_disk(&file)).collect()
    })
}
