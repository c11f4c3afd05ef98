//! Windows, clocks, files, threads and signals.

pub mod native;
