//! The sketch without its window: options, printed output, the resume line and the GIF.

use sketchbook::hoppers::{self, Game};
use sketchbook::stage::{Error, Medium, Output, Purpose, Replay, Result, Sketch, Stage};

use crate::Model;
use crate::classroom::worksheet::{self, Sheet};
use crate::classroom::{self, Screen};

const EXAMPLES: &[(&str, &str)] = &[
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
const HOPS_IN_A_GIF: usize = 12;
const MOST_SHEETS: u64 = 300;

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
}

impl Options {
    pub fn screen(&self) -> Screen {
        let screens = [
            (self.answer_key, Screen::Worksheet(Sheet::Answers)),
            (self.worksheet, Screen::Worksheet(Sheet::Questions)),
            (self.thread, Screen::Thread),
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
    sketch
        .examples(EXAMPLES)
        .print(print)
        .resume_for(|model, purpose| match purpose {
            Purpose::Link | Purpose::LinkToScreen => {
                with_screen(model, hoppers::Options::to_share(model.history.now()))
            }
            _ => with_screen(model, hoppers::Options::to_resume(model.history.now())),
        })
        .replay(replay)
        .lesson("intro", include_str!("classroom/intro.lesson"))
        .pdf_pages(|_, model| worksheet::page_count(&model.class))
}

/// The games of a class set, if the options ask for one.
pub fn class_set(stage: &Stage, options: &Options) -> Result<Vec<Game>> {
    let Some(count) = options
        .rules
        .count
        .filter(|_| stage.medium() != Medium::Text)
    else {
        return Ok(Vec::new());
    };
    if stage.pdf_page().is_none() {
        return Err(Error::input(
            "--count needs --print or --json, or --export with a .pdf",
        ));
    } else if count > MOST_SHEETS {
        return Err(Error::input(format!(
            "a set has at most {MOST_SHEETS} sheets; give a smaller --count"
        )));
    }
    let games: Vec<_> = options
        .rules
        .sheets(stage.seed())
        .take(count as usize)
        .collect();
    if games.len() < count as usize {
        return Err(Error::input(
            "one list of jumps makes one sheet; leave out --jumps and --pattern, or --count",
        ));
    }
    Ok(games)
}

/// The games that the options stand for, one after the other.
fn games(stage: &Stage, options: &Options) -> impl Iterator<Item = Game> {
    let (rules, seed) = (&options.rules, stage.seed());
    // A single sheet is the seed's own game, unless that would be no exercise.
    let own = rules.game(seed, 0).pattern().jumps().distances().to_vec();
    let is_dealt =
        rules.count.is_some() || own.contains(&0) || own.iter().all(|&jump| jump == own[0]);
    let sheets =
        (matches!(options.screen(), Screen::Worksheet(_)) && is_dealt).then(|| rules.sheets(seed));
    sheets
        .into_iter()
        .flatten()
        .chain((0..).map(move |nth| rules.game(seed, nth)))
}

pub fn first_game(stage: &Stage, options: &Options) -> Game {
    let mut game = games(stage, options)
        .next()
        .expect("the games never run out");
    if options.screen().is_hint() {
        game.use_hint();
    }
    game
}

fn print(stage: &Stage, model: &Model, output: &mut Output) -> Result {
    let options = &model.class.options;
    (0..options.rules.count.unwrap_or(1))
        .zip(games(stage, options))
        .try_for_each(|(_, game)| {
            let report = options.rules.report(&game);
            output.state(&report, &report)
        })
}

fn with_screen(model: &Model, mut options: Vec<String>) -> Vec<String> {
    let screen = match model.class.screen {
        Screen::Score => None,
        Screen::Explanation => Some("--explain"),
        Screen::Thread => Some("--thread"),
        Screen::Detective => Some("--analysis"),
        Screen::Worksheet(Sheet::Questions) => Some("--worksheet"),
        Screen::Worksheet(Sheet::Answers) => Some("--answer-key"),
    };
    options.extend(
        screen
            .into_iter()
            .chain(classroom::shows_forecast(model).then_some("--forecast"))
            .map(str::to_owned),
    );
    options
}

/// Replays the guesses that were given. With none, the hopper just hops.
fn replay(_stage: &Stage, model: &mut Model) -> Replay {
    let given = model.history.rewind();
    Replay {
        steps: if given == 0 { HOPS_IN_A_GIF } else { given },
        pause: 0.7,
    }
}
