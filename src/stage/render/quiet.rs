//! Keeps a graphics driver's chatter off standard error. Mesa writes straight to it, past any logger.

/// Whether the user has asked to hear from the driver and from Bevy.
pub(in crate::stage) fn is_verbose() -> bool {
    std::env::var_os("SKETCHBOOK_VERBOSE").is_some()
}

/// Runs `work` with standard error closed off.
#[cfg(unix)]
pub(super) fn quietly<T>(work: impl FnOnce() -> T) -> T {
    use std::fs::File;
    use std::os::fd::{AsFd, AsRawFd, OwnedFd};

    fn point_stderr_at(file: &impl AsRawFd) {
        // SAFETY: both descriptors are open, and `dup2` leaves both open.
        unsafe { libc::dup2(file.as_raw_fd(), libc::STDERR_FILENO) };
    }

    struct Restore(OwnedFd);
    impl Drop for Restore {
        fn drop(&mut self) {
            point_stderr_at(&self.0);
        }
    }

    let hush = || {
        let restore = Restore(std::io::stderr().as_fd().try_clone_to_owned().ok()?);
        point_stderr_at(&File::options().write(true).open("/dev/null").ok()?);
        Some(restore)
    };
    let _restore = (!is_verbose()).then(hush);
    work()
}

#[cfg(not(unix))]
pub(super) fn quietly<T>(work: impl FnOnce() -> T) -> T {
    work()
}
