//! The `Stage` that each of a sketch's functions is given.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::{Key, LinkBans, Page, Param, Parameter, PointerButton, Services, Value, warn};
use crate::chance::Seed;
use crate::nannou::prelude::*;
use crate::theme::{self, Theme, ThemeChoice};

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
    /// Pixels to a point.
    pub(crate) scale_factor: f32,
    pub(crate) printing: Printing,
    pub(crate) is_clip: bool,
    pub(crate) has_buttons: bool,
    pub(crate) is_in_lesson: bool,
    pub(crate) animates: bool,
    pub(crate) is_new: bool,
    pub(crate) is_touch_screen: bool,
    pub(crate) time: f64,
    pub(crate) frame_count: u64,
    pub(crate) playhead: f32,
    pub(crate) mouse: Option<Point2>,
    pub(crate) keys_down: Vec<Key>,
    pub(crate) buttons_down: Vec<PointerButton>,
    pub(crate) focus: Cell<Option<usize>>,
    /// The canvas and the other layers. Their type is one of `drawing`, which comes after this.
    pub(crate) layers: Rc<dyn Any>,
    pub(crate) services: Services,
    pub(crate) link_bans: LinkBans,
    pub(crate) requests: Requests,
}

#[derive(Default)]
pub struct Printing {
    pub is_on_paper: bool,
    /// In points.
    pub paper: Vec2,
    /// Which page of a PDF is being drawn.
    pub page: Option<usize>,
}

/// What the sketch has asked for since the stage last looked.
#[derive(Default)]
pub struct Requests {
    pub another_frame: Cell<bool>,
    pub follow_mouse: Cell<bool>,
    pub read_mouse: Cell<bool>,
    pub read_keys: Cell<bool>,
    /// Unlike the two above, this and the next are never reset.
    pub asks_what_is_held: Cell<bool>,
    pub asks_for_banned_words: Cell<bool>,
    /// Parameters by name, with the values that the sketch has given them.
    pub new_values: RefCell<Vec<(&'static str, Value)>>,
    pub notice: RefCell<Option<String>>,
    pub copy: RefCell<Option<String>>,
    pub pdf: RefCell<Option<Vec<String>>>,
}

impl Stage {
    /// The whole window in page units. It is never smaller than the page in either direction.
    pub fn window_rect(&self) -> Rect {
        self.page.rect()
    }

    /// Whether the window has the shape and the room for the
    /// [large page](crate::stage::PageSize::large).
    pub fn is_large(&self) -> bool {
        self.page.is_large
    }

    /// Whether the window is taller than it is wide, as on a phone.
    pub fn is_upright(&self) -> bool {
        self.page.pixels.y > self.page.pixels.x
    }

    /// How many pixels one page unit covers, in this window or export.
    pub fn zoom(&self) -> f32 {
        self.page.zoom
    }

    /// How many page units a button needs for a finger to hit it. That is 44, or up to half as
    /// much again where a small screen shrinks the page.
    pub fn finger(&self) -> f32 {
        let shrinking = if self.medium == Medium::Window {
            self.scale_factor / self.page.zoom
        } else {
            1.0
        };
        44.0 * shrinking.clamp(1.0, 1.5)
    }

    /// Where the sketch is being shown.
    pub fn medium(&self) -> Medium {
        self.medium
    }

    /// Which page is being drawn, from 0, if the sketch is being exported as a PDF.
    pub fn pdf_page(&self) -> Option<usize> {
        self.printing.page
    }

    /// Whether the sketch is being exported as a GIF, a video or frames.
    pub fn is_clip(&self) -> bool {
        self.is_clip
    }

    /// Whether the sketch is a scene of a lesson, and so is in front of a class from the start.
    pub fn is_in_lesson(&self) -> bool {
        self.is_in_lesson
    }

    /// Whether buttons are shown. Under `--bare` they are not, and their room is free.
    pub fn has_buttons(&self) -> bool {
        self.has_buttons
    }

    /// Whether this is a window that has had no click or key yet, and so should say how to begin.
    pub fn is_new(&self) -> bool {
        self.is_new && self.has_buttons && self.medium == Medium::Window
    }

    /// The colours to draw with. [On paper](crate::stage::PageSize::PAPER) they are black and white.
    pub fn theme(&self) -> &Theme {
        if self.printing.is_on_paper {
            &theme::PAPER
        } else {
            &self.theme
        }
    }

    /// The seed, from `--seed` or the settings.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The present value of a parameter.
    pub fn get<T>(&self, param: Param<T>) -> T {
        param.value_in(&self.parameters)
    }

    /// Gives a parameter a new value, from a step or an input function. It counts once that returns.
    pub fn set<T>(&self, param: Param<T>, value: T) {
        self.requests
            .new_values
            .borrow_mut()
            .push(param.named_value(&value));
    }

    /// Seconds since the start. In a sketch that [steps](crate::stage::Sketch::step) it counts the
    /// steps, and a clip sets it frame by frame.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// How many steps have been taken.
    pub fn frame_count(&self) -> u64 {
        self.frame_count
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
        self.requests.read_mouse.set(true);
        self.mouse
    }

    /// Whether a button is down that was pressed on the picture.
    pub fn is_mouse_down(&self, button: MouseButton) -> bool {
        self.note_asking();
        self.buttons_down.contains(&PointerButton(button))
    }

    /// Whether a key is held. A step also sees a tap that came and went since the step before.
    pub fn is_key_down(&self, key: Key) -> bool {
        self.note_asking();
        self.keys_down.contains(&key)
    }

    fn note_asking(&self) {
        self.requests.read_keys.set(true);
        self.requests.asks_what_is_held.set(true);
    }

    /// Which control has the keyboard's focus, counting them in the order they were added.
    pub fn focus(&self) -> Option<usize> {
        self.focus.get()
    }

    /// Moves the keyboard's focus to a control, or takes it away.
    pub fn set_focus(&self, control: Option<usize>) {
        self.focus.set(control);
    }

    /// Shows a short message over the picture until the next input.
    pub fn notify(&self, message: impl Into<String>) {
        self.requests.notice.replace(Some(message.into()));
    }

    /// Says something once, in the terminal and in the window if there is one.
    pub fn warn(&self, message: impl AsRef<str>) {
        warn(message);
    }

    /// Puts `text` on the clipboard.
    pub fn copy(&self, text: impl Into<String>) {
        self.requests.copy.replace(Some(text.into()));
    }

    /// Saves the PDF that this sketch exports with these `options`, as Ctrl+S saves a picture.
    pub fn save_pdf(&self, options: impl IntoIterator<Item = impl Into<String>>) {
        self.requests
            .pdf
            .replace(Some(options.into_iter().map(Into::into).collect()));
    }
}
