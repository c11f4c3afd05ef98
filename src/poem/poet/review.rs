//! What a teacher should be told, once the template and the words have met.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::plan::Plan;
use super::stock::Stock;
use crate::poem::advice::{ADD_WORDS, SPELLING_TEMPLATE};
use crate::poem::error::{Error, Problem, in_a_sentence, quoted_with_line};
use crate::poem::lexicon::grammar::Tag;
use crate::poem::lexicon::word::lower_case;
use crate::poem::options::Options;
use crate::poem::template::text::Template;
use crate::poem::word_list::choices::Choice;
use crate::poem::word_list::list::{self, Entry, Reading, WordList};

/// A word of the teacher's list, and what becomes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedWord {
    /// The word, with the teacher's correction.
    pub text: String,
    /// Its parts of speech, of which it may have none.
    pub tags: Vec<Tag>,
    /// Whether poems draw it.
    pub verdict: Verdict,
    as_read: String,
    line: usize,
}

/// Whether a listed word is used, and why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Poems draw it.
    Used,
    /// Neither the list nor the lexicon says what kind of word it is.
    NoPartOfSpeech,
    /// The template has no blank that it could fill.
    FitsNoBlank,
    /// It is among the banned words.
    Banned,
    /// It is used in a part of speech that it seldom has.
    Guessed,
    /// It is used in the part of speech that the list gives, though the lexicon disagrees.
    Unexpected,
    /// The teacher has left it out.
    LeftOut,
}

impl ListedWord {
    /// Whether some blank of the template can take it.
    pub fn is_used(&self) -> bool {
        matches!(
            self.verdict,
            Verdict::Used | Verdict::Guessed | Verdict::Unexpected
        )
    }

    /// Whether the teacher wants it, whether or not it can be used.
    pub fn is_switched_on(&self) -> bool {
        self.verdict != Verdict::LeftOut
    }

    /// Switches the word off if it is on, and on if it is off.
    pub fn toggling(&self) -> Choice {
        Choice::of_word(&self.as_read, !self.is_switched_on())
    }

    /// Changes the options so that the word has just this part of speech.
    pub fn set_tag(&self, tag: Tag, options: &mut Options) {
        self.read_as(&self.text, &[tag], options);
    }

    /// Changes the options so that the word is spelled as this typed `text`.
    pub fn respell(&self, text: &str, options: &mut Options) -> Result<(), Error> {
        list::check_correction(text).map_err(Problem::typed)?;
        self.read_as(text.trim(), &[], options);
        Ok(())
    }

    /// With no `tags`, it has the parts of speech that the list or the lexicon gives.
    fn read_as(&self, text: &str, tags: &[Tag], options: &mut Options) {
        let start = format!("{}=", self.as_read);
        options.correct.retain(|other| !other.starts_with(&start));
        let correction = list::write_correction(&self.as_read, text, tags);
        options.correct.push(correction);
        options.leave_out.retain(|word| *word != self.as_read);
    }
}

pub(super) fn listed_words(list: &WordList, plan: &Plan, stock: &Stock) -> Vec<ListedWord> {
    let mut usable = FxHashSet::default();
    for word in plan.usable_listed_words() {
        usable.insert((lower_case(&word.text), word.tag));
    }
    let mut words = Vec::new();
    for entry in &list.entries {
        let mut forms = entry.forms.iter();
        let fits = forms.any(|form| usable.contains(&(lower_case(&form.text), form.tag)));
        words.push(ListedWord {
            text: entry.text.clone(),
            tags: entry.tags.clone(),
            verdict: verdict(entry, fits, stock),
            as_read: entry.as_read.clone(),
            line: entry.line,
        });
    }
    words
}

fn verdict(entry: &Entry, fits: bool, stock: &Stock) -> Verdict {
    let is_banned = !entry.forms.iter().any(|form| stock.allows(form));
    match entry.reading {
        Reading::LeftOut => Verdict::LeftOut,
        _ if is_banned => Verdict::Banned,
        _ if !fits && entry.tags.is_empty() => Verdict::NoPartOfSpeech,
        _ if !fits => Verdict::FitsNoBlank,
        Reading::Guessed => Verdict::Guessed,
        Reading::Unexpected => Verdict::Unexpected,
        Reading::Sure => Verdict::Used,
    }
}

/// The words in quotes, each with its line.
pub(super) fn named<'a>(words: impl Iterator<Item = &'a ListedWord>) -> String {
    let quoted: Vec<String> = words
        .map(|it| quoted_with_line(&it.text, it.line))
        .collect();
    in_a_sentence(&quoted)
}

/// One sentence for each reason that words were skipped or guessed at.
pub(super) fn notes_on_words(file: &str, words: &[ListedWord]) -> Vec<String> {
    let mut by_verdict: BTreeMap<Verdict, Vec<&ListedWord>> = BTreeMap::new();
    for word in words {
        by_verdict.entry(word.verdict).or_default().push(word);
    }
    let mut notes = Vec::new();
    for (verdict, words) in by_verdict {
        let named = named(words.into_iter());
        let note = match verdict {
            Verdict::Used | Verdict::LeftOut => continue,
            Verdict::NoPartOfSpeech => format!(
                "the lexicon has no part of speech for {named}; write one after the word, as in \
                 \"zorb (noun)\", or use {SPELLING_TEMPLATE}, which takes any word"
            ),
            Verdict::FitsNoBlank => format!(
                "no blank of this template suits {named}; {SPELLING_TEMPLATE} takes any word"
            ),
            Verdict::Banned => format!("a ban keeps {named} out of every poem"),
            Verdict::Guessed => format!(
                "the part of speech of {named} is a guess; write it after the word to be sure"
            ),
            Verdict::Unexpected => {
                format!("the lexicon knows {named} only as another part of speech; yours is used")
            }
        };
        notes.push(format!("{file}: {note}."));
    }
    notes
}

/// Names the blanks that ask for a word, but are left for the class.
pub(super) fn note_on_blanks(file: &str, template: &Template, plan: &Plan) -> Option<String> {
    let mut blanks = Vec::new();
    for (blank, slot) in template.slots.iter().enumerate() {
        if plan.leaves_to_class(blank) && slot.prompt.is_none() {
            blanks.push(format!("{} (line {})", slot.written, slot.line));
        }
    }
    if blanks.is_empty() {
        return None;
    }
    Some(format!(
        "{file}: no screened word is left for {}, so the class must find one; ask for less, \
         {ADD_WORDS}, or widen the vocabulary.",
        in_a_sentence(&blanks)
    ))
}
