//! Toads and Frogs: the rules, the swap puzzle and an exact solver.
//!
//! - A [`Board`] is a row of squares, or a sum of several rows. Indices count from 0 here, and
//!   from 1 only in text.
//! - A [`Game`] is a start and the [`Move`]s made since, for two players or as the puzzle. To
//!   undo, keep a clone.
//! - A [`Solver`] answers questions within a [`Budget`]: who wins, the [`Value`], which move to
//!   make, whether the puzzle can still be solved. Past the budget it says that it does not know.
//! - An [`Explanation`] says why a board has its value, and a [`Comparison`] sets two side by side.
//! - [`SolvedPuzzles`] is the table that a class tests its [`Formula`] against.
//! - [`Options`] is the command line, [`Report`] what `--print` and `--json` show, and
//!   [`solve_lines`] what `--solve` prints.
//!
//! ```
//! use sketchbook::toads::{Budget, Game, Mode, Outcome, Side, Solver};
//!
//! let mut game = Game::new("TTT___FFF".parse()?, Side::Toads, Mode::TwoPlayer);
//! let mut solver = Solver::new(Budget::new(Budget::WINDOW_MEMORY, || false));
//! assert_eq!(solver.outcome(game.board()), Some(Outcome::SecondPlayer));
//!
//! game.play(2)?;
//! assert_eq!(game.board().to_string(), "TT_T__FFF");
//! assert_eq!(solver.winner(&game), Some(Side::Frogs));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod budget;
mod comparand;
mod comparison;
mod computer;
mod explanation;
mod formula;
mod game;
mod meetings;
mod named;
mod number;
mod options;
mod outcome;
mod puzzle;
mod report;
mod solve_file;
mod solved;
mod solver;
mod swapping;
mod value;
mod value_tree;

pub use analysis::{Review, Tree, Verdict};
pub use board::{Board, BoardError, Move, Piece, Side, square_list};
pub use budget::Budget;
pub use comparand::{Comparand, ComparandError};
pub use comparison::{Comparison, Relation};
pub use computer::{Choice, Computer, Hint, Strength};
pub use explanation::{Explanation, Reason, ValuedMove};
pub use formula::{Formula, FormulaError, Trial};
pub use game::{Game, IllegalMove, Mode};
pub use meetings::{Pair, journeys, pairs_met, pairs_to_meet, place_in_team};
pub use named::NamedPosition;
pub use options::{Options, OptionsError};
pub use outcome::Outcome;
pub use puzzle::Prospect;
pub use report::{Detail, Report};
pub use solve_file::{LineError, SOLVE_FILE_LIMIT, solve_lines};
pub use solved::{Counts, SolvedPuzzles, SolvedPuzzlesError};
pub use solver::Solver;
pub use value::Value;
pub use value_tree::{Node, ValueTree};
