//! Going from seed to seed, without losing what was made under any.

use super::journal::{Entry, Journal};
use super::picture::KeptPicture;
use super::program::Model;
use super::{Playhead, Run};
use crate::chance::Seed;
use crate::history::History;
use crate::stage::context::{Travel, Value};

/// How many takes are kept that a user had a hand in, and how many that the seed alone makes again.
const MOST_TOUCHED: usize = 50;
const MOST_UNTOUCHED: usize = 3;

pub struct Takes {
    seeds: History<Seed>,
    /// The oldest first.
    left: Vec<Take>,
}

/// All that has come of one seed.
struct Take {
    seed: Seed,
    model: Model,
    picture: KeptPicture,
    journal: Journal,
    frame_count: u64,
    /// The parameters as they were when it was left.
    values: Vec<Value>,
}

impl Takes {
    pub fn new(seed: Seed) -> Self {
        Self {
            seeds: History::new(seed),
            left: Vec::new(),
        }
    }

    fn keep(&mut self, take: Take) {
        let is_alike = |other: &Take| other.journal.is_empty() == take.journal.is_empty();
        let most = if take.journal.is_empty() {
            MOST_UNTOUCHED
        } else {
            MOST_TOUCHED
        };
        let alike: Vec<_> = (0..self.left.len())
            .filter(|&index| is_alike(&self.left[index]))
            .collect();
        if alike.len() >= most {
            self.left.remove(alike[0]);
        }
        self.left.push(take);
    }
}

impl Run {
    pub fn travel(&mut self, travel: Travel) {
        if self.program.functions.undo.is_some() {
            self.apply(Entry::Travel(travel));
            return;
        }
        let seeds = &mut self.takes.seeds;
        if if travel == Travel::Back {
            seeds.undo()
        } else {
            seeds.redo()
        } {
            self.take_up_seed();
        } else if travel == Travel::Forward {
            self.set_seed(Seed(self.stage.seed.0.wrapping_add(1)));
        }
    }

    pub(super) fn set_seed(&mut self, seed: Seed) {
        if seed != self.stage.seed {
            self.takes.seeds.push(seed);
            self.take_up_seed();
        }
    }

    fn take_up_seed(&mut self) {
        let (seed, before) = (
            *self.takes.seeds.now(),
            (self.stage.seed, self.stage.frame_count),
        );
        self.stage.seed = seed;
        if !matches!(self.playhead, Playhead::Repeating { .. }) {
            self.playhead = Playhead::Once {
                since: self.stage.time,
            };
        }
        if self.call(|sketch| &sketch.reseed, ()).is_some() {
            return;
        }
        let kept = self
            .takes
            .left
            .extract_if(.., |take| take.seed == seed)
            .next();
        self.count_from(kept.as_ref().map_or(0, |take| take.frame_count));
        let mut blank = KeptPicture::default();
        self.stage.canvas = kept
            .as_ref()
            .map_or(&blank, |take| &take.picture)
            .canvas_draw();
        let fresh = || {
            (self.program.model)(&self.stage, &self.invocation.matches).map(|model| Take {
                seed,
                model,
                picture: std::mem::take(&mut blank),
                journal: Journal::default(),
                frame_count: 0,
                values: Vec::new(),
            })
        };
        match kept.map_or_else(fresh, Ok) {
            Ok(mut take) => {
                std::mem::swap(&mut take.model, &mut self.model);
                std::mem::swap(&mut take.picture, &mut self.picture);
                std::mem::swap(&mut take.journal, &mut self.journal);
                (take.seed, take.frame_count) = before;
                let now: Vec<_> = self
                    .stage
                    .parameters
                    .iter()
                    .map(|parameter| parameter.value)
                    .collect();
                // To the take that comes back, they have just been turned.
                for (index, then) in std::mem::replace(&mut take.values, now.clone())
                    .into_iter()
                    .enumerate()
                {
                    self.stage.parameters[index].value = then;
                    self.set_parameter(index, now[index]);
                }
                self.takes.keep(take);
            }
            Err(error) => {
                self.stage.seed = before.0;
                self.count_from(before.1);
                self.stage.notify(error.to_string());
            }
        }
        self.settle();
    }

    fn count_from(&mut self, frame_count: u64) {
        self.stage.frame_count = frame_count;
        if let Some(rate) = self.steps_a_second() {
            self.stage.time = frame_count as f64 / rate;
        }
    }
}
