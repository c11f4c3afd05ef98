//! A teacher's document with its words marked. Every letter of it is in some piece.

use std::collections::BTreeSet;

use super::reader::entries::{self, LONGEST_PHRASE};
use crate::files::document::plain::has_letters;
use crate::files::document::{Cell, Line, Role};
use crate::poem::advice::how_to_take;
use crate::poem::error::in_a_sentence;
use crate::poem::lexicon::grammar::Tag;

/// A heading, a paragraph, an item or a row of a list's document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedLine {
    /// From 1.
    pub number: usize,
    /// What it is in its document.
    pub role: Role,
    /// Rows next to each other are in one table if they have the same number here.
    pub table: usize,
    /// One for each column.
    pub cells: Vec<MarkedCell>,
}

/// A cell of a row, or all of any other line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedCell {
    /// From 0.
    pub column: usize,
    /// How many columns it covers.
    pub span: usize,
    /// Its text, in order.
    pub pieces: Vec<Piece>,
}

/// A word or a short phrase that can be taken, or what is between two of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// As it was written.
    pub text: String,
    /// What the rules make of it.
    pub sort: Sort,
    /// Whether it is one of the list's words, after the teacher's choices.
    pub is_taken: bool,
    pub(super) tags: Vec<Tag>,
}

/// What the rules make of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// A word for the poems.
    Word,
    /// Only the teacher can tell whether it is a word.
    Unsure,
    /// It was unsure, and the teacher has told.
    Answered,
    /// It names the words that follow.
    Heading,
    /// A meaning, a part of speech or an instruction.
    Aside,
    /// It might have been meant as a word, so its line is named in a note.
    Passed,
    /// The same for a column.
    OtherColumn,
    /// Spaces, punctuation and numbering, which cannot be taken.
    Filler,
}

impl Sort {
    /// Whether the rules found a word here, or might have.
    pub fn is_wordlike(self) -> bool {
        matches!(self, Self::Word | Self::Unsure | Self::Answered)
    }
}

impl MarkedLine {
    /// What `mark` leaves of a cell is an aside.
    pub(super) fn new<'a>(line: &'a Line, mut mark: impl FnMut(&'a Cell, &mut Marks<'a>)) -> Self {
        let mut cells = Vec::new();
        for cell in &line.cells {
            let mut marks = Marks::default();
            mark(cell, &mut marks);
            cells.push(marks.cut(cell));
        }
        Self {
            number: line.number,
            role: line.role,
            table: line.table,
            cells,
        }
    }

    pub(super) fn all_of_sort(line: &Line, sort: Sort) -> Self {
        Self::new(line, |cell, marks| marks.add(&cell.text, sort))
    }

    /// Those of all its cells.
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.cells.iter().flat_map(|cell| &cell.pieces)
    }

    /// The pieces of the cell that starts in this column, if the line is a row.
    pub fn pieces_in(&self, column: usize) -> impl Iterator<Item = &Piece> {
        let is_there = move |cell: &&MarkedCell| self.role.is_row() && cell.column == column;
        self.cells
            .iter()
            .filter(is_there)
            .flat_map(|cell| &cell.pieces)
    }

    pub(super) fn pieces_mut(&mut self) -> impl Iterator<Item = &mut Piece> {
        self.cells.iter_mut().flat_map(|cell| &mut cell.pieces)
    }
}

/// Slices of a cell's text, from left to right.
#[derive(Default)]
pub(super) struct Marks<'a>(Vec<(&'a str, Sort, Vec<Tag>)>);

impl<'a> Marks<'a> {
    pub fn add(&mut self, text: &'a str, sort: Sort) {
        self.add_word(text, sort, Vec::new());
    }

    pub fn add_word(&mut self, mut text: &'a str, sort: Sort, tags: Vec<Tag>) {
        while tags == [Tag::Verb]
            && let Some(verb) = text.strip_prefix("to ")
        {
            text = entries::bare(verb);
        }
        if !text.is_empty() {
            self.0.push((text, sort, tags));
        }
    }

    fn cut(self, cell: &Cell) -> MarkedCell {
        let whole = cell.text.as_str();
        let mut pieces = Vec::new();
        let mut done = 0;
        for (text, sort, tags) in self.0 {
            let start = text.as_ptr().addr() - whole.as_ptr().addr();
            add_left(&whole[done..start], Sort::Aside, &mut pieces);
            if sort.is_wordlike() {
                pieces.push(piece(text, sort, tags));
            } else {
                add_left(text, sort, &mut pieces);
            }
            done = start + text.len();
        }
        add_left(&whole[done..], Sort::Aside, &mut pieces);
        MarkedCell {
            column: cell.column,
            span: cell.span,
            pieces,
        }
    }
}

fn piece(text: &str, sort: Sort, tags: Vec<Tag>) -> Piece {
    Piece {
        text: text.to_owned(),
        sort,
        is_taken: false,
        tags,
    }
}

/// Text that is left can still be taken: a short phrase as a whole, and a longer one word by word.
fn add_left(text: &str, sort: Sort, pieces: &mut Vec<Piece>) {
    let is_mark = |it: char| !it.is_alphanumeric();
    for clause in text.split_inclusive([',', ';', ':', '(', ')', '[', ']', '\n']) {
        let is_long = entries::word_count(clause.trim_matches(is_mark)) > LONGEST_PHRASE;
        for part in clause.split_inclusive(|it| is_long && it == ' ') {
            let from_word = part.trim_start_matches(is_mark);
            let word = from_word.trim_end_matches(is_mark);
            if !has_letters(word) || (word.len() == 1 && entries::is_numbering(part.trim())) {
                add_filler(part, pieces);
                continue;
            }
            add_filler(&part[..part.len() - from_word.len()], pieces);
            pieces.push(piece(word, sort, Vec::new()));
            add_filler(&from_word[word.len()..], pieces);
        }
    }
}

fn add_filler(text: &str, pieces: &mut Vec<Piece>) {
    if !text.is_empty() {
        pieces.push(piece(text, Sort::Filler, Vec::new()));
    }
}

/// Puts more lines under a page, with numbers and tables of their own.
pub(super) fn append(page: &mut Vec<MarkedLine>, more: Vec<MarkedLine>) {
    let last_number = page.last().map_or(0, |line| line.number);
    let table = page.iter().map(|line| line.table + 1).max().unwrap_or(0);
    for line in more {
        page.push(MarkedLine {
            number: last_number + line.number,
            table,
            ..line
        });
    }
}

/// Names what was left though it might have been meant. It may be about pupils, so is not quoted.
pub(super) fn remarks(page: &[MarkedLine]) -> Option<String> {
    let mut places = Vec::new();
    let mut columns = BTreeSet::new();
    for line in page {
        let is_left = |pieces: &[Piece], sort| {
            pieces.iter().any(|it| it.sort == sort) && !pieces.iter().any(|it| it.is_taken)
        };
        for cell in line
            .cells
            .iter()
            .filter(|it| is_left(&it.pieces, Sort::OtherColumn))
        {
            columns.insert(cell.column + 1);
        }
        if line
            .pieces()
            .any(|it| matches!(it.sort, Sort::Passed | Sort::Unsure) && !it.is_taken)
        {
            places.push(format!("line {}", line.number));
        }
    }
    places.splice(
        0..0,
        columns.iter().map(|column| format!("column {column}")),
    );
    let first = places.first()?;
    Some(format!(
        "text in {} is not read as words; {}",
        in_a_sentence(&places),
        how_to_take(first)
    ))
}
