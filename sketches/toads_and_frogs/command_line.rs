//! The sketch without its window: options, printed output, the resume line and the GIF.

use std::io;
use std::path::Path;

use clap::ValueEnum;
use sketchbook::stage::{Error, Output, Replay, Result, Sketch, Stage};
use sketchbook::text_file;
use sketchbook::toads::{self, Budget, Report, SOLVE_FILE_LIMIT, Solver, Strength};

use crate::Model;
use crate::classroom::Screen;
use crate::classroom::diagrams::Diagram;
use crate::classroom::solving::budget;

const EXAMPLES: &[(&str, &str)] = &[
    (
        "--lesson intro --present",
        "A whole lesson, for a presenter remote",
    ),
    (
        "--worksheet --export sheet.pdf",
        "A strip for counters, and the table to fill in",
    ),
    ("--computer frogs --strength easy", "Play the computer"),
    ("--puzzle --board TTT_FFF", "The swap puzzle"),
    (
        "--moves 3,7,4 --analysis --print",
        "Who wins after these moves?",
    ),
    (
        "--solve boards.txt",
        "The outcome and the value of each board in a file",
    ),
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
    /// Show a sheet to print: an empty strip of the board's length, and the table to fill in
    #[arg(long)]
    worksheet: bool,
}

impl Options {
    pub fn screen(&self) -> Screen {
        match self.diagram {
            _ if self.worksheet => Screen::Worksheet,
            Some(diagram) => Screen::Analysis(diagram),
            None if self.rules.analysis => Screen::Analysis(Diagram::Both),
            None if self.table => Screen::Table,
            None => Screen::Play,
        }
    }
}

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    let is_solving = |model: &Model| model.class.options.rules.solve.is_some();
    sketch
        .examples(EXAMPLES)
        .print(print)
        .only_prints_when(is_solving)
        .resume(resume)
        .replay(replay)
        .lesson("intro", include_str!("classroom/intro.lesson"))
}

fn print(stage: &Stage, model: &Model, output: &mut Output) -> Result {
    let budget = || budget(stage, Budget::SOLVE_MEMORY, Budget::SOLVE_TIME);
    if let Some(path) = &model.class.options.rules.solve {
        return solve(
            path,
            model.class.options.rules.outcome_only,
            &budget,
            output,
        );
    }
    let with_analysis = matches!(model.class.screen, Screen::Analysis(_));
    let report = Report::new(
        model.history.now(),
        with_analysis,
        &mut Solver::new(budget()),
    );
    output.state(&report, &report)
}

fn solve(
    path: &Path,
    outcome_only: bool,
    budget: &dyn Fn() -> Budget,
    output: &mut Output,
) -> Result {
    let (name, text) = if path == "-" {
        (
            "standard input".to_owned(),
            text_file::read_from(io::stdin(), "standard input", SOLVE_FILE_LIMIT)?,
        )
    } else {
        (
            path.display().to_string(),
            text_file::read(path, SOLVE_FILE_LIMIT)?,
        )
    };
    let lines = toads::solve_lines(&text, outcome_only, budget);
    for line in lines.map_err(|error| Error::input(format!("{name}, {error}")))? {
        output.line(line)?;
        output.flush()?;
    }
    Ok(())
}

fn resume(model: &Model) -> Vec<String> {
    let mut options = model.history.now().resume_arguments();
    if let Some(computer) = model.class.computer {
        options.extend(spelled("--computer", computer));
        options.extend(spelled("--strength", model.class.strength));
    }
    if !model.class.record.is_empty() {
        options.extend(["--solved".to_owned(), model.class.record.to_string()]);
    }
    match model.class.screen {
        Screen::Analysis(Diagram::Both) => options.push("--analysis".to_owned()),
        Screen::Analysis(diagram) => options.extend(spelled("--diagram", diagram)),
        Screen::Table => options.push("--table".to_owned()),
        Screen::Worksheet => options.push("--worksheet".to_owned()),
        Screen::Play | Screen::SetUp => {}
    }
    options
}

fn spelled(option: &str, value: impl ValueEnum) -> impl Iterator<Item = String> {
    [option.to_owned()].into_iter().chain(
        value
            .to_possible_value()
            .map(|value| value.get_name().to_owned()),
    )
}

/// Replays the moves that were given. With none, it plays perfectly for as long as it can be sure.
fn replay(stage: &Stage, model: &mut Model) -> Replay {
    let mut game = model.history.now().clone();
    if game.moves().is_empty() {
        let mut solver = Solver::new(budget(stage, Budget::WINDOW_MEMORY, Budget::WINDOW_TIME));
        let mut chance = stage.seed().chance(0);
        while let Some(choice) = solver.choose(&game, Strength::Perfect, &mut chance)
            && !choice.is_guess
            && game.play(choice.chosen.from).is_ok()
        {}
    }
    model.history = game.history();
    model.class.record = model.class.options.rules.solved.clone();
    model.class.computer = None;
    Replay {
        steps: model.history.rewind(),
        pause: 0.4,
    }
}
