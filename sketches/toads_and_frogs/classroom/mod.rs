//! What a lesson adds to the game: the computer, the analysis, setting up and the puzzle's table.

pub mod analysis;
pub mod diagrams;
pub mod set_up;
pub mod solving;
pub mod table;
pub mod thinking;
pub mod worksheet;

use sketchbook::stage::{Medium, Stage};
use sketchbook::toads::{Computer, Game, IllegalMove, Record, Strength};

pub use self::analysis::draw_verdicts;
use self::diagrams::Diagram;
use self::thinking::Mind;
use crate::Model;
use crate::command_line::Options;

pub struct Classroom {
    pub options: Options,
    pub computer: Option<Computer>,
    pub strength: Strength,
    pub mind: Mind,
    /// The puzzles that the class has solved.
    pub record: Record,
    pub screen: Screen,
    pub menu: Option<Menu>,
    /// The square that was just picked in vain, and why.
    pub refusal: Option<(usize, IllegalMove)>,
    pub is_in_window: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Play,
    SetUp,
    Table,
    Worksheet,
    Analysis(Diagram),
}

#[derive(Clone, Copy)]
pub enum Menu {
    Players,
    Positions,
}

impl Classroom {
    pub fn new(stage: &Stage, options: Options, game: &Game) -> Self {
        let mut record = options.rules.solved.clone();
        record.add(game);
        Self {
            computer: options.rules.computer,
            strength: options.rules.strength,
            mind: Mind::default(),
            record,
            screen: options.screen(),
            menu: None,
            refusal: None,
            is_in_window: stage.medium() == Medium::Window,
            options,
        }
    }
}

/// Whether the side to move is one that the computer plays.
pub fn is_computers_side(model: &Model) -> bool {
    model
        .class
        .computer
        .zip(model.history.now().turn())
        .is_some_and(|(computer, turn)| computer.plays(turn))
}

/// Whether a click could make a move now.
pub fn is_players_turn(model: &Model) -> bool {
    model.class.screen != Screen::SetUp && !thinking::is_computers_turn(model)
}
