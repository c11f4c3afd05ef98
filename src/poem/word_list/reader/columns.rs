//! Finds a table's header, and decides what each column holds: by its heading, or by its cells.

use super::{entries, headings, part_names};
use crate::files::document::{Line, Role};
use crate::poem::lexicon::grammar::Tag;
use crate::poem::lexicon::lookup;

#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    /// Its heading says that it has words, and may give their parts of speech.
    Headed(Vec<Tag>),
    Words,
    /// It stands beside names, so it may have words, or remarks on the pupils.
    Unsure,
    Parts,
    Meanings,
    Other,
}

/// What most cells of a column look like. The likeliest to be a word comes first.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Look {
    Word,
    Capitalised,
    Unknown,
    Phrase,
    Part,
    Empty,
}

/// The cells of a line that are more than numbering.
pub fn texts(line: &Line) -> Vec<&str> {
    let texts = line.cells.iter().map(|cell| cell.text.as_str());
    texts.filter(|it| !entries::is_numbering(it)).collect()
}

/// Whether the first of these rows heads the others. It `is_at_top` if no word is above it.
pub fn is_header(rows: &[Line], above: Option<&Line>, is_at_top: bool) -> bool {
    let cells = texts(&rows[0]);
    if cells.len() < 2 || rows[0].role == Role::HeaderRow {
        return cells.len() >= 2;
    }
    let below = rows.get(1).map(texts).unwrap_or_default();
    let any = |test: fn(&str) -> bool| cells.iter().any(|it| test(it));
    let all = |test: fn(&str) -> bool| cells.iter().all(|it| test(it));
    let is_under_parts = above.is_some_and(|it| texts(it).into_iter().any(headings::is_over_parts));
    if any(part_names::is_commonest_label)
        || (is_under_parts && any(|it| part_names::parse(it).is_some_and(|it| !it.is_plural)))
    {
        // "Noun, Verb" heads words, but "word, noun" and "adverb, noun" are words.
        let is_over_words = below.len() > 1 && !below.iter().any(|it| part_names::is_label(it));
        return all(part_names::is_label) && is_over_words && !is_under_parts;
    }
    if any(headings::heads_words) && all(headings::is_known) {
        return true;
    }
    // "word, work, world, worm" and "Spellings, island" are lists.
    let is_list = cells[1..].iter().all(|it| headings::is_small(it))
        && (cells.len() > 3 || !headings::is_small(cells[0]));
    let has_capitals = !any(headings::is_small);
    if any(headings::is_over_words) {
        return (is_at_top || has_capitals) && !is_list && (has_capitals || !below.is_empty());
    }
    let names_columns = any(headings::is_over_parts) || any(headings::is_over_names);
    let is_over_words = below.first().is_some_and(|it| headings::is_small(it));
    let stands_out = is_over_words
        && all(|it| headings::starts_with_capital(it) && entries::divide(it).is_none());
    is_at_top && above.is_none() && ((names_columns && !is_list) || stands_out)
}

/// Whether the first of these rows is a title, above a header such as "Word, Meaning".
pub fn is_above_header(rows: &[Line]) -> bool {
    const MOST_TITLES: usize = 12;
    let has_capital = |line: &&Line| !headings::is_small(&line.cells[0].text);
    let titles = rows
        .iter()
        .take(MOST_TITLES)
        .take_while(has_capital)
        .count();
    (1..rows.len().min(titles + 1)).any(|at| {
        let names_words = texts(&rows[at]).into_iter().any(headings::is_over_words);
        names_words && rows[at].table == rows[0].table && is_header(&rows[at..], None, true)
    })
}

/// What the columns hold, from the left, down to the next header or the end of the table.
pub fn of(header: Option<&Line>, rows: &[Line]) -> Vec<Column> {
    let table = header.or(rows.first()).map(|line| line.table);
    let is_in_body =
        |&at: &usize| Some(rows[at].table) == table && !is_header(&rows[at..], header, false);
    let looks = looks(
        header,
        &rows[..(0..rows.len()).take_while(is_in_body).count()],
    );
    let titles: Vec<&str> = (0..looks.len())
        .map(|it| header.map_or("", |row| row.text_at(it)))
        .collect();
    let names_words = titles.iter().any(|it| headings::is_over_words(it));
    let mut known = Vec::new();
    for (index, title) in titles.iter().enumerate() {
        // Of two columns of parts of speech side by side, the first has the words.
        let has_parts = looks[index] == Look::Part && looks.get(index + 1) != Some(&Look::Part);
        known.push(by_heading(title, names_words, has_parts));
    }
    let is_headed = known.iter().any(|it| matches!(it, Some(Column::Headed(_))));
    let pairs = known
        .iter()
        .filter(|&it| *it == Some(Column::Parts))
        .count();
    let mut open: Vec<usize> = (0..known.len()).collect();
    open.retain(|&it| known[it].is_none() && looks[it] != Look::Empty);
    let best = open.iter().map(|&it| looks[it]).min();
    let starts_with_names =
        open.len() == 2 && looks[open[0]] == Look::Capitalised && best == Some(Look::Word);
    let has_names = starts_with_names || titles.iter().any(|it| headings::is_over_names(it));

    let mut columns = Vec::new();
    for (index, column) in known.into_iter().enumerate() {
        columns.push(match column {
            Some(column) => column,
            None if is_headed && (names_words || !titles[index].is_empty()) => Column::Other,
            None if pairs > 0 && !open.iter().take(pairs).any(|&it| it == index) => {
                Column::Meanings
            }
            None if is_headed || pairs > 0 || looks[index] == Look::Empty => Column::Words,
            None if Some(looks[index]) == best && has_names => Column::Unsure,
            None if Some(looks[index]) == best => Column::Words,
            None if looks[index] == Look::Phrase => Column::Meanings,
            None => Column::Other,
        });
    }
    columns
}

/// If the header `names_words` in one column, "Past tense" and "Test 1" are about each word.
fn by_heading(title: &str, names_words: bool, has_parts: bool) -> Option<Column> {
    let names_part = part_names::is_label(title) && !names_words;
    let is_of_marks = names_words && headings::has_digit(title);
    if (headings::heads_words(title) && !is_of_marks) || names_part {
        headings::parse(&format!("{title}:")).map(Column::Headed)
    } else if has_parts || headings::is_over_parts(title) {
        Some(Column::Parts)
    } else if headings::is_over_names(title) {
        Some(Column::Other)
    } else {
        headings::is_aside(title).then_some(Column::Meanings)
    }
}

fn looks(header: Option<&Line>, rows: &[Line]) -> Vec<Look> {
    let last_cells = rows.iter().chain(header).filter_map(|row| row.cells.last());
    let width = last_cells.map(|cell| cell.column + 1).max().unwrap_or(0);
    let mut columns = vec![Vec::new(); width];
    // A lone cell may be a title, and says nothing about its column.
    for cell in rows
        .iter()
        .filter(|row| row.cells.len() > 1)
        .flat_map(|row| &row.cells)
    {
        columns[cell.column].extend(cell.text.lines().filter_map(look_of));
    }
    columns
        .iter()
        .map(|looks| usual_look(looks, width))
        .collect()
}

fn look_of(text: &str) -> Option<Look> {
    let word = entries::split(text).first().map_or("", |entry| entry.text);
    let is_unknown = headings::is_small(word) && lookup::readings(word).is_empty();
    match word {
        _ if part_names::is_label(text) => Some(Look::Part),
        _ if word.is_empty() || headings::parse(word).is_some() => None,
        _ if word.contains(' ') => Some(Look::Phrase),
        _ if is_unknown => Some(Look::Unknown),
        _ if headings::is_capitalised(word) => Some(Look::Capitalised),
        _ => Some(Look::Word),
    }
}

fn usual_look(looks: &[Look], width: usize) -> Look {
    let is_usual = |look| looks.iter().filter(|&&it| it == look).count() * 2 >= looks.len();
    match looks {
        [] => Look::Empty,
        // One cell is too few to judge by, unless it is the second of "zorb, noun".
        [Look::Part] if width <= 3 => Look::Part,
        [_] => Look::Word,
        _ => [Look::Part, Look::Word, Look::Capitalised, Look::Unknown]
            .into_iter()
            .find(|&it| is_usual(it))
            .unwrap_or(Look::Phrase),
    }
}

/// The cell of a row that gives the part of speech for the words in this column.
pub fn part_beside<'a>(row: &'a Line, columns: &[Column], words: usize) -> &'a str {
    /// So many columns are a run of words, and would be slow to look through for each.
    const WIDEST_TABLE: usize = 64;
    let columns = &columns[..columns.len().min(WIDEST_TABLE)];
    let has_words = |column: &&Column| matches!(column, Column::Headed(_) | Column::Words);
    let nth_pair = columns.iter().take(words).filter(has_words).count();
    let mut parts = (0..columns.len()).filter(|&it| columns[it] == Column::Parts);
    parts.nth(nth_pair).map_or("", |column| row.text_at(column))
}
