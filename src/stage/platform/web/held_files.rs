//! The files that a page has been given, as its script hands them over.

use std::path::Path;

use wasm_bindgen::prelude::*;

use crate::files::user_files::{self, HeldFile};

/// Lets a file be opened by its name.
#[wasm_bindgen]
pub fn hand_over(name: &str, bytes: Vec<u8>, came_in_link: bool) {
    let bytes = bytes.into();
    user_files::hold(
        Path::new(name),
        HeldFile {
            bytes,
            came_in_link,
        },
    );
}

/// Lets a file be tried. If it is refused, any that had its name stays.
#[wasm_bindgen]
pub fn offer(name: &str, bytes: Vec<u8>, came_in_link: bool) {
    let file = HeldFile {
        bytes: bytes.into(),
        came_in_link,
    };
    user_files::offer(Path::new(name), file);
}
