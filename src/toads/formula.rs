//! A class's formula for the number of moves, read as it is written at school: `n² + 2n`,
//! `n(n + 2)` or `t x f + t + f`.

use std::fmt;
use std::iter::Peekable;
use std::str::{Chars, FromStr};

use super::Counts;

/// Results that differ by less than this are the same but for rounding, as in `n / 3 × 3`.
const ROUNDING: f64 = 1e-9;

/// A formula in `n` (the pieces a side), `t` (toads), `f` (frogs) and `g` (the gap).
/// `Display` gives it as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    text: String,
    expression: Expression,
}

/// What a formula makes of one row of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trial {
    /// It gives the row's total.
    Fits,
    /// It gives another number. That is not finite if the formula divides by zero.
    Gives(f64),
    /// It has an `n`, and the row's two teams differ in size.
    DoesNotApply,
}

impl Formula {
    /// The most characters that a formula can have.
    pub const LONGEST: usize = 40;

    /// Tests it against the total of one row.
    pub fn try_on(&self, row: Counts) -> Trial {
        match self.expression.value(row) {
            None => Trial::DoesNotApply,
            Some(value) if (value - row.total as f64).abs() < ROUNDING => Trial::Fits,
            Some(value) => Trial::Gives(value),
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Expression {
    Number(f64),
    PiecesASide,
    Toads,
    Frogs,
    Gap,
    Operation(Box<Expression>, Operator, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    ToThePower,
}

impl Expression {
    fn then(self, operator: Operator, right: Self) -> Self {
        Self::Operation(Box::new(self), operator, Box::new(right))
    }

    fn value(&self, row: Counts) -> Option<f64> {
        Some(match self {
            Self::Number(number) => *number,
            Self::PiecesASide if row.toads != row.frogs => return None,
            Self::PiecesASide | Self::Toads => row.toads as f64,
            Self::Frogs => row.frogs as f64,
            Self::Gap => row.gap as f64,
            Self::Operation(left, operator, right) => {
                operator.apply(left.value(row)?, right.value(row)?)
            }
        })
    }
}

impl Operator {
    fn written_as(sign: char) -> Option<Self> {
        match sign {
            '+' => Some(Self::Plus),
            '-' | '−' | '–' => Some(Self::Minus),
            '*' | '×' | '·' | 'x' | 'X' => Some(Self::Times),
            '/' | '÷' => Some(Self::Over),
            '^' => Some(Self::ToThePower),
            _ => None,
        }
    }

    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Plus => left + right,
            Self::Minus => left - right,
            Self::Times => left * right,
            Self::Over => left / right,
            Self::ToThePower => left.powf(right),
        }
    }
}

/// Why some text is not a formula.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormulaError {
    /// It has more letters than a formula may have.
    #[error(
        "the formula has more than {} characters; shorten it",
        Formula::LONGEST
    )]
    TooLong,
    /// It ends where a number or a letter should come.
    #[error("the formula stops too soon; end it with a number or a letter")]
    EndsEarly,
    /// A bracket is not closed.
    #[error("a bracket is not closed; add a )")]
    OpenBracket,
    /// This letter stands for nothing.
    #[error("the letter {0} stands for nothing here; use n, t, f or g")]
    UnknownLetter(char),
    /// An operation is missing before this.
    #[error("a sign is missing before {0}; write 2n to double n, and n^2 to square it")]
    MissingSign(char),
    /// This cannot come where it does.
    #[error("{0:?} is out of place; write something like 3n + 1")]
    OutOfPlace(char),
}

impl FromStr for Formula {
    type Err = FormulaError;

    fn from_str(text: &str) -> Result<Self, FormulaError> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let text = words.join(" ");
        if text.chars().count() > Self::LONGEST {
            return Err(FormulaError::TooLong);
        }
        let mut reader = Reader(text.chars().peekable());
        let expression = reader.sum()?;
        if let Some(left_over) = reader.peek() {
            return Err(FormulaError::OutOfPlace(left_over));
        }
        Ok(Self { text, expression })
    }
}

/// Reads from left to right. Each function reads one level of precedence, and calls the next.
struct Reader<'a>(Peekable<Chars<'a>>);

impl Reader<'_> {
    /// The next character that is not a space.
    fn peek(&mut self) -> Option<char> {
        self.0.next_if_eq(&' ');
        self.0.peek().copied()
    }

    /// Takes the next character, if it is one of the `wanted` operators.
    fn operator(&mut self, wanted: &[Operator]) -> Option<Operator> {
        let operator = Operator::written_as(self.peek()?)?;
        if !wanted.contains(&operator) {
            return None;
        }
        self.0.next();
        Some(operator)
    }

    fn sum(&mut self) -> Result<Expression, FormulaError> {
        let mut sum = match self.operator(&[Operator::Minus]) {
            Some(minus) => Expression::Number(0.0).then(minus, self.product()?),
            None => self.product()?,
        };
        while let Some(operator) = self.operator(&[Operator::Plus, Operator::Minus]) {
            sum = sum.then(operator, self.product()?);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Expression, FormulaError> {
        let mut product = self.power()?;
        loop {
            if let Some(operator) = self.operator(&[Operator::Times, Operator::Over]) {
                product = product.then(operator, self.power()?);
                continue;
            }
            match self.peek() {
                // Pupils write n2 for both 2n and n², so neither is assumed.
                Some(digit @ '0'..='9') => return Err(FormulaError::MissingSign(digit)),
                Some(next) if next == '(' || next.is_alphabetic() => {
                    product = product.then(Operator::Times, self.power()?);
                }
                _ => return Ok(product),
            }
        }
    }

    fn power(&mut self) -> Result<Expression, FormulaError> {
        let base = self.single_thing()?;
        let exponent = if self.operator(&[Operator::ToThePower]).is_some() {
            self.power()?
        } else if self.0.next_if_eq(&'²').is_some() {
            Expression::Number(2.0)
        } else if self.0.next_if_eq(&'³').is_some() {
            Expression::Number(3.0)
        } else {
            return Ok(base);
        };
        Ok(base.then(Operator::ToThePower, exponent))
    }

    /// A number, a letter, or something in brackets.
    fn single_thing(&mut self) -> Result<Expression, FormulaError> {
        let first = self.peek().ok_or(FormulaError::EndsEarly)?;
        if first.is_ascii_digit() {
            return self.number();
        }
        self.0.next();
        match first.to_ascii_lowercase() {
            'n' => Ok(Expression::PiecesASide),
            't' => Ok(Expression::Toads),
            'f' => Ok(Expression::Frogs),
            'g' => Ok(Expression::Gap),
            '(' => self.rest_of_brackets(),
            _ if first.is_alphabetic() => Err(FormulaError::UnknownLetter(first)),
            _ => Err(FormulaError::OutOfPlace(first)),
        }
    }

    fn rest_of_brackets(&mut self) -> Result<Expression, FormulaError> {
        let inside = self.sum()?;
        match self.0.next() {
            Some(')') => Ok(inside),
            Some(other) => Err(FormulaError::OutOfPlace(other)),
            None => Err(FormulaError::OpenBracket),
        }
    }

    fn number(&mut self) -> Result<Expression, FormulaError> {
        let mut digits = String::new();
        while let Some(digit) = self.0.next_if(|&next| next.is_ascii_digit() || next == '.') {
            digits.push(digit);
        }
        match digits.parse() {
            Ok(number) => Ok(Expression::Number(number)),
            Err(_) => Err(FormulaError::OutOfPlace('.')),
        }
    }
}
