//! The cells of a workbook's first sheet that has any. The other sheets may be about pupils.

use std::io::Cursor;

use calamine::{Cell, Data, Ods, Range, Reader, SheetType, SheetVisible, Xlsx};
use roxmltree::Node;

use super::archive::{Archive, damaged};
use super::outline::{self, Outline, Role};
use super::sheet_layout::{SheetLayout, repeats};
use super::xml::{self, elements};
use crate::files::text_file::Problem;

/// From the first cell to the last that is filled. The library keeps even the empty ones in memory.
const MAX_CELLS: u64 = 1_000_000;

/// `root` is the element of the workbook's `main` part.
pub fn read_xlsx(
    bytes: &[u8],
    root: Node,
    main: &str,
    archive: &mut Archive,
    outline: &mut Outline,
) -> Result<(), Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible_sheets(&workbook);
    let cells_of = |name: &str| xlsx_sheet(&mut workbook, name);
    let Some((name, cells)) = first_filled(&names, outline, cells_of)? else {
        return Ok(());
    };
    let id = named(root, "sheet", name).and_then(|sheet| xml::attribute(sheet, "id"));
    let part = archive.part_with_id(main, id.unwrap_or(""))?;
    let text = archive.text_of(&part.unwrap_or_default())?;
    let text = text.ok_or_else(|| damaged("a sheet is missing"))?;
    let layout = SheetLayout::of_xlsx(xml::parse(&text)?.root());
    add_cells(&cells, &layout, outline)
}

pub fn read_ods(bytes: &[u8], archive: &mut Archive, outline: &mut Outline) -> Result<(), Problem> {
    let content = archive.text_of("content.xml")?;
    let content = content.ok_or(Problem::UnknownDocument)?;
    let tree = xml::parse(&content)?;
    check_ods_size(tree.root())?;
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible_sheets(&workbook);
    let cells_of = |name: &str| workbook.worksheet_range(name).map_err(damaged);
    let Some((name, cells)) = first_filled(&names, outline, cells_of)? else {
        return Ok(());
    };
    let layout = named(tree.root(), "table", name).map(SheetLayout::of_ods);
    add_cells(&cells, &layout.unwrap_or_default(), outline)
}

fn named<'a, 'b>(top: Node<'a, 'b>, element: &'a str, name: &str) -> Option<Node<'a, 'b>> {
    elements(top, element).find(|&it| xml::attribute(it, "name") == Some(name))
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

/// The first sheet that has any cells. The outline is told if another has some too.
fn first_filled<'a>(
    names: &'a [String],
    outline: &mut Outline,
    mut cells_of: impl FnMut(&str) -> Result<Range<Data>, Problem>,
) -> Result<Option<(&'a str, Range<Data>)>, Problem> {
    outline.is_sheet = true;
    for (index, name) in names.iter().enumerate() {
        let cells = cells_of(name)?;
        let is_blank = |(_, _, cell)| text_of(cell).trim().is_empty();
        if cells.used_cells().all(is_blank) {
            continue;
        }
        let is_empty = |name: &String| cells_of(name).is_ok_and(|cells| cells.is_empty());
        if !names[index + 1..].iter().all(is_empty) {
            outline.only_sheet_read = Some(name.clone());
        }
        return Ok(Some((name, cells)));
    }
    Ok(None)
}

fn add_cells(
    sheet: &Range<Data>,
    layout: &SheetLayout,
    outline: &mut Outline,
) -> Result<(), Problem> {
    let (top, left) = sheet.start().unwrap_or((0, 0));
    for (row, values) in (top as usize..).zip(sheet.rows()) {
        let mut cells = Vec::new();
        for (column, value) in (left as usize..).zip(values) {
            if *value == Data::Empty {
                continue;
            }
            if layout.hides(row, column) {
                outline.has_hidden_text = true;
                continue;
            }
            cells.push(outline::Cell {
                column,
                span: layout.span(row, column),
                text: (outline.spell_cell)(value),
            });
        }
        outline.skip_to(row + 1);
        outline.add(Role::Row, 1, cells)?;
    }
    Ok(())
}

/// For a reader that wants words, and has no use for dates.
pub fn text_of(cell: &Data) -> String {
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
fn check_ods_size(root: Node) -> Result<(), Problem> {
    let mut extent = Extent::default();
    for sheet in elements(root, "table") {
        // Every sheet is loaded, so they count as one below the other.
        let mut rows = extent.rows;
        for row in elements(sheet, "table-row") {
            let height = repeats(row, "number-rows-repeated") as u64;
            rows = rows.saturating_add(height);
            let mut columns: u64 = 0;
            for cell in row.children().filter(Node::is_element) {
                let width = repeats(cell, "number-columns-repeated") as u64;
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
