//! Reads what stands between the braces of a blank, such as `plural noun, animal, 2 syllables`.

use crate::poem::error::Problem;
use crate::poem::lexicon::grammar::{Category, Tag, simplify};

const SEPARATORS: [char; 3] = [',', ':', ';'];
const NUMBER_NAMES: [&str; 9] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];

/// The parts of a blank, each as it was asked for.
#[derive(Default)]
pub struct Requests {
    pub tag: Option<Tag>,
    pub prompt: Option<String>,
    pub category: Option<Category>,
    pub syllables: Option<u8>,
    pub name: Option<String>,
    pub rhymes_with: Option<String>,
    pub same_as: Option<String>,
    pub asks_for_capital: bool,
}

impl Requests {
    pub fn parse(inside: &str) -> Result<Self, Problem> {
        let (kind, rest) = inside.split_once(SEPARATORS).unwrap_or((inside, ""));
        if simplify(kind) == "ask" {
            return Self::for_class(rest);
        }
        let mut requests = Self::default();
        match requests.add(kind.trim()) {
            Err(Problem::UnknownRequest(_)) if asks_for_name(kind) => {
                return Self::for_class(inside);
            }
            Err(Problem::UnknownRequest(_)) => return Err(Problem::UnknownKind(inside.to_owned())),
            result => result?,
        }
        for written in inside.split(SEPARATORS).skip(1) {
            requests.add(written.trim())?;
        }
        Ok(requests)
    }

    /// A prompt, which may have commas of its own, and the requests that may follow one.
    fn for_class(mut prompt: &str) -> Result<Self, Problem> {
        let mut requests = Self {
            tag: Some(Tag::Answer),
            ..Self::default()
        };
        while let Some((before, last)) = prompt.rsplit_once(SEPARATORS) {
            let request = simplify(last);
            if request != "capital" && !request.starts_with("called ") {
                break;
            }
            requests.add(last.trim())?;
            prompt = before;
        }
        if prompt.trim().is_empty() {
            return Err(Problem::NoPrompt);
        }
        requests.prompt = Some(prompt.trim().to_owned());
        Ok(requests)
    }

    fn add(&mut self, written: &str) -> Result<(), Problem> {
        let request = simplify(written);
        if let Some(tag) = Tag::from_name(&request) {
            // As in {noun, plural} and {verb, past tense}.
            if matches!(tag, Tag::PluralNoun | Tag::PastVerb) && self.tag == Some(tag.base_form()) {
                self.tag = None;
            }
            set_once(&mut self.tag, tag, written)
        } else if let Some(category) = Category::from_name(&request) {
            set_once(&mut self.category, category, written)
        } else if let Some(category) = plural_category(&request) {
            set_once(&mut self.tag, Tag::PluralNoun, written)?;
            set_once(&mut self.category, category, written)
        } else if let Some(name) = request.strip_prefix("called ") {
            set_once(&mut self.name, name.to_owned(), written)
        } else if let Some(name) = request.strip_prefix("rhymes with ") {
            set_once(&mut self.rhymes_with, name.to_owned(), written)
        } else if let Some(name) = request.strip_prefix("same as ") {
            set_once(&mut self.same_as, name.to_owned(), written)
        } else if let Some(count) = before_syllables(&request) {
            set_once(&mut self.syllables, parse_syllables(count)?, written)
        } else if request != "capital" {
            Err(Problem::UnknownRequest(written.to_owned()))
        } else if self.asks_for_capital {
            Err(Problem::RepeatedRequest(written.to_owned()))
        } else {
            self.asks_for_capital = true;
            Ok(())
        }
    }
}

fn set_once<T>(field: &mut Option<T>, value: T, written: &str) -> Result<(), Problem> {
    if field.is_some() {
        return Err(Problem::RepeatedRequest(written.to_owned()));
    }
    *field = Some(value);
    Ok(())
}

/// As in {plural animal}.
fn plural_category(request: &str) -> Option<Category> {
    Category::from_name(request.strip_prefix("plural ")?)
}

/// The "2" of "2 syllables".
fn before_syllables(request: &str) -> Option<&str> {
    let singular = request.strip_suffix('s').unwrap_or(request);
    singular.strip_suffix(" syllable")
}

/// As in {name}, {friend's name} and {name of a town}.
fn asks_for_name(kind: &str) -> bool {
    let kind = simplify(kind);
    let last_word = kind.rsplit(' ').next();
    kind.starts_with("name of ") || last_word == Some("name") || kind == "proper noun"
}

pub fn parse_syllables(count: &str) -> Result<u8, Problem> {
    for (number, name) in (1..).zip(NUMBER_NAMES) {
        if count == name || count.parse() == Ok(number) {
            return Ok(number);
        }
    }
    Err(Problem::BadSyllables(count.to_owned()))
}

pub fn check_category(category: Category, tag: Tag) -> Result<(), Problem> {
    if category.tag() == tag.base_form() {
        return Ok(());
    }
    Err(Problem::WrongCategory {
        category: category.label(),
        tag: tag.label(),
    })
}
