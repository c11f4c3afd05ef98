//! The look that a device asks for. It is no part of a state, so no address or record repeats it.

use crate::stage::runtime::{Change, Run, Session, StageOption, Update};
use crate::theme::ThemeChoice;

#[derive(Clone, Copy)]
pub struct Device {
    pub is_dark: bool,
    /// Whether it asks for less motion.
    pub is_calm: bool,
}

impl Device {
    fn theme(self) -> ThemeChoice {
        if self.is_dark {
            ThemeChoice::Dark
        } else {
            ThemeChoice::Light
        }
    }

    /// They go before a state's own options, which may overrule them.
    pub fn options(self) -> Vec<String> {
        let mut options = vec!["--theme".to_owned(), self.theme().to_string()];
        if self.is_calm {
            options.push("--no-animation".to_owned());
        }
        options
    }

    /// The options for whatever of a `run`'s look the user has chosen.
    pub fn chosen_look(self, run: &Run) -> Vec<String> {
        let mut options = Vec::new();
        if run.stage.theme_choice != self.theme() {
            options.push(run.invocation.flag(StageOption::Theme));
            options.push(run.stage.theme_choice.to_string());
        }
        if !run.stage.animates && !self.is_calm {
            options.push(run.invocation.flag(StageOption::NoAnimation));
        }
        if !run.stage.has_buttons {
            options.push(run.invocation.flag(StageOption::Bare));
        }
        if run.stage.is_for_pupils {
            options.push(run.invocation.flag(StageOption::ForPupils));
        }
        options
    }

    /// Leaves in a record only the look that the user has chosen.
    pub fn leave_out_of(self, update: &mut Update, run: &Run) {
        let look = match update {
            Update::Begin(record) => &mut record.look,
            Update::Change(Change::Look(look)) => look,
            _ => return,
        };
        let list = run.invocation.flags().take(&[StageOption::KeptList], look);
        *look = [self.chosen_look(run), list].concat();
    }

    /// Takes a `session` over from the device's settings `before`, unless the user has chosen others.
    pub fn take_over(self, before: Self, session: &mut Session) {
        let stage = &mut session.run_mut().stage;
        if stage.animates != before.is_calm {
            stage.animates = !self.is_calm;
        }
        if stage.theme_choice == before.theme() {
            stage.theme_choice = self.theme();
            session.read_theme();
        }
    }
}
