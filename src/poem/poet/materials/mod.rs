//! Reads the files that the options name, and says what a link may carry of them.

use std::path::Path;
use std::sync::Arc;

use super::fill;
use crate::files::document::{self, Document};
use crate::files::user_files;
use crate::poem::advice::{ADDED_WORDS, GIVEN_WORDS};
use crate::poem::error::{self, Error, Problem};
use crate::poem::options::Options;
use crate::poem::template::text::Template;
use crate::poem::template::{one_column, parser, shipped};
use crate::poem::word_list::list::{self, WordList};

/// Text that the user supplied, and that a poem may show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnText {
    /// Where it is, as an error would say: "words.csv, line 3" or "--fill".
    pub place: String,
    /// A line of a template, or a word.
    pub text: String,
}

#[derive(Debug, Default)]
pub(super) struct Materials {
    pub template: Arc<Template>,
    /// What errors call the template.
    pub template_name: String,
    pub list: Option<Arc<WordList>>,
    /// The word that `--fill` gives each blank.
    pub fill: Vec<Option<String>>,
    pub own_text: Vec<OwnText>,
    /// What was guessed in reading the template.
    pub template_notes: Vec<String>,
}

impl Materials {
    pub fn read(default_template: &str, options: &Options) -> Result<Self, Error> {
        let mut materials = Self::default();
        match &options.template {
            Some(path) => materials.read_template(path)?,
            None => materials.parse_template(default_template, shipped::DEFAULT_NAME)?,
        }
        if options.words.is_some() || !options.add.is_empty() {
            materials.read_list(options)?;
        }
        materials.read_fill(options.fill.as_deref().unwrap_or(""))?;
        Ok(materials)
    }

    fn parse_template(&mut self, text: &str, name: &str) -> Result<(), Error> {
        self.template = Arc::new(parser::parse(text, name)?);
        self.template_name = name.to_owned();
        Ok(())
    }

    fn read_template(&mut self, path: &Path) -> Result<(), Error> {
        let name = path.display().to_string();
        if let Some(text) = shipped_text(path) {
            return self.parse_template(text, &name);
        }
        if !name.contains(['.', '/', '\\']) && !user_files::exists(path) {
            let names: Vec<&str> = shipped::shipped_templates().collect();
            return Err(Problem::NoSuchTemplate(names.join(", ")).at(name));
        }
        let document = document::read(path, parser::MAX_BYTES)?;
        for remark in document.remarks() {
            self.template_notes.push(format!("{name}: {remark}."));
        }
        let mut text = document.text();
        if matches!(document, Document::Plain(_)) && is_csv(path) {
            let column = one_column::read(&text);
            if let Some(mark) = column.doubtful_padding {
                self.template_notes.push(format!(
                    "{name}: every line ends in \"{mark}\", which is read as an empty cell. To \
                     keep it, save the template as .txt."
                ));
            }
            text = column.text;
        }
        self.parse_template(&text, &name)?;
        for (index, line) in parser::plain_lines(&text).into_iter().enumerate() {
            if !line.is_empty() {
                self.add_own_text(error::place(&name, index + 1), line);
            }
        }
        Ok(())
    }

    fn read_list(&mut self, options: &Options) -> Result<(), Error> {
        let mut name = ADDED_WORDS.to_owned();
        let mut document = None;
        let mut has_braces = false;
        if let Some(path) = &options.words {
            name = path.display().to_string();
            let read = document::read(path, list::MAX_BYTES)?;
            let text = read.text();
            has_braces = text.contains('{');
            // This is also how a file that is dropped on the window finds its option.
            if has_braces && parser::parse(&text, &name).is_ok() {
                return Err(Problem::TemplateForList.at(name));
            }
            document = Some(read);
        }
        let list = WordList::read(document, &name, options)?;
        // Any other text is shown to the teacher, who may find words in it.
        if list.page.is_empty() || (has_braces && list.entries.is_empty()) {
            return Err(Problem::NoWords.at(name));
        }
        for entry in list.entries.iter().filter(|entry| entry.is_used()) {
            self.add_own_text(error::place(&name, entry.line), entry.text.clone());
        }
        self.list = Some(Arc::new(list));
        Ok(())
    }

    fn read_fill(&mut self, value: &str) -> Result<(), Error> {
        let blanks = self.template.slots.len();
        let words = fill::parse(value, blanks).map_err(|problem| problem.at(GIVEN_WORDS))?;
        for word in words.iter().flatten() {
            self.add_own_text(GIVEN_WORDS.to_owned(), word.clone());
        }
        self.fill = words;
        Ok(())
    }

    fn add_own_text(&mut self, place: String, text: String) {
        self.own_text.push(OwnText { place, text });
    }

    /// Lets a link carry the template and the words as they were understood.
    pub fn share(&self, options: &Options) {
        if let Some(path) = &options.template
            && shipped_text(path).is_none()
        {
            let template = self.template.clone();
            let is_csv = is_csv(path);
            user_files::share_as(path, move || shared_template(&template, is_csv));
        }
        if let Some(path) = &options.words
            && let Some(list) = self.list.clone()
        {
            user_files::share_as(path, move || list.to_text().into_bytes());
        }
    }
}

fn shared_template(template: &Template, is_csv: bool) -> Vec<u8> {
    // The mark keeps a template that starts like a PDF or a zip archive from being taken for one.
    let mut text = "\u{feff}".to_owned();
    if is_csv {
        text += &one_column::write(&template.to_text());
    } else {
        text += &template.to_text();
    }
    text.into_bytes()
}

/// The same options without those that are about one run or one poem, and with paths that lead to
/// the same files from any folder.
pub(super) fn lasting(options: &Options) -> Options {
    let mut lasting = Options {
        count: None,
        fill: None,
        lock: Vec::new(),
        list: None,
        ..options.clone()
    };
    if let Some(path) = &options.template
        && shipped_text(path).is_none()
    {
        lasting.template = Some(user_files::from_anywhere(path));
    }
    if let Some(path) = &options.words {
        lasting.words = Some(user_files::from_anywhere(path));
    }
    lasting
}

fn shipped_text(path: &Path) -> Option<&'static str> {
    shipped::text(path.to_str()?)
}

fn is_csv(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("csv")
}

#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
