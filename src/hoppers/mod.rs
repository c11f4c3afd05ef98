//! The rules of Hoppers, a game of guessing where a hopper goes next on a grid of 25 locations.
//!
//! | to | use |
//! | --- | --- |
//! | start from the command line | [`Options::game`] |
//! | draw a new pattern | [`Dealer::deal`] at a [`Level`], then [`Game::new`] |
//! | set a pattern by hand | parse [`Jumps`], pick a [`RegularOrder`], then [`Pattern::new`] |
//! | play | [`Game::guess`], [`Game::hop_without_guess`], [`Game::reset_counters`] |
//! | praise a right guess | [`Game::alert`] |
//! | give a hint | [`Hint::text`] and [`Game::use_hint`] |
//! | draw the trail | [`Game::hops`], each a [`Hop`] |
//! | explain the last hop | [`Working::of`] |
//! | show what the hops reveal | [`Analysis::of`] |
//! | print, or come back later | [`Options::report`], [`Options::to_resume`] |
//! | make a class's worksheets | [`Options::worksheet_games`], each an [`Exercise`] |
//!
//! ```
//! use sketchbook::hoppers::{Analysis, Game, Level, Pattern, RegularOrder, Working};
//!
//! let pattern = Pattern::new("3, 17, 6".parse()?, RegularOrder::OddsFirst.into());
//! let mut game = Game::new(Level::Three, pattern);
//! game.guess("7".parse()?);
//! assert!(game.alert().is_some());
//!
//! game.hop_without_guess();
//! game.hop_without_guess();
//! assert_eq!(Working::of(&game).sum, "21 + 6 = 27, and 27 − 25 = 2");
//! assert!(Analysis::of(&game).count() < Level::Three.pattern_count());
//! # Ok::<(), sketchbook::hoppers::ReadError>(())
//! ```

mod alert;
mod candidates;
mod code;
mod dealer;
mod detective;
mod exercise;
mod game;
mod guesses;
mod hint;
mod hop;
mod jumps;
mod level;
mod location;
mod options;
mod order;
mod pattern;
mod reading;
mod regular_order;
mod repetition;
mod report;
mod wording;
mod working;

pub use alert::Alert;
pub use candidates::Candidates;
pub use dealer::Dealer;
pub use detective::{Analysis, NoCount};
pub use exercise::Exercise;
pub use game::{Counters, Game};
pub use hint::Hint;
pub use hop::Hop;
pub use jumps::Jumps;
pub use level::Level;
pub use location::Location;
pub use options::Options;
pub use order::{Order, Place};
pub use pattern::Pattern;
pub use reading::ReadError;
pub use regular_order::RegularOrder;
pub use repetition::Repetition;
pub use report::Report;
pub use wording::{joined, with_commas};
pub use working::Working;
