//! A document as its author laid it out.

use calamine::Data;
use unicode_normalization::UnicodeNormalization;

use crate::files::text_file::Problem;

const LONGEST_SHEET_NAME: usize = 40;

/// A heading, a paragraph, an item of a list or a row of a table. It is never empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// From 1, counting the empty lines too.
    pub number: usize,
    pub role: Role,
    /// Which table it is in, from 1. The text around the tables has 0.
    pub table: usize,
    /// The cells that hold something. Only a row has more than one.
    pub cells: Vec<Cell>,
}

/// What a line is in its document.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// It names what follows.
    Heading,
    /// Running text.
    #[default]
    Paragraph,
    /// An entry of a list.
    Item {
        /// How far it is indented.
        depth: usize,
    },
    /// A row of a table.
    Row,
    /// A row that its author set apart to head the columns.
    HeaderRow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// From 0.
    pub column: usize,
    /// How many columns it covers.
    pub span: usize,
    /// With a line for each of its paragraphs.
    pub text: String,
}

impl Role {
    /// Whether it is a row of a table.
    pub fn is_row(self) -> bool {
        matches!(self, Self::Row | Self::HeaderRow)
    }

    /// How far in it is, if it is an item.
    pub fn depth(self) -> Option<usize> {
        match self {
            Self::Item { depth } => Some(depth),
            _ => None,
        }
    }
}

impl Cell {
    pub fn new(column: usize, text: impl Into<String>) -> Self {
        Self {
            column,
            span: 1,
            text: text.into(),
        }
    }
}

impl Line {
    /// Whether its author set it as one: by its style, or as a title across a table.
    pub fn is_heading(&self) -> bool {
        let is_title = |cell: &Cell| cell.span > 1 && !cell.text.contains([',', '\n']);
        let is_across = matches!(&self.cells[..], [only] if is_title(only));
        is_across || matches!(self.role, Role::Heading | Role::HeaderRow)
    }

    pub fn follows_gap_after(&self, above: &Self) -> bool {
        self.number > above.number + above.height()
    }

    /// The text of the cell that covers a column.
    pub fn text_at(&self, column: usize) -> &str {
        let started = self.cells.partition_point(|cell| cell.column <= column);
        match self.cells[..started].last() {
            Some(cell) if column < cell.column + cell.span => &cell.text,
            _ => "",
        }
    }

    /// How many lines of text it takes, as the paragraphs of its cells stand side by side.
    fn height(&self) -> usize {
        let heights = self.cells.iter().map(|cell| cell.text.lines().count());
        heights.max().unwrap_or(1)
    }
}

/// Turns what a spreadsheet's cell holds into text.
pub type CellSpelling = fn(&Data) -> String;

/// The lines of an office file, gathered up to a limit.
pub struct Outline {
    pub lines: Vec<Line>,
    /// The name of the one sheet that was read, if the file has more.
    pub only_sheet_read: Option<String>,
    pub has_hidden_text: bool,
    pub is_sheet: bool,
    pub spell_cell: CellSpelling,
    next_number: usize,
    bytes: usize,
    limit: usize,
}

impl Outline {
    pub fn new(limit: usize, spell_cell: CellSpelling) -> Self {
        Self {
            lines: Vec::new(),
            only_sheet_read: None,
            has_hidden_text: false,
            is_sheet: false,
            spell_cell,
            next_number: 1,
            bytes: 0,
            limit,
        }
    }

    /// Has the next line be this one, so that a line's number is its row's in a sheet.
    pub fn skip_to(&mut self, number: usize) {
        self.next_number = number;
    }

    /// An empty line is only counted.
    pub fn add(&mut self, role: Role, table: usize, mut cells: Vec<Cell>) -> Result<(), Problem> {
        cells.retain(|cell| !cell.text.trim().is_empty());
        for cell in &mut cells {
            cell.text = cell.text.nfc().collect();
        }
        let line = Line {
            number: self.next_number,
            role,
            table,
            cells,
        };
        let width = line.cells.last().map_or(0, |cell| cell.column) + 1;
        self.bytes += line.cells.iter().map(|it| it.text.len()).sum::<usize>();
        self.bytes = self
            .bytes
            .saturating_add(width.saturating_mul(line.height()));
        if self.bytes > self.limit {
            return Err(Problem::TooLarge(self.limit));
        }
        self.next_number += line.height();
        if !line.cells.is_empty() {
            self.lines.push(line);
        }
        Ok(())
    }

    pub fn text(&self) -> String {
        let first_columns = self.lines.iter().map(|line| line.cells[0].column);
        let margin = first_columns.min().unwrap_or(0);
        let mut texts: Vec<String> = Vec::new();
        for line in &self.lines {
            let top = texts.len().max(line.number - 1);
            texts.resize(top + line.height(), String::new());
            let mut column = margin;
            for cell in &line.cells {
                let mut paragraphs = cell.text.lines();
                for text in &mut texts[top..] {
                    *text += &"\t".repeat(cell.column - column);
                    *text += paragraphs.next().unwrap_or("");
                }
                column = cell.column;
            }
        }
        texts.join("\n")
    }

    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if let Some(name) = &self.only_sheet_read {
            let letters = name.chars().filter(|letter| !letter.is_control());
            let name: String = letters.take(LONGEST_SHEET_NAME).collect();
            remarks.push(format!(
                "only the sheet \"{name}\" is read; move another to the front to use that"
            ));
        }
        if self.has_hidden_text {
            remarks.push("what is hidden in the file is not read".to_owned());
        }
        remarks
    }
}
