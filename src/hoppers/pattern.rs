//! A pattern: the secret that the player tries to find.

use super::{Jumps, Level, Location, Order, Place};
use crate::chance::Chance;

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

    /// A random pattern: first how many jumps, then each distance, then the ordering. Every value
    /// that the level allows is equally likely at each step.
    pub fn draw(level: Level, chance: &mut Chance) -> Self {
        let jumps = Jumps::draw(level, chance);
        Self {
            jumps,
            order: Order::draw(level, chance),
        }
    }

    /// The jumps that repeat.
    pub fn jumps(&self) -> &Jumps {
        &self.jumps
    }

    /// The ordering that the jumps move along.
    pub fn order(&self) -> &Order {
        &self.order
    }

    pub(super) fn length(&self) -> usize {
        self.jumps.distances().len()
    }

    pub(super) fn could_be_drawn_at(&self, level: Level) -> bool {
        self.jumps.could_be_drawn_at(level) && self.order.could_be_drawn_at(level)
    }

    pub(super) fn place_after(&self, hops: usize) -> Place {
        Place::FIRST.forward(self.jumps.covered_by(hops))
    }

    pub(super) fn location_after(&self, hops: usize) -> Location {
        self.order.location_at(self.place_after(hops))
    }
}
