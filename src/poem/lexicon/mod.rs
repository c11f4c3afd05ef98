//! What is known about English words: their kinds, their forms and their sounds.

mod compound;
pub mod grammar;
mod inflect;
pub mod lookup;
pub mod small_set;
pub mod sound;
pub mod table;
pub mod word;
