//! `watch`. The viewer owns the window. Each build of the sketch runs without one, takes its input
//! over a socket on this machine, and sends back pictures.

mod build_process;
mod carrying_over;
mod protocol;
pub(super) mod sketch_side;
pub mod viewer;
