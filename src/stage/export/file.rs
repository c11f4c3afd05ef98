//! Writes a file whole or not at all.

use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::Mutex;

use tempfile::NamedTempFile;

use crate::stage::{Error, Result};

/// The exit status that shells give a program stopped by Ctrl+C.
const INTERRUPTED: i32 = 130;

/// Held while a draft exists.
static DRAFTING: Mutex<()> = Mutex::new(());

/// Makes Ctrl+C wait for a write that has begun, so that it leaves no draft behind.
pub(super) fn finish_writing_on_interrupt() {
    // Without the handler Ctrl+C still works, and still leaves no half file under the real name.
    let _ = ctrlc::set_handler(|| {
        let _no_draft = DRAFTING.lock();
        std::process::exit(INTERRUPTED);
    });
}

/// Fails now if `path` could not be written later, after a long render.
pub(super) fn check_writable(path: &Path) -> Result {
    let _drafting = DRAFTING.lock();
    let checked =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { draft(path, &[]) };
    checked.map(drop).map_err(|cause| cannot_write(path, cause))
}

pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result {
    let _drafting = DRAFTING.lock();
    let written = draft(path, bytes).and_then(|draft| Ok(draft.persist(path)?));
    written.map(drop).map_err(|cause| cannot_write(path, cause))
}

/// Writes `stem-001.ending` in the current folder, or the first such name that is free.
pub(super) fn create_numbered(stem: &str, ending: &str, bytes: &[u8]) -> Result<PathBuf> {
    let name = |number: u64| PathBuf::from(format!("{stem}-{number:03}.{ending}"));
    let create = || {
        let mut draft = draft(&name(1), bytes)?;
        let mut number = 1;
        loop {
            match draft.persist_noclobber(name(number)) {
                Ok(_) => return path::absolute(name(number)),
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    draft = taken.file
                }
                Err(other) => return Err(other.error),
            }
            number += 1;
        }
    };
    create().map_err(|cause| cannot_write(Path::new("a picture in the current folder"), cause))
}

/// A temporary file beside `path`, which is removed unless it is renamed.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let path = path::absolute(path)?;
    // Opened like any other file: tempfile's own would be readable by its owner alone.
    let open = |name: &Path| std::fs::File::create_new(name);
    let mut draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), open)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn cannot_write(path: &Path, cause: io::Error) -> Error {
    let advice = "choose a folder that exists, that you may write to and that has room";
    Error::failure(format!("cannot write {}: {cause}; {advice}", path.display()))
}
