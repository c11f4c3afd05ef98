//! What the stage shows over the picture: help, settings, dialogs and notices. None is exported.
//!
//! A panel is laid out afresh from the state whenever it is needed, as a sketch's controls are.

mod dialog;
mod field;
mod help;
mod input;
mod look;
mod panel;
mod rows;
mod settings;

use nannou::prelude::*;

use self::field::Field;
pub use self::input::Reply;
use self::panel::Panel;
use crate::stage::context::{About, ControlList, DialogKind, Page, Stage};
use crate::theme::ThemeChoice;

/// A window larger than this, in points, has the overlay enlarged with it.
const FULL_SIZE: Vec2 = vec2(800.0, 700.0);

/// The stage's own two panels. One is open at a time, over any dialog of the sketch's.
#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Help,
    Settings,
}

#[derive(Default)]
pub struct Overlay {
    /// A message that stays until the next input.
    pub notice: Option<String>,
    /// What is wrong with the theme file. It stays until that is mended.
    pub theme_problem: Option<String>,
    /// The file that `--theme` named, to come back to after trying a built-in theme.
    pub theme_file: Option<ThemeChoice>,
    sheet: Option<(Sheet, State)>,
    dialog: Option<(DialogKind, State)>,
    /// Whether the dialog has been answered, so that any that follows is another.
    is_answered: bool,
}

/// What a panel remembers while it is open.
#[derive(Default)]
struct State {
    page: usize,
    /// Until it is moved, the focus is where the panel says.
    focus: Option<usize>,
    /// The slider that the pointer holds.
    held: Option<usize>,
    field: Field,
    choice: Option<usize>,
    is_revealed: bool,
}

/// All that the overlay shows something of.
pub struct Subject<'a> {
    pub stage: &'a Stage,
    pub about: &'a About,
    pub controls: ControlList,
    pub title: String,
    /// The whole window, in the overlay's own units.
    pub window: Page,
}

/// The overlay's units on a window: points, or larger ones on a projector.
pub fn units(pixels: UVec2, scale_factor: f32) -> Page {
    let zoom = (pixels.as_vec2() / FULL_SIZE).min_element().max(scale_factor);
    Page { pixels, zoom, is_large: false }
}

impl Overlay {
    pub fn toggle(&mut self, sheet: Sheet) {
        self.sheet = (self.sheet() != Some(sheet)).then(|| (sheet, State::default()));
    }

    /// Returns whether there was one to close.
    pub fn close_sheet(&mut self) -> bool {
        self.sheet.take().is_some()
    }

    fn sheet(&self) -> Option<Sheet> {
        self.sheet.as_ref().map(|&(sheet, _)| sheet)
    }

    /// Takes up the dialog that the sketch has opened or closed. A form that comes back with a
    /// problem is still the same one, and keeps what was typed.
    pub fn follow(&mut self, controls: &ControlList) {
        let wanted = controls.dialog.as_ref();
        let is_another = std::mem::take(&mut self.is_answered)
            && wanted.is_some_and(|dialog| dialog.problem.is_none());
        if is_another || wanted.map(|dialog| dialog.kind) != self.dialog.as_ref().map(|open| open.0)
        {
            self.dialog = wanted.map(|dialog| (dialog.kind, State::default()));
            self.sheet.take_if(|_| wanted.is_some());
        }
    }

    /// The smallest window, in points, in which what is open is comfortable to read.
    pub fn least_window(&self) -> Vec2 {
        match (&self.sheet, &self.dialog) {
            (Some(_), _) => vec2(900.0, 640.0),
            (None, Some(_)) => vec2(300.0, 500.0),
            (None, None) => Vec2::ZERO,
        }
    }

    /// The pixels, from the top left, that are left for the page.
    pub fn room_left(&self, window: &Page) -> UVec2 {
        let mut room = window.rect();
        if self.sheet() == Some(Sheet::Settings) {
            settings::cut_room(&mut room);
        }
        (room.wh() * window.zoom).round().as_uvec2()
    }

    /// Whether the pointer is the overlay's at `point`. The settings leave the rest of the picture
    /// alive, and so does a message that keeps to a part of it.
    pub fn covers(&self, subject: &Subject, point: Point2) -> bool {
        self.panel(subject).is_some_and(|panel| panel.is_modal || panel.card.contains(point))
    }

    pub fn is_typing(&self, subject: &Subject) -> bool {
        self.panel(subject).is_some_and(|panel| panel.is_typing())
    }

    /// Which of the overlay's controls is at `point`.
    pub fn control_at(&self, subject: &Subject, point: Point2) -> Option<Rect> {
        let panel = self.panel(subject)?;
        panel.control_at(point).map(|index| panel.widgets[index].rect)
    }

    /// The topmost panel.
    fn panel(&self, subject: &Subject) -> Option<Panel> {
        Some(match (&self.sheet, &self.dialog) {
            (Some((Sheet::Help, state)), _) => help::panel(subject, state),
            (Some((Sheet::Settings, state)), _) => {
                settings::panel(subject, state, self.theme_file.as_ref())
            }
            (None, dialog) => {
                dialog::panel(subject, &dialog.as_ref()?.1, subject.controls.dialog.as_ref()?)
            }
        })
    }

    fn state(&mut self) -> Option<&mut State> {
        let sheet = self.sheet.as_mut().map(|(_, state)| state);
        sheet.or(self.dialog.as_mut().map(|(_, state)| state))
    }

    pub fn draw(&self, subject: &Subject, pointer: Option<Point2>, draw: &Draw) {
        if let Some(panel) = self.panel(subject) {
            look::draw_panel(subject, &panel, pointer, draw);
        }
        if let Some(message) = self.notice.as_ref().or(self.theme_problem.as_ref()) {
            look::draw_notice(subject, message, draw);
        }
    }
}
