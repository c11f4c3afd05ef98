//! One thing that a sketch was told, or found out. The names here are those of `--input` codes, and must not change.

use serde::{Deserialize, Serialize};

use crate::nannou::prelude::Point2;
use crate::stage::context::{ActionId, Answer, Event, JobId, Key, PointerButton, Room, Travel};
use crate::theme::StoredTheme;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Event(Event),
    Act(ActionId, Answer),
    /// `Forward` is a call of the sketch's `play_on`.
    Travel(Travel),
    /// What `stage.hover()` says from now on.
    Mouse(Option<Point2>),
    /// What `stage.mouse()` says from now on, while that is `None`.
    LastMouse(Point2),
    /// What is held down from now on.
    Held(Vec<Key>, Vec<PointerButton>),
    /// These three are what `update` and the handlers are told from now on.
    Room(Box<Room>),
    Theme(StoredTheme),
    Playhead(f32),
    /// The job of each result that the next function takes.
    Taken(Vec<JobId>),
    /// What `model` was told. It comes first, if at all.
    Began(Vec<Entry>),
    /// Something that a resting sketch had asked about has changed.
    Woken,
    /// One of the moves of a sketch that spells its own state.
    Move(String),
    /// A parameter's name, and its value until now. Its last value is in the options, where a user
    /// can change it.
    Turned(String, String),
    /// The seed until now, in a sketch that keeps its model through a change of seed.
    Reseeded(u64),
}

/// An entry, after its time in seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timed(pub f64, pub Entry);

impl Timed {
    pub fn time(&self) -> f64 {
        self.0
    }

    pub fn entry(&self) -> &Entry {
        &self.1
    }
}

impl Entry {
    /// Whether the user meant something by it. A pointer that passes over the window means nothing,
    /// and neither does the Ctrl of Ctrl+Q.
    pub fn is_deliberate(&self) -> bool {
        match self {
            Entry::Event(Event::MouseMoved(_)) => false,
            Entry::Held(keys, buttons) => {
                !buttons.is_empty() || keys.iter().any(|key| !key.is_modifier())
            }
            Entry::Event(_)
            | Entry::Act(..)
            | Entry::Travel(_)
            | Entry::Move(_)
            | Entry::Turned(..)
            | Entry::Reseeded(_) => true,
            Entry::Mouse(_)
            | Entry::LastMouse(_)
            | Entry::Room(_)
            | Entry::Theme(_)
            | Entry::Playhead(_)
            | Entry::Taken(_)
            | Entry::Began(_)
            | Entry::Woken => false,
        }
    }
}
