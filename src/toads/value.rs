//! What a position is worth, and how that is written.

use std::fmt;

use super::number::Number;
use super::{Outcome, Side};

/// The exact value of a position, in canonical form, so equal games have equal `Value`s.
/// Positive values favour the toads.
///
/// `Display` writes plain text, such as `-1/2`, `3*`, `v2*`, `+-1/8` or `{{2|1}|0}`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Value(pub(super) Term);

impl Value {
    /// The value with real signs, such as `−1/2`, `3 + ∗`, `↓↓∗` or `±1/8`.
    pub fn on_screen(&self) -> String {
        match self.0 {
            Term::Short(_) => ON_SCREEN.write(&self.0).replace('+', " + "),
            Term::Options { .. } => ON_SCREEN.write(&self.0),
        }
    }

    /// The whole value as it is read aloud, with no sign that a screen reader might pass over.
    pub fn spoken(&self) -> String {
        self.0.spoken()
    }

    /// Who wins a position that has this value.
    pub fn outcome(&self) -> Outcome {
        self.0.outcome()
    }

    /// Where it is on the number line, if it is a number.
    pub fn as_number(&self) -> Option<f64> {
        match self.0 {
            Term::Short(short) if short.is_number() => Some(short.number.as_f64()),
            _ => None,
        }
    }

    /// How its signs are said, such as `star` or `1 plus double up`. A number needs no words, and
    /// a value in braces has none.
    pub fn in_words(&self) -> Option<String> {
        match &self.0 {
            Term::Short(short) if short.is_number() => None,
            Term::Short(short) => Some(short.in_words()),
            Term::Options { toads, frogs } => {
                let gain = gain_of_switch(toads, frogs)?;
                Some(format!("plus or minus {}", gain.in_words()))
            }
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&PLAIN_TEXT.write(&self.0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Term {
    Short(Short),
    Options { toads: Vec<Term>, frogs: Vec<Term> },
}

/// A number, plus some ups (downs if negative), plus a nimber.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Short {
    number: Number,
    ups: i32,
    nimber: usize,
}

impl Term {
    pub fn number(number: Number) -> Self {
        Self::Short(Short::new(number, 0, 0))
    }

    /// The game that has these canonical options and is not a number.
    pub fn with_options(mut toads: Vec<Self>, mut frogs: Vec<Self>) -> Self {
        toads.sort();
        frogs.sort();
        match Self::short_name(&toads, &frogs) {
            Some(short) => Self::Short(short),
            None => Self::Options { toads, frogs },
        }
    }

    fn outcome(&self) -> Outcome {
        let (toads, frogs) = match self {
            Self::Short(short) => return short.outcome(),
            Self::Options { toads, frogs } => (toads, frogs),
        };
        let wins = |side: Side, option: &Self| option.outcome().winner(side.other()) == side;
        Outcome::from_starts(
            toads.iter().any(|option| wins(Side::Toads, option)),
            frogs.iter().any(|option| wins(Side::Frogs, option)),
        )
    }

    fn spoken(&self) -> String {
        let (toads, frogs) = match self {
            Self::Short(short) => return short.in_words().replace(ON_SCREEN.minus, "minus "),
            Self::Options { toads, frogs } => (toads, frogs),
        };
        if let Some(gain) = gain_of_switch(toads, frogs) {
            return format!("plus or minus {}", Self::Short(gain).spoken());
        }
        let list = |terms: &[Self]| Vec::from_iter(terms.iter().map(Self::spoken)).join(", ");
        format!("open brace {} bar {} close brace", list(toads), list(frogs))
    }

    fn short_name(toads: &[Self], frogs: &[Self]) -> Option<Short> {
        let toads = all_short(toads)?;
        let frogs = all_short(frogs)?;
        if let Some(short) = Short::with_no_downs(&toads, &frogs) {
            return Some(short);
        }
        // Downs are ups, seen from the other side.
        let negative = Short::with_no_downs(&all_negated(&frogs), &all_negated(&toads))?;
        Some(negative.negated())
    }
}

/// The short names of `terms`, if every one of them has one.
fn all_short(terms: &[Term]) -> Option<Vec<Short>> {
    let mut shorts = Vec::new();
    for term in terms {
        let Term::Short(short) = term else {
            return None;
        };
        shorts.push(*short);
    }
    Some(shorts)
}

fn all_negated(shorts: &[Short]) -> Vec<Short> {
    shorts.iter().map(|short| short.negated()).collect()
}

impl Short {
    fn new(number: Number, ups: i32, nimber: usize) -> Self {
        Self {
            number,
            ups,
            nimber,
        }
    }

    fn is_number(self) -> bool {
        self.ups == 0 && self.nimber == 0
    }

    /// Any number outweighs ups and stars, and only a single up is confused with star.
    fn outcome(self) -> Outcome {
        let is_zero = self.number == Number::ZERO;
        match (self.ups, self.nimber) {
            _ if self.number > Number::ZERO => Outcome::Toads,
            _ if !is_zero => Outcome::Frogs,
            (0, 0) => Outcome::SecondPlayer,
            (0, _) | (1 | -1, 1) => Outcome::FirstPlayer,
            (1.., _) => Outcome::Toads,
            _ => Outcome::Frogs,
        }
    }

    fn in_words(self) -> String {
        let mut words = Vec::new();
        if self.number != Number::ZERO || self.is_number() {
            words.push(self.number.to_string().replace('-', ON_SCREEN.minus));
        }
        if self.number != Number::ZERO && !self.is_number() {
            words.push("plus".to_owned());
        }
        let arrow = if self.ups > 0 { "up" } else { "down" };
        match self.ups.abs() {
            0 => {}
            1 => words.push(arrow.to_owned()),
            2 => words.push(format!("double {arrow}")),
            count => words.push(format!("{count} {arrow}s")),
        }
        match self.nimber {
            0 => {}
            1 => words.push("star".to_owned()),
            size => words.push(format!("star {size}")),
        }
        words.join(" ")
    }

    fn negated(self) -> Self {
        Self {
            number: -self.number,
            ups: -self.ups,
            ..self
        }
    }

    /// Recognises the canonical forms of a number plus ups plus a nimber.
    fn with_no_downs(toads: &[Self], frogs: &[Self]) -> Option<Self> {
        let number = toads.first()?.number;
        for (nimber, &option) in toads.iter().enumerate() {
            if option != Self::new(number, 0, nimber) {
                return None;
            }
        }
        match (toads.len(), frogs) {
            // *n is {0,*,...|0,*,...}.
            (count, _) if toads == frogs => Some(Self::new(number, 0, count)),
            // ^* is {0,*|0}.
            (2, &[only]) if only == Self::new(number, 0, 0) => Some(Self::new(number, 1, 1)),
            // Otherwise {0|x} is x plus ^*.
            (1, &[only]) if only.number == number && only.ups >= 0 => {
                Some(Self::new(number, only.ups + 1, only.nimber ^ 1))
            }
            _ => None,
        }
    }
}

struct Signs {
    minus: &'static str,
    /// What goes between a number and its ups or its star, so that they do not read as a product.
    plus: &'static str,
    plus_or_minus: &'static str,
    up: &'static str,
    down: &'static str,
    star: &'static str,
    /// Books write ↑² for a different game from ↑↑, so the screen avoids a digit after an arrow.
    repeats_arrows: bool,
}

const PLAIN_TEXT: Signs = Signs {
    minus: "-",
    plus: "",
    plus_or_minus: "+-",
    up: "^",
    down: "v",
    star: "*",
    repeats_arrows: false,
};
const ON_SCREEN: Signs = Signs {
    minus: "−",
    plus: "+",
    plus_or_minus: "±",
    up: "↑",
    down: "↓",
    star: "∗",
    repeats_arrows: true,
};

impl Signs {
    fn write(&self, term: &Term) -> String {
        match term {
            Term::Short(short) => self.write_short(*short),
            Term::Options { toads, frogs } => match gain_of_switch(toads, frogs) {
                Some(gain) => self.write_switch(gain),
                None => format!("{{{}|{}}}", self.write_list(toads), self.write_list(frogs)),
            },
        }
    }

    fn write_switch(&self, gain: Short) -> String {
        let gain = self.write_short(gain);
        if gain.contains('+') {
            format!("{}({gain})", self.plus_or_minus)
        } else {
            format!("{}{gain}", self.plus_or_minus)
        }
    }

    fn write_list(&self, terms: &[Term]) -> String {
        let written: Vec<String> = terms.iter().map(|term| self.write(term)).collect();
        written.join(",")
    }

    fn write_short(&self, short: Short) -> String {
        let mut text = String::new();
        if short.number != Number::ZERO || short.is_number() {
            text += &short.number.to_string().replace('-', self.minus);
        }
        if short.number != Number::ZERO && !short.is_number() {
            text += self.plus;
        }
        let arrow = if short.ups > 0 { self.up } else { self.down };
        let arrows = short.ups.unsigned_abs() as usize;
        if self.repeats_arrows {
            text += &arrow.repeat(arrows);
        } else {
            text += &with_count(arrow, arrows);
        }
        text + &with_count(self.star, short.nimber)
    }
}

/// The x of a game that is {x|-x}.
fn gain_of_switch(toads: &[Term], frogs: &[Term]) -> Option<Short> {
    match (toads, frogs) {
        ([Term::Short(gain)], [Term::Short(loss)]) if gain.negated() == *loss => Some(*gain),
        _ => None,
    }
}

fn with_count(sign: &str, count: usize) -> String {
    match count {
        0 => String::new(),
        1 => sign.to_owned(),
        _ => format!("{sign}{count}"),
    }
}
