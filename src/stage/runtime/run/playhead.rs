//! Where a looping sketch is in its loop.

/// A loop plays once when its picture is new, and then rests until it is asked to go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Playhead {
    Resting,
    Once { since: f64 },
    Repeating { since: f64 },
}

impl Playhead {
    /// How far round a loop of `seconds` it is at `time`, from 0 up to 1, or `None` at rest.
    pub fn position(self, time: f64, seconds: f64) -> Option<f32> {
        let position = match self {
            Playhead::Once { since } if time - since < seconds => (time - since) / seconds,
            Playhead::Repeating { since } => ((time - since) / seconds).fract(),
            _ => return None,
        };
        Some(position as f32)
    }
}
