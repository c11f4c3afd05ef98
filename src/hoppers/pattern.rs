//! A pattern: the secret that the player tries to find.

use super::jumps::Jumps;
use super::location::Location;
use super::order::{Order, Place};

/// A list of jumps and an ordering of the locations.
///
/// The hopper starts at the first location of the ordering. Each jump moves it that many places
/// along, wrapping round after 25, and the jumps repeat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    jumps: Jumps,
    order: Order,
}

impl Pattern {
    /// A pattern set by hand.
    pub fn new(jumps: Jumps, order: Order) -> Self {
        Self { jumps, order }
    }

    /// The jumps that repeat.
    pub fn jumps(&self) -> &Jumps {
        &self.jumps
    }

    /// The ordering that the jumps move along.
    pub fn order(&self) -> &Order {
        &self.order
    }

    /// How many jumps it has.
    pub fn length(&self) -> usize {
        self.jumps.distances().len()
    }

    pub(super) fn place_after(&self, hops: usize) -> Place {
        Place::FIRST.forward(self.jumps.covered_by(hops))
    }

    pub(super) fn location_after(&self, hops: usize) -> Location {
        self.order.location_at(self.place_after(hops))
    }
}
