//! The event loop. Events are handled one by one, in order, and a frame is drawn only when
//! something has changed.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use wgpu::Texture;
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::window::WindowId;

use super::clipboard::Clipboard;
use super::events::Translator;
use super::screen::Screen;
use super::{memory, requirements, resume_line, saving, services};
use crate::files;
use crate::nannou::prelude::{UVec2, Vec2};
use crate::stage::context::{Error, Result};
use crate::stage::render::Gpu;
use crate::stage::runtime::{Effect, Input, Session, StageOptions};

/// For displays that do not pace frames themselves.
const SHORTEST_FRAME: Duration = Duration::from_micros(1_000_000 / 150);
/// How long a sketch has to answer Ctrl+C, before it is taken to be stuck.
const GRACE: Duration = Duration::from_secs(2);

/// What a window shows: a sketch in this process, or one that is being watched.
pub trait Guest {
    /// Comes first, and again whenever the driver has been lost.
    fn connect(&mut self, gpu: Gpu);
    fn give(&mut self, input: Input) -> Vec<Effect>;
    /// Another thread has news.
    fn poll(&mut self) -> Vec<Effect>;
    fn paint(&mut self, texture: &Texture) -> Result<Vec<Effect>>;
    /// Finishes its work, and gives its very last state if it knows a later one than it has told.
    fn leave(&mut self) -> Option<Vec<String>>;
}

/// What a window has to know before it opens.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Placard {
    pub name: String,
    /// What starts the sketch again, up to its options.
    pub command: String,
    pub title: String,
    pub own: Vec2,
    pub least: Vec2,
    pub size: Option<UVec2>,
    pub present: bool,
    pub monitor: Option<usize>,
    /// Whether the monitor is only the one from last time, which may be gone.
    pub continues: bool,
}

impl Placard {
    pub fn of(session: &Session, options: &StageOptions) -> Self {
        let (
            name,
            (own, least),
            &StageOptions {
                size,
                present,
                monitor,
                continues,
                ..
            },
        ) = (session.run.program.about.name, session.sizes(), options);
        Self {
            name: name.to_owned(),
            command: resume_line::own_command(name),
            title: session.run.title(),
            own,
            least,
            size,
            present,
            monitor,
            continues,
        }
    }
}

/// What other threads have to say.
enum Signal {
    Wake,
    Quit,
}

/// Shows the guest until its window closes, and then prints the resume line.
pub fn open(placard: Placard, guest: &mut dyn Guest) -> Result {
    static IS_LEAVING: AtomicBool = AtomicBool::new(false);
    requirements::check()?;
    memory::keep_what_is_freed();
    let event_loop = EventLoop::with_user_event()
        .build()
        .map_err(requirements::no_display)?;
    event_loop.listen_device_events(DeviceEvents::Never);
    let (waker, quitter) = (event_loop.create_proxy(), event_loop.create_proxy());
    services::wake_with(move || _ = waker.send_event(Signal::Wake));
    let quit = move || {
        let _ = quitter.send_event(Signal::Quit);
        std::thread::sleep(GRACE);
        if !IS_LEAVING.swap(false, Ordering::Relaxed) {
            Error::failure("the sketch did not answer; look for a loop that never ends").report();
            resume_line::say();
            files::exit_without_drafts(saving::INTERRUPTED);
        }
    };
    ctrlc::set_handler(quit).map_err(Error::failure)?;

    resume_line::arrange(placard.name.clone(), placard.command.clone());
    let mut handler = Handler {
        placard,
        waiting: Some(guest),
        open: None,
        failure: None,
    };
    let ran = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut handler)));
    IS_LEAVING.store(true, Ordering::Relaxed);
    if let Some(open) = &mut handler.open {
        // A sketch that has panicked may well do so again.
        let last = panic::catch_unwind(AssertUnwindSafe(|| open.guest.leave()))
            .ok()
            .flatten();
        if let (Some(state), None) = (last, &handler.failure) {
            resume_line::remember([state, open.placement.clone()].concat());
        }
    }
    resume_line::say();
    // A driver whose display has gone may crash in its clean-up, and the process is ending anyway.
    std::mem::forget(handler.open);
    match (ran, handler.failure) {
        (_, Some(failure)) => Err(failure),
        (Ok(Ok(())), None) => Ok(()),
        _ => Err(Error::failure(
            "the display went away; the resume line brings the sketch back",
        )),
    }
}

struct Handler<'a> {
    placard: Placard,
    /// The guest, until there is a window for it.
    waiting: Option<&'a mut dyn Guest>,
    open: Option<Open<'a>>,
    failure: Option<Error>,
}

impl Handler<'_> {
    /// A panic is caught here, since macOS would abort if it reached the event loop.
    fn guard(&mut self, event_loop: &ActiveEventLoop, work: impl FnOnce(&mut Self) -> Result) {
        let stopped = |_| {
            Err(Error::failure(
                "the sketch stopped; the resume line brings it back",
            ))
        };
        if !event_loop.exiting() {
            self.failure = panic::catch_unwind(AssertUnwindSafe(|| work(self)))
                .unwrap_or_else(stopped)
                .err();
        }
        if self.failure.is_some() || self.open.as_ref().is_some_and(|open| open.is_over) {
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Signal> for Handler<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(guest) = self.waiting.take() else {
            return;
        };
        self.guard(event_loop, |this| {
            Open::new(event_loop, guest, &this.placard).map(|open| this.open = Some(open))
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
            this.open
                .iter_mut()
                .try_for_each(|open| open.event(event_loop, &event))
        });
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        self.guard(event_loop, |this| {
            if let Some(open) = &mut this.open {
                let effects = match signal {
                    Signal::Wake => open.guest.poll(),
                    Signal::Quit => vec![Effect::Quit],
                };
                open.perform(effects);
            }
            Ok(())
        });
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(due) = self.open.as_mut().and_then(|open| open.next_frame.take()) {
            event_loop.set_control_flow(ControlFlow::WaitUntil(due));
        }
    }
}

/// A guest in its window.
struct Open<'a> {
    guest: &'a mut dyn Guest,
    screen: Screen,
    translator: Translator,
    clipboard: Option<Clipboard>,
    /// The size that the guest was last told.
    pixels: UVec2,
    is_newly_sized: bool,
    /// The options that bring back the sketch, and those that bring back the window.
    state: Option<Vec<String>>,
    placement: Vec<String>,
    last_frame: Instant,
    next_frame: Option<Instant>,
    is_over: bool,
}

impl<'a> Open<'a> {
    fn new(
        event_loop: &ActiveEventLoop,
        guest: &'a mut dyn Guest,
        placard: &Placard,
    ) -> Result<Self> {
        let screen = Screen::open(event_loop, placard)?;
        guest.connect(screen.gpu.clone());
        let mut open = Self {
            guest,
            translator: Translator::default(),
            clipboard: Clipboard::of(&screen.window),
            screen,
            pixels: UVec2::ZERO,
            is_newly_sized: false,
            state: None,
            placement: Vec::new(),
            last_frame: Instant::now(),
            next_frame: None,
            is_over: false,
        };
        open.measure();
        let news = open.guest.poll();
        open.perform(news);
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
            WindowEvent::RedrawRequested if self.draw_frame().is_err() => {
                self.screen.reconnect(event_loop)?;
                self.guest.connect(self.screen.gpu.clone());
                self.draw_frame()?;
            }
            event => self
                .translator
                .inputs(event)
                .into_iter()
                .for_each(|input| self.give(input)),
        }
        Ok(())
    }

    fn measure(&mut self) {
        if let Some(size @ Input::Resized { pixels, .. }) = self.screen.measure() {
            (self.pixels, self.is_newly_sized) = (pixels, true);
            self.give(size);
            self.remember();
        }
    }

    fn give(&mut self, input: Input) {
        let effects = self.guest.give(input);
        self.perform(effects);
    }

    fn remember(&mut self) {
        self.placement = self.screen.resume_options();
        self.state
            .iter()
            .for_each(|state| resume_line::remember([&state[..], &self.placement].concat()));
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Redraw => self.screen.window.request_redraw(),
                Effect::RedrawAfter(seconds) => {
                    self.next_frame =
                        Some(self.last_frame + Duration::from_secs_f64(seconds).max(SHORTEST_FRAME))
                }
                Effect::Title(title) => self.screen.window.set_title(&title),
                Effect::State(options) => {
                    self.state = Some(options);
                    self.remember();
                }
                Effect::Size { own, least } => self.screen.follow(own, least),
                Effect::FullScreen(on) => {
                    self.screen.set_full_screen(on);
                    self.remember();
                }
                Effect::Typing(is_typing) => self.screen.window.set_ime_allowed(is_typing),
                Effect::Copy(text) => {
                    if !self
                        .clipboard
                        .as_mut()
                        .is_some_and(|clipboard| clipboard.copy(text))
                    {
                        self.give(Input::Notice(
                            "Nothing was copied: the clipboard cannot be reached.".to_owned(),
                        ));
                    }
                }
                Effect::Paste => {
                    let text = self.clipboard.as_mut().and_then(Clipboard::paste);
                    self.give(Input::Text(text.unwrap_or_default()));
                }
                Effect::Quit => self.is_over = true,
                // A desktop's screen reader has the title, and the guest has run its own errands.
                Effect::Status(_) | Effect::Errand(_) => {}
            }
        }
    }

    fn draw_frame(&mut self) -> Result {
        self.last_frame = Instant::now();
        let Some(frame) = self.screen.next_frame()? else {
            return Ok(());
        };
        if self.pixels.to_array() != [frame.texture.width(), frame.texture.height()] {
            self.measure();
        }
        let effects = self.guest.paint(&frame.texture)?;
        self.screen.window.pre_present_notify();
        frame.present();
        if std::mem::take(&mut self.is_newly_sized) {
            memory::return_what_is_freed();
        }
        self.perform(effects);
        Ok(())
    }
}
