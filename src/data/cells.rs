//! What a spreadsheet's cells hold, as text.

use calamine::{Data, ExcelDateTime};

const SECONDS_A_DAY: f64 = 86_400.0;

/// A date is written as 2024-03-31, whatever the sheet shows.
pub fn as_text(cell: &Data) -> String {
    match cell {
        Data::Float(number) => as_shown(*number),
        Data::DateTime(moment) => date_and_time(moment),
        other => other.to_string(),
    }
}

/// A spreadsheet keeps 15 digits, so that 0.1 + 0.2 is 0.3.
fn as_shown(number: f64) -> String {
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    rounded.to_string()
}

fn date_and_time(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        return clock_time(days);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    if days.fract() == 0.0 {
        return date;
    }
    format!("{date} {}", clock_time(days.fract()))
}

fn clock_time(days: f64) -> String {
    let sign = if days < 0.0 { "-" } else { "" };
    let seconds = (days.abs() * SECONDS_A_DAY).round() as u64;
    let minutes = seconds / 60;
    let hours = minutes / 60;
    format!("{sign}{hours:02}:{:02}:{:02}", minutes % 60, seconds % 60)
}
