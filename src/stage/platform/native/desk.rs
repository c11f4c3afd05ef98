//! A session with what it needs of a desktop, other than a window: a painter, a clock and files.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use wgpu::Texture;

use super::recorder::Recorder;
use super::services::{clock, wake};
use super::watching::Watcher;
use super::window::Guest;
use super::{defaults, resume_line, saving, say_warnings, storage};
use crate::stage::context::{Error, Result};
use crate::stage::export;
use crate::stage::render::{Gpu, Painter};
use crate::stage::runtime::{Effect, Errand, Input, Session, StageOptions};
use crate::stage::scene::Frame;
use crate::theme::ThemeChoice;

/// How long the first picture waits for `--at`. After that the rest of the way is shown.
const PATIENCE: f64 = 3.0;

pub struct Desk {
    pub session: Session,
    painter: Option<Painter>,
    /// When it was first given anything, and whether it has drawn since.
    started: Option<f64>,
    has_drawn: bool,
    site: Option<String>,
    recording: Option<Recorder>,
    theme_was_saved: Arc<AtomicBool>,
    /// The theme that is being watched.
    watched: (ThemeChoice, Option<Watcher>),
}

impl Desk {
    pub fn new(session: Session, options: &StageOptions) -> Self {
        Self {
            session,
            painter: None,
            started: None,
            has_drawn: false,
            site: options.site.clone(),
            recording: None,
            theme_was_saved: Arc::default(),
            watched: (ThemeChoice::Light, None),
        }
    }

    fn watch_theme(&mut self) {
        let (stage, flag) = (&self.session.run.stage, self.theme_was_saved.clone());
        let ThemeChoice::File(path) = &stage.theme_choice else {
            return;
        };
        let watch = || {
            let mut watcher = Watcher::new(move |_| {
                flag.store(true, Ordering::Relaxed);
                wake();
            })?;
            watcher.add(path).map(|()| watcher)
        };
        if self.watched.0 != stage.theme_choice {
            let watcher = watch().inspect_err(|error| {
                stage.warn(format!("The theme will not be reloaded: {error}"))
            });
            self.watched = (stage.theme_choice.clone(), watcher.ok());
        }
    }

    /// Brings the sketch up to now, and has `show` paint it.
    pub fn draw<T>(
        &mut self,
        show: impl FnOnce(&mut Painter, &Frame) -> Result<T>,
    ) -> Result<(T, Vec<Effect>)> {
        let (begun, mut effects) = (clock(), self.give(Input::Frame));
        while !self.has_drawn && self.session.is_hurrying() && clock() < begun + PATIENCE {
            connected(&mut self.painter)?
                .keep_up(self.session.run.canvas(), self.session.run.stage.page)?;
            effects.extend(self.give(Input::Frame));
        }
        self.has_drawn = true;
        let (frame, painter) = (self.session.frame(), connected(&mut self.painter)?);
        let shown = show(painter, &frame)?;
        let filmed = self.recording.as_mut().map(|recording| {
            recording.show(painter.capture(&frame, self.session.pixels(), false)?)
        });
        let is_over = self.recording.as_ref().is_some_and(Recorder::is_full);
        if is_over || matches!(filmed, Some(Err(_))) {
            let outcome = self.toggle_recording();
            effects.extend(self.tell(filmed.unwrap_or(Ok(())).and(outcome)));
        }
        let warnings = say_warnings();
        if !warnings.is_empty() {
            effects.extend(self.give(Input::Notice(warnings[..warnings.len().min(3)].join("\n"))));
        }
        effects.extend(self.session.next_frame().map(Effect::RedrawAfter));
        Ok((shown, effects))
    }

    /// Each is finished before the next input is read, so quitting at once loses nothing.
    fn run_errand(&mut self, errand: Errand) -> Vec<Effect> {
        let name = self.session.run.program.about.name;
        let outcome = match errand {
            Errand::SavePicture => connected(&mut self.painter)
                .and_then(|painter| {
                    self.session
                        .posed(|run| export::png(&painter.photograph(&run.frame())?))
                })
                .and_then(|bytes| saving::save_new(name, "png", &bytes))
                .map(saved),
            Errand::SavePdf(options) => self
                .session
                .run_for_pdf(&options)
                .and_then(saving::pdf_of)
                .and_then(|bytes| saving::save_new(name, "pdf", &bytes))
                .map(saved),
            Errand::Record => self.toggle_recording(),
            Errand::AddScene { lines, file } => add_scene(
                &lines,
                file.unwrap_or_else(|| format!("{name}-lesson.txt").into()),
            ),
            Errand::KeepParameters => return self.keep_parameters(),
        };
        self.tell(outcome)
    }

    fn tell(&mut self, outcome: Result<String>) -> Vec<Effect> {
        let message = outcome
            .inspect_err(|error| _ = error.report())
            .unwrap_or_else(|error| format!("Not saved: {error}"));
        self.give(Input::Notice(message))
    }

    /// Starting says nothing, as that would be in the video. The title tells of it.
    fn toggle_recording(&mut self) -> Result<String> {
        self.session.is_recording = false;
        if let Some(recorder) = self.recording.take() {
            return recorder.finish().map(saved);
        }
        let name = self.session.run.program.about.name;
        self.recording = Some(Recorder::start(name, self.session.pixels())?);
        self.session.is_recording = true;
        Ok(String::new())
    }

    fn keep_parameters(&mut self) -> Vec<Effect> {
        let parameters = &mut self.session.run.stage.parameters;
        let moved: Vec<_> = parameters
            .iter()
            .filter(|parameter| parameter.value != parameter.default)
            .collect();
        let lines: String = moved
            .iter()
            .map(|parameter| format!("\"{}\", {}\n", parameter.name, defaults::literal(parameter)))
            .collect();
        match defaults::write(&moved) {
            Ok(None) => [
                vec![Effect::Copy(lines)],
                self.tell(Ok(
                    "The source is not here, so the values are on the clipboard.".to_owned(),
                )),
            ]
            .concat(),
            Ok(Some(files)) => {
                parameters
                    .iter_mut()
                    .for_each(|parameter| parameter.default = parameter.value);
                let done = |file: &PathBuf| {
                    format!(
                        "These are now the defaults in {}.",
                        file.file_name().unwrap_or_default().display()
                    )
                };
                self.tell(Ok(files
                    .first()
                    .map_or("These are the defaults already.".to_owned(), done)))
            }
            Err(error) => self.tell(Err(error)),
        }
    }
}

impl Guest for Desk {
    fn connect(&mut self, gpu: Gpu) {
        self.painter = Some(Painter::new(gpu));
    }

    fn give(&mut self, input: Input) -> Vec<Effect> {
        if matches!(&input, Input::KeyDown(stroke) if stroke.name == "F4") {
            // The server may have been started after the sketch.
            let served = || {
                storage::read(&storage::state_file(storage::SITE).ok()?)
                    .ok()
                    .filter(|site| !site.is_empty())
            };
            self.session.site = self
                .site
                .clone()
                .or_else(served)
                .map(|site| format!("{}/", site.trim().trim_end_matches('/')));
        }
        let time = clock() - *self.started.get_or_insert_with(clock);
        let effects = self.session.handle(time.max(0.0), input);
        self.watch_theme();
        effects
            .into_iter()
            .flat_map(|effect| {
                if let Effect::Errand(errand) = effect {
                    self.run_errand(errand)
                } else {
                    vec![effect]
                }
            })
            .collect()
    }

    fn poll(&mut self) -> Vec<Effect> {
        if self.theme_was_saved.swap(false, Ordering::Relaxed) {
            self.session
                .read_theme()
                .inspect(|problem| _ = Error::input(problem).report());
        }
        vec![Effect::Redraw]
    }

    fn paint(&mut self, texture: &Texture) -> Result<Vec<Effect>> {
        self.draw(|painter, frame| painter.paint(texture, frame))
            .map(|((), effects)| effects)
    }

    fn leave(&mut self) -> Option<Vec<String>> {
        if self.recording.is_some() {
            let _ = self
                .toggle_recording()
                .inspect_err(|error| _ = error.report());
        }
        Some(self.session.resume_options())
    }
}

fn connected(painter: &mut Option<Painter>) -> Result<&mut Painter> {
    painter
        .as_mut()
        .ok_or_else(|| Error::failure("there is no graphics driver yet; try again"))
}

fn saved(path: PathBuf) -> String {
    resume_line::announce(&path.display().to_string());
    format!("Saved {}", path.display())
}

/// The file is read and written whole, as an editor may have saved it in another encoding.
fn add_scene(lines: &str, file: PathBuf) -> Result<String> {
    let old = storage::read(&file)?;
    storage::write(&file, format!("{}\n\n{lines}", old.trim_end()).trim_start())?;
    Ok(format!(
        "Added a scene to {}",
        crate::user_files::from_anywhere(&file).display()
    ))
}
