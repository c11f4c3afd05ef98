//! The game in words. These hold nothing that the screen does not show.

use sketchbook::hoppers::{Analysis, Game, Hint, Working, joined};

use super::explanation::shows_places;
use super::{path, thread, worksheet};
use crate::model::{Model, Screen};

const HOPS_READ_OUT: usize = 12;

/// For the window's title bar.
pub fn title(model: &Model) -> String {
    let level = model.game.level();
    let location = model.game.location();
    let total = guesses(model.game.counters().total);
    format!("Hoppers: level {level}, at {location}, {total}")
}

fn guesses(count: u64) -> String {
    let noun = if count == 1 { "guess" } else { "guesses" };
    format!("{count} {noun}")
}

/// For a screen reader: first what has just happened, and then what is on show.
pub fn status(model: &Model) -> String {
    if model.screen.is_on_paper() {
        return worksheet::read_aloud(model);
    }
    if let Some(prompt) = path::prompt(model) {
        return format!("{prompt}.");
    }
    let game = &model.game;
    let mut sentences = vec![result(game)];
    match model.screen {
        Screen::Explanation => sentences.extend(explanation(game)),
        Screen::Detective => sentences.extend(findings(model)),
        Screen::Thread => sentences.push(format!("{}.", thread::pins_visited(game))),
        _ => {}
    }
    sentences.extend(latest_landings(game));
    if game.counters().total > 0 {
        sentences.push(format!("You have made {}.", guesses(game.counters().total)));
    }
    sentences.join(" ")
}

fn result(game: &Game) -> String {
    let Some(hop) = game.last_hop() else {
        let start = game.location();
        return format!("{}. The hopper starts on {start}.", game.description());
    };
    let landing = hop.to;
    match hop.guess {
        Some(_) if hop.guessed_right() => format!("Right. It landed on {landing}."),
        Some(guess) => format!("Wrong. You guessed {guess}, and it landed on {landing}."),
        None => format!("It landed on {landing}."),
    }
}

fn latest_landings(game: &Game) -> Option<String> {
    let hops = game.latest_hops(HOPS_READ_OUT);
    let mut landings = vec![hops.first()?.from];
    landings.extend(hops.iter().map(|hop| hop.to));
    let is_whole = hops.len() == game.hop_count();
    let verb = if is_whole { "is" } else { "ends" };
    Some(format!("Its path {verb} {}.", joined(&landings, ", ")))
}

fn explanation(game: &Game) -> Vec<String> {
    let mut sentences = Vec::new();
    if game.hop_count() > 0 {
        let working = Working::of(game);
        sentences.push(format!("{}. {}", working.sum, working.meaning));
    }
    sentences.push(format!("Next: {}", Working::question(&game.next_hop())));
    sentences.push(Hint::JumpDistance.sentence(game.pattern()));
    if shows_places(game) {
        sentences.push(Hint::LocationOrder.sentence(game.pattern()));
    }
    sentences
}

fn findings(model: &Model) -> Vec<String> {
    let analysis = Analysis::of(&model.game);
    let [count, forecast] = analysis.sentences();
    let hides_forecast = analysis.count().is_some() && !model.shows_forecast();
    if hides_forecast {
        vec![count]
    } else {
        vec![count, forecast]
    }
}
