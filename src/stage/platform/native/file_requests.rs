//! Does the work with files that a session asks for. Each request is finished before the next input
//! is read, so quitting at once loses nothing.

use std::path::PathBuf;

use super::recorder::Recorder;
use super::records::Records;
use super::saving::LazyPainter;
use super::{defaults, own_lesson, resume_line, saving};
use crate::stage::context::{Error, Parameter, Result};
use crate::stage::export;
use crate::stage::runtime::{Effect, FileRequest, Input, Session, WORK_FILE_ENDING};

/// What comes of a request.
pub enum Outcome {
    /// For the session.
    Answer(Input),
    /// For the window, with a word for the user.
    Effect(Effect, &'static str),
}

pub fn carry_out(
    request: FileRequest,
    session: &mut Session,
    painter: &mut LazyPainter,
    recorder: &mut Option<Recorder>,
) -> Result<Outcome> {
    let sketch = session.run().program.about.name;
    let answer = match request {
        FileRequest::SavePicture => {
            let painter = painter.get()?;
            let picture = painter.photograph(&session.exported_frame(session.pixels()))?;
            saved(saving::save_new(sketch, "png", &export::png(&picture)?)?)
        }
        FileRequest::SaveAs(kind) => {
            let bytes = export::present_picture(session, kind, painter.get()?)?;
            saved(saving::save_new(sketch, kind.ending(), &bytes)?)
        }
        FileRequest::SavePdf(options) => {
            let pdf = saving::pdf_of(session.run_for_pdf(&options)?)?;
            saved(saving::save_new(sketch, "pdf", &pdf)?)
        }
        FileRequest::SavePage(_) | FileRequest::SaveLesson(_) => {
            return Err(Error::failure("only a page has downloads"));
        }
        FileRequest::StartOrFinishVideo => start_or_finish_video(session, recorder)?,
        FileRequest::WriteLesson(lesson) => own_lesson::write(lesson)?,
        FileRequest::WriteDefaults => return write_defaults(session),
        FileRequest::ListRecords => Input::Records(Records::of(sketch)?.list()),
        FileRequest::ReadRecord(purpose, id) => {
            let stored = Records::of(sketch)?.read(id).unwrap_or_else(|error| {
                error.report();
                None
            });
            Input::Record(purpose, stored)
        }
        FileRequest::RemoveRecords(removal) => {
            let records = Records::of(sketch)?;
            match records.remove(removal) {
                Ok(()) => Input::Records(records.list()),
                Err(error) => Input::Notice(format!("Not removed: {error}")),
            }
        }
        FileRequest::SaveWork => {
            let log = session.work().record().to_log();
            saved(saving::save_new(sketch, WORK_FILE_ENDING, log.as_bytes())?)
        }
    };
    Ok(Outcome::Answer(answer))
}

/// Tells the terminal and the user that something went wrong.
pub fn failed(error: &Error) -> Input {
    error.report();
    Input::Notice(format!("Not saved: {error}"))
}

fn saved(file: PathBuf) -> Input {
    resume_line::announce(&file.display().to_string());
    Input::Notice(format!("Saved {}", file.display()))
}

/// Starting says nothing, as that would be in the video. The title tells of it.
pub fn start_or_finish_video(
    session: &mut Session,
    recorder: &mut Option<Recorder>,
) -> Result<Input> {
    session.set_recording(false);
    if let Some(recorder) = recorder.take() {
        return recorder.finish().map(saved);
    }
    *recorder = Some(Recorder::start(
        session.run().program.about.name,
        session.pixels(),
    )?);
    session.set_recording(true);
    Ok(Input::Notice(String::new()))
}

fn write_defaults(session: &mut Session) -> Result<Outcome> {
    let parameters = session.run().stage.parameters.iter();
    let moved: Vec<&Parameter> = parameters
        .filter(|each| each.value != each.default)
        .collect();
    let Some(files) = defaults::write(&moved)? else {
        let line = |each: &&Parameter| format!("\"{}\", {}\n", each.name, defaults::literal(each));
        let copy = Effect::Copy(moved.iter().map(line).collect());
        return Ok(Outcome::Effect(
            copy,
            "The source is not here, so the values are on the clipboard.",
        ));
    };
    session.run_mut().keep_values_as_defaults();
    let notice = match files.first().and_then(|file| file.file_name()) {
        Some(name) => format!("These are now the defaults in {}.", name.display()),
        None => "These are the defaults already.".to_owned(),
    };
    Ok(Outcome::Answer(Input::Notice(notice)))
}
