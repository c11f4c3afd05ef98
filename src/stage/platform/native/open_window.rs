//! A window that is open: it hands its events to what it shows, and does what that asks.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use accesskit_winit::Adapter;
use wgpu::Texture;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::clipboard::Clipboard;
use super::events::Translator;
use super::screen::Screen;
use super::screen_reader::ScreenReader;
use super::window_setup::WindowSetup;
use super::{keeping, memory};
use crate::nannou::prelude::UVec2;
use crate::stage::context::Result;
use crate::stage::render::Gpu;
use crate::stage::runtime::{Effect, Input};

/// For displays that do not pace frames themselves. `SKETCHBOOK_UNPACED` lifts it, for measuring.
static SHORTEST_FRAME: LazyLock<Duration> =
    LazyLock::new(|| match std::env::var_os("SKETCHBOOK_UNPACED") {
        Some(_) => Duration::ZERO,
        None => Duration::from_secs(1) / 150,
    });
const SECOND_TRY: Duration = Duration::from_millis(50);

/// What a window shows: a sketch in this process, or one that is being watched.
pub trait WindowContent {
    /// Comes first, and again whenever the driver has been lost.
    fn connect(&mut self, gpu: Gpu);
    fn give(&mut self, input: Input) -> Vec<Effect>;
    /// Another thread has news.
    fn poll(&mut self) -> Vec<Effect>;
    fn paint(&mut self, texture: &Texture) -> Result<Vec<Effect>>;
    /// Finishes its work, and tells whatever of its state it has not told yet.
    fn leave(&mut self) -> Vec<Effect>;
}

pub struct OpenWindow<'a> {
    pub content: &'a mut dyn WindowContent,
    pub next_frame: Option<Instant>,
    pub is_over: bool,
    screen: Screen,
    screen_reader: ScreenReader,
    translator: Translator,
    clipboard: Option<Clipboard>,
    /// The size that the content was last told.
    pixels: UVec2,
    is_newly_sized: bool,
    last_frame: Instant,
    /// The one that the content was last told.
    keeping_problem: Option<String>,
}

impl<'a> OpenWindow<'a> {
    pub fn new(
        event_loop: &ActiveEventLoop,
        content: &'a mut dyn WindowContent,
        setup: &WindowSetup,
        make_adapter: impl FnOnce(&Window) -> Adapter,
    ) -> Result<Self> {
        let (screen, adapter) = Screen::open(event_loop, setup, make_adapter)?;
        content.connect(screen.gpu.clone());
        let mut window = Self {
            content,
            next_frame: None,
            is_over: false,
            screen_reader: ScreenReader::new(adapter),
            translator: Translator::default(),
            clipboard: Clipboard::of(&screen.window),
            screen,
            pixels: UVec2::ZERO,
            is_newly_sized: false,
            last_frame: Instant::now(),
            keeping_problem: None,
        };
        window.measure();
        window.poll();
        Ok(window)
    }

    pub fn poll(&mut self) {
        let news = self.content.poll();
        self.perform(news);
        if self.keeping_problem != keeping::problem() {
            self.keeping_problem = keeping::problem();
            self.give(Input::KeepingProblem(self.keeping_problem.clone()));
        }
    }

    pub fn redraw(&self) {
        self.screen.window.request_redraw();
    }

    pub fn answer_screen_reader(&mut self, event: accesskit_winit::WindowEvent) {
        if let Some(input) = self.screen_reader.input_for(event) {
            self.give(input);
        }
    }

    pub fn take_event(&mut self, event_loop: &ActiveEventLoop, event: &WindowEvent) -> Result {
        self.screen_reader.follow(&self.screen.window, event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.is_over = true,
            WindowEvent::Resized(size) => {
                self.screen.resized(*size);
                self.measure();
            }
            WindowEvent::Occluded(false) | WindowEvent::ScaleFactorChanged { .. } => self.measure(),
            WindowEvent::RedrawRequested => self.draw_or_reconnect(event_loop)?,
            event => {
                for input in self.translator.inputs(event) {
                    self.give(input);
                }
            }
        }
        Ok(())
    }

    fn measure(&mut self) {
        if let Some(size @ Input::Resized { pixels, .. }) = self.screen.measure() {
            self.pixels = pixels;
            self.is_newly_sized = true;
            keeping::place(self.screen.resume_options());
            self.give(size);
        }
    }

    fn give(&mut self, input: Input) {
        let effects = self.content.give(input);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Redraw => self.redraw(),
                Effect::RedrawAfter(seconds) => {
                    let wait = Duration::from_secs_f64(seconds).max(*SHORTEST_FRAME);
                    self.next_frame = Some(self.last_frame + wait);
                }
                Effect::Title(title) => {
                    self.screen.window.set_title(&title);
                    self.screen_reader.tell(|told| told.title = title);
                }
                Effect::Status(status) => self.screen_reader.tell(|told| told.status = status),
                Effect::Controls(nodes) => self.screen_reader.tell(|told| told.nodes = *nodes),
                Effect::State(updates) => keeping::apply(updates),
                Effect::Size { own, least } => self.screen.follow(own, least),
                Effect::FullScreen(on) => {
                    self.screen.set_full_screen(on);
                    keeping::place(self.screen.resume_options());
                }
                Effect::Typing(is_typing) => self.screen.window.set_ime_allowed(is_typing),
                Effect::Copy(text) => self.copy(text),
                Effect::Paste => {
                    let text = self.clipboard.as_mut().and_then(Clipboard::paste);
                    self.give(Input::Text(text.unwrap_or_default()));
                }
                Effect::Quit => self.is_over = true,
                // The content sees to its own files, and only a page has buttons for the others.
                Effect::Playing(_) | Effect::Files(_) | Effect::InLesson(_) => {}
            }
        }
    }

    fn copy(&mut self, text: String) {
        let is_copied = self
            .clipboard
            .as_mut()
            .is_some_and(|clipboard| clipboard.copy(text));
        if !is_copied {
            self.give(Input::CopyRefused);
        }
    }

    /// A device or a surface can be lost when a driver is updated or a projector unplugged.
    fn draw_or_reconnect(&mut self, event_loop: &ActiveEventLoop) -> Result {
        match self.draw_frame() {
            Err(error) if !error.is_bad_input() => {}
            outcome => return outcome,
        }
        self.screen.reconnect(event_loop)?;
        self.content.connect(self.screen.gpu.clone());
        self.give(Input::PainterLost);
        self.draw_frame()
    }

    fn draw_frame(&mut self) -> Result {
        self.last_frame = Instant::now();
        let Some(frame) = self.screen.next_frame()? else {
            return Ok(());
        };
        if self.pixels != UVec2::new(frame.texture.width(), frame.texture.height()) {
            self.measure();
        }
        let effects = self.content.paint(&frame.texture)?;
        self.screen.window.pre_present_notify();
        frame.present();
        if self.is_newly_sized {
            memory::return_what_is_freed();
            self.is_newly_sized = false;
            // Under Wine, at least, the first frame of a new surface never reaches the screen.
            if cfg!(windows) {
                self.next_frame = Some(Instant::now() + SECOND_TRY);
            }
        }
        self.perform(effects);
        Ok(())
    }
}
