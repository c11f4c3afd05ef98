//! What a run begins with, before it has a model.

use std::any::Any;
use std::rc::Rc;

use crate::chance::Seed;
use crate::nannou::prelude::default;
use crate::stage::context::{
    Error, LinkedLines, Medium, Page, Parameter, Printing, Result, Services, Stage, Value, warn,
};
use crate::stage::runtime::journal::Journal;
use crate::stage::runtime::options::{Size, StageOptions};
use crate::stage::runtime::program::Program;
use crate::theme::{Theme, ThemeChoice};

type PageAddress = Rc<dyn Fn(&str) -> Option<String>>;

/// What only a platform can supply.
#[derive(Clone)]
pub struct Surroundings {
    pub medium: Medium,
    /// For when the options name none.
    pub seed: Seed,
    pub services: Services,
    /// The address of the page on the web that has the sketch of a name.
    pub page_address: PageAddress,
    pub linked_lines: LinkedLines,
    pub is_in_lesson: bool,
}

impl Surroundings {
    /// For a run that is only being tried.
    pub fn for_trial(&self) -> Self {
        Self {
            services: self.services.idle(),
            ..self.clone()
        }
    }
}

/// The seed and the sliders as they are once all of a journal has been played.
#[derive(Clone)]
pub struct Settings {
    pub seed: Seed,
    pub parameters: Vec<Parameter>,
}

/// What belongs to the room, and not to the state.
#[derive(Clone)]
pub struct Look {
    pub theme: Theme,
    pub theme_choice: ThemeChoice,
    pub animates: bool,
    pub has_buttons: bool,
    pub is_for_pupils: bool,
}

impl Settings {
    pub fn given(
        program: &Program,
        matches: &clap::ArgMatches,
        options: &StageOptions,
        around: &Surroundings,
    ) -> Self {
        let mut parameters = program.parameters.clone();
        for parameter in &mut parameters {
            warn_of_default(parameter);
            if let Some(value) = matches.get_one::<Value>(parameter.name) {
                parameter.value = value.clone();
            }
        }
        Self {
            seed: options.seed.map_or(around.seed, Seed),
            parameters,
        }
    }

    /// The seed at the point that the `journal` has reached.
    pub fn seed_for_now(&self, journal: &Journal) -> Seed {
        journal.seed_until_changed().unwrap_or(self.seed)
    }

    /// A parameter's value at the point that the `journal` has reached.
    pub fn value_for_now(&self, index: usize, journal: &Journal) -> Value {
        let parameter = &self.parameters[index];
        match journal.value_until_turned(parameter.name) {
            Some(text) => parameter.parse(text).unwrap_or(parameter.value.clone()),
            None => parameter.value.clone(),
        }
    }
}

impl Look {
    pub fn given(options: &StageOptions) -> Result<Self> {
        Ok(Self {
            theme: options.theme.load().map_err(Error::input)?,
            theme_choice: options.theme.clone(),
            animates: !options.no_animation,
            has_buttons: !options.bare,
            is_for_pupils: options.for_pupils,
        })
    }

    pub fn of(stage: &Stage) -> Self {
        Self {
            theme: stage.theme.clone(),
            theme_choice: stage.theme_choice.clone(),
            animates: stage.animates,
            has_buttons: stage.has_buttons,
            is_for_pupils: stage.is_for_pupils,
        }
    }

    pub fn put_on(self, stage: &mut Stage) {
        stage.theme = self.theme;
        stage.theme_choice = self.theme_choice;
        stage.animates = self.animates;
        stage.has_buttons = self.has_buttons;
        stage.is_for_pupils = self.is_for_pupils;
    }
}

fn warn_of_default(parameter: &Parameter) {
    if !parameter.has_default_in_range() {
        warn(format!(
            "The default of \"{}\" is not {}. Change it, or the range.",
            parameter.name,
            parameter.expected()
        ));
    }
}

/// All that a run is made from, beside its program and its options.
pub struct Setup {
    pub around: Surroundings,
    pub settings: Settings,
    pub look: Look,
    pub journal: Journal,
}

impl Setup {
    pub fn stage(&self, program: &Program, options: &StageOptions, layers: Rc<dyn Any>) -> Stage {
        let mut parameters = self.settings.parameters.clone();
        for (index, parameter) in parameters.iter_mut().enumerate() {
            parameter.value = self.settings.value_for_now(index, &self.journal);
        }
        let pixels = options.size.and_then(Size::pixels);
        let pixels = pixels.unwrap_or(program.size.as_uvec2());
        let services = match self.around.medium {
            Medium::Window => self.around.services,
            _ => self.around.services.at_once(),
        };
        Stage {
            medium: self.around.medium,
            seed: self.settings.seed_for_now(&self.journal),
            parameters,
            theme: self.look.theme.clone(),
            theme_choice: self.look.theme_choice.clone(),
            page: Page::fit(program.size, None, pixels, 1.0),
            is_clip: options.exports_a_clip(),
            scale_factor: 1.0,
            printing: Printing {
                is_on_paper: false,
                paper: options.paper.size(),
                page: options.exports("pdf").then_some(0),
            },
            has_buttons: self.look.has_buttons,
            are_buttons_away: false,
            is_for_pupils: self.look.is_for_pupils,
            is_in_lesson: self.around.is_in_lesson,
            animates: self.look.animates,
            is_new: false,
            is_touch_screen: false,
            can_undo: false,
            can_redo: false,
            is_replaying: !self.journal.entries().is_empty(),
            is_changing: false,
            time: 0.0,
            frame_count: 0,
            playhead: 0.0,
            mouse: None,
            last_mouse: Default::default(),
            keys_down: Vec::new(),
            buttons_down: Vec::new(),
            focus: default(),
            layers,
            services,
            inbox: default(),
            list_file: program.about.list_file,
            linked_lines: self.around.linked_lines.clone(),
            requests: default(),
        }
    }
}
