//! The alert box, the hints, the rules and the teacher's form.

use sketchbook::hoppers::{Game, Level, RegularOrder};
use sketchbook::stage::Dialog;

use super::Open;
use crate::Model;
use crate::actions::Action;
use crate::view::Layout;

const RULES: [&str; 5] = [
    "The hopper follows a pattern: a list of jumps, and an ordering of the 25 locations.",
    "It starts at the first location of the ordering. Each jump moves it that many places along, wrapping \
     round after the 25th, and a jump of 0 lands on the spot. After the last jump the list repeats.",
    "It hops whether your guess is right or wrong. Get as many right in a row as there are jumps, and you \
     know the whole pattern.",
    "Level 1 has 2 or 3 jumps of 0 to 10. The others have 2 to 6 jumps of 0 to 24. The ordering is 1, 2, 3… \
     at levels 1 and 2, another regular one at level 3, and shuffled at level 4.",
    "Pattern Length, Jump Distance, Location Order, Explanation and Detective all count as hints.",
];

const ABOUT: [&str; 3] = [
    concat!(
        "Hoppers is part of sketchbook ",
        env!("CARGO_PKG_VERSION"),
        ", made by the sketchbook maintainers with Rust and nannou."
    ),
    concat!(
        "It is free software, under the licence ",
        env!("CARGO_PKG_LICENSE"),
        "."
    ),
    "Its fonts are Atkinson Hyperlegible Next and Literata, under the SIL Open Font License.",
];

pub fn level_name(level: Level) -> String {
    format!("Level {level}: {}", level.description())
}

/// Short enough to read while the next guess is made.
fn alert(game: &Game) -> Dialog<Action> {
    let Some(alert) = game.alert() else {
        return Dialog::message("", Action::Close);
    };
    let title = if alert.knows_pattern {
        "Correct! You know the whole pattern!"
    } else {
        "Correct!"
    };
    let (guesses, hints) = (
        if alert.total == 1 { "guess" } else { "guesses" },
        if alert.hints_used {
            "with a hint"
        } else {
            "no hints"
        },
    );
    Dialog::message(title, Action::Close).text([format!(
        "{} wrong before it, {} {guesses} in all, {hints}.",
        alert.incorrect, alert.total
    )])
}

pub fn dialog(model: &Model, open: &Open, layout: &Layout) -> Dialog<Action> {
    let game = model.history.now();
    // Beside the grid, so that the hop stays in sight.
    let beside = layout.beside_grid;
    match open {
        Open::Alert => alert(game).within(beside),
        Open::Hint(hint) => Dialog::message(hint.title(), Action::Close).text([hint.text(game.pattern())]).within(beside),
        Open::ClassSet => Dialog::class_set(format!("Worksheets at level {}", model.class.chosen_level), Action::SaveSet, Action::Close),
        Open::Rules => Dialog::message("Rules", Action::Close).text(RULES),
        Open::About => Dialog::message("About", Action::Close).text(ABOUT),
        Open::Levels => {
            let menu = Dialog::menu("Level of the next pattern", model.class.chosen_level.number() as usize - 1, Action::Close);
            Level::ALL.into_iter().fold(menu, |menu, level| menu.item(level_name(level), Action::ChooseLevel(level)))
        }
        Open::Puzzle { problem } => Dialog::form("Set a puzzle", Action::SetPuzzle, Action::Close)
            .text(["Type up to 12 jumps of 0 to 24, such as 3, 17, 6. The ordering is increasing unless you choose another."])
            .choices(RegularOrder::ALL.iter().map(|regular| regular.name()).chain(["shuffled"]))
            .problem(problem.clone())
            .secret(),
    }
}
