//! One hop, with the arithmetic behind it.

use super::location::Location;
use super::order::Place;
use super::pattern::Pattern;

/// A hop that the hopper has made.
///
/// The player has seen its `number`, `from`, `to` and `guess`. The rest gives the pattern away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    /// 1 for the first hop with this pattern.
    pub number: usize,
    /// Where it took off.
    pub from: Location,
    /// Where it landed: the same location again after a jump of 0.
    pub to: Location,
    /// Where the player said it would land, if they guessed.
    pub guess: Option<Location>,
    /// Which of the pattern's jumps it was, from 0.
    pub jump_index: usize,
    /// How many places that jump goes.
    pub distance: u8,
    /// Where `from` comes in the ordering.
    pub place_before: Place,
    /// Where `to` comes in the ordering.
    pub place_after: Place,
}

impl Hop {
    pub(super) fn new(pattern: &Pattern, hops_before: usize, guess: Option<Location>) -> Self {
        let jump_index = hops_before % pattern.length();
        let distance = pattern.jumps().distances()[jump_index];
        let place_before = pattern.place_after(hops_before);
        let place_after = place_before.forward(distance.into());
        Self {
            number: hops_before + 1,
            from: pattern.order().location_at(place_before),
            to: pattern.order().location_at(place_after),
            guess,
            jump_index,
            distance,
            place_before,
            place_after,
        }
    }

    /// Whether there was a guess and it was right.
    pub fn guessed_right(&self) -> bool {
        self.guess == Some(self.to)
    }

    /// The place before plus the distance, not yet wrapped round: from 1 to 49.
    pub fn sum(&self) -> u8 {
        self.place_before.number() + self.distance
    }
}
