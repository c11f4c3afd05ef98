//! What the sketch remembers. Nothing here draws, and nothing here knows of keys or buttons.

mod action;
mod explaining;
mod flight;
mod refusal;
mod screen;
pub mod set_up;
mod solving;
mod thinking;
mod typing;

use sketchbook::classroom::{ClassroomStage, DialogState, Medium};
use sketchbook::prelude::*;
use sketchbook::toads::{
    Choice, Comparison, Computer, Formula, Game, Move, Options, SolvedPuzzles, Strength,
};

pub use action::Action;
pub use explaining::has_equal_teams_lined_up;
pub use flight::Flight;
pub use refusal::Refusal;
pub use screen::{Argument, Diagram, Hidden, Menu, Screen, Sheet};
pub use solving::Findings;
pub use thinking::{Advice, Mind};
pub use typing::Typed;

use solving::{Question, Topic};

pub struct Model {
    /// The game with all its moves. `game` gives it as the screen shows it.
    pub played: Game,
    /// The two positions, if the game began as their difference.
    pub comparison: Option<Comparison>,
    pub hidden: Hidden,
    /// How many presses have gone to the tree's values, or to the argument about a solved puzzle.
    pub revealed: usize,
    /// The row of a sum that the Why page is about. With none, it is about the whole.
    pub explained_row: Option<usize>,
    pub typed: Option<Typed>,
    /// The pieces on their way. The rules have put them on their new squares already.
    pub flights: Vec<Flight>,
    pub screen: Screen,
    pub menu: DialogState<Menu>,
    /// In Set up, the row of a sum that was last clicked or added.
    pub chosen_row: usize,
    /// The square that was just picked in vain.
    pub refusal: Option<Refusal>,
    pub computer: Option<Computer>,
    pub strength: Strength,
    pub mind: Mind,
    pub solved: SolvedPuzzles,
    /// What the class thinks that the table's totals come to.
    pub formula: Option<Formula>,
    /// The options that the sketch was started with.
    pub options: Options,
    pub is_in_window: bool,
    pub is_in_lesson: bool,
}

impl Model {
    /// The game on the screen. Set up and a worksheet show a fresh start, but the moves that have
    /// been made stay until something is edited.
    pub fn game(&self) -> Game {
        let played = &self.played;
        match self.screen {
            Screen::SetUp => set_up::starting_point(played),
            Screen::Worksheet(_) => played.restarted(),
            _ => played.clone(),
        }
    }

    /// Goes on to another game. A comparison lasts as long as its difference is being played.
    pub fn set_game(&mut self, game: Game) {
        let is_difference = |it: &Comparison| it.difference == game.start() && !game.is_puzzle();
        self.comparison = self.comparison.filter(is_difference);
        if game.board().row_count() != self.played.board().row_count() || game.is_puzzle() {
            self.explained_row = None;
        }
        self.revealed = 0;
        self.played = game;
    }

    /// Goes to a screen, and to the start of whatever it explains.
    pub fn open(&mut self, screen: Screen) {
        self.screen = screen;
        self.explained_row = None;
        self.revealed = 0;
    }

    /// The row that Set up's buttons change. The chosen one may have been taken away.
    pub fn edited_row(&self) -> usize {
        self.chosen_row.min(self.game().board().row_count() - 1)
    }

    /// Whether this is the Why page of a game. There are no turns on it: both sides have options.
    pub fn explains_value(&self) -> bool {
        self.screen == Screen::Why && !self.game().is_puzzle()
    }

    /// Whether the screen has the value of each row of a sum.
    pub fn shows_row_values(&self) -> bool {
        let game = self.game();
        game.board().is_sum() && !game.is_puzzle() && self.screen != Screen::ValueTree
    }

    /// Whether the screen has any value on it, hidden or not.
    pub fn shows_values(&self) -> bool {
        let is_analysing_game = self.screen.is_analysis() && !self.game().is_puzzle();
        let is_tree = self.screen == Screen::ValueTree;
        is_analysing_game || is_tree || self.explains_value() || self.shows_row_values()
    }

    /// The move that a click on the square at `index` would make now, if any.
    pub fn move_by_click(&self, index: usize) -> Option<Move> {
        if self.screen == Screen::SetUp || self.is_computers_turn() {
            return None;
        }
        if self.explains_value() {
            return self.game().board().move_from(index);
        }
        self.game().move_from(index)
    }

    pub fn is_flying_to(&self, index: usize) -> bool {
        self.flights.iter().any(|flight| flight.made.to == index)
    }

    pub fn shows_comparison(&self) -> bool {
        self.screen == Screen::Play && self.comparison.is_some()
    }

    /// The table has a screen of its own, and is also under the puzzle once it has a row.
    pub fn shows_table(&self) -> bool {
        match self.screen {
            Screen::Table => true,
            Screen::Play => self.game().is_puzzle() && !self.solved.is_empty(),
            _ => false,
        }
    }

    /// Whether the side to move is one that the computer plays.
    pub fn is_computers_side(&self) -> bool {
        if self.explains_value() || self.screen == Screen::ValueTree {
            return false;
        }
        match (self.computer, self.game().turn()) {
            (Some(computer), Some(turn)) => computer.plays(turn),
            _ => false,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.is_computers_side() && !self.mind.is_paused && self.screen != Screen::SetUp
    }

    /// Gives the computer's move, once that is due.
    pub fn think(&mut self, stage: &Stage) -> Option<Choice> {
        self.ask_solver(stage);
        self.mind.due_move(stage)
    }

    /// Keeps the solver on the present position.
    pub fn ask_solver(&mut self, stage: &Stage) {
        let question = Question {
            game: self.game(),
            seed: stage.seed(),
            move_by: self.wanted_move(),
            wants_advice: self.mind.advice.is_some(),
            comparison: self.comparison,
            topic: self.topic(stage),
        };
        self.mind.work_on(stage, question);
    }

    fn topic(&self, stage: &Stage) -> Topic {
        match self.screen {
            // A print puts its own questions.
            _ if stage.medium() == Medium::Text => Topic::Play,
            Screen::Analysis(_) => Topic::Analysis,
            Screen::Why => Topic::Why(self.explained().0),
            Screen::ValueTree => Topic::ValueTree,
            Screen::Worksheet(Sheet::AnswerKey) => Topic::AnswerKey,
            _ => Topic::Play,
        }
    }

    /// How well the computer is to play, if it is to make the next move.
    fn wanted_move(&self) -> Option<Strength> {
        if matches!(
            self.screen,
            Screen::SetUp | Screen::ValueTree | Screen::Worksheet(_)
        ) {
            None
        } else if self.is_computers_turn() && !self.game().is_over() {
            Some(self.strength)
        } else if self.mind.is_asked_to_move() {
            Some(Strength::Perfect)
        } else {
            None
        }
    }
}
