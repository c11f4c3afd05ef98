//! The three hints.

use super::pattern::Pattern;
use super::wording::counted;

/// A part of the pattern that the player may ask for. Showing one goes with
/// [`Game::use_hint`](super::Game::use_hint).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    /// How many jumps there are.
    PatternLength,
    /// How far each jump goes.
    JumpDistance,
    /// The ordering of the locations.
    LocationOrder,
}

impl Hint {
    /// In the order of their buttons.
    pub const ALL: [Self; 3] = [Self::PatternLength, Self::JumpDistance, Self::LocationOrder];

    /// The label of its button.
    pub fn title(self) -> &'static str {
        match self {
            Self::PatternLength => "Pattern Length",
            Self::JumpDistance => "Jump Distance",
            Self::LocationOrder => "Location Order",
        }
    }

    /// What it tells about `pattern`, as a sentence.
    pub fn sentence(self, pattern: &Pattern) -> String {
        let jumps = pattern.jumps();
        let order = pattern.order();
        match self {
            Self::PatternLength => {
                let length = counted(pattern.length() as u64, "jump", "jumps");
                format!("The pattern has {length}.")
            }
            Self::JumpDistance => match jumps.distances() {
                [only] => format!("The jump distance is always {only}."),
                _ => format!("The jump distances are {jumps}."),
            },
            Self::LocationOrder => match order.regular() {
                Some(regular) => format!("The location order is {order} ({}).", regular.name()),
                None => format!("The location order is {order}."),
            },
        }
    }
}
