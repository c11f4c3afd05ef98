//! Reads what the options point to. It is the only part of the module that opens files.

use std::path::Path;

use super::error::{self, Error, Problem};
use super::options::Options;
use super::template::{self, Template};
use super::word::Word;
use super::{fill, sheet, shipped, word_list};
use crate::text_file;

/// Text that the user supplied, and that a poem may show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnText {
    /// Where it is, as an error would say: "words.csv, line 3" or "--fill".
    pub place: String,
    /// A line of a template, or a word.
    pub text: String,
}

#[derive(Debug)]
pub struct Materials {
    pub template: Template,
    /// What errors call the template.
    pub template_name: String,
    /// Every form of every word of `--words`.
    pub own_words: Vec<Word>,
    /// The word that `--fill` gives each blank.
    pub fill: Vec<Option<String>>,
    pub own_text: Vec<OwnText>,
}

impl Materials {
    pub fn read(default_template: &str, options: &Options) -> Result<Self, Error> {
        let mut own_text = Vec::new();
        let path = options.template.as_deref().unwrap_or(Path::new(shipped::DEFAULT));
        let template = match options.template {
            Some(_) => read_template(path, &mut own_text)?,
            None => Template::parse(default_template, shipped::DEFAULT)?,
        };
        let own_words = match &options.words {
            Some(path) => read_words(path, &mut own_text)?,
            None => Vec::new(),
        };
        let fill = fill::parse(options.fill.as_deref().unwrap_or(""), template.slots.len());
        let fill = fill.map_err(|problem| problem.at("--fill"))?;
        let filled = |text: &String| OwnText { place: "--fill".into(), text: text.clone() };
        own_text.extend(fill.iter().flatten().map(filled));
        Ok(Self { template, template_name: path.display().to_string(), own_words, fill, own_text })
    }
}

/// The same options without those that are about one run or one poem, and with paths that lead to
/// the same files from any folder.
pub fn lasting(options: &Options) -> Options {
    let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let template =
        |path| if shipped_text(path).is_some() { path.to_owned() } else { absolute(path) };
    Options {
        template: options.template.as_deref().map(template),
        words: options.words.as_deref().map(absolute),
        vocabulary: options.vocabulary,
        keep_syllables: options.keep_syllables,
        keep_sense: options.keep_sense,
        ..Options::default()
    }
}

fn shipped_text(path: &Path) -> Option<&'static str> {
    path.to_str().and_then(shipped::text)
}

fn read_template(path: &Path, own_text: &mut Vec<OwnText>) -> Result<Template, Error> {
    let name = path.display().to_string();
    if let Some(text) = shipped_text(path) {
        return Template::parse(text, &name);
    }
    if !name.contains(['.', '/', '\\']) && !path.exists() {
        let names = shipped::shipped_templates().collect::<Vec<_>>().join(", ");
        return Err(Problem::NoSuchTemplate(names).at(name));
    }
    let mut text = text_file::read(path, template::MAX_BYTES)?;
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
        text = sheet::only_column(&text);
    }
    let template = Template::parse(&text, &name)?;
    let lines = (1..).zip(template::plain_lines(&text)).filter(|(_, text)| !text.is_empty());
    own_text.extend(lines.map(|(line, text)| OwnText { place: error::place(&name, line), text }));
    Ok(template)
}

fn read_words(path: &Path, own_text: &mut Vec<OwnText>) -> Result<Vec<Word>, Error> {
    let name = path.display().to_string();
    let entries = word_list::parse(&text_file::read(path, word_list::MAX_BYTES)?, &name)?;
    let words = word_list::forms(&entries);
    let located = |entry: word_list::Entry| OwnText {
        place: error::place(&name, entry.line),
        text: entry.text,
    };
    own_text.extend(entries.into_iter().map(located));
    Ok(words)
}
