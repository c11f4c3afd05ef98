//! A session in this process, with a painter and a clock.

use wgpu::Texture;

use super::file_requests::{self, Outcome};
use super::live_files::LiveFiles;
use super::open_window::WindowContent;
use super::recorder::Recorder;
use super::saving::LazyPainter;
use super::services::clock;
use super::terminal::say_warnings;
use crate::stage::context::{Error, Result};
use crate::stage::drawing::{followed_shader_files, read_shaders_again, shader_mistake};
use crate::stage::render::{Gpu, Painter};
use crate::stage::runtime::{Effect, FileRequest, Input, Session};
use crate::stage::scene::Frame;

/// How many seconds the first picture waits for a replay. After that the rest of the way is shown.
const PATIENCE: f64 = 1.0;
const MOST_WARNINGS_SHOWN: usize = 3;

pub struct LocalSketch {
    pub session: Session,
    painter: LazyPainter,
    recorder: Option<Recorder>,
    live_files: LiveFiles,
    /// The mistake in a shader that the terminal has been told of.
    told_mistake: Option<String>,
    /// When it was first given anything.
    started: Option<f64>,
    /// The time, where that is told and not read from the clock.
    pub told_time: Option<f64>,
    has_drawn: bool,
}

impl LocalSketch {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            painter: LazyPainter::default(),
            recorder: None,
            live_files: LiveFiles::default(),
            told_mistake: None,
            started: None,
            told_time: None,
            has_drawn: false,
        }
    }

    /// Brings the sketch up to now, and has `show` paint it.
    pub fn draw(
        &mut self,
        show: impl FnOnce(&mut LazyPainter, &Frame) -> Result,
    ) -> Result<Vec<Effect>> {
        let mut effects = self.pass_time()?;
        let frame = self.session.frame();
        self.follow_shaders();
        show(&mut self.painter, &frame)?;
        if let Some(recorder) = &mut self.recorder {
            let picture = self.painter.get()?.capture(&frame, self.session.pixels());
            let filmed = picture.and_then(|picture| recorder.show(picture));
            if filmed.is_err() || recorder.is_full() {
                effects.extend(self.finish_video(filmed));
            }
        }
        let mut warnings = say_warnings();
        warnings.truncate(MOST_WARNINGS_SHOWN);
        if !warnings.is_empty() {
            effects.extend(self.give(Input::Warning(warnings.join("\n"))));
        }
        if let Some(seconds) = self.session.next_frame() {
            effects.push(Effect::RedrawAfter(seconds));
        }
        Ok(effects)
    }

    /// A sketch's shaders are known only once it has drawn.
    fn follow_shaders(&mut self) {
        self.live_files.follow(&self.session.run().stage);
        let mistake = shader_mistake().map(|mistake| mistake.to_string());
        if let Some(new) = mistake.as_ref().filter(|_| mistake != self.told_mistake) {
            Error::input(new).report();
        }
        self.told_mistake = mistake;
    }

    fn pass_time(&mut self) -> Result<Vec<Effect>> {
        let deadline = clock() + PATIENCE;
        let mut effects = self.give(Input::Frame);
        while !self.has_drawn && self.session.run().catching_up_to.is_some() && clock() < deadline {
            let run = self.session.run();
            if run.needs_painting() {
                self.painter.get()?.keep_up(&run.frame())?;
            }
            effects.extend(self.give(Input::Frame));
        }
        self.has_drawn = true;
        Ok(effects)
    }

    /// `filmed` is how its last frame went.
    fn finish_video(&mut self, filmed: Result) -> Vec<Effect> {
        let finished = file_requests::start_or_finish_video(&mut self.session, &mut self.recorder);
        match filmed.and(finished) {
            Ok(notice) => self.give(notice),
            Err(error) => self.give(file_requests::failed(&error)),
        }
    }

    fn carry_out(&mut self, request: FileRequest) -> Vec<Effect> {
        let outcome = file_requests::carry_out(
            request,
            &mut self.session,
            &mut self.painter,
            &mut self.recorder,
        );
        match outcome {
            Ok(Outcome::Answer(answer)) => self.give(answer),
            Ok(Outcome::Effect(effect, notice)) => {
                let mut effects = self.give(Input::Notice(notice.to_owned()));
                effects.push(effect);
                effects
            }
            Err(error) => self.give(file_requests::failed(&error)),
        }
    }
}

impl WindowContent for LocalSketch {
    fn connect(&mut self, gpu: Gpu) {
        self.painter = LazyPainter(Some(Painter::new(gpu)));
    }

    fn give(&mut self, input: Input) -> Vec<Effect> {
        let started = *self.started.get_or_insert_with(clock);
        let mut effects = Vec::new();
        let mut requests = Vec::new();
        let time = self.told_time.unwrap_or(clock() - started);
        for effect in self.session.handle(time, input) {
            match effect {
                Effect::Files(request) => requests.push(request),
                effect => effects.push(effect),
            }
        }
        // What follows from a request comes last, so that the window hears the newest state last.
        for request in requests {
            effects.extend(self.carry_out(request));
        }
        self.live_files.follow(&self.session.run().stage);
        effects
    }

    fn poll(&mut self) -> Vec<Effect> {
        if self.live_files.take_save() {
            if !followed_shader_files().is_empty() {
                read_shaders_again();
            }
            if let Some(problem) = self.session.read_theme() {
                Error::input(problem).report();
            }
        }
        vec![Effect::Redraw]
    }

    fn paint(&mut self, texture: &Texture) -> Result<Vec<Effect>> {
        self.draw(|painter, frame| painter.get()?.paint(texture, frame, clock))
    }

    fn leave(&mut self) -> Vec<Effect> {
        if self.recorder.is_some()
            && let Err(error) =
                file_requests::start_or_finish_video(&mut self.session, &mut self.recorder)
        {
            error.report();
        }
        self.session.last_words()
    }
}
