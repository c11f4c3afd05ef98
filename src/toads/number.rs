//! The numbers that games can be worth: whole numbers, halves, quarters, eighths and so on.

use std::fmt;
use std::ops::{Add, Bound, Neg, RangeBounds, Sub};

/// An exact fraction in fixed point. No game on 64 squares lasts 2,048 moves, so the 15 bits
/// before the point hold any value, and any sum or difference of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(i64);

const FRACTION_BITS: u32 = 48;

impl Number {
    pub const ZERO: Self = Self(0);

    #[inline]
    pub fn whole(count: i32) -> Self {
        Self(i64::from(count) << FRACTION_BITS)
    }

    /// The denominator in lowest terms.
    #[inline]
    pub fn denominator(self) -> u64 {
        1 << FRACTION_BITS.saturating_sub(self.0.trailing_zeros())
    }

    #[inline]
    pub fn as_small_whole(self) -> Option<i8> {
        (self.0 >> FRACTION_BITS)
            .try_into()
            .ok()
            .filter(|_| self.denominator() == 1)
    }

    /// What the toads can move this number to. They have no move in 0, -1, -2 and so on.
    #[inline]
    pub fn toad_option(self) -> Option<Self> {
        let twos = self.0.trailing_zeros().min(FRACTION_BITS);
        (self.0 > 0 || twos < FRACTION_BITS).then(|| Self(self.0 - (1 << twos)))
    }

    /// The simplest number between two bounds: the whole number nearest zero, or else the
    /// fraction with the smallest denominator. `None` if that is too fine to hold.
    #[inline]
    pub fn simplest_between(low: Bound<Self>, high: Bound<Self>) -> Option<Self> {
        if (low, high).contains(&Self::ZERO) {
            return Some(Self::ZERO);
        }
        let least = match low {
            Bound::Included(Self(low)) if low > 0 => low,
            Bound::Excluded(Self(low)) if low >= 0 => low + 1,
            _ => {
                return Self::simplest_between(high.map(Neg::neg), low.map(Neg::neg)).map(Neg::neg);
            }
        };
        let rounded_up = |bits: u32| Self((((least - 1) >> bits) + 1) << bits);
        (0..=FRACTION_BITS)
            .rev()
            .map(rounded_up)
            .find(|number| (low, high).contains(number))
    }
}

impl Add for Number {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Number {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Number {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let common_twos = self.0.trailing_zeros().min(FRACTION_BITS);
        match (
            self.0 >> common_twos,
            1_u64 << (FRACTION_BITS - common_twos),
        ) {
            (whole, 1) => write!(f, "{whole}"),
            (numerator, denominator) => write!(f, "{numerator}/{denominator}"),
        }
    }
}
