//! Reads a text file however an editor or a spreadsheet saved it.

use std::io::{self, Read};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::files::{encoding, user_files};

/// How a zip archive starts. The files of Word, Excel and LibreOffice are such archives.
pub(crate) const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const DOCUMENT_SIGNATURES: [&[u8]; 3] = [ZIP_SIGNATURE, b"{\\rtf", b"%PDF-"];
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Old Windows tools end a file with Ctrl+Z.
const END_OF_FILE: char = '\x1a';

/// Why a file could not be read as text. The message names the file and says what to do.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {problem}")]
pub struct Error {
    name: String,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error("cannot be read ({0}); check the name and the folder")]
    Unreadable(io::Error),
    #[error("is larger than the limit of {} KiB; shorten it", .0 / 1024)]
    TooLarge(usize),
    #[error("is not plain text; save it as .txt or .csv")]
    NotText,
    #[error("is not plain text, a .docx, an .xlsx or an .ods; save it as one of those")]
    UnknownDocument,
    #[error("is a spreadsheet; copy its text to a .txt or a .docx")]
    #[cfg(feature = "stage")]
    Spreadsheet,
    #[error("is damaged ({0}); save it again, or as .txt or .csv")]
    Damaged(String),
    #[error("holds more than {} MiB when it is unpacked; copy the text to a new file", .0 >> 20)]
    TooLargeUnpacked(u64),
    #[error("spreads over more than {0} cells; copy the text to a new file")]
    TooManyCells(u64),
}

impl Problem {
    pub(crate) fn in_file(self, name: &str) -> Error {
        Error {
            name: name.to_owned(),
            problem: self,
        }
    }
}

/// Reads a file of at most `limit` bytes, as [`read_from`] does.
pub fn read(path: &Path, limit: usize) -> Result<String, Error> {
    let name = path.display().to_string();
    match user_files::open(path) {
        Ok(file) => read_from(file, &name, limit),
        Err(cause) => Err(Problem::Unreadable(cause).in_file(&name)),
    }
}

/// Reads at most `limit` bytes of UTF-8, UTF-16 or Windows-1252. The text comes back with no
/// byte-order mark, with `\n` for every line ending and with its accents composed.
pub fn read_from(source: impl Read, name: &str, limit: usize) -> Result<String, Error> {
    let bytes = read_bytes(source, limit).map_err(|problem| problem.in_file(name))?;
    decode(&bytes).ok_or_else(|| Problem::NotText.in_file(name))
}

pub(crate) fn read_bytes(source: impl Read, limit: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    match source.take(limit as u64 + 1).read_to_end(&mut bytes) {
        Ok(length) if length > limit => Err(Problem::TooLarge(limit)),
        Ok(_) => Ok(bytes),
        Err(cause) => Err(Problem::Unreadable(cause)),
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    if DOCUMENT_SIGNATURES.iter().any(|it| bytes.starts_with(it)) {
        return None;
    }
    let text = encoding::decode(bytes);
    if text.contains('\0') {
        return None;
    }
    let text = text.trim_end_matches(END_OF_FILE);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Some(text.nfc().filter(|&it| it != BYTE_ORDER_MARK).collect())
}

/// Undoes what a word processor or a web page slips into a file unseen.
pub(crate) fn without_typesetting(text: &str) -> String {
    text.chars().filter_map(plain_character).collect()
}

fn plain_character(character: char) -> Option<char> {
    match character {
        // Line and page breaks.
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Spaces that do not break.
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Some(' '),
        // Hyphens that do not break, the first as Word saves one, and Unicode's own hyphen.
        '\u{1e}' | '\u{2011}' | '\u{2010}' => Some('-'),
        // Soft hyphens, spaces of no width and marks of direction.
        '\u{1f}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => None,
        _ => Some(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(byte_order).collect()
    }

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let saved = [
            "café\nplum\n".into(),
            "\u{feff}café\r\nplum\r\n".into(),
            "cafe\u{301}\rplum\r".into(),
            b"caf\xe9\r\nplum\r\n\x1a".to_vec(),
            utf16("\u{feff}café\r\nplum\r\n", u16::to_le_bytes),
            utf16("\u{feff}café\nplum\n", u16::to_be_bytes),
            utf16("café\nplum\n", u16::to_le_bytes),
            utf16("café\nplum\n", u16::to_be_bytes),
        ];
        for bytes in saved {
            let text = read_from(&bytes[..], "f", 99).unwrap();
            assert_eq!(text, "café\nplum\n", "{bytes:?}");
        }
    }

    #[test]
    fn a_document_or_an_endless_file_is_refused_by_name() {
        let document = read_from(&b"PK\x03\x04abc"[..], "a.docx", 99).unwrap_err();
        assert!(document.to_string().starts_with("a.docx: is not plain"));
        let endless = read_from(io::repeat(b'a'), "big", 2048).unwrap_err();
        assert!(endless.to_string().contains("limit of 2 KiB"));
    }
}
