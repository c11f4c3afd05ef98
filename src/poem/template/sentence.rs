//! What the words around a blank say about it: whether it starts a sentence, and what fits there.

use super::article::OPENING_MARKS;
use crate::poem::lexicon::grammar::{Category, Mark, Tag};
use crate::poem::lexicon::word::Word;

/// What stands for another blank in the text around this one.
pub const OTHER_BLANK: char = '\u{1}';

const SENTENCE_ENDS: [char; 3] = ['.', '!', '?'];
const CLOSING_MARKS: [char; 7] = ['"', '\'', '”', '’', ')', ']', '*'];
/// The full stop of these ends no sentence.
const ABBREVIATIONS: &[&str] = &["..", "e.g.", "i.e.", "etc."];

const DETERMINERS: &[&str] = &[
    "a", "an", "the", "my", "your", "his", "her", "its", "our", "their", "these", "those", "some",
    "all",
];
const INSIDE_WORDS: &[&str] = &["in", "inside", "into"];
const EATING_WORDS: &[&str] = &["eat", "eats", "ate", "eaten", "eating"];
const SUBJECTS: &[&str] = &["i", "you", "he", "she", "we", "they"];
const BEFORE_GRADED: &[&str] = &["so", "very", "too", "is", "are", "was", "were"];

/// A place in a sentence that not every word of the right part of speech can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Nothing special.
    Free,
    /// "In the ___".
    Inside,
    /// "Ate all the ___".
    Eaten,
    /// "___ our plums", or "the plums which you were ___".
    WithObject,
    /// "So ___" or "they were ___".
    Graded,
}

impl Frame {
    /// The frame of a blank with this tag, between two stretches of its stanza.
    pub fn between(before: &str, tag: Tag, after: &str) -> Self {
        let before = words_of(before.rsplit(SENTENCE_ENDS).next().unwrap_or(""));
        match tag {
            Tag::Noun | Tag::PluralNoun => frame_of_noun(&before),
            Tag::IngVerb if starts_with_object(after) => Self::WithObject,
            Tag::Verb | Tag::IngVerb if is_in_which_clause(&before) => Self::WithObject,
            Tag::Adjective if is_last_among(&before, BEFORE_GRADED) => Self::Graded,
            _ => Self::Free,
        }
    }

    /// Whether a word can stand here. A blank that names a category has said what it wants, so
    /// only the grammar is checked for it. A word that the lexicon lacks gets the benefit of doubt.
    pub fn suits(self, word: &Word, category: Option<Category>) -> bool {
        if !word.is(Mark::Known) {
            return true;
        }
        let is_wanted = category.is_some() || word.is(Mark::Plain);
        match self {
            Self::Free => true,
            Self::Inside => !word.is(Mark::Solid) && (is_wanted || can_hold_things(word)),
            Self::Eaten => is_wanted || is_harmless_to_eat(word),
            Self::WithObject => {
                let takes_object = word.categories.contains(Category::Transitive);
                !word.is(Mark::State) && (is_wanted || takes_object)
            }
            Self::Graded => !word.is(Mark::Ungraded),
        }
    }
}

fn is_alive_or_worn(word: &Word) -> bool {
    use Category::{Animal, Body, Clothing, Person, Plant};
    word.categories
        .contains_any(&[Animal, Body, Clothing, Person, Plant])
}

fn can_hold_things(word: &Word) -> bool {
    use Category::{Container, Place, Thing, Vehicle};
    let is_lifeless = !is_alive_or_worn(word);
    is_lifeless
        && word
            .categories
            .contains_any(&[Container, Place, Thing, Vehicle])
}

/// Food, and what no child could try to swallow.
fn is_harmless_to_eat(word: &Word) -> bool {
    use Category::{Food, Place, Vehicle};
    if word.categories.contains_any(&[Food, Place, Vehicle]) {
        return true;
    }
    word.is(Mark::Idea) && !is_alive_or_worn(word)
}

fn words_of(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_lowercase).collect()
}

fn is_last_among(words: &[String], wanted: &[&str]) -> bool {
    words.last().is_some_and(|it| wanted.contains(&it.as_str()))
}

/// Looks back past the adjectives and the determiners: "in a {colour} {vehicle}".
fn frame_of_noun(mut before: &[String]) -> Frame {
    while let [earlier @ .., last] = before
        && last.chars().eq([OTHER_BLANK])
    {
        before = earlier;
    }
    while is_last_among(before, DETERMINERS) {
        before = &before[..before.len() - 1];
    }
    if is_last_among(before, INSIDE_WORDS) {
        Frame::Inside
    } else if is_last_among(before, EATING_WORDS) {
        Frame::Eaten
    } else {
        Frame::Free
    }
}

fn starts_with_object(after: &str) -> bool {
    let first = after.split_whitespace().next().unwrap_or("");
    // "Singing all night" has no object.
    first != "all" && DETERMINERS.contains(&first)
}

/// As after "which you", where "which" is the object of the verbs to come.
fn is_in_which_clause(before: &[String]) -> bool {
    let mut pairs = before.array_windows();
    pairs.any(|[first, second]| first == "which" && SUBJECTS.contains(&second.as_str()))
}

/// Whether a blank after this text is the first word of a sentence. `whole` is all the template.
pub fn starts_sentence(before: &str, whole: &str) -> bool {
    let before_marks = before.trim_end_matches(OPENING_MARKS);
    let text = before_marks.trim_end();
    if text.is_empty() {
        // A haiku has no full stop, and so no sentence.
        return whole.contains(SENTENCE_ENDS);
    }
    let gap = &before_marks[text.len()..];
    let sentence = text.trim_end_matches(CLOSING_MARKS);
    if gap.is_empty() || ABBREVIATIONS.iter().any(|it| sentence.ends_with(it)) {
        return false;
    }
    // The sentence goes on in: "Stop!" {past tense verb} the farmer.
    let follows_speech = sentence.len() < text.len() && !gap.contains('\n');
    if follows_speech {
        sentence.ends_with('.')
    } else {
        sentence.ends_with(SENTENCE_ENDS)
    }
}
