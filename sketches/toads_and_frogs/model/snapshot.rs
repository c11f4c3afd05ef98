//! The game, and what is said about it.

use sketchbook::toads::{Comparison, Game};

#[derive(Clone, PartialEq)]
pub struct Snapshot {
    pub game: Game,
    /// The two positions, if the game began as their difference.
    pub comparison: Option<Comparison>,
    pub hidden: Hidden,
}

impl Snapshot {
    /// The same, with another game. A comparison lasts as long as its difference is being played.
    pub fn with_game(&self, game: Game) -> Self {
        let mut comparison = None;
        if let Some(compared) = self.comparison
            && compared.difference == game.start()
            && !game.is_puzzle()
        {
            comparison = Some(compared);
        }
        Self {
            game,
            comparison,
            hidden: self.hidden,
        }
    }
}

/// Which values wait behind a question mark until the teacher asks.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Hidden {
    /// Every value
    All,
    /// The value of the whole, but not those of its rows and options
    Total,
    /// No value
    Nothing,
}

impl Hidden {
    pub fn hides_parts(self) -> bool {
        self == Self::All
    }

    pub fn hides_total(self) -> bool {
        self != Self::Nothing
    }
}
