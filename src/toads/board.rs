//! The board, the two sides and a move.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::strip::{self, Strip};

/// One of the two teams. Toads move right, and frogs left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Toads,
    Frogs,
}

impl Side {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Toads => Self::Frogs,
            Self::Frogs => Self::Toads,
        }
    }

    /// The name as it starts a sentence. `Display` gives it in lower case.
    pub fn title(self) -> &'static str {
        match self {
            Self::Toads => "Toads",
            Self::Frogs => "Frogs",
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.title().to_lowercase())
    }
}

/// A step into the next square, or a hop over one opposing piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The index of the square that the piece leaves.
    pub from: usize,
    /// The index of the square where it lands.
    pub to: usize,
    /// Whether it passes over a piece.
    pub is_hop: bool,
}

impl Move {
    /// Whose move it is.
    pub fn side(self) -> Side {
        if self.to > self.from { Side::Toads } else { Side::Frogs }
    }
}

/// A row of 1 to 64 squares, written like `TTT___FFF`, which is the default.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub(super) Strip);

impl Board {
    /// The most squares that a board can have.
    pub const MAX_SQUARES: usize = 64;

    /// The usual start: toads, then a gap, then frogs.
    pub fn lined_up(toads: usize, gap: usize, frogs: usize) -> Result<Self, BoardError> {
        let runs = [(Some(Side::Toads), toads), (None, gap), (Some(Side::Frogs), frogs)];
        Self::from_squares(runs.into_iter().flat_map(|(piece, n)| std::iter::repeat_n(piece, n)))
    }

    /// A board with these pieces from left to right, where `None` is an empty square.
    pub fn from_squares(
        squares: impl IntoIterator<Item = Option<Side>>,
    ) -> Result<Self, BoardError> {
        let (mut toads, mut frogs, mut empty) = (0, 0, 0);
        for (index, piece) in squares.into_iter().enumerate() {
            if index == Self::MAX_SQUARES {
                return Err(BoardError::TooLong);
            }
            match piece {
                Some(Side::Toads) => toads |= 1 << index,
                Some(Side::Frogs) => frogs |= 1 << index,
                None => empty |= 1 << index,
            }
        }
        if toads | frogs | empty == 0 {
            return Err(BoardError::NoSquares);
        }
        Ok(Self(Strip::new(toads, frogs, empty)))
    }

    /// How many squares there are.
    pub fn square_count(self) -> usize {
        self.0.squares().count_ones() as usize
    }

    /// How many squares hold `piece`, where `None` counts the empty ones.
    pub fn count(self, piece: Option<Side>) -> usize {
        self.squares().filter(|&square| square == piece).count()
    }

    /// The piece at `index`. There is none on an empty square or off the board.
    pub fn piece(self, index: usize) -> Option<Side> {
        let holds = |squares| strip::indices(squares).any(|held| held == index);
        if holds(self.0.toads()) {
            Some(Side::Toads)
        } else {
            holds(self.0.frogs()).then_some(Side::Frogs)
        }
    }

    /// What is on each square, from left to right.
    pub fn squares(self) -> impl ExactSizeIterator<Item = Option<Side>> {
        (0..self.square_count()).map(move |index| self.piece(index))
    }

    /// Puts a piece, or nothing, on a square. An index off the board changes nothing.
    pub fn set(&mut self, index: usize, piece: Option<Side>) {
        let squares = self.squares().enumerate();
        self.replace(squares.map(|(at, old)| if at == index { piece } else { old }));
    }

    /// Adds an empty square at the right end, unless the board is at its longest.
    pub fn add_square(&mut self) {
        self.replace(self.squares().chain([None]));
    }

    /// Removes the rightmost square, unless it is the only one.
    pub fn remove_square(&mut self) {
        self.replace(self.squares().take(self.square_count() - 1));
    }

    fn replace(&mut self, squares: impl Iterator<Item = Option<Side>>) {
        *self = Self::from_squares(squares).unwrap_or(*self);
    }

    pub(super) fn moves(self, side: Side) -> impl Iterator<Item = Move> {
        self.0.moves(side)
    }

    pub(super) fn after(self, legal: Move) -> Self {
        Self(self.0.after(legal))
    }
}

impl Default for Board {
    fn default() -> Self {
        Self(Strip::new(0b000_000_111, 0b111_000_000, 0b000_111_000))
    }
}

/// Why something is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    #[error("the board has no squares; write one like TTT___FFF")]
    NoSquares,
    #[error("the board has more than {} squares; shorten it", Board::MAX_SQUARES)]
    TooLong,
    #[error(
        "square {} of the board is {found:?}; write T for a toad, F for a frog and _ for an \
         empty square",
        index + 1
    )]
    UnknownSquare { index: usize, found: char },
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let square = |(index, found)| match found {
            'T' | 't' => Ok(Some(Side::Toads)),
            'F' | 'f' => Ok(Some(Side::Frogs)),
            '_' | '.' | '-' => Ok(None),
            _ => Err(BoardError::UnknownSquare { index, found }),
        };
        let letters = text.trim().chars().take(Self::MAX_SQUARES + 1);
        Self::from_squares(letters.enumerate().map(square).collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.squares().try_for_each(|square| {
            f.write_char(match square {
                Some(Side::Toads) => 'T',
                Some(Side::Frogs) => 'F',
                None => '_',
            })
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
