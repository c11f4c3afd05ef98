//! Puts a question to the solver a slice at a time, so that the window never waits for it.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::Duration;

use sketchbook::prelude::*;
use sketchbook::toads::{
    Budget, Choice, Game, Hint, Move, Outcome, Prospect, Review, Side, Solver, Strength, Tree,
    Value, Verdict,
};

const TREE_DEPTH: usize = 4;

/// What the solver has said so far. Each is `None`, or empty, until it is known.
#[derive(Clone, Default)]
pub struct Findings {
    pub choice: Option<Choice>,
    pub hint: Option<Hint>,
    pub prospect: Option<Prospect>,
    pub winner: Option<Side>,
    pub verdicts: Vec<(Move, Verdict)>,
    pub outcome: Option<Outcome>,
    pub value: Option<Value>,
    pub tree: Option<Tree>,
    pub review: Vec<Review>,
    /// Whether it has stopped, so that whatever is still unknown was past its budget.
    pub is_complete: bool,
}

#[derive(Clone, PartialEq)]
pub struct Question {
    pub game: Game,
    pub seed: Seed,
    /// How well the computer is to play, if it is to choose a move.
    pub move_by: Option<Strength>,
    pub wants_advice: bool,
    pub wants_analysis: bool,
}

/// One of the `Findings` to work out.
#[derive(Clone, Copy)]
enum Step {
    Choice(Strength),
    Prospect,
    Hint,
    Winner,
    Verdicts,
    Outcome,
    Value,
    Tree,
    Review,
}

impl Question {
    /// Starts the work, unless there is none. Each finding is sent as it comes.
    pub fn ask(&self, stage: &Stage) -> Option<Job<Findings>> {
        let mut steps = self.steps();
        if steps.is_empty() {
            return None;
        }
        let question = self.clone();
        let is_late = deadline(stage, Budget::WINDOW_TIME);
        let mut solver = Solver::new(Budget::new(Budget::WINDOW_MEMORY, is_late));
        let mut findings = Findings::default();

        Some(stage.in_slices(move |worker| {
            let Some(&step) = steps.front() else {
                return ControlFlow::Break(());
            };
            let was_paused = worker.should_pause();
            let should_pause = worker.should_pause();
            solver.stop_when(move || should_pause() || is_late());
            let mut found = findings.clone();
            question.take_step(step, &mut solver, &mut found);
            // A step that was cut short is taken again. The solver remembers how far it got.
            if !was_paused() || is_late() {
                steps.pop_front();
                findings = found;
                findings.is_complete = steps.is_empty();
                worker.send(findings.clone());
            }
            ControlFlow::Continue(())
        }))
    }

    /// From the cheapest to the dearest.
    fn steps(&self) -> VecDeque<Step> {
        let mut steps = VecDeque::new();
        if let Some(strength) = self.move_by {
            steps.push_back(Step::Choice(strength));
        }
        let wants_anything = self.move_by.is_some() || self.wants_advice || self.wants_analysis;
        if self.game.is_puzzle() && wants_anything {
            steps.push_back(Step::Prospect);
        }
        if self.wants_advice {
            steps.push_back(Step::Hint);
        }
        if self.wants_analysis {
            steps.extend([Step::Winner, Step::Verdicts]);
            if !self.game.is_puzzle() {
                steps.extend([Step::Outcome, Step::Value, Step::Tree]);
            }
            steps.push_back(Step::Review);
        }
        steps
    }

    fn take_step(&self, step: Step, solver: &mut Solver, found: &mut Findings) {
        let game = &self.game;
        match step {
            Step::Choice(strength) => {
                let mut chance = self.seed.chance(game.moves().len() as u64);
                found.choice = solver.choose(game, strength, &mut chance);
            }
            Step::Prospect => found.prospect = Some(solver.prospect(game.board())),
            Step::Hint => found.hint = Some(solver.hint(game)),
            Step::Winner => found.winner = solver.winner(game),
            Step::Verdicts => found.verdicts = solver.verdicts(game),
            Step::Outcome => found.outcome = solver.outcome(game.board()),
            Step::Value => found.value = solver.value(game.board()),
            Step::Tree => found.tree = solver.tree(game, TREE_DEPTH),
            Step::Review => found.review = solver.review(game),
        }
    }
}

/// A check that turns true once `time` has passed from now.
fn deadline(stage: &Stage, time: Duration) -> impl Fn() -> bool + Copy + Send + use<> {
    let elapsed = stage.stopwatch();
    move || elapsed() > time.as_secs_f64()
}

/// A budget whose clock starts now.
pub fn budget(stage: &Stage, memory: usize, time: Duration) -> Budget {
    Budget::new(memory, deadline(stage, time))
}
