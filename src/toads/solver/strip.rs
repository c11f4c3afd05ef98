//! A row of squares packed into bits, so that one operation looks at every square at once.
//!
//! Bit 0 is the leftmost square. So `x >> 1` marks the squares that have an `x` just to their
//! right, and `x << 1` those that have one just to their left.

use crate::toads::{Board, Move, Side};

/// A set of squares, one bit each.
pub type Squares = u64;

/// Up to 64 squares, each a toad, a frog, empty, or a wall, as everything off the board is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed(4))] // Padding would add a quarter to the table of values.
pub struct Strip {
    toad_or_empty: Squares,
    frog_or_empty: Squares,
}

impl From<Board> for Strip {
    fn from(board: Board) -> Self {
        let mut toads = 0;
        let mut frogs = 0;
        let mut empty = 0;
        // A wall stands between two rows, so each row is one bit further on.
        for (walls, row) in board.row_ranges().into_iter().enumerate() {
            for index in row {
                let square: Squares = 1 << (index + walls);
                match board.piece(index) {
                    Some(Side::Toads) => toads |= square,
                    Some(Side::Frogs) => frogs |= square,
                    None => empty |= square,
                }
            }
        }
        Self::new(toads, frogs, empty)
    }
}

impl Strip {
    #[inline]
    pub fn new(toads: Squares, frogs: Squares, empty: Squares) -> Self {
        Self {
            toad_or_empty: toads | empty,
            frog_or_empty: frogs | empty,
        }
    }

    #[inline]
    pub fn toads(self) -> Squares {
        self.toad_or_empty & !self.frog_or_empty
    }

    #[inline]
    pub fn frogs(self) -> Squares {
        self.frog_or_empty & !self.toad_or_empty
    }

    #[inline]
    pub fn empty(self) -> Squares {
        self.toad_or_empty & self.frog_or_empty
    }

    /// Every square that is not a wall.
    #[inline]
    pub fn squares(self) -> Squares {
        self.toad_or_empty | self.frog_or_empty
    }

    /// The strip in half the space, if it is within the first 32 squares.
    #[inline]
    pub fn in_one_word(self) -> Option<u64> {
        if self.squares() >> 32 != 0 {
            return None;
        }
        Some((self.toad_or_empty << 32) | self.frog_or_empty)
    }

    /// The pieces of `side` that can step or hop.
    #[inline]
    pub fn movers(self, side: Side) -> Squares {
        let toads = self.toads();
        let frogs = self.frogs();
        let empty = self.empty();
        match side {
            Side::Toads => {
                let can_step = empty >> 1;
                let can_hop = (frogs >> 1) & (empty >> 2);
                toads & (can_step | can_hop)
            }
            Side::Frogs => {
                let can_step = empty << 1;
                let can_hop = (toads << 1) & (empty << 2);
                frogs & (can_step | can_hop)
            }
        }
    }

    /// The legal moves of `side`, from left to right.
    #[inline]
    pub fn moves(self, side: Side) -> impl Iterator<Item = Move> {
        self.moves_of(self.movers(side), side)
    }

    /// The moves of some of the [`movers`](Self::movers) of `side`.
    #[inline]
    pub fn moves_of(self, movers: Squares, side: Side) -> impl Iterator<Item = Move> {
        indices(movers).map(move |from| self.move_from(from, side))
    }

    /// The move of a piece that is known to have one.
    #[inline]
    fn move_from(self, from: usize, side: Side) -> Move {
        let next = ahead(from, 1, side);
        let is_hop = self.empty() & (1 << next) == 0;
        let distance = if is_hop { 2 } else { 1 };
        let to = ahead(from, distance, side);
        Move { from, to, is_hop }
    }

    /// A move of this strip, with its squares numbered as on the board that the strip was made
    /// from, where the walls between rows have no numbers.
    pub fn numbered_as_on_board(self, legal: Move) -> Move {
        let walls_before = !self.squares() & first(legal.from as u32);
        let walls = walls_before.count_ones() as usize;
        Move {
            from: legal.from - walls,
            to: legal.to - walls,
            is_hop: legal.is_hop,
        }
    }

    /// The strip after a legal move.
    #[inline]
    pub fn after(mut self, legal: Move) -> Self {
        let both_ends: Squares = (1 << legal.from) | (1 << legal.to);
        // A toad and an empty square differ only in `frog_or_empty`, and the other way round.
        if legal.to > legal.from {
            self.frog_or_empty ^= both_ends;
        } else {
            self.toad_or_empty ^= both_ends;
        }
        self
    }

    /// The pieces of `side` that have no opponent ahead of them.
    #[inline]
    pub fn past(self, side: Side) -> Squares {
        match side {
            Side::Toads => self.toads() & right_of(self.frogs()),
            Side::Frogs => self.frogs() & left_of(self.toads()),
        }
    }

    /// An aligned strip with no walls in it, after some leading pieces have run to its ends.
    /// They are dead there, so the strip gets shorter.
    #[inline]
    pub fn sent_home(self, toads: Squares, frogs: Squares) -> Self {
        let between_homes =
            first((self.squares() & !toads).count_ones()) & !first(frogs.count_ones());
        let vacated = Self::new(self.toads(), self.frogs(), self.empty() | toads | frogs);
        vacated.only(between_homes).aligned()
    }

    /// The strip with walls in place of everything but `kept`.
    #[inline]
    fn only(self, kept: Squares) -> Self {
        Self {
            toad_or_empty: self.toad_or_empty & kept,
            frog_or_empty: self.frog_or_empty & kept,
        }
    }

    /// The strip slid along until it starts at bit 0.
    #[inline]
    pub fn aligned(self) -> Self {
        let walls = self.squares().trailing_zeros() % Squares::BITS;
        Self {
            toad_or_empty: self.toad_or_empty >> walls,
            frog_or_empty: self.frog_or_empty >> walls,
        }
    }

    /// The same game from the other side: turned round, with toads and frogs exchanged.
    #[inline]
    pub fn mirrored(self) -> Self {
        let turned = Self {
            toad_or_empty: self.frog_or_empty.reverse_bits(),
            frog_or_empty: self.toad_or_empty.reverse_bits(),
        };
        turned.aligned()
    }

    /// The same game, turned if need be so that `side` has the toads.
    #[inline]
    pub fn seen_by(self, side: Side) -> Self {
        if side == Side::Toads {
            self
        } else {
            self.mirrored()
        }
    }

    /// The strip with walls in place of the pieces that can never move again, such as those of
    /// `TTFF`. Nothing can hop such a piece either, since the one that would is stuck too.
    #[inline]
    pub fn without_dead_pieces(self) -> Self {
        let toads = self.toads();
        let frogs = self.frogs();
        let facing_toads = toads & (frogs >> 1);
        let facing_frogs = frogs & (toads << 1);
        // A square may come free if it is empty, or if its piece can go to one that may.
        let mut may_free = self.empty();
        loop {
            let steps = (toads & (may_free >> 1)) | (frogs & (may_free << 1));
            let hops = (facing_toads & (may_free >> 2)) | (facing_frogs & (may_free << 2));
            if (steps | hops) & !may_free == 0 {
                return self.only(may_free);
            }
            may_free |= steps | hops;
        }
    }

    /// The stretches between walls, each aligned. Play in one never affects another.
    #[inline]
    pub fn parts(self) -> impl Iterator<Item = Self> {
        let mut remaining = self.squares();
        std::iter::from_fn(move || {
            if remaining == 0 {
                return None;
            }
            // Adding the lowest bit carries through the first run of ones, and clears it.
            let part = remaining & !remaining.wrapping_add(leftmost(remaining));
            remaining &= !part;
            Some(self.only(part).aligned())
        })
    }
}

/// The index that is `distance` ahead of `from`, the way that `side` goes.
#[inline]
fn ahead(from: usize, distance: usize, side: Side) -> usize {
    match side {
        Side::Toads => from + distance,
        Side::Frogs => from - distance,
    }
}

/// The indices of a set of squares, from left to right.
#[inline]
pub fn indices(mut squares: Squares) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if squares == 0 {
            return None;
        }
        let index = squares.trailing_zeros() as usize;
        // This clears the lowest bit.
        squares &= squares - 1;
        Some(index)
    })
}

/// The leftmost of `squares` alone, if there is one.
#[inline]
pub fn leftmost(squares: Squares) -> Squares {
    squares & squares.wrapping_neg()
}

/// The rightmost of `squares` alone, if there is one.
#[inline]
pub fn rightmost(squares: Squares) -> Squares {
    (1_u64 << 63).unbounded_shr(squares.leading_zeros())
}

/// Every square to the left of all of `squares`.
#[inline]
pub fn left_of(squares: Squares) -> Squares {
    leftmost(squares).wrapping_sub(1)
}

/// Every square to the right of all of `squares`.
#[inline]
pub fn right_of(squares: Squares) -> Squares {
    !Squares::MAX.unbounded_shr(squares.leading_zeros())
}

/// The `count` leftmost squares.
#[inline]
fn first(count: u32) -> Squares {
    !Squares::MAX.unbounded_shl(count)
}

/// How many pairs have one of `left` somewhere to the left of one of `right`.
#[inline]
pub fn pairs_in_order(left: Squares, right: Squares) -> u32 {
    indices(left)
        .map(|index| (right >> index).count_ones())
        .sum()
}
