//! What a position is compared with: another position, or a number that is set out as one.

use std::fmt;
use std::str::FromStr;

use super::{Board, BoardError};

/// The finest fraction that rows can be worth within [`Board::MAX_SQUARES`] is 1/2^31.
const FINEST_DENOMINATOR: u64 = 1 << 31;

/// A position, or a number with a position that is worth it. As text it is `T_TF`, `-3/4` or `0.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparand {
    board: Board,
    number: Option<Fraction>,
}

/// A fraction in its lowest terms, whose denominator is a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fraction {
    is_negative: bool,
    numerator: u64,
    denominator: u64,
}

/// Why some text is neither a position nor a number that one is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ComparandError {
    /// It has no digit, and is no board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// It has a digit, and is no number.
    #[error("that is not a number; write one like 2, -1/2 or 0.75")]
    NotANumber,
    /// It is a number such as 1/3.
    #[error(
        "no position is worth that number; use whole numbers, halves, quarters, eighths and so on"
    )]
    NoSuchValue,
    /// Its rows would not fit on a board.
    #[error(
        "that number needs more than {} squares; choose a simpler one",
        Board::MAX_SQUARES
    )]
    TooLong,
}

impl Comparand {
    /// The position, or the rows that are worth the number.
    pub fn board(self) -> Board {
        self.board
    }
}

impl From<Board> for Comparand {
    fn from(board: Board) -> Self {
        Self {
            board,
            number: None,
        }
    }
}

impl FromStr for Comparand {
    type Err = ComparandError;

    fn from_str(text: &str) -> Result<Self, ComparandError> {
        if !text.contains(|letter: char| letter.is_ascii_digit()) {
            return Ok(text.parse::<Board>()?.into());
        }
        let number = Fraction::read(text.trim())?;
        Ok(Self {
            board: number.as_rows().map_err(|_| ComparandError::TooLong)?,
            number: Some(number),
        })
    }
}

impl fmt::Display for Comparand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(number) = self.number else {
            return self.board.fmt(f);
        };
        let sign = if number.is_negative { "-" } else { "" };
        match number.denominator {
            1 => write!(f, "{sign}{}", number.numerator),
            denominator => write!(f, "{sign}{}/{denominator}", number.numerator),
        }
    }
}

impl Fraction {
    fn read(text: &str) -> Result<Self, ComparandError> {
        let unsigned = text.strip_prefix(['-', '−']);
        let (top, bottom) = read_ratio(unsigned.unwrap_or(text))?;
        if bottom == 0 {
            return Err(ComparandError::NotANumber);
        }
        let common = greatest_common_divisor(top, bottom);
        let denominator = bottom / common;
        if !denominator.is_power_of_two() {
            return Err(ComparandError::NoSuchValue);
        }
        Ok(Self {
            is_negative: unsigned.is_some() && top > 0,
            numerator: top / common,
            denominator,
        })
    }

    /// A toad with a spare move for each whole, and a row for each of the half, the quarter and so on.
    fn as_rows(self) -> Result<Board, BoardError> {
        let wholes = self.numerator / self.denominator;
        if wholes > Board::MAX_SQUARES as u64 || self.denominator > FINEST_DENOMINATOR {
            return Err(BoardError::TooLong);
        }
        let mut rows = Vec::new();
        if wholes > 0 || self.numerator == 0 {
            rows.push(Board::lined_up(1, wholes as usize, 0)?);
        }
        for halvings in 1..=self.denominator.ilog2() {
            if self.numerator & (self.denominator >> halvings) != 0 {
                // Each TF halves what the row is worth.
                rows.push(format!("T_{}", "TF".repeat(halvings as usize)).parse()?);
            }
        }
        let sum = Board::sum(&rows)?;
        Ok(if self.is_negative {
            sum.negative()
        } else {
            sum
        })
    }
}

/// Reads `3`, `3/4` or `0.75` as a numerator and a denominator.
fn read_ratio(text: &str) -> Result<(u64, u64), ComparandError> {
    if let Some((top, bottom)) = text.split_once('/') {
        return Ok((read_digits(top)?, read_digits(bottom)?));
    }
    let (wholes, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let top = read_digits(&format!("{wholes}{decimals}"))?;
    let bottom = 10_u64.checked_pow(decimals.len() as u32);
    Ok((top, bottom.ok_or(ComparandError::TooLong)?))
}

fn read_digits(text: &str) -> Result<u64, ComparandError> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(ComparandError::NotANumber);
    }
    digits.parse().map_err(|_| ComparandError::TooLong)
}

fn greatest_common_divisor(one: u64, other: u64) -> u64 {
    match other {
        0 => one,
        _ => greatest_common_divisor(other, one % other),
    }
}
