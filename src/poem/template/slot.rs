//! The blanks of a template: what each asks for, and how they are tied to each other.

use rustc_hash::FxHashMap;

use super::requests::{Requests, check_category};
use super::sentence::Frame;
use crate::poem::error::Problem;
use crate::poem::lexicon::grammar::{Category, Tag};
use crate::poem::lexicon::small_set::SmallSet;
use crate::poem::lexicon::word::has_capital;

/// What a blank asks of a word, whatever the other blanks hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wish {
    pub tag: Tag,
    pub category: Option<Category>,
    pub syllables: Option<u8>,
    /// The other forms that repeats show the word in.
    pub repeated_as: SmallSet<Tag>,
    /// Whether it follows an article, as there is no such thing as "a rice".
    pub is_counted: bool,
    pub frame: Frame,
}

impl Wish {
    fn plain(tag: Tag) -> Self {
        Self {
            tag,
            category: None,
            syllables: None,
            repeated_as: SmallSet::EMPTY,
            is_counted: false,
            frame: Frame::Free,
        }
    }

    fn requested(requests: &Requests, inside: &str) -> Result<Self, Problem> {
        let Some(tag) = requests.tag.or(requests.category.map(Category::tag)) else {
            return Err(Problem::UnknownKind(inside.to_owned()));
        };
        if let Some(category) = requests.category {
            check_category(category, tag)?;
        }
        Ok(Self {
            category: requests.category,
            syllables: requests.syllables,
            ..Self::plain(tag)
        })
    }

    /// In plain words: "noun, animal, 2 syllables".
    fn describe(self) -> String {
        let mut parts = vec![self.tag.label().to_owned()];
        if let Some(category) = self.category {
            parts.push(category.label().to_owned());
        }
        match self.syllables {
            Some(1) => parts.push("1 syllable".to_owned()),
            Some(count) => parts.push(format!("{count} syllables")),
            None => {}
        }
        parts.join(", ")
    }
}

/// A blank's tie to an earlier one, which is the first of all the blanks so tied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    RhymesWith(usize),
    SameAs(usize),
}

/// Which words a blank gives a capital letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capital {
    Never,
    /// It starts a sentence, or is written like `{Noun}`. The words of `--fill` stay as they are,
    /// so that a stored poem comes back letter for letter.
    UnlessVerbatim,
    /// It asks for `capital`.
    Always,
}

/// A blank, as the template has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub wish: Wish,
    pub tie: Option<Tie>,
    /// The blank that this one takes its word from: itself, unless it is a repeat.
    pub source: usize,
    /// What the class is asked for, if the blank is theirs to answer.
    pub prompt: Option<String>,
    pub capital: Capital,
    /// With its braces.
    pub written: String,
    pub line: usize,
}

impl Slot {
    /// A blank that stands alone. Its braces may be left out.
    pub fn lone(kind: &str) -> Result<Self, Problem> {
        let inside = kind.trim().trim_start_matches('{').trim_end_matches('}');
        let mut slots = Slots::default();
        slots.add(inside, 0)?;
        Ok(slots.all.remove(0))
    }

    /// In plain words: "verb, rhymes with 1".
    pub fn describe(&self) -> String {
        let wanted = match &self.prompt {
            Some(prompt) => prompt.clone(),
            None => self.wish.describe(),
        };
        match self.tie {
            None => wanted,
            Some(Tie::SameAs(first)) => format!("{wanted}, same as {}", first + 1),
            Some(Tie::RhymesWith(first)) => format!("{wanted}, rhymes with {}", first + 1),
        }
    }

    pub fn asks_for_rhyme(&self) -> bool {
        matches!(self.tie, Some(Tie::RhymesWith(_)))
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
        let index = self.all.len();
        let mut slot = Slot {
            wish: Wish::plain(Tag::Answer),
            tie: None,
            source: index,
            prompt: requests.prompt.clone(),
            capital: capital_of(&requests, inside),
            written: format!("{{{inside}}}"),
            line,
        };
        if let Some(name) = &requests.same_as {
            let repeated = self.find(name)?;
            slot.wish = self.repeat(repeated, &requests)?;
            slot.source = self.all[repeated].source;
            slot.tie = Some(Tie::SameAs(slot.source));
            slot.prompt = self.all[slot.source].prompt.clone();
        } else {
            slot.wish = Wish::requested(&requests, inside)?;
            if let Some(name) = &requests.rhymes_with {
                slot.tie = Some(self.rhyme(self.find(name)?)?);
            }
        }
        if let Some(name) = requests.name {
            if name.parse::<usize>().is_ok() || self.by_name.contains_key(&name) {
                return Err(Problem::BadName(name));
            }
            self.by_name.insert(name, index);
        }
        self.all.push(slot);
        Ok(())
    }

    /// The index of the earlier blank with this name or number.
    fn find(&self, name: &str) -> Result<usize, Problem> {
        if let Ok(number) = name.parse::<usize>()
            && (1..=self.all.len()).contains(&number)
        {
            return Ok(number - 1);
        }
        match self.by_name.get(name) {
            Some(&index) => Ok(index),
            None => Err(Problem::UnknownBlank(name.to_owned())),
        }
    }

    /// The wish of a repeat. The first blank learns which form its word must also have.
    fn repeat(&mut self, repeated: usize, requests: &Requests) -> Result<Wish, Problem> {
        let asks_for_more = requests.category.is_some()
            || requests.syllables.is_some()
            || requests.rhymes_with.is_some();
        if asks_for_more {
            return Err(Problem::RequestOnRepeat);
        }
        let tag = requests.tag.unwrap_or(self.all[repeated].wish.tag);
        let source = self.all[repeated].source;
        let first = &mut self.all[source].wish;
        if tag.base_form() != first.tag.base_form() {
            return Err(Problem::RepeatInOtherPart(first.tag.label(), tag.label()));
        }
        if tag != first.tag {
            first.repeated_as.insert(tag);
        }
        Ok(Wish::plain(tag))
    }

    fn rhyme(&self, partner: usize) -> Result<Tie, Problem> {
        let source = self.all[partner].source;
        if self.all[source].wish.tag != self.all[partner].wish.tag {
            return Err(Problem::RhymeWithOtherForm);
        }
        Ok(self.all[source].tie.unwrap_or(Tie::RhymesWith(source)))
    }

    /// Notes that an article stands before this blank.
    pub fn follow_article(&mut self, blank: usize) {
        let source = self.all[blank].source;
        let wish = &mut self.all[source].wish;
        wish.is_counted = wish.tag == Tag::Noun;
    }
}

fn capital_of(requests: &Requests, inside: &str) -> Capital {
    // {NOUN} is only the usual way to print a blank.
    let first_word = inside.trim().split([' ', ',']).next().unwrap_or("");
    let is_written_with_one = has_capital(first_word) && first_word.contains(char::is_lowercase);
    if requests.asks_for_capital {
        Capital::Always
    } else if is_written_with_one {
        Capital::UnlessVerbatim
    } else {
        Capital::Never
    }
}
