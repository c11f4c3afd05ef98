//! The command line of `toads_and_frogs`, and the way back from a game to one.

use std::path::PathBuf;

use super::{
    Board, BoardError, Comparand, Comparison, Computer, Game, IllegalMove, Mode, Side,
    SolvedPuzzles, Strength, square_list,
};

#[expect(
    missing_docs,
    reason = "clap would make it the sketch's description in --help"
)]
#[derive(Clone, Debug, PartialEq, Eq, clap::Args)]
#[group(id = "toads")]
pub struct Options {
    /// The start: T for a toad, F for a frog, and _ . or - for an empty square; 1 to 64 squares.
    /// + joins the rows of a sum, such as T_TF+T_F
    #[arg(long, default_value_t, allow_hyphen_values = true)]
    pub board: Board,

    /// Compare the board with another, or with a number such as 1/2, by playing their difference
    #[arg(long, value_name = "BOARD|NUMBER", allow_hyphen_values = true)]
    #[arg(conflicts_with = "puzzle")]
    compare: Option<Comparand>,

    /// Who begins
    #[arg(long, value_name = "SIDE", default_value = "toads", ignore_case = true)]
    pub first: Side,

    /// The squares clicked so far, counting from 1, such as 3,7,4
    #[arg(long, value_name = "SQUARES", allow_negative_numbers = true)]
    moves: Option<String>,

    /// Who the computer plays
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    pub computer: Option<Computer>,

    /// How well the computer plays; a child can beat it at easy
    #[arg(long, default_value = "perfect", ignore_case = true)]
    pub strength: Strength,

    /// The solo puzzle: move any piece at any time, until the teams have changed ends
    #[arg(long)]
    pub puzzle: bool,

    /// The puzzles solved so far, for the table, such as T_F,TT_FF
    #[arg(long, value_name = "BOARDS", allow_hyphen_values = true)]
    #[arg(default_value = "", hide_default_value = true)]
    pub solved: SolvedPuzzles,

    /// Show who wins, the exact value and the winning moves; also with --print or --json
    #[arg(long)]
    pub analysis: bool,

    /// Read one board a line (- is standard input), print each with its outcome and value, and
    /// exit; ? marks what is too large to work out
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["board", "compare", "moves", "puzzle", "computer"])]
    pub solve: Option<PathBuf>,

    /// With --solve, leave the value out, which reaches larger boards
    #[arg(long, requires = "solve")]
    pub outcome_only: bool,
}

/// Why the options describe no game. The message names the cause and says what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct OptionsError(Mistake);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Mistake {
    #[error("--moves: move {number} {problem}")]
    Move { number: usize, problem: Problem },
    #[error("--compare: with both positions on it, {0}")]
    Comparison(BoardError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error("is {0:?}, which is not a square; write numbers from 1 with commas, such as 3,7,4")]
    NotASquare(String),
    #[error("(square {square}) is illegal on {board}: {why}; the legal squares are: {legal}")]
    Illegal {
        square: usize,
        board: String,
        why: IllegalMove,
        legal: String,
    },
    #[error("(square {square}) is illegal: play has ended on {board}; end the list before it")]
    AfterTheEnd { square: usize, board: String },
}

impl Options {
    /// The two positions of `--board` and `--compare`, if the second was given.
    pub fn comparison(&self) -> Result<Option<Comparison>, OptionsError> {
        let Some(second) = self.compare else {
            return Ok(None);
        };
        match Comparison::new(self.board, second) {
            Ok(comparison) => Ok(Some(comparison)),
            Err(cause) => Err(OptionsError(Mistake::Comparison(cause))),
        }
    }

    /// The game that `--board`, `--compare`, `--first`, `--puzzle` and `--moves` describe.
    pub fn game(&self) -> Result<Game, OptionsError> {
        let mode = if self.puzzle {
            Mode::Puzzle
        } else {
            Mode::TwoPlayer
        };
        let start = match self.comparison()? {
            Some(comparison) => comparison.difference,
            None => self.board,
        };
        let mut game = Game::new(start, self.first, mode);
        let list = self.moves.as_deref().unwrap_or_default();
        let entries = list
            .split([',', ' '])
            .map(str::trim)
            .filter(|entry| !entry.is_empty());
        for (index, entry) in entries.enumerate() {
            if let Err(problem) = play_entry(&mut game, entry) {
                let number = index + 1;
                return Err(OptionsError(Mistake::Move { number, problem }));
            }
        }
        Ok(game)
    }
}

fn play_entry(game: &mut Game, entry: &str) -> Result<(), Problem> {
    const LONGEST_QUOTE: usize = 20;
    let Ok(square @ 1..) = entry.parse::<usize>() else {
        let quote = entry.chars().take(LONGEST_QUOTE).collect();
        return Err(Problem::NotASquare(quote));
    };
    let Err(why) = game.play(square - 1) else {
        return Ok(());
    };
    let board = game.board().to_string();
    let legal = game.legal_moves();
    if legal.is_empty() {
        return Err(Problem::AfterTheEnd { square, board });
    }
    Err(Problem::Illegal {
        square,
        board,
        why,
        legal: square_list(&legal, ", "),
    })
}

impl Game {
    /// The arguments that bring this game back, not yet quoted for a shell. If it began as the
    /// difference of a `comparison`, they bring that back too.
    pub fn resume_arguments(&self, comparison: Option<Comparison>) -> Vec<String> {
        let mut arguments = vec!["--board".to_owned()];
        if let Some(comparison) = comparison {
            arguments.push(comparison.first.to_string());
            arguments.extend(["--compare".into(), comparison.second.to_string()]);
        } else {
            arguments.push(self.start().to_string());
        }
        arguments.extend(["--first".into(), self.first().to_string()]);
        if self.is_puzzle() {
            arguments.push("--puzzle".into());
        }
        if !self.moves().is_empty() {
            arguments.extend(["--moves".into(), square_list(self.moves(), ",")]);
        }
        arguments
    }
}
