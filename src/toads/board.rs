//! The board, the two sides, and the rule of a move.

use std::fmt::{self, Write};
use std::str::FromStr;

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
        if self.to > self.from {
            Side::Toads
        } else {
            Side::Frogs
        }
    }
}

/// A row of 1 to 64 squares, written like `TTT___FFF`, which is the default.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Those past the `length` are empty.
    squares: [Option<Side>; Self::MAX_SQUARES],
    length: u8,
}

impl Board {
    /// The most squares that a board can have.
    pub const MAX_SQUARES: usize = 64;

    /// The rule: the piece at `from` steps onto the empty square ahead, or else hops over one
    /// piece of the other side onto the empty square behind that.
    pub fn move_from(self, from: usize) -> Option<Move> {
        let side = self.piece(from)?;
        let ahead = |distance: usize| match side {
            Side::Toads => Some(from + distance).filter(|&index| index < self.square_count()),
            Side::Frogs => from.checked_sub(distance),
        };
        let next = ahead(1)?;
        if self.piece(next).is_none() {
            return Some(Move {
                from,
                to: next,
                is_hop: false,
            });
        }
        let beyond = ahead(2)?;
        let can_hop = self.piece(next) == Some(side.other()) && self.piece(beyond).is_none();
        can_hop.then_some(Move {
            from,
            to: beyond,
            is_hop: true,
        })
    }

    /// The usual start: toads, then a gap, then frogs.
    pub fn lined_up(toads: usize, gap: usize, frogs: usize) -> Result<Self, BoardError> {
        let runs = [
            (Some(Side::Toads), toads),
            (None, gap),
            (Some(Side::Frogs), frogs),
        ];
        Self::from_squares(
            runs.into_iter()
                .flat_map(|(piece, n)| std::iter::repeat_n(piece, n)),
        )
    }

    /// A board with these pieces from left to right, where `None` is an empty square.
    pub fn from_squares(
        squares: impl IntoIterator<Item = Option<Side>>,
    ) -> Result<Self, BoardError> {
        let mut board = Self {
            squares: [None; Self::MAX_SQUARES],
            length: 0,
        };
        for (index, piece) in squares.into_iter().enumerate() {
            *board.squares.get_mut(index).ok_or(BoardError::TooLong)? = piece;
            board.length += 1;
        }
        if board.length == 0 {
            Err(BoardError::NoSquares)
        } else {
            Ok(board)
        }
    }

    /// How many squares there are.
    pub fn square_count(self) -> usize {
        self.length.into()
    }

    /// How many squares hold `piece`, where `None` counts the empty ones.
    pub fn count(self, piece: Option<Side>) -> usize {
        self.squares().filter(|&square| square == piece).count()
    }

    /// The piece at `index`. There is none on an empty square or off the board.
    pub fn piece(self, index: usize) -> Option<Side> {
        self.squares.get(index).copied().flatten()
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

    /// The legal moves of `side`, from left to right.
    pub(super) fn moves(self, side: Side) -> impl Iterator<Item = Move> {
        let own = (0..self.square_count()).filter(move |&index| self.piece(index) == Some(side));
        own.filter_map(move |from| self.move_from(from))
    }

    pub(super) fn after(mut self, legal: Move) -> Self {
        self.squares.swap(legal.from, legal.to);
        self
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::lined_up(3, 3, 3).expect("nine squares make a board")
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
        Self::from_squares(
            letters
                .enumerate()
                .map(square)
                .collect::<Result<Vec<_>, _>>()?,
        )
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
