//! An ordering of the locations: the ring that the hopper travels round.

use std::fmt;
use std::str::FromStr;

use super::location::Location;
use super::reading::{self, Problem, ReadError, Typed};
use super::regular_order::RegularOrder;
use super::wording::joined;

/// A position in an ordering, from 1 to 25. The ordering says which location is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place(u8);

impl Place {
    /// Where every hopper starts.
    pub(super) const FIRST: Self = Self(0);

    /// From 1 to 25, as people count.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// From 0 to 24: where it is in [`Order::locations`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The place this much further on, wrapping round after 25.
    pub(super) fn forward(self, distance: usize) -> Self {
        Self(((self.index() + distance) % Location::COUNT) as u8)
    }

    /// The one jump from 0 to 24 that leads from here to there.
    pub(super) fn distance_to(self, there: Self) -> u8 {
        ((there.index() + Location::COUNT - self.index()) % Location::COUNT) as u8
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// All 25 locations, each once.
///
/// It parses from a list of them or from the name of a [`RegularOrder`], and displays as the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    locations: [Location; Location::COUNT],
    /// The same table the other way round: the place of each location.
    places: [Place; Location::COUNT],
}

impl Order {
    /// The locations, from the first place to the last.
    pub fn locations(&self) -> &[Location; Location::COUNT] {
        &self.locations
    }

    /// Where a location comes in the ordering.
    pub fn place_of(&self, location: Location) -> Place {
        self.places[location.index()]
    }

    pub(super) fn location_at(&self, place: Place) -> Location {
        self.locations[place.index()]
    }

    /// The regular ordering that this is, if it is one.
    pub fn regular(&self) -> Option<RegularOrder> {
        RegularOrder::ALL
            .into_iter()
            .find(|regular| regular.locations() == self.locations)
    }

    /// The ordering of `locations`, none of which may come twice.
    pub(super) fn from_distinct(locations: [Location; Location::COUNT]) -> Self {
        let mut places = [Place::FIRST; Location::COUNT];
        for (index, location) in locations.iter().enumerate() {
            places[location.index()] = Place::FIRST.forward(index);
        }
        Self { locations, places }
    }

    fn from_list(list: &str) -> Result<Self, ReadError> {
        let mut listed: Vec<Location> = Vec::new();
        for word in reading::words(list)? {
            let location: Location = word.parse()?;
            // This also ends an overlong list, whose 26th location has to be a repeat.
            if listed.contains(&location) {
                return Err(Problem::RepeatedLocation(location.number()).into());
            }
            listed.push(location);
        }
        for location in Location::all() {
            if !listed.contains(&location) {
                let problem = Problem::MissingLocation {
                    found: listed.len(),
                    first_missing: location.number(),
                };
                return Err(problem.into());
            }
        }
        let locations = std::array::from_fn(|index| listed[index]);
        Ok(Self::from_distinct(locations))
    }

    fn from_name(name: &str) -> Result<Self, ReadError> {
        for regular in RegularOrder::ALL {
            if regular.is_called(name) {
                return Ok(regular.into());
            }
        }
        let problem = Problem::NotAnOrdering {
            word: Typed::quoted(name),
            names: RegularOrder::keywords(),
        };
        Err(problem.into())
    }
}

impl From<RegularOrder> for Order {
    fn from(regular: RegularOrder) -> Self {
        Self::from_distinct(regular.locations())
    }
}

impl FromStr for Order {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = text.trim();
        if text.starts_with(char::is_alphabetic) {
            Self::from_name(text)
        } else {
            Self::from_list(text)
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(&self.locations, ", "))
    }
}
