//! Users' files: opening them, reading their text, tables and documents, and writing them whole.

pub(crate) mod document;
mod encoding;
#[cfg(feature = "stage")]
pub(crate) mod stand_in;
pub(crate) mod table;
pub mod text_file;
pub mod user_files;
#[cfg(all(feature = "stage", not(target_family = "wasm")))]
pub(crate) mod writing;
