//! `--solve`.

use std::cell::Cell;

use proptest::prelude::*;
use sketchbook::toads::solve_lines;

use crate::{budget_of, lined_up, seeded};

fn solve(text: &str, outcome_only: bool) -> Result<Vec<String>, String> {
    let lines = solve_lines(text, outcome_only, || budget_of(20));
    lines
        .map(Iterator::collect)
        .map_err(|error| error.to_string())
}

fn error(text: &str) -> String {
    solve(text, false).unwrap_err()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let files = [
        "T_F\n_TF",
        "\n  t.f  \n\n-tf\u{a0}\n,,\n",
        "# Monday\nT_F # star\n'-TF\n\"# a comment, as a spreadsheet saves it\",\n",
        "board\tvalue\tsource\nT_F\t*\tErickson 1996\n_TF\t\t\n",
        "\"Start position\";\"Notes\"\n\"T_F\";\"a; b\"\n“_TF”;\n",
        "Game,Boards\n\"Ann, #1\",T_F\nBo,_TF\n",
        ",T_F,a good board\n,_TF\n",
        "sep=;\nMonday's board games;;\nDesk;Board;Guess\n1;T_F;N\n2;;\n3;_TF;P\n",
        "Class 4 homework\n\n1|T_F\n2|_TF\n",
        "desk,board,note\n#N/A,T_F,\"two\nlines\"\ndesk,board,note\n2,_TF,\n",
        "T_F;one\n_TF,two\n",
    ];
    for file in files {
        assert_eq!(
            solve(file, false).unwrap(),
            ["T_F\tN\t*", "_TF\tP\t0"],
            "{file}"
        );
    }
    assert_eq!(solve("\n# nothing yet\n", false), Ok(vec![]));
}

#[test]
fn a_bad_board_is_named_by_its_line_even_when_it_is_the_first() {
    assert!(error("T_F\n\n# note\nTT FF").starts_with("line 4: square 3 of the board is ' '"));
    assert!(error("TXF\nT_F").starts_with("line 1: square 2"));
    assert!(error("Week 3\nTT FF\nT_F").starts_with("line 2: square 3"));
    assert!(error("T_F\n_TF,\"a\nT__F\n").starts_with("line 2: a quotation mark is not closed"));
    assert!(error("name,board\nAnn").starts_with("line 2: the board has no squares"));
    assert!(error(&"T".repeat(1_000_000)).starts_with("line 1: the board has more than 64"));
}

#[test]
fn a_board_past_the_budget_is_marked_and_the_next_has_a_budget_of_its_own() {
    let large = lined_up(15, 20, 15);
    let file = format!("{large}\nT__F");
    assert_eq!(
        solve(&file, false).unwrap(),
        [&format!("{large}\t?\t?"), "T__F\tP\t0"]
    );
    assert_eq!(
        solve(&file, true).unwrap(),
        [&format!("{large}\t?"), "T__F\tP"]
    );
}

#[test]
fn a_board_is_solved_only_when_its_line_is_asked_for() {
    let budgets = Cell::new(0);
    let counted = || {
        budgets.set(budgets.get() + 1);
        budget_of(20)
    };
    solve_lines("T_F\nT__F\nT___F", false, counted)
        .unwrap()
        .next();
    assert_eq!(budgets.get(), 1);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_gives_lines_or_an_error(
        text in "([TF_]{1,4}|board|[\n\n\t,;#+\"' “]|\\PC){0,12}",
    ) {
        match solve(&text, false) {
            Ok(lines) => prop_assert!(lines.iter().all(|line| line.split('\t').count() == 3)),
            Err(error) => prop_assert!(error.starts_with("line ")),
        }
    }
}
