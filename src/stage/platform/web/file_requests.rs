//! Does the work with files that a session asks for. Saving is a download.

use super::held_files::hand_over;
use super::screen::Screen;
use super::services::{self, SERVICES};
use crate::files::user_files;
use crate::stage::context::{Error, Result};
use crate::stage::export;
use crate::stage::runtime::{FileRequest, Input, LessonFiles, Session, WORK_FILE_ENDING};

const LARGEST_DOWNLOAD: usize = 256 << 20;

/// Gives the answer for the session.
pub fn carry_out(
    request: FileRequest,
    session: &mut Session,
    screen: &mut Screen,
) -> Result<Input> {
    let sketch = session.run().program.about.name;
    match request {
        FileRequest::SavePicture => {
            let frame = session.exported_frame(session.pixels());
            let picture = screen.painter.photograph(&frame)?;
            services::download(&format!("{sketch}.png"), &export::png(&picture)?);
        }
        FileRequest::SaveAs(kind) => {
            let bytes = export::present_picture(session, kind, &mut screen.painter)?;
            services::download(&format!("{sketch}.{}", kind.ending()), &bytes);
        }
        FileRequest::SavePdf(options) => {
            let mut run = session.run_for_pdf(&options)?;
            let pdf = export::pdf(&mut run, &mut |work| work(&mut screen.painter))?;
            services::download(&format!("{sketch}.pdf"), &pdf);
        }
        FileRequest::WriteLesson(lesson) => return Ok(write_lesson(lesson)),
        FileRequest::SaveWork => {
            let log = session.work().record().to_log();
            services::download(&format!("{sketch}.{WORK_FILE_ENDING}"), log.as_bytes());
        }
        FileRequest::SaveLesson(files) => {
            for file in files {
                let bytes = user_files::read(&file, LARGEST_DOWNLOAD).map_err(Error::input)?;
                services::download(&file.to_string_lossy(), &bytes);
            }
        }
        _ => return Err(not_here()),
    }
    Ok(Input::Notice("It is in your downloads.".to_owned()))
}

fn not_here() -> Error {
    Error::failure("a browser cannot do that; the desktop program can")
}

/// A page has no folders, so each file that the lesson names is beside it already.
fn write_lesson(lesson: LessonFiles) -> Input {
    if let Some((file, text)) = lesson.state {
        hand_over(&file.to_string_lossy(), text.into(), false);
    }
    let name = lesson.file.to_string_lossy();
    // This copy is for a new tab. Without it the tab's own record still has the lesson.
    let _ = (SERVICES.store)(&name, &lesson.text);
    hand_over(&name, lesson.text.into(), false);
    Input::LessonWritten {
        file: lesson.file,
        is_scene_added: lesson.is_scene_added,
    }
}
