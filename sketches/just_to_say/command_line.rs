//! The sketch without its window: options, printed output, the resume line and the GIF.

use sketchbook::poem::{self, Poet};
use sketchbook::stage::{self, Error, Medium, Output, Replay, Result, Sketch, Stage};

use crate::Model;

const EXAMPLES: &[(&str, &str)] = &[
    ("--seed 7 --count 3 --print", "Three poems, the same each time"),
    ("--fill plums,icebox --vocabulary easy", "Keep two words, and draw easy ones for the rest"),
    ("--template haiku --words spellings.csv", "A haiku from this week's words"),
    ("--worksheet --export sheet.png --size 2480x3508", "A worksheet for A4 paper"),
];
const POEMS_IN_A_GIF: u64 = 6;
const MOST_POEMS_IN_A_GIF: u64 = 1000;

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
}

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    let is_listing = |model: &Model| model.options.poems.list.is_some();
    sketch
        .examples(EXAMPLES)
        .print(print)
        .only_prints_when(is_listing)
        .resume(resume)
        .replay(replay)
}

/// Refuses options that ask for more than can be shown.
pub fn check(stage: &Stage, options: &Options, poet: &Poet) -> Result {
    match (stage.medium(), options.poems.count) {
        _ if options.poems.list.is_some() => return Ok(()),
        (Medium::Text, _) => return Ok(()),
        (Medium::Window, Some(_)) => {
            return Err(Error::input("--count needs --print, --json or a GIF to --export"));
        }
        (_, Some(count)) if count > MOST_POEMS_IN_A_GIF => {
            return Err(Error::input(format!(
                "a GIF holds at most {MOST_POEMS_IN_A_GIF} poems; lower --count"
            )));
        }
        _ => {}
    }
    for own in poet.own_text() {
        if let Some(character) = stage::missing_character(&own.text) {
            let cause = format!("the font has no \"{character}\" (U+{:04X})", character as u32);
            return Err(Error::input(format!(
                "{}: {cause}; spell it another way, or use --print",
                own.place
            )));
        }
    }
    Ok(())
}

fn print(stage: &Stage, model: &Model, output: &mut Output) -> Result {
    let (poet, options) = (&model.history.now().poet, &model.options.poems);
    if let Some(kind) = &options.list {
        return poet.list(kind)?.iter().try_for_each(|line| output.line(line));
    }
    let mut poems = (0..options.count.unwrap_or(1)).zip(poet.poems(stage.seed()));
    poems.try_for_each(|(_, poem)| output.state(&poem, &poem))
}

fn resume(model: &Model) -> Vec<String> {
    let draft = model.history.now();
    let mut options = draft.poet.resume_arguments(&draft.poem);
    options.extend(model.shows_grammar.then(|| "--grammar".to_owned()));
    options.extend(model.hides_words.then(|| "--worksheet".to_owned()));
    options
}

/// A run of poems, each up for long enough to read.
fn replay(_stage: &Stage, model: &mut Model) -> Replay {
    Replay { steps: model.options.poems.count.unwrap_or(POEMS_IN_A_GIF) as usize - 1, pause: 5.0 }
}
