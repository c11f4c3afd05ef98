//! The sketch without its window: options, printed output, the resume line and the GIF.

use std::io;
use std::path::Path;

use clap::ValueEnum;
use sketchbook::stage::{Error, Output, Replay, Result, Stage};
use sketchbook::text_file;
use sketchbook::toads::{self, Budget, Report, SOLVE_FILE_LIMIT, Solver, Strength};

use crate::actions::{self, View};
use crate::diagrams::Diagram;
use crate::{Model, thinking};

pub const EXAMPLES: &[(&str, &str)] = &[
    ("--computer frogs --strength easy", "Play the computer"),
    ("--puzzle --board TTT_FFF", "The swap puzzle"),
    ("--moves 3,7,4 --analysis --print", "Who wins after these moves?"),
    ("--solve boards.txt", "The outcome and the value of each board in a file"),
];

#[derive(clap::Args)]
#[group(id = "sketch")]
pub struct Options {
    #[command(flatten)]
    pub rules: toads::Options,
    /// Show the analysis with this diagram alone
    #[arg(long, ignore_case = true)]
    diagram: Option<Diagram>,
    /// Show the table of solved puzzles
    #[arg(long)]
    table: bool,
}

impl Options {
    pub fn view(&self) -> View {
        match self.diagram {
            Some(diagram) => View::Analysis(diagram),
            None if self.rules.analysis => View::Analysis(Diagram::Both),
            None if self.table => View::Table,
            None => View::Play,
        }
    }
}

fn budget() -> Budget {
    thinking::budget(Budget::SOLVE_MEMORY, Budget::SOLVE_TIME, || false)
}

pub fn print(_stage: &Stage, model: &Model, output: &mut Output) -> Result {
    if let Some(path) = &model.options.rules.solve {
        return solve(path, model.options.rules.outcome_only, output);
    }
    let with_analysis = matches!(model.view, View::Analysis(_));
    let report = Report::new(model.history.now(), with_analysis, &mut Solver::new(budget()));
    output.state(&report, &report)
}

fn solve(path: &Path, outcome_only: bool, output: &mut Output) -> Result {
    let (name, text) = if path == "-" {
        (
            "standard input".to_owned(),
            text_file::read_from(io::stdin(), "standard input", SOLVE_FILE_LIMIT)?,
        )
    } else {
        (path.display().to_string(), text_file::read(path, SOLVE_FILE_LIMIT)?)
    };
    let lines = toads::solve_lines(&text, outcome_only, budget);
    for line in lines.map_err(|error| Error::input(format!("{name}, {error}")))? {
        output.line(line)?;
        output.flush()?;
    }
    Ok(())
}

pub fn resume(model: &Model) -> Vec<String> {
    let mut options = model.history.now().resume_arguments();
    if let Some(computer) = model.computer {
        options.extend(spelled("--computer", computer));
        options.extend(spelled("--strength", model.strength));
    }
    if !model.record.is_empty() {
        options.extend(["--solved".to_owned(), model.record.to_string()]);
    }
    match model.view {
        View::Analysis(Diagram::Both) => options.push("--analysis".to_owned()),
        View::Analysis(diagram) => options.extend(spelled("--diagram", diagram)),
        View::Table => options.push("--table".to_owned()),
        View::Play | View::SetUp => {}
    }
    options
}

fn spelled(option: &str, value: impl ValueEnum) -> impl Iterator<Item = String> {
    [option.to_owned()]
        .into_iter()
        .chain(value.to_possible_value().map(|value| value.get_name().to_owned()))
}

/// Replays the moves that were given. With none, it plays perfectly for as long as it can be sure.
pub fn replay(stage: &Stage, model: &mut Model) -> Replay {
    let mut game = model.history.now().clone();
    if game.moves().is_empty() {
        let mut solver =
            Solver::new(thinking::budget(Budget::WINDOW_MEMORY, Budget::WINDOW_TIME, || false));
        let mut chance = stage.seed().chance(0);
        while let Some(choice) = solver.choose(&game, Strength::Perfect, &mut chance)
            && !choice.is_guess
            && game.play(choice.chosen.from).is_ok()
        {}
    }
    model.history = actions::history_of(&game);
    model.record = model.options.rules.solved.clone();
    model.computer = None;
    Replay { steps: model.history.rewind(), pause: 0.4 }
}
