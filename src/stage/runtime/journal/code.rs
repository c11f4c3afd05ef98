//! Entries as the code that follows `--input`.

use super::entry::Timed;
use crate::stage::context::{Error, Result};
use crate::stage::runtime::packing::{pack, unpack};

/// Over an hour of steady painting, even with a mouse that reports a thousand times a second.
pub const MOST_ENTRIES: usize = 4_000_000;
const MOST_BYTES: usize = 100 * MOST_ENTRIES;
/// A year, in seconds.
const LATEST_TIME: f64 = 365.0 * 86_400.0;
/// Starts every code, and says which form the rest has.
const VERSION: &str = "1";

pub fn encode(entries: &[Timed]) -> String {
    let json = serde_json::to_vec(entries).unwrap_or_default();
    format!("{VERSION}{}", pack(&json))
}

pub fn decode(code: &str) -> Result<Vec<Timed>> {
    read(code).ok_or_else(|| {
        Error::input(
            "the code after --input is cut short or damaged; copy all of it, or leave it out",
        )
    })
}

fn read(code: &str) -> Option<Vec<Timed>> {
    let packed = code.trim().strip_prefix(VERSION)?;
    let entries: Vec<Timed> = serde_json::from_slice(&unpack(packed, MOST_BYTES)?).ok()?;
    can_be_played(&entries).then_some(entries)
}

pub fn can_be_played(entries: &[Timed]) -> bool {
    let is_possible = |timed: &Timed| (0.0..=LATEST_TIME).contains(&timed.time());
    entries.len() <= MOST_ENTRIES
        && entries.iter().all(is_possible)
        && entries.iter().map(Timed::time).is_sorted()
}
