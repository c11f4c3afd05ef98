//! The step from a position's options to its value, in signs and in words.

use sketchbook::toads::{Explanation, Reason, Side, Value};

/// What the braces mean.
pub const KEY: &str = "{ toads’ best option | frogs’ best option } = value";

/// The best options, as in `{ 0 | 1 }`.
pub fn braces(explanation: &Explanation) -> String {
    let [toads, frogs] = Side::BOTH.map(|side| {
        let values = explanation.best_values(side).into_iter();
        Vec::from_iter(values.map(Value::on_screen)).join(", ")
    });
    format!("{{ {toads} | {frogs} }}")
}

pub fn reason(explanation: &Explanation) -> String {
    let text = match explanation.reason() {
        Reason::SimplestNumber => return simplest_number(explanation),
        Reason::SameNumber => return same_number(explanation),
        Reason::NoMoves => "Neither side can move, so the braces are empty. That is worth 0.",
        Reason::StarterLoses => "Every first move leaves the other side a win.",
        Reason::SimplestUnbeaten => "This is the simplest number that no option matches or beats.",
        Reason::Switch => "Both sides gain by moving first, so no number fits. It is a switch.",
        Reason::NoSimplerForm => "No number fits, and the options can be made no simpler.",
        Reason::Reversible => "A move that has a good answer is replaced by the moves after that.",
    };
    text.to_owned()
}

fn best_number(explanation: &Explanation, side: Side) -> Option<String> {
    explanation.best_values(side).pop().map(Value::on_screen)
}

fn same_number(explanation: &Explanation) -> String {
    let number = best_number(explanation, Side::Toads).unwrap_or_default();
    if number == "0" {
        return "Each side’s best option is 0. No number is like that, so it is called star."
            .to_owned();
    }
    format!("Each side’s best option is the number {number}. That makes {number} plus star.")
}

fn simplest_number(explanation: &Explanation) -> String {
    let low = best_number(explanation, Side::Toads);
    let high = best_number(explanation, Side::Frogs);
    let range = match (low, high) {
        (Some(low), Some(high)) => format!("between {low} and {high}"),
        (Some(low), None) => format!("above {low}"),
        (None, Some(high)) => format!("below {high}"),
        (None, None) => "of all".to_owned(),
    };
    let value = explanation.value.on_screen();
    format!("The simplest number {range} is {value}.")
}

/// What makes a number the simplest, if that is the rule that gives the value.
pub fn what_simplest_means(explanation: &Explanation) -> Option<String> {
    if explanation.reason() != Reason::SimplestNumber {
        return None;
    }
    let meaning = if explanation.value.as_number()?.fract() == 0.0 {
        "Whole numbers are simplest, and the nearer to 0 the simpler."
    } else {
        "No whole number fits, so try halves, then quarters, and so on."
    };
    Some(meaning.to_owned())
}
