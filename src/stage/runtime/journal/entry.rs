//! One thing that a user did. The names here are those of `--input` codes, and must not change.

use serde::{Deserialize, Serialize};

use crate::nannou::prelude::Point2;
use crate::stage::context::{ActionId, Answer, Event, Key, PointerButton, Travel};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Event(Event),
    Act(ActionId, Answer),
    Travel(Travel),
    /// What `stage.mouse()` says from now on.
    Mouse(Option<Point2>),
    /// What is held down from now on.
    Held(Vec<Key>, Vec<PointerButton>),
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
            Entry::Mouse(_) | Entry::Event(Event::MouseMoved(_)) => false,
            Entry::Held(keys, buttons) => {
                !buttons.is_empty() || keys.iter().any(|key| !key.is_modifier())
            }
            _ => true,
        }
    }

    /// Whether it changes a setting, which undo leaves alone.
    pub fn is_setting(&self) -> bool {
        matches!(self, Entry::Turned(..) | Entry::Reseeded(_))
    }
}
