//! The board, the two sides, and the rule of a move.

use std::fmt::{self, Write};
use std::ops::Range;
use std::str::FromStr;

/// One of the two teams. Toads move right, and frogs left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// They move to the right.
    #[value(help = None)]
    Toads,
    /// They move to the left.
    #[value(help = None)]
    Frogs,
}

impl Side {
    /// The toads, and then the frogs.
    pub const BOTH: [Self; 2] = [Self::Toads, Self::Frogs];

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

/// What is on a square: a toad, a frog, or nothing.
pub type Piece = Option<Side>;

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

    /// The index of the square that a hop passes over.
    pub fn hopped_over(self) -> Option<usize> {
        self.is_hop.then_some(self.from.midpoint(self.to))
    }
}

/// The squares that `moves` start from, as people count them, or "none".
pub fn square_list(moves: &[Move], separator: &str) -> String {
    if moves.is_empty() {
        return "none".to_owned();
    }
    let mut numbers = Vec::new();
    for listed in moves {
        numbers.push((listed.from + 1).to_string());
    }
    numbers.join(separator)
}

/// A row of squares, written like `TTT___FFF`, which is the default. It can also be a *sum* of
/// several rows, like `T_TF+T_F`. Indices run on from one row to the next, but no piece does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Those past the `length` are empty.
    squares: [Piece; Self::MAX_SQUARES],
    /// Which row each square is in.
    row_numbers: [u8; Self::MAX_SQUARES],
    length: u8,
}

impl Board {
    /// The most squares that a board can have. Each `+` counts as one, since the solver keeps a
    /// wall there.
    pub const MAX_SQUARES: usize = 64;

    /// The rule: the piece at `from` steps onto the empty square ahead, or else hops over one
    /// piece of the other side onto the empty square behind that.
    pub fn move_from(self, from: usize) -> Option<Move> {
        let side = self.piece(from)?;
        let next = self.ahead(from, side)?;
        if self.piece(next).is_none() {
            return Some(Move {
                from,
                to: next,
                is_hop: false,
            });
        }
        let beyond = self.ahead(next, side)?;
        if self.piece(next) == Some(side.other()) && self.piece(beyond).is_none() {
            return Some(Move {
                from,
                to: beyond,
                is_hop: true,
            });
        }
        None
    }

    /// The square after `index`, the way that `side` goes. There is none at the end of a row.
    pub fn ahead(self, index: usize, side: Side) -> Option<usize> {
        let next = match side {
            Side::Toads => index.checked_add(1)?,
            Side::Frogs => index.checked_sub(1)?,
        };
        let is_same_row = self.row_of(next)? == self.row_of(index)?;
        is_same_row.then_some(next)
    }

    /// The legal moves of `side`, from left to right.
    pub fn moves(self, side: Side) -> Vec<Move> {
        let mut moves = Vec::new();
        for index in 0..self.square_count() {
            if self.piece(index) == Some(side)
                && let Some(legal) = self.move_from(index)
            {
                moves.push(legal);
            }
        }
        moves
    }

    /// The board after a move that [`move_from`](Self::move_from) gave.
    #[must_use]
    pub fn after(mut self, legal: Move) -> Self {
        self.squares.swap(legal.from, legal.to);
        self
    }

    /// The usual start: toads, then a gap, then frogs.
    pub fn lined_up(toads: usize, gap: usize, frogs: usize) -> Result<Self, BoardError> {
        let toads = std::iter::repeat_n(Some(Side::Toads), toads);
        let gap = std::iter::repeat_n(None, gap);
        let frogs = std::iter::repeat_n(Some(Side::Frogs), frogs);
        Self::from_squares(toads.chain(gap).chain(frogs))
    }

    /// One row, with these pieces from left to right.
    pub fn from_squares(pieces: impl IntoIterator<Item = Piece>) -> Result<Self, BoardError> {
        let mut board = Self {
            squares: [None; Self::MAX_SQUARES],
            row_numbers: [0; Self::MAX_SQUARES],
            length: 0,
        };
        for piece in pieces {
            if board.square_count() == Self::MAX_SQUARES {
                return Err(BoardError::TooLong);
            }
            board.squares[board.square_count()] = piece;
            board.length += 1;
        }
        if board.length == 0 {
            return Err(BoardError::NoSquares);
        }
        Ok(board)
    }

    /// The sum of some boards: all of their rows, in order.
    pub fn sum(boards: &[Self]) -> Result<Self, BoardError> {
        let mut sum = Self::from_squares(boards.iter().flat_map(|board| board.squares()))?;
        let mut index = 0;
        for (number, row) in boards.iter().flat_map(|board| board.rows()).enumerate() {
            sum.row_numbers[index..index + row.square_count()].fill(number as u8);
            index += row.square_count();
        }
        if sum.square_count() + sum.row_count() - 1 > Self::MAX_SQUARES {
            return Err(BoardError::TooLong);
        }
        Ok(sum)
    }

    /// The same game from the other side: each row is turned round, and toads and frogs are
    /// exchanged. Its value is the negative of this board's.
    #[must_use]
    pub fn negative(mut self) -> Self {
        for range in self.row_ranges() {
            self.squares[range].reverse();
        }
        for piece in &mut self.squares {
            *piece = piece.map(Side::other);
        }
        self
    }

    /// How many squares there are.
    pub fn square_count(self) -> usize {
        self.length.into()
    }

    /// How many squares hold `piece`.
    pub fn count(self, piece: Piece) -> usize {
        self.squares().filter(|&square| square == piece).count()
    }

    /// The piece at `index`. There is none on an empty square or off the board.
    pub fn piece(self, index: usize) -> Piece {
        *self.squares.get(index)?
    }

    /// What is on each square, from the first to the last.
    pub fn squares(self) -> impl ExactSizeIterator<Item = Piece> {
        self.squares.into_iter().take(self.square_count())
    }

    /// Whether there is more than one row.
    pub fn is_sum(self) -> bool {
        self.row_count() > 1
    }

    /// How many rows there are.
    pub fn row_count(self) -> usize {
        usize::from(self.row_numbers[self.square_count() - 1]) + 1
    }

    /// The row, from 0, of the square at `index`, if there is such a square.
    pub fn row_of(self, index: usize) -> Option<usize> {
        if index >= self.square_count() {
            return None;
        }
        Some(self.row_numbers[index].into())
    }

    /// The indices of each row's squares.
    pub fn row_ranges(self) -> Vec<Range<usize>> {
        let mut ranges = Vec::new();
        let mut start = 0;
        for index in 0..self.square_count() {
            if self.ahead(index, Side::Toads).is_none() {
                ranges.push(start..index + 1);
                start = index + 1;
            }
        }
        ranges
    }

    /// Each row, as a board of its own.
    pub fn rows(self) -> Vec<Self> {
        let mut rows = Vec::new();
        for range in self.row_ranges() {
            let row = Self::from_squares(self.squares[range].iter().copied());
            rows.push(row.expect("a row of a board is a board"));
        }
        rows
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::lined_up(3, 3, 3).expect("nine squares make a board")
    }
}

/// Why something is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// It is empty.
    #[error("the board has no squares; write one like TTT___FFF")]
    NoSquares,
    /// A row of a sum is empty.
    #[error("row {} of the board has no squares; write a sum like T_TF+T_F", row + 1)]
    EmptyRow {
        /// From 0.
        row: usize,
    },
    /// It has more squares than a board may have.
    #[error(
        "the board has more than {} squares, counting each + as one; shorten it",
        Board::MAX_SQUARES
    )]
    TooLong,
    /// A letter stands for no piece and no gap.
    #[error(
        "square {} of the board is {found:?}; write T for a toad, F for a frog and _ for an \
         empty square, with + between rows",
        index + 1
    )]
    UnknownSquare {
        /// From 0.
        index: usize,
        /// The letter.
        found: char,
    },
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut rows = Vec::new();
        let mut index = 0;
        for (row, letters) in text.split('+').take(Self::MAX_SQUARES).enumerate() {
            let mut pieces = Vec::new();
            for letter in letters.trim().chars().take(Self::MAX_SQUARES + 1) {
                pieces.push(read_square(letter, index)?);
                index += 1;
            }
            if pieces.is_empty() && text.contains('+') {
                return Err(BoardError::EmptyRow { row });
            }
            rows.push(Self::from_squares(pieces)?);
        }
        Self::sum(&rows)
    }
}

fn read_square(letter: char, index: usize) -> Result<Piece, BoardError> {
    match letter {
        'T' | 't' => Ok(Some(Side::Toads)),
        'F' | 'f' => Ok(Some(Side::Frogs)),
        '_' | '.' | '-' => Ok(None),
        found => Err(BoardError::UnknownSquare { index, found }),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, piece) in self.squares().enumerate() {
            if index > 0 && self.row_of(index) != self.row_of(index - 1) {
                f.write_char('+')?;
            }
            f.write_char(match piece {
                Some(Side::Toads) => 'T',
                Some(Side::Frogs) => 'F',
                None => '_',
            })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
