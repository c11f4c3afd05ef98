//! Which dialog is open, and what was wrong with its last answer.

use super::Dialog;
use crate::stage::Controls;

/// A model keeps one of these. `D` is the sketch's own enum of its dialogs.
pub struct DialogState<D> {
    open: Option<D>,
    problem: Option<String>,
}

impl<D: Copy> DialogState<D> {
    /// No dialog is open.
    pub const CLOSED: Self = Self {
        open: None,
        problem: None,
    };

    /// Opens `dialog`, in the place of any other.
    pub fn open(&mut self, dialog: D) {
        self.open = Some(dialog);
        self.problem = None;
    }

    /// Opens a form again, to say why its answer was refused.
    pub fn ask_again(&mut self, form: D, problem: impl ToString) {
        self.open = Some(form);
        self.problem = Some(problem.to_string());
    }

    /// Closes whichever is open.
    pub fn close(&mut self) {
        *self = Self::CLOSED;
    }

    /// The one that is open.
    pub fn current(&self) -> Option<D> {
        self.open
    }

    /// Shows the open dialog as `describe` gives it, with any problem written on it.
    pub fn add_to<A: Clone + 'static>(
        &self,
        controls: &mut Controls<A>,
        describe: impl FnOnce(D) -> Dialog<A>,
    ) {
        if let Some(open) = self.open {
            controls.dialog(describe(open).problem(self.problem.clone()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problem_shown(state: &DialogState<&str>) -> Option<String> {
        let mut controls = Controls::default();
        state.add_to(&mut controls, |title| Dialog::form(title, |_| (), ()));
        controls.list.dialog?.problem
    }

    #[test]
    fn a_problem_is_shown_only_on_the_form_that_was_refused() {
        let mut state = DialogState::CLOSED;
        state.ask_again("Jumps", "Too many.");
        assert_eq!(problem_shown(&state).as_deref(), Some("Too many."));
        state.open("Level");
        assert_eq!(state.current(), Some("Level"));
        assert_eq!(problem_shown(&state), None);
        state.close();
        assert_eq!(state.current(), None);
    }
}
