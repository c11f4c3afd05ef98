//! Hoppers without a window, through its public interface.

mod brute_force;
mod command_line;
mod dealing;
mod detective;
mod model;
mod parsers;
mod rules;
mod setup;
mod spread;
mod wording;
