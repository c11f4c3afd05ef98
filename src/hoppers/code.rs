//! A pattern as a word of letters that does not spell it out, for a pupil's link and a sheet's label.
//! It keeps the answer from a glance, and is no cipher.

use super::wording::joined;
use super::{Location, Pattern, RegularOrder};

const LETTERS: usize = 26;
/// Stands where a regular ordering's number would, before 25 locations.
const LISTED: usize = LETTERS - 1;

/// What is added to the number at `place`. It depends on the `sum` of them all, so that two patterns
/// with one jump in common have no letter in common.
fn shift(sum: usize, place: usize) -> usize {
    (sum + 3) * (2 * place + 7) + place * place
}

impl Pattern {
    /// The word that [`from_code`](Self::from_code) reads.
    pub fn code(&self) -> String {
        let regular = RegularOrder::ALL
            .iter()
            .position(|regular| regular.order() == *self.order());
        let listed = self
            .order()
            .locations()
            .iter()
            .map(|location| location.number())
            .filter(|_| regular.is_none());
        let numbers = listed
            .chain(self.jumps().distances().iter().copied())
            .map(usize::from);
        let numbers: Vec<_> = [regular.unwrap_or(LISTED)]
            .into_iter()
            .chain(numbers)
            .collect();
        let sum = numbers.iter().sum::<usize>() % LETTERS;
        let shifted = numbers
            .iter()
            .enumerate()
            .map(|(place, number)| number + shift(sum, place));
        [sum]
            .into_iter()
            .chain(shifted)
            .map(|number| char::from(b'a' + (number % LETTERS) as u8))
            .collect()
    }

    /// The pattern of a [`code`](Self::code), if it is one.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.trim().to_ascii_lowercase();
        let mut letters = code
            .bytes()
            .map(|letter| usize::from(letter.wrapping_sub(b'a')));
        let sum = letters.next()?;
        let unshifted =
            |(place, letter)| (letter + LETTERS - shift(sum, place) % LETTERS) % LETTERS;
        let numbers: Vec<usize> = letters.take(64).enumerate().map(unshifted).collect();
        let (order, jumps) = match numbers.split_first()? {
            (&LISTED, rest) => (
                joined(rest.get(..Location::COUNT)?, ",").parse().ok()?,
                &rest[Location::COUNT..],
            ),
            (&regular, rest) => (RegularOrder::ALL.get(regular)?.order(), rest),
        };
        Some(Self::new(joined(jumps, ",").parse().ok()?, order))
            .filter(|pattern| pattern.code() == code)
    }
}
