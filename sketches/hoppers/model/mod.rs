//! Everything that the sketch remembers.

mod action;
mod screen;

use sketchbook::hoppers::{Dealer, Game, Level, Options};
use sketchbook::prelude::*;

pub use action::Action;
pub use screen::{Popup, Screen};

pub const HOP_HEIGHT: Param =
    Param::new("hop-height", 45.0, 10.0..=100.0, "How high the hopper goes");
pub const DURATION: Param = Param::new("duration", 0.6, 0.1..=3.0, "Seconds that a hop takes");
pub const TRAIL: Param<usize> = Param::new("trail", 4, 0..=12, "Hops that stay on the grid");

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
    pub popup: Option<Popup>,
    /// After how many hops the detective's forecast was asked for. The next hop hides it again.
    pub forecast_after: Option<usize>,

    /// The options that the sketch was started with, and the game that they describe.
    pub options: Options,
    pub first_game: Game,
    /// A game for each worksheet of a class set. It is empty unless one was asked for.
    pub class_set: Vec<Game>,
}

impl Model {
    pub fn shows_forecast(&self) -> bool {
        self.screen == Screen::Detective && self.forecast_after == Some(self.game.hop_count())
    }
}
