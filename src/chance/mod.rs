//! Chance that a seed repeats on every platform.

#[cfg(feature = "stage")]
pub(crate) mod random;

use rand::SeedableRng;

/// The one generator that sketches use. Draw `u32` or `u64` ranges from it, since floats and
/// `usize` are easy to make platform-dependent.
pub type Chance = rand::rngs::ChaCha8Rng;

/// The number given with `--seed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed for a user who has named none. It is short enough to note down.
    pub fn any() -> Self {
        Self(rand::random_range(0..1_000_000))
    }

    /// The generator for the `nth` thing made from this seed, such as the nth poem. Each is
    /// independent of the others, so going back or skipping ahead changes none of them.
    pub fn chance(self, nth: u64) -> Chance {
        let mut chance = Chance::seed_from_u64(self.0);
        chance.set_stream(nth);
        chance
    }
}
