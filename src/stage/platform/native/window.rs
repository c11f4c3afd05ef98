//! The event loop. Events are handled one by one, in order, and a frame is drawn only when
//! something has changed.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::clipboard::Clipboard;
use super::events::Translator;
use super::screen::Screen;
use super::{requirements, resume_line, saving, watching};
use crate::stage::context::{Background, Error, Result};
use crate::stage::render::Painter;
use crate::stage::runtime::{Effect, Input, Run, Session, StageOptions};
use crate::theme::ThemeChoice;

/// For displays that do not pace frames themselves.
const SHORTEST_FRAME: Duration = Duration::from_micros(1_000_000 / 150);
/// Work that is done within about a frame is waited for, so that "thinking" never flickers past.
const HEAD_START: Duration = Duration::from_millis(15);

/// What other threads have to say.
enum Signal {
    Redraw,
    ThemeSaved,
    Quit,
}

static EVENT_LOOP: OnceLock<EventLoopProxy<Signal>> = OnceLock::new();

/// Nobody needs to know before the loop has begun, or once it has ended.
fn signal(signal: Signal) {
    let _ = EVENT_LOOP.get().map(|event_loop| event_loop.send_event(signal));
}

pub fn background() -> Background {
    let start = |work: Box<dyn FnOnce() + Send>| {
        let (working, finished) = mpsc::channel::<()>();
        std::thread::spawn(move || (work(), drop(working)));
        let _ = finished.recv_timeout(HEAD_START);
    };
    Background { start, wake: Arc::new(|| signal(Signal::Redraw)) }
}

/// Shows the sketch until its window closes, and then prints the resume line.
pub fn open(run: Run, options: &StageOptions) -> Result {
    requirements::check()?;
    return_large_blocks();
    let event_loop = EventLoop::with_user_event().build().map_err(requirements::no_display)?;
    event_loop.listen_device_events(DeviceEvents::Never);
    EVENT_LOOP.get_or_init(|| event_loop.create_proxy());
    ctrlc::set_handler(|| signal(Signal::Quit)).map_err(Error::failure)?;
    let _watcher = match &options.theme {
        ThemeChoice::File(path) => watching::watch(path, || signal(Signal::ThemeSaved))
            .inspect_err(|error| {
                run.stage.notify(format!("The theme will not be reloaded: {error}"))
            })
            .ok(),
        _ => None,
    };

    let mut handler = Handler { options, waiting: Some(run), open: None, failure: None };
    resume_line::arrange();
    let ran = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut handler)));
    resume_line::say();
    // A driver whose display has gone may crash in its clean-up, and the process is ending anyway.
    std::mem::forget(handler.open);
    match (ran, handler.failure) {
        (_, Some(failure)) => Err(failure),
        (Ok(Ok(())), None) => Ok(()),
        _ => Err(Error::failure("the display went away; the resume line brings the sketch back")),
    }
}

/// glibc learns to keep freed blocks of up to 32 MB, so each resize would leave a frame's worth behind.
fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes two numbers, and only changes how later blocks are found.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10)
    };
}

struct Handler<'a> {
    options: &'a StageOptions,
    /// The sketch, until there is a window for it.
    waiting: Option<Run>,
    open: Option<Open>,
    failure: Option<Error>,
}

impl Handler<'_> {
    /// A panic is caught here, since macOS would abort if it reached the event loop.
    fn guard(&mut self, event_loop: &ActiveEventLoop, work: impl FnOnce(&mut Self) -> Result) {
        let stopped = |_| Err(Error::failure("the sketch stopped; the resume line brings it back"));
        if !event_loop.exiting() {
            self.failure =
                panic::catch_unwind(AssertUnwindSafe(|| work(self))).unwrap_or_else(stopped).err();
        }
        if self.failure.is_some() || self.open.as_ref().is_some_and(|open| open.is_over) {
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Signal> for Handler<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(run) = self.waiting.take() else { return };
        self.guard(event_loop, |this| {
            Open::new(event_loop, run, this.options).map(|open| this.open = Some(open))
        });
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let (Some(open), StartCause::ResumeTimeReached { .. }) = (&self.open, cause) {
            event_loop.set_control_flow(ControlFlow::Wait);
            open.screen.window.request_redraw();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.guard(event_loop, |this| {
            this.open.iter_mut().try_for_each(|open| open.event(event_loop, &event))
        });
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        let effect = match signal {
            Signal::Redraw => Effect::Redraw,
            Signal::ThemeSaved => Effect::ReadTheme,
            Signal::Quit => Effect::Quit,
        };
        self.guard(event_loop, |this| {
            this.open.iter_mut().for_each(|open| open.perform(effect.clone()));
            Ok(())
        });
    }
}

/// A session in its window.
struct Open {
    session: Session,
    screen: Screen,
    painter: Painter,
    translator: Translator,
    clipboard: Option<Clipboard>,
    started: Instant,
    is_over: bool,
}

impl Open {
    fn new(event_loop: &ActiveEventLoop, run: Run, options: &StageOptions) -> Result<Self> {
        let screen = Screen::open(event_loop, &run.title(), run.own_size(), options)?;
        let mut open = Self {
            session: Session::new(run),
            painter: Painter::new(screen.gpu.clone()),
            translator: Translator::default(),
            clipboard: Clipboard::of(&screen.window),
            screen,
            started: Instant::now(),
            is_over: false,
        };
        open.measure();
        Ok(open)
    }

    fn event(&mut self, event_loop: &ActiveEventLoop, event: &WindowEvent) -> Result {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.is_over = true,
            WindowEvent::Resized(size) => {
                self.screen.resized(*size);
                self.measure();
            }
            WindowEvent::Occluded(false) | WindowEvent::ScaleFactorChanged { .. } => self.measure(),
            // A device or a surface can be lost when a driver is updated or a projector unplugged.
            WindowEvent::RedrawRequested if self.draw_frame(event_loop).is_err() => {
                self.screen.reconnect(event_loop)?;
                self.painter = Painter::new(self.screen.gpu.clone());
                self.draw_frame(event_loop)?;
            }
            event => self.translator.inputs(event).into_iter().for_each(|input| self.give(input)),
        }
        Ok(())
    }

    fn measure(&mut self) {
        self.screen.measure().into_iter().for_each(|size| self.give(size));
    }

    fn give(&mut self, input: Input) {
        let effects = self.session.handle(self.started.elapsed().as_secs_f64(), input);
        effects.into_iter().for_each(|effect| self.perform(effect));
        resume_line::remember(
            [self.session.run.resume_options(), self.screen.resume_options()].concat(),
        );
    }

    fn perform(&mut self, effect: Effect) {
        let stage = &self.session.run.stage;
        match effect {
            Effect::Redraw => self.screen.window.request_redraw(),
            Effect::Title(title) => self.screen.window.set_title(&title),
            Effect::Size { own, least } => self.screen.follow(own, least),
            Effect::FullScreen(on) => self.screen.set_full_screen(on),
            Effect::Typing(is_typing) => self.screen.window.set_ime_allowed(is_typing),
            Effect::Copy(text) => {
                if !self.clipboard.as_mut().is_some_and(|clipboard| clipboard.copy(text)) {
                    stage.notify("Nothing was copied: the clipboard cannot be reached.");
                }
            }
            Effect::Paste => {
                let text = self.clipboard.as_mut().and_then(Clipboard::paste);
                self.give(Input::Text(text.unwrap_or_default()));
            }
            Effect::ReadTheme => {
                let theme = stage.theme_choice.load();
                self.session
                    .set_theme(theme.inspect_err(|problem| _ = Error::input(problem).report()));
                self.screen.window.request_redraw();
            }
            Effect::SavePicture => self.save_picture(),
            Effect::Quit => self.is_over = true,
        }
    }

    fn draw_frame(&mut self, event_loop: &ActiveEventLoop) -> Result {
        let begun = Instant::now();
        let Some(frame) = self.screen.next_frame()? else { return Ok(()) };
        if self.session.pixels().to_array() != [frame.texture.width(), frame.texture.height()] {
            self.measure();
        }
        self.give(Input::Frame);
        let session = &self.session;
        self.painter
            .paint_frame(&frame.texture, &session.run.stage.page, &|draw| session.draw(draw))?;
        self.screen.window.pre_present_notify();
        frame.present();
        if session.is_moving() {
            event_loop.set_control_flow(ControlFlow::WaitUntil(begun + SHORTEST_FRAME));
        }
        Ok(())
    }

    /// Finishes before the next event is read, so quitting at once cannot lose the picture.
    fn save_picture(&mut self) {
        let message = match self.session.posed(|run| saving::snapshot(run, &mut self.painter)) {
            Ok(path) => {
                resume_line::announce(&path.display().to_string());
                format!("Saved {}", path.display())
            }
            Err(error) => {
                error.report();
                format!("Not saved: {error}")
            }
        };
        self.session.run.stage.notify(message);
    }
}
