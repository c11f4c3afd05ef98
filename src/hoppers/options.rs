//! The command line: from options to a game, and from a game back to options.

use std::collections::HashSet;

use super::guesses::Guesses;
use super::wording::joined;
use super::{Game, Jumps, Level, Order, Pattern, RegularOrder, Report};
use crate::chance::Seed;

/// The options of Hoppers. Parsing checks them all, so making a game from them cannot fail.
#[derive(clap::Args, Clone, Debug, Default, PartialEq, Eq)]
// Clap would make a group named after the struct, which clashes with any other `Options`.
#[group(skip)]
pub struct Options {
    /// The difficulty: 1 has short jumps, 2 any jumps, 3 a regular ordering, 4 a shuffled one
    #[arg(
        long,
        value_name = "1..4",
        default_value_t,
        allow_negative_numbers = true
    )]
    level: Level,

    /// 1 to 12 jump distances from 0 to 24, in place of random ones
    #[arg(long, value_name = "3,17,6", allow_hyphen_values = true)]
    jumps: Option<Jumps>,

    #[arg(long, value_name = "1,3,5,...|NAME", help = order_help())]
    order: Option<Order>,

    /// A pattern by its code, from a link or from the foot of a worksheet
    #[arg(long, value_name = "CODE", value_parser = read_code)]
    pattern: Option<Pattern>,

    /// The guesses made so far. Among them, 'hop' is a hop with no guess, 'hint' is a hint used,
    /// and 'reset' is Reset Number of Guesses
    #[arg(long, value_name = "7,16,3", allow_negative_numbers = true)]
    guesses: Option<Guesses>,

    /// With --print or --json, that many new patterns; with a .pdf, that many worksheets
    #[arg(long, value_name = "N", value_parser = read_count, allow_negative_numbers = true)]
    pub count: Option<u64>,

    /// Show what the hops so far reveal; with --print or --json, include it
    #[arg(long)]
    pub analysis: bool,
}

impl Options {
    /// The `nth` game of these options, from 0: the pattern that `seed.chance(nth)` draws, with any
    /// `--jumps` and `--order` put in its place, and then `--guesses` played.
    pub fn game(&self, seed: Seed, nth: u64) -> Game {
        self.game_from(Pattern::draw(self.level, &mut seed.chance(nth)))
    }

    /// The games of a class set, without end or until the level has no more. They are all different,
    /// and about equally hard. A pattern that the options give is the only one.
    pub fn sheets(&self, seed: Seed) -> impl Iterator<Item = Game> {
        /// After so many draws in vain, there is taken to be no other pattern.
        const TRIES: usize = 20_000;
        let (mut chance, mut seen) = (seed.chance(0), HashSet::new());
        std::iter::from_fn(move || {
            let mut draw = || {
                Pattern::new(
                    Jumps::draw_for_a_sheet(self.level, &mut chance),
                    Order::draw(self.level, &mut chance),
                )
            };
            (0..TRIES)
                .map(|_| self.game_from(draw()))
                .find(|game| seen.insert(game.pattern().jumps().clone()))
        })
    }

    fn game_from(&self, drawn: Pattern) -> Game {
        let drawn = self.pattern.clone().unwrap_or(drawn);
        let jumps = self.jumps.as_ref().unwrap_or(drawn.jumps()).clone();
        let order = self.order.unwrap_or(*drawn.order());
        let mut game = Game::new(self.level, Pattern::new(jumps, order));
        if let Some(guesses) = &self.guesses {
            game.replay(guesses);
        }
        game
    }

    /// What `--print` and `--json` say about `game`. Asking for it is not a hint.
    pub fn report(&self, game: &Game) -> Report {
        Report::new(game, self.analysis)
    }

    /// The arguments that bring back exactly this game, whatever the seed.
    pub fn to_resume(game: &Game) -> Vec<String> {
        let (jumps, order) = (
            game.pattern().jumps().distances(),
            game.pattern().order().locations(),
        );
        Self::spelled(
            game,
            &[
                ("--jumps", joined(jumps, ",")),
                ("--order", joined(order, ",")),
            ],
        )
    }

    /// The same, without spelling out the answer.
    pub fn to_share(game: &Game) -> Vec<String> {
        Self::spelled(game, &[("--pattern", game.pattern().code())])
    }

    fn spelled(game: &Game, pattern: &[(&str, String)]) -> Vec<String> {
        let mut options = [
            &[("--level", game.level().to_string())],
            pattern,
            &[("--guesses", game.record().to_string())],
        ]
        .concat();
        options.retain(|(_, value)| !value.is_empty());
        options
            .into_iter()
            .flat_map(|(name, value)| [name.to_owned(), value])
            .collect()
    }
}

fn order_help() -> String {
    let names = RegularOrder::keywords();
    format!("The ordering, in place of the level's: all 25 locations, or one of {names}")
}

fn read_code(text: &str) -> Result<Pattern, &'static str> {
    Pattern::from_code(text).ok_or("That is no pattern's code. Check each letter.")
}

fn read_count(text: &str) -> Result<u64, &'static str> {
    text.parse()
        .ok()
        .filter(|&count| count > 0)
        .ok_or("Use a whole number of patterns, 1 or more.")
}
