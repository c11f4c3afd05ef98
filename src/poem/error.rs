//! What can be wrong with the options, a template, a word list or a typed word.

use super::advice::{
    ADD_WORDS, GIVE_AS_TEMPLATE, SPELLING_TEMPLATE, TAKE_A_PLACE, how_to_settle, number_of,
};
use super::lexicon::grammar::Category;
use crate::files::{table, text_file};

/// How many characters of a user's text a message quotes.
const EXCERPT_LENGTH: usize = 40;

/// Bad input. The message names the cause and where it is, and says what to do.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    File(text_file::Error),
    #[error("{0}: {1}")]
    At(String, Problem),
    #[error(transparent)]
    Typed(Problem),
}

impl From<text_file::Error> for Error {
    fn from(error: text_file::Error) -> Self {
        Self(Cause::File(error))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("the word is empty; type at least one letter")]
    EmptyWord,
    #[error("\"{}\" is longer than {limit} characters; shorten it", excerpt(.word))]
    LongWord { word: String, limit: usize },
    #[error("there is a control character{}; take it out", number_of(*.0))]
    ControlCharacter(char),

    #[error("is neither a file nor a shipped template; check the name, or use one of {0}")]
    NoSuchTemplate(String),
    #[error("has no blanks; write one in braces, such as {{noun}}")]
    NoBlanks,
    #[error("there are more than {0} blanks; split the template")]
    TooManyBlanks(usize),
    #[error("a {{ has no }} after it on its line; close the blank, or write {{{{ for a brace")]
    UnclosedBrace,
    #[error("a }} has no {{ before it; open the blank, or write }}}} for a brace")]
    UnopenedBrace,
    #[error(
        "{{{}}} is not a kind of blank; use {{noun}}, {{plural noun}}, {{verb}}, {{-ing verb}}, \
         {{past tense verb}}, {{adjective}}, {{adverb}}, {{number}}, {{exclamation}}, \
         {{preposition}}, {{pronoun}}, {{conjunction}}, {{word}} or {{name}}, or write \
         {{ask: ...}} for the class to answer it", excerpt(.0)
    )]
    UnknownKind(String),
    #[error("{{ask}} has no prompt; write one after a colon, as in {{ask: a famous person}}")]
    NoPrompt,
    #[error("the class answers this blank, so it has no words; ask for a kind such as noun")]
    NothingToList,
    #[error(
        "a blank cannot ask for \"{}\"; it can ask for \"2 syllables\", \"called NAME\", \"rhymes \
         with NAME\", \"same as NAME\", \"capital\" or a category: {}", excerpt(.0), Category::NAMES
    )]
    UnknownRequest(String),
    #[error("\"{}\" is the second request of its kind; keep one of them", excerpt(.0))]
    RepeatedRequest(String),
    #[error("\"{}\" is not a number of syllables; use 1 to 9", excerpt(.0))]
    BadSyllables(String),
    #[error("no {tag} is in the category \"{category}\"; use {}", Category::NAMES)]
    WrongCategory {
        category: &'static str,
        tag: &'static str,
    },
    #[error("\"{}\" cannot name this blank; choose a new name that is not a number", excerpt(.0))]
    BadName(String),
    #[error(
        "no earlier blank is \"{}\"; give an earlier blank's number, or name one, as in \
         {{noun, called pet}}", excerpt(.0)
    )]
    UnknownBlank(String),
    #[error("a repeat takes its word from the first blank; ask for the rest there")]
    RequestOnRepeat,
    #[error("a repeated {0} cannot be a {1}; use another form of the same part of speech")]
    RepeatInOtherPart(&'static str, &'static str),
    #[error("a blank cannot rhyme with a repeat in another form; rhyme with the first blank")]
    RhymeWithOtherForm,
    #[error("{{{0}: ...}} has more entries than the template has blanks; take some out")]
    TooManyEntries(&'static str),
    #[error("no word can fill blank {number}, {written} ({wanted}); ask for less, or {ADD_WORDS}")]
    Unfillable {
        number: usize,
        written: String,
        wanted: String,
    },

    #[error("has blanks in braces, so it is a template; {GIVE_AS_TEMPLATE}")]
    TemplateForList,
    #[error(
        "has no words, once headings, sentences and names are left out; write one word a line, or \
         {TAKE_A_PLACE}"
    )]
    NoWords,
    #[error("has no words in what is read: {0}")]
    NoWordsInPart(String),
    #[error(
        "it is not clear whether to use {words}, which may be names, meanings or remarks; {}",
        how_to_settle(.place)
    )]
    Unsure { words: String, place: String },
    #[error(
        "the lexicon has no part of speech for {0}; write one after each word, as in \
         \"zorb (noun)\", or use {SPELLING_TEMPLATE}, which takes any word"
    )]
    NoPartOfSpeech(String),
    #[error(transparent)]
    UnclosedQuote(table::UnclosedQuote),
    #[error(
        "\"{}\" has no \"=\"; write the listed word and then the right one, as in \
         \"recieve=receive\" or \"zorb=zorb (noun)\"", excerpt(.0)
    )]
    BadCorrection(String),
    #[error("a listed word cannot have \"=\" in it; take it out")]
    EqualsSign,

    #[error("has {given} entries, but the template has {blanks} blanks; take some out")]
    TooManyWords { given: usize, blanks: usize },
    #[error("there is no blank {number}; the blanks are 1 to {blanks}")]
    NoSuchBlank { number: usize, blanks: usize },
}

impl Problem {
    /// The error for this problem in a file as a whole, or in an option.
    pub fn at(self, place: impl Into<String>) -> Error {
        Error(Cause::At(place.into(), self))
    }

    pub fn at_line(self, file: &str, line: usize) -> Error {
        self.at(place(file, line))
    }

    /// The error for a word that has just been typed, which needs no place.
    pub fn typed(self) -> Error {
        Error(Cause::Typed(self))
    }
}

/// How every message points at a line.
pub fn place(file: &str, line: usize) -> String {
    format!("{file}, line {line}")
}

/// Enough of a text to recognise it by.
pub fn excerpt(text: &str) -> String {
    let mut characters = text.chars().filter(|character| !character.is_control());
    let start: String = characters.by_ref().take(EXCERPT_LENGTH).collect();
    if characters.next().is_some() {
        start + "..."
    } else {
        start
    }
}

/// As in "a, b and c", or "a, b and 5 more".
pub fn in_a_sentence(items: &[String]) -> String {
    const MOST_NAMED: usize = 20;
    if items.len() > MOST_NAMED {
        let more = items.len() - MOST_NAMED;
        return format!("{} and {more} more", items[..MOST_NAMED].join(", "));
    }
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

/// As in `"plum" (line 3)`.
pub fn quoted_with_line(text: &str, line: usize) -> String {
    format!("\"{}\" (line {line})", excerpt(text))
}
