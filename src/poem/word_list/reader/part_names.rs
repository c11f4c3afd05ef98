//! Reads the name of a part of speech in a word list, such as "Noun", "adj." or "nouns/verbs".

use crate::poem::lexicon::grammar::{Tag, simplify};

/// Names that a list may use, though a blank may not.
const SCHOOL_NAMES: &[(&str, Tag)] = &[
    ("naming word", Tag::Noun),
    ("common noun", Tag::Noun),
    ("abstract noun", Tag::Noun),
    ("collective noun", Tag::Noun),
    ("doing word", Tag::Verb),
    ("action word", Tag::Verb),
    ("action verb", Tag::Verb),
    ("describing word", Tag::Adjective),
    ("proper noun", Tag::ProperNoun),
    ("article", Tag::Word),
    ("determiner", Tag::Word),
    ("modal verb", Tag::Word),
    ("other", Tag::Word),
    ("phrase", Tag::Word),
];

/// Names that are more often words to learn.
const EVERYDAY: &[&str] = &["article", "cd", "number", "other", "phrase", "prep", "uh"];

pub struct PartNames {
    pub tags: Vec<Tag>,
    /// As in "Nouns", which heads several words.
    pub is_plural: bool,
    /// As in "number", which names a part of speech only where one is expected.
    pub is_everyday: bool,
}

/// The parts of speech that a text names, if it holds nothing else.
pub fn parse(text: &str) -> Option<PartNames> {
    let mut names = PartNames {
        tags: Vec::new(),
        is_plural: false,
        is_everyday: true,
    };
    for name in text.split(['/', ',', ';', '&']).map(simplify) {
        let mut singular = name.as_str();
        if tag_named(singular).is_none() {
            singular = name.strip_suffix('s')?;
            names.is_plural = true;
        }
        names.tags.push(tag_named(singular)?);
        if !EVERYDAY.contains(&singular) {
            names.is_everyday = false;
        }
    }
    Some(names)
}

/// The same, but only for a name that is unlikely to be a word to learn.
pub fn parse_clear(text: &str) -> Option<PartNames> {
    parse(text).filter(|names| !names.is_everyday)
}

/// Whether a text is one word's part of speech, such as "noun".
pub fn is_label(text: &str) -> bool {
    parse_clear(text).is_some_and(|names| !names.is_plural)
}

/// Whether it is "noun", "verb" or "adjective", which nobody sets as a word to learn.
pub fn is_commonest_label(text: &str) -> bool {
    const COMMONEST: [Tag; 3] = [Tag::Noun, Tag::Verb, Tag::Adjective];
    parse(text).is_some_and(|it| !it.is_plural && it.tags.iter().all(|tag| COMMONEST.contains(tag)))
}

/// The text that [`parse`] reads as these tags.
pub fn write(tags: &[Tag]) -> String {
    let mut names = Vec::new();
    for &tag in tags {
        match tag {
            Tag::Word => names.push("other word"),
            _ => names.push(tag.label()),
        }
    }
    names.join("/")
}

fn tag_named(name: &str) -> Option<Tag> {
    if let Some(&(_, tag)) = SCHOOL_NAMES.iter().find(|(known, _)| *known == name) {
        return Some(tag);
    }
    // "Word" and "Spelling words" head a list, and say nothing about the words in it.
    Tag::from_name(name).filter(|&tag| tag != Tag::Word || name == "other word")
}
