//! The one way in for files that a user names. A browser has no folders, so there they are carried
//! in a link or handed over, and kept in memory.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Every file that has been opened or carried, with its bytes if it was carried.
fn known() -> MutexGuard<'static, BTreeMap<PathBuf, Option<Arc<[u8]>>>> {
    static KNOWN: Mutex<BTreeMap<PathBuf, Option<Arc<[u8]>>>> = Mutex::new(BTreeMap::new());
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    let carried = known().entry(from_anywhere(path)).or_default().clone();
    match carried {
        Some(bytes) => Ok(Box::new(Cursor::new(bytes))),
        None if cfg!(target_family = "wasm") => Err(io::Error::other("the link does not carry it")),
        None => Ok(Box::new(File::open(path)?)),
    }
}

pub fn exists(path: &Path) -> bool {
    known()
        .get(&from_anywhere(path))
        .is_some_and(Option::is_some)
        || path.is_file()
}

/// The same path, as it reads from any folder.
pub fn from_anywhere(path: &Path) -> PathBuf {
    match path.file_name() {
        Some(name) if cfg!(target_family = "wasm") => name.into(),
        _ => std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
    }
}

#[cfg(feature = "stage")]
pub use for_the_stage::*;

#[cfg(feature = "stage")]
mod for_the_stage {
    use super::*;

    /// All of a file of at most `limit` bytes. The message names the file and says what to do.
    pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
        let (name, mut bytes) = (path.display(), Vec::new());
        let too_large = || {
            format!(
                "{name}: is larger than the limit of {} KiB; use a smaller one",
                limit >> 10
            )
        };
        if path.metadata().is_ok_and(|file| file.len() > limit as u64) {
            return Err(too_large());
        }
        match open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)) {
            Ok(length) if length > limit => Err(too_large()),
            Ok(_) => Ok(bytes),
            Err(cause) => Err(format!(
                "{name}: cannot be read ({cause}); check the name and the folder"
            )),
        }
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn carry(name: &str, bytes: Vec<u8>) {
        known().insert(from_anywhere(name.as_ref()), Some(bytes.into()));
    }

    pub fn opened() -> Vec<PathBuf> {
        known().keys().cloned().collect()
    }
}
