//! The one way in for files that a user names.
//!
//! A browser has no folders. There a file comes in a link or is handed over, and is kept in memory.

// Without the stage nothing makes a link or hands a file over.
#![cfg_attr(not(feature = "stage"), allow(dead_code))]

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Makes the bytes that stand for a file in a link.
pub(crate) type SharedForm = Rc<dyn Fn() -> Vec<u8>>;

/// A file that is in memory, and on no disk.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HeldFile {
    pub bytes: Arc<[u8]>,
    pub came_in_link: bool,
}

struct Files {
    opened: BTreeSet<PathBuf>,
    held: BTreeMap<PathBuf, HeldFile>,
    /// Files that are being tried. Until they are accepted they only hide held ones of their names.
    offered: BTreeMap<PathBuf, HeldFile>,
}

fn files() -> MutexGuard<'static, Files> {
    static FILES: Mutex<Files> = Mutex::new(Files {
        opened: BTreeSet::new(),
        held: BTreeMap::new(),
        offered: BTreeMap::new(),
    });
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

thread_local! {
    /// The file of each read, in order.
    static READS: RefCell<Vec<PathBuf>> = RefCell::default();
    static SHARED_FORMS: RefCell<BTreeMap<PathBuf, SharedForm>> = RefCell::default();
}

fn in_memory(path: &Path) -> Option<HeldFile> {
    let path = from_anywhere(path);
    let files = files();
    files.offered.get(&path).or(files.held.get(&path)).cloned()
}

pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    files().opened.insert(from_anywhere(path));
    READS.with_borrow_mut(|reads| reads.push(from_anywhere(path)));
    match in_memory(path) {
        Some(file) => Ok(Box::new(Cursor::new(file.bytes))),
        None if cfg!(target_family = "wasm") => {
            Err(io::Error::other("it has not been opened on this page"))
        }
        None => Ok(Box::new(File::open(path)?)),
    }
}

/// All of a file of at most `limit` bytes. The message names the file and says what to do.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    let name = path.display();
    let too_large = format!(
        "{name}: is larger than the limit of {} KiB; use a smaller one",
        limit >> 10
    );
    if path.metadata().is_ok_and(|file| file.len() > limit as u64) {
        return Err(too_large);
    }
    let mut bytes = Vec::new();
    match open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)) {
        Ok(length) if length > limit => Err(too_large),
        Ok(_) => Ok(bytes),
        Err(cause) => Err(format!(
            "{name}: cannot be read ({cause}); check the name and the folder"
        )),
    }
}

pub(crate) fn exists(path: &Path) -> bool {
    in_memory(path).is_some() || path.is_file()
}

/// The same path, as it reads from any folder.
pub(crate) fn from_anywhere(path: &Path) -> PathBuf {
    match path.file_name() {
        Some(name) if cfg!(target_family = "wasm") => name.into(),
        _ => std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
    }
}

/// A sketch's name, as a part of a file's.
pub(crate) fn as_file_name(sketch: &str) -> String {
    sketch.replace(['/', '\\', ':'], "_")
}

/// Every file that this program has read, or tried to.
pub(crate) fn opened() -> Vec<PathBuf> {
    files().opened.iter().cloned().collect()
}

/// Does `work`, and adds each file that it reads to `read`.
pub(crate) fn noting_reads<T>(read: &mut BTreeSet<PathBuf>, work: impl FnOnce() -> T) -> T {
    let before = READS.with_borrow(Vec::len);
    let outcome = work();
    READS.with_borrow(|reads| read.extend(reads[before..].iter().cloned()));
    outcome
}

/// A copy of a file of at most `limit` bytes.
pub(crate) fn copy_of(path: &Path, limit: usize) -> Option<HeldFile> {
    let from_disk = || {
        Some(HeldFile {
            bytes: read(path, limit).ok()?.into(),
            came_in_link: false,
        })
    };
    in_memory(path).or_else(|| path.is_file().then(from_disk)?)
}

/// Lets a file that has just been read travel in a link. Build its `form` from what was understood,
/// so that notes and anything else that was passed over stay at home. Without this it does not travel.
pub fn share_as(path: &Path, form: impl Fn() -> Vec<u8> + 'static) {
    SHARED_FORMS.with_borrow_mut(|forms| forms.insert(from_anywhere(path), Rc::new(form)));
}

/// What [`share_as`] has been told since this was last asked.
pub(crate) fn take_shared_forms() -> BTreeMap<PathBuf, SharedForm> {
    SHARED_FORMS.take()
}

/// Whether the file is someone else's, who has seen all that there is to say about it.
pub fn came_in_link(path: &Path) -> bool {
    in_memory(path).is_some_and(|file| file.came_in_link)
}

pub(crate) fn hold(path: &Path, file: HeldFile) {
    files().held.insert(from_anywhere(path), file);
}

/// Lets the file on the disk be seen again, if a copy in memory hides it.
pub(crate) fn uncover(path: &Path) {
    if path.is_file() {
        files().held.remove(&from_anywhere(path));
    }
}

/// Lets a file be opened until it is accepted or withdrawn.
pub(crate) fn offer(path: &Path, file: HeldFile) {
    files().offered.insert(from_anywhere(path), file);
}

pub(crate) fn accept_offer() {
    let mut files = files();
    let mut accepted = std::mem::take(&mut files.offered);
    files.held.append(&mut accepted);
}

pub(crate) fn withdraw_offer() {
    files().offered.clear();
}
