//! The sketch without its window: options, printed output, the resume line and the GIF.

use std::io;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use sketchbook::classroom::{Medium, Output, Purpose, Replay};
use sketchbook::files::text_file;
use sketchbook::prelude::*;
use sketchbook::toads::{
    self, Budget, Detail, Formula, Game, Report, SOLVE_FILE_LIMIT, Solver, Strength,
};

use crate::model::{Diagram, FileToSolve, Hidden, Mind, Model, Screen, Sheet, Snapshot};

/// Seconds between two moves of a clip.
const PAUSE_IN_CLIP: f32 = 0.4;

const TASK: &[&str] = &[
    "--board",
    "--compare",
    "--first",
    "--puzzle",
    "--computer",
    "--strength",
    "--hide",
    "--worksheet",
];

const EXAMPLES: &[(&str, &str)] = &[
    (
        "--lesson intro --present",
        "A whole lesson, for a presenter remote",
    ),
    (
        "--lesson values --present",
        "What is a game worth? For ages 15 to 18",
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
    ("--board T_TF --why", "Why this row is worth half a move"),
    ("--board T_TF+T_TF+_F", "A sum of three rows"),
    (
        "--solve boards.txt",
        "The outcome and the value of each board in a file",
    ),
];

#[derive(clap::Args)]
#[group(id = "sketch")]
pub struct Options {
    #[command(flatten)]
    rules: toads::Options,
    /// Show the analysis with this diagram alone
    #[arg(long, ignore_case = true)]
    diagram: Option<Diagram>,
    /// Explain the value by both sides' options; in the puzzle, explain the number of moves
    #[arg(long)]
    why: bool,
    /// Keep these values behind a question mark, until X or PageDown shows them
    #[arg(
        long,
        value_name = "VALUES",
        default_value = "nothing",
        ignore_case = true
    )]
    hide: Hidden,
    /// A formula for the table to test, such as 3n+1, where n is the pieces a side
    #[arg(long, allow_hyphen_values = true)]
    formula: Option<Formula>,
    /// Show the table of solved puzzles
    #[arg(long)]
    table: bool,
    /// Start on the screen that sets up a position
    #[arg(long)]
    set_up: bool,
    /// Show a sheet to print: a strip of the board's length or the rows of a sum, and a table
    #[arg(long)]
    worksheet: bool,
    /// Show the worksheet with its answers
    #[arg(long)]
    answer_key: bool,
}

impl Options {
    pub fn into_model(self, stage: &Stage) -> Result<Model> {
        let game = self.rules.game()?;
        let mut solved = self.rules.solved.clone();
        solved.add(&game);
        let now = Snapshot {
            game,
            comparison: self.rules.comparison()?,
            hidden: self.hide,
        };
        Ok(Model {
            now,
            flights: Vec::new(),
            screen: self.screen(),
            menu: None,
            typing_mistake: None,
            chosen_row: 0,
            refusal: None,
            computer: self.rules.computer,
            strength: self.rules.strength,
            mind: Mind::default(),
            solved,
            file_to_solve: self.file_to_solve(),
            solved_at_first: self.rules.solved,
            formula: self.formula,
            is_in_window: stage.medium() == Medium::Window,
        })
    }

    fn screen(&self) -> Screen {
        if self.answer_key {
            Screen::Worksheet(Sheet::AnswerKey)
        } else if self.worksheet {
            Screen::Worksheet(Sheet::Blank)
        } else if self.set_up {
            Screen::SetUp
        } else if self.why {
            Screen::Why
        } else if let Some(diagram) = self.diagram {
            Screen::Analysis(diagram)
        } else if self.rules.analysis {
            Screen::ANALYSIS
        } else if self.table {
            Screen::Table
        } else {
            Screen::Play
        }
    }

    fn file_to_solve(&self) -> Option<FileToSolve> {
        Some(FileToSolve {
            path: self.rules.solve.clone()?,
            outcome_only: self.rules.outcome_only,
        })
    }
}

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch
        .examples(EXAMPLES)
        .print(print)
        .only_prints_when(|model| model.file_to_solve.is_some())
        .resume_for(resume)
        .task(TASK)
        .replay(replay)
        .lesson("intro", include_str!("lessons/intro.lesson"))
        .lesson("values", include_str!("lessons/values.lesson"))
}

/// A budget whose clock starts now.
fn budget(memory: usize, time: Duration) -> Budget {
    let start = Instant::now();
    Budget::new(memory, move || start.elapsed() > time)
}

fn printing_budget() -> Budget {
    budget(Budget::SOLVE_MEMORY, Budget::SOLVE_TIME)
}

fn print(_stage: &Stage, model: &Model, output: &mut Output) -> Result {
    if let Some(file) = &model.file_to_solve {
        return solve(file, output);
    }
    let mut solver = Solver::new(printing_budget());
    let detail = if model.explains_value() {
        Detail::Options
    } else if model.screen.is_analysis() || model.screen == Screen::Why {
        Detail::Analysis
    } else {
        Detail::State
    };
    let mut report = Report::new(&model.now.game, detail, &mut solver);
    if let Some(comparison) = model.comparison() {
        report.add_comparison(comparison, &mut solver);
    }
    output.state(&report, &report)
}

fn solve(file: &FileToSolve, output: &mut Output) -> Result {
    let is_standard_input = file.path.as_os_str() == "-";
    let name = if is_standard_input {
        "standard input".to_owned()
    } else {
        file.path.display().to_string()
    };
    let text = if is_standard_input {
        text_file::read_from(io::stdin(), &name, SOLVE_FILE_LIMIT)?
    } else {
        text_file::read(&file.path, SOLVE_FILE_LIMIT)?
    };
    let lines = match toads::solve_lines(&text, file.outcome_only, printing_budget) {
        Ok(lines) => lines,
        Err(error) => return Err(Error::input(format!("{name}, {error}"))),
    };
    for line in lines {
        output.line(line)?;
        output.flush()?;
    }
    Ok(())
}

/// The options that bring this state back.
fn resume(model: &Model, purpose: Purpose) -> Vec<String> {
    let mut options = model.now.game.resume_arguments(model.comparison());
    if let Some(computer) = model.computer {
        options.extend(spelled("--computer", computer));
        options.extend(spelled("--strength", model.strength));
    }
    if !model.solved.is_empty() {
        options.extend(["--solved".to_owned(), model.solved.to_string()]);
    }
    if let Some(formula) = &model.formula {
        options.extend(["--formula".to_owned(), formula.to_string()]);
    }
    if model.hidden() != Hidden::Nothing {
        options.extend(spelled("--hide", model.hidden()));
    }
    match model.screen {
        Screen::Analysis(Diagram::Both) => options.push("--analysis".to_owned()),
        Screen::Analysis(diagram) => options.extend(spelled("--diagram", diagram)),
        Screen::Table => options.push("--table".to_owned()),
        Screen::Why => options.push("--why".to_owned()),
        // A link never takes the answer key to the pupils.
        Screen::Worksheet(_) if purpose == Purpose::Link => {
            options.push(Sheet::Blank.option().to_owned());
        }
        Screen::Worksheet(sheet) => options.push(sheet.option().to_owned()),
        Screen::SetUp if purpose == Purpose::Resume => options.push("--set-up".to_owned()),
        Screen::Play | Screen::SetUp => {}
    }
    options
}

/// An option and its value, as they are typed.
fn spelled(option: &str, value: impl ValueEnum) -> [String; 2] {
    let value = value.to_possible_value().expect("every value has a name");
    [option.to_owned(), value.get_name().to_owned()]
}

/// Replays the moves that were given. With none, it shows perfect play.
fn replay(stage: &Stage, model: &mut Model) -> Replay {
    let mut game = model.game();
    if game.moves().is_empty() {
        play_while_sure(stage, &mut game);
    }
    let moves = game.moves().iter().map(|made| (made.from + 1).to_string());
    model.now = model.now.with_game(game.restarted());
    model.solved = model.solved_at_first.clone();
    model.computer = None;
    model.mind.start_over(stage);
    model.ask_solver(stage);
    Replay {
        moves: moves.collect(),
        steps: 0,
        pause: PAUSE_IN_CLIP,
    }
}

fn play_while_sure(stage: &Stage, game: &mut Game) {
    let mut solver = Solver::new(budget(Budget::WINDOW_MEMORY, Budget::WINDOW_TIME));
    let mut chance = stage.seed().chance(0);
    while let Some(choice) = solver.choose(game, Strength::Perfect, &mut chance) {
        if choice.is_guess {
            return;
        }
        game.play(choice.chosen.from)
            .expect("the computer's move is legal");
    }
}
