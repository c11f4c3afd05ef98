//! The last hop as a sum and a sentence, for a child to follow.

use super::game::Game;
use super::hop::Hop;
use super::location::Location;
use super::order::Place;
use super::regular_order::RegularOrder;

/// Two short lines that explain how the hopper came to be where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    /// Such as "24 + 5 = 29, and 29 − 25 = 4".
    pub sum: String,
    /// What the numbers in the sum stand for.
    pub meaning: String,
}

impl Working {
    /// The working of the last hop of `game`. Before the first, it says where the hopper starts.
    pub fn of(game: &Game) -> Self {
        let Some(hop) = game.last_hop() else {
            return Self {
                sum: format!("It starts on {}.", game.location()),
                meaning: "That is the bead at the top of the ring.".to_owned(),
            };
        };
        let Hop { from, to, .. } = hop;
        // In the increasing order each bead's number is its place, so places need not be named.
        let is_in_order = game.pattern().order().regular() == Some(RegularOrder::Increasing);
        let meaning = if hop.distance == 0 {
            format!("A jump of 0 stays on {to}.")
        } else if !is_in_order {
            let before = ordinal(hop.place_before);
            let after = ordinal(hop.place_after);
            format!("From the {before} bead to the {after}, which is {to}.")
        } else if goes_past_the_end(&hop) {
            format!("It goes round past {}, and lands on {to}.", Location::COUNT)
        } else {
            format!("It hops from {from}, and lands on {to}.")
        };
        Self {
            sum: written_sum(&hop),
            meaning,
        }
    }

    /// The sum of `hop` without its answer, such as "24 + 5 = ?".
    pub fn question(hop: &Hop) -> String {
        format!("{} + {} = ?", hop.place_before, hop.distance)
    }
}

fn goes_past_the_end(hop: &Hop) -> bool {
    usize::from(hop.sum()) > Location::COUNT
}

fn written_sum(hop: &Hop) -> String {
    let sum = hop.sum();
    let adding = format!("{} + {} = {sum}", hop.place_before, hop.distance);
    if goes_past_the_end(hop) {
        format!(
            "{adding}, and {sum} − {} = {}",
            Location::COUNT,
            hop.place_after
        )
    } else {
        adding
    }
}

fn ordinal(place: Place) -> String {
    let ending = match place.number() {
        1 | 21 => "st",
        2 | 22 => "nd",
        3 | 23 => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}
