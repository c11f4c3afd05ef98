//! Reads the name of a part of speech in a word list, such as "Noun", "adj." or "nouns/verbs".

use super::grammar::{Part, Tag, simplify};

/// What schools also call the parts of speech.
const SCHOOL_NAMES: &[(&str, Tag)] = &[
    ("naming word", Tag::Noun),
    ("common noun", Tag::Noun),
    ("abstract noun", Tag::Noun),
    ("collective noun", Tag::Noun),
    ("doing word", Tag::Verb),
    ("action word", Tag::Verb),
    ("action verb", Tag::Verb),
    ("describing word", Tag::Adjective),
];

/// The parts of speech that no blank takes.
const UNUSED: &[&str] = &[
    "conj",
    "conjunction",
    "connective",
    "determiner",
    "modal verb",
    "preposition",
    "pron",
    "pronoun",
    "proper noun",
];

/// The same, but these are everyday words as well.
const UNUSED_AND_EVERYDAY: &[&str] = &["article", "other", "phrase", "prep"];

/// How sure it is that a cell names a part of speech, and is not itself a word to learn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// "Number".
    Possible,
    /// "Adverb".
    Likely,
    /// "Noun", "verb" and "adjective".
    Certain,
}

pub struct Parts {
    /// Empty if no blank takes any of them.
    pub tags: Vec<Tag>,
    pub certainty: Certainty,
    /// As in "Nouns".
    pub is_plural: bool,
}

/// The parts of speech that a cell names, if it holds nothing else.
pub fn parse(cell: &str) -> Option<Parts> {
    let mut parts = Parts {
        tags: Vec::new(),
        certainty: Certainty::Possible,
        is_plural: false,
    };
    for name in cell.split(['/', ',', ';', '&']).map(simplify) {
        let as_written = one_part(&name);
        let (tag, certainty) = as_written.or_else(|| one_part(name.strip_suffix('s')?))?;
        parts.tags.extend(tag);
        parts.certainty = parts.certainty.max(certainty);
        parts.is_plural |= as_written.is_none();
    }
    Some(parts)
}

pub fn names_part(cell: &str, least: Certainty) -> bool {
    parse(cell).is_some_and(|parts| parts.certainty >= least)
}

/// Splits a cell such as "plum (noun)", "plum - noun" or "plum noun".
pub fn split_off(cell: &str) -> Option<(&str, Vec<Tag>)> {
    let (text, part) = cell.rsplit_once('(').or_else(|| cell.rsplit_once(' '))?;
    let word = text.trim_end_matches([' ', '-', '–', '—', ':', '=', ',', ';']);
    // A "phone number" is not the number "phone".
    let is_marked_off = cell.contains('(') || word.len() < text.len();
    let parts = parse(part).filter(|it| is_marked_off || it.certainty >= Certainty::Likely)?;
    Some((word, parts.tags))
}

fn one_part(name: &str) -> Option<(Option<Tag>, Certainty)> {
    let Some(tag) = Tag::from_name(name) else {
        let in_school = SCHOOL_NAMES.iter().find(|(known, _)| *known == name);
        return match in_school {
            Some(&(_, tag)) => Some((Some(tag), Certainty::Likely)),
            None if UNUSED.contains(&name) => Some((None, Certainty::Likely)),
            None => UNUSED_AND_EVERYDAY
                .contains(&name)
                .then_some((None, Certainty::Possible)),
        };
    };
    let certainty = match tag.part() {
        _ if tag == Tag::PastVerb => Certainty::Likely,
        Part::Noun | Part::Verb | Part::Adjective => Certainty::Certain,
        // The codes are words too: "CD", "uh".
        _ if tag == Tag::Number || name.len() == 2 => Certainty::Possible,
        _ => Certainty::Likely,
    };
    Some((Some(tag), certainty))
}
