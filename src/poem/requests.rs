//! Reads what stands between the braces of a blank, such as `plural noun, animal, 2 syllables`.

use super::error::Problem;
use super::grammar::{Category, Tag, simplify};
use super::slot::Wish;

const SEPARATORS: [char; 3] = [',', ':', ';'];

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
    pub is_capitalised: bool,
}

impl Requests {
    pub fn parse(inside: &str) -> Result<Self, Problem> {
        let (kind, rest) = inside.split_once(SEPARATORS).unwrap_or((inside, ""));
        if simplify(kind) == "ask" {
            return Self::for_class(rest);
        }
        let mut requests = Self::default();
        for (position, written) in inside.split(SEPARATORS).map(str::trim).enumerate() {
            match requests.add(written) {
                Err(Problem::UnknownRequest(_)) if position == 0 && asks_for_name(kind) => {
                    return Self::for_class(inside);
                }
                Err(Problem::UnknownRequest(_)) if position == 0 => {
                    return Err(Problem::UnknownKind(inside.to_owned()));
                }
                result => result?,
            }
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
        match prompt.trim() {
            "" => Err(Problem::NoPrompt),
            prompt => Ok(Self {
                prompt: Some(prompt.to_owned()),
                ..requests
            }),
        }
    }

    fn add(&mut self, written: &str) -> Result<(), Problem> {
        let request = simplify(written);
        let after = |start| request.strip_prefix(start).map(str::to_owned);
        let count = request
            .strip_suffix(" syllables")
            .or(request.strip_suffix(" syllable"));

        let is_repeated = if let Some(tag) = Tag::from_name(&request) {
            match (self.tag.replace(tag), tag) {
                // As in {noun, plural} and {verb, past tense}.
                (Some(Tag::Noun), Tag::PluralNoun) | (Some(Tag::Verb), Tag::PastVerb) => false,
                (None, _) => false,
                (Some(_), _) => true,
            }
        } else if let Some(category) = Category::from_name(&request) {
            self.category.replace(category).is_some()
        } else if let Some(category) = after("plural ").as_deref().and_then(Category::from_name) {
            self.tag.replace(Tag::PluralNoun).is_some() | self.category.replace(category).is_some()
        } else if let Some(name) = after("called ") {
            self.name.replace(name).is_some()
        } else if let Some(name) = after("rhymes with ") {
            self.rhymes_with.replace(name).is_some()
        } else if let Some(name) = after("same as ") {
            self.same_as.replace(name).is_some()
        } else if let Some(count) = count {
            self.syllables.replace(parse_syllables(count)?).is_some()
        } else if request == "capital" {
            std::mem::replace(&mut self.is_capitalised, true)
        } else {
            return Err(Problem::UnknownRequest(written.to_owned()));
        };
        if is_repeated {
            Err(Problem::RepeatedRequest(written.to_owned()))
        } else {
            Ok(())
        }
    }

    pub fn wish(&self, inside: &str) -> Result<Wish, Problem> {
        let implied = self.category.map(|category| category.part().tags()[0]);
        let tag = self
            .tag
            .or(implied)
            .ok_or_else(|| Problem::UnknownKind(inside.to_owned()))?;
        if let Some(category) = self.category {
            check_category(category, tag)?;
        }
        Ok(Wish {
            category: self.category,
            syllables: self.syllables,
            ..Wish::plain(tag)
        })
    }
}

/// As in {name}, {friend's name} and {name of a town}.
fn asks_for_name(kind: &str) -> bool {
    let kind = simplify(kind);
    kind.starts_with("name of ") || kind.rsplit(' ').next() == Some("name") || kind == "proper noun"
}

pub fn parse_syllables(count: &str) -> Result<u8, Problem> {
    const NAMES: [&str; 9] = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let found = (1..)
        .zip(NAMES)
        .find(|&(number, name)| count == name || count.parse() == Ok(number));
    found
        .map(|(number, _)| number)
        .ok_or_else(|| Problem::BadSyllables(count.to_owned()))
}

pub fn check_category(category: Category, tag: Tag) -> Result<(), Problem> {
    if category.part() == tag.part() {
        Ok(())
    } else {
        Err(Problem::WrongCategory {
            category: category.label(),
            tag: tag.label(),
        })
    }
}
