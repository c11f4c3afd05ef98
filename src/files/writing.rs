//! Writes a file, or a set of files, whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::{NamedTempFile, TempDir};

/// Starts the name of a [`Draft`], and of the folder in which a [`Batch`] waits. Both are hidden.
pub const DRAFT_PREFIX: &str = ".sketchbook-draft-";
/// In a batch's folder, the file that its program keeps locked.
const LOCK_FILE: &str = "lock";
/// A draft that is younger may be about to be locked.
const TIME_TO_LOCK: Duration = Duration::from_secs(1);
/// Where files cannot be locked, a draft is abandoned once it has not changed for so long.
const LONGEST_SILENCE: Duration = Duration::from_secs(86_400);
/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// The files and folders that are unfinished. Whoever holds the lock is not cut short by Ctrl+C.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A file in the making, beside the one that it will replace. Dropped unfinished, it is removed.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// Starts to write `path`, or the file that it is a symbolic link to.
    pub fn of(path: &Path) -> io::Result<Self> {
        let target = file_behind(path)?;
        let folder = target.parent().unwrap_or(&target);
        remove_abandoned_drafts(folder);
        let mut drafts = drafts();
        // Opened like any other file: tempfile's own would be readable by its owner alone.
        let file = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .make_in(folder, create_locked)?;
        drafts.retain(|draft| draft.exists());
        drafts.push(file.path().to_owned());
        copy_permissions(&target, file.as_file());
        Ok(Self { file, target })
    }

    pub fn file(&mut self) -> &mut File {
        self.file.as_file_mut()
    }

    pub fn finish(self) -> io::Result<()> {
        flush_to_disk(self.file.as_file())?;
        let _uninterrupted = drafts();
        self.file.persist(self.target)?;
        Ok(())
    }
}

/// Files that belong together. None is replaced or removed until all are written.
pub struct Batch {
    /// It comes first, so that it is closed before its folder is removed.
    _lock: File,
    /// Holds the new files, each named by its place in `targets`.
    waiting_room: TempDir,
    targets: Vec<PathBuf>,
    removals: Vec<PathBuf>,
}

impl Batch {
    /// For files in or under `folder`, which is made if need be.
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        Self::waiting_in(folder)
    }

    /// For files in the folder of `path`, which must be there already.
    pub fn beside(path: &Path) -> io::Result<Self> {
        let file = file_behind(path)?;
        Self::waiting_in(file.parent().unwrap_or(&file))
    }

    fn waiting_in(folder: &Path) -> io::Result<Self> {
        remove_abandoned_drafts(folder);
        let mut drafts = drafts();
        let waiting_room = TempDir::with_prefix_in(DRAFT_PREFIX, folder)?;
        drafts.push(waiting_room.path().to_owned());
        Ok(Self {
            _lock: create_locked(&waiting_room.path().join(LOCK_FILE))?,
            waiting_room,
            targets: Vec::new(),
            removals: Vec::new(),
        })
    }

    /// Where another program is to write what will become `path`. After Ctrl+C that folder is
    /// gone, so a program that outlives us can leave nothing behind.
    pub fn reserve(&mut self, path: &Path) -> io::Result<PathBuf> {
        self.targets.push(file_behind(path)?);
        Ok(self.waiting_file(self.targets.len() - 1))
    }

    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let file = self.reserve(path)?;
        let _uninterrupted = drafts();
        fs::write(file, bytes)
    }

    pub fn remove(&mut self, path: &Path) {
        self.removals.push(path.to_owned());
    }

    pub fn finish(self) -> io::Result<()> {
        for (index, target) in self.targets.iter().enumerate() {
            let file = File::options().write(true).open(self.waiting_file(index))?;
            flush_to_disk(&file)?;
            copy_permissions(target, &file);
        }
        let _uninterrupted = drafts();
        for path in &self.removals {
            fs::remove_file(path)?;
        }
        for (index, target) in self.targets.iter().enumerate() {
            move_file(&self.waiting_file(index), target)?;
        }
        Ok(())
    }

    fn waiting_file(&self, index: usize) -> PathBuf {
        self.waiting_room.path().join(index.to_string())
    }
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::of(path)?;
    draft.file().write_all(bytes)?;
    draft.finish()
}

/// Takes the name `stem-001.ending` in the current folder, or the first such that is free, by
/// making an empty file. Unlike a rename that refuses to overwrite, that works on any shared disk.
pub fn claim_numbered(stem: &str, ending: &str) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = path::absolute(format!("{stem}-{number:03}.{ending}"))?;
        match File::create_new(&path) {
            Ok(_) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
    }
}

/// Ends the program, and leaves no draft behind.
pub fn exit_without_drafts(status: i32) -> ! {
    let drafts = drafts();
    for draft in drafts.iter() {
        remove_draft(draft);
    }
    // An ordinary exit would take the graphics driver apart under a thread that is still drawing.
    // SAFETY: `_exit` takes a number, and runs none of the program's code.
    unsafe { libc::_exit(status) }
}

/// The lock lasts until the file is closed, or the program is killed.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    let _ = file.lock();
    Ok(file)
}

/// A program that is killed cannot clear up, so the next one that writes in its folder does.
fn remove_abandoned_drafts(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = file.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
        if is_draft && is_abandoned(&file.path()) {
            remove_draft(&file.path());
        }
    }
}

fn is_abandoned(draft: &Path) -> bool {
    let changed = draft.symlink_metadata().and_then(|about| about.modified());
    let age = changed.ok().and_then(|time| time.elapsed().ok());
    let lock = if draft.is_dir() {
        draft.join(LOCK_FILE)
    } else {
        draft.to_owned()
    };
    let patience = match File::options()
        .write(true)
        .open(lock)
        .map(|file| file.try_lock())
    {
        Ok(Ok(())) => TIME_TO_LOCK,
        Ok(Err(TryLockError::WouldBlock)) => return false,
        _ => LONGEST_SILENCE,
    };
    age.is_some_and(|age| age > patience)
}

fn remove_draft(draft: &Path) {
    if draft.is_dir() {
        let _ = fs::remove_dir_all(draft);
    } else {
        let _ = fs::remove_file(draft);
    }
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The file that writing to `path` means. Unlike `canonicalize`, it also follows a symbolic link
/// to a file that does not exist yet.
fn file_behind(path: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(path)?;
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

fn copy_permissions(old: &Path, new: &File) {
    if let Ok(old) = old.metadata() {
        // A network share may keep no permissions.
        let _ = new.set_permissions(old.permissions());
    }
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    if let Some(folder) = to.parent() {
        fs::create_dir_all(folder)?;
    }
    match fs::rename(from, to) {
        // A symbolic link can lead to another disk.
        Err(error) if error.kind() == ErrorKind::CrossesDevices => fs::copy(from, to).map(drop),
        outcome => outcome,
    }
}

fn flush_to_disk(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if means_no_flushing(&error) => Ok(()),
        outcome => outcome,
    }
}

/// Some network shares cannot flush on request. They still write the file.
fn means_no_flushing(error: &io::Error) -> bool {
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED, or else macOS's ENOTTY and ENOTSUP.
    const CODES: [i32; 2] = if cfg!(windows) { [1, 50] } else { [25, 45] };
    const KINDS: [ErrorKind; 2] = [ErrorKind::Unsupported, ErrorKind::InvalidInput];
    let code = error.raw_os_error().unwrap_or_default();
    KINDS.contains(&error.kind()) || CODES.contains(&code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_that_cannot_flush_is_no_error_but_a_full_one_is() {
        assert!(means_no_flushing(&ErrorKind::Unsupported.into()));
        assert!(means_no_flushing(&ErrorKind::InvalidInput.into()));
        assert!(!means_no_flushing(&ErrorKind::StorageFull.into()));
    }

    #[cfg(unix)]
    #[test]
    fn the_drafts_of_a_killed_program_are_cleared_and_those_of_a_running_one_are_not() {
        let folder = tempfile::tempdir().unwrap();
        let in_use = Draft::of(&folder.path().join("slow.gif")).unwrap();
        let batch_in_use = Batch::in_folder(folder.path()).unwrap();
        let left_file = folder.path().join(format!("{DRAFT_PREFIX}file"));
        let left_folder = folder.path().join(format!("{DRAFT_PREFIX}folder"));
        fs::write(&left_file, "half").unwrap();
        fs::create_dir(&left_folder).unwrap();
        fs::write(left_folder.join(LOCK_FILE), "").unwrap();
        for file in fs::read_dir(&folder).unwrap() {
            let draft = File::open(file.unwrap().path()).unwrap();
            draft
                .set_modified(std::time::SystemTime::now() - 2 * TIME_TO_LOCK)
                .unwrap();
        }
        replace(&folder.path().join("next.png"), b"").unwrap();
        assert!(!left_file.exists() && !left_folder.exists());
        assert!(in_use.file.path().exists() && batch_in_use.waiting_room.path().exists());
    }

    #[test]
    fn a_batch_changes_nothing_until_it_is_finished() {
        let folder = tempfile::tempdir().unwrap();
        let old = folder.path().join("old");
        let new = folder.path().join("inner/new");
        fs::write(&old, "old").unwrap();
        for is_finished in [false, true] {
            let mut batch = Batch::in_folder(folder.path()).unwrap();
            batch.remove(&old);
            batch.write(&new, b"new").unwrap();
            if is_finished {
                batch.finish().unwrap();
            } else {
                drop(batch);
            }
            assert_eq!(new.exists(), is_finished);
            assert_ne!(old.exists(), is_finished);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_and_its_target_is_written_even_if_it_is_new() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        let target = folder.path().join("target");
        std::os::unix::fs::symlink("target", &link).unwrap();
        for text in ["first", "second"] {
            replace(&link, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&target).unwrap(), text);
            assert!(link.is_symlink());
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_to_itself_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let ring = folder.path().join("ring");
        std::os::unix::fs::symlink("ring", &ring).unwrap();
        let error = replace(&ring, b"").unwrap_err();
        assert!(error.to_string().contains("circle"));
    }
}
