//! The orderings that follow a rule and have a name.

use super::location::Location;
use super::wording::joined;

/// An ordering that can be said in a word or two. Level 3 draws any but the increasing one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
const SPIRAL: [[usize; Location::SIDE]; Location::SIDE] = [
    [1, 2, 3, 4, 5],
    [16, 17, 18, 19, 6],
    [15, 24, 25, 20, 7],
    [14, 23, 22, 21, 8],
    [13, 12, 11, 10, 9],
];

impl RegularOrder {
    /// Every regular ordering. A pattern's code holds a place in this list, so it must not change.
    pub const ALL: [Self; 7] = [
        Self::Increasing,
        Self::Decreasing,
        Self::OddsFirst,
        Self::EvensFirst,
        Self::Columns,
        Self::Snake,
        Self::Spiral,
    ];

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

    /// The locations, from the first place to the last.
    pub(super) fn locations(self) -> [Location; Location::COUNT] {
        let mut locations = Location::all();
        locations.sort_by_key(|&location| self.rank(location));
        locations
    }

    /// A number that is the lower, the earlier `location` comes.
    fn rank(self, location: Location) -> usize {
        let number = usize::from(location.number());
        let is_even = number.is_multiple_of(2);
        let row = location.row();
        let column = location.column();
        match self {
            Self::Increasing => number,
            Self::Decreasing => Location::COUNT - number,
            Self::OddsFirst if is_even => Location::COUNT + number,
            Self::OddsFirst => number,
            Self::EvensFirst if is_even => number,
            Self::EvensFirst => Location::COUNT + number,
            Self::Columns => column * Location::SIDE + row,
            Self::Snake if row.is_multiple_of(2) => number,
            Self::Snake => (row + 1) * Location::SIDE - column,
            Self::Spiral => SPIRAL[row][column],
        }
    }

    /// Whether `text` is its name, in either letter case, with a space or a hyphen between words.
    /// "By" may be left out.
    pub(super) fn is_called(self, text: &str) -> bool {
        let text = text.to_ascii_lowercase();
        let name = self.name();
        text == name || text == name.trim_start_matches("by ") || text == self.keyword()
    }

    pub(super) fn keywords() -> String {
        joined(&Self::ALL.map(Self::keyword), ", ")
    }

    /// The name as one word, which needs no quotes on a command line.
    fn keyword(self) -> String {
        self.name().replace(' ', "-")
    }
}
