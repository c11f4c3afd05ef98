//! The command-line options that say how poems are made.

use std::path::PathBuf;

use super::lexicon::table::Vocabulary;

/// How poems are made.
#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args)]
#[group(id = "poem")]
pub struct Options {
    /// With --print, --json or a PDF or GIF to --export, make this many poems
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,

    /// The words for the blanks, in order, such as plums,icebox,,share. An empty or missing one is
    /// drawn, and the given ones are then locked. Write \, for a comma in a word
    #[arg(long, value_name = "WORDS")]
    pub fill: Option<String>,

    /// The blanks that keep their words from poem to poem, counted from 1, such as 1,2
    #[arg(long, value_name = "BLANKS", value_delimiter = ',')]
    pub lock: Vec<usize>,

    /// A text with blanks such as {noun} or {plural noun}, or a shipped template: just-to-say,
    /// haiku, couplet, limerick, story or spelling
    #[arg(long, value_name = "FILE")]
    pub template: Option<PathBuf>,

    /// Your own words, which are used first: a text, a Word document or a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,

    /// More words, as a line of a list would have them. They need no --words
    #[arg(long, value_name = "WORDS")]
    pub add: Vec<String>,

    /// A word of --words that is to be used though it was not marked, or "line 3" or "column 2".
    /// Give the option once for each
    #[arg(long, value_name = "WORD")]
    pub take: Vec<String>,

    /// The same for what is not to be used
    #[arg(long, value_name = "WORD")]
    pub leave_out: Vec<String>,

    /// Read a word of --words another way, such as recieve=receive or "zorb=zorb (noun)"
    #[arg(long, value_name = "OLD=NEW")]
    pub correct: Vec<String>,

    /// How rare a word may be
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub vocabulary: Vocabulary,

    /// Keep the syllable counts of Williams's own words
    #[arg(long)]
    pub keep_syllables: bool,

    /// Keep the sense of Williams's poem: a food, in a container
    #[arg(long)]
    pub keep_sense: bool,

    /// Print every word that such a blank can draw, with its base form, and exit. TAG is nn, nns,
    /// vb, vbg, jj or what a template has in braces, such as adverb or "noun, animal"
    #[arg(long, value_name = "TAG")]
    pub list: Option<String>,

    /// Base forms, in any letter case, that are never drawn or listed in any form.
    #[arg(skip)]
    pub banned: Vec<String>,
}
