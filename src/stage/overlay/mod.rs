//! What the stage shows over the picture: help, settings, dialogs and notices. None is exported.
//!
//! A panel is laid out afresh from the state whenever it is needed, as a sketch's controls are.

mod bar;
mod dialog;
mod field;
mod help;
mod input;
mod look;
mod panel;
mod rows;
mod settings;
mod share;
mod sliders;

use std::path::PathBuf;

use crate::nannou::prelude::*;

use self::bar::Bar;
pub use self::bar::Caption;
use self::field::Field;
pub use self::input::Reply;
pub use self::look::draw_pointer;
#[cfg(not(target_family = "wasm"))]
pub use self::look::draw_report;
use self::panel::Panel;
use crate::stage::context::{About, ControlList, DialogKind, Page, Stage};
use crate::stage::drawing::Cut;
use crate::theme::ThemeChoice;

/// A window larger than this, in points, has the overlay enlarged with it.
const FULL_SIZE: Vec2 = vec2(800.0, 700.0);

/// The stage's own panels. One is open at a time, over any dialog of the sketch's.
#[derive(Clone, PartialEq)]
pub enum Sheet {
    Help,
    Settings,
    /// The address of the sketch's page, and the code of the whole link if one can hold it.
    Share(String, Option<share::Code>),
    /// A file, and the options that could take it.
    Open(PathBuf, Vec<String>),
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
    pub is_paused: bool,
    pub scene: Option<Caption<'a>>,
    /// The whole window, in the overlay's own units.
    pub window: Page,
}

/// The overlay's units on a window: points, or larger ones on a projector.
pub fn units(pixels: UVec2, scale_factor: f32) -> Page {
    let zoom = (pixels.as_vec2() / FULL_SIZE)
        .min_element()
        .max(scale_factor);
    Page {
        pixels,
        corner: UVec2::ZERO,
        zoom,
        is_large: false,
    }
}

impl Overlay {
    pub fn toggle(&mut self, sheet: Sheet) {
        self.sheet = (self.sheet() != Some(&sheet)).then(|| (sheet, State::default()));
    }

    /// Returns whether there was one to close.
    pub fn close_sheet(&mut self) -> bool {
        self.sheet.take().is_some()
    }

    fn sheet(&self) -> Option<&Sheet> {
        self.sheet.as_ref().map(|(sheet, _)| sheet)
    }

    #[cfg(target_family = "wasm")]
    pub fn is_open(&self) -> bool {
        self.sheet.is_some() || self.dialog.is_some()
    }

    /// Takes up the dialog that the sketch has opened or closed. A form that comes back with a
    /// problem is still the same one, and keeps what was typed.
    pub fn follow(&mut self, controls: &ControlList) {
        let wanted = controls.dialog.as_ref();
        let is_another = std::mem::take(&mut self.is_answered)
            && wanted.is_some_and(|dialog| dialog.problem.is_none());
        if is_another || wanted.map(|dialog| dialog.kind) != self.dialog.as_ref().map(|open| open.0)
        {
            self.dialog = wanted.map(|dialog| {
                (
                    dialog.kind,
                    State {
                        field: Field::selected(dialog.text_at_first.clone()),
                        ..default()
                    },
                )
            });
            self.sheet.take_if(|_| wanted.is_some());
        }
    }

    /// The smallest window, in points, in which what is open is comfortable to read.
    pub fn least_window(&self, subject: &Subject) -> Vec2 {
        match &subject.controls.dialog {
            _ if self.sheet.is_some() || subject.scene.is_some() => vec2(900.0, 640.0),
            Some(dialog) if !dialog.is_in_place => vec2(300.0, 500.0),
            _ => Vec2::ZERO,
        }
    }

    /// The top left corner and the size of the pixels that are left for the page.
    pub fn room_left(&self, subject: &Subject) -> (UVec2, UVec2) {
        let mut room = subject.room();
        if self.sheet() == Some(&Sheet::Settings) {
            settings::cut_room(&mut room);
        }
        let [corner, end] = [room.top_left(), room.bottom_right()]
            .map(|point| subject.window.pixel_at(point).round().as_uvec2());
        (corner, end.saturating_sub(corner))
    }

    /// Whether the pointer is the overlay's at `point`. The settings leave the rest of the picture
    /// alive, and so does a message that keeps to a part of it.
    pub fn covers(&self, subject: &Subject, point: Point2) -> bool {
        point.y > subject.room().top()
            || self
                .panel(subject)
                .is_some_and(|panel| panel.is_modal || panel.card.contains(point))
    }

    /// All that is shown, for someone who cannot see it.
    pub fn in_words(&self, subject: &Subject, status: String) -> String {
        let scene = subject
            .scene
            .iter()
            .flat_map(|scene| [Some(scene.title), scene.question])
            .flatten()
            .map(str::to_owned);
        let focused = subject
            .stage
            .focus()
            .and_then(|index| subject.controls.buttons.get(index));
        let shown = self.panel(subject).map_or_else(
            || {
                scene
                    .chain([status])
                    .chain(focused.map(|button| button.label.clone()))
                    .collect()
            },
            |panel| panel.words(),
        );
        let parts: Vec<_> = shown
            .into_iter()
            .chain(self.notice.clone())
            .filter(|part| !part.is_empty())
            .collect();
        parts.join("\n")
    }

    pub fn is_typing(&self, subject: &Subject) -> bool {
        self.panel(subject).is_some_and(|panel| panel.is_typing())
    }

    /// Which of the overlay's controls is at `point`.
    pub fn control_at(&self, subject: &Subject, point: Point2) -> Option<Rect> {
        let in_bar = || Bar::of(subject)?.button_at(point).map(|button| button.rect);
        self.panel(subject)
            .and_then(|panel| {
                panel
                    .control_at(point)
                    .map(|index| panel.widgets[index].rect)
            })
            .or_else(in_bar)
    }

    /// The topmost panel.
    fn panel(&self, subject: &Subject) -> Option<Panel> {
        Some(match (&self.sheet, &self.dialog) {
            (Some((Sheet::Help, state)), _) => help::panel(subject, state),
            (Some((Sheet::Settings, state)), _) => {
                settings::panel(subject, state, self.theme_file.as_ref())
            }
            (Some((Sheet::Share(page, code), state)), _) => {
                share::panel(subject, state, page, code)
            }
            (Some((Sheet::Open(file, options), state)), _) => {
                dialog::open_as(subject, state, file, options)
            }
            (None, dialog) => dialog::panel(
                subject,
                &dialog.as_ref()?.1,
                subject.controls.dialog.as_ref()?,
            ),
        })
    }

    fn state(&mut self) -> Option<&mut State> {
        let sheet = self.sheet.as_mut().map(|(_, state)| state);
        sheet.or(self.dialog.as_mut().map(|(_, state)| state))
    }

    pub fn draw(&self, subject: &Subject, pointer: Option<Point2>, draw: &Draw) {
        Bar::of(subject).inspect(|bar| bar.draw(subject.stage, pointer, draw));
        let panel = self.panel(subject);
        panel
            .as_ref()
            .inspect(|panel| look::draw_panel(subject, panel, pointer, draw));
        let hint = subject
            .about
            .hint
            .filter(|_| subject.stage.is_new() && subject.scene.is_none());
        let is_stopped = subject.is_paused
            && matches!(
                subject.about.motion,
                crate::stage::context::Motion::Steps { .. }
            );
        let standing = hint
            .or((is_stopped && subject.stage.is_new()).then_some("Paused. Space goes on."))
            .filter(|_| panel.is_none());
        if let Some(message) = self
            .notice
            .as_deref()
            .or(self.theme_problem.as_deref())
            .or(standing)
        {
            look::draw_notice(subject, message, draw);
        }
    }
}

impl Subject<'_> {
    /// The window, less a lesson's bar.
    fn room(&self) -> Rect {
        let mut room = self.window.rect();
        room.cut_top(Bar::of(self).map_or(0.0, |bar| bar.rect.h()));
        room
    }
}
