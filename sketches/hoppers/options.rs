//! The command line, and the way back from the model to options and printed output.

use sketchbook::classroom::{ClassroomStage, Medium, Output, Purpose};
use sketchbook::hoppers::{self, Exercise, Game, Level};
use sketchbook::prelude::*;

use crate::model::{Model, Screen};

pub const EXAMPLES: &[(&str, &str)] = &[
    (
        "--lesson intro --present",
        "A whole lesson, for a presenter remote",
    ),
    (
        "--level 1 --analysis",
        "An easy pattern, with the detective",
    ),
    (
        "--jumps 3,17,6 --guesses 4,21 --json",
        "The state after two guesses",
    ),
    (
        "--level 1 --worksheet --count 28 --export class.pdf",
        "A sheet for each pupil, and the key",
    ),
];
pub const TASK: &[&str] = &["--level", "--pattern", "--dealt", "--worksheet"];
const MOST_WORKSHEETS: u64 = 300;

#[derive(clap::Args)]
#[group(id = "sketch")]
pub struct Options {
    #[command(flatten)]
    pub rules: hoppers::Options,
    /// Show the explanation: each hop on a ring of 25, with its sum
    #[arg(long)]
    explain: bool,
    /// With --analysis, show where the detective expects the next hop
    #[arg(long)]
    pub forecast: bool,
    /// Show the hops as a thread round 25 pins
    #[arg(long)]
    thread: bool,
    /// Show the pattern's worksheet
    #[arg(long)]
    worksheet: bool,
    /// Show the worksheet with its answers
    #[arg(long)]
    answer_key: bool,
    /// The level that New Pattern is to use, if it is not that of --level
    #[arg(long, value_name = "1..4")]
    pub next_level: Option<Level>,
}

impl Options {
    pub fn screen(&self) -> Screen {
        if self.answer_key {
            Screen::AnswerKey
        } else if self.worksheet {
            Screen::Worksheet
        } else if self.thread {
            Screen::Thread
        } else if self.explain {
            Screen::Explanation
        } else if self.rules.analysis {
            Screen::Detective
        } else {
            Screen::Score
        }
    }

    /// The seed's own game, unless it is wanted for a worksheet and would be no exercise.
    pub fn first_game(&self, stage: &Stage) -> Game {
        let game = self.rules.game(stage.seed(), 0);
        if self.screen().is_on_paper() && Exercise::would_be_too_easy(game.pattern()) {
            let fairer = self.rules.worksheet_games(stage.seed(), 1).pop();
            return fairer.unwrap_or(game);
        }
        game
    }

    /// The games of the worksheets that `--count` asks for. They depend on the options alone, and
    /// not on how they are put out, so the set that a teacher checks is the one on paper.
    pub fn class_set(&self, stage: &Stage) -> Result<Vec<Game>> {
        let Some(count) = self.rules.count else {
            return Ok(Vec::new());
        };
        let is_printed = stage.medium() == Medium::Text;
        let is_fair_set = self.screen().is_on_paper();
        if is_printed && !is_fair_set {
            // A plain list of patterns has no limit, so `print` makes each one as it goes.
            return Ok(Vec::new());
        }
        if !is_printed && stage.pdf_page().is_none() {
            return Err(Error::input(
                "--count needs --print or --json, or --export with a .pdf",
            ));
        }
        if count > MOST_WORKSHEETS {
            let advice =
                format!("a set has at most {MOST_WORKSHEETS} sheets; give a smaller --count");
            return Err(Error::input(advice));
        }
        if count > 1 && self.rules.gives_jumps() {
            let advice =
                "one list of jumps makes one sheet; leave out --jumps and --pattern, or --count";
            return Err(Error::input(advice));
        }
        if is_fair_set {
            return Ok(self.rules.worksheet_games(stage.seed(), count as usize));
        }
        let mut games = Vec::new();
        for nth in 0..count {
            games.push(self.rules.game(stage.seed(), nth));
        }
        Ok(games)
    }
}

/// Describes each game for `--print` and `--json`.
pub fn print(stage: &Stage, model: &Model, output: &mut Output) -> Result {
    let Some(count) = model.options.count else {
        return print_game(model, &model.first_game, output);
    };
    for nth in 0..count {
        match model.class_set.get(nth as usize) {
            Some(game) => print_game(model, game, output)?,
            None => print_game(model, &model.options.game(stage.seed(), nth), output)?,
        }
    }
    Ok(())
}

fn print_game(model: &Model, game: &Game, output: &mut Output) -> Result {
    let report = model.options.report(game);
    output.state(&report, &report)
}

/// The options for a resume line or a link.
pub fn resume(model: &Model, purpose: Purpose) -> Vec<String> {
    let mut options = match purpose {
        Purpose::Link => hoppers::Options::to_share(&model.game, model.dealer),
        _ => hoppers::Options::to_resume(&model.game, model.dealer),
    };
    if let Some(option) = option_that_opens(model.screen, purpose) {
        options.push(option.to_owned());
    }
    if model.shows_forecast() {
        options.push("--forecast".to_owned());
    }
    if purpose == Purpose::Resume && model.chosen_level != model.game.level() {
        options.push("--next-level".to_owned());
        options.push(model.chosen_level.to_string());
    }
    options
}

fn option_that_opens(screen: Screen, purpose: Purpose) -> Option<&'static str> {
    match screen {
        Screen::Score => None,
        Screen::Explanation => Some("--explain"),
        Screen::Detective => Some("--analysis"),
        Screen::Thread => Some("--thread"),
        Screen::Worksheet => Some("--worksheet"),
        Screen::AnswerKey if purpose == Purpose::Link => Some("--worksheet"),
        Screen::AnswerKey => Some("--answer-key"),
    }
}
