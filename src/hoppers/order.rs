//! An ordering of the locations: the ring that the hopper travels round.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;

use super::level::Orderings;
use super::reading::{self, Problem, Quoted, ReadError};
use super::wording::joined;
use super::{Level, Location, RegularOrder};
use crate::chance::Chance;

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

    /// The locations from the lowest `key` to the highest.
    pub(super) fn sorted_by<Key: Ord>(key: impl Fn(Location) -> Key) -> Self {
        let mut locations = Location::all();
        locations.sort_by_key(|&location| key(location));
        Self::from_distinct(locations)
    }

    pub(super) fn draw(level: Level, chance: &mut Chance) -> Self {
        match level.orderings() {
            Orderings::OneOf(choices) => choices[draw_index(choices.len(), chance)].order(),
            Orderings::Shuffled => Self::shuffled(chance),
        }
    }

    pub(super) fn could_be_drawn_at(&self, level: Level) -> bool {
        match level.orderings() {
            Orderings::OneOf(choices) => choices.iter().any(|choice| choice.order() == *self),
            Orderings::Shuffled => true,
        }
    }

    /// The Fisher-Yates shuffle: each place, from the last, takes any location not yet placed.
    fn shuffled(chance: &mut Chance) -> Self {
        let mut locations = Location::all();
        for last in (1..Location::COUNT).rev() {
            locations.swap(last, draw_index(last + 1, chance));
        }
        Self::from_distinct(locations)
    }

    fn from_distinct(locations: [Location; Location::COUNT]) -> Self {
        let mut places = [Place::FIRST; Location::COUNT];
        for (index, location) in locations.iter().enumerate() {
            places[location.index()] = Place::FIRST.forward(index);
        }
        Self { locations, places }
    }

    fn from_list(list: &str) -> Result<Self, ReadError> {
        let mut listed: Vec<Location> = Vec::new();
        for word in reading::words(list) {
            let location = word?.parse()?;
            // This also ends an overlong list, whose 26th location has to be a repeat.
            if listed.contains(&location) {
                return Err(Problem::RepeatedLocation(location).into());
            }
            listed.push(location);
        }
        match Location::all()
            .into_iter()
            .find(|location| !listed.contains(location))
        {
            Some(first_missing) => Err(Problem::MissingLocation {
                found: listed.len(),
                first_missing,
            }
            .into()),
            None => Ok(Self::from_distinct(std::array::from_fn(|index| {
                listed[index]
            }))),
        }
    }
}

fn draw_index(count: usize, chance: &mut Chance) -> usize {
    chance.random_range(0..count as u32) as usize
}

impl FromStr for Order {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = text.trim();
        if !text.starts_with(char::is_alphabetic) {
            return Self::from_list(text);
        }
        let named = RegularOrder::named(text).map(RegularOrder::order);
        named.ok_or_else(|| Problem::NotAnOrdering(Quoted::new(text)).into())
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(self.locations, ", "))
    }
}
