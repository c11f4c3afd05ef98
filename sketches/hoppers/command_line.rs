//! The sketch without its window: options, printed output, the resume line and the GIF.

use sketchbook::hoppers::{self, Game};
use sketchbook::stage::{Error, Medium, Output, Replay, Result, Sketch, Stage};

use crate::Model;
use crate::classroom::Screen;
use crate::classroom::worksheet::Sheet;

const EXAMPLES: &[(&str, &str)] = &[
    ("--level 1 --analysis", "An easy pattern, with the detective"),
    ("--jumps 3,17,6 --guesses 4,21 --json", "The state after two guesses"),
    ("--seed 7 --worksheet --export sheet.png --size 2480x3508", "A worksheet for A4 paper"),
];
const HOPS_IN_A_GIF: usize = 12;

#[derive(clap::Args)]
#[group(id = "sketch")]
pub struct Options {
    #[command(flatten)]
    rules: hoppers::Options,
    /// Show the explanation: each hop on a ring of 25, with its sum
    #[arg(long)]
    explain: bool,
    /// Show the pattern's worksheet
    #[arg(long)]
    worksheet: bool,
    /// Show the worksheet with its answers
    #[arg(long)]
    answer_key: bool,
}

impl Options {
    pub fn screen(&self) -> Screen {
        let screens = [
            (self.answer_key, Screen::Worksheet(Sheet::Answers)),
            (self.worksheet, Screen::Worksheet(Sheet::Questions)),
            (self.explain, Screen::Explanation),
            (self.rules.analysis, Screen::Detective),
        ];
        screens
            .into_iter()
            .find(|&(is_asked, _)| is_asked)
            .map_or(Screen::Score, |(_, screen)| screen)
    }
}

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch.examples(EXAMPLES).print(print).resume(resume).replay(replay)
}

pub fn first_game(stage: &Stage, options: &Options) -> Result<Game> {
    if options.rules.count.is_some() && stage.medium() != Medium::Text {
        return Err(Error::input("--count needs --print or --json"));
    }
    let mut game = options.rules.game(stage.seed(), 0);
    if options.screen().is_hint() {
        game.use_hint();
    }
    Ok(game)
}

fn print(stage: &Stage, model: &Model, output: &mut Output) -> Result {
    let rules = &model.class.options.rules;
    (0..rules.count.unwrap_or(1)).try_for_each(|nth| {
        let report = rules.report(&rules.game(stage.seed(), nth));
        output.state(&report, &report)
    })
}

fn resume(model: &Model) -> Vec<String> {
    let mut options = hoppers::Options::to_resume(model.history.now());
    let screen = match model.class.screen {
        Screen::Score => None,
        Screen::Explanation => Some("--explain"),
        Screen::Detective => Some("--analysis"),
        Screen::Worksheet(Sheet::Questions) => Some("--worksheet"),
        Screen::Worksheet(Sheet::Answers) => Some("--answer-key"),
    };
    options.extend(screen.map(str::to_owned));
    options
}

/// Replays the guesses that were given. With none, the hopper just hops.
fn replay(_stage: &Stage, model: &mut Model) -> Replay {
    let given = model.history.rewind();
    Replay { steps: if given == 0 { HOPS_IN_A_GIF } else { given }, pause: 0.7 }
}
