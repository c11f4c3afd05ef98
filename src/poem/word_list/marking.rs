//! Goes down a document and marks its words.

use super::columns::{self, Column};
use super::entries::{self, Entry, LONGEST_PHRASE};
use super::labels::{self, Label};
use super::page::{MarkedCell, MarkedLine, Marks, Sort};
use super::{headings, part_names};
use crate::document::{Cell, Line, Role};
use crate::poem::lexicon::grammar::Tag;

pub fn mark(lines: &[Line]) -> Vec<MarkedLine> {
    // A capital means something only in a list whose words have none, which a first reading tells.
    let mut marked = Marker::new(lines, false).mark_all();
    let pieces = || marked.iter().flat_map(MarkedLine::pieces);
    let words = || pieces().filter(|it| matches!(it.sort, Sort::Word | Sort::Unsure));
    let capitals = words()
        .filter(|it| headings::starts_with_capital(&it.text))
        .count();
    if capitals == 0 {
        return marked;
    }
    if capitals * 2 <= words().count() {
        return Marker::new(lines, true).mark_all();
    }
    // Among so many unknown names, "Rose" and "Bill" are names too.
    if words().filter(|it| it.sort == Sort::Unsure).count() * 3 >= capitals {
        for piece in marked.iter_mut().flat_map(MarkedLine::pieces_mut) {
            if piece.sort == Sort::Word && piece.tags.is_empty() {
                piece.sort = Sort::Unsure;
            }
        }
    }
    marked
}

struct Marker<'a> {
    lines: &'a [Line],
    is_in_small_letters: bool,
    marked: Vec<MarkedLine>,
    has_words: bool,
    /// The parts of speech that the last heading gave.
    section: Vec<Tag>,
    /// The depth of the last item that had a word. What is further in tells about that word.
    word_depth: Option<usize>,
}

impl<'a> Marker<'a> {
    fn new(lines: &'a [Line], is_in_small_letters: bool) -> Self {
        Self {
            lines,
            is_in_small_letters,
            marked: Vec::new(),
            has_words: false,
            section: Vec::new(),
            word_depth: None,
        }
    }

    fn mark_all(mut self) -> Vec<MarkedLine> {
        for table in self.lines.chunk_by(|one, next| one.table == next.table) {
            let mut header = None;
            let mut start = 0;
            let mut is_at_top = true;
            for (index, row) in table.iter().enumerate() {
                if !is_word_beside_part(row, header)
                    && columns::is_header(row, table.get(index + 1), is_at_top)
                {
                    let has_titles =
                        is_at_top && columns::texts(row).into_iter().any(headings::is_over_words);
                    if has_titles {
                        table[start..index]
                            .iter()
                            .for_each(|it| self.mark_as(it, Sort::Heading));
                    } else {
                        self.mark_rows(header, &table[start..index]);
                    }
                    self.mark_as(row, Sort::Heading);
                    self.section.clear();
                    header = Some(row);
                    start = index + 1;
                }
                let first = columns::texts(row).into_iter().next();
                is_at_top &= row.role == Role::Heading
                    || first.is_none_or(|it| !entries::bare(it).starts_with(char::is_lowercase));
            }
            self.mark_rows(header, &table[start..]);
        }
        self.marked
    }

    fn mark_as(&mut self, line: &Line, sort: Sort) {
        let cells = line.cells.iter().map(|cell| Marks::new(cell).finish(sort));
        self.marked.push(MarkedLine::new(line, cells.collect()));
    }

    fn mark_rows(&mut self, header: Option<&Line>, rows: &[Line]) {
        let columns = columns::of(header, rows);
        let has_parts = columns.contains(&Column::PartsOfSpeech);
        for line in rows {
            let depth = match line.role {
                Role::Item { depth } => Some(depth),
                _ => None,
            };
            if self.word_depth.is_some() && depth > self.word_depth {
                self.mark_as(line, Sort::Aside);
                continue;
            }
            // In "Verbs, run, jump", a heading speaks for the rest of its row.
            let section_before = self.section.clone();
            let mut cells = Vec::new();
            for cell in &line.cells {
                let is_free = !line.role.is_row() && (header.is_none() || cell.text.contains(':'));
                let column = if is_free {
                    &Column::Words
                } else {
                    &columns[cell.column]
                };
                let part = if has_parts {
                    columns::part_beside(line, &columns, cell.column)
                } else {
                    ""
                };
                cells.push(self.mark_cell(line, cell, column, part));
            }
            let marked = MarkedLine::new(line, cells);
            let has_word = marked.pieces().any(|it| it.sort == Sort::Word);
            if has_word && marked.pieces().any(|it| it.sort == Sort::Heading) {
                self.section = section_before;
            }
            self.word_depth = depth.filter(|_| has_word);
            self.has_words |= has_word;
            self.marked.push(marked);
        }
    }

    fn mark_cell(&mut self, line: &Line, cell: &Cell, column: &Column, part: &str) -> MarkedCell {
        let mut marks = Marks::new(cell);
        let is_alone =
            line.cells.len() == 1 || (line.cells.len() <= 2 && columns::texts(line).len() == 1);
        let is_set_as_heading = matches!(line.role, Role::Heading | Role::HeaderRow)
            || (is_alone && cell.span > 1 && !cell.text.contains([',', '\n']));
        if is_set_as_heading {
            self.section = headings::parse(&cell.text).unwrap_or_default();
            return marks.finish(Sort::Heading);
        }
        match column {
            Column::Other => return marks.finish(Sort::OtherColumn),
            Column::PartsOfSpeech if part_names::parse(&cell.text).is_none() => {
                return marks.finish(Sort::Passed);
            }
            Column::PartsOfSpeech | Column::Meanings => return marks.finish(Sort::Aside),
            _ => {}
        }
        for text in cell
            .text
            .lines()
            .filter(|it| !entries::is_numbering(it) || !part.is_empty())
            .map(entries::bare)
        {
            if let Some(names) = part_names::parse(part) {
                marks.add_word(text, Sort::Word, names.tags);
            } else {
                let place = Place {
                    column,
                    is_alone,
                    follows_others: cell.column > 0 && self.is_only_row(),
                    ends_run: cell.column > 1
                        && line.cells.last().is_some_and(|it| it.column == cell.column),
                };
                self.mark_text(text, place, &mut marks);
            }
        }
        marks.finish(Sort::Aside)
    }

    fn mark_text<'b>(&mut self, text: &'b str, mut place: Place, marks: &mut Marks<'b>) {
        if entries::is_instruction(text) {
            return;
        }
        let mut list = text;
        match labels::parse(text) {
            Some((_, _, Label::OfNoWords)) => return,
            Some((label, rest, kind)) => {
                marks.add(label, Sort::Heading);
                self.section = headings::parse(&format!("{label}:")).unwrap_or_default();
                list = rest;
                place.is_alone = false;
                if kind == Label::MayBeName {
                    place.column = &Column::Unsure;
                }
            }
            None => {}
        }
        let entries = entries::split(list, place.ends_run);
        let are_all_capitalised = entries.iter().all(|it| headings::is_capitalised(it.text));
        place.is_alone &= entries.len() == 1 || (are_all_capitalised && self.is_in_small_letters);
        // The colon of "Animals:" and the end of "Action verbs" are not in the entry.
        let is_whole_heading =
            entries.len() == 1 && (text.ends_with(':') || part_names::parse(text).is_some());
        for entry in entries {
            let says = if is_whole_heading { text } else { entry.text };
            match self.as_heading(says, &entry, place) {
                Some(tags) => {
                    self.section = tags;
                    marks.add(entry.text, Sort::Heading);
                }
                None => self.mark_entry(entry, place, marks),
            }
            place.follows_others = true;
        }
    }

    /// If an entry says that it is a heading, the parts of speech that it gives.
    fn as_heading(&self, says: &str, entry: &Entry, place: Place) -> Option<Vec<Tag>> {
        let is_set_off = self.is_in_small_letters && headings::starts_with_capital(says);
        let is_part =
            part_names::is_commonest_label(says) || (is_set_off && part_names::is_label(says));
        let is_bare = place.is_alone && !entry.has_meaning && entry.tags.is_empty();
        if is_bare && is_part {
            return part_names::parse(says).map(|names| names.tags);
        }
        if is_bare && headings::is_over_words(says) && (is_set_off || !self.has_words) {
            return Some(Vec::new());
        }
        headings::parse(says).filter(|_| entry.tags.is_empty() || says != entry.text)
    }

    fn mark_entry<'b>(&mut self, entry: Entry<'b>, place: Place, marks: &mut Marks<'b>) {
        let text = entry.text;
        let is_long = entries::word_count(text) > LONGEST_PHRASE;
        if !entry.tags.is_empty() {
            return marks.add_word(text, Sort::Word, entry.tags);
        }
        let is_defined = entry.has_meaning && !text.contains(' ');
        if place.is_alone && !is_defined && self.stands_as_heading(text) {
            self.section.clear();
            return marks.add(text, Sort::Passed);
        }
        let mut tags = self.section.clone();
        let mut is_vouched_for = !tags.is_empty();
        if let Column::Headed(given) = place.column {
            is_vouched_for = true;
            if tags.is_empty() {
                tags = given.clone();
            }
        }
        if is_long && tags.is_empty() {
            if entries::is_sentence(text) {
                return marks.add(text, Sort::Passed);
            }
            for word in text.split(' ').flat_map(|it| entries::split(it, false)) {
                self.mark_entry(
                    word,
                    Place {
                        is_alone: false,
                        ..place
                    },
                    marks,
                );
            }
            return;
        }
        let is_odd =
            self.is_in_small_letters && place.follows_others && headings::is_capitalised(text);
        let may_be_name = !is_vouched_for && (is_odd || headings::may_be_name(text));
        let is_unsure = may_be_name || *place.column == Column::Unsure;
        marks.add_word(
            text,
            if is_unsure { Sort::Unsure } else { Sort::Word },
            tags,
        );
    }

    /// A heading has a capital, and something else that the words around it lack.
    fn stands_as_heading(&self, text: &str) -> bool {
        let index = self.marked.len();
        if !headings::is_capitalised(text) || self.lines.len() == 1 {
            return false;
        }
        let words = entries::word_count(text);
        let is_double_spaced = self.follows_gap(index + 1) && self.follows_gap(index + 2);
        let is_title = words > 2 || (self.follows_gap(index + 1) && !is_double_spaced);
        let is_set_apart =
            self.follows_gap(index) && !self.follows_gap(index + 1) && index + 1 < self.lines.len();
        let is_unlike = words > 1 || is_set_apart || headings::names_topic(text);
        (is_title && !self.has_words) || (is_unlike && self.is_in_small_letters)
    }

    /// Whether no row is above or below the one being marked, so that it has no columns to go by.
    fn is_only_row(&self) -> bool {
        let index = self.marked.len();
        let beside = [index.wrapping_sub(1), index + 1].map(|it| self.lines.get(it));
        beside.iter().flatten().all(|line| line.cells.len() == 1)
    }

    fn follows_gap(&self, index: usize) -> bool {
        match (self.lines.get(index.wrapping_sub(1)), self.lines.get(index)) {
            (Some(above), Some(line)) => line.number > above.number + 1,
            _ => false,
        }
    }
}

/// Where a text stands.
#[derive(Clone, Copy)]
struct Place<'a> {
    column: &'a Column,
    /// Whether it has its line to itself.
    is_alone: bool,
    follows_others: bool,
    ends_run: bool,
}

/// Whatever stands beside a part of speech, under a header that asks for one, is a word.
fn is_word_beside_part(row: &Line, header: Option<&Line>) -> bool {
    let mut cells = header.iter().flat_map(|header| &header.cells);
    cells.any(|cell| {
        headings::is_over_parts(&cell.text)
            && part_names::parse(row.text_at(cell.column)).is_some_and(|it| !it.is_plural)
    })
}
