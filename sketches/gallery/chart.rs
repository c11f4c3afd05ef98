//! A bar chart of a table, whose first column has names and whose second has numbers.
//!
//! Give your own CSV or spreadsheet with `--data`, or drop it on the window.

use std::collections::BTreeMap;
use std::path::PathBuf;

use sketchbook::prelude::*;
use sketchbook::stage::Output;

const SORTED: Param<bool> = Param::switch("sorted", false, "The largest number comes first");

const ABOUT: &str = "A bar chart of a table, with names in its first column and numbers in its \
                     second. Drop your own on the window, or give it with --data.";
const LEMONADE: &str = "\
Month,Profit of an imaginary lemonade stand
January,-$14
February,-$9
March,$4
April,$17
May,$38
June,$61
July,$84
August,$72
September,$33
October,$8
November,-$6
December,-$21";

const SIZE: Vec2 = vec2(1280.0, 720.0);
const MARGIN: f32 = 44.0;
const GAP: f32 = 12.0;
const TITLE_SIZE: f32 = 40.0;
/// With more rows than these, their names could not be read from the back of a room.
const MOST_ROWS_IN_A_PANEL: usize = 30;
const MOST_ROWS: usize = 2 * MOST_ROWS_IN_A_PANEL;
const TALLEST_ROW: f32 = 96.0;
const LARGEST_TEXT: f32 = 24.0;
const MOST_LETTERS: usize = 100;
const MOST_DECIMALS: usize = 6;
/// These are shares: of a row's height, and of a panel's width.
const THICKNESS: f32 = 0.72;
const TEXT_HEIGHT: f32 = 0.8;
const WIDEST_NAME: f32 = 0.36;
const WIDEST_FIGURE: f32 = 0.22;

fn main() -> ExitCode {
    Sketch::with_options("chart", model)
        .about(ABOUT)
        .describe("A bar chart, with a name and a number for each bar.")
        .size(SIZE.x, SIZE.y)
        .param(SORTED)
        .view(view)
        .status(status)
        .print(print)
        .run()
}

#[derive(clap::Args)]
struct Options {
    /// A CSV file or a spreadsheet, with a row of headings and then names and numbers
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
}

struct Model {
    title: String,
    bars: Vec<Bar>,
}

#[derive(Clone)]
struct Bar {
    name: String,
    number: f32,
    /// The number as the table writes it, with any sign for money.
    figure: String,
}

fn model(_stage: &Stage, options: Options) -> Result<Model> {
    let table = match options.data {
        Some(file) => Table::open(file)?,
        None => Table::from_text(LEMONADE)?,
    };
    let [names, numbers, ..] = table.columns() else {
        return Err(table.error("has one column; a chart needs names, and then numbers"));
    };
    if !is_a_heading(numbers) {
        return Err(table.error("starts with a number; add a first row that names the columns"));
    }
    let mut bars = Vec::new();
    for row in table.rows() {
        bars.push(Bar {
            name: row.text(names)?.to_owned(),
            number: row.number(numbers)?,
            figure: figure_of(row.text(numbers)?),
        });
    }
    if !(1..=MOST_ROWS).contains(&bars.len()) {
        let count = bars.len();
        return Err(table.error(format!("has {count} rows; give the chart 1 to {MOST_ROWS}")));
    }
    let title = numbers.clone();
    Ok(Model { title, bars })
}

/// Words are one, and so is a year.
fn is_a_heading(text: &str) -> bool {
    text.contains(char::is_alphabetic) || matches!(text.parse(), Ok(1900..=2100))
}

/// A spreadsheet's 33.3333333333333 is rounded to six digits. A hyphen becomes a real minus sign.
fn figure_of(cell: &str) -> String {
    let decimals = cell.split_once('.').map_or(0, |(_, rest)| rest.len());
    let mut figure = cell.to_owned();
    if decimals > MOST_DECIMALS
        && let Ok(number) = cell.parse::<f64>()
        && let Ok(rounded) = format!("{number:.5e}").parse::<f64>()
    {
        figure = rounded.to_string();
    }
    figure.replace('-', "−")
}

fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let mut page = Rect::from_wh(SIZE).pad(MARGIN);
    let title = Label::new(&model.title, TITLE_SIZE, stage.theme().ink);
    title.bold().left().draw(draw, page.cut_top(TITLE_SIZE));
    page.cut_top(2.0 * GAP);

    let mut bars = model.bars.clone();
    if stage.get(SORTED) {
        bars.sort_by(|one, other| other.number.total_cmp(&one.number));
    }
    let panels = page.columns(bars.len().div_ceil(MOST_ROWS_IN_A_PANEL), MARGIN);
    let rows_in_a_panel = bars.len().div_ceil(panels.len());
    let row_height = TALLEST_ROW.min(page.h() / rows_in_a_panel as f32);
    let layout = Layout::of(&bars, panels[0].w(), row_height);
    let spare_height = page.h() - rows_in_a_panel as f32 * row_height;
    for (mut panel, bars) in panels.into_iter().zip(bars.chunks(rows_in_a_panel)) {
        panel.cut_top(spare_height / 2.0);
        for (index, bar) in bars.iter().enumerate() {
            let row = panel.cut_top(row_height);
            // Stripes lead the eye from a name to its bar.
            if index % 2 == 0 {
                let stripe = Rounded::new(row.pad_left(-GAP).pad_right(-GAP), GAP / 2.0);
                stripe.fill(draw, stage.theme().shade.with_alpha(0.5));
            }
            draw_bar(stage, bar, &layout, row, draw);
        }
    }
}

/// What all the rows have in common, so that their bars can be compared.
struct Layout {
    text_size: f32,
    name_width: f32,
    figure_width: f32,
    /// The numbers at the two ends of the room for bars. Zero is always within them.
    least: f32,
    most: f32,
}

impl Layout {
    fn of(bars: &[Bar], width: f32, row_height: f32) -> Self {
        let text_size = LARGEST_TEXT.min(TEXT_HEIGHT * row_height);
        let width_of = |text: &str| Label::new(text, text_size, BLACK).bold().width();
        let widest_name = largest(bars, |bar| width_of(&bar.name));
        let widest_figure = largest(bars, |bar| width_of(&bar.figure));
        Self {
            text_size,
            name_width: (widest_name + GAP).min(WIDEST_NAME * width),
            figure_width: widest_figure.min(WIDEST_FIGURE * width),
            least: -largest(bars, |bar| -bar.number),
            most: largest(bars, |bar| bar.number).max(f32::MIN_POSITIVE),
        }
    }
}

/// The largest measure of any bar, or else zero.
fn largest(bars: &[Bar], measure: impl Fn(&Bar) -> f32) -> f32 {
    bars.iter().map(measure).fold(0.0, f32::max)
}

/// From the left, a row has the name, the bar, and the figure at the bar's end.
fn draw_bar(stage: &Stage, bar: &Bar, layout: &Layout, mut row: Rect, draw: &Draw) {
    let theme = stage.theme();
    let name_room = row.cut_left(layout.name_width);
    draw_name(stage, &bar.name, layout.text_size, name_room, draw);
    row.cut_left(GAP);

    let figure_room = layout.figure_width + GAP;
    let left = row.left() + if layout.least < 0.0 { figure_room } else { 0.0 };
    let right = row.right() - figure_room;
    let x_of = |number| map_range(number, layout.least, layout.most, left, right);
    let zero = x_of(0.0);
    let end = x_of(bar.number);

    let is_negative = bar.number < 0.0;
    let color = if is_negative {
        theme.toad
    } else {
        theme.hopper
    };
    let middle = pt2(zero.midpoint(end), row.y());
    let size = vec2((end - zero).abs(), THICKNESS * row.h());
    draw.rect().xy(middle).wh(size).color(color);
    let axis = draw.line().weight(2.0).color(theme.line);
    axis.points(pt2(zero, row.top()), pt2(zero, row.bottom()));

    let figure = Label::new(&bar.figure, layout.text_size, theme.ink).bold();
    let width = figure.width().min(layout.figure_width);
    let side = if is_negative { -1.0 } else { 1.0 };
    let x = end + side * (GAP + width) / 2.0;
    figure.draw(draw, Rect::from_x_y_w_h(x, row.y(), width, row.h()));
}

/// A long name takes as many lines as its row has room for, and then trails off.
fn draw_name(stage: &Stage, name: &str, size: f32, room: Rect, draw: &Draw) {
    let label = |text: &str| Label::new(text, size, stage.theme().soft_ink).right();
    let line_height = label(name).line_height();
    let most_lines = (room.h() / line_height).max(1.0) as usize;
    let is_narrow = |line: &Label| line.width() <= room.w();
    let fits = |lines: &[Label]| lines.len() <= most_lines && lines.iter().all(is_narrow);
    let mut lines = label(name).lines(room.w());
    let mut kept: String = name.chars().take(MOST_LETTERS).collect();
    while !fits(&lines) && kept.pop().is_some() {
        lines = label(&format!("{}…", kept.trim_end())).lines(room.w());
    }
    let height = lines.len() as f32 * line_height;
    let mut block = Rect::from_xy_wh(room.xy(), vec2(room.w(), height));
    for line in lines {
        line.draw(draw, block.cut_top(line_height));
    }
}

/// For `--print` and `--json`, which show how a table was understood.
fn print(_stage: &Stage, model: &Model, output: &mut Output) -> Result {
    let mut lines = vec![model.title.clone()];
    let mut rows = Vec::new();
    for bar in &model.bars {
        lines.push(format!("{}: {}", bar.name, bar.number));
        rows.push((&bar.name, bar.number));
    }
    output.state(lines.join("\n"), BTreeMap::from([("rows", rows)]))
}

/// What a screen reader says in place of the picture.
fn status(model: &Model) -> String {
    let mut words = format!("A bar chart of {}.", model.title);
    for bar in &model.bars {
        words += &format!(" {}: {}.", bar.name, bar.figure);
    }
    words
}
