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
//! | show the same poems one by one | [`Poet::first`], then [`Poet::after`] with `seed.chance(n)` |
//! | draw a poem | [`Poem::lines`], [`Poem::worksheet_lines`], [`Poem::blanks`], [`Poem::title`], [`Poem::credit`] |
//! | change one word | [`Poet::redraw`], [`Poet::put`], [`Poem::toggle_lock`] |
//! | switch template or vocabulary | change [`Poet::options`], build a new poet and call its [`Poet::after`]; [`shipped_templates`] has the names |
//! | tell the teacher what was skipped | [`Poet::notes`] |
//! | ban a word | add its [`Blank::base`] to [`Options::banned`], and build a new poet |
//! | draw one word, with no poem | [`random_word()`] |
//! | check a font | [`Poet::own_text`] |
//! | answer `--list` | [`Poet::list`] |
//! | come back later | [`Poet::resume_arguments`] |
//!
//! Blanks count from 0 here, and from 1 on the command line and in messages. `docs/templates.md`
//! describes the teacher's files, and `docs/words.md` the lexicon.

// Words.
mod compound;
mod grammar;
mod inflect;
mod lexicon;
mod lookup;
mod sound;
mod word;

// What the user supplies.
mod article;
mod error;
mod fill;
mod headings;
mod layout;
mod materials;
mod notes;
mod one_column;
mod options;
mod part_names;
mod remarks;
mod requests;
mod shipped;
mod slot;
mod template;
mod word_list;

// Making poems.
mod listing;
mod plan;
mod poet;
mod pool;
mod random_word;
mod stock;
mod verse;

pub use error::Error;
pub use materials::OwnText;
pub use options::{Options, Vocabulary};
pub use poet::Poet;
pub use random_word::random_word;
pub use shipped::shipped_templates;
pub use verse::{Blank, Poem, Span};
pub use word::MAX_WORD_LENGTH;
