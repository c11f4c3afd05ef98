//! The parts of messages that name an option. A web page has no command line, so there they name
//! what is on the screen.

const IS_PAGE: bool = cfg!(target_family = "wasm");

const fn either(option: &'static str, on_a_page: &'static str) -> &'static str {
    if IS_PAGE { on_a_page } else { option }
}

pub const ADD_WORDS: &str = either("add words with --words", "add words under Word list");
pub const ADD_A_WORD: &str = either("--add adds a word", "Add words adds one");
pub const GIVE_AS_TEMPLATE: &str = either("give it as --template", "open it as one");
pub const SPELLING_TEMPLATE: &str = either("--template spelling", "the spelling template");
pub const TAKE_A_PLACE: &str = either(
    "name a place with --take, as in --take \"line 3\"",
    "take some under Word list",
);
/// The places of mistakes that are in no file.
pub const ADDED_WORDS: &str = either("--add", "the added words");
pub const GIVEN_WORDS: &str = either("--fill", "the given words");
pub const CORRECTIONS: &str = either("--correct", "a correction");
pub const LOCKS: &str = either("--lock", "the locks");

/// How to take the words in a `place`, such as "line 3".
pub fn how_to_take(place: &str) -> String {
    if IS_PAGE {
        "it can be taken under Word list".to_owned()
    } else {
        format!("--take \"{place}\" would take that")
    }
}

/// How to answer a question about some words, of which the first are in `place`.
pub fn how_to_settle(place: &str) -> String {
    if IS_PAGE {
        return "pick the words under Word list, and press Done".to_owned();
    }
    format!(
        "take the words with --take WORD or --take \"{place}\", and leave the others with \
         --leave-out or --review no"
    )
}

/// A character's number in brackets, after a space. On a page that would tell nobody anything.
pub fn number_of(character: char) -> String {
    if IS_PAGE {
        String::new()
    } else {
        format!(" (U+{:04X})", u32::from(character))
    }
}
