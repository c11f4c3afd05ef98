//! The blanks of a template: what each asks for, and how they are tied to each other.

use rustc_hash::FxHashMap;

use super::error::Problem;
use super::grammar::{Category, Tag, Tags};
use super::requests::Requests;

/// What a blank asks of a word, whatever the other blanks hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wish {
    pub tag: Tag,
    pub category: Option<Category>,
    pub syllables: Option<u8>,
    /// The other forms that repeats show the word in.
    pub repeated_as: Tags,
    /// Whether it follows an article, as there is no such thing as "a rice".
    pub is_counted: bool,
}

impl Wish {
    pub fn plain(tag: Tag) -> Self {
        Self {
            tag,
            category: None,
            syllables: None,
            repeated_as: Tags::default(),
            is_counted: false,
        }
    }

    /// In plain words: "noun, animal, 2 syllables".
    pub fn describe(self) -> String {
        let category = self
            .category
            .map(|category| format!(", {}", category.label()));
        let syllables = self.syllables.map(|count| match count {
            1 => ", 1 syllable".to_owned(),
            _ => format!(", {count} syllables"),
        });
        self.tag.label().to_owned() + &category.unwrap_or_default() + &syllables.unwrap_or_default()
    }
}

/// A blank's tie to an earlier one, which is the first of all the blanks so tied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    RhymesWith(usize),
    SameAs(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub wish: Wish,
    pub link: Option<Link>,
    /// What the class is asked for, if the blank is theirs to answer.
    pub prompt: Option<String>,
    pub is_capitalised: bool,
    /// As the template has it, braces and all.
    pub written: String,
    pub line: usize,
}

impl Slot {
    /// In plain words: "verb, rhymes with 1".
    pub fn describe(&self) -> String {
        let wanted = self.prompt.clone().unwrap_or_else(|| self.wish.describe());
        match self.link {
            None => wanted,
            Some(Link::SameAs(first)) => format!("{wanted}, same as {}", first + 1),
            Some(Link::RhymesWith(first)) => format!("{wanted}, rhymes with {}", first + 1),
        }
    }
}

/// The blanks of a template so far, which later ones may refer to.
#[derive(Default)]
pub struct Slots {
    pub all: Vec<Slot>,
    by_name: FxHashMap<String, usize>,
}

impl Slots {
    /// A blank that stands alone. Its braces may be left out.
    pub fn lone(kind: &str) -> Result<Slot, Problem> {
        let mut slots = Self::default();
        slots.add(kind.trim().trim_start_matches('{').trim_end_matches('}'), 0)?;
        Ok(slots.all.remove(0))
    }

    /// Adds the blank that has this between its braces.
    pub fn add(&mut self, inside: &str, line: usize) -> Result<(), Problem> {
        let requests = Requests::parse(inside)?;
        let (wish, link) = match (&requests.same_as, &requests.rhymes_with) {
            (Some(name), _) => self.repeat(self.find(name)?, &requests)?,
            (None, Some(name)) => (requests.wish(inside)?, Some(self.rhyme(self.find(name)?)?)),
            (None, None) => (requests.wish(inside)?, None),
        };
        if let Some(name) = requests.name {
            if name.parse::<usize>().is_ok() || self.by_name.contains_key(&name) {
                return Err(Problem::BadName(name));
            }
            self.by_name.insert(name, self.all.len());
        }
        let prompt = match link {
            Some(Link::SameAs(first)) => self.all[first].prompt.clone(),
            _ => requests.prompt,
        };
        let (is_capitalised, written) = (requests.is_capitalised, format!("{{{inside}}}"));
        self.all.push(Slot {
            wish,
            link,
            prompt,
            is_capitalised,
            written,
            line,
        });
        Ok(())
    }

    /// The index of the earlier blank with this name or number.
    fn find(&self, name: &str) -> Result<usize, Problem> {
        let index = match name.parse::<usize>() {
            Ok(number) => number
                .checked_sub(1)
                .filter(|&index| index < self.all.len()),
            Err(_) => self.by_name.get(name).copied(),
        };
        index.ok_or_else(|| Problem::UnknownBlank(name.to_owned()))
    }

    fn repeat(&mut self, of: usize, requests: &Requests) -> Result<(Wish, Option<Link>), Problem> {
        if requests.category.is_some()
            || requests.syllables.is_some()
            || requests.rhymes_with.is_some()
        {
            return Err(Problem::RequestOnRepeat);
        }
        let tag = requests.tag.unwrap_or(self.all[of].wish.tag);
        let first = source(&self.all, of);
        let original = &mut self.all[first].wish;
        if tag.part() != original.tag.part() {
            return Err(Problem::RepeatInOtherPart(
                original.tag.label(),
                tag.label(),
            ));
        }
        if tag != original.tag {
            original.repeated_as = original.repeated_as.with(tag);
        }
        Ok((Wish::plain(tag), Some(Link::SameAs(first))))
    }

    fn rhyme(&self, with: usize) -> Result<Link, Problem> {
        let drawn = source(&self.all, with);
        if self.all[drawn].wish.tag != self.all[with].wish.tag {
            return Err(Problem::RhymeWithOtherForm);
        }
        Ok(self.all[drawn].link.unwrap_or(Link::RhymesWith(drawn)))
    }

    /// Notes that an article stands before this blank.
    pub fn follow_article(&mut self, blank: usize) {
        let drawn = source(&self.all, blank);
        let wish = &mut self.all[drawn].wish;
        wish.is_counted = wish.tag == Tag::Noun;
    }
}

/// The blank that this one takes its word from: itself, unless it is a repeat.
pub fn source(slots: &[Slot], index: usize) -> usize {
    match slots[index].link {
        Some(Link::SameAs(first)) => first,
        _ => index,
    }
}
