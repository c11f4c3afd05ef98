//! Fills a template with words.

mod attempt;
mod fill;
mod listing;
pub mod materials;
mod mending;
mod own_list;
mod plan;
mod pool;
pub mod random_word;
mod recent;
mod resume;
pub mod review;
pub mod series;
mod stock;
pub mod verse;
pub mod writer;
