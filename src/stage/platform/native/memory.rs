//! When glibc hands freed memory back. Other allocators are left to themselves.

/// A frame frees megabytes that the next one wants again, and fresh pages are slow to touch.
pub fn keep_what_is_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes two numbers, and only changes how later blocks are found.
    unsafe {
        const LARGEST_BLOCK_KEPT: i32 = 32 << 20;
        const MOST_BYTES_KEPT: i32 = 64 << 20;
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGEST_BLOCK_KEPT);
        libc::mallopt(libc::M_TRIM_THRESHOLD, MOST_BYTES_KEPT);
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
