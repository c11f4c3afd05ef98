//! Words, templates and poems: Mad Libs with a screened lexicon.
//!
//! [`Options`] say what to make, a [`Poet`] makes it, and a [`Poem`] is a plain value to show.
//! Only [`Poet::new`] reads files, and once it succeeds every poem can be drawn.
//!
//! ```
//! use sketchbook::chance::Seed;
//! use sketchbook::poem::{Options, Poet};
//!
//! let seed = Seed(7);
//! let poet = Poet::new(&Options::default())?;
//! let mut poem = poet.put(&poet.first(seed), 0, "plums", &mut seed.chance(0))?;
//! poem.toggle_lock(0);
//! let next = poet.after(&poem, &mut seed.chance(1));
//! assert!(next.text().starts_with("I have eaten\nthe plums\n"));
//! # Ok::<(), sketchbook::poem::Error>(())
//! ```
//!
//! | to | call |
//! | --- | --- |
//! | print a seed's poems | [`Poet::poems`], then [`Poem::text`] or `serde_json` |
//! | show the same poems one by one | [`Series::up_to`], then [`Series::next`] |
//! | draw a poem | [`Poem::lines`] and [`Poem::blanks`] |
//! | change one word | [`Poet::redraw`], [`Poet::put`] or [`Poem::toggle_lock`] |
//! | switch template or vocabulary | change [`Poet::options`], and build a new poet |
//! | show a teacher what was read | [`Poet::page`], [`Poet::listed_words`] and [`Poet::notes_on_list`] |
//! | take or leave words | [`Choice::make`], and build a new poet |
//! | ban a word | add its [`Blank::base`] to [`Options::banned`], and build a new poet |
//! | draw one word, with no poem | [`random_word()`] |
//! | come back later | [`Options::start_with`], then [`Options::to_arguments`] |
//!
//! Blanks count from 0 here, and from 1 on the command line and in messages.
//!
//! `lexicon/` knows about words. `template/` and `word_list/` read a teacher's two kinds of file,
//! and `poet/` puts the three together.

mod advice;
mod checks;
mod error;
mod lexicon;
mod options;
mod poet;
mod template;
mod word_list;

pub use crate::files::document::Role;
pub use checks::MAX_WORD_LENGTH;
pub use error::Error;
pub use lexicon::grammar::Tag;
pub use lexicon::table::Vocabulary;
pub use options::Options;
pub use poet::materials::OwnText;
pub use poet::random_word::{random_word, random_word_except};
pub use poet::review::{ListedWord, Verdict};
pub use poet::series::Series;
pub use poet::verse::{Blank, Poem, Span};
pub use poet::writer::Poet;
pub use template::shipped::shipped_templates;
pub use word_list::choices::Choice;
pub use word_list::page::{MarkedCell, MarkedLine, Piece, Sort};

/// The name of the list in which sketches keep the words that a teacher never wants shown.
pub const BANNED_WORDS: &str = "just_to_say-banned.txt";
