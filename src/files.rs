//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A file in the making, beside the one that it will replace. Dropped unfinished, it is removed.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// Starts to write `path`, or the file that it is a symbolic link to.
    pub fn of(path: &Path) -> io::Result<Self> {
        let target = follow_links(path::absolute(path)?)?;
        if target.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        let mut drafts = drafts();
        // Opened like any other file: tempfile's own would be readable by its owner alone.
        let open = |name: &Path| File::create_new(name);
        let file = tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), open)?;
        drafts.retain(|draft| draft.exists());
        drafts.push(file.path().to_owned());
        if let Ok(old) = target.metadata() {
            // A network share may keep no permissions.
            let _ = file.as_file().set_permissions(old.permissions());
        }
        Ok(Self { file, target })
    }

    pub fn file(&mut self) -> &mut File {
        self.file.as_file_mut()
    }

    /// Where it is until it is finished, for another program to write.
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn finish(self) -> io::Result<()> {
        unless_unsupported(self.file.as_file().sync_all())?;
        let _not_while_stopping = drafts();
        Ok(self.file.persist(self.target).map(drop)?)
    }
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::of(path)?;
    draft.file().write_all(bytes)?;
    draft.finish()
}

/// Takes the name `stem-001.ending` in the current folder, or the first such that is free, by making
/// an empty file. Unlike a rename that refuses to overwrite, that works on any network share.
pub fn claim_numbered(stem: &str, ending: &str) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = path::absolute(format!("{stem}-{number:03}.{ending}"))?;
        match File::create_new(&path) {
            Err(taken) if taken.kind() == ErrorKind::AlreadyExists => number += 1,
            claimed => return claimed.map(|_| path),
        }
    }
}

/// Ends the program, and leaves no draft behind.
pub fn exit_without_drafts(status: i32) -> ! {
    let drafts = drafts();
    for draft in drafts.iter() {
        let _ = fs::remove_file(draft);
    }
    std::process::exit(status)
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Unlike `canonicalize`, it also follows a link to a file that does not exist yet.
fn follow_links(mut path: PathBuf) -> io::Result<PathBuf> {
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// Some network shares cannot flush on request. They still write the file.
fn unless_unsupported(flushed: io::Result<()>) -> io::Result<()> {
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED, or else macOS's ENOTTY and ENOTSUP.
    const CODES: [i32; 2] = if cfg!(windows) { [1, 50] } else { [25, 45] };
    flushed.or_else(|error| {
        let is_unsupported = matches!(
            error.kind(),
            ErrorKind::Unsupported | ErrorKind::InvalidInput
        ) || error
            .raw_os_error()
            .is_some_and(|code| CODES.contains(&code));
        if is_unsupported { Ok(()) } else { Err(error) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_that_cannot_flush_is_no_error_but_a_full_one_is() {
        assert!(unless_unsupported(Err(ErrorKind::Unsupported.into())).is_ok());
        assert!(unless_unsupported(Err(ErrorKind::InvalidInput.into())).is_ok());
        assert!(unless_unsupported(Err(ErrorKind::StorageFull.into())).is_err());
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_and_its_target_is_written_even_if_it_is_new() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target, ring] = ["link", "target", "ring"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("target", &link).unwrap();
        for text in ["first", "second"] {
            replace(&link, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&target).unwrap(), text);
            assert!(link.is_symlink());
        }
        std::os::unix::fs::symlink("ring", &ring).unwrap();
        assert!(
            replace(&ring, b"")
                .unwrap_err()
                .to_string()
                .contains("circle")
        );
    }
}
