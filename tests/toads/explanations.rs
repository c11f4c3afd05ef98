//! Why a position has its value, and how two positions compare.

use sketchbook::toads::{
    Comparand, ComparandError, Comparison, Explanation, Reason, Relation, Side, Solver, ValueTree,
};

use crate::model::{self, Model};
use crate::{all_boards, board, budget_of, lined_up, solver};

/// The options must be the model's, and those kept must be the fewest that are as good as all.
fn check_options(text: &str, side: Side, explanation: &Explanation, model: &mut Model) {
    let options = explanation.options(side);
    let moves = model::moves(text, side);
    assert_eq!(options.len(), moves.len(), "{text}");
    let mut kept = Vec::new();
    for value in explanation.best_values(side) {
        kept.push(model.read(&value.to_string()));
    }
    for (option, (from, next)) in options.iter().zip(moves) {
        let value = model.value(&next);
        assert_eq!(option.legal.from, from, "{text}");
        assert_eq!(model.read(&option.value.to_string()), value, "{text}");
        let as_good = kept
            .iter()
            .filter(|&&best| model.is_as_good(side, best, value));
        if option.is_dominated {
            assert!(as_good.count() >= 1, "{text}");
        } else {
            assert_eq!(as_good.count(), 1, "{text}");
        }
    }
}

/// The value must be what the rule that is named gives.
fn check_reason(text: &str, explanation: &Explanation) {
    let toads = explanation.best_values(Side::Toads);
    let frogs = explanation.best_values(Side::Frogs);
    let low = toads.first().and_then(|value| value.as_number());
    let high = frogs.first().and_then(|value| value.as_number());
    let number = explanation.value.as_number();
    match explanation.reason() {
        Reason::NoMoves | Reason::StarterLoses => assert_eq!(number, Some(0.0), "{text}"),
        Reason::SimplestNumber => assert_eq!(number, Some(simplest(low, high)), "{text}"),
        Reason::SimplestUnbeaten => assert!(number.is_some(), "{text}"),
        Reason::SameNumber => {
            assert!(low.is_some() && low == high, "{text}");
            assert!(explanation.value.to_string().ends_with('*'), "{text}");
        }
        Reason::Switch => assert!(high.is_some() && low > high, "{text}"),
        Reason::NoSimplerForm | Reason::Reversible => assert_eq!(number, None, "{text}"),
    }
}

/// Walks out from zero in whole steps, and then closes in by halves.
fn simplest(low: Option<f64>, high: Option<f64>) -> f64 {
    let low = low.unwrap_or(f64::MIN);
    let high = high.unwrap_or(f64::MAX);
    let starts_too_low = 0.0 <= low;
    let mut number = 0.0;
    let mut step = 1.0;
    while number <= low || number >= high {
        let is_too_low = number <= low;
        if step < 1.0 || is_too_low != starts_too_low {
            step /= 2.0;
        }
        number += if is_too_low { step } else { -step };
    }
    number
}

#[test]
fn the_options_of_every_short_board_and_sum_agree_with_the_model() {
    let mut boards = all_boards(8);
    for row in all_boards(5) {
        for other in ["T_F", "T_TF", "TT_FF"] {
            boards.push(format!("{row}+{other}"));
        }
    }
    let mut solver = solver();
    let mut model = Model::default();
    for text in boards {
        let explanation = solver.explain(board(&text)).unwrap();
        for side in Side::BOTH {
            check_options(&text, side, &explanation, &mut model);
        }
        check_reason(&text, &explanation);
    }
}

#[test]
fn each_rule_has_a_position_that_needs_it() {
    for (text, reason) in [
        ("TF", Reason::NoMoves),
        ("T_TF", Reason::SimplestNumber),
        ("T_F+T_F", Reason::StarterLoses),
        ("T_F+T_F+T_", Reason::SimplestUnbeaten),
        ("T_F", Reason::SameNumber),
        ("TTT__FFF", Reason::Switch),
        ("T_TFF", Reason::NoSimplerForm),
        ("T_TFF+T_F", Reason::Reversible),
    ] {
        assert_eq!(
            solver().explain(board(text)).unwrap().reason(),
            reason,
            "{text}"
        );
    }
}

#[test]
fn past_the_budget_nothing_is_explained() {
    let large = board(&lined_up(15, 20, 15));
    assert_eq!(Solver::new(budget_of(3)).explain(large), None);
}

#[test]
fn playing_the_difference_orders_every_two_short_boards_as_the_model_does() {
    let mut solver = solver();
    let mut model = Model::default();
    let boards = all_boards(4);
    for first in &boards {
        for second in &boards {
            let a = model.value(first);
            let b = model.value(second);
            let is_at_least = model.is_as_good(Side::Toads, a, b);
            let is_at_most = model.is_as_good(Side::Frogs, a, b);
            let expected = match (is_at_least, is_at_most) {
                (true, true) => Relation::Equal,
                (true, false) => Relation::Greater,
                (false, true) => Relation::Less,
                (false, false) => Relation::Confused,
            };
            let comparison = Comparison::new(board(first), board(second)).unwrap();
            let outcome = solver.outcome(comparison.difference).unwrap();
            assert_eq!(
                Relation::from_difference(outcome),
                expected,
                "{first}, {second}"
            );
        }
    }
}

#[test]
fn a_number_is_set_out_as_rows_that_are_worth_it() {
    let mut solver = solver();
    for sixteenths in -70..=70 {
        let number = f64::from(sixteenths) / 16.0;
        for text in [format!("{sixteenths}/16"), number.to_string()] {
            let comparand: Comparand = text.parse().unwrap();
            let value = solver.value(comparand.board()).unwrap();
            assert_eq!(value.as_number(), Some(number), "{text}");
            assert_eq!(comparand.to_string(), value.to_string());
        }
    }
    assert_eq!("−0,5".parse::<Comparand>(), "-1/2".parse());
    assert_eq!("-T-".parse(), Ok(Comparand::from(board("_T_"))));
}

#[test]
fn a_number_that_no_board_is_worth_is_refused_with_the_reason() {
    for (texts, why) in [
        (["1/3", "0.1", "5/6"], ComparandError::NoSuchValue),
        (["1/0", "T1", "1//2"], ComparandError::NotANumber),
        (
            ["64", "255/256", "99999999999999999999999"],
            ComparandError::TooLong,
        ),
    ] {
        for text in texts {
            assert_eq!(text.parse::<Comparand>(), Err(why), "{text}");
        }
    }
}

/// How many positions the tree of `text` has, if that is no more than `most`.
fn positions_in_tree(text: &str, most: usize) -> Option<usize> {
    let mut count = 1;
    for (_, next) in Side::BOTH
        .into_iter()
        .flat_map(|side| model::moves(text, side))
    {
        count += positions_in_tree(&next, most.checked_sub(count)?)?;
    }
    (count <= most).then_some(count)
}

#[test]
fn a_tree_has_every_position_after_its_options_with_the_models_value() {
    let mut model = Model::default();
    let mut solver = solver();
    for text in all_boards(6) {
        let tree = solver.value_tree(board(&text));
        let nodes = tree.as_ref().map(ValueTree::nodes);
        let expected = positions_in_tree(&text, ValueTree::MAX_POSITIONS);
        assert_eq!(nodes.map(<[_]>::len), expected, "{text}");
        let nodes = nodes.unwrap_or_default();
        for (index, node) in nodes.iter().enumerate() {
            let value = model.read(&node.explanation.value.to_string());
            assert_eq!(value, model.value(&node.board.to_string()), "{text}");
            for &(made, option) in &node.options {
                assert!(option < index && nodes[option].board == node.board.after(made));
            }
        }
    }
}
