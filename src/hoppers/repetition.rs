//! What a path shows by itself, when nothing is known of the ordering.

use super::location::Location;
use super::wording::counted;

/// Whether the path has begun to go over itself.
///
/// Every pattern comes round to its own beginning in the end, so that is where a repeat shows. But
/// a path can also retrace its first hops and then leave them, so none of this is a promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    /// The latest hops are not the first hops over again.
    NotYet,
    /// The hopper is at its start again, but has not gone on as it did the first time.
    BackAtStart,
    /// The latest hops are the first hops over again.
    Begun {
        /// How many hops came before the repeat began: the fewest that fit.
        period: usize,
        /// How many hops since then have each matched the one `period` before.
        matching_hops: usize,
        /// Where the next hop lands if the repeat goes on.
        next: Location,
    },
}

impl Repetition {
    pub(super) fn in_path(path: &[Location]) -> Self {
        let hops = path.len().saturating_sub(1);
        match (1..=hops).find(|&period| path.starts_with(&path[period..])) {
            None => Self::NotYet,
            Some(period) if period == hops => Self::BackAtStart,
            Some(period) => Self::Begun {
                period,
                matching_hops: hops - period,
                next: path[path.len() - period],
            },
        }
    }

    /// The same in words.
    pub fn sentence(&self) -> String {
        match *self {
            Self::NotYet => "The path is not repeating so far.".to_owned(),
            Self::BackAtStart => "The hopper is back at its start, so it may repeat.".to_owned(),
            Self::Begun {
                period,
                matching_hops,
                next,
            } => format!(
                "The path began again after {} and has matched for {}. \
                 If that goes on, {next} is next.",
                counted(period as u64, "hop", "hops"),
                counted(matching_hops as u64, "hop", "hops"),
            ),
        }
    }
}
