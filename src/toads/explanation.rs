//! Why a position has its value: both sides' options, and the step from them to the whole.

use super::budget::Budgeted;
use super::number::Number;
use super::solver::{Search, Strip};
use super::value::Term;
use super::{Board, Move, Side, Solver, Value};

/// A move that one side could make, and what the position is then worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValuedMove {
    /// The move itself.
    pub legal: Move,
    /// The value of the position that it leads to.
    pub value: Value,
    /// Whether its side has another move that is better, or an earlier one that is as good.
    pub is_dominated: bool,
}

/// The rule that leads from the options which are not dominated to the value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Neither side can move, so it is 0.
    NoMoves,
    /// The options are numbers, and it is the simplest number between them.
    SimplestNumber,
    /// Some option is no number, but whoever starts loses, so it is 0.
    StarterLoses,
    /// Some option is no number. It is the simplest number that no move matches or beats.
    SimplestUnbeaten,
    /// Both sides move to the same number, so it is that number plus star.
    SameNumber,
    /// The options are numbers, and the toads' is the greater.
    Switch,
    /// It is no number, and the options are as simple as they can be.
    NoSimplerForm,
    /// It is no number, and a reversible option has made way for what follows it.
    Reversible,
}

/// The value of a position, with all that it is made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    toads: Vec<ValuedMove>,
    frogs: Vec<ValuedMove>,
    /// What the whole position is worth.
    pub value: Value,
}

impl Explanation {
    /// Every move of `side`, from left to right.
    pub fn options(&self, side: Side) -> &[ValuedMove] {
        match side {
            Side::Toads => &self.toads,
            Side::Frogs => &self.frogs,
        }
    }

    /// The values of the options of `side` that are not dominated.
    pub fn best_values(&self, side: Side) -> Vec<&Value> {
        let mut values = Vec::new();
        for option in self.options(side) {
            if !option.is_dominated {
                values.push(&option.value);
            }
        }
        values
    }

    /// Whether the best options are all numbers. Each side then has one at the most.
    pub fn has_only_numbers(&self) -> bool {
        let mut values = self.best_values(Side::Toads);
        values.extend(self.best_values(Side::Frogs));
        values.iter().all(|value| value.as_number().is_some())
    }

    /// The rule that gives the value.
    pub fn reason(&self) -> Reason {
        let toads = self.best_terms(Side::Toads);
        let frogs = self.best_terms(Side::Frogs);
        let is_number = self.value.as_number().is_some();
        if toads.is_empty() && frogs.is_empty() {
            Reason::NoMoves
        } else if self.has_only_numbers() && is_number {
            Reason::SimplestNumber
        } else if self.has_only_numbers() && toads == frogs {
            Reason::SameNumber
        } else if self.has_only_numbers() {
            Reason::Switch
        } else if self.value.0 == Term::number(Number::ZERO) {
            Reason::StarterLoses
        } else if is_number {
            Reason::SimplestUnbeaten
        } else if self.value.0 == Term::with_options(toads, frogs) {
            Reason::NoSimplerForm
        } else {
            Reason::Reversible
        }
    }

    fn best_terms(&self, side: Side) -> Vec<Term> {
        let values = self.best_values(side);
        values.iter().map(|value| value.0.clone()).collect()
    }
}

impl Solver {
    /// The value of `board` and of every option. `None` past the budget.
    pub fn explain(&mut self, board: Board) -> Option<Explanation> {
        Some(Explanation {
            value: self.value(board)?,
            toads: self.attempt(|search| valued_moves(search, board, Side::Toads))?,
            frogs: self.attempt(|search| valued_moves(search, board, Side::Frogs))?,
        })
    }
}

fn valued_moves(search: &mut Search, board: Board, side: Side) -> Budgeted<Vec<ValuedMove>> {
    let moves = board.moves(side);
    let mut forms = Vec::new();
    for &legal in &moves {
        forms.push(search.value_as_form(Strip::from(board.after(legal)))?);
    }
    let mut valued = Vec::new();
    for (index, &form) in forms.iter().enumerate() {
        let mut is_dominated = forms[..index].contains(&form);
        for &other in &forms {
            if other != form && search.is_as_good(side, other, form)? {
                is_dominated = true;
            }
        }
        valued.push(ValuedMove {
            legal: moves[index],
            value: Value(search.term(form)?),
            is_dominated,
        });
    }
    Ok(valued)
}
