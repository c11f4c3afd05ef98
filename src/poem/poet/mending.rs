//! Finds and repairs the words of a poem that are of the wrong kind for their blanks.

use super::verse::Poem;
use super::writer::Poet;
use crate::chance::Chance;
use crate::poem::lexicon::grammar::Tag;
use crate::poem::lexicon::lookup;

impl Poet {
    /// Whether the lexicon knows a blank's word, but never as the kind that the blank asks for.
    pub fn is_misfit(&self, poem: &Poem, blank: usize) -> bool {
        let word = &poem.words[blank];
        let takes_any_word = word.tag == Tag::Word || word.tag == Tag::Answer;
        if takes_any_word || self.stock.find_listed(&word.text, word.tag).is_some() {
            return false;
        }
        let readings = lookup::readings(&word.text);
        !readings.is_empty() && !lookup::has_tag(&readings, word.tag)
    }

    /// The poem with a blank's word in the right form if it has one, and otherwise drawn again.
    pub fn mend(&self, poem: &Poem, blank: usize, chance: &mut Chance) -> Poem {
        let word = &poem.words[blank];
        let mut plain = word.clone();
        plain.tag = word.tag.base_form();
        plain.text = word.base.clone();
        let right_form = lookup::in_form(&plain, word.tag);
        let is_same_part = lookup::has_tag(&lookup::readings(&plain.text), plain.tag);
        if is_same_part
            && let Ok(mended) = self.put(poem, blank, &right_form.text, chance)
            && !self.is_misfit(&mended, blank)
        {
            return mended;
        }
        self.redraw(poem, blank, chance)
    }
}
