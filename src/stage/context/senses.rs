//! What a sketch can find out about the world outside it. A replay has to give the same answers.

use serde::{Deserialize, Serialize};

use super::{Medium, Page, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Mouse,
    LastMouse,
    /// The keys and the buttons that are down.
    Held,
    Room,
    Theme,
    Playhead,
    Parameters,
}

#[derive(Clone, Copy, Default)]
pub struct Senses(u8);

impl Senses {
    pub fn with(self, sense: Sense) -> Self {
        Self(self.0 | 1 << sense as u8)
    }

    pub fn has(self, sense: Sense) -> bool {
        self.0 & 1 << sense as u8 != 0
    }
}

/// Where and how a sketch is shown. It is stored, so the names of these fields must not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    medium: Medium,
    page: Page,
    scale_factor: f32,
    pdf_page: Option<usize>,
    focus: Option<usize>,
    is_clip: bool,
    has_buttons: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    are_buttons_away: bool,
    is_for_pupils: bool,
    is_in_lesson: bool,
    animates: bool,
    is_new: bool,
    is_touch_screen: bool,
    can_undo: bool,
    can_redo: bool,
}

impl Room {
    pub fn of(stage: &Stage) -> Self {
        Self {
            medium: stage.medium,
            page: stage.page,
            scale_factor: stage.scale_factor,
            pdf_page: stage.printing.page,
            focus: stage.focus.get(),
            is_clip: stage.is_clip,
            has_buttons: stage.has_buttons,
            are_buttons_away: stage.are_buttons_away,
            is_for_pupils: stage.is_for_pupils,
            is_in_lesson: stage.is_in_lesson,
            animates: stage.animates,
            is_new: stage.is_new,
            is_touch_screen: stage.is_touch_screen,
            can_undo: stage.can_undo,
            can_redo: stage.can_redo,
        }
    }

    pub fn put_on(&self, stage: &mut Stage) {
        stage.medium = self.medium;
        stage.page = self.page;
        stage.scale_factor = self.scale_factor;
        stage.printing.page = self.pdf_page;
        stage.focus.set(self.focus);
        stage.is_clip = self.is_clip;
        stage.has_buttons = self.has_buttons;
        stage.are_buttons_away = self.are_buttons_away;
        stage.is_for_pupils = self.is_for_pupils;
        stage.is_in_lesson = self.is_in_lesson;
        stage.animates = self.animates;
        stage.is_new = self.is_new;
        stage.is_touch_screen = self.is_touch_screen;
        stage.can_undo = self.can_undo;
        stage.can_redo = self.can_redo;
    }
}

impl Stage {
    /// Gives the stage back, and notes that the sketch has used this `sense`.
    pub(crate) fn sensing(&self, sense: Sense) -> &Self {
        let used = &self.requests.senses_used;
        used.set(used.get().with(sense));
        self
    }
}
