//! Makes a [`Word`] of text that a person supplies: from the lexicon where it can, else by rule.
//! The person's spelling and letter case are kept.

use unicode_normalization::UnicodeNormalization;

use super::grammar::{Categories, Tag};
use super::inflect;
use super::lexicon::{self, Entry, Standing};
use super::sound::Sound;
use super::word::{Word, lower_case};

/// The text exactly as it is, standing as a `tag`.
pub fn as_typed(text: &str, tag: Tag) -> Word {
    let lower = lower_case(text);
    let entries = || lexicon::spelled(&lower);
    let in_same_part = || entries().find(|entry| entry.word.tag.part() == tag.part());
    let known = entries().find(|entry| entry.word.tag == tag).or_else(in_same_part);
    let base = known.map_or(text.to_owned(), |entry| in_case_of(text, &entry.word.base));
    // People may put their own words in any blank.
    let categories = known.map_or(Categories::default(), |entry| entry.word.categories).with(None);
    let sound = known.map_or_else(|| sound_of(text), Entry::sound);
    Word { text: text.to_owned().into(), base: base.into(), tag, categories, sound }
}

/// The same word in another form of its part of speech.
pub fn in_form(word: &Word, tag: Tag) -> Word {
    if word.tag == tag {
        return word.clone();
    }
    let base = &*word.base;
    let text = match tag {
        // "Ice creams", but "pieces of cake".
        Tag::PluralNoun => {
            let (head, tail) = base.split_at(base.find(" of ").unwrap_or(base.len()));
            let (before, noun) = head.split_at(head.rfind([' ', '-']).map_or(0, |at| at + 1));
            format!("{before}{}{tail}", inflected(noun, tag, inflect::plural))
        }
        // "Picking up", but "ice-skating".
        Tag::IngVerb => {
            let (head, tail) = base.split_at(base.find(' ').unwrap_or(base.len()));
            let (before, verb) = head.split_at(head.rfind('-').map_or(0, |at| at + 1));
            format!("{before}{}{tail}", inflected(verb, tag, inflect::ing_form))
        }
        Tag::Noun | Tag::Verb | Tag::Adjective => base.to_owned(),
    };
    Word { base: word.base.clone(), categories: word.categories, ..as_typed(&text, tag) }
}

/// Whether a word has this form: "rice" has no plural, and "scissors" no singular.
pub fn has_form(word: &Word, tag: Tag) -> bool {
    let base = lower_case(&word.base);
    let knows = |tag| lexicon::form(&base, tag).is_some();
    // The rules go from a base form, never back to one.
    let goes_by_rule = word.tag == Tag::Verb || (word.tag == Tag::Noun && !knows(Tag::Noun));
    tag == word.tag || knows(tag) || goes_by_rule
}

/// What the text is commonly used as. Empty if the lexicon does not know it.
pub fn common_tags(text: &str) -> Vec<Tag> {
    let entries: Vec<_> = lexicon::spelled(&lower_case(text)).collect();
    let all_rare = entries.iter().all(|entry| entry.standing == Standing::Rare);
    let common = entries.iter().filter(|entry| all_rare || entry.standing != Standing::Rare);
    common.map(|entry| entry.word.tag).collect()
}

/// The form that a word listed as a `tag` is really in, so that the noun "plums" does not become
/// "plumses".
pub fn as_written(text: &str, tag: Tag) -> Tag {
    let lower = lower_case(text);
    let is_known_as = |tag| lexicon::spelled(&lower).any(|entry| entry.word.tag == tag);
    match *tag.part().tags() {
        [base, inflected] if tag == base && !is_known_as(base) && is_known_as(inflected) => {
            inflected
        }
        _ => tag,
    }
}

fn inflected(base: &str, tag: Tag, rule: fn(&str) -> String) -> String {
    let lower = lower_case(base);
    match lexicon::form(&lower, tag) {
        Some(entry) => in_case_of(base, &entry.word.text),
        // Initials, as in "DVDs".
        None if !base.chars().any(char::is_lowercase) && tag == Tag::PluralNoun => {
            format!("{base}s")
        }
        None => in_case_of(base, &rule(&lower)),
    }
}

/// Another form of a word, with the capitals of the `typed` one: "Mouse" gives "Mice".
fn in_case_of(typed: &str, form: &str) -> String {
    if typed.chars().count() > 1 && !typed.chars().any(char::is_lowercase) {
        return form.to_uppercase().nfc().collect();
    }
    let mut typed = typed.chars();
    let keep_capital = |letter| {
        typed.next().filter(|capital| capital.to_lowercase().eq([letter])).unwrap_or(letter)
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
    sounds.reduce(Sound::then).unwrap_or_else(|| Sound::guess(text))
}
