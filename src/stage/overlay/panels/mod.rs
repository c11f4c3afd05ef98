//! What each panel holds.

pub mod dialog;
mod earlier_work;
mod help;
mod open_as;
pub mod own_lesson;
mod save;
mod seeds;
pub mod settings;
mod share;

use std::path::PathBuf;

pub use self::own_lesson::OwnLesson;
pub use self::share::{Reach, SharedLink};
use super::info::SketchInfo;
use super::layout::{Panel, PanelState};
use crate::chance::Seed;
use crate::nannou::prelude::Rect;
use crate::stage::context::{EarlierWork, Removal};
use crate::theme::ThemeChoice;

/// The stage's own panels. One is open at a time, over any dialog of the sketch's.
#[derive(Clone, PartialEq)]
pub enum StagePanel {
    Help,
    Settings,
    Save,
    Share(SharedLink),
    /// A file, and the options that could take it.
    OpenAs(PathBuf, Vec<String>),
    EarlierWork(Vec<EarlierWork>),
    /// Asks whether earlier work is really to be removed.
    Remove(Removal),
    /// A sheet of seeds, from this one on.
    Seeds(Seed),
    /// The words of the scene of this index, or of a new one.
    SceneForm(Option<usize>),
    OwnLesson(OwnLesson),
}

impl StagePanel {
    /// `room` is the window, less a lesson's bar.
    pub(super) fn lay_out(
        &self,
        info: &SketchInfo,
        state: &PanelState,
        room: Rect,
        theme_file: Option<&ThemeChoice>,
    ) -> Panel {
        match self {
            Self::Help => help::panel(info, state),
            Self::Settings => settings::panel(info, state, room, theme_file),
            Self::Save => save::panel(info, state),
            Self::Share(link) => share::panel(info, state, link),
            Self::OpenAs(file, options) => open_as::panel(info, state, file, options),
            Self::EarlierWork(records) => earlier_work::list(info, state, records),
            Self::Remove(removal) => earlier_work::ask_to_remove(info, state, *removal),
            Self::Seeds(first) => seeds::panel(info, state, *first),
            Self::SceneForm(scene) => own_lesson::scene_form(info, state, *scene),
            Self::OwnLesson(lesson) => own_lesson::scenes(info, state, lesson),
        }
    }
}
