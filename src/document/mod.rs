//! Reads the text of a file that a teacher has: plain text, a Word document or a spreadsheet.
//!
//! The kind is told from the bytes, never from the name. A table becomes one line for each row,
//! with tabs between its cells.

mod archive;
mod spreadsheet;
mod text;
mod word;

use std::io::Read;
use std::path::Path;

use self::archive::Archive;
use self::text::TextBuilder;
use crate::text_file::{self, Error, Problem, ZIP_SIGNATURE};
use crate::user_files;

/// A document may have pictures, so it can be much larger than its text.
const MAX_PACKED_BYTES: usize = 16 << 20;

pub struct Document {
    pub text: String,
    pub is_plain_text: bool,
    /// The name of the one sheet that was read, if the file has more.
    pub only_sheet_read: Option<String>,
}

/// Reads a file whose text has at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> Result<Document, Error> {
    read_file(path, limit).map_err(|problem| problem.in_file(&path.display().to_string()))
}

fn read_file(path: &Path, limit: usize) -> Result<Document, Problem> {
    let mut file = user_files::open(path).map_err(Problem::Unreadable)?;
    let mut start = Vec::new();
    let mut head = file.by_ref().take(ZIP_SIGNATURE.len() as u64);
    head.read_to_end(&mut start).map_err(Problem::Unreadable)?;
    let whole = start.as_slice().chain(file);
    if start == ZIP_SIGNATURE {
        return unpack(&text_file::read_bytes(whole, MAX_PACKED_BYTES)?, limit);
    }
    let bytes = text_file::read_bytes(whole, limit)?;
    Ok(Document {
        text: text_file::decode(&bytes).ok_or(Problem::UnknownDocument)?,
        is_plain_text: true,
        only_sheet_read: None,
    })
}

fn unpack(bytes: &[u8], limit: usize) -> Result<Document, Problem> {
    let mut archive = Archive::open(bytes)?;
    let mut text = TextBuilder::new(limit);
    let mut only_sheet_read = None;
    if let Some(body) = archive.text_of("word/document.xml")? {
        word::read(&body, &mut text)?;
    } else if archive.has("xl/workbook.xml") {
        only_sheet_read = spreadsheet::read_xlsx(bytes, &mut text)?;
    } else if let Some(kind) = archive.text_of("mimetype")?
        && kind.contains("spreadsheet")
        && let Some(content) = archive.text_of("content.xml")?
    {
        only_sheet_read = spreadsheet::read_ods(bytes, &content, &mut text)?;
    } else {
        return Err(Problem::UnknownDocument);
    }
    Ok(Document {
        text: text.finish(),
        is_plain_text: false,
        only_sheet_read,
    })
}
