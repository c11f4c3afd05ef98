//! Undo and redo, for any state that can be cloned.

use std::collections::VecDeque;

/// How many steps can be undone. A bound keeps memory flat through a long lesson.
const DEPTH: usize = 1000;

/// The state now, the states before it, and the ones that were undone.
#[derive(Clone, Debug)]
pub struct History<T> {
    past: VecDeque<T>,
    now: T,
    undone: Vec<T>,
}

impl<T> History<T> {
    /// A history with nothing to undo yet.
    pub fn new(start: T) -> Self {
        Self {
            past: VecDeque::new(),
            now: start,
            undone: Vec::new(),
        }
    }

    /// A history that has been through `later` states since its `start`.
    pub fn through(start: T, later: impl IntoIterator<Item = T>) -> Self {
        let mut history = Self::new(start);
        for state in later {
            history.advance(state);
        }
        history
    }

    /// The current state.
    pub fn now(&self) -> &T {
        &self.now
    }

    /// Moves on to `next`, and forgets whatever was undone.
    pub fn push(&mut self, next: T) {
        self.undone.clear();
        self.advance(next);
    }

    /// Moves on to a copy of the current state, with `change` made to it.
    pub fn change(&mut self, change: impl FnOnce(&mut T))
    where
        T: Clone,
    {
        let mut next = self.now.clone();
        change(&mut next);
        self.push(next);
    }

    /// The current state, to change without making a step of it.
    pub fn now_mut(&mut self) -> &mut T {
        &mut self.now
    }

    /// Changes the current state without making a step of it.
    pub fn amend(&mut self, state: T) {
        self.now = state;
    }

    /// Goes one step back. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.past.pop_back() else {
            return false;
        };
        self.undone.push(std::mem::replace(&mut self.now, earlier));
        true
    }

    /// Undoes everything. Returns how many steps that was.
    pub fn rewind(&mut self) -> usize {
        let mut steps = 0;
        while self.undo() {
            steps += 1;
        }
        steps
    }

    /// Takes an undone step again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(later) = self.undone.pop() else {
            return false;
        };
        self.advance(later);
        true
    }

    /// The state that [`undo`](Self::undo) would go to.
    pub fn previous(&self) -> Option<&T> {
        self.past.back()
    }

    /// The state that [`redo`](Self::redo) would go to.
    pub fn undone(&self) -> Option<&T> {
        self.undone.last()
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn advance(&mut self, next: T) {
        if self.past.len() == DEPTH {
            self.past.pop_front();
        }
        self.past.push_back(std::mem::replace(&mut self.now, next));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_step_forgets_what_was_undone() {
        let mut history = History::new('a');
        history.push('b');
        history.push('c');
        assert!(history.undo() && history.undo() && !history.undo());
        assert!(history.redo());
        assert_eq!(*history.now(), 'b');
        history.push('d');
        assert!(!history.redo() && history.undo());
        assert_eq!(*history.now(), 'b');
    }

    #[test]
    fn only_the_oldest_steps_are_dropped() {
        let mut history = History::new(0);
        for step in 1..=DEPTH + 5 {
            history.push(step);
        }
        assert_eq!(history.rewind(), DEPTH);
        assert_eq!(*history.now(), 5);
    }
}
