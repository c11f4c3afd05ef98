//! Makes and changes poems.

use std::sync::Arc;

use super::error::{Error, Problem};
use super::grammar::Tag;
use super::materials::{self, Materials, OwnText};
use super::options::{Options, Vocabulary};
use super::plan::{Plan, Stuck};
use super::slot;
use super::stock::Stock;
use super::template::Template;
use super::verse::Poem;
use super::word::{self, MAX_WORD_LENGTH, Word};
use super::word_list::WordList;
use super::{fill, listing, lookup, notes, shipped};
use crate::chance::{Chance, Seed};

/// Makes poems from one template and one stock of words. It is cheap to clone, and once it is
/// built it can always make a poem.
#[derive(Clone, Debug)]
pub struct Poet {
    options: Options,
    template: Arc<Template>,
    plan: Arc<Plan>,
    stock: Arc<Stock>,
    own_text: Arc<[OwnText]>,
    notes: Arc<[String]>,
    /// The words and the locks that the first poem starts with.
    fill: Vec<Option<Word>>,
    locks: Vec<bool>,
}

impl Poet {
    /// Reads the files that the options name, and checks that every blank can be filled.
    pub fn new(options: &Options) -> Result<Self, Error> {
        Self::with_template(shipped::text(shipped::DEFAULT).unwrap_or_default(), options)
    }

    /// The same, with this `text` as the template unless the options name one.
    pub fn with_template(text: &str, options: &Options) -> Result<Self, Error> {
        let Materials {
            template,
            template_name,
            list,
            fill,
            own_text,
            mut notes,
        } = Materials::read(text, options)?;
        let template = Arc::new(template);
        let stock = Stock::new(list.as_ref().map_or(Vec::new(), WordList::words), options);
        let plan = Plan::new(&template, &stock, options).map_err(|Stuck(blank)| {
            let mut slot = template.slots[blank].clone();
            slot.wish = template.wish(blank, options);
            let (number, wanted) = (blank + 1, slot.describe());
            Problem::Unfillable {
                number,
                written: slot.written,
                wanted,
            }
            .at_line(&template_name, slot.line)
        })?;
        notes.extend(notes::on_template(&template, &template_name, &plan));
        notes.extend(
            list.iter()
                .flat_map(|list| notes::on_list(list, &template, &plan, &stock)),
        );
        let fill = filled_words(&template, &fill, &stock.own);
        Ok(Self {
            options: materials::lasting(options),
            locks: first_locks(&template, &plan, &fill, &options.lock)?,
            template,
            plan: Arc::new(plan),
            stock: Arc::new(stock),
            own_text: own_text.into(),
            notes: notes.into(),
            fill,
        })
    }

    /// Whole sentences for the teacher about what was skipped or guessed in their files.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The options to change and pass to [`Poet::new`] for another poet like this one. They leave
    /// out `--fill`, `--lock`, `--count` and `--list`.
    pub fn options(&self) -> Options {
        self.options.clone()
    }

    /// Whether `--keep-syllables` makes a difference to this template.
    pub fn can_keep_syllables(&self) -> bool {
        self.template.kept_syllables.iter().any(Option::is_some)
    }

    /// Whether `--keep-sense` makes a difference to this template.
    pub fn can_keep_sense(&self) -> bool {
        self.template.kept_sense.iter().any(Option::is_some)
    }

    /// All the text that came from the user's files and `--fill`, to check against a font.
    pub fn own_text(&self) -> &[OwnText] {
        &self.own_text
    }

    /// The seed's poems in order, without end: [`Poet::first`], then [`Poet::after`] each one.
    pub fn poems(&self, seed: Seed) -> impl Iterator<Item = Poem> {
        (0..).scan(None, move |latest: &mut Option<Poem>, nth| {
            *latest = Some(match latest {
                None => self.first(seed),
                Some(poem) => self.after(poem, &mut seed.chance(nth)),
            });
            latest.clone()
        })
    }

    /// The seed's poem number 0, with the words of `--fill` and the locks of `--lock`.
    pub fn first(&self, seed: Seed) -> Poem {
        let held: Vec<_> = self.fill.iter().map(Option::as_ref).collect();
        self.poem(
            self.plan.fill(&held, &mut seed.chance(0)),
            self.locks.clone(),
        )
    }

    /// A new poem that keeps the locked words and the class's answers of `poem`, if that has this
    /// poet's template. Give it `seed.chance(n)` for the seed's poem number `n`.
    pub fn after(&self, poem: &Poem, chance: &mut Chance) -> Poem {
        // A small template can come out the same twice running, which would look like a lost key.
        const TRIES_FOR_A_CHANGE: usize = 16;
        if !self.wrote(poem) {
            let blanks = self.locks.len();
            return self.poem(
                self.plan.fill(&vec![None; blanks], chance),
                vec![false; blanks],
            );
        }
        let is_kept = |blank: usize| self.stays(poem, blank) && !poem.words[blank].is_open();
        let words = poem.words.iter().enumerate();
        let held: Vec<_> = words
            .map(|(blank, word)| is_kept(blank).then_some(word))
            .collect();
        let mut draw = || self.poem(self.plan.fill(&held, chance), poem.locks.clone());
        let changed = (0..TRIES_FOR_A_CHANGE)
            .map(|_| draw())
            .find(|next| next != poem);
        changed.unwrap_or_else(|| poem.clone())
    }

    /// The poem with another word in one blank, locked or not, and in its repeats. If no other word
    /// has its rhyme, the unlocked words that rhyme with it change too. If there is no other word
    /// at all, no such blank, or the blank is the class's, the poem comes back as it was.
    pub fn redraw(&self, poem: &Poem, blank: usize, chance: &mut Chance) -> Poem {
        if !self.wrote(poem) || blank >= poem.words.len() || self.plan.leaves_to_class(blank) {
            return poem.clone();
        }
        let source = slot::source(&self.template.slots, blank);
        let old = &poem.words[source];
        let just_this = self.held_but(&poem.words, &[source]);
        let partners = [self.unlocked_rhymes(poem, source), vec![source]].concat();
        let with_partners = self.held_but(&poem.words, &partners);
        let is_rhyming = |&other: &usize| other == source || old.rhymes_with(&poem.words[other]);

        let mut attempt = |held| self.plan.attempts(held, Some(old), chance);
        let words = match attempt(&just_this).or_else(|_| attempt(&with_partners)) {
            Ok(words) => words,
            Err(_) if self.plan.group_of(source).iter().all(is_rhyming) => return poem.clone(),
            // A typed word has already broken the rhyme, so there is none to keep.
            Err(_) => self.plan.compromise(&just_this, Some(old), chance),
        };
        self.poem(words, poem.locks.clone())
    }

    /// The poem with typed text in one blank, as it was typed, and in its repeats. Unlocked words
    /// that should rhyme with it are drawn again if they do not and others would.
    pub fn put(
        &self,
        poem: &Poem,
        blank: usize,
        text: &str,
        chance: &mut Chance,
    ) -> Result<Poem, Error> {
        let text = word::checked(text, MAX_WORD_LENGTH).map_err(Problem::typed)?;
        let slots = &poem.template.slots;
        let no_such_blank = || Problem::NoSuchBlank {
            number: blank + 1,
            blanks: slots.len(),
        };
        let slot = slots.get(blank).ok_or_else(|| no_such_blank().typed())?;
        let typed = supplied(&text, slot.wish.tag, &self.stock.own);
        let mut words = poem.words.to_vec();
        for twin in poem.twins(blank) {
            words[twin] = lookup::in_form(&typed, slots[twin].wish.tag);
        }

        let source = slot::source(slots, blank);
        if self.wrote(poem) && words[source].sound.rhyme.is_some() {
            let mut clashing = self.unlocked_rhymes(poem, source);
            clashing.retain(|&other| !words[other].rhymes_with(&words[source]));
            let held = self.held_but(&words, &clashing);
            words = self.plan.attempts(&held, None, chance).unwrap_or(words);
        }
        Ok(Poem {
            words: words.into(),
            ..poem.clone()
        })
    }

    /// The lines that `--list` prints for this kind of blank: each a word, a tab and its base form.
    pub fn list(&self, kind: &str) -> Result<Vec<String>, Error> {
        let words = listing::lines(kind, &self.template, &self.stock, &self.options);
        words.map_err(|problem| problem.at("--list"))
    }

    /// The arguments that bring back this poem and this poet, from any folder.
    pub fn resume_arguments(&self, poem: &Poem) -> Vec<String> {
        let Options {
            template,
            words,
            vocabulary,
            keep_syllables,
            keep_sense,
            ..
        } = &self.options;
        let locked = (1..).zip(&poem.locks).filter(|(_, is_locked)| **is_locked);
        let locked: Vec<_> = locked
            .map(|(number, _): (usize, _)| number.to_string())
            .collect();
        let values = [
            (
                "--template",
                template.as_ref().map(|path| path.display().to_string()),
            ),
            (
                "--words",
                words.as_ref().map(|path| path.display().to_string()),
            ),
            (
                "--vocabulary",
                (*vocabulary != Vocabulary::default()).then(|| vocabulary.name().into()),
            ),
            ("--fill", Some(fill::spell(poem.texts()))),
            ("--lock", (!locked.is_empty()).then(|| locked.join(","))),
        ];
        let mut arguments = Vec::new();
        for (option, value) in values {
            match value {
                // On its own, such a value would be taken for an option.
                Some(value) if value.starts_with('-') => {
                    arguments.push(format!("{option}={value}"))
                }
                Some(value) => arguments.extend([option.to_owned(), value]),
                None => {}
            }
        }
        arguments.extend(keep_syllables.then(|| "--keep-syllables".to_owned()));
        arguments.extend(keep_sense.then(|| "--keep-sense".to_owned()));
        arguments
    }

    fn poem(&self, words: Vec<Word>, locks: Vec<bool>) -> Poem {
        Poem {
            template: self.template.clone(),
            words: words.into(),
            locks,
        }
    }

    fn wrote(&self, poem: &Poem) -> bool {
        poem.template == self.template
    }

    fn stays(&self, poem: &Poem, blank: usize) -> bool {
        poem.locks[blank] || self.plan.leaves_to_class(blank)
    }

    fn unlocked_rhymes(&self, poem: &Poem, blank: usize) -> Vec<usize> {
        let group = self.plan.group_of(blank).iter().copied();
        group
            .filter(|&other| other != blank && !self.stays(poem, other))
            .collect()
    }

    /// Holds every word but those of these blanks and their repeats.
    fn held_but<'a>(&self, words: &'a [Word], blanks: &[usize]) -> Vec<Option<&'a Word>> {
        let is_held = |blank| !blanks.contains(&slot::source(&self.template.slots, blank));
        words
            .iter()
            .enumerate()
            .map(|(blank, word)| is_held(blank).then_some(word))
            .collect()
    }
}

/// Text for a blank as a word. The teacher's list knows base forms that the lexicon does not.
fn supplied(text: &str, tag: Tag, own_words: &[Word]) -> Word {
    let listed = own_words
        .iter()
        .find(|word| word.tag == tag && word.text == text);
    listed
        .cloned()
        .unwrap_or_else(|| lookup::as_typed(text, tag))
}

/// The words of `--fill`. One given for a repeat also fills the blank that it repeats.
fn filled_words(template: &Template, fill: &[Option<String>], own: &[Word]) -> Vec<Option<Word>> {
    let tag = |blank: usize| template.slots[blank].wish.tag;
    let given = |blank: usize| Some(supplied(fill[blank].as_ref()?, tag(blank), own));
    let mut words: Vec<_> = (0..fill.len()).map(given).collect();
    for blank in 0..words.len() {
        let source = slot::source(&template.slots, blank);
        if words[source].is_none() {
            words[source] = words[blank]
                .as_ref()
                .map(|word| lookup::in_form(word, tag(source)));
        }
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
    let blanks = fill.len();
    let source = |blank| slot::source(&template.slots, blank);
    let is_drawn = |blank| fill[source(blank)].is_none() && !plan.leaves_to_class(blank);
    let locks_fill = numbers.is_empty() && (0..blanks).any(is_drawn);
    let mut locks: Vec<_> = fill
        .iter()
        .map(|word| locks_fill && word.is_some())
        .collect();
    for &number in numbers {
        if !(1..=blanks).contains(&number) {
            return Err(Problem::NoSuchBlank { number, blanks }.at("--lock"));
        }
        locks[source(number - 1)] = true;
    }
    Ok((0..blanks).map(|blank| locks[source(blank)]).collect())
}
