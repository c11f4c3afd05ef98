//! The sketch without its window: options, printed output, the resume line and the GIF.

use std::collections::HashSet;

use sketchbook::poem::{self, Poem, Poet};
use sketchbook::stage::{self, Error, Medium, Output, Replay, Result, Sketch, Stage};

use crate::Model;
use crate::view::{Typeset, paper};

const EXAMPLES: &[(&str, &str)] = &[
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
        "--template haiku --words spellings.csv",
        "A haiku from this week's words",
    ),
    (
        "--worksheet --count 28 --export class.pdf",
        "A sheet for each pupil, and the key",
    ),
];
const POEMS_IN_A_GIF: u64 = 6;
const MOST_POEMS_IN_A_FILE: u64 = 1000;
/// After so many poems in a row that it has made before, a template is taken to have no more.
const TRIES: usize = 500;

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
    /// Start at that poem of the seed
    #[arg(long = "poem", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pub number: u64,
    /// Start at that page of a long text
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    pub page: u16,
}

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    let is_listing = |model: &Model| model.options.poems.list.is_some();
    sketch
        .examples(EXAMPLES)
        .print(print)
        .only_prints_when(is_listing)
        .resume(resume)
        .replay(replay)
        .lesson("intro", include_str!("intro.lesson"))
        .pdf_pages(|stage, model| {
            model
                .paper
                .as_ref()
                .map_or_else(|| Typeset::shown(stage, model).pages, Vec::len)
        })
}

/// Refuses options that ask for more than can be shown.
pub fn check(stage: &Stage, options: &Options, poet: &Poet) -> Result {
    poet.notes().iter().for_each(|note| stage.warn(note));
    match (stage.medium(), options.poems.count) {
        _ if options.poems.list.is_some() => return Ok(()),
        (Medium::Text, _) => return Ok(()),
        (_, Some(_)) if stage.pdf_page().is_none() && !stage.is_clip() => {
            return Err(Error::input(
                "--count needs --print, --json or a PDF or a GIF to --export",
            ));
        }
        (_, Some(count)) if count > MOST_POEMS_IN_A_FILE => {
            return Err(Error::input(format!(
                "a file holds at most {MOST_POEMS_IN_A_FILE} poems; lower --count"
            )));
        }
        _ => {}
    }
    for own in poet.own_text() {
        if let Some(character) = stage::missing_character(&own.text) {
            let cause = format!("no font has \"{character}\" (U+{:04X})", character as u32);
            return Err(Error::input(format!(
                "{}: {cause}; install one that has, spell it another way, or use --print",
                own.place
            )));
        }
    }
    Ok(())
}

/// The poem that `--fill` spells out, or else the one that `--poem` counts to.
pub fn first_poem(stage: &Stage, options: &Options, poet: &Poet) -> Poem {
    let skipped = if options.poems.fill.is_some() {
        0
    } else {
        options.number as usize - 1
    };
    poet.poems(stage.seed())
        .nth(skipped)
        .expect("the poems never run out")
}

/// The poem that is shown, and all that would follow it.
fn poems(stage: &Stage, model: &Model) -> impl Iterator<Item = Poem> {
    let (draft, seed, mut numbers) = (model.history.now(), stage.seed(), model.poems_drawn..);
    std::iter::successors(Some(draft.poem.clone()), move |poem| {
        Some(draft.poet.after(poem, &mut seed.chance(numbers.next()?)))
    })
}

/// An exported blank view is for a printer unless it is wide, and so is a PDF of many poems.
pub fn put_on_paper(stage: &Stage, mut model: Model) -> Result<Model> {
    let count = model
        .options
        .poems
        .count
        .filter(|_| stage.pdf_page().is_some());
    let is_still = stage.medium() == Medium::Picture && !stage.is_clip();
    if !(is_still && model.hides_words && stage.is_upright()) && count.is_none() {
        return Ok(model);
    }
    let (count, mut seen) = (count.unwrap_or(1) as usize, HashSet::new());
    let different: Vec<_> = poems(stage, &model)
        .take(count + TRIES)
        .filter(|poem| seen.insert(poem.text()))
        .take(count)
        .collect();
    if different.len() < count {
        return Err(Error::input(format!(
            "these options make only {} different poems; lower --count, or lock fewer words",
            different.len()
        )));
    }
    // The layout is that of paper from here on.
    model.paper = Some(Vec::new());
    model.paper = Some(paper::pages(stage, &model, &different));
    Ok(model)
}

fn print(stage: &Stage, model: &Model, output: &mut Output) -> Result {
    let (poet, options) = (&model.history.now().poet, &model.options.poems);
    if let Some(kind) = &options.list {
        return poet
            .list(kind)?
            .iter()
            .try_for_each(|line| output.line(line));
    }
    let mut poems = (0..options.count.unwrap_or(1)).zip(poems(stage, model));
    poems.try_for_each(|(_, poem)| output.state(&poem, &poem))
}

pub fn resume(model: &Model) -> Vec<String> {
    let draft = model.history.now();
    let mut options = draft.poet.resume_arguments(&draft.poem);
    for (option, number) in [
        ("--poem", model.poems_drawn),
        ("--page", model.page as u64 + 1),
    ] {
        options.extend(
            (number > 1)
                .then(|| [option.to_owned(), number.to_string()])
                .into_iter()
                .flatten(),
        );
    }
    options.extend(model.shows_grammar.then(|| "--grammar".to_owned()));
    options.extend(model.hides_words.then(|| "--worksheet".to_owned()));
    options
}

/// A run of poems, each up for long enough to read.
fn replay(_stage: &Stage, model: &mut Model) -> Replay {
    Replay {
        steps: model.options.poems.count.unwrap_or(POEMS_IN_A_GIF) as usize - 1,
        pause: 5.0,
    }
}
