//! What a position is worth, and how that is written.

use std::fmt;

use super::number::Number;

/// The exact value of a position, in canonical form, so equal games have equal `Value`s.
/// Positive values favour the toads.
///
/// `Display` writes plain text, such as `-1/2`, `3*`, `v2*`, `+-1/8` or `{{2|1}|0}`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Value(pub(super) Term);

impl Value {
    /// The value with real signs, such as `−1/2`, `3∗`, `↓↓∗` or `±1/8`.
    pub fn on_screen(&self) -> String {
        Written(&self.0, &ON_SCREEN).to_string()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Written(&self.0, &PLAIN_TEXT).fmt(f)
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
        Self::Short(Short {
            number,
            ups: 0,
            nimber: 0,
        })
    }

    /// The game that has these canonical options and is not a number.
    pub fn with_options(mut toads: Vec<Self>, mut frogs: Vec<Self>) -> Self {
        toads.sort();
        frogs.sort();
        Self::short_name(&toads, &frogs).map_or(Self::Options { toads, frogs }, Self::Short)
    }

    fn short_name(toads: &[Self], frogs: &[Self]) -> Option<Short> {
        let all_short = |terms: &[Self]| -> Option<Vec<_>> {
            terms
                .iter()
                .map(|term| {
                    if let Self::Short(s) = term {
                        Some(*s)
                    } else {
                        None
                    }
                })
                .collect()
        };
        let negated = |shorts: &[Short]| shorts.iter().map(|s| s.negated()).collect::<Vec<_>>();
        let (toads, frogs) = (all_short(toads)?, all_short(frogs)?);
        Short::with_no_downs(&toads, &frogs).or_else(|| {
            Short::with_no_downs(&negated(&frogs), &negated(&toads)).map(Short::negated)
        })
    }
}

impl Short {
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
        let plus = |ups, nimber| Self {
            number,
            ups,
            nimber,
        };
        if !toads
            .iter()
            .enumerate()
            .all(|(nimber, &option)| option == plus(0, nimber))
        {
            return None;
        }
        match (toads.len(), frogs) {
            // *n is {0,*,...|0,*,...}.
            (count, _) if toads == frogs => Some(plus(0, count)),
            // ^* is {0,*|0}.
            (2, &[only]) if only == plus(0, 0) => Some(plus(1, 1)),
            // Otherwise {0|x} is x plus ^*.
            (1, &[only]) if only.number == number && only.ups >= 0 => {
                Some(plus(only.ups + 1, only.nimber ^ 1))
            }
            _ => None,
        }
    }
}

struct Signs {
    minus: &'static str,
    plus_or_minus: &'static str,
    up: &'static str,
    down: &'static str,
    star: &'static str,
    /// Books write ↑² for a different game from ↑↑, so the screen avoids a digit after an arrow.
    repeats_arrows: bool,
}

const PLAIN_TEXT: Signs = Signs {
    minus: "-",
    plus_or_minus: "+-",
    up: "^",
    down: "v",
    star: "*",
    repeats_arrows: false,
};
const ON_SCREEN: Signs = Signs {
    minus: "−",
    plus_or_minus: "±",
    up: "↑",
    down: "↓",
    star: "∗",
    repeats_arrows: true,
};

struct Written<'a>(&'a Term, &'a Signs);

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(term, signs) = *self;
        let list = |terms: &[Term]| {
            terms
                .iter()
                .map(|term| Written(term, signs).to_string())
                .collect::<Vec<_>>()
                .join(",")
        };
        match term {
            Term::Short(short) => write_short(f, *short, signs),
            Term::Options { toads, frogs } => match (&toads[..], &frogs[..]) {
                ([Term::Short(gain)], [Term::Short(loss)]) if gain.negated() == *loss => {
                    write!(f, "{}{}", signs.plus_or_minus, list(toads))
                }
                _ => write!(f, "{{{}|{}}}", list(toads), list(frogs)),
            },
        }
    }
}

fn write_short(f: &mut fmt::Formatter, short: Short, signs: &Signs) -> fmt::Result {
    let Short {
        number,
        ups,
        nimber,
    } = short;
    if number < Number::ZERO {
        write!(f, "{}{}", signs.minus, -number)?;
    } else if number > Number::ZERO || (ups, nimber) == (0, 0) {
        write!(f, "{number}")?;
    }
    let arrow = if ups > 0 { signs.up } else { signs.down };
    let arrows = ups.unsigned_abs() as usize;
    if signs.repeats_arrows {
        f.write_str(&arrow.repeat(arrows))?;
    } else {
        write_counted(f, arrow, arrows)?;
    }
    write_counted(f, signs.star, nimber)
}

fn write_counted(f: &mut fmt::Formatter, sign: &str, count: usize) -> fmt::Result {
    match count {
        0 => Ok(()),
        1 => f.write_str(sign),
        _ => write!(f, "{sign}{count}"),
    }
}
