//! Who wins, and why: the questions that the analysis view asks, roughly from cheap to dear.

use std::fmt;

use super::{Board, Game, Mode, Move, Side, Solver, Value};

/// Who wins a board when both sides play perfectly. `Display` writes its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// `L`: the toads, whoever starts.
    Toads,
    /// `R`: the frogs, whoever starts.
    Frogs,
    /// `N`: whoever starts.
    FirstPlayer,
    /// `P`: whoever does not start.
    SecondPlayer,
}

impl Outcome {
    /// The outcome as a sentence with no full stop.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Toads => "Toads win, whoever moves next",
            Self::Frogs => "Frogs win, whoever moves next",
            Self::FirstPlayer => "Whoever moves next wins",
            Self::SecondPlayer => "Whoever moves next loses",
        }
    }

    /// Who wins if it is `turn` to move.
    pub fn winner(self, turn: Side) -> Side {
        match self {
            Self::Toads => Side::Toads,
            Self::Frogs => Side::Frogs,
            Self::FirstPlayer => turn,
            Self::SecondPlayer => turn.other(),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Toads => "L",
            Self::Frogs => "R",
            Self::FirstPlayer => "N",
            Self::SecondPlayer => "P",
        })
    }
}

/// What a legal move leads to for its maker. In the puzzle, to win is to stay solvable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins,
    Loses,
    /// The budget ran out.
    Unknown,
}

/// What a move that was made did to its maker's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    KeptWin,
    ThrewAwayWin,
    /// No move would have won.
    AlreadyLost,
    /// The budget ran out.
    Unknown,
}

/// A position and the next few moves from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tree {
    pub board: Board,
    /// The side to move.
    pub turn: Side,
    /// Who wins from here with perfect play, unless the budget ran out.
    pub winner: Option<Side>,
    /// Every legal move and where it leads; none in the last row.
    pub branches: Vec<(Move, Tree)>,
}

impl Tree {
    /// A tree gets no row that would take it past this many positions.
    pub const MAX_POSITIONS: usize = 1000;

    fn rows_that_fit(board: Board, mut turn: Side, wanted: usize) -> usize {
        let (mut row, mut positions) = (vec![board], 1);
        for depth in 0..wanted {
            row = row
                .iter()
                .flat_map(|b| b.moves(turn).map(|legal| b.after(legal)))
                .collect();
            positions += row.len();
            if row.is_empty() || positions > Self::MAX_POSITIONS {
                return depth;
            }
            turn = turn.other();
        }
        wanted
    }
}

impl Solver {
    /// Who wins from here with perfect play. `None` past the budget, and for the puzzle.
    pub fn winner(&mut self, game: &Game) -> Option<Side> {
        self.winner_from(game.board(), game.turn()?)
    }

    /// Who wins `board`, for either side to move. `None` past the budget.
    pub fn outcome(&mut self, board: Board) -> Option<Outcome> {
        let if_toads_start = self.winner_from(board, Side::Toads)?;
        Some(
            match (if_toads_start, self.winner_from(board, Side::Frogs)?) {
                (Side::Toads, Side::Toads) => Outcome::Toads,
                (Side::Frogs, Side::Frogs) => Outcome::Frogs,
                (Side::Toads, Side::Frogs) => Outcome::FirstPlayer,
                (Side::Frogs, Side::Toads) => Outcome::SecondPlayer,
            },
        )
    }

    /// Each legal move, from left to right, and whether it wins.
    pub fn verdicts(&mut self, game: &Game) -> Vec<(Move, Verdict)> {
        game.legal_moves()
            .into_iter()
            .map(|legal| (legal, self.verdict(game, legal)))
            .collect()
    }

    /// The exact value of `board`. `None` past the budget.
    pub fn value(&mut self, board: Board) -> Option<Value> {
        self.attempt(|search| search.value(board.into())).map(Value)
    }

    /// A review of each move made so far, in the order of [`Game::moves`].
    pub fn review(&mut self, game: &Game) -> Vec<Review> {
        let played = game.moves().iter().zip(game.boards());
        let review = |(&made, before): (&Move, Board)| {
            let side = made.side();
            match self.can_win(game, before.after(made), side, side.other()) {
                Some(true) => Review::KeptWin,
                Some(false) => match self.can_win(game, before, side, side) {
                    Some(true) => Review::ThrewAwayWin,
                    Some(false) => Review::AlreadyLost,
                    None => Review::Unknown,
                },
                None => Review::Unknown,
            }
        };
        // Late positions are the cheap ones, so they go first in case the budget runs out.
        let mut reviews: Vec<_> = played.rev().map(review).collect();
        reviews.reverse();
        reviews
    }

    /// The next `depth` moves, or as many as [`Tree::MAX_POSITIONS`] allows. The puzzle has none.
    pub fn tree(&mut self, game: &Game, depth: usize) -> Option<Tree> {
        let (board, turn) = (game.board(), game.turn()?);
        Some(self.grow(board, turn, Tree::rows_that_fit(board, turn, depth)))
    }

    fn grow(&mut self, board: Board, turn: Side, depth: usize) -> Tree {
        let winner = self.winner_from(board, turn);
        let moves = board.moves(turn).filter(|_| depth > 0);
        let branch = |legal| {
            (
                legal,
                self.grow(board.after(legal), turn.other(), depth - 1),
            )
        };
        Tree {
            board,
            turn,
            winner,
            branches: moves.map(branch).collect(),
        }
    }

    pub(super) fn verdict(&mut self, game: &Game, legal: Move) -> Verdict {
        match self.can_win(
            game,
            game.board().after(legal),
            legal.side(),
            legal.side().other(),
        ) {
            Some(true) => Verdict::Wins,
            Some(false) => Verdict::Loses,
            None => Verdict::Unknown,
        }
    }

    /// Whether `side` can win from `board` with `turn` to move, by the rules that `game` follows.
    fn can_win(&mut self, game: &Game, board: Board, side: Side, turn: Side) -> Option<bool> {
        match game.mode() {
            Mode::TwoPlayer => Some(self.winner_from(board, turn)? == side),
            Mode::Puzzle => self.attempt(|search| search.can_swap(board.into())),
        }
    }

    fn winner_from(&mut self, board: Board, turn: Side) -> Option<Side> {
        let wins = self.attempt(|search| search.wins_moving_first(board.into(), turn))?;
        Some(if wins { turn } else { turn.other() })
    }
}
