//! The rules of Hoppers.
