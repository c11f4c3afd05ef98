//! What the sketch says.

use sketchbook::toads::{Game, Hint, Lesson, Mode, Prospect};

use crate::Model;
use crate::classroom::thinking::Advice;
use crate::classroom::{self, Screen};

pub const ABOUT: &str = "Toads go right and frogs go left. A piece steps into the empty square ahead, or hops \
                         over one of the other kind. Whoever cannot move loses.";

pub fn title(model: &Model) -> String {
    format!("Toads and Frogs: {}", headline(model))
}

/// The state in a few words.
pub fn headline(model: &Model) -> String {
    let game = model.history.now();
    match (game.winner(), game.turn()) {
        _ if model.class.screen == Screen::SetUp => "Set up a position".to_owned(),
        (Some(winner), _) => format!("{} win!", winner.title()),
        (_, Some(turn)) => format!("{} to move", turn.title()),
        _ if game.solved() => format!("Solved in {}!", counted(game.moves().len(), "move")),
        _ => tally(game),
    }
}

pub fn tally(game: &Game) -> String {
    let [steps, hops, moves] =
        [(game.steps(), "step"), (game.hops(), "hop"), (game.moves().len(), "move")];
    let [steps, hops, moves] = [steps, hops, moves].map(|(count, noun)| counted(count, noun));
    format!("{steps} + {hops} = {moves}")
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn rule(model: &Model) -> &'static str {
    match model.history.now().mode() {
        _ if model.class.screen == Screen::SetUp => {
            "Click a square to put a toad, a frog or nothing on it."
        }
        Mode::TwoPlayer => {
            "Step forward, or hop over one of the other kind. Whoever cannot move loses."
        }
        Mode::Puzzle => "Swap the two teams. Any piece may step or hop forward, in any order.",
    }
}

/// The idea of a named position, until the first move.
pub fn idea(game: &Game) -> Option<String> {
    let lesson = Lesson::all().skip(1).find(|lesson| lesson.board == game.board())?;
    (game.mode() == Mode::TwoPlayer && game.moves().is_empty())
        .then(|| format!("{}: {}", lesson.name, lesson.idea))
}

/// What the computer has to say just now, if anything.
pub fn remark(model: &Model) -> Option<String> {
    let (game, mind) = (model.history.now(), &model.class.mind);
    let said = |text: &str| Some(text.to_owned());
    match (mind.advice, mind.findings.hint, mind.findings.prospect) {
        _ if mind.has_guessed => said("Too large to solve: the computer is guessing"),
        _ if mind.is_choosing() => said("Thinking…"),
        _ if game.solved() => Some(tally(game)),
        _ if game.winner().is_some() => None,
        (Some(_), _, Some(Prospect::DeadEnd)) => said("A dead end: undo, or restart"),
        (Some(Advice::DeadEnd), _, Some(Prospect::Solvable { .. })) => {
            said("Not a dead end: it can still be solved")
        }
        (Some(_), Some(Hint::Play(hinted)), _) => {
            Some(format!("Hint: move square {}", hinted.from + 1))
        }
        (Some(_), Some(Hint::NoWinningMove), _) => said("No move wins against perfect play"),
        (Some(_), Some(Hint::Unknown), _) => said("This position is too large to solve"),
        (Some(_), None, _) => said("Thinking…"),
        (None, ..) if mind.is_paused && classroom::is_computers_side(model) => {
            said("The computer waits: PageDown goes on")
        }
        (None, ..) => None,
    }
}

pub fn is_over(game: &Game) -> bool {
    game.winner().is_some() || game.solved()
}
