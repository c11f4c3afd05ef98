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

    /// How many times the fraction can be cancelled by two.
    #[inline]
    fn common_twos(self) -> u32 {
        self.0.trailing_zeros().min(FRACTION_BITS)
    }

    /// The denominator in lowest terms.
    #[inline]
    pub fn denominator(self) -> u64 {
        1 << (FRACTION_BITS - self.common_twos())
    }

    #[inline]
    pub fn as_small_whole(self) -> Option<i8> {
        if self.denominator() > 1 {
            return None;
        }
        i8::try_from(self.0 >> FRACTION_BITS).ok()
    }

    /// The number, as near as an `f64` can hold it.
    pub fn as_f64(self) -> f64 {
        self.0 as f64 / (1_u64 << FRACTION_BITS) as f64
    }

    /// What the toads can move this number to. They have no move in 0, -1, -2 and so on.
    #[inline]
    pub fn toad_option(self) -> Option<Self> {
        if self.denominator() == 1 && self <= Self::ZERO {
            return None;
        }
        Some(Self(self.0 - (1 << self.common_twos())))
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
                let mirrored = Self::simplest_between(high.map(Neg::neg), low.map(Neg::neg))?;
                return Some(-mirrored);
            }
        };
        // Round up to a whole number, then to a half, then to a quarter, until one fits.
        for bits in (0..=FRACTION_BITS).rev() {
            let rounded_up = Self((((least - 1) >> bits) + 1) << bits);
            if (low, high).contains(&rounded_up) {
                return Some(rounded_up);
            }
        }
        None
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
        let numerator = self.0 >> self.common_twos();
        match self.denominator() {
            1 => write!(f, "{numerator}"),
            denominator => write!(f, "{numerator}/{denominator}"),
        }
    }
}
