//! Words, templates and poems.
