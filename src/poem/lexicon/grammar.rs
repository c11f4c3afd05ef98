//! The kinds of word that a blank can ask for, and the names that people call them by.

use super::small_set::Member;

/// A part of speech in one of its forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tag {
    /// As in "plum".
    Noun,
    /// As in "plums".
    PluralNoun,
    /// As in "eat".
    Verb,
    /// As in "eating".
    IngVerb,
    /// As in "ate".
    PastVerb,
    /// As in "sweet".
    Adjective,
    /// As in "slowly".
    Adverb,
    /// As in "seven".
    Number,
    /// As in "wow".
    Exclamation,
    /// As in "under".
    Preposition,
    /// As in "she".
    Pronoun,
    /// As in "because".
    Conjunction,
    /// A name such as "Wednesday". Only a list has these.
    ProperNoun,
    /// In a template, a word of any kind. In a list, a word of none of the kinds above.
    Word,
    /// Whatever the class answers to a prompt.
    Answer,
}

impl Tag {
    /// The tag with this Penn Treebank code.
    pub(crate) fn from_code(code: &str) -> Option<Self> {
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
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        match name {
            "noun" | "singular noun" | "n" => Some(Self::Noun),
            "plural noun" | "noun plural" | "plural" => Some(Self::PluralNoun),
            "verb" | "plain verb" | "v" => Some(Self::Verb),
            "ing verb" | "verb ing" | "verb in ing" | "verb ending in ing" => Some(Self::IngVerb),
            "past tense verb" | "past tense" | "past verb" | "verb past" => Some(Self::PastVerb),
            "verb past tense" | "verb in past tense" => Some(Self::PastVerb),
            "verb in the past tense" => Some(Self::PastVerb),
            "ed verb" | "verb ed" | "verb in ed" | "verb ending in ed" => Some(Self::PastVerb),
            "adjective" | "adj" => Some(Self::Adjective),
            "adverb" | "adv" | "ly adverb" | "adverb ending in ly" => Some(Self::Adverb),
            "number" | "num" => Some(Self::Number),
            "exclamation" | "interjection" => Some(Self::Exclamation),
            "preposition" | "prep" => Some(Self::Preposition),
            "pronoun" | "pron" => Some(Self::Pronoun),
            "conjunction" | "conj" | "connective" => Some(Self::Conjunction),
            "word" | "any word" | "other word" | "spelling word" => Some(Self::Word),
            code => Self::from_code(code),
        }
    }

    /// Its name in plain words.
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
            Self::Preposition => "preposition",
            Self::Pronoun => "pronoun",
            Self::Conjunction => "conjunction",
            Self::ProperNoun => "proper noun",
            Self::Word => "word",
            Self::Answer => "answer",
        }
    }

    /// The form that a dictionary lists. Two tags are one part of speech if they share it.
    pub(crate) fn base_form(self) -> Self {
        match self {
            Self::PluralNoun => Self::Noun,
            Self::IngVerb | Self::PastVerb => Self::Verb,
            other => other,
        }
    }

    /// Every form of this part of speech, the base form first.
    pub(crate) fn forms(self) -> Vec<Self> {
        match self.base_form() {
            Self::Noun => vec![Self::Noun, Self::PluralNoun],
            Self::Verb => vec![Self::Verb, Self::IngVerb, Self::PastVerb],
            other => vec![other],
        }
    }
}

impl Member for Tag {
    fn number(self) -> u32 {
        self as u32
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
    Thing,
    Vehicle,
    Transitive,
    Intransitive,
    Colour,
    Subject,
    Object,
}

impl Category {
    /// For error messages.
    pub const NAMES: &str = "animal, body part, clothing, container, food, person, place, plant, \
        thing or vehicle for a noun, transitive or intransitive for a verb, colour for an \
        adjective, subject or object for a pronoun";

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
            "thing" => Some(Self::Thing),
            "vehicle" => Some(Self::Vehicle),
            "transitive" => Some(Self::Transitive),
            "intransitive" => Some(Self::Intransitive),
            "colour" | "color" => Some(Self::Colour),
            "subject" => Some(Self::Subject),
            "object" => Some(Self::Object),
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
            Self::Thing => "thing",
            Self::Vehicle => "vehicle",
            Self::Transitive => "transitive",
            Self::Intransitive => "intransitive",
            Self::Colour => "colour",
            Self::Subject => "subject",
            Self::Object => "object",
        }
    }

    /// The base form of the part of speech that its words have.
    pub fn tag(self) -> Tag {
        match self {
            Self::Transitive | Self::Intransitive => Tag::Verb,
            Self::Colour => Tag::Adjective,
            Self::Subject | Self::Object => Tag::Pronoun,
            _ => Tag::Noun,
        }
    }
}

impl Member for Category {
    fn number(self) -> u32 {
        self as u32
    }
}

/// A fact about a word that no blank asks for, but that decides where it may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The lexicon knows it in this part of speech, so its categories and marks are complete.
    Known,
    /// It is screened for a blank that names no category.
    Plain,
    /// People count its syllables differently, as in "fire".
    DisputedSyllables,
    /// A noun like "rice".
    Uncounted,
    /// A noun like "rhythm", which cannot be picked up.
    Idea,
    /// A noun with no inside: things are on a bike or a coast, and never in one.
    Solid,
    /// A verb like "prefer", which nobody sets about.
    State,
    /// An adjective like "twelfth", which cannot follow "so".
    Ungraded,
    /// It was spelled out in `--fill`, so the start of a sentence gives it no capital.
    Verbatim,
}

impl Member for Mark {
    fn number(self) -> u32 {
        self as u32
    }
}

/// Lower case, with one space for each run of spaces and punctuation: `Verb (-ING)` is `verb ing`.
pub fn simplify(name: &str) -> String {
    let pieces = name.split(|character: char| !character.is_alphanumeric());
    let words: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
    words.join(" ").to_lowercase()
}
