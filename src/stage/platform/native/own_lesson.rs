//! The lesson file that Ctrl+L adds to.

use std::path::PathBuf;

use super::records::as_file_name;
use super::storage;
use crate::stage::context::Result;
use crate::stage::runtime::{Input, NewScene, StageOption, Work, shorten};
use crate::user_files;

/// The one that is open, or else one in the current folder.
fn file_of(work: &Work) -> PathBuf {
    match work.lesson.as_ref().and_then(|lesson| lesson.file.clone()) {
        Some(file) => file,
        None => user_files::from_anywhere(format!("{}-lesson.txt", sketch_of(work)).as_ref()),
    }
}

fn sketch_of(work: &Work) -> String {
    as_file_name(work.run.program.about.name)
}

pub fn read(work: &Work) -> Result<Input> {
    let file = file_of(work);
    Ok(Input::OwnLesson {
        name: format!("It is kept as {}", file.display()),
        text: storage::read(&file)?,
    })
}

/// Returns the file.
pub fn write(work: &Work, text: &str) -> Result<PathBuf> {
    let file = file_of(work);
    storage::write(&file, text)?;
    Ok(file)
}

/// A state too long for a line goes in a file beside the lesson. The lesson is read and written
/// whole, as an editor may have saved it in another encoding.
pub fn add_scene(work: &Work, mut scene: NewScene) -> Result<PathBuf> {
    let file = file_of(work);
    if let Some(short) = shorten(&sketch_of(work), &scene.options) {
        storage::write(&file.with_file_name(&short.file_name), &short.file_text)?;
        let flag = work.run.invocation.flag(StageOption::State);
        scene.options = [vec![flag, short.file_name], short.options].concat();
    }
    let name = file.display().to_string();
    let longer = scene.added_to(&name, &storage::read(&file)?, work.run.program.about.name)?;
    write(work, &longer)
}
