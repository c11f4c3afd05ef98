//! A pattern as a word that does not spell it out, for a pupil's link and a worksheet's label.
//! It keeps the answer from a glance, and is no cipher.
//!
//! The pattern is first a list of numbers: which regular ordering it has, or else [`LISTED`] and
//! its 25 locations, and then its jumps. The code's first letter is their sum, and each of the
//! others is one number, shifted along the alphabet.

use super::location::Location;
use super::order::Order;
use super::pattern::Pattern;
use super::regular_order::RegularOrder;
use super::wording::joined;

const LETTERS: usize = 26;
/// Stands where a regular ordering's number would, before 25 locations.
const LISTED: usize = LETTERS - 1;
/// More letters than any pattern needs.
const LONGEST_CODE: usize = 64;

impl Pattern {
    /// The word that [`from_code`](Self::from_code) reads.
    pub fn code(&self) -> String {
        let numbers = self.to_numbers();
        let sum = numbers.iter().sum::<usize>() % LETTERS;
        let mut code = String::from(letter(sum));
        for (place, number) in numbers.into_iter().enumerate() {
            code.push(letter(number + shift(sum, place)));
        }
        code
    }

    /// The pattern of a [`code`](Self::code), if it is one.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.trim().to_ascii_lowercase();
        if code.len() > LONGEST_CODE || !code.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return None;
        }
        let (first, others) = code.as_bytes().split_first()?;
        let sum = usize::from(first - b'a');
        let mut numbers = Vec::new();
        for (place, letter) in others.iter().enumerate() {
            let shifted = usize::from(letter - b'a');
            numbers.push((shifted + LETTERS - shift(sum, place)) % LETTERS);
        }
        let pattern = Self::from_numbers(&numbers)?;
        // A slip of one letter changes the sum, and so the code.
        if pattern.code() != code {
            return None;
        }
        Some(pattern)
    }

    fn to_numbers(&self) -> Vec<usize> {
        let mut numbers = Vec::new();
        if let Some(regular) = self.order().regular() {
            numbers.push(regular as usize);
        } else {
            numbers.push(LISTED);
            for location in self.order().locations() {
                numbers.push(location.number().into());
            }
        }
        for &distance in self.jumps().distances() {
            numbers.push(distance.into());
        }
        numbers
    }

    fn from_numbers(numbers: &[usize]) -> Option<Self> {
        let (&kind, rest) = numbers.split_first()?;
        if kind == LISTED {
            let (locations, jumps) = rest.split_at_checked(Location::COUNT)?;
            let order = joined(locations, ",").parse().ok()?;
            Self::with_jumps(jumps, order)
        } else {
            let regular = *RegularOrder::ALL.get(kind)?;
            Self::with_jumps(rest, regular.into())
        }
    }

    fn with_jumps(distances: &[usize], order: Order) -> Option<Self> {
        let jumps = joined(distances, ",").parse().ok()?;
        Some(Self::new(jumps, order))
    }
}

/// How far the number at `place` is moved along the alphabet. It depends on the `sum` of them all,
/// so that two patterns with one jump in common have no letter in common.
fn shift(sum: usize, place: usize) -> usize {
    ((sum + 3) * (2 * place + 7) + place * place) % LETTERS
}

fn letter(number: usize) -> char {
    char::from(b'a' + (number % LETTERS) as u8)
}
