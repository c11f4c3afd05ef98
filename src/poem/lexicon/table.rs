//! The two compiled-in tables of words, which `tools/lexicon` builds.
//!
//! Only [`drawn`] is screened, and only it is ever drawn from. The other table tells us about a
//! word that a person supplies, and is not even parsed until one does.

use std::str::Split;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::grammar::{Category, Mark, Tag};
use super::small_set::SmallSet;
use super::sound::{Article, Rhyme, Sound};
use super::word::Word;

const DRAWN_TEXT: &str = include_str!("../../../assets/words/drawn.tsv");
const KNOWN_TEXT: &str = include_str!("../../../assets/words/known.tsv");

/// A little less than the average.
const SHORT_ROW_BYTES: usize = 36;

static DRAWN: LazyLock<Table> = LazyLock::new(|| Table::parse(DRAWN_TEXT));
static KNOWN: LazyLock<Table> = LazyLock::new(|| Table::parse(KNOWN_TEXT));

/// How rare a drawn word may be. Each vocabulary includes the ones before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum)]
pub enum Vocabulary {
    /// Words that a child of nine knows
    Easy,
    /// The words of a small dictionary
    #[default]
    Standard,
    /// Rarer words too
    Wide,
}

impl Vocabulary {
    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Standard => "standard",
            Self::Wide => "wide",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Drawn in this vocabulary and the wider ones.
    Drawn(Vocabulary),
    /// Never drawn.
    Known,
    /// Never drawn, and seldom used in this part of speech.
    Rare,
}

#[derive(Debug)]
pub struct Entry {
    pub word: Word,
    pub standing: Standing,
}

impl Entry {
    /// A word that CMUdict lacks is guessed at here, as guessing at them all would slow the load.
    pub fn sound(&self) -> Sound {
        if self.word.sound.rhyme.is_some() {
            self.word.sound
        } else {
            Sound::guess(&self.word.text)
        }
    }

    fn is_drawn_in(&self, vocabulary: Vocabulary) -> bool {
        matches!(self.standing, Standing::Drawn(narrowest) if narrowest <= vocabulary)
    }
}

/// The words that a vocabulary draws, in alphabetical order.
pub fn drawn(vocabulary: Vocabulary) -> impl Iterator<Item = &'static Word> {
    let entries = DRAWN.entries.iter();
    entries
        .filter(move |entry| entry.is_drawn_in(vocabulary))
        .map(|entry| &entry.word)
}

/// Every word, screened or not.
pub fn everything() -> impl Iterator<Item = &'static Word> {
    let entries = tables().flat_map(|table| &table.entries);
    entries.map(|entry| &entry.word)
}

/// Every entry with this spelling, which is in lower case.
pub fn spelled(text: &str) -> impl Iterator<Item = &'static Entry> {
    tables().flat_map(move |table| table.spelled(text))
}

/// The entry for one form of a base word, which is in lower case.
pub fn form(base: &str, tag: Tag) -> Option<&'static Entry> {
    tables().find_map(|table| table.form(base, tag))
}

/// The same, but only among the screened words.
pub fn drawn_form(base: &str, tag: Tag) -> Option<&'static Word> {
    DRAWN.form(base, tag).map(|entry| &entry.word)
}

/// The second table is parsed only if a search gets as far as that.
fn tables() -> impl Iterator<Item = &'static Table> {
    [&DRAWN, &KNOWN].into_iter().map(LazyLock::force)
}

struct Table {
    /// In order of spelling.
    entries: Vec<Entry>,
    /// Where each word that is not spelled like its base is, by its base.
    inflected: FxHashMap<(&'static str, Tag), usize>,
}

impl Table {
    fn parse(text: &'static str) -> Self {
        // Room made once spares the start a few milliseconds of copying.
        let most_rows = text.len() / SHORT_ROW_BYTES;
        let mut entries = Vec::with_capacity(most_rows);
        let mut inflected = FxHashMap::default();
        inflected.reserve(most_rows / 2);

        for row in text.lines().skip(1) {
            // A test checks that no row is skipped.
            let Some((entry, base)) = parse_row(row) else {
                continue;
            };
            if base != entry.word.text {
                inflected.insert((base, entry.word.tag), entries.len());
            }
            entries.push(entry);
        }
        Self { entries, inflected }
    }

    fn spelled(&self, text: &str) -> &[Entry] {
        let first = self.entries.partition_point(|it| *it.word.text < *text);
        let rest = &self.entries[first..];
        let count = rest.iter().take_while(|it| it.word.text == text).count();
        &rest[..count]
    }

    fn form(&self, base: &str, tag: Tag) -> Option<&Entry> {
        if let Some(&index) = self.inflected.get(&(base, tag)) {
            return Some(&self.entries[index]);
        }
        let mut entries = self.spelled(base).iter();
        entries.find(|entry| entry.word.tag == tag && entry.word.base == base)
    }
}

/// The cells of a row, from left to right.
struct Cells(Split<'static, [char; 1]>);

impl Cells {
    /// A row leaves out the empty cells at its end.
    fn take(&mut self) -> &'static str {
        self.0.next().unwrap_or("")
    }
}

/// An entry and its base form.
fn parse_row(row: &'static str) -> Option<(Entry, &'static str)> {
    // For cells this short, an array of one separator is quicker than the separator alone.
    let mut cells = Cells(row.split(['\t']));
    let text = cells.take();
    let tag = parse_tag(cells.take())?;
    let base = match cells.take() {
        "" => text,
        base => base,
    };
    let standing = parse_standing(cells.take())?;

    let mut categories = SmallSet::EMPTY;
    let mut marks = SmallSet::EMPTY;
    marks.insert(Mark::Known);
    for name in cells.take().split_terminator([',']) {
        if name == "any" {
            marks.insert(Mark::Plain);
        } else {
            categories.insert(Category::from_name(name)?);
        }
    }
    let sound = parse_sound(&mut cells)?;
    for name in cells.take().split_terminator([',']) {
        marks.insert(parse_mark(name)?);
    }

    let word = Word {
        text: text.into(),
        base: base.into(),
        tag,
        categories,
        marks,
        sound,
    };
    Some((Entry { word, standing }, base))
}

fn parse_tag(cell: &str) -> Option<Tag> {
    if cell == "name" {
        return Some(Tag::ProperNoun);
    }
    Tag::from_code(cell).or_else(|| Tag::from_name(cell))
}

fn parse_standing(cell: &str) -> Option<Standing> {
    match cell {
        "easy" => Some(Standing::Drawn(Vocabulary::Easy)),
        "standard" => Some(Standing::Drawn(Vocabulary::Standard)),
        "wide" => Some(Standing::Drawn(Vocabulary::Wide)),
        "known" => Some(Standing::Known),
        "rare" => Some(Standing::Rare),
        _ => None,
    }
}

fn parse_sound(cells: &mut Cells) -> Option<Sound> {
    let syllables = cells.take();
    let article = match cells.take() {
        "an" => Article::An,
        _ => Article::A,
    };
    let lead_in = cells.take();
    let ending = cells.take();
    if syllables.is_empty() {
        return Some(Sound::UNKNOWN);
    }
    Some(Sound {
        syllables: syllables.parse().ok()?,
        article,
        rhyme: Some(Rhyme { lead_in, ending }),
    })
}

fn parse_mark(name: &str) -> Option<Mark> {
    match name {
        "disputed" => Some(Mark::DisputedSyllables),
        "uncounted" => Some(Mark::Uncounted),
        "idea" => Some(Mark::Idea),
        "solid" => Some(Mark::Solid),
        "state" => Some(Mark::State),
        "ungraded" => Some(Mark::Ungraded),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::inflect;
    use super::*;

    #[test]
    fn every_row_is_read_and_in_order() {
        for (text, table) in [DRAWN_TEXT, KNOWN_TEXT].into_iter().zip(tables()) {
            assert_eq!(table.entries.len(), text.lines().count() - 1);
            assert!(table.entries.is_sorted_by_key(|entry| &entry.word.text));
        }
    }

    /// Prints the share of the drawn words with this tag that a rule gets right, and returns it.
    fn agreement(name: &str, tag: Tag, is_right: fn(&Word) -> bool) -> f64 {
        let mut count = 0;
        let mut wrong = Vec::new();
        for word in drawn(Vocabulary::Wide).filter(|word| word.tag == tag) {
            count += 1;
            if !is_right(word) {
                wrong.push(&word.text);
            }
        }
        println!("{name}: {} of {count} differ: {wrong:?}", wrong.len());
        1.0 - wrong.len() as f64 / f64::from(count)
    }

    fn has_regular_plural(word: &Word) -> bool {
        let is_plural_only = form(&word.base, Tag::Noun).is_none();
        is_plural_only || inflect::plural(&word.base) == word.text
    }

    fn has_regular_ing_form(word: &Word) -> bool {
        inflect::ing_form(&word.base) == word.text
    }

    fn has_regular_past(word: &Word) -> bool {
        inflect::past_tense(&word.base, &inflect::ing_form(&word.base)) == word.text
    }

    fn has_guessed_article(word: &Word) -> bool {
        Sound::guess(&word.text).article == word.sound.article
    }

    fn has_guessed_syllables(word: &Word) -> bool {
        Sound::guess(&word.text).syllables == word.sound.syllables
    }

    #[test]
    fn the_rules_for_unknown_words_agree_with_the_lexicon() {
        assert!(agreement("plurals", Tag::PluralNoun, has_regular_plural) >= 0.99);
        assert!(agreement("-ing forms", Tag::IngVerb, has_regular_ing_form) >= 0.99);
        assert!(agreement("past tenses", Tag::PastVerb, has_regular_past) >= 0.9);
        assert!(agreement("articles", Tag::Noun, has_guessed_article) >= 0.998);
        assert!(agreement("syllables", Tag::Noun, has_guessed_syllables) >= 0.85);
    }
}
