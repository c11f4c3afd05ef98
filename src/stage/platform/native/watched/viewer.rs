//! The window of `watch`. It outlives each build of the sketch.

use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError};
use std::time::Duration;

use wgpu::Texture;

use super::build_process::{BuildProcess, Heard};
use super::protocol::{Beginning, Order, Report, Trouble};
use crate::nannou::prelude::{UVec2, Vec2};
use crate::stage::capture::record;
use crate::stage::context::{Error, Key, Result};
use crate::stage::drawing::Picture;
use crate::stage::overlay;
use crate::stage::platform::native::open_window::WindowContent;
use crate::stage::platform::native::services::{clock, wake};
use crate::stage::platform::native::window_setup::WindowSetup;
use crate::stage::platform::native::{event_loop, keeping};
use crate::stage::render::{Gpu, Painter};
use crate::stage::runtime::{Effect, Input};
use crate::stage::scene::{Frame, Rgba};

/// After so many seconds without a word, a sketch is said to be stuck.
const PATIENCE: f64 = 5.0;
/// How many seconds a sketch has to answer, when it is told to leave.
const TIME_TO_ANSWER: f64 = 0.3;
/// How long one that has answered may take over a recording.
const TIME_TO_FINISH: f64 = 30.0;
/// For a sketch that has not said what it wants.
const WINDOW_SIDE: f32 = 600.0;
const BEHIND_PICTURE: Rgba = [0.1, 0.1, 0.1, 1.0];

/// What the builder has to say.
pub enum News {
    Built(Box<Command>),
    Failed { heading: String, details: String },
}

struct Viewer {
    news: Receiver<News>,
    opened: Box<dyn Fn(Vec<PathBuf>)>,
    from_start: bool,
    build: Option<BuildProcess>,
    painter: Option<Painter>,
    picture: Option<Picture>,
    trouble: Option<Trouble>,
    /// Whether the trouble is with the source, so that the old sketch's pictures do not end it.
    is_source_broken: bool,
    has_settings_open: bool,
    setup: Option<WindowSetup>,
    /// The last `Input::Resized`, which each new build has to hear.
    size: Option<Input>,
}

/// Shows each build that `news` tells of, until the window closes. `opened` hears what files they read.
pub fn show(
    name: &str,
    news: Receiver<News>,
    opened: impl Fn(Vec<PathBuf>) + 'static,
    from_start: bool,
) -> Result {
    let first = news
        .recv()
        .map_err(|_| Error::failure("the build stopped; see above"))?;
    let mut viewer = Viewer {
        news,
        opened: Box::new(opened),
        from_start,
        build: None,
        painter: None,
        picture: None,
        trouble: None,
        is_source_broken: false,
        has_settings_open: false,
        setup: None,
        size: None,
    };
    viewer.take_news(first);
    // A sketch that ends at once has printed what its options ask for, or what is wrong with them.
    match viewer.wait_until_ready()? {
        Some(0) => return Ok(()),
        Some(2) => return Err(Error::input("the sketch refused its options; see above")),
        _ => {}
    }
    let mut setup = viewer.setup.clone().unwrap_or(WindowSetup {
        name: name.to_owned(),
        title: name.to_owned(),
        own: Vec2::splat(WINDOW_SIDE),
        ..WindowSetup::default()
    });
    setup.command = format!("cargo run -- watch {name} --");
    event_loop::show(setup, viewer)
}

/// Has the window look at its news.
pub fn nudge() {
    wake();
}

impl Viewer {
    /// Gives the first build's exit status, if it ends before it is ready.
    fn wait_until_ready(&mut self) -> Result<Option<i32>> {
        while self.setup.is_none()
            && let Some(build) = &mut self.build
        {
            match build.heard.recv_timeout(Duration::from_secs_f64(PATIENCE)) {
                Ok(heard) => {
                    self.hear(heard);
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(build.process.wait()?.code()),
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        Ok(None)
    }

    fn take_news(&mut self, news: News) {
        self.is_source_broken = matches!(news, News::Failed { .. });
        match news {
            News::Failed { heading, details } => self.trouble = Some(Trouble { heading, details }),
            News::Built(command) => self.start_build(*command),
        }
    }

    fn start_build(&mut self, command: Command) {
        self.stop_build();
        let build = match BuildProcess::start(command) {
            Ok(build) => build,
            Err(cause) => {
                self.trouble = Some(Trouble::new("The sketch cannot start", cause));
                return;
            }
        };
        build.order(Order::Begin(Box::new(Beginning {
            record: keeping::keeper().record().cloned(),
            from_start: self.from_start,
            has_settings_open: self.has_settings_open,
        })));
        if let Some(size) = self.size.clone() {
            build.order(Order::Give(size));
        }
        build.order(Order::Give(Input::KeepingProblem(keeping::problem())));
        self.trouble = None;
        self.build = Some(build);
    }

    /// Asks the sketch for the last of its state, and ends it.
    fn stop_build(&mut self) {
        let Some(build) = self.build.take() else {
            return;
        };
        build.order(Order::Leave);
        let mut deadline = clock() + TIME_TO_ANSWER;
        let until = |deadline: f64| Duration::from_secs_f64((deadline - clock()).max(0.0));
        while let Ok(heard) = build.heard.recv_timeout(until(deadline)) {
            if let Heard::Report(Report::Leaving) = heard {
                deadline += TIME_TO_FINISH;
            }
            self.hear(heard);
        }
    }

    fn hear(&mut self, heard: Heard) -> Vec<Effect> {
        match heard {
            Heard::Picture(picture) => {
                self.picture = Some(Picture::of(picture));
                if !self.is_source_broken {
                    self.trouble = None;
                }
                self.note_answer();
                return vec![Effect::Redraw];
            }
            // The state is kept at once, since the next build may be about to ask for it.
            Heard::Report(Report::Effects(effects)) => return keeping::take_state(effects),
            Heard::Report(Report::Failed(trouble)) => {
                self.trouble = Some(trouble);
                return vec![Effect::Redraw];
            }
            Heard::Report(Report::Drawing) => return self.note_asking(),
            Heard::Report(Report::Idle { has_settings_open }) => {
                self.has_settings_open = has_settings_open;
                self.note_answer();
            }
            Heard::Report(Report::Ready(setup)) => self.setup = Some(setup),
            Heard::Report(Report::Opened(files)) => (self.opened)(files),
            Heard::Report(Report::Picture(_) | Report::Leaving) => {}
        }
        Vec::new()
    }

    /// Asks for a frame at the time when the sketch would count as stuck.
    fn note_asking(&mut self) -> Vec<Effect> {
        match &mut self.build {
            Some(build) if build.asked.is_none() => {
                build.asked = Some(clock());
                vec![Effect::RedrawAfter(PATIENCE)]
            }
            _ => Vec::new(),
        }
    }

    fn note_answer(&mut self) {
        if let Some(build) = &mut self.build {
            build.asked = None;
        }
    }

    fn note_trouble(&mut self, heading: &str, details: &str) {
        self.trouble.get_or_insert(Trouble::new(heading, details));
    }

    fn scale_factor(&self) -> f32 {
        match self.size {
            Some(Input::Resized { scale_factor, .. }) => scale_factor,
            _ => 1.0,
        }
    }
}

impl WindowContent for Viewer {
    fn connect(&mut self, gpu: Gpu) {
        self.painter = Some(Painter::new(gpu));
    }

    fn give(&mut self, input: Input) -> Vec<Effect> {
        if let Input::KeyDown(stroke) = &input
            && stroke.meaning(|_| false) == Some(Key::Command('q'))
        {
            return vec![Effect::Quit];
        }
        let mut effects = self.note_asking();
        if let Input::Resized { .. } = input {
            self.size = Some(input.clone());
            effects.push(Effect::Redraw);
        }
        if let Some(build) = &self.build {
            build.order(Order::Give(input));
        }
        effects
    }

    fn poll(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        while let Ok(news) = self.news.try_recv() {
            self.take_news(news);
            effects.push(Effect::Redraw);
        }
        while let Some(build) = &self.build {
            match build.heard.try_recv() {
                Ok(heard) => effects.extend(self.hear(heard)),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    self.build = None;
                    self.note_trouble(
                        "The sketch stopped",
                        "The terminal may say why. Save to start it again.",
                    );
                    effects.push(Effect::Redraw);
                }
            }
        }
        effects
    }

    fn paint(&mut self, texture: &Texture) -> Result<Vec<Effect>> {
        let asked = self.build.as_ref().and_then(|build| build.asked);
        if asked.is_some_and(|since| clock() > since + PATIENCE) {
            self.note_trouble(
                "The sketch does not answer",
                "Look for a loop that never ends, and save.",
            );
        }
        let page = overlay::units(
            UVec2::new(texture.width(), texture.height()),
            self.scale_factor(),
        );
        let scene = record(page, |draw| {
            if let Some(picture) = &self.picture {
                picture.draw(draw, picture.fitted_in(page.rect()));
            }
            if let Some(trouble) = &self.trouble {
                overlay::draw_report(page.rect(), &trouble.heading, &trouble.details, draw);
            }
        });
        let frame = Frame {
            page,
            background: BEHIND_PICTURE,
            canvas: None,
            layers: Vec::new(),
            insets: Vec::new(),
            scenes: vec![scene],
        };
        if let Some(painter) = &mut self.painter {
            painter.paint(texture, &frame, super::super::services::clock)?;
        }
        if let Some(build) = &self.build {
            build.order(Order::Shown);
        }
        if asked.is_some() && self.trouble.is_none() {
            return Ok(vec![Effect::RedrawAfter(1.0)]);
        }
        Ok(Vec::new())
    }

    fn leave(&mut self) -> Vec<Effect> {
        self.stop_build();
        Vec::new()
    }
}
