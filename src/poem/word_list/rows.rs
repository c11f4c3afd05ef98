//! Cuts a list into rows whose cells each hold one thing: a word, a heading or a part of speech.

use super::{cell, headings, part_names};
use crate::poem::lexicon::word::has_capital;
use crate::table::{self, Row, UnclosedQuote};

const COMMAS: [char; 2] = [',', ';'];

pub fn read(text: &str) -> Result<Vec<Row>, UnclosedQuote> {
    let text = with_tabs_for_gaps(text);
    let is_cut_at_commas = COMMAS.contains(&table::separator(&text));
    let mut rows = table::rows(&text)?;
    for row in &mut rows {
        if is_word_and_part(&row.cells) {
            continue;
        }
        if is_cut_at_commas {
            join_brackets(&mut row.cells);
        }
        if !split_lead_in(&mut row.cells) && is_cut_at_commas {
            clear_rest_of_meaning(&mut row.cells);
        }
    }
    rows.retain(|row| row.filled().any(|(_, it)| cell::has_letters(it)) && !is_instruction(row));
    Ok(rows)
}

/// As in "Remember to look, cover and check." and "Good luck!".
fn is_instruction(row: &Row) -> bool {
    let first = &row.cells[0];
    let words = cell::word_count(first);
    let is_long_enough = match row.filled().last() {
        Some((_, last)) if last.ends_with(['!', '?']) => words > 1,
        Some((_, last)) if last.ends_with('.') => words > 2 && !part_names::is_label(last),
        _ => false,
    };
    is_long_enough && has_capital(first) && cell::divide(first).is_none()
}

/// Such a word is taken as it stands.
fn is_word_and_part(cells: &[String]) -> bool {
    matches!(cells, [_, part] if part_names::parse(part).is_some() && !part.contains(')'))
}

/// In Notepad, columns are lined up with spaces.
fn with_tabs_for_gaps(text: &str) -> String {
    if !text.lines().any(has_gap) {
        return text.to_owned();
    }
    let mut tabbed = String::new();
    for line in text.lines() {
        let cells: Vec<&str> = line.split("  ").filter(|it| !it.is_empty()).collect();
        tabbed += &cells.join("\t");
        tabbed.push('\n');
    }
    tabbed
}

/// Whether a word is followed by a wide gap, and then by something other than its meaning.
fn has_gap(line: &str) -> bool {
    let first_cell = cell::bare(line.split(table::SEPARATORS).next().unwrap_or(""));
    let Some((before, after)) = first_cell.split_once("   ") else {
        return false;
    };
    let has_dash_for_bullet = line.starts_with('-');
    let starts_meaning = after.trim_start().starts_with(['-', '–', '—', ':', '=']);
    cell::divide(before).is_none() && (has_dash_for_bullet || !starts_meaning)
}

/// Puts "paint (noun" and "verb)" together again.
fn join_brackets(cells: &mut Vec<String>) {
    let mut joined: Vec<String> = Vec::new();
    let last_to_close = cells.iter().rposition(|it| it.contains(')')).unwrap_or(0);
    let mut is_open = false;
    for (column, cell) in cells.drain(..).enumerate() {
        let last_bracket = cell.matches(['(', ')']).next_back();
        let stays_open = last_bracket.map_or(is_open, |bracket| bracket == "(");
        match joined.last_mut() {
            Some(before) if is_open && column <= last_to_close => *before += &format!(", {cell}"),
            _ => joined.push(cell),
        }
        is_open = stays_open;
    }
    *cells = joined;
}

/// Gives the heading of "Spellings: ancient, bruise" a cell of its own, and says if there was one.
fn split_lead_in(cells: &mut Vec<String>) -> bool {
    let Some((lead_in, rest)) = cell::divide(cell::bare(&cells[0])) else {
        return false;
    };
    if headings::is_form_field(lead_in) && cells[0].contains(':') {
        cells.clear();
        return true;
    }
    if cells[0].contains(['(', '[']) || rest.is_empty() || part_names::parse(rest).is_some() {
        return false;
    }
    if cells[1..].iter().any(|other| cell::divide(other).is_some()) {
        return false;
    }
    let mut items: Vec<String> = rest.split(COMMAS).map(|it| it.trim().to_owned()).collect();
    items.extend(cells[1..].iter().filter(|it| !it.is_empty()).cloned());
    if !introduces(lead_in, &items) {
        return false;
    }
    let heading = format!("{lead_in}:");
    // "Week 3: Volcanoes" is all heading.
    if items.len() == 1 && part_names::parse(lead_in).is_none() {
        items.clear();
    }
    *cells = vec![heading];
    cells.extend(items);
    true
}

/// Whether the items are a list under this heading, and not the meaning of this word.
fn introduces(lead_in: &str, items: &[String]) -> bool {
    if headings::parse(lead_in).is_some() {
        return true;
    }
    // The last item may be "rhythm and yacht".
    let before_last = &items[..items.len() - 1];
    let is_list = before_last.iter().all(|it| cell::word_count(it) == 1);
    if headings::is_over_words(lead_in) || part_names::is_label(lead_in) {
        return has_capital(lead_in) || (is_list && items.len() > 1);
    }
    let is_title = has_capital(lead_in) && (lead_in.ends_with('s') || lead_in.contains(' '));
    is_list && (items.len() > 3 || (items.len() > 1 && is_title))
}

/// In "big - large, huge", the comma is part of the meaning.
fn clear_rest_of_meaning(cells: &mut [String]) {
    let mut is_in_meaning = false;
    for cell in cells {
        if cell::divide(cell).is_some() {
            is_in_meaning = cell::parse(cell).has_meaning && !cell.ends_with([')', ':']);
        } else if is_in_meaning && !part_names::is_label(cell) {
            cell.clear();
        }
    }
}
