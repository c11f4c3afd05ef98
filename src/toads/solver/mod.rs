//! The searches behind every answer, and the tables that they share.

mod bounds;
mod canonical;
mod contest;
mod experience;
mod forms;
mod length;
mod memo;
mod simplify;
mod strip;
mod swap;
mod values;
mod winner;

use super::Budget;
use super::budget::{Budgeted, OverBudget};
pub(super) use bounds::promise;
use canonical::Choices;
use contest::Results;
use experience::Experience;
use forms::{Form, Forms, ShapeId};
use length::MovesNeeded;
use memo::Memo;
pub(super) use strip::Strip;

/// Answers questions about positions until its [`Budget`] runs out.
///
/// It remembers what it has worked out, so ask one solver everything about one position. It
/// needs no more stack than the 1 MiB that Windows and browsers give a main thread.
pub struct Solver(Search);

impl Solver {
    /// A solver that knows nothing yet. Making one costs next to nothing.
    pub fn new(budget: Budget) -> Self {
        Self(Search {
            budget,
            tables: Tables::default(),
        })
    }

    /// Gives the budget a new check of when to stop. What was worked out is kept, so a question
    /// that was cut short can be asked again, and goes on from there.
    pub fn stop_when(&mut self, should_stop: impl FnMut() -> bool + Send + 'static) {
        self.0.budget.stop_when(Box::new(should_stop));
    }

    /// Runs one search. If it fills the memory, the next starts with empty tables.
    pub(super) fn attempt<T>(&mut self, run: impl FnOnce(&mut Search) -> Budgeted<T>) -> Option<T> {
        let answer = run(&mut self.0);
        if matches!(answer, Err(OverBudget::Memory)) {
            self.0.tables = Tables::default();
            self.0.budget.free_all();
        }
        answer.ok()
    }
}

/// The budget and the tables. The files of this folder each add their own methods to it.
pub(super) struct Search {
    budget: Budget,
    tables: Tables,
}

#[derive(Default)]
struct Tables {
    forms: Forms,
    /// The canonical form of a shape that may have reversible moves.
    canonical: Memo<ShapeId, Form>,
    sums: Memo<(ShapeId, ShapeId), Form>,
    negatives: Memo<ShapeId, Form>,
    spare_choices: Vec<Choices>,
    /// The value of a part.
    values: Memo<Strip, Form>,
    wins: Results,
    experience: Experience,
    lengths: Memo<Strip, MovesNeeded>,
    /// Whether the puzzle can be solved.
    swaps: Memo<Strip, bool>,
}

impl Search {
    /// Runs a search that gives up after so much work, which is the same on every machine.
    pub fn within<T>(
        &mut self,
        work: u64,
        run: impl FnOnce(&mut Self) -> Budgeted<T>,
    ) -> Budgeted<T> {
        self.budget.limit_work(Some(work));
        let answer = run(self);
        self.budget.limit_work(None);
        answer
    }
}
