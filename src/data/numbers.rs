//! Numbers as people write them: 1,234.5 and 1.234,5 and −1 234,5 €.

/// Signs that stand before or after a number, and do not change it.
const UNITS: &str = "$€£¥₹₩₽₺₪¢%°";
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];
/// These part the thousands in some countries, and are the decimal mark in none.
const ONLY_FOR_THOUSANDS: [char; 4] = [' ', '\'', '’', '\u{2009}'];

/// What comes before the decimals. The other of the two may part the thousands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Point,
    Comma,
}

#[derive(Debug, PartialEq)]
pub enum Problem {
    NotANumber,
    TooLarge,
    /// It could be either of these.
    Ambiguous(f64, f64),
}

/// The mark of a column, if some of its cells can be read only with that one and none only with
/// the other.
pub fn mark_of<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Mark> {
    let mut marks = cells.filter_map(|cell| match both_readings(cell) {
        (Some(_), None) => Some(Mark::Point),
        (None, Some(_)) => Some(Mark::Comma),
        _ => None,
    });
    let first = marks.next()?;
    marks.all(|mark| mark == first).then_some(first)
}

/// Reads a cell of a column that may show its mark, in a file with this `separator` between cells.
pub fn read(cell: &str, column: Option<Mark>, separator: char) -> Result<f32, Problem> {
    let number = match both_readings(cell) {
        (None, None) => return Err(Problem::NotANumber),
        (Some(number), None) | (None, Some(number)) => number,
        (Some(one), Some(other)) if one == other => one,
        (Some(with_point), Some(with_comma)) => match settled(cell, column, separator) {
            Some(Mark::Point) => with_point,
            Some(Mark::Comma) => with_comma,
            None => return Err(Problem::Ambiguous(with_point, with_comma)),
        },
    };
    narrowed(number).ok_or(Problem::TooLarge)
}

/// The number as a sketch draws with it, if an `f32` reaches so far.
pub fn narrowed(number: f64) -> Option<f32> {
    Some(number as f32).filter(|number| number.is_finite())
}

/// The mark of a cell such as 1.234 or 1,234. Spreadsheets put commas between cells where the mark
/// is a point, and semicolons elsewhere, but also in Switzerland.
fn settled(cell: &str, column: Option<Mark>, separator: char) -> Option<Mark> {
    let has_comma = cell.contains(',');
    match (column, separator) {
        // The file speaks for a decimal point, and the column against it.
        (Some(Mark::Comma), ',') if !has_comma => None,
        (Some(mark), _) => Some(mark),
        (None, ',') => Some(Mark::Point),
        (None, ';') if has_comma => Some(Mark::Comma),
        (None, _) => None,
    }
}

/// With a decimal point, and with a decimal comma.
fn both_readings(cell: &str) -> (Option<f64>, Option<f64>) {
    let (sign, digits) = sign_and_digits(cell);
    let reading = |decimal, thousands| Some(sign * unsigned(digits, decimal, thousands)?);
    (reading('.', ','), reading(',', '.'))
}

fn sign_and_digits(cell: &str) -> (f64, &str) {
    let bare = without_units(cell);
    if let Some(digits) = bare.strip_prefix(MINUS_SIGNS) {
        return (-1.0, without_units(digits));
    }
    // Accountants put a loss in brackets.
    if let Some(opened) = bare.strip_prefix('(')
        && let Some(digits) = opened.strip_suffix(')')
    {
        return (-1.0, without_units(digits));
    }
    (1.0, without_units(bare.strip_prefix('+').unwrap_or(bare)))
}

fn without_units(text: &str) -> &str {
    text.trim_matches(|sign| sign == ' ' || UNITS.contains(sign))
}

fn unsigned(text: &str, decimal: char, thousands: char) -> Option<f64> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, decimals) = digits.split_once(decimal).unwrap_or((digits, ""));
    let is_gap = |sign| sign == thousands || ONLY_FOR_THOUSANDS.contains(&sign);
    let groups: Vec<&str> = whole.split(is_gap).collect();
    let are_digits = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    if !groups.iter().all(are_digits) || !are_digits(&decimals) || !are_thousands(&groups) {
        return None;
    }
    let whole = groups.concat();
    format!("{whole}.{decimals}e{exponent}").parse().ok()
}

/// As in 1,234,567, or in India's 12,34,567.
fn are_thousands(groups: &[&str]) -> bool {
    let [first, middle @ .., last] = groups else {
        return true;
    };
    let all_have = |length| middle.iter().all(|group| group.len() == length);
    let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
    starts_well && (all_have(3) || all_have(2)) && last.len() == 3
}
