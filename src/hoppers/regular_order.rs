//! The orderings that follow a rule and have a name.

use std::cmp::Reverse;

use super::wording::joined;
use super::{Location, Order};

/// An ordering that can be said in a word or two. Level 3 draws any but the increasing one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RegularOrder {
    /// 1, 2, 3, ... 25.
    Increasing,
    /// 25, 24, 23, ... 1.
    Decreasing,
    /// 1, 3, ... 25, then 2, 4, ... 24.
    OddsFirst,
    /// 2, 4, ... 24, then 1, 3, ... 25.
    EvensFirst,
    /// Down each column in turn: 1, 6, 11, 16, 21, 2, 7, ...
    Columns,
    /// Along one row and back along the next: 1, 2, 3, 4, 5, 10, 9, ...
    Snake,
    /// Clockwise from the top left corner in to the middle: 1, 2, 3, 4, 5, 10, 15, ... 13.
    Spiral,
}

/// For each location, laid out as on the grid, when the spiral gets there.
const SPIRAL: [[u8; Location::SIDE]; Location::SIDE] = [
    [1, 2, 3, 4, 5],
    [16, 17, 18, 19, 6],
    [15, 24, 25, 20, 7],
    [14, 23, 22, 21, 8],
    [13, 12, 11, 10, 9],
];

impl RegularOrder {
    /// Every regular ordering, the increasing one first.
    pub const ALL: &[Self] = &[
        Self::Increasing,
        Self::Decreasing,
        Self::OddsFirst,
        Self::EvensFirst,
        Self::Columns,
        Self::Snake,
        Self::Spiral,
    ];

    /// The regular ordering that `order` is, if it is one.
    pub fn recognise(order: &Order) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|regular| regular.order() == *order)
    }

    /// Its name in lower case, such as "odds first".
    pub fn name(self) -> &'static str {
        match self {
            Self::Increasing => "increasing",
            Self::Decreasing => "decreasing",
            Self::OddsFirst => "odds first",
            Self::EvensFirst => "evens first",
            Self::Columns => "by columns",
            Self::Snake => "snake",
            Self::Spiral => "spiral",
        }
    }

    /// The ordering itself.
    pub fn order(self) -> Order {
        let is_even = |location: Location| location.number().is_multiple_of(2);
        match self {
            Self::Increasing => Order::sorted_by(Location::number),
            Self::Decreasing => Order::sorted_by(Reverse),
            // `false` sorts before `true`.
            Self::OddsFirst => Order::sorted_by(|at| (is_even(at), at)),
            Self::EvensFirst => Order::sorted_by(|at| (!is_even(at), at)),
            Self::Columns => Order::sorted_by(|at| (at.column(), at.row())),
            Self::Snake => Order::sorted_by(|at| {
                let goes_right = at.row().is_multiple_of(2);
                (
                    at.row(),
                    if goes_right {
                        at.column()
                    } else {
                        Location::SIDE - at.column()
                    },
                )
            }),
            Self::Spiral => Order::sorted_by(|at| SPIRAL[at.row()][at.column()]),
        }
    }

    /// The ordering with this name, in either letter case, with a space or a hyphen between words.
    /// "By" may be left out.
    pub(super) fn named(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|regular| {
            let name = regular.name();
            let spellings = [name, name.trim_start_matches("by "), &regular.keyword()];
            spellings
                .iter()
                .any(|spelling| text.eq_ignore_ascii_case(spelling))
        })
    }

    pub(super) fn keywords() -> String {
        joined(Self::ALL.iter().map(|regular| regular.keyword()), ", ")
    }

    /// The name as one word, which needs no quotes on a command line.
    fn keyword(self) -> String {
        self.name().replace(' ', "-")
    }
}
