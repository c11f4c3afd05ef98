//! The `Stage` that each of a sketch's functions is given.

use std::cell::{Cell, RefCell};

use nannou::prelude::*;

use super::{Background, Job, Page, Param, Parameter, Worker};
use crate::chance::Seed;
use crate::theme::{Theme, ThemeChoice};

/// Where a sketch is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    Window,
    /// A file, from `--export` or Ctrl+S.
    Picture,
    /// `--print` or `--json`.
    Text,
}

/// What a sketch can know of its surroundings and ask of them, like nannou's `App`.
pub struct Stage {
    pub(crate) medium: Medium,
    pub(crate) seed: Seed,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) theme: Theme,
    pub(crate) theme_choice: ThemeChoice,
    pub(crate) page: Page,
    pub(crate) animates: bool,
    pub(crate) time: f64,
    pub(crate) playhead: f32,
    pub(crate) mouse: Option<Point2>,
    pub(crate) focus: Cell<Option<usize>>,
    pub(crate) background: Background,
    pub(crate) requests: Requests,
}

/// What the sketch has asked for since the stage last looked.
#[derive(Default)]
pub struct Requests {
    pub another_frame: Cell<bool>,
    pub follow_mouse: Cell<bool>,
    pub notice: RefCell<Option<String>>,
    pub copy: RefCell<Option<String>>,
}

impl Stage {
    /// The whole window in page units. It is never smaller than the page in either direction.
    pub fn window_rect(&self) -> Rect {
        self.page.rect()
    }

    /// Whether the window has the shape and the room for the
    /// [large page](crate::stage::Sketch::large_page).
    pub fn is_large(&self) -> bool {
        self.page.is_large
    }

    /// Where the sketch is being shown.
    pub fn medium(&self) -> Medium {
        self.medium
    }

    /// The colours to draw with.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// The seed, from `--seed` or the settings.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The present value of a parameter.
    pub fn get<T: Copy>(&self, param: Param<T>) -> T {
        param.value_in(&self.parameters)
    }

    /// Seconds since the start. A GIF sets this itself, frame by frame.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// How far along a motion of `seconds` that began at `since` is, from 0 to 1. Frames keep coming
    /// until it is over. Under `--no-animation` it is over at once.
    pub fn progress(&self, since: f64, seconds: f32) -> f32 {
        let elapsed = (self.time - since) as f32;
        if !self.animates || elapsed >= seconds {
            return 1.0;
        }
        self.request_frame();
        (elapsed / seconds).max(0.0)
    }

    /// How far round its [loop](crate::stage::Sketch::looping) the sketch is, from 0 up to 1.
    pub fn playhead(&self) -> f32 {
        self.playhead
    }

    /// Asks for one more frame. Without it a sketch rests until the next input, as under
    /// Processing's `noLoop()`.
    pub fn request_frame(&self) {
        self.requests.another_frame.set(true);
    }

    /// Where the pointer is, in page units, if it is over the picture.
    pub fn mouse(&self) -> Option<Point2> {
        self.requests.follow_mouse.set(true);
        self.mouse
    }

    /// Which control has the keyboard's focus, counting them in the order they were added.
    pub fn focus(&self) -> Option<usize> {
        self.focus.get()
    }

    /// Moves the keyboard's focus to a control, or takes it away.
    pub fn set_focus(&self, control: Option<usize>) {
        self.focus.set(control);
    }

    /// A tolerance for curves that keeps them smooth at the present size.
    pub fn tolerance(&self) -> f32 {
        const PIXELS: f32 = 0.1;
        (PIXELS / self.page.zoom).min(1.0)
    }

    /// Shows a short message over the picture until the next input.
    pub fn notify(&self, message: impl Into<String>) {
        self.requests.notice.replace(Some(message.into()));
    }

    /// Puts `text` on the clipboard.
    pub fn copy(&self, text: impl Into<String>) {
        self.requests.copy.replace(Some(text.into()));
    }

    /// Starts `work` on another thread. Take its results in `update`.
    pub fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Worker<T>) + Send + 'static,
    ) -> Job<T> {
        Job::start(&self.background, work)
    }
}
