//! The sketch without its window: options, printed output and the clip.

mod resume;

use std::collections::HashSet;

use clap::builder::BoolishValueParser;
use clap::value_parser;
use sketchbook::classroom::{ClassroomStage, Medium, Output, Replay};
use sketchbook::poem::{self, Poem, Poet};
use sketchbook::prelude::*;
use sketchbook::stage::missing_character;

use crate::model::{Model, Printout, Publication, Review, Tab, Tool};

pub use resume::arguments_for;

pub const EXAMPLES: &[(&str, &str)] = &[
    (
        "--lesson intro --present",
        "A whole lesson, for a presenter remote",
    ),
    (
        "--seed 7 --count 3 --print",
        "Three poems, the same each time",
    ),
    (
        "--fill plums,icebox --vocabulary easy",
        "Keep two words, and draw easy ones for the rest",
    ),
    (
        "--template spelling --words week3.docx",
        "A poem from this week's spellings",
    ),
    (
        "--vocabulary easy --worksheet --count 28 --export class.pdf",
        "A sheet for each young pupil, and the key",
    ),
];
const POEMS_IN_A_CLIP: u64 = 6;
const SECONDS_FOR_A_POEM: f32 = 5.0;
const MOST_POEMS_IN_A_FILE: u64 = 1000;
const LAST_POEM: u64 = 1_000_000;

#[derive(clap::Args)]
#[group(id = "sketch")]
pub struct Options {
    #[command(flatten)]
    pub poems: poem::Options,

    /// Label each blank with its part of speech
    #[arg(long)]
    pub grammar: bool,

    /// The blank view: hide every word that is not locked
    #[arg(long)]
    pub worksheet: bool,

    /// Lay an anthology out to be printed on both sides and folded
    #[arg(long, requires = "count", conflicts_with = "worksheet")]
    booklet: bool,

    /// Whether to start on the screen that shows the words of --words. A window does, unless it
    /// brings back a poem
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new())]
    #[arg(hide_possible_values = true)]
    review: Option<bool>,

    /// Start at that poem of the seed
    #[arg(long = "poem", value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u64).range(1..=LAST_POEM))]
    pub number: u64,

    /// Start at that page of a long text
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    pub page: u16,

    /// What a click on a word does
    #[arg(long, ignore_case = true)]
    pub tool: Option<Tool>,

    /// How many single words the seed has drawn already
    #[arg(long, value_name = "N", default_value_t = 0, hide = true)]
    #[arg(value_parser = value_parser!(u64).range(..=LAST_POEM))]
    pub words_drawn: u64,
}

impl Options {
    /// The poet that they ask for, unless something in them has to be refused.
    pub fn poet(&mut self, stage: &Stage, template: &'static str) -> Result<Poet> {
        self.poems.banned = stage.kept_list()?;
        let poet = Poet::with_template(template, &self.poems)?;
        if stage.medium() != Medium::Text && self.poems.list.is_none() {
            self.check_count(stage)?;
            check_fonts(&poet)?;
        }
        self.check_list(stage, &poet)?;
        give_notes(stage, &poet, self.first_review(stage, &poet));
        // The poet's name for the template leads to it from any folder.
        self.poems.template = poet.options().template;
        Ok(poet)
    }

    /// What is to go to a printer, if anything is.
    pub fn printout(&self, stage: &Stage, model: &Model) -> Result<Option<Printout>> {
        let Some(publication) = self.publication(stage) else {
            return Ok(None);
        };
        Ok(Some(Printout {
            publication,
            poems: poems_for_paper(stage, model)?,
            pages: Vec::new(),
        }))
    }

    fn check_count(&self, stage: &Stage) -> Result {
        let Some(count) = self.poems.count else {
            return Ok(());
        };
        let is_pdf = stage.pdf_page().is_some();
        if self.booklet && !is_pdf {
            return Err(Error::input("--booklet needs a PDF to --export"));
        }
        if !is_pdf && !stage.is_clip() {
            let advice = "--count needs --print, --json or a PDF or a GIF to --export";
            return Err(Error::input(advice));
        }
        if count > MOST_POEMS_IN_A_FILE {
            let limit = format!("a file holds at most {MOST_POEMS_IN_A_FILE} poems");
            return Err(Error::input(format!("{limit}; ask for fewer")));
        }
        Ok(())
    }

    /// A window shows a list that has to be asked about. Anywhere else, the options must settle it.
    fn check_list(&self, stage: &Stage, poet: &Poet) -> Result {
        let has_window = stage.medium() == Medium::Window && self.poems.list.is_none();
        let pictures_the_list = stage.medium() == Medium::Picture && self.review == Some(true);
        if has_window || pictures_the_list {
            return Ok(());
        }
        if self.review != Some(false) {
            poet.check_nothing_is_unsure()?;
        }
        Ok(poet.check_list_has_words()?)
    }

    /// The teacher sees a list's words before the class sees a poem.
    pub fn first_review(&self, stage: &Stage, poet: &Poet) -> Option<Review> {
        let is_new_list = self.poems.words.is_some() && !poet.list_came_in_link();
        let brings_back_poem = self.poems.fill.is_some() || self.number > 1;
        let can_be_worked = stage.medium() == Medium::Window && stage.has_buttons();
        let is_due = is_new_list && can_be_worked && !brings_back_poem && !stage.is_in_lesson();
        if self.review.unwrap_or(is_due) {
            Some(Review::of(Tab::Document))
        } else {
            None
        }
    }

    /// An exported blank view is for a printer unless it is wide, and so is a PDF of many poems.
    fn publication(&self, stage: &Stage) -> Option<Publication> {
        let is_set = self.poems.count.is_some() && stage.pdf_page().is_some();
        let is_still = stage.medium() == Medium::Picture && !stage.is_clip();
        if is_set && self.worksheet {
            Some(Publication::ClassSet)
        } else if is_set && self.booklet {
            Some(Publication::Booklet)
        } else if is_set {
            Some(Publication::Anthology)
        } else if is_still && self.worksheet && stage.is_upright() {
            Some(Publication::Worksheet)
        } else {
            None
        }
    }
}

fn check_fonts(poet: &Poet) -> Result {
    for own in poet.own_text() {
        if let Some(letter) = missing_character(&own.text) {
            let place = &own.place;
            if cfg!(target_family = "wasm") {
                let problem = format!("{place}: no font has \"{letter}\"; spell it another way");
                return Err(Error::input(problem));
            }
            return Err(Error::input(format!(
                "{place}: no font has \"{letter}\" (U+{:04X}); install one that has, spell it \
                 another way, or use --print",
                letter as u32
            )));
        }
    }
    Ok(())
}

fn give_notes(stage: &Stage, poet: &Poet, review: Option<Review>) {
    for note in poet.notes_on_template() {
        stage.warn(note);
    }
    // The review says it all, beside each word.
    if review.is_some() {
        return;
    }
    if stage.medium() != Medium::Window {
        for note in poet.notes_on_list() {
            stage.warn(note);
        }
    } else if !poet.list_came_in_link() {
        // The notes would cover the poem.
        let mut ticked = poet.listed_words().iter().filter(|it| it.is_switched_on());
        let is_in_doubt = poet
            .check_nothing_is_unsure()
            .and(poet.check_list_has_words())
            .is_err();
        if is_in_doubt || ticked.any(|word| !word.is_used()) {
            stage.warn("Some listed words are not used. See Word list, under F2.");
        }
    }
}

fn poems_for_paper(stage: &Stage, model: &Model) -> Result<Vec<Poem>> {
    let count = model.first_options.count.unwrap_or(1) as usize;
    if count > 1 && !model.poet.can_vary(&model.poem) {
        let cause = "these options make only 1 different poem";
        return Err(Error::input(format!("{cause}; lock fewer words")));
    }
    let poems: Vec<Poem> = model.poems().take(count).collect();
    let different: HashSet<String> = poems.iter().map(Poem::text).collect();
    if different.len() < count {
        stage.warn(format!(
            "These options make only {} different poems, so some come again.",
            different.len()
        ));
    }
    Ok(poems)
}

pub fn print(_stage: &Stage, model: &Model, output: &mut Output) -> Result {
    if let Some(kind) = &model.first_options.list {
        for line in model.poet.list(kind)? {
            output.line(&line)?;
        }
        return Ok(());
    }
    let count = model.first_options.count.unwrap_or(1);
    for (_, poem) in (0..count).zip(model.poems()) {
        output.state(&poem, &poem)?;
    }
    Ok(())
}

/// A run of poems, each up for long enough to read.
pub fn replay(_stage: &Stage, model: &mut Model) -> Replay {
    let poems = model.first_options.count.unwrap_or(POEMS_IN_A_CLIP);
    Replay {
        moves: Vec::new(),
        steps: poems as usize - 1,
        pause: SECONDS_FOR_A_POEM,
    }
}

/// In a lesson the class picks the words, and not the machine.
pub fn first_tool(stage: &Stage) -> Tool {
    if stage.is_in_lesson() {
        Tool::Type
    } else {
        Tool::Redraw
    }
}
