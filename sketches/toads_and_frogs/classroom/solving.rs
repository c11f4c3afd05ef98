//! Puts a question to the solver a slice at a time, so that the window never waits for it.

use std::ops::ControlFlow;
use std::time::Duration;

use sketchbook::chance::Seed;
use sketchbook::stage::{Job, Stage};
use sketchbook::toads::{
    Budget, Choice, Game, Hint, Mode, Move, Outcome, Prospect, Review, Side, Solver, Strength,
    Tree, Value, Verdict,
};

const TREE_DEPTH: usize = 4;

/// What the solver has said so far. Each is `None` until it is known.
#[derive(Clone, Default)]
pub struct Findings {
    pub choice: Option<Choice>,
    pub hint: Option<Hint>,
    pub prospect: Option<Prospect>,
    pub winner: Option<Side>,
    pub verdicts: Vec<(Move, Verdict)>,
    pub outcome: Option<Outcome>,
    pub tree: Option<Tree>,
    pub review: Vec<Review>,
    pub value: Option<Value>,
    /// Whether it has stopped, so that whatever is still unknown was past its budget.
    pub is_complete: bool,
}

#[derive(Clone, PartialEq)]
pub struct Question {
    pub game: Game,
    pub seed: Seed,
    pub move_by: Option<Strength>,
    pub advice: bool,
    pub analysis: bool,
}

type Step = fn(&Question, &mut Solver, &mut Findings);

impl Question {
    /// Sends each finding as it comes.
    pub fn ask(self, stage: &Stage) -> Job<Findings> {
        let (elapsed, mut steps) = (stage.stopwatch(), self.steps().into_iter().peekable());
        let is_late = move || elapsed() > Budget::WINDOW_TIME.as_secs_f64();
        let (mut solver, mut findings) = (
            Solver::new(Budget::new(Budget::WINDOW_MEMORY, is_late)),
            Findings::default(),
        );
        stage.in_slices(move |worker| {
            let Some(step) = steps.peek() else {
                return ControlFlow::Break(());
            };
            let (was_paused, should_pause, mut found) = (
                worker.should_pause(),
                worker.should_pause(),
                findings.clone(),
            );
            solver.stop_when(move || should_pause() || is_late());
            step(&self, &mut solver, &mut found);
            // A step that was cut short is taken again. The solver remembers how far it got.
            if !was_paused() || is_late() {
                steps.next();
                findings = found;
                worker.send(findings.clone());
            }
            ControlFlow::Continue(())
        })
    }

    /// From the cheapest to the dearest.
    fn steps(&self) -> Vec<Step> {
        let (is_puzzle, analysis) = (self.game.mode() == Mode::Puzzle, self.analysis);
        let steps: [(bool, Step); _] = [
            (self.move_by.is_some(), |asked, solver, found| {
                let mut chance = asked.seed.chance(asked.game.moves().len() as u64);
                found.choice = asked
                    .move_by
                    .and_then(|strength| solver.choose(&asked.game, strength, &mut chance));
            }),
            (is_puzzle, |asked, solver, found| {
                found.prospect = Some(solver.prospect(asked.game.board()))
            }),
            (self.advice, |asked, solver, found| {
                found.hint = Some(solver.hint(&asked.game))
            }),
            (analysis, |asked, solver, found| {
                found.winner = solver.winner(&asked.game)
            }),
            (analysis, |asked, solver, found| {
                found.verdicts = solver.verdicts(&asked.game)
            }),
            (analysis && !is_puzzle, |asked, solver, found| {
                found.outcome = solver.outcome(asked.game.board())
            }),
            (analysis && !is_puzzle, |asked, solver, found| {
                found.value = solver.value(asked.game.board())
            }),
            (analysis && !is_puzzle, |asked, solver, found| {
                found.tree = solver.tree(&asked.game, TREE_DEPTH)
            }),
            (analysis, |asked, solver, found| {
                found.review = solver.review(&asked.game)
            }),
            (true, |_, _, found| found.is_complete = true),
        ];
        steps
            .into_iter()
            .filter_map(|(is_wanted, step)| is_wanted.then_some(step))
            .collect()
    }
}

/// A budget whose clock starts now.
pub fn budget(stage: &Stage, memory: usize, time: Duration) -> Budget {
    let elapsed = stage.stopwatch();
    Budget::new(memory, move || elapsed() > time.as_secs_f64())
}
