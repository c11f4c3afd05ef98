//! The positions that the search for a winner looks at, and its table of who wins them.

use super::forms::Form;
use super::memo::Memo;
use super::strip::Strip;
use crate::toads::Budget;
use crate::toads::budget::Budgeted;

/// One part that is still to be played out, alongside the value of everything else.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Contest {
    pub part: Strip,
    pub rest: Form,
}

/// The same in a quarter of the memory. Nearly every contest fits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed)]
struct Brief {
    part: u64,
    rest: u16,
}

impl Contest {
    #[inline]
    fn brief(self) -> Option<Brief> {
        Some(Brief {
            part: self.part.in_one_word()?,
            rest: self.rest.in_two_bytes()?,
        })
    }
}

/// Whether the toads win each contest, moving first.
#[derive(Default)]
pub struct Results {
    brief: Memo<Brief, bool>,
    full: Memo<Contest, bool>,
}

impl Results {
    #[inline]
    pub fn get(&self, contest: Contest) -> Option<bool> {
        match contest.brief() {
            Some(brief) => self.brief.get(brief),
            None => self.full.get(contest),
        }
    }

    #[inline]
    pub fn warm(&self, contest: Contest) {
        match contest.brief() {
            Some(brief) => self.brief.warm(brief),
            None => self.full.warm(contest),
        }
    }

    #[inline]
    pub fn insert(&mut self, contest: Contest, wins: bool, budget: &mut Budget) -> Budgeted<bool> {
        match contest.brief() {
            Some(brief) => self.brief.insert(brief, wins, budget),
            None => self.full.insert(contest, wins, budget),
        }
    }
}
