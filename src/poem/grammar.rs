//! The kinds of word that a blank can ask for, and the names that people call them by.

/// A part of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Number,
    Exclamation,
    Answer,
}

/// A part of speech in one of its forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tag {
    Noun,
    PluralNoun,
    Verb,
    IngVerb,
    PastVerb,
    Adjective,
    Adverb,
    Number,
    Exclamation,
    /// Whatever the class answers to a prompt.
    Answer,
}

impl Tag {
    /// The tag with this Penn Treebank code.
    pub fn from_code(code: &str) -> Option<Self> {
        match code {
            "nn" => Some(Self::Noun),
            "nns" => Some(Self::PluralNoun),
            "vb" => Some(Self::Verb),
            "vbg" => Some(Self::IngVerb),
            "vbd" => Some(Self::PastVerb),
            "jj" => Some(Self::Adjective),
            "rb" => Some(Self::Adverb),
            "cd" => Some(Self::Number),
            "uh" => Some(Self::Exclamation),
            _ => None,
        }
    }

    /// The tag with this code or plain name, which [`simplify`] has tidied.
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "noun" | "singular noun" | "n" => Some(Self::Noun),
            "plural noun" | "noun plural" | "plural" => Some(Self::PluralNoun),
            "verb" | "plain verb" | "v" => Some(Self::Verb),
            "ing verb" | "verb ing" | "verb in ing" | "verb ending in ing" => Some(Self::IngVerb),
            "past tense verb" | "past tense" | "past verb" | "verb past" => Some(Self::PastVerb),
            "verb past tense" | "verb in past tense" | "verb in the past tense" => {
                Some(Self::PastVerb)
            }
            "ed verb" | "verb ed" | "verb in ed" | "verb ending in ed" => Some(Self::PastVerb),
            "adjective" | "adj" => Some(Self::Adjective),
            "adverb" | "adv" | "ly adverb" | "adverb ending in ly" => Some(Self::Adverb),
            "number" | "num" => Some(Self::Number),
            "exclamation" | "interjection" => Some(Self::Exclamation),
            code => Self::from_code(code),
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Noun => "noun",
            Self::PluralNoun => "plural noun",
            Self::Verb => "verb",
            Self::IngVerb => "-ing verb",
            Self::PastVerb => "past tense verb",
            Self::Adjective => "adjective",
            Self::Adverb => "adverb",
            Self::Number => "number",
            Self::Exclamation => "exclamation",
            Self::Answer => "answer",
        }
    }

    pub fn part(self) -> Part {
        match self {
            Self::Noun | Self::PluralNoun => Part::Noun,
            Self::Verb | Self::IngVerb | Self::PastVerb => Part::Verb,
            Self::Adjective => Part::Adjective,
            Self::Adverb => Part::Adverb,
            Self::Number => Part::Number,
            Self::Exclamation => Part::Exclamation,
            Self::Answer => Part::Answer,
        }
    }
}

impl Part {
    /// Its forms, the base form first.
    pub fn tags(self) -> &'static [Tag] {
        match self {
            Self::Noun => &[Tag::Noun, Tag::PluralNoun],
            Self::Verb => &[Tag::Verb, Tag::IngVerb, Tag::PastVerb],
            Self::Adjective => &[Tag::Adjective],
            Self::Adverb => &[Tag::Adverb],
            Self::Number => &[Tag::Number],
            Self::Exclamation => &[Tag::Exclamation],
            Self::Answer => &[Tag::Answer],
        }
    }
}

/// A set of tags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tags(u16);

impl Tags {
    pub fn with(self, tag: Tag) -> Self {
        Self(self.0 | 1 << tag as u16)
    }

    pub fn contains(self, tag: Tag) -> bool {
        self.0 & 1 << tag as u16 != 0
    }
}

/// A group of words within one part of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    Animal,
    Body,
    Clothing,
    Container,
    Food,
    Person,
    Place,
    Plant,
    Vehicle,
    Transitive,
    Intransitive,
    Colour,
}

impl Category {
    /// For error messages.
    pub const NAMES: &str = "animal, body part, clothing, container, food, person, place, plant \
        or vehicle for a noun, transitive or intransitive for a verb, colour for an adjective";

    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "animal" => Some(Self::Animal),
            "body" | "body part" | "part of body" | "part of the body" => Some(Self::Body),
            "clothing" => Some(Self::Clothing),
            "container" => Some(Self::Container),
            "food" => Some(Self::Food),
            "person" => Some(Self::Person),
            "place" => Some(Self::Place),
            "plant" => Some(Self::Plant),
            "vehicle" => Some(Self::Vehicle),
            "transitive" => Some(Self::Transitive),
            "intransitive" => Some(Self::Intransitive),
            "colour" | "color" => Some(Self::Colour),
            _ => None,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Animal => "animal",
            Self::Body => "body part",
            Self::Clothing => "clothing",
            Self::Container => "container",
            Self::Food => "food",
            Self::Person => "person",
            Self::Place => "place",
            Self::Plant => "plant",
            Self::Vehicle => "vehicle",
            Self::Transitive => "transitive",
            Self::Intransitive => "intransitive",
            Self::Colour => "colour",
        }
    }

    pub fn part(self) -> Part {
        match self {
            Self::Transitive | Self::Intransitive => Part::Verb,
            Self::Colour => Part::Adjective,
            _ => Part::Noun,
        }
    }
}

/// The blanks that a word suits. `None` stands for a blank that names no category, whose words
/// must be safe to eat, or to eat from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Categories(u16);

impl Categories {
    fn bit(category: Option<Category>) -> u16 {
        category.map_or(1, |category| 2 << category as u16)
    }

    pub fn with(self, category: Option<Category>) -> Self {
        Self(self.0 | Self::bit(category))
    }

    pub fn contains(self, category: Option<Category>) -> bool {
        self.0 & Self::bit(category) != 0
    }
}

/// Lower case, with one space for each run of spaces and punctuation: `Verb (-ING)` is `verb ing`.
pub fn simplify(name: &str) -> String {
    let words = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}
