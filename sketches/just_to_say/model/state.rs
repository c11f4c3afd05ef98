//! The poem, and how it is shown.

use std::path::PathBuf;

use sketchbook::classroom::DialogState;
use sketchbook::poem::{self, Blank, Poem, Poet, Series};
use sketchbook::prelude::*;

use super::action::{Popup, Review, Tool};
use super::printout::Printout;
use crate::TEMPLATE;

/// Far from the streams of chance that poems and single words use.
const FIRST_STREAM_FOR_BANS: u64 = 1 << 63;

pub struct Model {
    pub poet: Poet,
    pub poem: Poem,
    /// The seed's run of poems.
    pub series: Series,
    /// How many single words this seed has drawn.
    pub words_drawn: u64,
    /// The options that the sketch started with.
    pub first_options: poem::Options,
    pub shows_grammar: bool,
    pub hides_words: bool,
    pub tool: Tool,
    /// The one that it has unless another is picked.
    pub first_tool: Tool,
    pub popup: DialogState<Popup>,
    pub review: Option<Review>,
    /// Which page of a long text is shown, from 0.
    pub page: usize,
    /// What is being exported for a printer, if anything is.
    pub printout: Option<Printout>,
}

impl Model {
    /// A poet like the present one, but with these options.
    pub fn poet_with(&self, options: &poem::Options) -> Result<Poet, poem::Error> {
        Poet::with_template(TEMPLATE, options)
    }

    /// The poem that is shown, and all that would follow it.
    pub fn poems(&self) -> impl Iterator<Item = Poem> {
        let series = self.series.clone();
        series.starting_with(self.poem.clone(), &self.poet)
    }

    /// Whether a blank shows a line and no word.
    pub fn is_empty(&self, blank: &Blank) -> bool {
        blank.is_open || (self.hides_words && !blank.is_locked)
    }

    /// The poem as it is shown, with what is asked for in place of a hidden word.
    pub fn shown_text(&self) -> String {
        self.spelled_out(false)
    }

    /// The same, with the labels of the grammar view.
    pub fn text_read_aloud(&self) -> String {
        self.spelled_out(self.shows_grammar)
    }

    fn spelled_out(&self, has_labels: bool) -> String {
        let blanks = self.poem.blanks();
        let lines = if self.hides_words {
            self.poem.worksheet_lines()
        } else {
            self.poem.lines()
        };
        let mut texts = Vec::new();
        for line in lines {
            let mut text = String::new();
            for span in line {
                match span.blank {
                    Some(blank) if self.is_empty(&blanks[blank]) => {
                        text += &format!("({})", blanks[blank].hint);
                    }
                    Some(blank) if has_labels => {
                        text += &format!("{} ({})", span.text, blanks[blank].label);
                    }
                    _ => text += &span.text,
                }
            }
            texts.push(text);
        }
        texts.join("\n")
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
        self.arguments_with(self.poet.options())
    }

    /// The same, from other options for the poet.
    pub fn arguments_with(&self, mut options: poem::Options) -> Vec<String> {
        options.start_with(&self.poem);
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

    pub fn draw_next_poem(&mut self) {
        self.poem = self.series.next(&self.poet, &self.poem);
        self.page = 0;
    }

    /// Draws another word for each that has been banned since it was drawn.
    pub fn replace_banned_words(&mut self, seed: Seed) {
        for blank in self.poet.banned_blanks(&self.poem) {
            let mut chance = seed.chance(FIRST_STREAM_FOR_BANS + blank as u64);
            self.poem = self.poet.redraw(&self.poem, blank, &mut chance);
        }
    }

    /// Single words count down from the far end, so they never disturb the seed's run of poems.
    pub fn chance_for_word(&mut self, seed: Seed) -> Chance {
        self.words_drawn += 1;
        seed.chance(u64::MAX - self.words_drawn)
    }
}
