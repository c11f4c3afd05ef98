//! Reads a template that is saved as a sheet. A comma at the end of a line may be the poem's own,
//! or an empty cell that a spreadsheet added.

use crate::sheet::SEPARATORS;

pub struct Column {
    /// Without the quotes and empty cells that saving it added.
    pub text: String,
    /// A mark that was taken for padding only because every line ends in it.
    pub doubtful_padding: Option<char>,
}

pub fn read(text: &str) -> Column {
    let lines: Vec<_> = text.lines().map(tidy).collect();
    let written = || lines.iter().filter(|line| !line.trim().is_empty());

    let is_proved = |mark: char| written().any(|line| proves_padding(line, mark));
    let is_on_every_line = |mark: char| written().all(|line| has_second_cell(line, mark));
    let padding: Vec<_> = SEPARATORS
        .into_iter()
        .filter(|&mark| is_proved(mark) || is_on_every_line(mark))
        .collect();
    let is_doubtful = |&mark: &char| !is_proved(mark) && written().all(|it| it.ends_with(mark));

    let cell = |line: &String| {
        let line = line.trim_end_matches(&padding[..]);
        let quoted = line
            .strip_prefix('"')
            .and_then(|line| line.strip_suffix('"'));
        quoted.map_or(line.to_owned(), |quoted| quoted.replace("\"\"", "\""))
    };
    Column {
        text: lines.iter().map(cell).collect::<Vec<_>>().join("\n"),
        doubtful_padding: padding.iter().copied().find(is_doubtful),
    }
}

/// Empties Excel's "sep=" line, which keeps the others' numbers, and unquotes the last empty cells.
fn tidy(line: &str) -> String {
    if line
        .strip_prefix("sep=")
        .is_some_and(|mark| mark.len() == 1)
    {
        return String::new();
    }
    let (mut rest, mut padding) = (line, String::new());
    while let Some(cells) = rest
        .strip_suffix("\"\"")
        .filter(|cells| cells.ends_with(SEPARATORS))
    {
        let (before, mark) = cells.split_at(cells.len() - 1);
        (rest, padding) = (before, padding + mark);
    }
    rest.to_owned() + &padding
}

/// Whether the line ends in the mark as no line of verse would.
fn proves_padding(line: &str, mark: char) -> bool {
    line.strip_suffix(mark).is_some_and(|rest| {
        let is_quoted = rest.starts_with('"') && rest.ends_with('"');
        let is_setting = rest.to_lowercase().starts_with("{title:");
        !matches!(mark, ',' | ';')
            || rest.is_empty()
            || rest.ends_with(mark)
            || is_quoted
            || is_setting
    })
}

/// Punctuation has a space after it, and a separator does not.
fn has_second_cell(line: &str, mark: char) -> bool {
    line.split(mark)
        .skip(1)
        .any(|after| !after.starts_with(' '))
}
