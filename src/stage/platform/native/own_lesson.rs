//! Writes the user's own lesson, and beside it the files that it names.

use std::io;

use super::storage;
use crate::files::{user_files, writing};
use crate::stage::context::Result;
use crate::stage::runtime::{Input, LessonFiles};

/// The lesson is last, so it never names a file that is not there.
pub fn write(lesson: LessonFiles) -> Result<Input> {
    for (original, copy) in lesson.copies.iter().filter(|(_, copy)| !copy.exists()) {
        let mut bytes = Vec::new();
        user_files::open(original)
            .and_then(|mut file| io::copy(&mut file, &mut bytes))
            .and_then(|_| writing::replace(copy, &bytes))
            .map_err(storage::cannot_write(copy))?;
    }
    if let Some((file, text)) = &lesson.state {
        storage::write(file, text)?;
    }
    storage::write(&lesson.file, &lesson.text)?;
    Ok(Input::LessonWritten {
        file: lesson.file,
        is_scene_added: lesson.is_scene_added,
    })
}
