//! The game in words. These hold nothing that the player has not seen.

use sketchbook::hoppers::joined;

use crate::model::Model;

const HOPS_READ_OUT: usize = 12;

/// For the window's title bar.
pub fn title(model: &Model) -> String {
    let level = model.game.level();
    let location = model.game.location();
    let total = guesses(model.game.counters().total);
    format!("Hoppers: level {level}, at {location}, {total}")
}

pub fn guesses(count: u64) -> String {
    let noun = if count == 1 { "guess" } else { "guesses" };
    format!("{count} {noun}")
}

/// For a screen reader.
pub fn status(model: &Model) -> String {
    let mut earlier = Vec::new();
    for hop in model.game.latest_hops(HOPS_READ_OUT) {
        earlier.push(hop.from);
    }
    if earlier.is_empty() {
        return format!("{}.", title(model));
    }
    let earlier = joined(&earlier, ", ");
    format!("{}. Before that it was at {earlier}.", title(model))
}
