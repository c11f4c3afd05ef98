//! The computer as a player, and as a giver of hints.

use rand::RngExt;

use super::{Board, Game, Move, Prospect, Side, Solver, Verdict};
use crate::chance::Chance;

/// Who the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Computer {
    Toads,
    Frogs,
    Both,
}

impl Computer {
    /// Whether the computer makes the moves of `side`.
    pub fn plays(self, side: Side) -> bool {
        matches!(
            (self, side),
            (Self::Both, _) | (Self::Toads, Side::Toads) | (Self::Frogs, Side::Frogs)
        )
    }
}

/// How well the computer plays. `Perfect` wins whenever it can, and otherwise holds out as long
/// as it can. `Easy` sees only a win on this very move, so a child can beat it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Strength {
    #[default]
    Perfect,
    Easy,
}

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    pub chosen: Move,
    /// Whether the budget ran out before the perfect move was known.
    pub is_guess: bool,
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

impl Solver {
    /// The computer's move, or `None` if there is no legal one. Only easy play uses `chance`.
    /// In the puzzle, either strength follows a solution and gives `None` at a dead end.
    pub fn choose(
        &mut self,
        game: &Game,
        strength: Strength,
        chance: &mut Chance,
    ) -> Option<Choice> {
        let (board, moves) = (game.board(), game.legal_moves());
        let sure = |chosen| Choice {
            chosen,
            is_guess: false,
        };
        match (game.turn(), strength, &moves[..]) {
            (_, _, []) => None,
            (None, ..) => match self.hint(game) {
                Hint::Play(next) => Some(sure(next)),
                Hint::NoWinningMove => None,
                Hint::Unknown => guess(board, &moves),
            },
            (_, _, &[only]) => Some(sure(only)),
            (_, Strength::Easy, _) => Some(sure(easy_move(board, &moves, chance))),
            (Some(turn), Strength::Perfect, _) => match self.hint(game) {
                Hint::Play(winning) => Some(sure(winning)),
                Hint::NoWinningMove => self
                    .attempt(|search| search.slowest_loss(board.into(), turn))
                    .flatten()
                    .map(sure)
                    .or_else(|| guess(board, &moves)),
                Hint::Unknown => {
                    let mut open = moves.clone();
                    open.retain(|&legal| self.verdict(game, legal) != Verdict::Loses);
                    guess(board, &open).or_else(|| guess(board, &moves))
                }
            },
        }
    }

    /// A winning move for whoever moves next, the quickest if that is cheap to find.
    pub fn hint(&mut self, game: &Game) -> Hint {
        let board = game.board();
        let Some(turn) = game.turn() else {
            return match self.prospect(board) {
                Prospect::Solvable { next, .. } => Hint::Play(next),
                Prospect::Solved | Prospect::DeadEnd => Hint::NoWinningMove,
                Prospect::TooLarge => Hint::Unknown,
            };
        };
        match self.attempt(|search| search.winning_move(board.into(), turn)) {
            Some(Some(winning)) => {
                let quickest = self.attempt(|search| {
                    search.within(WORK_FOR_QUICKEST_WIN, |s| {
                        s.quickest_win(board.into(), turn)
                    })
                });
                Hint::Play(quickest.flatten().unwrap_or(winning))
            }
            Some(None) => Hint::NoWinningMove,
            None => Hint::Unknown,
        }
    }
}

/// A move that ends the game if there is one, or else any of `moves`, which is not empty.
fn easy_move(board: Board, moves: &[Move], chance: &mut Chance) -> Move {
    let ends_game = |legal: &Move| {
        board
            .after(*legal)
            .moves(legal.side().other())
            .next()
            .is_none()
    };
    let at_random = || moves[chance.random_range(0..moves.len() as u32) as usize];
    moves
        .iter()
        .copied()
        .find(ends_game)
        .unwrap_or_else(at_random)
}

fn guess(board: Board, moves: &[Move]) -> Option<Choice> {
    let chosen = *moves
        .iter()
        .max_by_key(|&&legal| super::solver::promise(board.into(), legal))?;
    Some(Choice {
        chosen,
        is_guess: true,
    })
}
