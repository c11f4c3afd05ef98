//! A sketch in its window: what happens after each input, and in each frame.

use std::time::{Duration, Instant};

use nannou::prelude::Vec2;
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::ModifiersState;

use super::farewell;
use super::screen::Screen;
use crate::stage::command_line::StageOptions;
use crate::stage::output::announce;
use crate::stage::overlay::Overlay;
use crate::stage::playhead::Playhead;
use crate::stage::render::Painter;
use crate::stage::show::Show;
use crate::stage::{Result, export};

/// An editor may empty a file before it writes it, so a theme is read a moment after its last change.
const THEME_SETTLING: Duration = Duration::from_millis(60);
/// For displays that do not pace frames themselves.
const SHORTEST_FRAME: Duration = Duration::from_micros(1_000_000 / 150);

pub(super) struct Session {
    pub show: Show,
    pub screen: Screen,
    pub overlay: Overlay,
    pub modifiers: ModifiersState,
    /// Where the pointer is, in pixels.
    pub pointer: Option<Vec2>,
    pub is_over: bool,
    painter: Painter,
    started: Instant,
    title: String,
    next_frame: Option<Instant>,
    theme_reload: Option<Instant>,
}

impl Session {
    pub fn start(
        event_loop: &ActiveEventLoop,
        mut show: Show,
        options: &StageOptions,
    ) -> Result<Self> {
        let title = show.title();
        let mut screen = Screen::open(event_loop, &title, show.own_size(), options)?;
        let painter = Painter::new(screen.gpu.clone());
        screen.resized(screen.window.inner_size());
        show.playhead = Playhead::Once { since: 0.0 };
        let mut session = Self {
            overlay: Overlay::new(screen.window.clone(), &show),
            show,
            screen,
            painter,
            modifiers: ModifiersState::empty(),
            pointer: None,
            is_over: false,
            started: Instant::now(),
            title,
            next_frame: None,
            theme_reload: None,
        };
        session.changed();
        Ok(session)
    }

    pub fn set_clock(&mut self) {
        self.show.stage.time = self.started.elapsed().as_secs_f64();
    }

    /// Follows up an input, so that the next one meets the state that this one left.
    pub fn changed(&mut self) {
        self.catch_up();
        self.screen.window.request_redraw();
    }

    fn catch_up(&mut self) {
        self.show.update(self.started.elapsed().as_secs_f64());
        self.screen.follow(self.show.own_size());
        self.overlay.catch_up(&mut self.show);
        self.fit_page();
        self.show.stage.mouse = self.pointer_on_page();

        let title = self.show.title();
        if title != self.title {
            self.screen.window.set_title(&title);
            self.title = title;
        }
        let mut options = self.show.resume_options();
        if let Some(size) = self.screen.chosen_size() {
            options.extend(["--size".to_owned(), format!("{}x{}", size.x, size.y)]);
        }
        options.extend(self.screen.is_full_screen().then(|| "--present".to_owned()));
        farewell::remember(options);
    }

    fn fit_page(&mut self) {
        self.show
            .fit_page(self.overlay.room_left(self.screen.pixels()), self.screen.scale_factor());
    }

    pub fn pointer_on_page(&self) -> Option<Vec2> {
        let pixel = self.pointer.filter(|&pixel| !self.overlay.covers(pixel))?;
        // The middle of the pixel, which no rounding can push over an edge.
        Some(self.show.stage.page.point_at(pixel.floor() + 0.5))
    }

    pub fn draw_frame(&mut self) -> Result {
        let begun = Instant::now();
        self.screen.resized(self.screen.window.inner_size());
        let Some(frame) = self.screen.next_frame()? else { return Ok(()) };
        self.show.stage.requests.another_frame.set(false);
        self.show.stage.requests.follow_mouse.set(false);
        self.catch_up();
        self.overlay.run(&mut self.show);
        self.fit_page();

        let show = &self.show;
        self.painter.paint_frame(&frame.texture, &show.stage.page, &|draw| show.draw(draw))?;
        self.overlay.paint(&self.screen.gpu, &frame.texture);
        self.screen.window.pre_present_notify();
        frame.present();
        let goes_on = show.stage.requests.another_frame.get();
        self.next_frame = goes_on.then_some(begun + SHORTEST_FRAME);
        Ok(())
    }

    /// When the loop must wake by itself. At rest, never.
    pub fn alarm(&self) -> Option<Instant> {
        [self.next_frame, self.theme_reload].into_iter().flatten().min()
    }

    pub fn alarm_rang(&mut self) {
        let now = Instant::now();
        self.next_frame.take_if(|due| *due <= now);
        if self.theme_reload.take_if(|due| *due <= now).is_some() {
            self.overlay.load_theme(&mut self.show);
        }
        self.screen.window.request_redraw();
    }

    pub fn theme_saved(&mut self) {
        self.theme_reload = Some(Instant::now() + THEME_SETTLING);
    }

    /// Finishes before the next event is read, so quitting at once cannot lose the picture.
    pub fn save_picture(&mut self) {
        self.show.fit_page(self.screen.pixels(), self.screen.scale_factor());
        match export::snapshot(&mut self.show, &mut self.painter) {
            Ok(path) => {
                announce(&path.display().to_string());
                self.show.stage.notify(format!("Saved {}", path.display()));
            }
            Err(error) => {
                error.report();
                self.show.stage.notify(format!("Not saved: {error}"));
            }
        }
    }
}
