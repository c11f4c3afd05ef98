//! Who wins, and why: the questions that the analysis view asks, roughly from cheap to dear.

use super::{Board, Game, Mode, Move, Outcome, Side, Solver, Value, puzzle};

/// What a legal move leads to for its maker. In the puzzle, to win is to stay solvable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its maker wins with perfect play.
    Wins,
    /// Its maker loses against perfect play.
    Loses,
    /// The budget ran out.
    Unknown,
}

/// What a move that was made did to its maker's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    /// Its maker could win, and still can.
    KeptWin,
    /// Its maker could win, and now cannot.
    ThrewAwayWin,
    /// No move would have won.
    AlreadyLost,
    /// The budget ran out.
    Unknown,
}

/// A position and the next few moves from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// The position at its root.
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
        let mut row = vec![board];
        let mut positions = 1;
        for depth in 0..wanted {
            let mut next_row = Vec::new();
            for board in row {
                for legal in board.moves(turn) {
                    next_row.push(board.after(legal));
                }
            }
            row = next_row;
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
        let toads_win_first = self.winner_from(board, Side::Toads)? == Side::Toads;
        let frogs_win_first = self.winner_from(board, Side::Frogs)? == Side::Frogs;
        Some(Outcome::from_starts(toads_win_first, frogs_win_first))
    }

    /// Each legal move, from left to right, and whether it wins.
    pub fn verdicts(&mut self, game: &Game) -> Vec<(Move, Verdict)> {
        let mut verdicts = Vec::new();
        for legal in game.legal_moves() {
            verdicts.push((legal, self.verdict(game, legal)));
        }
        verdicts
    }

    /// The exact value of `board`. `None` past the budget.
    pub fn value(&mut self, board: Board) -> Option<Value> {
        self.attempt(|search| search.value(board.into())).map(Value)
    }

    /// A review of each move made so far, in the order of [`Game::moves`].
    pub fn review(&mut self, game: &Game) -> Vec<Review> {
        let boards = game.boards();
        let mut reviews = vec![Review::Unknown; game.moves().len()];
        // Late positions are the cheap ones, so they go first in case the budget runs out.
        for (index, &made) in game.moves().iter().enumerate().rev() {
            reviews[index] = self.review_move(game.mode(), boards[index], made);
        }
        reviews
    }

    fn review_move(&mut self, mode: Mode, before: Board, made: Move) -> Review {
        let side = made.side();
        match self.can_win(mode, before.after(made), side, side.other()) {
            Some(true) => Review::KeptWin,
            Some(false) => match self.can_win(mode, before, side, side) {
                Some(true) => Review::ThrewAwayWin,
                Some(false) => Review::AlreadyLost,
                None => Review::Unknown,
            },
            None => Review::Unknown,
        }
    }

    /// The next `depth` moves, or as many as [`Tree::MAX_POSITIONS`] allows. The puzzle has none.
    pub fn tree(&mut self, game: &Game, depth: usize) -> Option<Tree> {
        let turn = game.turn()?;
        let depth = Tree::rows_that_fit(game.board(), turn, depth);
        Some(self.grow(game.board(), turn, depth))
    }

    fn grow(&mut self, board: Board, turn: Side, depth: usize) -> Tree {
        let winner = self.winner_from(board, turn);
        let mut branches = Vec::new();
        if depth > 0 {
            for legal in board.moves(turn) {
                let branch = self.grow(board.after(legal), turn.other(), depth - 1);
                branches.push((legal, branch));
            }
        }
        Tree {
            board,
            turn,
            winner,
            branches,
        }
    }

    pub(super) fn verdict(&mut self, game: &Game, legal: Move) -> Verdict {
        let side = legal.side();
        let after = game.board().after(legal);
        match self.can_win(game.mode(), after, side, side.other()) {
            Some(true) => Verdict::Wins,
            Some(false) => Verdict::Loses,
            None => Verdict::Unknown,
        }
    }

    /// Whether `side` can win from `board` with `turn` to move.
    fn can_win(&mut self, mode: Mode, board: Board, side: Side, turn: Side) -> Option<bool> {
        match mode {
            Mode::TwoPlayer => Some(self.winner_from(board, turn)? == side),
            Mode::Puzzle => self.attempt(|search| puzzle::can_be_solved(search, board)),
        }
    }

    fn winner_from(&mut self, board: Board, turn: Side) -> Option<Side> {
        let wins = self.attempt(|search| search.wins_moving_first(board.into(), turn))?;
        Some(if wins { turn } else { turn.other() })
    }
}
