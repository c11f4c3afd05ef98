//! Reads a file that a teacher has: plain text, a Word document or a spreadsheet.
//!
//! The kind is told from the bytes, never from the name. A document keeps its own structure, as
//! [`Line`]s that are headings, paragraphs, list items or rows of a table.

mod archive;
mod outline;
pub mod plain;
mod sheet_layout;
mod spreadsheet;
mod word;
mod word_styles;
mod xml;

use std::io::Read;
use std::path::Path;

use self::archive::Archive;
pub use self::outline::{Cell, Line, Role};
use self::outline::{CellSpelling, Outline};
use crate::files::table::UnclosedQuote;
use crate::files::text_file::{self, Error, Problem, ZIP_SIGNATURE};
use crate::files::user_files;

/// A document may have pictures, so it can be much larger than its text.
const MAX_PACKED_BYTES: usize = 16 << 20;
/// Where a Word document has its text, if it does not say.
const USUAL_MAIN_PART: &str = "word/document.xml";

type WorkbookReader = fn(&[u8], Workbook, &mut Archive, &mut Outline) -> Result<(), Problem>;

enum Workbook<'a> {
    Ods,
    /// With its main part, which lists the sheets.
    Xlsx {
        root: roxmltree::Node<'a, 'a>,
        part: &'a str,
    },
}

pub enum Document {
    Plain(String),
    Office(Outline),
}

impl Document {
    /// With a line for each paragraph or row, and tabs between cells.
    pub fn text(&self) -> String {
        match self {
            Self::Plain(text) => text.clone(),
            Self::Office(outline) => outline.text(),
        }
    }

    /// What was left unread, each as a clause for its owner.
    pub fn remarks(&self) -> Vec<String> {
        match self {
            Self::Plain(_) => Vec::new(),
            Self::Office(outline) => outline.remarks(),
        }
    }

    pub fn into_structure(self) -> Result<Vec<Line>, UnclosedQuote> {
        match self {
            Self::Plain(text) => plain::structure(&text),
            Self::Office(outline) => Ok(outline.lines.into_iter().map(plain::as_typed).collect()),
        }
    }
}

/// Reads a file whose text has at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> Result<Document, Error> {
    read_with(path, limit, spreadsheet::text_of)
}

/// The same, with another way to spell a spreadsheet's cells.
pub fn read_with(path: &Path, limit: usize, spelling: CellSpelling) -> Result<Document, Error> {
    read_file(path, Outline::new(limit, spelling), limit, read_workbook)
        .map_err(|problem| problem.in_file(&path.display().to_string()))
}

/// The lines of plain text or of a Word document: one for each paragraph, without hidden text.
///
/// Every sketch reads lessons this way. It takes no spreadsheet, so a page need not carry that reader.
#[cfg(feature = "stage")]
pub fn lines(path: &Path, limit: usize) -> Result<Vec<String>, Error> {
    let outline = Outline::new(limit, |_| String::new());
    let document = read_file(path, outline, limit, |_, _, _, _| Err(Problem::Spreadsheet))
        .map_err(|problem| problem.in_file(&path.display().to_string()))?;
    Ok(document.text().lines().map(str::to_owned).collect())
}

fn read_file(
    path: &Path,
    outline: Outline,
    limit: usize,
    read_workbook: WorkbookReader,
) -> Result<Document, Problem> {
    let mut file = user_files::open(path).map_err(Problem::Unreadable)?;
    let mut start = Vec::new();
    let mut head = file.by_ref().take(ZIP_SIGNATURE.len() as u64);
    head.read_to_end(&mut start).map_err(Problem::Unreadable)?;
    let whole = start.as_slice().chain(file);
    if start == ZIP_SIGNATURE {
        let bytes = text_file::read_bytes(whole, MAX_PACKED_BYTES)?;
        return unpack(&bytes, outline, read_workbook).map(Document::Office);
    }
    let bytes = text_file::read_bytes(whole, limit)?;
    let text = text_file::decode(&bytes).ok_or(Problem::UnknownDocument)?;
    Ok(Document::Plain(text))
}

fn unpack(
    bytes: &[u8],
    mut outline: Outline,
    read_workbook: WorkbookReader,
) -> Result<Outline, Problem> {
    let mut archive = Archive::open(bytes)?;
    let kind = archive.text_of("mimetype")?.unwrap_or_default();
    if kind.contains("spreadsheet") {
        read_workbook(bytes, Workbook::Ods, &mut archive, &mut outline)?;
        return Ok(outline);
    }
    let main = archive.part_of_kind("", "officeDocument")?;
    let main = main.unwrap_or_else(|| USUAL_MAIN_PART.to_owned());
    let text = archive.text_of(&main)?.ok_or(Problem::UnknownDocument)?;
    let tree = xml::parse(&text)?;
    let root = tree.root_element();
    match xml::name(root) {
        "document" => word::read(root, &main, &mut archive, &mut outline)?,
        "workbook" => {
            let workbook = Workbook::Xlsx { root, part: &main };
            read_workbook(bytes, workbook, &mut archive, &mut outline)?;
        }
        _ => return Err(Problem::UnknownDocument),
    }
    Ok(outline)
}

fn read_workbook(
    bytes: &[u8],
    workbook: Workbook,
    archive: &mut Archive,
    outline: &mut Outline,
) -> Result<(), Problem> {
    match workbook {
        Workbook::Ods => spreadsheet::read_ods(bytes, archive, outline),
        Workbook::Xlsx { root, part } => {
            spreadsheet::read_xlsx(bytes, root, part, archive, outline)
        }
    }
}
