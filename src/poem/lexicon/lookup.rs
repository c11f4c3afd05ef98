//! Makes a [`Word`] of text that a person supplies: from the lexicon where it can, else by rule.
//! The person's spelling and letter case are kept.

use unicode_normalization::UnicodeNormalization;

use super::grammar::{Mark, Tag};
use super::small_set::SmallSet;
use super::sound::Sound;
use super::table::{self, Entry, Standing};
use super::word::{Word, has_capital, lower_case};
use super::{compound, inflect};

/// A rare reading gives way only to a common one of these. So "sure" stays an adjective and "bit"
/// a noun, though an adverb and a past tense are likelier.
const OUTWEIGHS_RARE: &[Tag] = &[
    Tag::Noun,
    Tag::PluralNoun,
    Tag::Verb,
    Tag::IngVerb,
    Tag::Adjective,
    Tag::Number,
    Tag::Preposition,
    Tag::Pronoun,
    Tag::Conjunction,
    Tag::Word,
];

/// The text exactly as it is, standing as a `tag`.
pub fn as_typed(text: &str, tag: Tag) -> Word {
    let lower = lower_case(text);
    let mut word = Word {
        text: text.to_owned().into(),
        base: text.to_owned().into(),
        tag,
        categories: SmallSet::EMPTY,
        marks: SmallSet::EMPTY,
        sound: Sound::UNKNOWN,
    };
    let mut known = entry_in_part(&lower, tag);
    word.sound = match known {
        Some(entry) => entry.sound(),
        None => sound_of(text),
    };
    if known.is_none() && tag.base_form() == Tag::Verb {
        known = verb_with_past(&lower);
    }
    if let Some(entry) = known {
        word.base = in_case_of(text, &entry.word.base).into();
        word.categories = entry.word.categories;
        word.marks = entry.word.marks;
    }
    word
}

/// The entry with this spelling and tag, or else with another form of the same part of speech.
fn entry_in_part(lower: &str, tag: Tag) -> Option<&'static Entry> {
    let exact = table::spelled(lower).find(|entry| entry.word.tag == tag);
    if exact.is_some() {
        return exact;
    }
    table::spelled(lower).find(|entry| entry.word.tag.base_form() == tag.base_form())
}

/// The same word in another form of its part of speech.
pub fn in_form(word: &Word, tag: Tag) -> Word {
    if word.tag == tag || tag == Tag::Word || word.is_open() {
        return Word {
            tag,
            ..word.clone()
        };
    }
    let mut text = word.base.to_string();
    if tag != tag.base_form() {
        let head = compound::head(&text, tag);
        let new_head = inflected(&text[head.clone()], tag);
        text.replace_range(head, &new_head);
    }
    let mut form = as_typed(&text, tag);
    form.base = word.base.clone();
    form.categories = word.categories;
    // Each form has marks of its own: "spoon" is screened for a plain blank, and "spoons" is not.
    form.marks = match table::form(&lower_case(&word.base), tag) {
        Some(entry) => entry.word.marks,
        None => word.marks,
    };
    if word.is(Mark::Verbatim) {
        form.marks.insert(Mark::Verbatim);
    }
    form
}

/// Whether a word has this form: "rice" has no plural, and "scissors" no singular.
pub fn has_form(word: &Word, tag: Tag) -> bool {
    let base = lower_case(&word.base);
    if tag == word.tag || table::form(&base, tag).is_some() {
        return true;
    }
    // The rules go from a base form, never back to one.
    match word.tag {
        Tag::Verb => true,
        Tag::IngVerb | Tag::PastVerb => table::form(&base, Tag::Verb).is_some(),
        Tag::Noun => table::form(&base, Tag::Noun).is_none(),
        _ => false,
    }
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
    let mut readings = Vec::new();
    for entry in table::spelled(&lower) {
        readings.push(Reading {
            tag: entry.word.tag,
            is_rare: entry.standing == Standing::Rare,
        });
    }
    if let Some(verb) = verb_with_past(&lower) {
        readings.push(Reading {
            tag: Tag::PastVerb,
            is_rare: verb.standing == Standing::Rare,
        });
    }
    readings
}

/// The readings to use for a word that is listed with no part of speech.
pub fn likely_readings(text: &str) -> Vec<Reading> {
    let mut readings = readings(text);
    // "March" is the month, and "march" is not.
    let is_name = has_tag(&readings, Tag::ProperNoun) && (has_capital(text) || readings.len() == 1);
    readings.retain(|reading| (reading.tag == Tag::ProperNoun) == is_name);
    // WordNet files numbers as adjectives too.
    if has_tag(&readings, Tag::Number) {
        readings.retain(|reading| reading.tag == Tag::Number);
    }
    if readings.iter().any(outweighs_rare) {
        readings.retain(|reading| !reading.is_rare);
    }
    readings
}

pub fn has_tag(readings: &[Reading], tag: Tag) -> bool {
    readings.iter().any(|reading| reading.tag == tag)
}

fn outweighs_rare(reading: &Reading) -> bool {
    !reading.is_rare && OUTWEIGHS_RARE.contains(&reading.tag)
}

/// The form that a word listed as a `tag` is really in, so that the noun "plums" does not become
/// "plumses".
pub fn form_as_written(text: &str, tag: Tag) -> Tag {
    if tag != tag.base_form() {
        return tag;
    }
    let readings = readings(&text[compound::head(text, tag)]);
    let mut forms = tag.forms().into_iter();
    forms.find(|&form| has_tag(&readings, form)).unwrap_or(tag)
}

/// The verb whose regular past tense this is, in lower case. The lexicon lists few of those.
fn verb_with_past(text: &str) -> Option<&'static Entry> {
    for verb in inflect::possible_verbs(text) {
        if let Some(entry) = table::form(&verb, Tag::Verb)
            && inflected(&entry.word.text, Tag::PastVerb) == text
        {
            return Some(entry);
        }
    }
    None
}

fn inflected(base: &str, tag: Tag) -> String {
    let lower = lower_case(base);
    if let Some(entry) = table::form(&lower, tag) {
        return in_case_of(base, &entry.word.text);
    }
    let is_initials = !base.chars().any(char::is_lowercase);
    let form = match tag {
        Tag::IngVerb => inflect::ing_form(&lower),
        Tag::PastVerb => inflect::past_tense(&lower, &inflected(&lower, Tag::IngVerb)),
        // As in "DVDs".
        _ if is_initials => return format!("{base}s"),
        _ => inflect::plural(&lower),
    };
    in_case_of(base, &form)
}

/// Another form of a word, with the capitals of the `typed` one: "Mouse" gives "Mice".
fn in_case_of(typed: &str, form: &str) -> String {
    let is_all_capitals = typed.chars().count() > 1 && !typed.chars().any(char::is_lowercase);
    if is_all_capitals {
        return form.to_uppercase().nfc().collect();
    }
    let mut typed_letters = typed.chars();
    let mut text = String::new();
    for letter in form.chars() {
        match typed_letters.next() {
            Some(capital) if capital.to_lowercase().eq([letter]) => text.push(capital),
            _ => text.push(letter),
        }
    }
    text.nfc().collect()
}

/// The sound of a word or a phrase.
fn sound_of(text: &str) -> Sound {
    let words = text.split([' ', '-']).filter(|word| !word.is_empty());
    let sound = words.map(sound_of_one_word).reduce(Sound::then);
    sound.unwrap_or_else(|| Sound::guess(text))
}

fn sound_of_one_word(word: &str) -> Sound {
    match table::spelled(&lower_case(word)).next() {
        Some(entry) => entry.sound(),
        None => Sound::guess(word),
    }
}
