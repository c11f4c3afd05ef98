//! What the sketch says.

use sketchbook::toads::{Game, Hint, IllegalMove, Lesson, Mode, Prospect, Side};

use crate::Model;
use crate::classroom::thinking::Advice;
use crate::classroom::{self, Screen};

pub const ABOUT: &str = "Toads go right and frogs go left. A piece steps into the empty square ahead, or hops \
                         over one of the other kind. Whoever cannot move loses.\n\
                         The squares of the pieces that can move are lit. Click one, or press its number.\n\
                         In the puzzle there are no turns: move any piece, until the teams have changed ends.";

pub fn title(model: &Model) -> String {
    format!("Toads and Frogs: {}", headline(model))
}

/// For a screen reader.
pub fn status(model: &Model) -> String {
    let game = model.history.now();
    let name = |piece| match piece {
        Some(Side::Toads) => "toad",
        Some(Side::Frogs) => "frog",
        None => "empty",
    };
    let squares: Vec<_> = game.board().squares().map(name).collect();
    let open: Vec<_> = game
        .legal_moves()
        .iter()
        .map(|open| (open.from + 1).to_string())
        .collect();
    let open = if open.is_empty() {
        "none".to_owned()
    } else {
        open.join(", ")
    };
    let lines = [
        Some(headline(model)),
        remark(model),
        Some(format!(
            "Squares: {}. Can move: {open}.",
            squares.join(", ")
        )),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// What a newcomer is told, from the fullest to the shortest.
pub fn welcome(game: &Game) -> [&'static str; 3] {
    let fullest = match game.mode() {
        Mode::TwoPlayer => "Click a lit piece to step or hop. Whoever cannot move loses. F1: help",
        Mode::Puzzle => "Swap the two teams: click a lit piece to step or hop. F1: help",
    };
    [fullest, "Click a lit piece. F1: help", "F1: help"]
}

/// Why the piece at `index` did not move.
fn refusal(game: &Game, index: usize, why: IllegalMove) -> String {
    let board = game.board();
    let Some(side) = (index < board.square_count())
        .then(|| board.piece(index))
        .flatten()
    else {
        return format!("There is no piece on square {}", index + 1);
    };
    let way = if side == Side::Toads { 1 } else { -1 };
    let ahead = |squares: isize| {
        index
            .checked_add_signed(way * squares)
            .filter(|&at| at < board.square_count())
    };
    match (why, ahead(1), ahead(2)) {
        (IllegalMove::OutOfTurn, ..) if game.turn() == Some(side) => {
            "The computer plays this side".to_owned()
        }
        (IllegalMove::OutOfTurn, ..) => format!("The {side} have to wait"),
        (_, None, _) => "It has reached the end".to_owned(),
        (_, Some(next), _) if board.piece(next) == Some(side) => {
            "Blocked: it cannot hop its own kind".to_owned()
        }
        (_, _, None) => "Blocked: a hop would leave the board".to_owned(),
        (_, _, Some(landing)) => format!("Blocked: square {} is taken", landing + 1),
    }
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
    let [steps, hops, moves] = [
        (game.steps(), "step"),
        (game.hops(), "hop"),
        (game.moves().len(), "move"),
    ];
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
    let lesson = Lesson::all()
        .skip(1)
        .find(|lesson| lesson.board == game.board())?;
    (game.mode() == Mode::TwoPlayer && game.moves().is_empty())
        .then(|| format!("{}: {}", lesson.name, lesson.idea))
}

/// What the computer has to say just now, if anything.
pub fn remark(model: &Model) -> Option<String> {
    let (game, mind) = (model.history.now(), &model.class.mind);
    let said = |text: &str| Some(text.to_owned());
    if let (Some((index, why)), false) = (model.class.refusal, is_over(game)) {
        return Some(refusal(game, index, why));
    }
    match (mind.advice, mind.findings.hint, mind.findings.prospect) {
        _ if let Some(winner) = game.winner() => {
            Some(format!("The {} cannot move", winner.other()))
        }
        _ if mind.has_guessed => said("Too large to solve: the computer is guessing"),
        _ if mind.is_choosing() => said("Thinking…"),
        _ if game.solved() => Some(tally(game)),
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
