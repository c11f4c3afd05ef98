//! What every screen has: a layout, buttons, menus, sentences and small drawings.

pub mod controls;
pub mod layout;
mod menus;
pub mod notation;
pub mod parts;
pub mod plan;
pub mod words;
