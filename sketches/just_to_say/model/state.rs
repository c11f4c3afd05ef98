//! The poems so far, and how the present one is shown.

use std::path::PathBuf;

use sketchbook::poem::{self, Blank, Poem, Poet, Series};
use sketchbook::prelude::*;

use super::action::{Popup, Review, Tool};
use super::printout::Printout;

pub struct Model {
    pub history: History<Version>,
    /// The seed's run of poems.
    pub series: Series,
    /// How many single words this seed has drawn.
    pub words_drawn: u64,
    /// The text to use when no `--template` is named.
    pub default_template: &'static str,
    /// The options that the sketch started with.
    pub first_options: poem::Options,
    pub shows_grammar: bool,
    pub hides_words: bool,
    pub tool: Tool,
    pub popup: Option<Popup>,
    pub review: Option<Review>,
    /// Which page of a long text is shown, from 0.
    pub page: usize,
    /// What is being exported for a printer, if anything is.
    pub printout: Option<Printout>,
}

/// A poem with the poet who made it, so that going back brings its template back too.
#[derive(Clone)]
pub struct Version {
    pub poet: Poet,
    pub poem: Poem,
    /// Which of the seed's poems it is, from 1.
    pub number: u64,
}

impl Model {
    pub fn poem(&self) -> &Poem {
        &self.history.now().poem
    }

    pub fn poet(&self) -> &Poet {
        &self.history.now().poet
    }

    /// A poet like the present one, but with these options.
    pub fn poet_with(&self, options: &poem::Options) -> Result<Poet, poem::Error> {
        Poet::with_template(self.default_template, options)
    }

    /// The poem that is shown, and all that would follow it.
    pub fn poems(&self) -> impl Iterator<Item = Poem> {
        let series = self.series.clone();
        series.starting_with(self.poem().clone(), self.poet())
    }

    /// Whether a blank shows a line and no word.
    pub fn is_empty(&self, blank: &Blank) -> bool {
        blank.is_open || (self.hides_words && !blank.is_locked)
    }

    /// The shipped templates, and the teacher's own.
    pub fn templates(&self) -> Vec<PathBuf> {
        let mut templates: Vec<PathBuf> = poem::shipped_templates().map(PathBuf::from).collect();
        if let Some(own) = &self.first_options.template
            && !templates.contains(own)
        {
            templates.push(own.clone());
        }
        templates
    }

    /// The arguments that bring back the poem as it is shown.
    pub fn arguments(&self) -> Vec<String> {
        self.arguments_with(self.poet().options())
    }

    /// The same, from other options for the poet.
    pub fn arguments_with(&self, mut options: poem::Options) -> Vec<String> {
        options.start_with(self.poem());
        let mut arguments = options.to_arguments();
        if self.series.count() > 1 {
            arguments.push("--poem".to_owned());
            arguments.push(self.series.count().to_string());
        }
        if self.page > 0 {
            arguments.push("--page".to_owned());
            arguments.push((self.page + 1).to_string());
        }
        arguments.extend(self.view_arguments());
        arguments
    }

    pub fn view_arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        if self.shows_grammar {
            arguments.push("--grammar".to_owned());
        }
        if self.hides_words {
            arguments.push("--worksheet".to_owned());
        }
        arguments
    }

    /// Draws the seed's next poem, and keeps the earlier ones to go back to.
    pub fn new_poem(&mut self, poet: Poet) {
        let poem = self.series.next(&poet, &self.history.now().poem);
        let number = self.series.count();
        while self.history.can_redo() {
            self.history.redo();
        }
        self.history.push(Version { poet, poem, number });
        self.page = 0;
    }

    /// Changes the poem, as a step that can be undone.
    pub fn revise(&mut self, poem: Poem) {
        self.history.change(|version| version.poem = poem);
    }

    /// Single words count down from the far end, so they never disturb the seed's run of poems.
    pub fn chance_for_word(&mut self, seed: Seed) -> Chance {
        self.words_drawn += 1;
        seed.chance(u64::MAX - self.words_drawn)
    }
}
