//! Counting the patterns that fit a path, without listing them.
//!
//! Suppose an ordering and a number of jumps: call that a theory. Under it each hop has just one
//! possible distance, so the first hops reveal the jumps one by one, and each later hop either
//! agrees or ends the theory. The jumps not yet revealed could be anything, and that gives the
//! count. A level has at most 30 theories, though it may have over a billion patterns.

use super::level::Level;
use super::location::Location;
use super::order::{Order, Place};
use super::regular_order::RegularOrder;
use super::wording::{counted, with_commas};

/// The patterns of a level that fit the path so far, and what they say about the next hop.
///
/// A pattern is a list of jumps with an ordering, so `3, 3` and `3, 3, 3` count as two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    /// Never empty: it begins with the count for the start alone.
    counts: Vec<u64>,
    /// For each location, a whole number in proportion to its chance of being next.
    weights: [u64; Location::COUNT],
}

impl Candidates {
    /// Sees only what the player sees: the start, and where each hop landed.
    pub(super) fn fitting(
        level: Level,
        orderings: &[RegularOrder],
        start: Location,
        landings: &[Location],
    ) -> Self {
        let mut theories = Vec::new();
        for &regular in orderings {
            let order = Order::from(regular);
            if order.place_of(start) == Place::FIRST {
                for length in level.lengths() {
                    theories.push(Theory::new(level, order, length));
                }
            }
        }

        let mut counts = vec![count_patterns(&theories)];
        for &landing in landings {
            theories.retain_mut(|theory| theory.follow(landing));
            counts.push(count_patterns(&theories));
        }

        let mut weights = [0; Location::COUNT];
        for theory in &theories {
            theory.add_predictions(&mut weights);
        }
        Self { counts, weights }
    }

    /// How many patterns fit now: at least 1, since the hopper's own does.
    pub fn count(&self) -> u64 {
        self.counts[self.counts.len() - 1]
    }

    /// How many fitted after 0 hops, after 1 hop, and so on up to now.
    ///
    /// At level 3 the first is already below [`Level::pattern_count`], because the start rules out
    /// every ordering that begins somewhere else.
    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    /// The chance, from 0 to 1, that the next hop lands here. It is 0 only where it cannot.
    pub fn chance(&self, location: Location) -> f64 {
        let all: u64 = self.weights.iter().sum();
        self.weights[location.index()] as f64 / all as f64
    }

    /// Where the next hop lands, if every pattern that fits agrees. This can be so while several
    /// still fit, and a later hop may be in doubt again.
    pub fn certain_next(&self) -> Option<Location> {
        match self.possible_next()[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    pub(super) fn sentences(&self) -> [String; 2] {
        let count = match self.count() {
            1 => "Only 1 pattern still fits.".to_owned(),
            count => format!("{} patterns still fit.", with_commas(count)),
        };
        [count, self.forecast()]
    }

    fn forecast(&self) -> String {
        if let Some(location) = self.certain_next() {
            return format!("The next hop is certain: it goes to {location}.");
        }
        let mut likeliest = self.possible_next();
        let choice = counted(likeliest.len() as u64, "location", "locations");
        let most = self.weights.iter().max();
        likeliest.retain(|location| self.weights.get(location.index()) == most);
        match likeliest[..] {
            [favourite] => format!("The next hop could go to {choice}, most likely {favourite}."),
            _ => format!("The next hop could go to {choice}."),
        }
    }

    fn possible_next(&self) -> Vec<Location> {
        Location::all()
            .into_iter()
            .filter(|location| self.weights[location.index()] > 0)
            .collect()
    }
}

fn count_patterns(theories: &[Theory]) -> u64 {
    theories.iter().map(Theory::pattern_count).sum()
}

/// "The pattern has this ordering and this many jumps", with what follows from the hops so far.
struct Theory {
    level: Level,
    order: Order,
    length: usize,
    revealed: Vec<u8>,
    place: Place,
    next_jump: usize,
}

impl Theory {
    fn new(level: Level, order: Order, length: u8) -> Self {
        let length = length.into();
        Self {
            level,
            order,
            length,
            revealed: Vec::new(),
            place: Place::FIRST,
            next_jump: 0,
        }
    }

    /// Takes in one more hop, and says whether the theory survives it.
    fn follow(&mut self, landing: Location) -> bool {
        let place = self.order.place_of(landing);
        let distance = self.place.distance_to(place);
        let fits = match self.revealed.get(self.next_jump) {
            Some(&expected) => distance == expected,
            None => {
                self.revealed.push(distance);
                self.level.distances().contains(&distance)
            }
        };
        self.place = place;
        self.next_jump = (self.next_jump + 1) % self.length;
        fits
    }

    fn pattern_count(&self) -> u64 {
        self.level.lists_of(self.length - self.revealed.len())
    }

    /// Adds this theory's share to each location that it could send the hopper to.
    ///
    /// The level draws every theory equally often, so what tells them apart is how much luck each
    /// needs: 1 in 25 (at level 1, 1 in 11) for each jump that has to be just so. Scaling by the
    /// luck that a longest list needs keeps every share a whole number.
    fn add_predictions(&self, weights: &mut [u64; Location::COUNT]) {
        let mut distances = self.level.distances();
        let mut jumps_just_so = self.revealed.len() + 1;
        if let Some(&known) = self.revealed.get(self.next_jump) {
            distances = known..=known;
            jumps_just_so = self.revealed.len();
        }
        let longest_list = usize::from(*self.level.lengths().end());
        let share = self.level.lists_of(longest_list - jumps_just_so);
        for distance in distances {
            let landing = self.order.location_at(self.place.forward(distance.into()));
            weights[landing.index()] += share;
        }
    }
}
