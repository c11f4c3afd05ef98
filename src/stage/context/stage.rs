//! The `Stage` that each of a sketch's functions is given.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    Inbox, Key, LinkedLines, Page, Param, Parameter, PointerButton, Sense, Senses, Services, Value,
    warn,
};
use crate::chance::Seed;
use crate::nannou::prelude::*;
use crate::theme::{self, Theme, ThemeChoice};

/// Where a sketch is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Medium {
    /// A window, or a page in a browser.
    Window,
    /// A file, from `--export` or Ctrl+S.
    Picture,
    /// `--print` or `--json`.
    Text,
}

/// What a sketch can know of its surroundings and ask of them, like nannou's `App`.
///
/// ```
/// # use sketchbook::prelude::*;
/// fn view(stage: &Stage, _: &(), draw: &Draw) {
///     let radius = 40.0 + 10.0 * stage.time().sin();
///     draw.ellipse().xy(stage.mouse()).radius(radius);
/// }
/// ```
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
    /// Whether a lesson has put them behind one of its own.
    pub(crate) are_buttons_away: bool,
    pub(crate) is_for_pupils: bool,
    pub(crate) is_in_lesson: bool,
    pub(crate) animates: bool,
    pub(crate) is_new: bool,
    pub(crate) is_touch_screen: bool,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    pub(crate) is_replaying: bool,
    /// Whether the function that is running may change the model, as `view` may not.
    pub(crate) is_changing: bool,
    pub(crate) time: f64,
    pub(crate) frame_count: u64,
    pub(crate) playhead: f32,
    pub(crate) mouse: Option<Point2>,
    /// Where it was before it left the picture.
    pub(crate) last_mouse: Point2,
    pub(crate) keys_down: Vec<Key>,
    pub(crate) buttons_down: Vec<PointerButton>,
    pub(crate) focus: Cell<Option<usize>>,
    /// The canvas and the other layers. Their type is one of `drawing`, which comes after this.
    pub(crate) layers: Rc<dyn Any>,
    pub(crate) services: Services,
    pub(crate) inbox: Rc<Inbox>,
    /// The name of the list that the sketch keeps.
    pub(crate) list_file: Option<&'static str>,
    pub(crate) linked_lines: LinkedLines,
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
    pub rest: Cell<bool>,
    pub follow_mouse: Cell<bool>,
    pub senses_used: Cell<Senses>,
    /// Unlike those above, these are never reset.
    pub asks_for_mouse: Cell<bool>,
    pub asks_what_is_held: Cell<bool>,
    /// Parameters by name, with the values that the sketch has given them.
    pub new_values: RefCell<Vec<(&'static str, Value)>>,
    pub notice: RefCell<Option<String>>,
    pub copy: RefCell<Option<String>>,
    pub pdf: RefCell<Option<Vec<String>>>,
}

impl Stage {
    /// The whole window in page units. It is never smaller than the page in either direction.
    pub fn window_rect(&self) -> Rect {
        self.sensing(Sense::Room).page.rect()
    }

    /// How many pixels one page unit covers, in this window or export.
    pub fn zoom(&self) -> f32 {
        self.sensing(Sense::Room).page.zoom
    }

    /// The colours to draw with. [On paper](crate::stage::PageSize::PAPER) they are black and white.
    pub fn theme(&self) -> &Theme {
        if self.printing.is_on_paper {
            &theme::PAPER
        } else {
            &self.sensing(Sense::Theme).theme
        }
    }

    /// The seed, from `--seed` or the settings.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The present value of a parameter.
    pub fn get<T>(&self, param: Param<T>) -> T {
        param.value_in(&self.sensing(Sense::Parameters).parameters)
    }

    /// Gives a parameter a new value, from `update` or an input function. It counts once that returns.
    pub fn set<T>(&self, param: Param<T>, value: T) {
        self.sensing(Sense::Parameters)
            .requests
            .new_values
            .borrow_mut()
            .push(param.named_value(&value));
    }

    /// Seconds of the sketch's own time, which a pause stops and an export sets frame by frame. A
    /// `view` that reads it keeps moving.
    pub fn time(&self) -> f32 {
        if !self.is_changing && self.animates {
            self.request_frame();
        }
        self.time as f32
    }

    /// How many times [`update`](crate::stage::Sketch::update) has run.
    pub fn frame_count(&self) -> u64 {
        self.frame_count
    }

    /// How far along a motion of `seconds` that began at `since` is, from 0 to 1. Frames keep coming
    /// until it is over. Under `--no-animation` it is over at once.
    pub fn progress(&self, since: f32, seconds: f32) -> f32 {
        let elapsed = self.time as f32 - since;
        if elapsed >= seconds || !self.sensing(Sense::Room).animates {
            return 1.0;
        }
        self.request_frame();
        (elapsed / seconds).max(0.0)
    }

    /// How far round its [loop](crate::stage::Sketch::looping) the sketch is, from 0 up to 1.
    pub fn playhead(&self) -> f32 {
        self.sensing(Sense::Playhead).playhead
    }

    /// Asks for one more frame, as Processing's `redraw()` does. In `update` it puts off a rest.
    pub fn request_frame(&self) {
        self.requests.another_frame.set(true);
    }

    /// Stops `update` until there is input for the sketch, as Processing's `noLoop()` does.
    pub fn rest(&self) {
        if self.is_changing {
            self.requests.rest.set(true);
        } else {
            warn("view cannot stop the sketch. Call stage.rest() in update.");
        }
    }

    /// Whether this has all happened before, and is being played again for an undo or a resume line.
    /// The stage then copies, saves and shows nothing, and a sketch should make no sound.
    pub fn is_replaying(&self) -> bool {
        self.is_replaying
    }

    /// Where the mouse is, in page units: Processing's `mouseX` and `mouseY`. When it leaves the
    /// picture this stays where it last was, and before it has come it is the origin.
    pub fn mouse(&self) -> Point2 {
        match self.hover() {
            Some(mouse) => mouse,
            None => self.sensing(Sense::LastMouse).last_mouse,
        }
    }

    /// Where the mouse is, but only while it is over the picture.
    pub fn hover(&self) -> Option<Point2> {
        self.requests.follow_mouse.set(true);
        self.requests.asks_for_mouse.set(true);
        self.sensing(Sense::Mouse).mouse
    }

    /// Whether a button is down that was pressed on the picture. `update` also sees a click that came
    /// and went since it last ran.
    pub fn is_mouse_down(&self, button: MouseButton) -> bool {
        self.requests.asks_for_mouse.set(true);
        self.note_asking();
        self.buttons_down.contains(&PointerButton(button))
    }

    /// Whether a key is held. `update` also sees a tap that came and went since it last ran.
    pub fn is_key_down(&self, key: Key) -> bool {
        self.note_asking();
        self.keys_down.contains(&key)
    }

    fn note_asking(&self) {
        self.sensing(Sense::Held);
        self.requests.asks_what_is_held.set(true);
    }

    /// Shows a short message over the picture until the next input.
    pub fn notify(&self, message: impl Into<String>) {
        self.request_once(&self.requests.notice, message.into());
    }

    /// Says something once, in the terminal and in the window if there is one.
    pub fn warn(&self, message: impl AsRef<str>) {
        warn(message);
    }

    /// Puts `text` on the clipboard.
    pub fn copy(&self, text: impl Into<String>) {
        self.request_once(&self.requests.copy, text.into());
    }

    /// A replay leaves no trace outside the sketch.
    pub(super) fn request_once<T>(&self, request: &RefCell<Option<T>>, wanted: T) {
        if !self.is_replaying {
            request.replace(Some(wanted));
        }
    }
}
