//! A piece on its way from one square to another.

use sketchbook::prelude::*;
use sketchbook::toads::Move;

use crate::DURATION;

/// How long a step takes, as a share of a hop.
const STEP_TIME: f32 = 0.6;

pub struct Flight {
    pub made: Move,
    began: f32,
}

impl Flight {
    /// Other pieces fly on. This one, if it is still in the air, goes on from where it was to land.
    pub fn launch(stage: &Stage, flights: &mut Vec<Flight>, made: Move) {
        flights.retain(|flight| flight.made.to != made.from);
        flights.push(Flight {
            made,
            began: stage.time(),
        });
    }

    /// How far it has come, from 0 to 1.
    pub fn progress(&self, stage: &Stage) -> f32 {
        let mut seconds = stage.get(DURATION);
        if !self.made.is_hop {
            seconds *= STEP_TIME;
        }
        stage.progress(self.began, seconds)
    }
}
