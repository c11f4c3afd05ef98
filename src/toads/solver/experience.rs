//! What a search has learnt about which moves are worth trying first. It changes how soon an
//! answer comes, never the answer.

use super::memo::make_room;
use super::strip::{Squares, Strip};
use crate::toads::Budget;
use crate::toads::budget::Budgeted;

const SQUARES_BEHIND: usize = 3;
const SQUARES_SEEN: usize = 7;
const KINDS_OF_SURROUNDINGS: usize = 1 << (2 * SQUARES_SEEN);

/// What is on the squares round a toad that is about to move.
#[derive(Clone, Copy)]
pub struct Surroundings(usize);

impl Surroundings {
    #[inline]
    pub fn of(part: Strip, toad: usize) -> Self {
        let toad_or_empty = near(part.toads() | part.empty(), toad);
        let frog_or_empty = near(part.frogs() | part.empty(), toad);
        Self((toad_or_empty << SQUARES_SEEN) | frog_or_empty)
    }
}

/// Those of `squares` that the toad at `index` sees, slid down to the lowest bits.
#[inline]
fn near(squares: Squares, index: usize) -> usize {
    let slid = (u128::from(squares) << SQUARES_BEHIND) >> index;
    slid as usize % (1 << SQUARES_SEEN)
}

/// How often a move has won in each kind of surroundings.
#[derive(Default)]
pub struct Experience(Vec<Tally>);

#[derive(Clone, Copy, Default)]
struct Tally {
    wins: f32,
    tries: f32,
}

impl Experience {
    /// The chance that such a move wins: even, until there is something to go on.
    #[inline]
    pub fn chance(&self, surroundings: Surroundings) -> f32 {
        let Tally { wins, tries } = self.0.get(surroundings.0).copied().unwrap_or_default();
        (wins + 0.5) / (tries + 1.0)
    }

    #[inline]
    pub fn note(
        &mut self,
        surroundings: Surroundings,
        won: bool,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        if self.0.is_empty() {
            make_room(&mut self.0, KINDS_OF_SURROUNDINGS, budget)?;
            self.0.resize(KINDS_OF_SURROUNDINGS, Tally::default());
        }
        let tally = &mut self.0[surroundings.0];
        tally.wins += f32::from(won);
        tally.tries += 1.0;
        Ok(())
    }
}
