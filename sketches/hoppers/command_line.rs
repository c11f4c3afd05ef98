//! The sketch without its window: options, printed output, the resume line and the GIF.

use sketchbook::history::History;
use sketchbook::hoppers::{self, Game};
use sketchbook::stage::{Error, Medium, Output, Replay, Result, Stage};

use crate::Model;
use crate::actions::View;
use crate::worksheet::Sheet;

pub const EXAMPLES: &[(&str, &str)] = &[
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
    pub fn view(&self) -> View {
        let views = [
            (self.answer_key, View::Worksheet(Sheet::Answers)),
            (self.worksheet, View::Worksheet(Sheet::Questions)),
            (self.explain, View::Explanation),
            (self.rules.analysis, View::Detective),
        ];
        views.into_iter().find(|&(is_asked, _)| is_asked).map_or(View::Score, |(_, view)| view)
    }
}

pub fn first_game(stage: &Stage, options: &Options) -> Result<Game> {
    if options.rules.count.is_some() && stage.medium() != Medium::Text {
        return Err(Error::input("--count needs --print or --json"));
    }
    let mut game = options.rules.game(stage.seed(), 0);
    if options.view().is_hint() {
        game.use_hint();
    }
    Ok(game)
}

pub fn print(stage: &Stage, model: &Model, output: &mut Output) -> Result {
    let rules = &model.options.rules;
    (0..rules.count.unwrap_or(1)).try_for_each(|nth| {
        let report = rules.report(&rules.game(stage.seed(), nth));
        output.state(&report, &report)
    })
}

pub fn resume(model: &Model) -> Vec<String> {
    let mut options = hoppers::Options::to_resume(model.history.now());
    let view = match model.view {
        View::Score => None,
        View::Explanation => Some("--explain"),
        View::Detective => Some("--analysis"),
        View::Worksheet(Sheet::Questions) => Some("--worksheet"),
        View::Worksheet(Sheet::Answers) => Some("--answer-key"),
    };
    options.extend(view.map(str::to_owned));
    options
}

/// Every hop of `game` as a step, so that guesses given as an option can be undone like any others.
pub fn history_of(game: Game) -> History<Game> {
    let mut state = Game::new(game.level(), game.pattern().clone());
    let mut history = History::new(state.clone());
    for hop in game.hops() {
        match hop.guess {
            Some(guess) => state.guess(guess),
            None => state.hop_without_guess(),
        }
        history.push(state.clone());
    }
    history.amend(game);
    history
}

/// Replays the guesses that were given. With none, the hopper just hops.
pub fn replay(_stage: &Stage, model: &mut Model) -> Replay {
    let given = model.history.rewind();
    Replay { steps: if given == 0 { HOPS_IN_A_GIF } else { given }, pause: 0.7 }
}
