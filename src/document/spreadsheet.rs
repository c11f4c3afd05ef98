//! The cells of a workbook's first sheet that has any. The other sheets may be about pupils.

use std::io::Cursor;

use calamine::{Cell, Data, Ods, Range, Reader, SheetType, SheetVisible, Xlsx};
use roxmltree::{Document, Node};

use super::archive::damaged;
use super::text::TextBuilder;
use crate::text_file::Problem;

/// From the first cell to the last that is filled. The library keeps even the empty ones in memory.
const MAX_CELLS: u64 = 1_000_000;

/// Returns the name of the sheet that was read, if there are others after it.
pub fn read_xlsx(bytes: &[u8], text: &mut TextBuilder) -> Result<Option<String>, Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible_sheets(&workbook);
    read_first_sheet(&names, text, |name| xlsx_sheet(&mut workbook, name))
}

/// The same for a workbook whose `content` has been unpacked.
pub fn read_ods(
    bytes: &[u8],
    content: &str,
    text: &mut TextBuilder,
) -> Result<Option<String>, Problem> {
    check_ods_size(content)?;
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible_sheets(&workbook);
    read_first_sheet(&names, text, |name| {
        workbook.worksheet_range(name).map_err(damaged)
    })
}

fn visible_sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let mut names = Vec::new();
    for sheet in workbook.sheets_metadata() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            names.push(sheet.name.clone());
        }
    }
    names
}

fn read_first_sheet(
    names: &[String],
    text: &mut TextBuilder,
    mut cells_of: impl FnMut(&str) -> Result<Range<Data>, Problem>,
) -> Result<Option<String>, Problem> {
    let mut first = None;
    for name in names {
        let cells = cells_of(name);
        if first.is_some() {
            let is_empty = cells.is_ok_and(|cells| cells.is_empty());
            if !is_empty {
                return Ok(first);
            }
            continue;
        }
        add_cells(&cells?, text)?;
        if !text.is_blank() {
            first = Some(name.clone());
        }
    }
    Ok(None)
}

fn add_cells(cells: &Range<Data>, text: &mut TextBuilder) -> Result<(), Problem> {
    // So that a line's number is its row's.
    let (empty_rows, _) = cells.start().unwrap_or((0, 0));
    for _ in 0..empty_rows {
        text.add_row(&[])?;
    }
    for row in cells.rows() {
        let row: Vec<String> = row.iter().map(text_of).collect();
        text.add_row(&row)?;
    }
    Ok(())
}

fn text_of(cell: &Data) -> String {
    match cell {
        Data::Error(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => String::new(),
        other => other.to_string(),
    }
}

/// Reads cell by cell, so that two cells far apart are refused before room is made for them.
fn xlsx_sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Range<Data>, Problem> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut cells = Vec::new();
    let mut extent = Extent::default();
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let value = Data::from(cell.get_value().clone());
        if value == Data::Empty {
            continue;
        }
        let (row, column) = cell.get_position();
        extent.reach(u64::from(row) + 1, u64::from(column) + 1)?;
        extent.count_text(value.to_string().len())?;
        cells.push(Cell::new((row, column), value));
    }
    cells.sort_by_key(Cell::get_position);
    Range::from_sparse(cells).map_err(damaged)
}

/// A few bytes of this format can repeat a cell a million times, so its size is worked out first.
fn check_ods_size(content: &str) -> Result<(), Problem> {
    let document = Document::parse(content).map_err(damaged)?;
    let mut extent = Extent::default();
    for sheet in elements(document.root(), "table") {
        // Every sheet is loaded, so they count as one below the other.
        let mut rows = extent.rows;
        for row in elements(sheet, "table-row") {
            let height = repeats(row, "number-rows-repeated");
            rows = rows.saturating_add(height);
            let mut columns: u64 = 0;
            for cell in row.children().filter(Node::is_element) {
                let width = repeats(cell, "number-columns-repeated");
                columns = columns.saturating_add(width);
                if cell.has_children() || cell.attributes().any(|it| is_content(it.name())) {
                    extent.reach(rows, columns)?;
                    let copies = (height * width) as usize;
                    extent.count_text(cell.range().len().saturating_mul(copies))?;
                }
            }
        }
    }
    Ok(())
}

fn is_content(attribute: &str) -> bool {
    attribute.contains("value") || attribute == "formula"
}

fn elements<'a, 'b>(top: Node<'a, 'b>, name: &'a str) -> impl Iterator<Item = Node<'a, 'b>> {
    top.descendants()
        .filter(move |node| node.tag_name().name() == name)
}

fn repeats(node: Node, attribute: &str) -> u64 {
    let found = node.attributes().find(|it| it.name() == attribute);
    found.and_then(|it| it.value().parse().ok()).unwrap_or(1)
}

/// How far a sheet's filled cells reach, and how much they hold once repeats are spelled out.
#[derive(Default)]
struct Extent {
    rows: u64,
    columns: u64,
    bytes: usize,
}

impl Extent {
    const MAX_BYTES: usize = 32 << 20;

    fn reach(&mut self, row: u64, column: u64) -> Result<(), Problem> {
        self.rows = self.rows.max(row);
        self.columns = self.columns.max(column);
        if self.rows.saturating_mul(self.columns) > MAX_CELLS {
            return Err(Problem::TooManyCells(MAX_CELLS));
        }
        Ok(())
    }

    fn count_text(&mut self, bytes: usize) -> Result<(), Problem> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > Self::MAX_BYTES {
            return Err(Problem::TooLargeUnpacked(Self::MAX_BYTES as u64));
        }
        Ok(())
    }
}
