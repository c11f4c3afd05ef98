//! The sketch without its window: options, printed output, the resume line and the GIF.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use sketchbook::classroom::{Output, Purpose, Replay};
use sketchbook::files::text_file;
use sketchbook::prelude::*;
use sketchbook::toads::{
    self, Budget, Detail, Formula, Game, Report, SOLVE_FILE_LIMIT, Solver, Strength,
};

use crate::model::{Diagram, Hidden, Model, Screen, Sheet};

/// Seconds between two moves of a clip.
const PAUSE_IN_CLIP: f32 = 0.4;

pub const TASK: &[&str] = &[
    "--board",
    "--compare",
    "--first",
    "--puzzle",
    "--computer",
    "--strength",
    "--hide",
    "--worksheet",
];

pub const EXAMPLES: &[(&str, &str)] = &[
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
    ("--board T_TFF --compare 1/8", "Is up less than an eighth?"),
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
    pub rules: toads::Options,
    /// Show the analysis with this diagram alone
    #[arg(long, ignore_case = true)]
    diagram: Option<Diagram>,
    /// Explain the value by both sides' options; in the puzzle, explain the number of moves
    #[arg(long)]
    why: bool,
    /// With --why, explain this row of a sum alone, counting from 1
    #[arg(
        long,
        value_name = "NUMBER",
        requires = "why",
        conflicts_with = "puzzle"
    )]
    row: Option<usize>,
    /// Show every position that can follow from a small board, each with its value
    #[arg(long)]
    value_tree: bool,
    /// Start after this many presses of X, on the tree with --hide all or on a solved puzzle's Why page
    #[arg(
        long,
        value_name = "COUNT",
        default_value_t = 0,
        hide_default_value = true
    )]
    pub revealed: u8,
    /// Keep these values behind a question mark, until X or PageDown shows them
    #[arg(
        long,
        value_name = "VALUES",
        default_value = "nothing",
        ignore_case = true
    )]
    pub hide: Hidden,
    /// A formula for the table to test, such as 3n+1, where n is the pieces a side
    #[arg(long, allow_hyphen_values = true)]
    pub formula: Option<Formula>,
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
    /// The row that `--row` names, counted from 0.
    pub fn explained_row(&self, game: &Game) -> Result<Option<usize>> {
        let rows = game.board().row_count();
        match self.row {
            Some(number) if !(1..=rows).contains(&number) => Err(Error::input(format!(
                "--row: there is no row {number}; choose one from 1 to {rows}"
            ))),
            Some(number) if rows > 1 && self.screen() == Screen::Why => Ok(Some(number - 1)),
            _ => Ok(None),
        }
    }

    pub fn screen(&self) -> Screen {
        if self.answer_key {
            Screen::Worksheet(Sheet::AnswerKey)
        } else if self.worksheet {
            Screen::Worksheet(Sheet::Blank)
        } else if self.set_up {
            Screen::SetUp
        } else if self.value_tree {
            Screen::ValueTree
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
}

/// A budget whose clock starts now.
fn budget(memory: usize, time: Duration) -> Budget {
    let start = Instant::now();
    Budget::new(memory, move || start.elapsed() > time)
}

fn printing_budget() -> Budget {
    budget(Budget::SOLVE_MEMORY, Budget::SOLVE_TIME)
}

pub fn print(_stage: &Stage, model: &Model, output: &mut Output) -> Result {
    if let Some(path) = &model.options.solve {
        return solve(path, model.options.outcome_only, output);
    }
    let mut solver = Solver::new(printing_budget());
    let detail = if model.explains_value() || model.screen == Screen::ValueTree {
        Detail::Options
    } else if model.screen.is_analysis() || model.screen == Screen::Why {
        Detail::Analysis
    } else {
        Detail::State
    };
    let mut report = Report::new(&model.played, detail, &mut solver);
    if let Some(comparison) = model.comparison {
        report.add_comparison(comparison, &mut solver);
    }
    output.state(&report, &report)
}

fn solve(path: &Path, outcome_only: bool, output: &mut Output) -> Result {
    let is_standard_input = path.as_os_str() == "-";
    let name = if is_standard_input {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    };
    let text = if is_standard_input {
        text_file::read_from(io::stdin(), &name, SOLVE_FILE_LIMIT)?
    } else {
        text_file::read(path, SOLVE_FILE_LIMIT)?
    };
    let lines = match toads::solve_lines(&text, outcome_only, printing_budget) {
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
pub fn resume(model: &Model, purpose: Purpose) -> Vec<String> {
    let mut options = model.played.resume_arguments(model.comparison);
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
    if model.hidden != Hidden::Nothing {
        options.extend(spelled("--hide", model.hidden));
    }
    if model.revealed > 0 {
        options.extend(["--revealed".to_owned(), model.revealed.to_string()]);
    }
    if let Some(row) = model.explained_row {
        options.extend(["--row".to_owned(), (row + 1).to_string()]);
    }
    match model.screen {
        Screen::ValueTree => options.push("--value-tree".to_owned()),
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
pub fn replay(stage: &Stage, model: &mut Model) -> Replay {
    let mut game = model.game();
    if game.moves().is_empty() {
        play_while_sure(stage, &mut game);
    }
    let moves = game.moves().iter().map(|made| (made.from + 1).to_string());
    model.set_game(game.restarted());
    model.solved = model.options.solved.clone();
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
