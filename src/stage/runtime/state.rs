//! A run in words: its title, its resume line and what `--print` says.

use std::iter::once;

use super::Run;
use super::options::{MOST_SECONDS, Paper};
use crate::stage::context::{Output, Purpose, Result};
use crate::theme::ThemeChoice;

impl Run {
    pub fn title(&self) -> String {
        let with_seed = || format!("{}: seed {}", self.program.about.name, self.stage.seed.0);
        self.ask(&self.program.functions.title)
            .unwrap_or_else(with_seed)
    }

    pub(super) fn status(&self) -> String {
        self.ask(&self.program.functions.status)
            .unwrap_or_else(|| self.title())
    }

    /// The options that bring back the sketch's state and the stage's settings.
    pub fn resume_options(&self) -> Vec<String> {
        [self.state_options(), self.look_options()].concat()
    }

    pub(super) fn state_options(&self) -> Vec<String> {
        self.options_for(Purpose::Resume)
    }

    pub(super) fn shared_options(&self) -> Vec<String> {
        self.options_for(Purpose::LinkToScreen)
    }

    fn options_for(&self, purpose: Purpose) -> Vec<String> {
        self.with_settings(match &self.program.functions.resume {
            Some(resume) => resume(&*self.model, purpose),
            None => self.invocation.own_words(&self.program),
        })
    }

    fn with_settings(&self, mut options: Vec<String>) -> Vec<String> {
        let flag = |name| self.invocation.flag(name);
        for (name, value) in self.settings() {
            options.extend([format!("--{name}"), value]);
        }
        if let Some(rate) = self.steps_a_second() {
            // Near enough to name one step.
            let per_second = 10_f64.powf(rate.log10().ceil().max(0.0) + 1.0);
            let seconds = ((self.stage.time * per_second).round() / per_second).min(MOST_SECONDS);
            options.extend([flag("at"), seconds.to_string()]);
            options.extend(self.is_paused.then(|| flag("paused")));
        }
        if self.stage.printing.is_on_paper && self.invocation.options.paper == Paper::Letter {
            options.extend([flag("paper"), "letter".to_owned()]);
        }
        options.extend(
            self.journal
                .code()
                .into_iter()
                .flat_map(|code| [flag("input"), code]),
        );
        options
    }

    /// What belongs to the room and not to the state.
    pub(super) fn look_options(&self) -> Vec<String> {
        let mut options = Vec::new();
        if self.stage.theme_choice != ThemeChoice::Light {
            options.extend(["--theme".to_owned(), self.stage.theme_choice.to_string()]);
        }
        options.extend((!self.stage.animates).then(|| "--no-animation".to_owned()));
        options.extend((!self.stage.has_buttons).then(|| self.invocation.flag("bare")));
        options
    }

    /// The seed and the parameters, each a name and a value.
    fn settings(&self) -> impl Iterator<Item = (&str, String)> {
        let parameters = self
            .stage
            .parameters
            .iter()
            .map(|each| (each.name, each.spell(each.value)));
        once(("seed", self.stage.seed.0.to_string())).chain(parameters)
    }

    pub fn print(&self, output: &mut Output) -> Result {
        match &self.program.functions.print {
            Some(print) => print(&self.stage, &*self.model, output)?,
            None => self.print_settings(output)?,
        }
        output.flush()
    }

    fn print_settings(&self, output: &mut Output) -> Result {
        let words: Vec<_> = self
            .settings()
            .map(|(name, value)| format!("{name} {value}"))
            .collect();
        let mut words = format!("{} with {}.", self.program.about.name, words.join(", "));
        let parameters = self
            .stage
            .parameters
            .iter()
            .map(|each| (each.name.to_owned(), each.json()));
        let mut json: serde_json::Map<_, _> = parameters
            .chain([("seed".to_owned(), self.stage.seed.0.into())])
            .collect();
        if self.steps_a_second().is_some() {
            words += &format!(" After {} steps.", self.stage.frame_count);
            json.entry("frame_count")
                .or_insert(self.stage.frame_count.into());
        }
        if let Some(status) = self.ask(&self.program.functions.status) {
            words += &format!(" {status}");
            json.entry("status").or_insert(status.into());
        }
        output.state(words, json)
    }
}
