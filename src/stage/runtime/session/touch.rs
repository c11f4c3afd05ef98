//! Fingers as a mouse. One finger is the left button, a pinch is the wheel, and a tap with two
//! fingers is the right button.

use crate::nannou::prelude::{MouseButton, Vec2};
use crate::stage::context::PointerButton;
use crate::stage::runtime::messages::{Finger, Input};

const LEFT: PointerButton = PointerButton(MouseButton::Left);
const RIGHT: PointerButton = PointerButton(MouseButton::Right);
/// In points. A finger that has gone further is dragging.
const STEADY: f32 = 8.0;
/// Each time that two fingers get so much further apart is one notch of the wheel.
const SPREAD_OF_A_NOTCH: f32 = 1.2;

#[derive(Default)]
pub struct Touches {
    /// Those that are down and where each is, in the order that they came.
    fingers: Vec<(Finger, Vec2)>,
    gesture: Gesture,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// No finger is down, or those that are have had their say.
    #[default]
    None,
    /// One finger is down and keeps still, so a second may yet come.
    Waiting {
        pixel: Vec2,
        since: f64,
    },
    Pressing,
    Pinching {
        spread: f32,
        is_a_tap: bool,
    },
}

impl Touches {
    /// A `finger` has come down or moved to `pixel`, or with `None` has been lifted.
    pub fn follow(
        &mut self,
        finger: Finger,
        pixel: Option<Vec2>,
        now: f64,
        scale_factor: f32,
    ) -> Vec<Input> {
        let index = self.fingers.iter().position(|(down, _)| *down == finger);
        match (index, pixel) {
            (None, Some(pixel)) => self.land(finger, pixel, now),
            (Some(index), Some(pixel)) => {
                self.fingers[index].1 = pixel;
                self.slide(STEADY * scale_factor)
            }
            (Some(index), None) => self.lift(index),
            (None, None) => Vec::new(),
        }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.gesture, Gesture::Waiting { .. })
    }

    pub fn is_down(&self, finger: Finger) -> bool {
        self.fingers.iter().any(|&(down, _)| down == finger)
    }

    /// A finger that has kept still for so many seconds of `patience` counts as a press.
    pub fn pass_time(&mut self, now: f64, patience: f64) -> Vec<Input> {
        match self.gesture {
            Gesture::Waiting { since, .. } if now - since >= patience => self.press(),
            _ => Vec::new(),
        }
    }

    fn press(&mut self) -> Vec<Input> {
        self.gesture = Gesture::Pressing;
        vec![Input::Pressed(LEFT)]
    }

    fn land(&mut self, finger: Finger, pixel: Vec2, now: f64) -> Vec<Input> {
        self.fingers.push((finger, pixel));
        let [(_, first), _] = self.fingers[..] else {
            if self.fingers.len() > 1 {
                return Vec::new();
            }
            self.gesture = Gesture::Waiting { pixel, since: now };
            return vec![Input::Pointer(Some(pixel))];
        };
        let is_a_tap = self.is_waiting();
        self.gesture = Gesture::Pinching {
            spread: first.distance(pixel).max(1.0),
            is_a_tap,
        };
        vec![Input::Released(LEFT)]
    }

    fn slide(&mut self, steady: f32) -> Vec<Input> {
        let (_, first) = self.fingers[0];
        match self.gesture {
            Gesture::Waiting { pixel, .. } if pixel.distance(first) > steady => {
                let mut inputs = self.press();
                inputs.push(Input::Pointer(Some(first)));
                inputs
            }
            Gesture::Pressing => vec![Input::Pointer(Some(first))],
            Gesture::Pinching { spread, .. } => self.pinch(spread),
            _ => Vec::new(),
        }
    }

    fn pinch(&mut self, spread_before: f32) -> Vec<Input> {
        let [(_, first), (_, second), ..] = self.fingers[..] else {
            return Vec::new();
        };
        let growth = first.distance(second).max(1.0) / spread_before;
        let notches = growth.log(SPREAD_OF_A_NOTCH).trunc();
        if notches == 0.0 {
            return Vec::new();
        }
        let spread = spread_before * SPREAD_OF_A_NOTCH.powf(notches);
        self.gesture = Gesture::Pinching {
            spread,
            is_a_tap: false,
        };
        vec![
            Input::Pointer(Some(first.midpoint(second))),
            Input::Wheel(Vec2::Y * notches),
        ]
    }

    fn lift(&mut self, index: usize) -> Vec<Input> {
        self.fingers.remove(index);
        let mut inputs = match std::mem::take(&mut self.gesture) {
            Gesture::Waiting { .. } => vec![Input::Pressed(LEFT), Input::Released(LEFT)],
            Gesture::Pressing => vec![Input::Released(LEFT)],
            Gesture::Pinching { is_a_tap: true, .. } => {
                vec![Input::Pressed(RIGHT), Input::Released(RIGHT)]
            }
            Gesture::Pinching { .. } | Gesture::None => Vec::new(),
        };
        // A finger does not hover.
        inputs.push(Input::Pointer(None));
        inputs
    }
}
