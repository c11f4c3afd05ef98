//! The alert box, the hints, the rules and the teacher's forms.

use sketchbook::classroom::Dialog;
use sketchbook::hoppers::{Game, Level, RegularOrder};

use super::layout::Layout;
use crate::model::{Action, Model, Popup};

const RULES: [&str; 5] = [
    "The hopper follows a pattern: a list of jumps, and an ordering of the 25 locations.",
    "It starts at the first location of the ordering. Each jump moves it that many places along, \
     wrapping round after the 25th, and a jump of 0 lands on the spot. After the last jump the \
     list repeats.",
    "It hops whether your guess is right or wrong. Get as many right in a row as there are jumps, \
     and you know the whole pattern.",
    "Level 1 has 2 or 3 jumps of 0 to 10. The others have 2 to 6 jumps of 0 to 24. The ordering \
     is 1, 2, 3… at levels 1 and 2, another regular one at level 3, and shuffled at level 4.",
    "Pattern Length, Jump Distance, Location Order, Explanation and Detective all count as hints.",
];

const HOW_TO_SET_A_PUZZLE: &str = "Type up to 12 jumps of 0 to 24, such as 3, 17, 6. \
                                   The ordering is increasing unless you choose another.";

pub fn dialog(model: &Model, popup: Popup, layout: &Layout) -> Dialog<Action> {
    match popup {
        Popup::Alert => alert(&model.game, layout),
        Popup::Hint(hint) => Dialog::message(hint.title(), Action::Close)
            .paragraphs([hint.sentence(model.game.pattern())])
            .within(layout.beside_grid),
        Popup::Rules => Dialog::message("Rules", Action::Close).paragraphs(RULES),
        Popup::About => about(),
        Popup::Levels => level_menu(model.chosen_level),
        Popup::ClassSet => {
            let title = format!("Worksheets at level {}", model.chosen_level);
            Dialog::class_set(title, Action::SaveClassSet, Action::Close)
        }
        Popup::SetPuzzle => puzzle_form(),
    }
}

fn alert(game: &Game, layout: &Layout) -> Dialog<Action> {
    let Some(alert) = game.alert() else {
        return Dialog::message("", Action::Close);
    };
    // Whoever knows the pattern has a longer heading, and no more need of the path.
    let room = if alert.knows_pattern {
        layout.beside_grid
    } else {
        layout.alert
    };
    Dialog::message(alert.heading(), Action::Close)
        .paragraphs([alert.body()])
        .within(room)
}

fn about() -> Dialog<Action> {
    let version = env!("CARGO_PKG_VERSION");
    let licence = env!("CARGO_PKG_LICENSE");
    let makers = "the sketchbook maintainers";
    let fonts = "Atkinson Hyperlegible Next and Literata";
    Dialog::message("About", Action::Close).paragraphs([
        format!("Hoppers is part of sketchbook {version}, made by {makers} with Rust and nannou."),
        format!("It is free software, under the licence {licence}."),
        format!("Its fonts are {fonts}, under the SIL Open Font License."),
    ])
}

fn level_menu(chosen: Level) -> Dialog<Action> {
    let selected = chosen.number() as usize - 1;
    let mut menu = Dialog::menu("Level of the next pattern", selected, Action::Close);
    for level in Level::ALL {
        let label = format!("Level {level}: {}", level.description());
        menu = menu.item(label, Action::ChooseLevel(level));
    }
    menu
}

fn puzzle_form() -> Dialog<Action> {
    let mut orderings = RegularOrder::ALL.map(RegularOrder::name).to_vec();
    orderings.push("shuffled");
    Dialog::form("Set a puzzle", Action::SetPuzzle, Action::Close)
        .paragraphs([HOW_TO_SET_A_PUZZLE])
        .choices(orderings)
        .secret()
}
