//! Reads what the options point to. It is the only part of the module that opens files.

use std::path::Path;

use super::error::{self, Error, Problem};
use super::options::Options;
use super::template::{self, Template};
use super::word_list::{self, WordList};
use super::{fill, one_column, shipped};
use crate::{text_file, user_files};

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
    pub list: Option<WordList>,
    /// The word that `--fill` gives each blank.
    pub fill: Vec<Option<String>>,
    pub own_text: Vec<OwnText>,
    /// What was guessed in reading the template.
    pub notes: Vec<String>,
}

impl Materials {
    pub fn read(default_template: &str, options: &Options) -> Result<Self, Error> {
        let (mut own_text, mut notes) = (Vec::new(), Vec::new());
        let path = options
            .template
            .as_deref()
            .unwrap_or(Path::new(shipped::DEFAULT));
        let template = match options.template {
            Some(_) => read_template(path, &mut own_text, &mut notes)?,
            None => Template::parse(default_template, shipped::DEFAULT)?,
        };
        let list = options
            .words
            .as_ref()
            .map(|path| read_words(path, &mut own_text))
            .transpose()?;
        let fill = fill::parse(options.fill.as_deref().unwrap_or(""), template.slots.len());
        let fill = fill.map_err(|problem| problem.at("--fill"))?;
        let filled = |text: &String| OwnText {
            place: "--fill".into(),
            text: text.clone(),
        };
        own_text.extend(fill.iter().flatten().map(filled));
        Ok(Self {
            template,
            template_name: path.display().to_string(),
            list,
            fill,
            own_text,
            notes,
        })
    }
}

/// The same options without those that are about one run or one poem, and with paths that lead to
/// the same files from any folder.
pub fn lasting(options: &Options) -> Options {
    let absolute = user_files::from_anywhere;
    let template = |path: &Path| {
        if shipped_text(path).is_some() {
            path.to_owned()
        } else {
            absolute(path)
        }
    };
    Options {
        template: options.template.as_deref().map(template),
        words: options.words.as_deref().map(absolute),
        vocabulary: options.vocabulary,
        keep_syllables: options.keep_syllables,
        keep_sense: options.keep_sense,
        banned: options.banned.clone(),
        ..Options::default()
    }
}

fn shipped_text(path: &Path) -> Option<&'static str> {
    path.to_str().and_then(shipped::text)
}

fn read_template(
    path: &Path,
    own_text: &mut Vec<OwnText>,
    notes: &mut Vec<String>,
) -> Result<Template, Error> {
    let name = path.display().to_string();
    if let Some(text) = shipped_text(path) {
        return Template::parse(text, &name);
    }
    if !name.contains(['.', '/', '\\']) && !user_files::exists(path) {
        let names = shipped::shipped_templates().collect::<Vec<_>>().join(", ");
        return Err(Problem::NoSuchTemplate(names).at(name));
    }
    let mut text = text_file::read(path, template::MAX_BYTES)?;
    if path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
    {
        let column = one_column::read(&text);
        notes.extend(column.doubtful_padding.map(|mark| {
            format!(
                "{name}: every line ends in \"{mark}\", which is read as an empty cell. To keep \
                 it, save the template as .txt."
            )
        }));
        text = column.text;
    }
    let template = Template::parse(&text, &name)?;
    let lines = (1..)
        .zip(template::plain_lines(&text))
        .filter(|(_, text)| !text.is_empty());
    own_text.extend(lines.map(|(line, text)| OwnText {
        place: error::place(&name, line),
        text,
    }));
    Ok(template)
}

fn read_words(path: &Path, own_text: &mut Vec<OwnText>) -> Result<WordList, Error> {
    let name = path.display().to_string();
    let list = WordList::parse(&text_file::read(path, word_list::MAX_BYTES)?, &name)?;
    let located = |entry: &word_list::Entry| OwnText {
        place: error::place(&name, entry.line),
        text: entry.text.clone(),
    };
    own_text.extend(list.entries.iter().map(located));
    Ok(list)
}
