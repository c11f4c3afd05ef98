//! Tables that pay for their memory out of the budget before they take it.
//!
//! A large search spends most of its time waiting for memory. That is why this is not a
//! `HashMap`: here a look-up waits once, and [`Memo::warm`] lets several wait together.

use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};

use crate::toads::Budget;
use crate::toads::budget::Budgeted;

/// Answers already worked out. Keys are kept whole, so no two can be mistaken for each other.
///
/// It is many small tables, since one large one would pause for seconds whenever it grew, deaf
/// to the budget, and would hold its old and new memory at once.
pub struct Memo<K, V> {
    shards: Vec<Shard<K, V>>,
}

const SHARDS: usize = 256;

/// An entry is in the slot that its hash points to, or else the next that was free.
struct Shard<K, V> {
    slots: Vec<Option<(K, V)>>,
    filled: usize,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { shards: Vec::new() }
    }
}

impl<K: Copy + Eq + Hash, V: Copy> Memo<K, V> {
    #[inline]
    pub fn get(&self, key: K) -> Option<V> {
        let hash = hash_of(key);
        let shard = self.shards.get(hash as usize % SHARDS)?;
        let slot = shard.slots.get(shard.place_of(key, hash))?;
        let (_, value) = (*slot)?;
        Some(value)
    }

    /// Starts to fetch the memory that looking up `key` will need.
    #[inline]
    pub fn warm(&self, key: K) {
        let hash = hash_of(key);
        if let Some(shard) = self.shards.get(hash as usize % SHARDS)
            && let Some(slot) = shard.slots.get(shard.home(hash))
        {
            // Without this the compiler would leave out a read whose answer is not used.
            std::hint::black_box(slot.is_some());
        }
    }

    /// Remembers `value`, and hands it back.
    #[inline]
    pub fn insert(&mut self, key: K, value: V, budget: &mut Budget) -> Budgeted<V> {
        if self.shards.is_empty() {
            budget.allocate(SHARDS * size_of::<Shard<K, V>>())?;
            self.shards.resize_with(SHARDS, || Shard {
                slots: Vec::new(),
                filled: 0,
            });
        }
        let hash = hash_of(key);
        let shard = &mut self.shards[hash as usize % SHARDS];
        let is_two_thirds_full = shard.filled * 3 >= shard.slots.len() * 2;
        if is_two_thirds_full {
            shard.grow(budget)?;
        }
        shard.put(key, hash, value);
        Ok(value)
    }
}

impl<K: Copy + Eq + Hash, V: Copy> Shard<K, V> {
    /// Scales the hash down to the number of slots.
    #[inline]
    fn home(&self, hash: u64) -> usize {
        (u128::from(hash).wrapping_mul(self.slots.len() as u128) >> 64) as usize
    }

    /// The slot that holds `key`, or the free one where it belongs.
    #[inline]
    fn place_of(&self, key: K, hash: u64) -> usize {
        let mut place = self.home(hash);
        while let Some(Some((other, _))) = self.slots.get(place)
            && *other != key
        {
            place += 1;
            if place == self.slots.len() {
                place = 0;
            }
        }
        place
    }

    #[inline]
    fn put(&mut self, key: K, hash: u64, value: V) {
        let place = self.place_of(key, hash);
        let slot = &mut self.slots[place];
        if slot.is_none() {
            self.filled += 1;
        }
        *slot = Some((key, value));
    }

    #[cold]
    fn grow(&mut self, budget: &mut Budget) -> Budgeted<()> {
        let more = (self.slots.len() / 2).max(3);
        budget.allocate(more * size_of::<Option<(K, V)>>())?;
        let larger = Self {
            slots: vec![None; self.slots.len() + more],
            filled: 0,
        };
        let old = std::mem::replace(self, larger);
        for (key, value) in old.slots.into_iter().flatten() {
            self.put(key, hash_of(key), value);
        }
        Ok(())
    }
}

/// Makes room for `more` items in `list`.
pub fn make_room<T>(list: &mut Vec<T>, more: usize, budget: &mut Budget) -> Budgeted<()> {
    if list.capacity() - list.len() < more {
        let more = more.max(list.capacity() / 2);
        budget.allocate(more * size_of::<T>())?;
        list.reserve_exact(more);
    }
    Ok(())
}

#[inline]
pub fn hash_of(key: impl Hash) -> u64 {
    BuildHasherDefault::<WordHasher>::new().hash_one(key)
}

/// One multiplication a word. It is written here because sketches build their dependencies
/// unoptimised, which makes a library's hasher a measurable part of each look-up.
#[derive(Default)]
struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
        let product = u128::from(self.0 ^ word).wrapping_mul(GOLDEN_RATIO);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write_u16(&mut self, word: u16) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
