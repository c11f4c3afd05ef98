//! What `--list` prints: the words that a kind of blank can draw.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::error::Problem;
use super::options::Options;
use super::pool::Pool;
use super::slot::{self, Link, Slots, Wish};
use super::stock::Stock;
use super::template::Template;
use super::word::Word;

/// The teacher's words and then, if those can run out, the lexicon's. Each lot is in order.
pub fn lines(
    kind: &str,
    template: &Template,
    stock: &Stock,
    options: &Options,
) -> Result<Vec<String>, Problem> {
    let asked = Slots::lone(kind)?;
    if asked.prompt.is_some() {
        return Err(Problem::NothingToList);
    }
    let pool = |wish| Pool::new(wish, stock);
    let pools: Vec<_> = wishes(asked.wish, template, options)
        .into_iter()
        .map(pool)
        .collect();

    let has_rhymes = template
        .slots
        .iter()
        .any(|it| matches!(it.link, Some(Link::RhymesWith(_))));
    let can_run_out = |pool: &&Pool| has_rhymes || pool.own().len() <= template.slots.len();
    let own = sorted(pools.iter().flat_map(Pool::own));
    let lexicon = sorted(
        pools
            .iter()
            .filter(can_run_out)
            .flat_map(Pool::lexicon)
            .copied(),
    );
    Ok(own
        .iter()
        .chain(lexicon.difference(&own))
        .cloned()
        .collect())
}

/// A bare tag stands for the template's blanks that have it, with all that they ask for. If the
/// template has none, or more than a tag is asked for, it stands for just such a blank.
fn wishes(asked: Wish, template: &Template, options: &Options) -> FxHashSet<Wish> {
    let wish_of = |blank| {
        let source = template.wish(slot::source(&template.slots, blank), options);
        // A repeat in another form keeps the category, but not the number of syllables.
        if source.tag == asked.tag {
            source
        } else {
            Wish {
                category: source.category,
                ..asked
            }
        }
    };
    let is_bare = asked.category.is_none() && asked.syllables.is_none();
    let has_tag = |&blank: &usize| is_bare && template.slots[blank].wish.tag == asked.tag;
    let mut wishes: FxHashSet<_> = (0..template.slots.len())
        .filter(has_tag)
        .map(wish_of)
        .collect();
    if wishes.is_empty() {
        wishes.insert(asked);
    }
    wishes
}

fn sorted<'a>(words: impl Iterator<Item = &'a Word>) -> BTreeSet<String> {
    words
        .map(|word| format!("{}\t{}", word.text, word.base))
        .collect()
}
