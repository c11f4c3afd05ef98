//! Finds what a teacher should be told once the template and the words have met.

use rustc_hash::FxHashSet;

use super::grammar::Tag;
use super::plan::Plan;
use super::remarks::{Reason, named};
use super::stock::Stock;
use super::template::Template;
use super::word::{Word, lower_case};
use super::word_list::WordList;

/// Names the blanks that ask for a word, but are left for the class.
pub fn on_template(template: &Template, name: &str, plan: &Plan) -> Option<String> {
    let slots = template.slots.iter().enumerate();
    let short = slots.filter(|&(blank, slot)| plan.leaves_to_class(blank) && slot.prompt.is_none());
    let short: Vec<_> = short
        .map(|(_, it)| format!("{} (line {})", it.written, it.line))
        .collect();
    (!short.is_empty()).then(|| {
        format!(
            "{name}: no screened word is left for {}, so the class must find one; ask for less, \
             add words with --words, or widen the vocabulary.",
            named(short.into_iter())
        )
    })
}

/// Names the listed words that were skipped or guessed at, and those that no poem can have.
pub fn on_list(list: &WordList, template: &Template, plan: &Plan, stock: &Stock) -> Vec<String> {
    let usable = plan.usable_own_words().into_iter();
    let usable: FxHashSet<_> = usable
        .map(|word| (lower_case(&word.text), word.tag))
        .collect();
    let is_usable = |word: &Word| usable.contains(&(lower_case(&word.text), word.tag));
    let asks_for_plural = template
        .slots
        .iter()
        .any(|slot| slot.wish.tag == Tag::PluralNoun);

    let mut remarks = list.remarks.clone();
    for entry in &list.entries {
        let has = |tag| entry.forms.iter().any(|word| word.tag == tag);
        let reason = if !entry.forms.iter().any(|word| stock.allows(word)) {
            Some(Reason::Banned)
        } else if !entry.forms.iter().any(is_usable) {
            Some(Reason::FitsNoBlank)
        } else {
            let lacks_plural = asks_for_plural && has(Tag::Noun) && !has(Tag::PluralNoun);
            entry.doubt.or(lacks_plural.then_some(Reason::NoPlural))
        };
        if let Some(reason) = reason {
            remarks.add(reason, entry.line, &entry.text);
        }
    }
    remarks.sentences(&list.name)
}
