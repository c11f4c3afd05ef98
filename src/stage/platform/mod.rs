//! Windows, clocks, files, threads and signals.

#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use native::launch;
#[cfg(target_family = "wasm")]
pub use web::launch;
