//! A game as `--print` and `--json` describe it.

use std::fmt;

use serde::{Serialize, Serializer};

use super::alert::Alert;
use super::detective::Analysis;
use super::game::{Counters, Game};
use super::hint::Hint;
use super::location::Location;
use super::wording::{counted, joined, with_commas};

/// The whole state of a game, its pattern included.
///
/// It displays as lines of plain words, with no newline after the last, and serialises as the
/// `--json` object.
#[derive(Clone, Debug)]
pub struct Report {
    game: Game,
    analysis: Option<Analysis>,
}

impl Report {
    pub(super) fn new(game: &Game, with_analysis: bool) -> Self {
        Self {
            game: game.clone(),
            analysis: with_analysis.then(|| Analysis::of(game)),
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    level: u8,
    jumps: &'a [u8],
    order: &'a [Location],
    path: Vec<Location>,
    #[serde(flatten)]
    counters: Counters,
    hints_used: bool,
    alert: Option<Alert>,
    /// Left out with no analysis, and null for an analysis with no count.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Option<u64>>,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { game, analysis } = self;
        let json = Json {
            level: game.level().number(),
            jumps: game.pattern().jumps().distances(),
            order: game.pattern().order().locations(),
            path: game.visited(),
            counters: game.counters(),
            hints_used: game.hints_used(),
            alert: game.alert(),
            candidates: analysis.as_ref().map(Analysis::count),
        };
        json.serialize(serializer)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { game, analysis } = self;
        let mut lines = vec![
            format!("Level {}.", game.level()),
            Hint::JumpDistance.sentence(game.pattern()),
            Hint::LocationOrder.sentence(game.pattern()),
            describe_path(game),
            describe_counters(game.counters()),
        ];
        if game.hints_used() {
            lines.push("A hint was used.".to_owned());
        } else {
            lines.push("No hint was used.".to_owned());
        }
        if let Some(alert) = game.alert() {
            lines.push(format!("Alert: {}", alert.text()));
        }
        if let Some(analysis) = analysis {
            lines.extend(analysis.sentences());
        }
        f.write_str(&lines.join("\n"))
    }
}

fn describe_path(game: &Game) -> String {
    let location = game.location();
    match game.hop_count() {
        0 => format!("The hopper is at {location} and has not hopped yet."),
        hops => format!(
            "The hopper is at {location} after {}: {}.",
            counted(hops as u64, "hop", "hops"),
            joined(&game.visited(), ", "),
        ),
    }
}

fn describe_counters(counters: Counters) -> String {
    let total = with_commas(counters.total);
    let incorrect = with_commas(counters.incorrect);
    let streak = with_commas(counters.streak);
    format!(
        "Guesses: {total} in total, {incorrect} wrong since the last right one, \
         {streak} right in a row."
    )
}
