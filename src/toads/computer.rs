//! The computer as a player, and as a giver of hints.

use rand::RngExt;

use super::solver::{Strip, promise};
use super::{Board, Game, Move, Prospect, Side, Solver, Verdict};
use crate::chance::Chance;

/// Who the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Computer {
    /// It plays the toads.
    #[value(help = None)]
    Toads,
    /// It plays the frogs.
    #[value(help = None)]
    Frogs,
    /// It plays against itself.
    #[value(help = None)]
    Both,
}

impl Computer {
    /// Whether the computer makes the moves of `side`.
    pub fn plays(self, side: Side) -> bool {
        match self {
            Self::Toads => side == Side::Toads,
            Self::Frogs => side == Side::Frogs,
            Self::Both => true,
        }
    }
}

/// How well the computer plays. `Perfect` wins whenever it can, and otherwise holds out as long
/// as it can. `Easy` sees only a win on this very move, so a child can beat it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Strength {
    /// It wins whenever that can be done.
    #[default]
    #[value(help = None)]
    Perfect,
    /// It looks one move ahead.
    #[value(help = None)]
    Easy,
}

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move that it makes.
    pub chosen: Move,
    /// Whether the budget ran out before the perfect move was known.
    pub is_guess: bool,
}

impl Choice {
    fn sure(chosen: Move) -> Self {
        Self {
            chosen,
            is_guess: false,
        }
    }

    fn guess(board: Board, moves: &[Move]) -> Option<Self> {
        Some(Self {
            chosen: most_promising(board, moves)?,
            is_guess: true,
        })
    }
}

/// Advice for whoever moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This move wins, or is the next of a shortest solution to the puzzle.
    Play(Move),
    /// Every move loses, the puzzle is at a dead end, or play is over.
    NoWinningMove,
    /// The budget ran out.
    Unknown,
}

/// Any winning move is perfect, so finding the quickest is worth only a moment's work.
const WORK_FOR_QUICKEST_WIN: u64 = 300_000;
/// Who wins a sum follows from its rows one by one, but how long it lasts does not, and takes far
/// longer to find. So that gets less work still, whether the sum is won or lost.
const WORK_FOR_LENGTH_OF_SUM: u64 = 30_000;

impl Solver {
    /// The computer's move, or `None` if there is no legal one. Only easy play uses `chance`.
    /// In the puzzle, either strength follows a solution and gives `None` at a dead end.
    pub fn choose(
        &mut self,
        game: &Game,
        strength: Strength,
        chance: &mut Chance,
    ) -> Option<Choice> {
        let moves = game.legal_moves();
        if moves.is_empty() {
            return None;
        }
        let Some(turn) = game.turn() else {
            return match self.hint(game) {
                Hint::Play(next) => Some(Choice::sure(next)),
                Hint::NoWinningMove => None,
                Hint::Unknown => Choice::guess(game.board(), &moves),
            };
        };
        if moves.len() == 1 {
            return Some(Choice::sure(moves[0]));
        }
        if strength == Strength::Easy {
            return Some(Choice::sure(easy_move(game.board(), &moves, chance)));
        }
        match self.hint(game) {
            Hint::Play(winning) => Some(Choice::sure(winning)),
            Hint::NoWinningMove => self.hold_out(game.board(), turn),
            Hint::Unknown => self.guess_among_open_moves(game),
        }
    }

    /// The move that loses most slowly, where every move loses.
    fn hold_out(&mut self, board: Board, turn: Side) -> Option<Choice> {
        let strip = Strip::from(board);
        let slowest = self.attempt(|search| {
            if board.is_sum() {
                search.within(WORK_FOR_LENGTH_OF_SUM, |search| {
                    search.slowest_loss(strip, turn)
                })
            } else {
                search.slowest_loss(strip, turn)
            }
        });
        match slowest.flatten() {
            Some(slowest) => Some(Choice::sure(strip.numbered_as_on_board(slowest))),
            None if board.is_sum() => most_promising(board, &board.moves(turn)).map(Choice::sure),
            None => Choice::guess(board, &board.moves(turn)),
        }
    }

    /// A guess that keeps away from the moves that are known to lose, if it can.
    fn guess_among_open_moves(&mut self, game: &Game) -> Option<Choice> {
        let mut moves = game.legal_moves();
        moves.retain(|&legal| self.verdict(game, legal) != Verdict::Loses);
        if moves.is_empty() {
            moves = game.legal_moves();
        }
        Choice::guess(game.board(), &moves)
    }

    /// A winning move for whoever moves next, the quickest if that is cheap to find.
    pub fn hint(&mut self, game: &Game) -> Hint {
        let Some(turn) = game.turn() else {
            return match self.prospect(game.board()) {
                Prospect::Solvable { next, .. } => Hint::Play(next),
                Prospect::Solved | Prospect::DeadEnd => Hint::NoWinningMove,
                Prospect::TooLarge => Hint::Unknown,
            };
        };
        let strip = Strip::from(game.board());
        let winning = match self.attempt(|search| search.winning_move(strip, turn)) {
            Some(Some(winning)) => winning,
            Some(None) => return Hint::NoWinningMove,
            None => return Hint::Unknown,
        };
        let work = if game.board().is_sum() {
            WORK_FOR_LENGTH_OF_SUM
        } else {
            WORK_FOR_QUICKEST_WIN
        };
        let quickest =
            self.attempt(|search| search.within(work, |search| search.quickest_win(strip, turn)));
        let best = quickest.flatten().unwrap_or(winning);
        Hint::Play(strip.numbered_as_on_board(best))
    }
}

/// A move that ends the game if there is one, or else any of `moves`, which is not empty.
fn easy_move(board: Board, moves: &[Move], chance: &mut Chance) -> Move {
    for &legal in moves {
        let replies = board.after(legal).moves(legal.side().other());
        if replies.is_empty() {
            return legal;
        }
    }
    // A `u32` gives the same draw on every platform, which a `usize` need not.
    let index = chance.random_range(0..moves.len() as u32);
    moves[index as usize]
}

/// The move that looks best without any search.
fn most_promising(board: Board, moves: &[Move]) -> Option<Move> {
    let moves = moves.iter().copied();
    moves.max_by_key(|&legal| promise(board.after(legal).into(), legal.side()))
}
