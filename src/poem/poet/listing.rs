//! What `--list` prints: the words that a kind of blank can draw.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::pool::Pool;
use super::stock::Stock;
use crate::poem::error::Problem;
use crate::poem::lexicon::word::Word;
use crate::poem::options::Options;
use crate::poem::template::slot::{Slot, Wish};
use crate::poem::template::text::Template;

/// The teacher's words and then, if those can run out, the lexicon's. Each lot is in order.
pub fn lines(
    kind: &str,
    template: &Template,
    stock: &Stock,
    options: &Options,
) -> Result<Vec<String>, Problem> {
    let asked = Slot::lone(kind)?;
    if asked.prompt.is_some() {
        return Err(Problem::NothingToList);
    }
    let has_rhymes = template.slots.iter().any(Slot::asks_for_rhyme);
    let mut listed = BTreeSet::new();
    let mut lexicon = BTreeSet::new();
    for wish in wishes(asked.wish, template, options) {
        let pool = Pool::new(wish, stock);
        listed.extend(pool.listed().map(line));
        let can_run_out = has_rhymes || pool.listed().count() <= template.slots.len();
        if can_run_out {
            lexicon.extend(pool.lexicon().map(line));
        }
    }
    let mut lines: Vec<String> = listed.iter().cloned().collect();
    lines.extend(lexicon.difference(&listed).cloned());
    Ok(lines)
}

fn line(word: &Word) -> String {
    format!("{}\t{}", word.text, word.base)
}

/// A bare tag stands for the template's blanks that have it, with all that they ask for. If the
/// template has none, or more than a tag is asked for, it stands for just such a blank.
fn wishes(asked: Wish, template: &Template, options: &Options) -> FxHashSet<Wish> {
    let is_bare = asked.category.is_none() && asked.syllables.is_none();
    let mut wishes = FxHashSet::default();
    for slot in &template.slots {
        if !is_bare || slot.wish.tag != asked.tag {
            continue;
        }
        let source = template.wish(slot.source, options);
        if source.tag == asked.tag {
            wishes.insert(source);
        } else {
            // A repeat in another form keeps the category, but not the number of syllables.
            let category = source.category;
            wishes.insert(Wish { category, ..asked });
        }
    }
    if wishes.is_empty() {
        wishes.insert(asked);
    }
    wishes
}
