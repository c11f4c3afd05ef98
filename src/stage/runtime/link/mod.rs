//! Links: a state as the fragment of an address, with all that a pupil's screen needs and no more.

mod fragment;

mod sharing;

pub mod for_pupils;

#[cfg(any(test, target_family = "wasm"))]
pub use fragment::options_of;
#[cfg(target_family = "wasm")]
pub use sharing::LinkMaker;
