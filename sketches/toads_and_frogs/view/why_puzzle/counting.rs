//! The count of the moves: for the board that was solved, for n pieces a side, and for a hundred.

use sketchbook::prelude::*;
use sketchbook::toads::Counts;

use crate::model::Argument;
use crate::view::page::plan::is_narrow;

const LINES: [&str; 4] = ["Hops", "Squares", "Steps", "Moves"];
const MANY: usize = 100;
const LARGEST_TEXT: f32 = 30.0;
/// The names of the lines take this share of a column's width.
const NAMES_SHARE: f32 = 0.42;

/// One count: a heading, and a sum for each of the `LINES`.
struct Column {
    heading: String,
    sums: [String; 4],
}

impl Column {
    fn of_number(n: usize, gap: usize) -> Self {
        let hops = n * n;
        let squares = 2 * n * (n + gap);
        let steps = squares - 2 * hops;
        let [moves, by_hops, hops, squares, steps] =
            [hops + steps, 2 * hops, hops, squares, steps].map(with_commas);
        Self {
            heading: format!("{n} a side"),
            sums: [
                format!("{n} × {n} = {hops}"),
                format!("{} × {} = {squares}", 2 * n, n + gap),
                format!("{squares} − {by_hops} = {steps}"),
                format!("{hops} + {steps} = {moves}"),
            ],
        }
    }

    fn of_any_number(gap: usize) -> Self {
        let steps = format!("{}n", 2 * gap);
        Self {
            heading: "n a side".to_owned(),
            sums: [
                "n × n = n²".to_owned(),
                format!("2n × (n + {gap}) = 2n² + {steps}"),
                format!("2n² + {steps} − 2n² = {steps}"),
                format!("n² + {steps}"),
            ],
        }
    }
}

fn with_commas(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// The columns that the `argument` has come to.
fn columns(counts: Counts, argument: Argument) -> Vec<Column> {
    let mut columns = vec![
        Column::of_number(counts.toads, counts.gap),
        Column::of_any_number(counts.gap),
    ];
    if argument == Argument::AHundred {
        columns.push(Column::of_number(MANY, counts.gap));
    }
    columns
}

/// What the latest column comes to.
pub fn conclusion(counts: Counts, argument: Argument) -> String {
    if argument == Argument::AHundred {
        let moves = with_commas(MANY * MANY + 2 * counts.gap * MANY);
        format!("So a hundred a side take {moves} moves.")
    } else {
        format!("So n pieces a side take n² + {}n moves.", 2 * counts.gap)
    }
}

/// A narrow page has room for the latest column alone.
pub fn draw_counts(stage: &Stage, counts: Counts, argument: Argument, room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let mut columns = columns(counts, argument);
    let mut shares = vec![NAMES_SHARE, 0.75, 1.0, 1.1];
    if is_narrow(stage) {
        columns.drain(..columns.len() - 1);
        shares = vec![NAMES_SHARE, 1.1];
    }
    let places = room.shares(&shares, 8.0);
    let lines = 1 + LINES.len();
    let size = (room.h() / lines as f32 * 0.7).min(places[places.len() - 1].w() / 11.5);
    let size = size.min(LARGEST_TEXT).floor();

    for (name, place) in LINES.into_iter().zip(&places[0].rows(lines, 0.0)[1..]) {
        Label::new(name, size, theme.soft_ink)
            .bold()
            .left()
            .draw(draw, *place);
    }
    for (number, (column, place)) in columns.iter().zip(&places[1..]).enumerate() {
        let rows = place.rows(lines, 0.0);
        let total = rows[LINES.len()];
        if number + 1 == columns.len() {
            Rounded::new(total, 8.0).fill(draw, theme.highlight);
        }
        Label::new(&column.heading, size, theme.soft_ink)
            .bold()
            .draw(draw, rows[0]);
        for (sum, &row) in column.sums.iter().zip(&rows[1..]) {
            let label = Label::new(sum, size, theme.ink);
            let label = if row == total { label.bold() } else { label };
            label.draw(draw, row.pad_left(4.0).pad_right(4.0));
        }
    }
}

/// The latest column in words.
pub fn describe(counts: Counts, argument: Argument) -> Vec<String> {
    let column = columns(counts, argument)
        .pop()
        .expect("there are always two");
    let mut lines = vec![format!("With {}:", column.heading)];
    for (name, sum) in LINES.into_iter().zip(column.sums) {
        lines.push(format!("{name}: {sum}."));
    }
    lines
}
