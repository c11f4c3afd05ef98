//! How a piece moves and holds itself on its way: the slide of a step, and the arc of a hop.

use sketchbook::prelude::*;

use super::creatures::Pose;
use crate::model::Flight;
use crate::{HOP_HEIGHT, SQUASH};

/// The share of a hop that is spent crouching before it, and again after it.
const CROUCH: f32 = 0.15;
/// How far through its leap a piece folds its legs, ready to land.
const LEGS_FOLD_AT: f32 = 0.8;
/// In radians: up as it rises, and down as it falls.
const STEEPEST_PITCH: f32 = 0.3;
/// As shares of `SQUASH`.
const STRETCH_IN_AIR: f32 = 0.7;
const DEPTH_OF_DUCK: f32 = 1.4;

/// How far along the board the piece is, in squares.
pub fn index_now(stage: &Stage, flight: &Flight) -> f32 {
    let share = if flight.made.is_hop {
        airborne(stage, flight)
    } else {
        eased(flight.progress(stage))
    };
    let from = flight.made.from as f32;
    let to = flight.made.to as f32;
    from + (to - from) * share
}

/// Starts and stops gently.
fn eased(time: f32) -> f32 {
    time * time * (3.0 - 2.0 * time)
}

/// How far through its time in the air a hop is: 0 until it leaves, and 1 once it has landed.
fn airborne(stage: &Stage, flight: &Flight) -> f32 {
    let share = (flight.progress(stage) - CROUCH) / (1.0 - 2.0 * CROUCH);
    share.clamp(0.0, 1.0)
}

/// How the piece holds itself. It may rise by `headroom`.
pub fn pose(stage: &Stage, flight: &Flight, headroom: f32) -> Pose {
    if !flight.made.is_hop {
        return Pose::SITTING;
    }
    let airborne = airborne(stage, flight);
    if airborne > 0.0 && airborne < 1.0 {
        leaping(stage, airborne, headroom)
    } else {
        crouching(stage, flight.progress(stage))
    }
}

fn leaping(stage: &Stage, airborne: f32, headroom: f32) -> Pose {
    let arc = 4.0 * airborne * (1.0 - airborne);
    let lengthening = (airborne * PI).sin().sqrt();
    Pose {
        rise: arc * headroom * stage.get(HOP_HEIGHT),
        stretch: 1.0 + stage.get(SQUASH) * lengthening * STRETCH_IN_AIR,
        pitch: STEEPEST_PITCH * (airborne * TAU).sin(),
        is_leaping: airborne < LEGS_FOLD_AT,
    }
}

fn crouching(stage: &Stage, progress: f32) -> Pose {
    let from_nearer_end = progress.min(1.0 - progress);
    let depth = (from_nearer_end / CROUCH * PI).sin();
    Pose {
        stretch: 1.0 + stage.get(SQUASH) * depth,
        ..Pose::SITTING
    }
}

/// How the piece at `index` sits. It ducks while another hops over it.
pub fn sitting_pose(stage: &Stage, index: usize, flights: &[Flight]) -> Pose {
    for flight in flights {
        if flight.made.hopped_over() == Some(index) {
            let depth = (airborne(stage, flight) * PI).sin();
            return Pose {
                stretch: 1.0 + DEPTH_OF_DUCK * stage.get(SQUASH) * depth,
                ..Pose::SITTING
            };
        }
    }
    Pose::SITTING
}
