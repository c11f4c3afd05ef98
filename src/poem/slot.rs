//! Reads what stands between the braces of a blank, such as `plural noun, animal, 2 syllables`.

use rustc_hash::FxHashMap;

use super::error::Problem;
use super::grammar::{Category, Tag, simplify};

/// What a blank asks of a word, whatever the other blanks hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wish {
    pub tag: Tag,
    pub category: Option<Category>,
    pub syllables: Option<u8>,
    /// The other form that a repeat shows the word in.
    pub repeated_as: Option<Tag>,
    /// Whether it follows an article, as there is no such thing as "a rice".
    pub is_counted: bool,
}

impl Wish {
    fn plain(tag: Tag) -> Self {
        Self { tag, category: None, syllables: None, repeated_as: None, is_counted: false }
    }

    /// In plain words: "noun, animal, 2 syllables".
    pub fn describe(self) -> String {
        let category = self.category.map(|category| format!(", {}", category.label()));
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
    pub is_capitalised: bool,
    /// As the template has it, braces and all.
    pub written: String,
    pub line: usize,
}

impl Slot {
    /// In plain words: "verb, rhymes with 1".
    pub fn describe(&self) -> String {
        match self.link {
            None => self.wish.describe(),
            Some(Link::SameAs(first)) => format!("{}, same as {}", self.wish.describe(), first + 1),
            Some(Link::RhymesWith(first)) => {
                format!("{}, rhymes with {}", self.wish.describe(), first + 1)
            }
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
        let is_capitalised = requests.is_capitalised;
        self.all.push(Slot { wish, link, is_capitalised, written: format!("{{{inside}}}"), line });
        Ok(())
    }

    /// The index of the earlier blank with this name or number.
    fn find(&self, name: &str) -> Result<usize, Problem> {
        let index = match name.parse::<usize>() {
            Ok(number) => number.checked_sub(1).filter(|&index| index < self.all.len()),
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
            return Err(Problem::RepeatInOtherPart(original.tag.label(), tag.label()));
        }
        if tag != original.tag {
            original.repeated_as = Some(tag);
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

/// The parts of a blank, each as it was asked for.
#[derive(Default)]
struct Requests {
    tag: Option<Tag>,
    category: Option<Category>,
    syllables: Option<u8>,
    name: Option<String>,
    rhymes_with: Option<String>,
    same_as: Option<String>,
    is_capitalised: bool,
}

impl Requests {
    fn parse(inside: &str) -> Result<Self, Problem> {
        let mut requests = Self::default();
        for (position, written) in inside.split([',', ':', ';']).map(str::trim).enumerate() {
            match requests.add(written) {
                Err(Problem::UnknownRequest(_)) if position == 0 => {
                    return Err(Problem::UnknownKind(inside.to_owned()));
                }
                result => result?,
            }
        }
        Ok(requests)
    }

    fn add(&mut self, written: &str) -> Result<(), Problem> {
        let request = simplify(written);
        let after = |start| request.strip_prefix(start).map(str::to_owned);
        let count = request.strip_suffix(" syllables").or(request.strip_suffix(" syllable"));

        let is_repeated = if let Some(tag) = Tag::from_name(&request) {
            match (self.tag.replace(tag), tag) {
                // As in {noun, plural}.
                (Some(Tag::Noun), Tag::PluralNoun) | (None, _) => false,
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
        if is_repeated { Err(Problem::RepeatedRequest(written.to_owned())) } else { Ok(()) }
    }

    fn wish(&self, inside: &str) -> Result<Wish, Problem> {
        let implied = self.category.map(|category| category.part().tags()[0]);
        let tag = self.tag.or(implied).ok_or_else(|| Problem::UnknownKind(inside.to_owned()))?;
        if let Some(category) = self.category {
            check_category(category, tag)?;
        }
        Ok(Wish { category: self.category, syllables: self.syllables, ..Wish::plain(tag) })
    }
}

pub fn parse_syllables(count: &str) -> Result<u8, Problem> {
    const NAMES: [&str; 9] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let found =
        (1..).zip(NAMES).find(|&(number, name)| count == name || count.parse() == Ok(number));
    found.map(|(number, _)| number).ok_or_else(|| Problem::BadSyllables(count.to_owned()))
}

pub fn check_category(category: Category, tag: Tag) -> Result<(), Problem> {
    if category.part() == tag.part() {
        Ok(())
    } else {
        Err(Problem::WrongCategory { category: category.label(), tag: tag.label() })
    }
}
