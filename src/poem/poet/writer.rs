//! Makes and changes poems.

use std::sync::Arc;

use super::listing;
use super::materials::{self, Materials, OwnText};
use super::plan::{Held, Plan, Stuck};
use super::recent::Recent;
use super::review::{self, ListedWord};
use super::stock::Stock;
use super::verse::Poem;
use crate::chance::{Chance, Seed};
use crate::files::user_files;
use crate::poem::advice::LOCKS;
use crate::poem::checks::{MAX_WORD_LENGTH, checked_word};
use crate::poem::error::{Error, Problem};
use crate::poem::lexicon::grammar::{Mark, Tag};
use crate::poem::lexicon::lookup;
use crate::poem::lexicon::word::{Word, capitalised, has_capital, lower_case};
use crate::poem::options::Options;
use crate::poem::template::shipped;
use crate::poem::template::slot::{Capital, Slot};
use crate::poem::template::text::Template;

/// After so many poems in a row that were made lately, a template is taken to have no other.
const TRIES_FOR_A_NEW_POEM: usize = 200;
/// After so many, a poem may have a word that should rest, and then the rhymes of another.
const TRIES_WITH_RESTS: usize = 12;
const TRIES_FOR_NEW_RHYMES: usize = 100;
/// A word of a narrow blank rests once it has come this often in a class set, if others can serve.
const USES_BEFORE_A_REST: [usize; 3] = [2, 3, 4];

/// Makes poems from one template and one stock of words. It is cheap to clone, and once it is
/// built it can always make a poem.
#[derive(Clone, Debug)]
pub struct Poet {
    options: Options,
    pub(super) materials: Arc<Materials>,
    plan: Arc<Plan>,
    pub(super) stock: Arc<Stock>,
    pub(super) listed_words: Arc<[ListedWord]>,
    /// The words and the locks that the first poem starts with.
    fill: Vec<Option<Word>>,
    locks: Vec<bool>,
    has_fill: bool,
}

impl Poet {
    /// Reads the files that the options name, and checks that every blank can be filled.
    pub fn new(options: &Options) -> Result<Self, Error> {
        Self::with_template(shipped::DEFAULT_TEXT, options)
    }

    /// The same, with this `text` as the template unless the options name one.
    pub fn with_template(text: &str, options: &Options) -> Result<Self, Error> {
        let materials = Materials::read(text, options)?;
        let listed = materials.list.as_ref().map(|list| list.words());
        let stock = Stock::new(
            listed.unwrap_or_default(),
            options.vocabulary,
            &options.banned,
        );
        let plan = match Plan::new(&materials.template, &stock, options) {
            Ok(plan) => plan,
            Err(Stuck(blank)) => return Err(unfillable(blank, &materials, options)),
        };
        let mut listed_words = Vec::new();
        if let Some(list) = &materials.list {
            listed_words = review::listed_words(list, &plan, &stock);
        }
        let fill = filled_words(&materials, &stock);
        let poet = Self {
            options: materials::lasting(options),
            locks: first_locks(&materials.template, &plan, &fill, &options.lock)?,
            materials: Arc::new(materials),
            plan: Arc::new(plan),
            stock: Arc::new(stock),
            listed_words: listed_words.into(),
            fill,
            has_fill: options.fill.is_some(),
        };
        poet.share_files();
        Ok(poet)
    }

    /// The options to change and pass to [`Poet::new`] for another poet like this one. They leave
    /// out `--fill`, `--lock`, `--count` and `--list`.
    pub fn options(&self) -> Options {
        self.options.clone()
    }

    /// Lets a link carry this poet's template, and its list with the corrections made.
    fn share_files(&self) {
        self.materials.share(&self.options);
    }

    /// Whole sentences about what was skipped or guessed in the template. They are for its owner,
    /// so one that came in a link has none.
    pub fn notes_on_template(&self) -> Vec<String> {
        let path = self.options.template.as_deref();
        if path.is_some_and(user_files::came_in_link) {
            return Vec::new();
        }
        let name = &self.materials.template_name;
        let mut notes = self.materials.template_notes.clone();
        if let Some(note) = review::note_on_blanks(name, self.template(), &self.plan) {
            notes.push(note);
        }
        notes
    }

    /// Whether `--keep-syllables` makes a difference to this template.
    pub fn can_keep_syllables(&self) -> bool {
        self.template().kept_syllables.iter().any(Option::is_some)
    }

    /// Whether `--keep-sense` makes a difference to this template.
    pub fn can_keep_sense(&self) -> bool {
        self.template().kept_sense.iter().any(Option::is_some)
    }

    /// All the text that came from the user's files and `--fill`, to check against a font.
    pub fn own_text(&self) -> &[OwnText] {
        &self.materials.own_text
    }

    /// The lines that `--list` prints for this kind of blank: each a word, a tab and its base form.
    pub fn list(&self, kind: &str) -> Result<Vec<String>, Error> {
        let lines = listing::lines(kind, self.template(), &self.stock, &self.options);
        lines.map_err(|problem| problem.at("--list"))
    }

    /// The seed's first poem, with the words of `--fill` and the locks of `--lock`.
    pub fn first(&self, seed: Seed) -> Poem {
        let held: Vec<Option<&Word>> = self.fill.iter().map(Option::as_ref).collect();
        let words = self.plan.fill(&held, &mut seed.chance(0));
        self.poem(words, self.locks.clone())
    }

    pub(super) fn has_fill(&self) -> bool {
        self.has_fill
    }

    /// A new poem that keeps the locked words and the class's answers of the one `before`, if that
    /// has this poet's template.
    pub fn after(&self, before: &Poem, chance: &mut Chance) -> Poem {
        self.unlike(&mut Recent::default(), before, chance)
    }

    /// The same, but unlike the `recent` poems too.
    pub(super) fn unlike(&self, recent: &mut Recent, before: &Poem, chance: &mut Chance) -> Poem {
        let blanks = self.slots().len();
        let mut held = vec![None; blanks];
        if !self.wrote(before) {
            *recent = Recent::default();
            return self.poem(self.plan.fill(&held, chance), vec![false; blanks]);
        }
        for (blank, word) in before.words.iter().enumerate() {
            if self.stays(before, blank) && !word.is_open() {
                held[blank] = Some(word);
            }
        }
        if !self.can_vary(before) {
            return before.clone();
        }
        if let Some(poem) = self.try_unlike(recent, before, &held, chance) {
            return poem;
        }
        recent.forget_poems();
        let poem = self.try_unlike(recent, before, &held, chance);
        poem.unwrap_or_else(|| before.clone())
    }

    /// Whether the poem has a blank that the next one draws again.
    pub fn can_vary(&self, poem: &Poem) -> bool {
        (0..poem.words.len()).any(|blank| !self.stays(poem, blank))
    }

    fn try_unlike(
        &self,
        recent: &Recent,
        before: &Poem,
        held: &Held,
        chance: &mut Chance,
    ) -> Option<Poem> {
        for tries in 0..TRIES_FOR_A_NEW_POEM {
            let mut rested = None;
            if tries < TRIES_WITH_RESTS {
                rested = self.fill_with_rests(recent, held, chance);
            }
            let words = rested.unwrap_or_else(|| self.plan.fill(held, chance));
            if tries < TRIES_FOR_NEW_RHYMES && self.repeats_rhymes(recent, held, &words) {
                continue;
            }
            let is_same = words
                .iter()
                .map(text_of)
                .eq(before.words.iter().map(text_of));
            if !is_same && !recent.has(&words) {
                return Some(self.poem(words, before.locks.clone()));
            }
        }
        None
    }

    /// Whether three or more drawn words that rhyme have all been in another poem of the class set.
    fn repeats_rhymes(&self, recent: &Recent, held: &Held, words: &[Word]) -> bool {
        (0..words.len()).any(|blank| {
            let group = self.plan.group_of(blank);
            group.len() >= 3 && held[blank].is_none() && recent.has_in_blanks(words, group)
        })
    }

    /// A blank that asks for a rhyme or for syllables has few words, and would soon repeat them.
    /// This fills the poem without those that have come too often, if there are any.
    fn fill_with_rests(
        &self,
        recent: &Recent,
        held: &Held,
        chance: &mut Chance,
    ) -> Option<Vec<Word>> {
        let mut narrow_blanks = Vec::new();
        for (blank, slot) in self.slots().iter().enumerate() {
            let is_narrow = slot.wish.syllables.is_some() || self.plan.rhymes(blank);
            if is_narrow && held[blank].is_none() {
                narrow_blanks.push(blank);
            }
        }
        let uses = recent.uses(&narrow_blanks);
        for most_uses in USES_BEFORE_A_REST {
            let mut resting = Vec::new();
            for &(word, count) in &uses {
                // The teacher's words are there to be practised.
                if count >= most_uses && self.stock.find_listed(&word.text, word.tag).is_none() {
                    resting.push(word);
                }
            }
            if resting.is_empty() {
                break;
            }
            if let Ok(words) = self.plan.fill_strictly(held, &resting, chance) {
                return Some(words);
            }
        }
        None
    }

    /// The poem with another word in one blank, locked or not, and in its repeats. If no other word
    /// has its rhyme, the unlocked words that rhyme with it change too. If there is no other word
    /// at all, no such blank, or the blank is the class's, the poem comes back as it was.
    pub fn redraw(&self, poem: &Poem, blank: usize, chance: &mut Chance) -> Poem {
        if !self.wrote(poem) || blank >= poem.words.len() || self.plan.leaves_to_class(blank) {
            return poem.clone();
        }
        let source = self.slots()[blank].source;
        let old = &poem.words[source];
        let mut partners = self.unlocked_rhymes(poem, source);
        partners.push(source);
        for changing in [&[source][..], &partners] {
            let held = self.held_but(&poem.words, changing);
            if let Ok(words) = self.plan.fill_strictly(&held, &[old], chance) {
                return self.poem(words, poem.locks.clone());
            }
        }
        let mut group = self.plan.group_of(source).iter();
        if group.all(|&other| other == source || old.rhymes_with(&poem.words[other])) {
            return poem.clone();
        }
        // A typed word has already broken the rhyme, so there is none to keep.
        let held = self.held_but(&poem.words, &[source]);
        let words = self.plan.fill_somehow(&held, &[old], chance);
        self.poem(words, poem.locks.clone())
    }

    /// The blanks of a poem whose words this poet may not use.
    pub fn banned_blanks(&self, poem: &Poem) -> Vec<usize> {
        let blanks = 0..poem.words.len();
        blanks
            .filter(|&blank| !self.stock.allows(&poem.words[blank]))
            .collect()
    }

    /// The poem with typed text in one blank, and in its repeats. Unlocked words that should rhyme
    /// with it are drawn again if they do not and others would.
    pub fn put(
        &self,
        poem: &Poem,
        blank: usize,
        text: &str,
        chance: &mut Chance,
    ) -> Result<Poem, Error> {
        let text = checked_word(text, MAX_WORD_LENGTH).map_err(Problem::typed)?;
        let slots = &poem.template.slots;
        let Some(slot) = slots.get(blank) else {
            let number = blank + 1;
            let blanks = slots.len();
            return Err(Problem::NoSuchBlank { number, blanks }.typed());
        };
        let typed = supplied_word(&text, slot, &self.stock);
        let mut words = poem.words.to_vec();
        for twin in poem.template.twins(blank) {
            words[twin] = lookup::in_form(&typed, slots[twin].wish.tag);
        }

        if self.wrote(poem) && words[slot.source].sound.rhyme.is_some() {
            let mut clashing = self.unlocked_rhymes(poem, slot.source);
            clashing.retain(|&other| !words[other].rhymes_with(&words[slot.source]));
            let held = self.held_but(&words, &clashing);
            if let Ok(rhyming) = self.plan.fill_strictly(&held, &[], chance) {
                words = rhyming;
            }
        }
        Ok(Poem {
            words: words.into(),
            ..poem.clone()
        })
    }

    fn template(&self) -> &Template {
        &self.materials.template
    }

    fn slots(&self) -> &[Slot] {
        &self.materials.template.slots
    }

    fn poem(&self, words: Vec<Word>, locks: Vec<bool>) -> Poem {
        Poem {
            template: self.materials.template.clone(),
            words: words.into(),
            locks,
        }
    }

    fn wrote(&self, poem: &Poem) -> bool {
        poem.template == self.materials.template
    }

    fn stays(&self, poem: &Poem, blank: usize) -> bool {
        poem.locks[blank] || self.plan.leaves_to_class(blank)
    }

    fn unlocked_rhymes(&self, poem: &Poem, blank: usize) -> Vec<usize> {
        let mut others = self.plan.group_of(blank).to_vec();
        others.retain(|&other| other != blank && !self.stays(poem, other));
        others
    }

    /// Holds every word but those of these blanks and their repeats.
    fn held_but<'a>(&self, words: &'a [Word], blanks: &[usize]) -> Vec<Option<&'a Word>> {
        let mut held = Vec::new();
        for (slot, word) in self.slots().iter().zip(words) {
            if blanks.contains(&slot.source) {
                held.push(None);
            } else {
                held.push(Some(word));
            }
        }
        held
    }
}

fn text_of(word: &Word) -> &str {
    &word.text
}

fn unfillable(blank: usize, materials: &Materials, options: &Options) -> Error {
    let mut slot = materials.template.slots[blank].clone();
    slot.wish = materials.template.wish(blank, options);
    let problem = Problem::Unfillable {
        number: blank + 1,
        wanted: slot.describe(),
        written: slot.written,
    };
    problem.at_line(&materials.template_name, slot.line)
}

/// Text for a blank as a word. A capital that it owes to its place is not part of the word, or the
/// word's repeats and the word bank would have it too.
fn supplied_word(text: &str, slot: &Slot, stock: &Stock) -> Word {
    let tag = slot.wish.tag;
    let small = lower_case(text);
    let may_owe_capital = slot.capital == Capital::UnlessVerbatim
        && tag != Tag::Answer
        && capitalised(&small) == text
        && stock.find_listed(text, tag).is_none();
    if may_owe_capital {
        let readings = lookup::likely_readings(text);
        let is_common = !readings.is_empty() && !lookup::has_tag(&readings, Tag::ProperNoun);
        if is_common || stock.find_listed(&small, tag).is_some() {
            return stock.word_for(&small, tag);
        }
    }
    stock.word_for(text, tag)
}

/// The words of `--fill`. One given for a repeat also fills the blank that it repeats.
fn filled_words(materials: &Materials, stock: &Stock) -> Vec<Option<Word>> {
    let slots = &materials.template.slots;
    let mut words: Vec<Option<Word>> = vec![None; slots.len()];
    for (blank, slot) in slots.iter().enumerate() {
        let Some(text) = &materials.fill[blank] else {
            continue;
        };
        let mut word = supplied_word(text, slot, stock);
        if !has_capital(text) {
            word.marks.insert(Mark::Verbatim);
        }
        if words[slot.source].is_none() {
            words[slot.source] = Some(lookup::in_form(&word, slots[slot.source].wish.tag));
        }
        words[blank] = Some(word);
    }
    words
}

/// The blanks of `--lock`. Without it, `--fill` locks its words unless that would leave nothing
/// to draw.
fn first_locks(
    template: &Template,
    plan: &Plan,
    fill: &[Option<Word>],
    numbers: &[usize],
) -> Result<Vec<bool>, Error> {
    let slots = &template.slots;
    let blanks = slots.len();
    let draws_some =
        (0..blanks).any(|it| fill[slots[it].source].is_none() && !plan.leaves_to_class(it));
    let mut locks = vec![false; blanks];
    if numbers.is_empty() && draws_some {
        locks = fill.iter().map(Option::is_some).collect();
    }
    for &number in numbers {
        if !(1..=blanks).contains(&number) {
            return Err(Problem::NoSuchBlank { number, blanks }.at(LOCKS));
        }
        locks[slots[number - 1].source] = true;
    }
    Ok(slots.iter().map(|slot| locks[slot.source]).collect())
}
