//! The formula that a class types, against the table.

use proptest::prelude::*;
use sketchbook::toads::{Counts, Formula, FormulaError, Trial};

use crate::{board, lined_up, seeded};

fn trial(formula: &str, text: &str) -> Trial {
    let formula: Formula = formula.parse().unwrap();
    formula.try_on(Counts::of(board(text)))
}

#[test]
fn the_right_formula_fits_however_it_is_written() {
    for formula in [
        "n² + 2n",
        "n^2+2*n",
        "N x N + 2 X N",
        "n(n + 2)",
        "( n+1 ) ² − 1",
        "nn+n+n",
        "-1 + (n+1)(n+1)",
        "n³ ÷ n + 0.5 × 4n",
        "n / 49 * 49 * (n + 2)",
        "tf + g(t + f)",
    ] {
        for n in 1..=31 {
            assert_eq!(
                trial(formula, &lined_up(n, 1, n)),
                Trial::Fits,
                "{formula}, {n}"
            );
        }
    }
    assert_eq!(trial("tf + g(t + f)", "TT___FFFFF"), Trial::Fits);
}

#[test]
fn a_wrong_formula_gives_what_the_order_of_operations_says() {
    for (formula, value) in [
        ("3n", 9.0),
        ("2n^2", 18.0),
        ("-n^2", -9.0),
        ("2^n^2", 512.0),
        ("20 - n - 1", 16.0),
        ("1/2n", 1.5),
        ("n/0", f64::INFINITY),
    ] {
        assert_eq!(trial(formula, "TTT_FFF"), Trial::Gives(value), "{formula}");
    }
    assert_eq!(trial("n² + 2n", "TT_FFF"), Trial::DoesNotApply);
}

#[test]
fn a_mistake_is_named() {
    for (text, error) in [
        ("", FormulaError::EndsEarly),
        ("n +", FormulaError::EndsEarly),
        ("n(n + 2", FormulaError::OpenBracket),
        ("n + 2)", FormulaError::OutOfPlace(')')),
        ("n ++ 2", FormulaError::OutOfPlace('+')),
        ("1.2.3", FormulaError::OutOfPlace('.')),
        ("n2 + 2n", FormulaError::MissingSign('2')),
        ("1 2", FormulaError::MissingSign('2')),
        ("x^2", FormulaError::UnknownLetter('x')),
        ("2m", FormulaError::UnknownLetter('m')),
        (&"(".repeat(100_000), FormulaError::TooLong),
    ] {
        assert_eq!(text.parse::<Formula>(), Err(error));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_refused_or_reads_back_the_same(text in "[ntg2 ()+*^².-]{0,8}|\\PC{0,9}") {
        if let Ok(formula) = text.parse::<Formula>() {
            prop_assert_eq!(formula.to_string().parse(), Ok(formula));
        }
    }
}
