//! A browser. The page's script owns the events and the frames, and calls the functions here.

mod address;
mod device;
mod file_requests;
mod held_files;
mod player;
mod screen;
mod services;

pub use player::launch;
