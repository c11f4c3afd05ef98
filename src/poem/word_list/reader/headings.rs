//! Tells headings, labels and names from words, by what they say.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::{entries, part_names};
use crate::poem::lexicon::grammar::{Tag, simplify};
use crate::poem::lexicon::lookup;

const OVER_WORDS: &str = "word, words, term, vocabulary, vocab, spelling, spellings";
const OVER_PARTS: &str = "part of speech, parts of speech, partofspeech, part, pos, word class, \
    class, word type, type, kind, tag";
const OVER_NAMES: &str = "name, names, first name, last name, surname, pupil, pupils, student, \
    students, child, children";
/// What heads a column, or labels a line, that tells about the words or about the sheet.
const ASIDES: &str = "meaning, meanings, definition, definitions, example, examples, ex, sentence, \
    synonyms, antonyms, note, notes, no, number, name, date, class, teacher, title, topic, theme";
/// What comes before the number in a heading such as "Week 2" or "Group B".
const NUMBERED: &str = "column, day, grade, group, lesson, list, set, term, unit, week, year";
const KINDS_OF_LIST: &str = "word, words, spellings, list";
/// Each is a spelling by itself, and part of a name before another word.
const TITLES: [&str; 4] = ["Mr", "Mrs", "Ms", "Dr"];
const CAPITALS: &str = include_str!("../../../../assets/words/labels/capitals.txt");
const GIVEN_NAMES: &str = include_str!("../../../../assets/words/labels/given-names.txt");

fn is_among(text: &str, known: &str) -> bool {
    let simple = simplify(text);
    known.split(", ").any(|it| it == simple)
}

pub fn is_over_words(text: &str) -> bool {
    is_among(text, OVER_WORDS)
}

pub fn is_over_parts(text: &str) -> bool {
    is_among(text, OVER_PARTS)
}

/// As "Pupil" and "Missed by" are.
pub fn is_over_names(text: &str) -> bool {
    is_among(text, OVER_NAMES) || text.to_lowercase().ends_with(" by")
}

pub fn is_aside(text: &str) -> bool {
    is_among(text, ASIDES)
}

pub fn heads_words(text: &str) -> bool {
    is_over_words(text) || parse(text).is_some()
}

pub fn is_known(text: &str) -> bool {
    heads_words(text) || is_over_parts(text) || is_aside(text) || part_names::is_label(text)
}

/// If a text is a heading wherever it stands, the parts of speech that it gives its words. "Week 3
/// verbs" gives one, and "Tricky words" and "Animals:" give none.
pub fn parse(text: &str) -> Option<Vec<Tag>> {
    let has_colon = text.ends_with(':');
    if let Some(names) = part_names::parse(text)
        && (has_colon || (names.is_plural && !names.is_everyday))
    {
        return Some(names.tags);
    }
    let simple = simplify(text);
    let words: Vec<&str> = simple.split(' ').collect();
    let names = words
        .iter()
        .filter(|it| it.len() > 2)
        .filter_map(|it| part_names::parse_clear(it));
    let parts: Vec<Tag> = names
        .filter(|it| it.is_plural)
        .flat_map(|it| it.tags)
        .collect();
    if starts_with_capital(text) && !parts.is_empty() {
        // "Nouns and verbs" says nothing of any one word.
        let is_of_one_part = parts.len() == 1 && !words.contains(&"and");
        return Some(if is_of_one_part { parts } else { Vec::new() });
    }
    let is_heading = match words[..] {
        [first, second, ..] if is_among(first, NUMBERED) && is_count(second) => true,
        [_, .., last] => {
            is_among(last, KINDS_OF_LIST)
                || (starts_with_capital(text) && text.contains(' ') && has_digit(text))
        }
        _ => false,
    };
    (has_colon || is_heading).then(Vec::new)
}

fn is_count(word: &str) -> bool {
    word.len() == 1 || word.starts_with(|it: char| it.is_ascii_digit())
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_digit())
}

/// Topics are mostly plurals and uncounted nouns: "Animals", "Weather".
pub fn names_topic(text: &str) -> bool {
    let readings = lookup::likely_readings(text);
    if lookup::has_tag(&readings, Tag::Noun) {
        !lookup::has_form(&lookup::as_typed(text, Tag::Noun), Tag::PluralNoun)
    } else {
        lookup::has_tag(&readings, Tag::PluralNoun)
    }
}

pub fn is_small(text: &str) -> bool {
    entries::bare(text).starts_with(char::is_lowercase)
}

pub fn starts_with_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// Whether a text has a capital that its spelling does not call for, as a heading or a name has.
/// "DVD", "Monday" and "Roman numerals" have not.
pub fn is_capitalised(text: &str) -> bool {
    let first_word = text.split(' ').next().unwrap_or(text);
    let has_small = text.contains(char::is_lowercase);
    starts_with_capital(text)
        && has_small
        && !always_has_capital(first_word)
        && !TITLES.contains(&text)
}

/// Whether it has a word with a capital that the lexicon lacks.
pub fn may_be_name(text: &str) -> bool {
    let has_title = text
        .split_once([' ', '.'])
        .is_some_and(|(first, _)| TITLES.contains(&first));
    let is_unknown = |word| is_capitalised(word) && lookup::readings(word).is_empty();
    has_title || text.split(' ').any(is_unknown)
}

/// Whether it is a word, but with this capital could as well be a child.
pub fn is_given_name(text: &str) -> bool {
    static LISTED: LazyLock<FxHashSet<&str>> = LazyLock::new(|| words_in(GIVEN_NAMES));
    LISTED.contains(text)
}

fn words_in(list: &str) -> FxHashSet<&str> {
    let lines = list.lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).collect()
}

fn always_has_capital(word: &str) -> bool {
    static LISTED: LazyLock<FxHashSet<&str>> = LazyLock::new(|| words_in(CAPITALS));
    let before_apostrophe = word.split(['\'', '’']).next().unwrap_or(word);
    let singular = before_apostrophe.trim_end_matches('s');
    let is_day_or_month = lookup::has_tag(&lookup::readings(word), Tag::ProperNoun);
    LISTED.contains(before_apostrophe) || LISTED.contains(singular) || is_day_or_month
}
