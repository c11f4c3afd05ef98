//! A seed's poems in order. A window, a printed set and a PDF all take theirs from here.

use super::recent::Recent;
use super::verse::Poem;
use super::writer::Poet;
use crate::chance::Seed;

/// Where a seed has got to, and what it has made lately.
#[derive(Clone)]
pub struct Series {
    seed: Seed,
    count: u64,
    recent: Recent,
}

impl Series {
    /// A series that has made no poem yet.
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            count: 0,
            recent: Recent::default(),
        }
    }

    /// A series that has made `count` poems, and the last of them. If `--fill` spells that poem
    /// out, the ones before it are not made again.
    pub fn up_to(count: u64, poet: &Poet, seed: Seed) -> (Self, Poem) {
        let mut series = Self::new(seed);
        let mut poem = poet.first(seed);
        series.recent.add(&poem.words);
        series.count = if poet.has_fill() { count } else { 1 };
        while series.count < count {
            poem = series.next(poet, &poem);
        }
        (series, poem)
    }

    /// How many poems it has made.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The next poem, which keeps the locked words of the one `before` it. No poem comes twice
    /// until the template has no other.
    pub fn next(&mut self, poet: &Poet, before: &Poem) -> Poem {
        let mut chance = self.seed.chance(self.count);
        let poem = poet.unlike(&mut self.recent, before, &mut chance);
        self.recent.add(&poem.words);
        self.count += 1;
        poem
    }

    /// This poem and all that follow it, without end.
    pub fn starting_with(mut self, poem: Poem, poet: &Poet) -> impl Iterator<Item = Poem> {
        let mut latest: Option<Poem> = None;
        std::iter::from_fn(move || {
            latest = match &latest {
                Some(before) => Some(self.next(poet, before)),
                None => Some(poem.clone()),
            };
            latest.clone()
        })
    }
}

impl Poet {
    /// The seed's poems in order, without end.
    pub fn poems(&self, seed: Seed) -> impl Iterator<Item = Poem> {
        let (series, first) = Series::up_to(1, self, seed);
        series.starting_with(first, self)
    }
}
