//! What was skipped or guessed in a word list, gathered into one sentence for each reason.

use std::collections::BTreeMap;

use super::error::excerpt;

/// How many words one sentence names.
const MAX_NAMED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Unknown,
    OtherPart,
    FitsNoBlank,
    Banned,
    NoPlural,
    GuessedPart,
    UnexpectedPart,
    Heading,
    PerhapsHeading,
}

#[derive(Clone, Debug, Default)]
pub struct Remarks(BTreeMap<Reason, Vec<(usize, String)>>);

impl Remarks {
    pub fn add(&mut self, reason: Reason, line: usize, text: &str) {
        self.0
            .entry(reason)
            .or_default()
            .push((line, excerpt(text)));
    }

    /// The line and the message for a list that has nothing but skipped words.
    pub fn refusal(&self) -> Option<(usize, String)> {
        let (reason, words) = self.0.first_key_value()?;
        let (fact, advice) = reason.wording(words);
        (*reason <= Reason::OtherPart).then(|| (words[0].0, format!("{fact}; {advice}")))
    }

    pub fn sentences(&self, file: &str) -> Vec<String> {
        let sentence = |(reason, words): (&Reason, &Vec<_>)| {
            let (fact, advice) = reason.wording(words);
            format!("{file}: {fact}; {advice}.")
        };
        self.0.iter().map(sentence).collect()
    }
}

impl Reason {
    /// What happened to the words, and what the teacher can do about it.
    fn wording(self, words: &[(usize, String)]) -> (String, &'static str) {
        let named = named(
            words
                .iter()
                .map(|(line, text)| format!("\"{text}\" (line {line})")),
        );
        let (is, it) = if words.len() == 1 {
            ("is", "it")
        } else {
            ("are", "them")
        };
        match self {
            Self::Unknown => (
                format!("{named} {is} skipped, as the lexicon does not know {it}"),
                "check the spelling, or add the part of speech after a comma",
            ),
            Self::OtherPart => (
                format!("{named} {is} skipped, as no blank takes the part of speech given"),
                "blanks take nouns, verbs, adjectives, adverbs, numbers and exclamations",
            ),
            Self::FitsNoBlank => (
                format!("{named} {is} skipped, as no blank of this template can take {it}"),
                "another template may",
            ),
            Self::Banned => (
                format!("{named} {is} banned"),
                "a banned word is never drawn",
            ),
            Self::NoPlural => (
                format!("{named} can fill no plural blank, as the lexicon has no plural for {it}"),
                "list a plural as a \"plural noun\" to use it",
            ),
            Self::GuessedPart => (
                format!("the part of speech of {named} is a guess"),
                "add it after a comma to be sure",
            ),
            Self::UnexpectedPart => (
                format!("the lexicon knows {named} only as another part of speech"),
                "yours is used, so check it",
            ),
            Self::Heading => (
                format!("{named} {is} skipped as a title or a heading"),
                "if that is wrong, add the part of speech after a comma",
            ),
            Self::PerhapsHeading => (
                format!("{named} {is} used as a word, but may be a heading"),
                "end a heading with a colon",
            ),
        }
    }
}

/// As in "a, b and c", or "a, b and 5 more".
pub fn named(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MAX_NAMED);
    let mut items: Vec<_> = items.take(MAX_NAMED).collect();
    items.extend((more > 0).then(|| format!("{more} more")));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} and {last}", items.join(", "))
    }
}
