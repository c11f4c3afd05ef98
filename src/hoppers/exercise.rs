//! What a worksheet gives and asks, and the answers.

use super::game::Game;
use super::level::Level;
use super::location::Location;
use super::pattern::Pattern;
use super::regular_order::RegularOrder;

/// A pattern as a question on paper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The game after the hops that the pupil is given.
    pub given: Game,
    /// Where the hops after those land.
    pub answers: [Location; Self::ASKED_HOPS],
    /// The ordering, where it is for the pupil to find.
    pub hidden_ordering: Option<RegularOrder>,
}

impl Exercise {
    /// Enough hops to see the longest of the levels' patterns twice. A longer one gets more.
    pub const GIVEN_HOPS: usize = 12;
    /// How many landings the pupil has to predict.
    pub const ASKED_HOPS: usize = 6;

    /// The exercise for the pattern of `game`, from its start.
    pub fn new(game: &Game) -> Self {
        let pattern = game.pattern();
        let given_hops = usize::max(Self::GIVEN_HOPS, 2 * pattern.length());
        let mut given = Game::new(game.level(), pattern.clone());
        for _ in 0..given_hops {
            given.hop_without_guess();
        }
        let hidden_ordering = match game.level() {
            Level::Three => pattern.order().regular(),
            _ => None,
        };
        Self {
            given,
            answers: std::array::from_fn(|index| pattern.location_after(given_hops + index + 1)),
            hidden_ordering,
        }
    }

    /// Whether `pattern` would give itself away on paper, by a jump of 0 or by a single distance.
    pub fn would_be_too_easy(pattern: &Pattern) -> bool {
        let distances = pattern.jumps().distances();
        distances.contains(&0) || distances.iter().all(|&distance| distance == distances[0])
    }
}
