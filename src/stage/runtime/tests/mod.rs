//! Sessions driven as a platform would drive them, with no display.

mod controls;
mod files;
mod lessons;
mod links;
mod panels;
mod randomness;
mod records;
mod replays;
mod rig;
mod sketches;
mod time;
mod touch;
mod undo;
