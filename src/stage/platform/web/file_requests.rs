//! Does the work with files that a session asks for. Saving is a download.

use super::held_files::hand_over;
use super::screen::Screen;
use super::services::{self, SERVICES};
use crate::stage::context::{Error, Result};
use crate::stage::export;
use crate::stage::runtime::{
    FileRequest, Input, Lesson, NewScene, Session, StageOption, WORK_FILE_ENDING, Work, shorten,
};

/// Gives the answer for the session.
pub fn carry_out(
    request: FileRequest,
    session: &mut Session,
    screen: &mut Screen,
) -> Result<Input> {
    let sketch = session.run().program.about.name;
    match request {
        FileRequest::SavePicture => {
            let pixels = session.pixels();
            session.as_exported(|run| screen.show(&run.frame(), pixels))?;
            services::download_canvas(&format!("{sketch}.png"));
        }
        FileRequest::SavePdf(options) => {
            let mut run = session.run_for_pdf(&options)?;
            let pdf = export::pdf(&mut run, &mut |_| Err(not_here()))?;
            services::download(&format!("{sketch}.pdf"), &pdf);
        }
        FileRequest::AddScene(scene) => {
            add_scene(session.work(), scene)?;
            // Here it is in no file yet, so the way to save it is shown at once.
            return own_lesson(session.work());
        }
        FileRequest::SaveWork => {
            let log = session.work().record().to_log();
            services::download(&format!("{sketch}.{WORK_FILE_ENDING}"), log.as_bytes());
        }
        FileRequest::ReadOwnLesson => return own_lesson(session.work()),
        FileRequest::SaveOwnLesson(text) => {
            write_lesson(session.work(), &text)?;
            services::download(&lesson_name(session.work()), text.as_bytes());
        }
        _ => return Err(not_here()),
    }
    Ok(Input::Notice("It is in your downloads.".to_owned()))
}

fn not_here() -> Error {
    Error::failure("a browser cannot do that; the desktop program can")
}

fn open_lesson_file(work: &Work) -> Option<String> {
    Some(work.lesson.as_ref()?.file.as_ref()?.display().to_string())
}

/// That of the lesson that is open, or else of the one that this browser keeps.
fn lesson_name(work: &Work) -> String {
    open_lesson_file(work).unwrap_or(format!("{}-lesson.txt", work.run.program.about.name))
}

fn read_lesson(work: &Work) -> Result<String> {
    match open_lesson_file(work) {
        Some(name) => Lesson::read(&work.run.program, &name),
        None => (SERVICES.load)(&lesson_name(work)),
    }
}

fn write_lesson(work: &Work, text: &str) -> Result {
    match open_lesson_file(work) {
        Some(name) => {
            hand_over(&name, text.into(), false);
            Ok(())
        }
        None => (SERVICES.store)(&lesson_name(work), text),
    }
}

fn own_lesson(work: &Work) -> Result<Input> {
    Ok(Input::OwnLesson {
        name: format!("Save downloads it as {}", lesson_name(work)),
        text: read_lesson(work)?,
    })
}

/// A state too long for a line is a download of its own, to be opened with the lesson.
fn add_scene(work: &Work, mut scene: NewScene) -> Result {
    let sketch = work.run.program.about.name;
    if let Some(short) = shorten(sketch, &scene.options) {
        services::download(&short.file_name, short.file_text.as_bytes());
        hand_over(&short.file_name, short.file_text.into(), false);
        let flag = work.run.invocation.flag(StageOption::State);
        scene.options = [vec![flag, short.file_name], short.options].concat();
    }
    let longer = scene.added_to(&lesson_name(work), &read_lesson(work)?, sketch)?;
    write_lesson(work, &longer)
}
