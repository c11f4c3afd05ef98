//! The state of a game for `--print` and `--json`.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Game, Mode, Move, Outcome, Prospect, Solver, Value, Verdict};

/// A game described. `Display` gives lines of plain words, with no newline after the last, and
/// `Serialize` the JSON object, with null for whatever was past the budget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    game: Game,
    prospect: Option<Prospect>,
    analysis: Option<Analysis>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Analysis {
    outcome: Option<Outcome>,
    value: Option<Value>,
    winning: Option<Vec<Move>>,
}

impl Report {
    /// Describes `game`. The solver is asked only for the puzzle or the analysis.
    pub fn new(game: &Game, with_analysis: bool, solver: &mut Solver) -> Self {
        let prospect = (game.mode() == Mode::Puzzle).then(|| solver.prospect(game.board()));
        let analysis = with_analysis.then(|| Analysis::new(game, solver));
        Self {
            game: game.clone(),
            prospect,
            analysis,
        }
    }
}

impl Analysis {
    fn new(game: &Game, solver: &mut Solver) -> Self {
        let outcome = solver.outcome(game.board());
        let mut verdicts = solver.verdicts(game);
        let all_known = verdicts
            .iter()
            .all(|&(_, verdict)| verdict != Verdict::Unknown);
        verdicts.retain(|&(_, verdict)| verdict == Verdict::Wins);
        let winning = all_known.then(|| verdicts.iter().map(|&(legal, _)| legal).collect());
        Self {
            outcome,
            winning,
            value: solver.value(game.board()),
        }
    }
}

/// The squares that these moves start from, as people count them.
fn squares(moves: &[Move]) -> Vec<usize> {
    moves.iter().map(|each| each.from + 1).collect()
}

pub(super) fn square_list(moves: &[Move], separator: &str) -> String {
    if moves.is_empty() {
        return "none".into();
    }
    squares(moves)
        .iter()
        .map(usize::to_string)
        .collect::<Vec<_>>()
        .join(separator)
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let game = &self.game;
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("board", &game.board().to_string())?;
        object.serialize_entry("turn", &game.turn())?;
        object.serialize_entry("legal", &squares(&game.legal_moves()))?;
        object.serialize_entry("winner", &game.winner())?;
        if let Some(Analysis {
            outcome,
            value,
            winning,
        }) = &self.analysis
        {
            object.serialize_entry("outcome", &outcome.as_ref().map(Outcome::to_string))?;
            object.serialize_entry("value", &value.as_ref().map(Value::to_string))?;
            object.serialize_entry("winning", &winning.as_deref().map(squares))?;
        }
        if let Some(prospect) = self.prospect {
            let (moves_left, dead_end) = match prospect {
                Prospect::Solved => (Some(0), Some(false)),
                Prospect::Solvable { moves_left, .. } => (Some(moves_left), Some(false)),
                Prospect::DeadEnd => (None, Some(true)),
                Prospect::TooLarge => (None, None),
            };
            object.serialize_entry("solved", &game.solved())?;
            object.serialize_entry("moves_left", &moves_left)?;
            object.serialize_entry("dead_end", &dead_end)?;
            object.serialize_entry("steps", &game.steps())?;
            object.serialize_entry("hops", &game.hops())?;
        }
        object.end()
    }
}

const TOO_LARGE: &str = "unknown, as the position is too large";

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let game = &self.game;
        let legal = square_list(&game.legal_moves(), ", ");
        writeln!(f, "Board: {}", game.board())?;
        match (game.turn(), game.winner()) {
            (_, Some(side)) => write!(f, "{} win: the {} cannot move.", side.title(), side.other()),
            (Some(side), _) => {
                write!(
                    f,
                    "{} to move. Squares that can move: {legal}.",
                    side.title()
                )
            }
            (None, _) => write!(f, "The puzzle. Squares that can move: {legal}."),
        }?;
        if let Some(prospect) = self.prospect {
            write_puzzle(f, game, prospect)?;
        }
        self.analysis
            .as_ref()
            .map_or(Ok(()), |analysis| write_analysis(f, game, analysis))
    }
}

fn write_puzzle(f: &mut fmt::Formatter, game: &Game, prospect: Prospect) -> fmt::Result {
    let (steps, hops) = (game.steps(), game.hops());
    writeln!(
        f,
        "\nSteps: {steps}. Hops: {hops}. Total: {}.",
        steps + hops
    )?;
    match prospect {
        Prospect::Solved => write!(f, "Solved: the teams have changed ends."),
        Prospect::Solvable { moves_left, .. } => write!(f, "Moves left: {moves_left}."),
        Prospect::DeadEnd => write!(f, "This is a dead end: no moves from here solve it."),
        Prospect::TooLarge => write!(f, "Moves left: {TOO_LARGE}."),
    }
}

fn write_analysis(f: &mut fmt::Formatter, game: &Game, analysis: &Analysis) -> fmt::Result {
    let known = |text: Option<String>| text.unwrap_or_else(|| TOO_LARGE.into());
    if let (Some(outcome), Some(turn), None) = (analysis.outcome, game.turn(), game.winner()) {
        write!(f, "\nWith perfect play the {} win.", outcome.winner(turn))?;
    }
    let outcome = analysis
        .outcome
        .map(|outcome| format!("{outcome}. {}", outcome.in_words()));
    write!(f, "\nOutcome: {}.", known(outcome))?;
    write!(
        f,
        "\nValue: {}",
        known(analysis.value.as_ref().map(Value::to_string))
    )?;
    let winning = analysis
        .winning
        .as_deref()
        .map(|moves| square_list(moves, ", "));
    let aim = if game.mode() == Mode::Puzzle {
        "leads to a solution"
    } else {
        "wins"
    };
    write!(f, "\nSquares whose move {aim}: {}.", known(winning))
}
