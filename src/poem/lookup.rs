//! Makes a [`Word`] of text that a person supplies: from the lexicon where it can, else by rule.
//! The person's spelling and letter case are kept.

use unicode_normalization::UnicodeNormalization;

use super::grammar::{Categories, Part, Tag};
use super::lexicon::{self, Entry, Standing};
use super::sound::Sound;
use super::word::{Word, lower_case};
use super::{compound, inflect};

/// The text exactly as it is, standing as a `tag`.
pub fn as_typed(text: &str, tag: Tag) -> Word {
    let lower = lower_case(text);
    let entries = || lexicon::spelled(&lower);
    let in_same_part = || entries().find(|entry| entry.word.tag.part() == tag.part());
    let known = entries()
        .find(|entry| entry.word.tag == tag)
        .or_else(in_same_part);
    let sound = known.map_or_else(|| sound_of(text), Entry::sound);
    let known = known.or_else(|| verb_with_past(&lower).filter(|_| tag.part() == Part::Verb));
    let base = known.map_or(text.to_owned(), |entry| in_case_of(text, &entry.word.base));
    // People may put their own words in any blank.
    let categories = known
        .map_or(Categories::default(), |entry| entry.word.categories)
        .with(None);
    Word {
        text: text.to_owned().into(),
        base: base.into(),
        tag,
        categories,
        sound,
    }
}

/// The same word in another form of its part of speech.
pub fn in_form(word: &Word, tag: Tag) -> Word {
    if word.tag == tag || word.is_open() {
        return Word {
            tag,
            ..word.clone()
        };
    }
    let mut text = word.base.to_string();
    if tag != tag.part().tags()[0] {
        let head = compound::head(&text, tag.part());
        text.replace_range(head.clone(), &inflected(&word.base[head], tag));
    }
    Word {
        base: word.base.clone(),
        categories: word.categories,
        ..as_typed(&text, tag)
    }
}

/// Whether a word has this form: "rice" has no plural, and "scissors" no singular.
pub fn has_form(word: &Word, tag: Tag) -> bool {
    let base = lower_case(&word.base);
    let knows = |tag| lexicon::form(&base, tag).is_some();
    // The rules go from a base form, never back to one.
    let is_verb = word.tag == Tag::Verb || (word.tag.part() == Part::Verb && knows(Tag::Verb));
    tag == word.tag || knows(tag) || is_verb || (word.tag == Tag::Noun && !knows(Tag::Noun))
}

/// One thing that the lexicon says a text can be.
#[derive(Clone, Copy)]
pub struct Reading {
    pub tag: Tag,
    pub is_rare: bool,
}

/// Everything that the text can be. Empty if the lexicon does not know it.
pub fn readings(text: &str) -> Vec<Reading> {
    let lower = lower_case(text);
    let reading = |tag, entry: &Entry| Reading {
        tag,
        is_rare: entry.standing == Standing::Rare,
    };
    let listed = lexicon::spelled(&lower).map(|entry| reading(entry.word.tag, entry));
    listed
        .chain(verb_with_past(&lower).map(|verb| reading(Tag::PastVerb, verb)))
        .collect()
}

/// The readings to use for a word that is listed with no part of speech.
pub fn likely_readings(text: &str) -> Vec<Reading> {
    let mut readings = readings(text);
    // "Sure" stays an adjective and "bit" a noun, though an adverb and a past tense are likelier.
    let outweighs = |tag| {
        matches!(
            tag,
            Tag::Noun | Tag::PluralNoun | Tag::Verb | Tag::IngVerb | Tag::Adjective
        )
    };
    if readings
        .iter()
        .any(|reading| !reading.is_rare && outweighs(reading.tag))
    {
        readings.retain(|reading| !reading.is_rare);
    }
    readings
}

/// The form that a word listed as a `tag` is really in, so that the noun "plums" does not become
/// "plumses".
pub fn as_written(text: &str, tag: Tag) -> Tag {
    let forms = tag.part().tags();
    if tag != forms[0] {
        return tag;
    }
    let readings = readings(&text[compound::head(text, tag.part())]);
    let is_known = |&form: &Tag| readings.iter().any(|reading| reading.tag == form);
    forms.iter().copied().find(is_known).unwrap_or(tag)
}

/// The verb whose regular past tense this is, in lower case. The lexicon lists few of those.
fn verb_with_past(text: &str) -> Option<&'static Entry> {
    let verbs = inflect::possible_verbs(text);
    let mut verbs = verbs
        .iter()
        .filter_map(|verb| lexicon::form(verb, Tag::Verb));
    verbs.find(|verb| inflected(&verb.word.text, Tag::PastVerb) == text)
}

fn inflected(base: &str, tag: Tag) -> String {
    let lower = lower_case(base);
    let form = match (lexicon::form(&lower, tag), tag) {
        (Some(entry), _) => entry.word.text.to_string(),
        (None, Tag::IngVerb) => inflect::ing_form(&lower),
        (None, Tag::PastVerb) => inflect::past_tense(&lower, &inflected(&lower, Tag::IngVerb)),
        // Initials, as in "DVDs".
        (None, _) if !base.chars().any(char::is_lowercase) => return format!("{base}s"),
        (None, _) => inflect::plural(&lower),
    };
    in_case_of(base, &form)
}

/// Another form of a word, with the capitals of the `typed` one: "Mouse" gives "Mice".
fn in_case_of(typed: &str, form: &str) -> String {
    if typed.chars().count() > 1 && !typed.chars().any(char::is_lowercase) {
        return form.to_uppercase().nfc().collect();
    }
    let mut typed = typed.chars();
    let keep_capital = |letter| {
        typed
            .next()
            .filter(|capital| capital.to_lowercase().eq([letter]))
            .unwrap_or(letter)
    };
    form.chars().map(keep_capital).nfc().collect()
}

/// The sound of a word or a phrase.
fn sound_of(text: &str) -> Sound {
    let words = text.split([' ', '-']).filter(|word| !word.is_empty());
    let sounds = words.map(|word| match lexicon::spelled(&lower_case(word)).next() {
        Some(entry) => entry.sound(),
        None => Sound::guess(word),
    });
    sounds
        .reduce(Sound::then)
        .unwrap_or_else(|| Sound::guess(text))
}
