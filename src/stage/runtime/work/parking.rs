//! The last few runs that were left. Going back to one needs no replay.

use crate::stage::runtime::record::Place;
use crate::stage::runtime::run::Run;

const MOST_PARKED: usize = 3;

/// The oldest is first.
#[derive(Default)]
pub struct Parking(Vec<(Place, Run)>);

impl Parking {
    /// A sketch that spells its own state has nothing to play again, and is always made afresh.
    pub fn put(&mut self, place: Place, run: Run) {
        if !run.program.keeps_journal() || run.catching_up_to.is_some() {
            return;
        }
        self.0.push((place, run));
        if self.0.len() > MOST_PARKED {
            self.0.remove(0);
        }
    }

    pub fn take(&mut self, wanted: Place) -> Option<Run> {
        let index = self.0.iter().position(|(place, _)| *place == wanted)?;
        Some(self.0.remove(index).1)
    }

    /// For when the moments after the `last` are no longer those that were left.
    pub fn forget_after(&mut self, last: Place) {
        self.0
            .retain(|(place, _)| place.timeline != last.timeline || place.moment <= last.moment);
    }
}
