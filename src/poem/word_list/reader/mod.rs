//! Goes down a document and marks its words, by the rules in `docs/word-lists.md`.

mod columns;
pub mod entries;
mod headings;
mod labels;
pub mod part_names;

use self::columns::Column;
use self::entries::Entry;
use self::labels::Label;
use super::page::{MarkedLine, Marks, Sort};
use crate::files::document::{Cell, Line};
use crate::poem::lexicon::grammar::Tag;

pub fn mark(lines: &[Line]) -> Vec<MarkedLine> {
    let mut reader = Reader::new(lines);
    let mut page = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        reader.index = index;
        page.push(reader.mark_line(line));
    }
    page
}

#[derive(Default)]
struct Reader<'a> {
    lines: &'a [Line],
    /// Which of the lines is being marked.
    index: usize,
    /// Whether most words have no capital, so that a capital means something.
    is_in_small_letters: bool,
    /// Among many unknown names, "Rose" and "Bill" are names too.
    is_of_names: bool,
    /// Whether the line has one entry, or only such as stand out by their capitals.
    is_alone: bool,
    has_words: bool,
    table_has_words: bool,
    header: Option<&'a Line>,
    columns: Vec<Column>,
    /// The parts of speech that the last heading gave.
    section: Vec<Tag>,
    /// The depth of the last item that had a word. What is further in tells about that word.
    word_depth: Option<usize>,
}

impl<'a> Reader<'a> {
    fn new(lines: &'a [Line]) -> Self {
        let texts = lines.iter().flat_map(columns::texts).flat_map(str::lines);
        let entries = texts.flat_map(entries::split).map(|entry| entry.text);
        let words: Vec<&str> = entries.filter(|it| !it.contains(' ')).collect();
        let count = |test: fn(&str) -> bool| words.iter().filter(|it| test(it)).count();
        let capitalised = count(headings::is_capitalised);
        Self {
            lines,
            is_in_small_letters: count(headings::is_small) >= capitalised,
            is_of_names: count(headings::may_be_name) * 3 > words.len(),
            ..Self::default()
        }
    }

    fn mark_line(&mut self, line: &'a Line) -> MarkedLine {
        let rest = &self.lines[self.index..];
        if self.index == 0 || self.lines[self.index - 1].table != line.table {
            self.table_has_words = false;
            self.header = None;
            self.columns = columns::of(None, rest);
        }
        if columns::is_header(rest, self.header, !self.table_has_words) {
            self.header = Some(line);
            self.columns = columns::of(self.header, &rest[1..]);
            self.section.clear();
            return MarkedLine::all_of_sort(line, Sort::Heading);
        }
        if line.is_heading() || (!self.table_has_words && columns::is_above_header(rest)) {
            self.section = headings::parse(&line.cells[0].text).unwrap_or_default();
            return MarkedLine::all_of_sort(line, Sort::Heading);
        }
        if self.word_depth.is_some() && line.role.depth() > self.word_depth {
            return MarkedLine::all_of_sort(line, Sort::Aside);
        }
        let texts = columns::texts(line).into_iter();
        let entries: Vec<Entry> = texts.flat_map(entries::split).collect();
        let has_capitals = entries.iter().all(|it| headings::is_capitalised(it.text));
        self.is_alone = entries.len() == 1 || (has_capitals && self.is_in_small_letters);
        let marked = MarkedLine::new(line, |cell, marks| self.mark_cell(line, cell, marks));
        let has_word = marked.pieces().any(|it| it.sort.is_wordlike());
        self.word_depth = line.role.depth().filter(|_| has_word);
        self.has_words |= has_word;
        self.table_has_words |= has_word;
        marked
    }

    fn mark_cell(&mut self, line: &Line, cell: &'a Cell, marks: &mut Marks<'a>) {
        let is_free = !line.role.is_row() && (self.header.is_none() || cell.text.contains(':'));
        let column = self.columns.get(cell.column).filter(|_| !is_free);
        let column = column.cloned().unwrap_or(Column::Words);
        let part = columns::part_beside(line, &self.columns, cell.column);
        for text in cell
            .text
            .lines()
            .filter(|it| !part.is_empty() || !entries::is_numbering(it))
        {
            let text = entries::bare(text);
            match (&column, part_names::parse(part)) {
                (Column::Other, _) => marks.add(text, Sort::OtherColumn),
                (Column::Parts, _) if part_names::parse(text).is_none() => {
                    marks.add(text, Sort::Passed);
                }
                (Column::Parts | Column::Meanings, _) => {}
                (_, Some(names)) => marks.add_word(text, Sort::Word, names.tags),
                _ if entries::is_instruction(text) => {}
                _ => self.mark_text(text, column.clone(), cell.column == 0, marks),
            }
        }
    }

    fn mark_text(
        &mut self,
        text: &'a str,
        mut column: Column,
        mut is_first: bool,
        marks: &mut Marks<'a>,
    ) {
        let mut list = text;
        if let Some((label, rest, kind)) = labels::parse(text) {
            match kind {
                Label::OfNoWords => return,
                Label::MayBeName => column = Column::Unsure,
                Label::OfWords => {}
            }
            marks.add(label, Sort::Heading);
            self.section = headings::parse(&format!("{label}:")).unwrap_or_default();
            list = rest;
        } else if let Some(tags) = self.as_heading(text) {
            self.section = tags;
            return marks.add(text, Sort::Heading);
        }
        for entry in entries::split(list) {
            let is_bare = entry.tags.is_empty() && (!entry.has_meaning || entry.text.contains(' '));
            if let Some(tags) = headings::parse(entry.text).filter(|_| entry.tags.is_empty()) {
                self.section = tags;
                marks.add(entry.text, Sort::Heading);
            } else if is_bare && list == text && self.stands_as_heading(entry.text) {
                self.section.clear();
                marks.add(entry.text, Sort::Passed);
            } else {
                self.mark_entry(entry, &column, is_first, marks);
            }
            is_first = false;
        }
    }

    /// If a whole text is a heading such as "Animals:" or "Noun", the parts of speech that it gives.
    fn as_heading(&self, text: &str) -> Option<Vec<Tag>> {
        let stands_out = self.is_in_small_letters && !headings::is_small(text);
        let names_part =
            part_names::is_commonest_label(text) || (stands_out && part_names::is_label(text));
        let names_words = headings::is_over_words(text) && (stands_out || !self.has_words);
        if self.is_alone && (names_part || names_words) {
            return headings::parse(&format!("{text}:"));
        }
        headings::parse(text).filter(|_| text.ends_with(':') || part_names::parse(text).is_some())
    }

    /// A heading has a capital, and something else that the words around it lack.
    fn stands_as_heading(&self, text: &str) -> bool {
        let line = &self.lines[self.index];
        let above = self.lines[..self.index].last();
        let below = self.lines.get(self.index + 1).unwrap_or(line);
        let next_below = self.lines.get(self.index + 2);
        if text == "Total" && self.header.is_some() {
            return true;
        }
        if !self.is_alone || self.lines.len() == 1 || !headings::is_capitalised(text) {
            return false;
        }
        let words = entries::word_count(text);
        let has_gap_below = below.follows_gap_after(line);
        let is_double_spaced = next_below.is_some_and(|it| it.follows_gap_after(below));
        let names_words = text.split(' ').any(headings::is_over_words);
        let is_title = words > 2 || names_words || (has_gap_below && !is_double_spaced);
        let starts_group =
            below.number == line.number + 1 && above.is_some_and(|it| line.follows_gap_after(it));
        let has_items = line.role.depth().is_some()
            && next_below.is_some_and(|it| it.role.depth() > line.role.depth());
        let is_unlike = words > 1 || starts_group || has_items || headings::names_topic(text);
        (is_title && !self.has_words) || (is_unlike && self.is_in_small_letters)
    }

    fn mark_entry(&self, entry: Entry<'a>, column: &Column, is_first: bool, marks: &mut Marks<'a>) {
        let Entry { text, mut tags, .. } = entry;
        if tags.is_empty() {
            tags = match column {
                Column::Headed(given) if !given.is_empty() => given.clone(),
                _ => self.section.clone(),
            };
        }
        let is_vouched_for = !tags.is_empty() || matches!(column, Column::Headed(_));
        let is_capital_expected = is_first && !headings::is_given_name(text);
        let is_odd = self.is_of_names || (self.is_in_small_letters && !is_capital_expected);
        let may_be_name = headings::may_be_name(text) || (is_odd && headings::is_capitalised(text));
        if tags.is_empty() && entries::word_count(text) > entries::LONGEST_PHRASE {
            marks.add(text, Sort::Passed);
        } else if *column == Column::Unsure || (may_be_name && !is_vouched_for) {
            marks.add_word(text, Sort::Unsure, tags);
        } else {
            marks.add_word(text, Sort::Word, tags);
        }
    }
}
