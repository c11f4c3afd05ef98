//! The files that a page has been given, as its script hands them over and stores them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::user_files::{self, HeldFile};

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
pub fn offer(name: &str, bytes: Vec<u8>) {
    let file = HeldFile {
        bytes: bytes.into(),
        came_in_link: false,
    };
    user_files::offer(Path::new(name), file);
}

#[wasm_bindgen]
pub fn held_bytes(name: &str) -> Option<Vec<u8>> {
    let held = user_files::held();
    Some(held.get(Path::new(name))?.bytes.to_vec())
}

/// A file, as a record names it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NamedFile {
    name: String,
    /// It comes from the bytes, so that many records keep a photo once.
    key: String,
    came_in_link: bool,
}

/// Works out each file's key once.
#[derive(Default)]
pub struct FileKeys(Vec<(Arc<[u8]>, String)>);

impl FileKeys {
    pub fn held_files(&mut self) -> Vec<NamedFile> {
        let mut named = Vec::new();
        let mut keys = Vec::new();
        for (name, file) in user_files::held() {
            let known = self
                .0
                .iter()
                .find(|(bytes, _)| Arc::ptr_eq(bytes, &file.bytes));
            let key = known.map_or_else(|| key_of(&file.bytes), |(_, key)| key.clone());
            named.push(NamedFile {
                name: name.display().to_string(),
                key: key.clone(),
                came_in_link: file.came_in_link,
            });
            keys.push((file.bytes, key));
        }
        self.0 = keys;
        named
    }
}

fn key_of(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
