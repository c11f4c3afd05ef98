//! Lessons: their text, and going from one scene to the next.

// Each uses only those above it.
mod lines;

mod option_words;

mod reading;

mod writing;

mod scenes;

pub use reading::{LessonScene, is_a_lesson};
pub use scenes::Lesson;
pub use writing::{NewScene, outline_of, spell_scene};
