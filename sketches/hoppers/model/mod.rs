//! Everything that the sketch remembers.

mod action;
mod screen;

use sketchbook::classroom::DialogState;
use sketchbook::hoppers::{Analysis, Candidates, Dealer, Game, Hop, Level, Options};

pub use action::Action;
pub use screen::{Popup, Screen};

pub struct Model {
    pub game: Game,
    pub dealer: Dealer,
    /// The level in the selection box. The game keeps its own until New Pattern.
    pub chosen_level: Level,

    /// When the hopper took off, while it is in the air.
    pub took_off: Option<f32>,
    /// How far along that hop it is, from 0 to 1.
    pub progress: f32,
    /// When a location was last guessed by a click or a tap.
    pub tapped_at: Option<f32>,
    /// The number being typed as a guess.
    pub typed: Option<usize>,

    pub screen: Screen,
    pub popup: DialogState<Popup>,
    /// After how many hops the detective's forecast was asked for. The next hop hides it again.
    pub forecast_after: Option<usize>,

    /// The options that the sketch was started with, and the game that they describe.
    pub options: Options,
    pub first_game: Game,
    /// A game for each worksheet of a class set. It is empty unless one was asked for.
    pub class_set: Vec<Game>,
}

impl Model {
    /// How much of `hop` the hopper has made, from 0 to 1.
    pub fn progress_of(&self, hop: &Hop) -> f32 {
        if hop.number == self.game.hop_count() {
            self.progress
        } else {
            1.0
        }
    }

    /// The detective's chances, while they are on show.
    pub fn forecast(&self) -> Option<Box<Candidates>> {
        if !self.shows_forecast() {
            return None;
        }
        match Analysis::of(&self.game) {
            Analysis::Counted(candidates) => Some(candidates),
            Analysis::Uncounted(..) => None,
        }
    }

    pub fn shows_forecast(&self) -> bool {
        self.screen == Screen::Detective && self.forecast_after == Some(self.game.hop_count())
    }
}
