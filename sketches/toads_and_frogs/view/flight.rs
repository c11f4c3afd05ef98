//! A piece on its way from one square to another.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::Stage;
use sketchbook::toads::Move;

use super::creatures::Pose;
use crate::{DURATION, HOP_HEIGHT, SQUASH};

/// The share of a hop that is spent crouching before it, and again after it.
const CROUCH: f32 = 0.15;
/// How long a step takes, as a share of a hop.
const STEP_TIME: f32 = 0.6;

pub struct Flight {
    pub made: Move,
    began: f64,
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

    pub fn progress(&self, stage: &Stage) -> f32 {
        stage.progress(
            self.began,
            stage.get(DURATION) * if self.made.is_hop { 1.0 } else { STEP_TIME },
        )
    }

    /// How far along the board the piece is, in squares, and how it holds itself. It may rise by
    /// `headroom` and still be in the window.
    pub fn place(&self, stage: &Stage, headroom: f32) -> (f32, Pose) {
        let (from, to) = (self.made.from as f32, self.made.to as f32);
        let time = self.progress(stage);
        if !self.made.is_hop {
            let eased = time * time * (3.0 - 2.0 * time);
            return (from + (to - from) * eased, Pose::SITTING);
        }
        let airborne = self.airborne(stage);
        let squash = stage.get(SQUASH);
        let pose = if airborne > 0.0 && airborne < 1.0 {
            let arc = 4.0 * airborne * (1.0 - airborne);
            Pose {
                rise: arc * headroom * stage.get(HOP_HEIGHT),
                stretch: 1.0 + squash * (airborne * PI).sin().sqrt() * 0.7,
                pitch: 0.3 * (airborne * TAU).sin(),
                is_leaping: airborne < 0.8,
            }
        } else {
            let crouching = (time.min(1.0 - time) / CROUCH * PI).sin();
            Pose {
                stretch: 1.0 + squash * crouching,
                ..Pose::SITTING
            }
        };
        (from + (to - from) * airborne, pose)
    }

    /// How the piece at `index` ducks, if this is a hop over it.
    pub fn ducking(&self, stage: &Stage, index: usize) -> Option<Pose> {
        let is_below = self.made.is_hop && self.made.from + self.made.to == 2 * index;
        let depth = (self.airborne(stage) * PI).sin();
        is_below.then(|| Pose {
            stretch: 1.0 + 1.4 * stage.get(SQUASH) * depth,
            ..Pose::SITTING
        })
    }

    fn airborne(&self, stage: &Stage) -> f32 {
        ((self.progress(stage) - CROUCH) / (1.0 - 2.0 * CROUCH)).clamp(0.0, 1.0)
    }
}
