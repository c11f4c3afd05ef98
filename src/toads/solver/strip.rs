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
        let holding = |piece| {
            let squares = board.squares().enumerate();
            squares.fold(0, |set, (index, square)| {
                set | Squares::from(square == piece) << index
            })
        };
        Self::new(
            holding(Some(Side::Toads)),
            holding(Some(Side::Frogs)),
            holding(None),
        )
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
        (self.squares() >> 32 == 0).then_some(self.toad_or_empty << 32 | self.frog_or_empty)
    }

    /// The pieces of `side` that can step or hop.
    #[inline]
    pub fn movers(self, side: Side) -> Squares {
        let (toads, frogs, empty) = (self.toads(), self.frogs(), self.empty());
        match side {
            Side::Toads => toads & (empty >> 1 | frogs >> 1 & empty >> 2),
            Side::Frogs => frogs & (empty << 1 | toads << 1 & empty << 2),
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
        indices(movers).map(move |from| {
            let ahead = |distance| match side {
                Side::Toads => from + distance,
                Side::Frogs => from - distance,
            };
            let is_hop = self.empty() & 1 << ahead(1) == 0;
            Move {
                from,
                to: ahead(1 + usize::from(is_hop)),
                is_hop,
            }
        })
    }

    /// The strip after a legal move.
    #[inline]
    pub fn after(self, legal: Move) -> Self {
        let ends = 1 << legal.from | 1 << legal.to;
        if legal.to > legal.from {
            Self {
                frog_or_empty: self.frog_or_empty ^ ends,
                ..self
            }
        } else {
            Self {
                toad_or_empty: self.toad_or_empty ^ ends,
                ..self
            }
        }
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
        let toad_or_empty = self.frog_or_empty.reverse_bits();
        Self {
            toad_or_empty,
            frog_or_empty: self.toad_or_empty.reverse_bits(),
        }
        .aligned()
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
        let (toads, frogs) = (self.toads(), self.frogs());
        let (facing_toads, facing_frogs) = (toads & frogs >> 1, frogs & toads << 1);
        // A square may come free if it is empty, or if its piece can go to one that may.
        let mut may_free = self.empty();
        loop {
            let steps = toads & may_free >> 1 | frogs & may_free << 1;
            let hops = facing_toads & may_free >> 2 | facing_frogs & may_free << 2;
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
            // Adding the lowest bit carries through the first run of ones, and clears it.
            let part = remaining & !remaining.wrapping_add(leftmost(remaining));
            remaining &= !part;
            (part != 0).then(|| self.only(part).aligned())
        })
    }
}

/// The indices of a set of squares, from left to right.
#[inline]
pub fn indices(mut squares: Squares) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (squares != 0).then(|| squares.trailing_zeros() as usize)?;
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
