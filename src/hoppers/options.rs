//! The command line: from options to a game, and from a game back to options.

use std::collections::HashSet;

use super::dealer::Dealer;
use super::game::Game;
use super::guesses::Guesses;
use super::jumps::Jumps;
use super::level::Level;
use super::order::Order;
use super::pattern::Pattern;
use super::regular_order::RegularOrder;
use super::report::Report;
use super::wording::joined;
use crate::chance::Seed;

/// After so many draws in vain, there is taken to be no other pattern for a worksheet.
const MOST_DRAWS_IN_VAIN: usize = 20_000;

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

    /// How many of the seed's patterns were dealt before this one, and are not to come again
    #[arg(
        long,
        value_name = "N",
        default_value_t,
        hide_default_value = true,
        allow_negative_numbers = true
    )]
    dealt: u64,

    /// That many patterns, for --print, --json or a .pdf. With --worksheet they are all different
    /// and about equally hard
    #[arg(long, value_name = "N", value_parser = read_count, allow_negative_numbers = true)]
    pub count: Option<u64>,

    /// Show what the hops so far reveal; with --print or --json, include it
    #[arg(long)]
    pub analysis: bool,
}

impl Options {
    /// The `nth` game of these options, from 0: the seed's `nth` pattern after those that were
    /// dealt, with any `--jumps` and `--order` put in its place, and then `--guesses` played.
    pub fn game(&self, seed: Seed, nth: u64) -> Game {
        let mut chance = seed.chance(self.dealt.wrapping_add(nth));
        self.game_from(Pattern::draw(self.level, &mut chance))
    }

    /// The dealer of the patterns that come after the first game's.
    pub fn dealer(&self) -> Dealer {
        Dealer::after(self.dealt)
    }

    /// Whether the options give the jumps, so that every game has the same.
    pub fn gives_jumps(&self) -> bool {
        self.jumps.is_some() || self.pattern.is_some()
    }

    /// The games for `count` worksheets, which are all different and about equally hard. There are
    /// fewer if the level or the options leave no more.
    pub fn worksheet_games(&self, seed: Seed, count: usize) -> Vec<Game> {
        let mut chance = seed.chance(0);
        let mut seen = HashSet::new();
        let mut games = Vec::new();
        let mut draws_in_vain = 0;
        while games.len() < count && draws_in_vain < MOST_DRAWS_IN_VAIN {
            let game = self.game_from(Pattern::draw_for_worksheet(self.level, &mut chance));
            let is_new = seen.insert(game.pattern().jumps().clone());
            if is_new {
                games.push(game);
                draws_in_vain = 0;
            } else {
                draws_in_vain += 1;
            }
        }
        games
    }

    fn game_from(&self, drawn: Pattern) -> Game {
        let pattern = self.pattern.as_ref().unwrap_or(&drawn);
        let jumps = self.jumps.as_ref().unwrap_or(pattern.jumps());
        let order = self.order.unwrap_or(*pattern.order());
        let mut game = Game::new(self.level, Pattern::new(jumps.clone(), order));
        if let Some(Guesses(steps)) = &self.guesses {
            for &step in steps {
                game.take(step);
            }
        }
        game
    }

    /// What `--print` and `--json` say about `game`. Asking for it is not a hint.
    pub fn report(&self, game: &Game) -> Report {
        Report::new(game, self.analysis)
    }

    /// The arguments that bring back exactly this game, whatever the seed. With the same seed, the
    /// dealer goes on from where it is too.
    pub fn to_resume(game: &Game, dealer: Dealer) -> Vec<String> {
        let pattern = game.pattern();
        let mut arguments = Vec::new();
        add(&mut arguments, "--level", game.level());
        add(
            &mut arguments,
            "--jumps",
            joined(pattern.jumps().distances(), ","),
        );
        add(
            &mut arguments,
            "--order",
            joined(pattern.order().locations(), ","),
        );
        add_progress(&mut arguments, game, dealer);
        arguments
    }

    /// The same, with the pattern in code, so that the answer is not spelled out.
    pub fn to_share(game: &Game, dealer: Dealer) -> Vec<String> {
        let mut arguments = Vec::new();
        add(&mut arguments, "--level", game.level());
        add(&mut arguments, "--pattern", game.pattern().code());
        add_progress(&mut arguments, game, dealer);
        arguments
    }
}

fn add(arguments: &mut Vec<String>, option: &str, value: impl ToString) {
    arguments.push(option.to_owned());
    arguments.push(value.to_string());
}

fn add_progress(arguments: &mut Vec<String>, game: &Game, dealer: Dealer) {
    let guesses = game.record();
    if !guesses.0.is_empty() {
        add(arguments, "--guesses", guesses);
    }
    if dealer.dealt_before_latest() > 0 {
        add(arguments, "--dealt", dealer.dealt_before_latest());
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
    match text.parse() {
        Ok(count) if count > 0 => Ok(count),
        _ => Err("Use a whole number of patterns, 1 or more."),
    }
}
