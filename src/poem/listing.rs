//! What `--list` prints: the words that a kind of blank can draw.

use std::collections::BTreeSet;

use super::error::Problem;
use super::options::Options;
use super::plan::Plan;
use super::pool::Pool;
use super::slot::{self, Slots};
use super::template::Template;
use super::word::Word;

/// The teacher's words and then the lexicon's, each in alphabetical order.
///
/// A bare tag stands for the template's blanks that have it, with all that they ask for. If the
/// template has none, or `kind` asks for more than a tag, it stands for just such a blank.
pub fn words(
    kind: &str,
    template: &Template,
    plan: &Plan,
    own_words: &[Word],
    options: &Options,
) -> Result<Vec<String>, Problem> {
    let mut parsed = Slots::default();
    parsed.add(kind.trim().trim_start_matches('{').trim_end_matches('}'), 0)?;
    let wish = parsed.all[0].wish;
    let is_bare = wish.category.is_none() && wish.syllables.is_none();

    let slots = &template.slots;
    let blanks: Vec<_> =
        (0..slots.len()).filter(|&it| is_bare && slots[it].wish.tag == wish.tag).collect();
    // A repeat has no pool of its own to speak of, so a pool for the tag alone covers it.
    let has_repeat = blanks.iter().any(|&blank| slot::source(slots, blank) != blank);
    let alone = Pool::new(wish, false, own_words, options.vocabulary);
    let mut pools: Vec<_> = blanks.iter().map(|&blank| plan.pool(blank)).collect();
    if pools.is_empty() || has_repeat {
        pools.push(&alone);
    }
    pools.sort_by_key(|pool| std::ptr::from_ref(*pool));
    pools.dedup_by_key(|pool| std::ptr::from_ref(*pool));

    let needs_rhymes = blanks.iter().any(|&blank| plan.group_of(blank).len() > 1);
    let can_run_out = |pool: &Pool| needs_rhymes || pool.own().len() <= slots.len();
    let own = lines(pools.iter().flat_map(|pool| pool.own()));
    let reached = pools.iter().filter(|pool| can_run_out(pool));
    let lexicon = lines(reached.flat_map(|pool| pool.lexicon().iter().copied()));
    Ok(own.iter().chain(lexicon.difference(&own)).cloned().collect())
}

fn lines<'a>(words: impl Iterator<Item = &'a Word>) -> BTreeSet<String> {
    words.map(|word| format!("{}\t{}", word.text, word.base)).collect()
}
