//! Lessons: their text, and going from one scene to the next.

// Each uses only those above it.
mod lines;

mod option_words;

mod reading;

mod writing;

mod scenes;

pub use reading::{LessonScene, check, is_a_lesson, word_of_lines_kept_back};
pub use scenes::Lesson;
pub use writing::{Outline, spell_for_pupils};
