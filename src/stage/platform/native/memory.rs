//! When glibc hands freed memory back. Other allocators are left to themselves.

/// A frame frees megabytes that the next one wants again, and fresh pages are slow to touch.
pub fn keep_what_is_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes two numbers, and only changes how later blocks are found.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 64 << 20);
    }
}

/// For after a resize, which would otherwise leave a frame's worth behind.
pub fn return_what_is_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `malloc_trim` touches no block that is in use.
    unsafe {
        libc::malloc_trim(0);
    }
}
