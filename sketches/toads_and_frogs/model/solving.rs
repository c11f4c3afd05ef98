//! Puts a question to the solver a slice at a time, so that the window never waits for it.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use sketchbook::classroom::Job;
use sketchbook::prelude::*;
use sketchbook::toads::{
    Board, Budget, Choice, Comparison, Explanation, Game, Hint, Move, Outcome, Prospect, Relation,
    Review, Side, Solver, Strength, Tree, Value, ValueTree, Verdict,
};

const TREE_DEPTH: usize = 4;
/// How many times the solver may ask whether to stop during a first look: a few milliseconds.
const CHECKS_IN_FIRST_LOOK: usize = 16;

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
    pub row_values: Vec<Option<Value>>,
    pub row_outcomes: Vec<Option<Outcome>>,
    pub explanation: Option<Explanation>,
    pub value_tree: Option<ValueTree>,
    /// The moves that would finish the puzzle.
    pub solution: Vec<Move>,
    /// These three are about the two positions that are being compared.
    pub first_value: Option<Value>,
    pub second_value: Option<Value>,
    pub relation: Option<Relation>,
    /// Whether it has stopped, so that whatever is still unknown was past its budget.
    pub is_complete: bool,
}

impl Findings {
    /// Whether `step` is one that a first look takes, and its answer is here in full.
    fn has(&self, step: Step) -> bool {
        match step {
            Step::Choice(_) => self.choice.is_some(),
            Step::Value => self.value.is_some(),
            Step::Explanation(_) => self.explanation.is_some(),
            Step::ValueTree => self.value_tree.is_some(),
            Step::Solution => !self.solution.is_empty(),
            Step::Comparison => {
                self.relation.is_some() && self.first_value.is_some() && self.second_value.is_some()
            }
            _ => false,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Question {
    pub game: Game,
    pub seed: Seed,
    /// How well the computer is to play, if it is to choose a move.
    pub move_by: Option<Strength>,
    pub wants_advice: bool,
    pub comparison: Option<Comparison>,
    pub topic: Topic,
}

/// What the screen needs to know.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Play,
    Analysis,
    /// With the position that is explained: the whole board, or one of its rows.
    Why(Board),
    ValueTree,
    AnswerKey,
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
    RowValues,
    RowOutcomes,
    Explanation(Board),
    ValueTree,
    Solution,
    Comparison,
}

impl Question {
    /// What can be found at once. Without it, the values of small rows would blink at every move.
    pub fn first_look(&self) -> Findings {
        let checks = Arc::new(AtomicUsize::new(0));
        let counter = checks.clone();
        let should_stop = move || counter.fetch_add(1, Ordering::Relaxed) >= CHECKS_IN_FIRST_LOOK;
        let mut solver = Solver::new(Budget::new(Budget::WINDOW_MEMORY, should_stop));
        let mut findings = Findings::default();
        for step in self.steps_for_page() {
            self.take_step(step, &mut solver, &mut findings);
        }
        if let Some(strength) = self.move_by {
            self.take_step(Step::Choice(strength), &mut solver, &mut findings);
            // A choice that was hurried may not be the best.
            if checks.load(Ordering::Relaxed) > CHECKS_IN_FIRST_LOOK {
                findings.choice = None;
            }
        }
        findings
    }

    /// Starts the work, unless there is none. Each addition to `findings` is sent as it comes.
    pub fn ask(&self, stage: &Stage, mut findings: Findings) -> Option<Job<Findings>> {
        let mut steps = self.steps();
        if steps.is_empty() {
            return None;
        }
        let question = self.clone();
        let mut solver = Solver::new(Budget::new(Budget::WINDOW_MEMORY, || false));

        Some(stage.in_slices(move |worker| {
            let Some(&step) = steps.front() else {
                return ControlFlow::Break(());
            };
            let is_late = worker.has_had(Budget::WINDOW_TIME.as_secs_f64());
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
        let wants_analysis = self.topic == Topic::Analysis;
        let wants_anything = self.move_by.is_some() || self.wants_advice || wants_analysis;
        if self.game.is_puzzle() && wants_anything {
            steps.push_back(Step::Prospect);
        }
        if self.wants_advice {
            steps.push_back(Step::Hint);
        }
        if wants_analysis {
            steps.extend([Step::Winner, Step::Verdicts]);
        }
        if wants_analysis && !self.game.is_puzzle() {
            steps.extend([Step::Outcome, Step::Value, Step::Tree]);
        }
        steps.extend(self.steps_for_page());
        if wants_analysis {
            steps.push_back(Step::Review);
        }
        steps
    }

    /// What a sum, a comparison, the Why page and the answer key have on show.
    fn steps_for_page(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        let is_sum = self.game.board().is_sum();
        let is_game = !self.game.is_puzzle();
        if is_sum && self.topic == Topic::AnswerKey {
            steps.extend([
                Step::RowOutcomes,
                Step::Outcome,
                Step::RowValues,
                Step::Value,
            ]);
        } else if is_sum && is_game {
            steps.extend([Step::RowValues, Step::Value]);
        }
        if self.comparison.is_some() {
            steps.push(Step::Comparison);
        }
        match self.topic {
            Topic::Why(board) if is_game => steps.extend([Step::Value, Step::Explanation(board)]),
            Topic::Why(_) => steps.push(Step::Solution),
            Topic::ValueTree => steps.insert(0, Step::ValueTree),
            _ => {}
        }
        steps
    }

    fn take_step(&self, step: Step, solver: &mut Solver, found: &mut Findings) {
        let game = &self.game;
        match step {
            // What the first look found must not be lost to a budget that has run out since.
            _ if found.has(step) => {}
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
            Step::RowValues => find_row_values(game.board(), solver, &mut found.row_values),
            Step::RowOutcomes => {
                let rows = game.board().rows().into_iter();
                found.row_outcomes = rows.map(|row| solver.outcome(row)).collect();
            }
            Step::Explanation(board) => found.explanation = solver.explain(board),
            Step::ValueTree => found.value_tree = solver.value_tree(game.board()),
            Step::Solution => found.solution = solver.solution(game.board()).unwrap_or_default(),
            Step::Comparison => {
                if let Some(comparison) = self.comparison {
                    let outcome = solver.outcome(comparison.difference);
                    found.relation = outcome.map(Relation::from_difference);
                    found.first_value = solver.value(comparison.first);
                    found.second_value = solver.value(comparison.second.board());
                }
            }
        }
    }
}

/// Fills in the `values` that are missing. Short rows go first, in case a long one takes all the
/// budget.
fn find_row_values(board: Board, solver: &mut Solver, values: &mut Vec<Option<Value>>) {
    values.resize(board.row_count(), None);
    let mut rows: Vec<(usize, Board)> = board.rows().into_iter().enumerate().collect();
    rows.sort_by_key(|(_, row)| row.square_count());
    for (number, row) in rows {
        if values[number].is_none() {
            values[number] = solver.value(row);
        }
    }
}
