//! A game with one pattern: the hops, the guesses and the score.

use serde::Serialize;

use super::alert::Alert;
use super::guesses::{Guesses, Step};
use super::hop::Hop;
use super::level::Level;
use super::location::Location;
use super::pattern::Pattern;

/// The three numbers that New Pattern and Reset Number of Guesses set to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counters {
    /// All the guesses.
    pub total: u64,
    /// The wrong guesses since the last right one.
    pub incorrect: u64,
    /// The right guesses in a row.
    pub streak: u64,
}

/// Everything that has happened since the last New Pattern.
///
/// It stores one byte a hop and works the rest out from the pattern, so a clone is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    level: Level,
    pattern: Pattern,
    /// One entry for each hop.
    guesses: Vec<Option<Location>>,
    counters: Counters,
    alert: Option<Alert>,
    /// How many hops came before the last reset.
    reset_after: usize,
    /// How many hops came before the first hint since then.
    hint_after: Option<usize>,
}

impl Game {
    /// A game with the hopper at the start. The pattern need not be one that the level can draw.
    pub fn new(level: Level, pattern: Pattern) -> Self {
        Self {
            level,
            pattern,
            guesses: Vec::new(),
            counters: Counters::default(),
            alert: None,
            reset_after: 0,
            hint_after: None,
        }
    }

    /// Guesses where the hopper goes next. It then hops, right or wrong, and a right guess brings
    /// up an [`alert`](Self::alert).
    pub fn guess(&mut self, location: Location) {
        self.guesses.push(Some(location));
        self.counters.total += 1;
        if location == self.location() {
            self.counters.streak += 1;
            self.alert = Some(Alert {
                incorrect: self.counters.incorrect,
                total: self.counters.total,
                knows_pattern: self.counters.streak >= self.pattern.length() as u64,
                hints_used: self.hints_used(),
            });
            self.counters.incorrect = 0;
        } else {
            self.counters.incorrect += 1;
            self.counters.streak = 0;
            self.alert = None;
        }
    }

    /// Lets the hopper hop with nobody guessing.
    ///
    /// That is neither a guess nor a wrong one, but it does end the streak. Otherwise a player
    /// could pass over every hard jump and still be told that they know the whole pattern.
    pub fn hop_without_guess(&mut self) {
        self.guesses.push(None);
        self.counters.streak = 0;
        self.alert = None;
    }

    /// Zeroes the counters, and forgets the hints and the alert. The pattern, the hopper and the
    /// record of hops stay as they are.
    pub fn reset_counters(&mut self) {
        self.counters = Counters::default();
        self.alert = None;
        self.reset_after = self.guesses.len();
        self.hint_after = None;
    }

    /// Notes that a hint, the explanation or the detective was shown. Later alerts say so.
    pub fn use_hint(&mut self) {
        if self.hint_after.is_none() {
            self.hint_after = Some(self.guesses.len());
        }
    }

    /// The level that the game began at.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The level and what it has, unless that would be untrue of a pattern that was set by hand.
    pub fn description(&self) -> String {
        if self.level.describes(&self.pattern) {
            format!("Level {}: {}", self.level, self.level.description())
        } else {
            format!("Level {}: a pattern set by hand", self.level)
        }
    }

    /// The pattern that the hopper follows.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// The score.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// Whether a hint was used since the game began or the counters were reset.
    pub fn hints_used(&self) -> bool {
        self.hint_after.is_some()
    }

    /// The alert that the last hop brought up, if it was guessed right.
    pub fn alert(&self) -> Option<Alert> {
        self.alert
    }

    /// Where the hopper is now.
    pub fn location(&self) -> Location {
        self.pattern.location_after(self.guesses.len())
    }

    /// Where the next hop will land.
    pub fn next_location(&self) -> Location {
        self.pattern.location_after(self.guesses.len() + 1)
    }

    /// Every location so far, the start first.
    pub fn visited(&self) -> Vec<Location> {
        (0..=self.guesses.len())
            .map(|hops| self.pattern.location_after(hops))
            .collect()
    }

    /// The hops so far, the oldest first. Each is worked out when it is asked for, so `len()` and
    /// `rev().take(n)` cost no more in a long game.
    pub fn hops(&self) -> impl DoubleEndedIterator<Item = Hop> + ExactSizeIterator {
        let guesses = self.guesses.iter().enumerate();
        guesses.map(|(hops_before, &guess)| Hop::new(&self.pattern, hops_before, guess))
    }

    /// How many hops there have been.
    pub fn hop_count(&self) -> usize {
        self.guesses.len()
    }

    /// The hop that brought the hopper to where it is.
    pub fn last_hop(&self) -> Option<Hop> {
        self.hops().next_back()
    }

    /// The hop that is still to come, which gives the answer away.
    pub fn next_hop(&self) -> Hop {
        Hop::new(&self.pattern, self.guesses.len(), None)
    }

    /// The latest hops, `most` at most, the oldest of them first.
    pub fn latest_hops(&self, most: usize) -> Vec<Hop> {
        let mut latest: Vec<Hop> = self.hops().rev().take(most).collect();
        latest.reverse();
        latest
    }

    /// Each hop so far, as `--guesses` spells it.
    pub fn spelled_hops(&self) -> Vec<String> {
        let steps = self.guesses.iter().copied().map(Step::hop_with);
        steps.map(|step| step.to_string()).collect()
    }

    /// Takes one step as `--guesses` spells it. Any other word changes nothing.
    pub fn take_spelled(&mut self, word: &str) {
        if let Ok(step) = word.parse() {
            self.take(step);
        }
    }

    pub(super) fn take(&mut self, step: Step) {
        match step {
            Step::Guess(location) => self.guess(location),
            Step::Hop => self.hop_without_guess(),
            Step::Hint => self.use_hint(),
            Step::Reset => self.reset_counters(),
        }
    }

    /// The steps that make this game from a new one.
    pub(super) fn record(&self) -> Guesses {
        let mut steps: Vec<Step> = self.guesses.iter().copied().map(Step::hop_with).collect();
        // The hint never comes before the reset, so putting it in first leaves both in place.
        if let Some(hops) = self.hint_after {
            steps.insert(hops, Step::Hint);
        }
        if self.reset_after > 0 {
            steps.insert(self.reset_after, Step::Reset);
        }
        Guesses(steps)
    }
}
