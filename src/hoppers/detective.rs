//! The detective: what the hops so far reveal.

use super::candidates::Candidates;
use super::game::Game;
use super::level::Orderings;
use super::repetition::Repetition;

/// What a perfect reasoner could say, knowing the level and having watched the hops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Analysis {
    /// The exact count and chances.
    Counted(Box<Candidates>),
    /// Why there is no count, and what the path shows by itself.
    Uncounted(NoCount, Repetition),
}

/// Why the detective gives no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCount {
    /// At level 4 the ordering could be any at all.
    Shuffled,
    /// The pattern was set by hand and the level could not have drawn it, so reasoning from the
    /// level's patterns could be certain of a hop that never comes.
    OutsideLevel,
}

impl Analysis {
    /// Analyses the path of `game`, in time proportional to its length. The guesses play no part.
    pub fn of(game: &Game) -> Self {
        let level = game.level();
        let path = game.visited();
        let Orderings::OneOf(orderings) = level.orderings() else {
            return Self::Uncounted(NoCount::Shuffled, Repetition::in_path(&path));
        };
        if !level.could_draw(game.pattern()) {
            return Self::Uncounted(NoCount::OutsideLevel, Repetition::in_path(&path));
        }
        let candidates = Candidates::fitting(level, orderings, path[0], &path[1..]);
        Self::Counted(Box::new(candidates))
    }

    /// How many of the level's patterns still fit, where there is a count.
    pub fn count(&self) -> Option<u64> {
        match self {
            Self::Counted(candidates) => Some(candidates.count()),
            Self::Uncounted(..) => None,
        }
    }

    /// The findings in words: the count or why there is none, then the next hop or the repeat.
    pub fn sentences(&self) -> [String; 2] {
        match self {
            Self::Counted(candidates) => candidates.sentences(),
            Self::Uncounted(reason, repetition) => {
                [reason.sentence().to_owned(), repetition.sentence()]
            }
        }
    }
}

impl NoCount {
    fn sentence(self) -> &'static str {
        match self {
            Self::Shuffled => "The ordering could be any at all, so there is no count.",
            Self::OutsideLevel => {
                "This level could not have drawn the pattern, so there is no count."
            }
        }
    }
}
