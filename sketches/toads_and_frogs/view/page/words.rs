//! What the sketch says.

use sketchbook::toads::{Game, Hint, NamedPosition, Outcome, Prospect};

use crate::model::{Advice, Findings, Model, Screen};

pub const SHORT_WELCOME: &str = "Click a lit piece. F1: help";
pub const THINKING: &str = "Thinking…";

pub fn title(model: &Model) -> String {
    format!("Toads and Frogs: {}", headline(model))
}

/// What a newcomer is told, from the fullest to the shortest.
pub fn welcomes(game: &Game) -> [&'static str; 3] {
    let fullest = if game.is_puzzle() {
        "Swap the two teams: click a lit piece to step or hop. F1: help"
    } else {
        "Click a lit piece to step or hop. Whoever cannot move loses. F1: help"
    };
    [fullest, SHORT_WELCOME, "F1: help"]
}

/// The state in a few words.
pub fn headline(model: &Model) -> String {
    let game = model.game();
    if model.screen == Screen::SetUp {
        "Set up a position".to_owned()
    } else if let Some(winner) = game.winner() {
        format!("{} win!", winner.title())
    } else if let Some(turn) = game.turn() {
        format!("{} to move", turn.title())
    } else if game.solved() {
        format!("Solved in {}!", counted(game.moves().len(), "move"))
    } else if model.is_in_lesson && game.moves().is_empty() {
        "Swap the two teams".to_owned()
    } else {
        tally(&game)
    }
}

/// What a value with this `outcome` means, as the end of a sentence about it.
pub fn meaning(outcome: Outcome, game: &Game) -> String {
    let starts = if game.moves().is_empty() {
        "starts"
    } else {
        "moves next"
    };
    match outcome {
        Outcome::Toads => format!("is positive, so the toads win, whoever {starts}."),
        Outcome::Frogs => format!("is negative, so the frogs win, whoever {starts}."),
        Outcome::SecondPlayer => format!("is 0, so whoever {starts} loses."),
        Outcome::FirstPlayer => format!("is not positive, negative or 0: whoever {starts} wins."),
    }
}

fn tally(game: &Game) -> String {
    let steps = counted(game.steps(), "step");
    let hops = counted(game.hops(), "hop");
    let moves = counted(game.moves().len(), "move");
    format!("{steps} + {hops} = {moves}")
}

pub fn counted(count: usize, noun: &str) -> String {
    if count == 1 {
        format!("1 {noun}")
    } else {
        format!("{count} {noun}s")
    }
}

pub fn rule(model: &Model) -> &'static str {
    if model.screen == Screen::SetUp && model.game().board().is_sum() {
        "Click a square to change it. The buttons change the framed row."
    } else if model.screen == Screen::SetUp {
        "Click a square to put a toad, a frog or nothing on it."
    } else if model.game().is_puzzle() {
        "Swap the two teams. Any piece may step or hop forward, in any order."
    } else if model.game().board().is_sum() {
        "Move one piece, in any row. Whoever cannot move loses."
    } else {
        "Step forward, or hop over one of the other kind. Whoever cannot move loses."
    }
}

/// The idea of a named position, until the first move. The usual board goes without, and so does
/// one that is in a lesson or has its value hidden, since its name would give the answer away.
pub fn idea(model: &Model) -> Option<String> {
    let game = model.game();
    let is_withheld = model.hidden.hides_total() || model.is_in_lesson;
    if game.is_puzzle() || !game.moves().is_empty() || is_withheld {
        return None;
    }
    for named in &NamedPosition::ALL[1..] {
        if named.board() == game.board() {
            return Some(format!("{}: {}", named.name, named.idea));
        }
    }
    None
}

/// What the computer has to say just now, if anything.
pub fn remark(model: &Model) -> Option<String> {
    let game = model.game();
    let mind = &model.mind;
    if let Some(typed) = model.typed {
        Some(format!(
            "Square {}… Type another digit, or Enter",
            typed.digit
        ))
    } else if model.refusal.is_some() && !game.legal_moves().is_empty() {
        refusal(model)
    } else if model.screen == Screen::SetUp {
        None
    } else if let Some(winner) = game.winner() {
        Some(format!("The {} cannot move", winner.other()))
    } else if mind.has_guessed {
        Some("Too large to solve: the computer is guessing".to_owned())
    } else if mind.is_choosing() {
        Some(THINKING.to_owned())
    } else if game.solved() {
        Some(tally(&game))
    } else if game.legal_moves().is_empty() {
        Some("A dead end: no piece can move".to_owned())
    } else if let Some(advice) = mind.advice {
        Some(give_advice(advice, &mind.findings))
    } else if mind.is_paused && model.is_computers_side() {
        Some("The computer waits: PageDown goes on".to_owned())
    } else {
        None
    }
}

/// Why the piece that was picked did not move.
pub fn refusal(model: &Model) -> Option<String> {
    Some(model.refusal?.in_words(&model.game()))
}

fn give_advice(advice: Advice, findings: &Findings) -> String {
    if findings.prospect == Some(Prospect::DeadEnd) {
        return "A dead end: undo, or restart".to_owned();
    }
    let is_solvable = matches!(findings.prospect, Some(Prospect::Solvable { .. }));
    if advice == Advice::DeadEnd && is_solvable {
        return "Not a dead end: it can still be solved".to_owned();
    }
    match findings.hint {
        Some(Hint::Play(hinted)) => format!("Hint: move square {}", hinted.from + 1),
        Some(Hint::NoWinningMove) => "No move wins against perfect play".to_owned(),
        Some(Hint::Unknown) => "This position is too large to solve".to_owned(),
        None => THINKING.to_owned(),
    }
}
