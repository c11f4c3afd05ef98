//! A set of the variants of a small enum, which can be copied.

use std::marker::PhantomData;

/// An enum of at most 32 variants.
pub trait Member: Copy {
    /// Which variant this is, from 0.
    fn number(self) -> u32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallSet<T> {
    bits: u32,
    kind: PhantomData<T>,
}

impl<T: Member> SmallSet<T> {
    pub const EMPTY: Self = Self {
        bits: 0,
        kind: PhantomData,
    };

    pub fn insert(&mut self, member: T) {
        self.bits |= 1 << member.number();
    }

    pub fn contains(self, member: T) -> bool {
        self.bits & (1 << member.number()) != 0
    }

    pub fn contains_any(self, members: &[T]) -> bool {
        members.iter().any(|&member| self.contains(member))
    }
}
