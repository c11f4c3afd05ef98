//! The rules of Toads and Frogs.
