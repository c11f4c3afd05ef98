//! The state of a game for `--print` and `--json`.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{
    Comparison, Explanation, Game, Move, Outcome, Prospect, Relation, Side, Solver, Value, Verdict,
    square_list,
};

/// A game described. `Display` gives lines of plain words, with no newline after the last, and
/// `Serialize` the JSON object, with null for whatever was past the budget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    game: Game,
    prospect: Option<Prospect>,
    analysis: Option<Analysis>,
    options: Option<Options>,
    compared: Option<Compared>,
}

/// How much a [`Report`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The position, and whose turn it is.
    State,
    /// Also who wins, the value and the winning moves.
    Analysis,
    /// Also both sides' options, each with its value.
    Options,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Analysis {
    outcome: Option<Outcome>,
    value: Option<Value>,
    winning: Option<Vec<Move>>,
    /// The value of each row, for a sum only.
    rows: Vec<Option<Value>>,
}

/// It holds nothing if the budget ran out.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Options(Option<Explanation>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Compared {
    comparison: Comparison,
    relation: Option<Relation>,
}

#[derive(serde::Serialize)]
struct OptionAsJson {
    side: Side,
    square: usize,
    value: String,
    dominated: bool,
}

impl Report {
    /// Describes `game`. The state alone needs no solver, except in the puzzle.
    pub fn new(game: &Game, detail: Detail, solver: &mut Solver) -> Self {
        let mut report = Self {
            game: game.clone(),
            prospect: None,
            analysis: None,
            options: None,
            compared: None,
        };
        if game.is_puzzle() {
            report.prospect = Some(solver.prospect(game.board()));
        }
        if detail != Detail::State {
            report.analysis = Some(Analysis::new(game, solver));
        }
        if detail == Detail::Options {
            report.options = Some(Options(solver.explain(game.board())));
        }
        report
    }

    /// Adds how the two positions of `comparison` stand to one another.
    pub fn add_comparison(&mut self, comparison: Comparison, solver: &mut Solver) {
        let outcome = solver.outcome(comparison.difference);
        self.compared = Some(Compared {
            comparison,
            relation: outcome.map(Relation::from_difference),
        });
    }
}

impl Analysis {
    fn new(game: &Game, solver: &mut Solver) -> Self {
        let mut analysis = Self {
            outcome: solver.outcome(game.board()),
            winning: winning_moves(game, solver),
            value: solver.value(game.board()),
            rows: Vec::new(),
        };
        if game.board().is_sum() {
            for row in game.board().rows() {
                analysis.rows.push(solver.value(row));
            }
        }
        analysis
    }
}

impl Options {
    fn as_json(&self) -> Option<Vec<OptionAsJson>> {
        let explanation = self.0.as_ref()?;
        let mut listed = Vec::new();
        for side in Side::BOTH {
            for option in explanation.options(side) {
                listed.push(OptionAsJson {
                    side,
                    square: option.legal.from + 1,
                    value: option.value.to_string(),
                    dominated: option.is_dominated,
                });
            }
        }
        Some(listed)
    }
}

/// There is no list unless the verdict on every move is known.
fn winning_moves(game: &Game, solver: &mut Solver) -> Option<Vec<Move>> {
    let mut winning = Vec::new();
    for (legal, verdict) in solver.verdicts(game) {
        match verdict {
            Verdict::Wins => winning.push(legal),
            Verdict::Loses => {}
            Verdict::Unknown => return None,
        }
    }
    Some(winning)
}

/// The squares that these moves start from, as people count them.
fn squares(moves: &[Move]) -> Vec<usize> {
    moves.iter().map(|each| each.from + 1).collect()
}

fn as_text(answer: Option<impl ToString>) -> Option<String> {
    Some(answer?.to_string())
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let game = &self.game;
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("board", &game.board().to_string())?;
        object.serialize_entry("turn", &game.turn())?;
        object.serialize_entry("legal", &squares(&game.legal_moves()))?;
        object.serialize_entry("winner", &game.winner())?;
        if let Some(analysis) = &self.analysis {
            object.serialize_entry("outcome", &as_text(analysis.outcome))?;
            object.serialize_entry("value", &as_text(analysis.value.as_ref()))?;
            object.serialize_entry("winning", &analysis.winning.as_deref().map(squares))?;
            if game.board().is_sum() {
                let rows: Vec<_> = analysis
                    .rows
                    .iter()
                    .map(Option::as_ref)
                    .map(as_text)
                    .collect();
                object.serialize_entry("rows", &rows)?;
            }
        }
        if let Some(options) = &self.options {
            object.serialize_entry("options", &options.as_json())?;
        }
        if let Some(compared) = &self.compared {
            object.serialize_entry("comparison", &compared.relation.map(Relation::sign))?;
        }
        if let Some(prospect) = self.prospect {
            let moves_left = match prospect {
                Prospect::Solved => Some(0),
                Prospect::Solvable { moves_left, .. } => Some(moves_left),
                Prospect::DeadEnd | Prospect::TooLarge => None,
            };
            let dead_end = match prospect {
                Prospect::Solved | Prospect::Solvable { .. } => Some(false),
                Prospect::DeadEnd => Some(true),
                Prospect::TooLarge => None,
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

fn or_too_large(answer: Option<impl ToString>) -> String {
    as_text(answer).unwrap_or(TOO_LARGE.to_owned())
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let game = &self.game;
        let mut lines = vec![format!("Board: {}", game.board()), describe_turn(game)];
        if let Some(prospect) = self.prospect {
            lines.extend(describe_puzzle(game, prospect));
        }
        if let Some(analysis) = &self.analysis {
            lines.extend(describe_analysis(game, analysis));
        }
        if let Some(options) = &self.options {
            lines.extend(describe_options(options));
        }
        if let Some(compared) = &self.compared {
            lines.push(describe_comparison(compared));
        }
        f.write_str(&lines.join("\n"))
    }
}

fn describe_turn(game: &Game) -> String {
    if let Some(side) = game.winner() {
        return format!("{} win: the {} cannot move.", side.title(), side.other());
    }
    let legal = square_list(&game.legal_moves(), ", ");
    match game.turn() {
        Some(side) => format!("{} to move. Squares that can move: {legal}.", side.title()),
        None => format!("The puzzle. Squares that can move: {legal}."),
    }
}

fn describe_puzzle(game: &Game, prospect: Prospect) -> [String; 2] {
    let steps = game.steps();
    let hops = game.hops();
    let so_far = format!("Steps: {steps}. Hops: {hops}. Total: {}.", steps + hops);
    let to_come = match prospect {
        Prospect::Solved => "Solved: the teams have changed ends.".to_owned(),
        Prospect::Solvable { moves_left, .. } => format!("Moves left: {moves_left}."),
        Prospect::DeadEnd => "This is a dead end: no moves from here solve it.".to_owned(),
        Prospect::TooLarge => format!("Moves left: {TOO_LARGE}."),
    };
    [so_far, to_come]
}

fn describe_analysis(game: &Game, analysis: &Analysis) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(outcome) = analysis.outcome
        && let Some(turn) = game.turn()
        && game.winner().is_none()
    {
        lines.push(format!(
            "With perfect play the {} win.",
            outcome.winner(turn)
        ));
    }
    lines.push(match analysis.outcome {
        Some(outcome) => format!("Outcome: {outcome}. {}.", outcome.in_words()),
        None => format!("Outcome: {TOO_LARGE}."),
    });
    lines.push(format!("Value: {}", or_too_large(analysis.value.as_ref())));
    for (index, value) in analysis.rows.iter().enumerate() {
        let value = or_too_large(value.as_ref());
        lines.push(format!("Value of row {}: {value}", index + 1));
    }

    let aim = if game.is_puzzle() {
        "leads to a solution"
    } else {
        "wins"
    };
    let winning = match &analysis.winning {
        Some(moves) => square_list(moves, ", "),
        None => TOO_LARGE.to_owned(),
    };
    lines.push(format!("Squares whose move {aim}: {winning}."));
    lines
}

fn describe_options(options: &Options) -> Vec<String> {
    let Some(listed) = options.as_json() else {
        return vec![format!("Options: {TOO_LARGE}.")];
    };
    let mut lines = Vec::new();
    for option in listed {
        let side = option.side.title();
        let mut line = format!(
            "{side}' option from square {}: {}",
            option.square, option.value
        );
        if option.dominated {
            line += " (dominated)";
        }
        lines.push(line);
    }
    lines
}

fn describe_comparison(compared: &Compared) -> String {
    let Comparison { first, second, .. } = compared.comparison;
    match compared.relation {
        Some(relation) => format!("Comparison: {first} {} {second}.", relation.in_words()),
        None => format!("Comparison: {TOO_LARGE}."),
    }
}
