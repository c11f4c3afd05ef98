//! Tables that pay for their memory out of the budget before they take it.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::toads::Budget;
use crate::toads::budget::Budgeted;

/// Answers already worked out. Keys are kept whole, so no two can be mistaken for each other.
///
/// It is many small maps, since one large one would pause for seconds whenever it grew, deaf to
/// the budget, and would hold its old and new memory at once.
pub struct Memo<K, V> {
    shards: Vec<FxHashMap<K, V>>,
}

const SHARDS: usize = 256;

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { shards: Vec::new() }
    }
}

impl<K: Hash + Eq, V: Copy> Memo<K, V> {
    #[inline]
    pub fn get(&self, key: &K) -> Option<V> {
        self.shards.get(Self::shard_of(key))?.get(key).copied()
    }

    #[inline]
    pub fn insert(&mut self, key: K, value: V, budget: &mut Budget) -> Budgeted<V> {
        if self.shards.is_empty() {
            budget.allocate(SHARDS * size_of::<FxHashMap<K, V>>())?;
            self.shards.resize_with(SHARDS, FxHashMap::default);
        }
        let shard = &mut self.shards[Self::shard_of(&key)];
        if shard.len() == shard.capacity() {
            // A map doubles. It keeps an eighth of its slots free, and a byte beside each slot.
            let more = shard.len().max(7);
            budget.allocate(more * 8 / 7 * (size_of::<(K, V)>() + 1))?;
            shard.reserve(more);
        }
        shard.insert(key, value);
        Ok(value)
    }

    /// Takes bits from the middle of the hash, as the map itself uses those at both ends.
    #[inline]
    fn shard_of(key: &K) -> usize {
        (FxBuildHasher.hash_one(key) >> 40) as usize % SHARDS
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
