//! Reads a text file however an editor or a spreadsheet saved it.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

/// Why a file could not be read as text. The message names the file and says what to do.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {problem}")]
pub struct Error {
    name: String,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error("cannot be read ({0}); check the name and the folder")]
    Unreadable(io::Error),
    #[error("is larger than the limit of {} KiB; shorten it", .0 / 1024)]
    TooLarge(usize),
    #[error("is not plain text; save it as .txt or .csv")]
    NotText,
}

/// Reads a file of at most `limit` bytes, as [`read_from`] does.
pub fn read(path: &Path, limit: usize) -> Result<String, Error> {
    let name = path.display().to_string();
    match crate::user_files::open(path) {
        Ok(file) => read_from(file, &name, limit),
        Err(cause) => Err(Error {
            name,
            problem: Problem::Unreadable(cause),
        }),
    }
}

/// Reads at most `limit` bytes of UTF-8, UTF-16 or Windows-1252. The text comes back with no
/// byte-order mark, with `\n` for every line ending and with its accents composed.
pub fn read_from(source: impl Read, name: &str, limit: usize) -> Result<String, Error> {
    let fail = |problem| Error {
        name: name.to_owned(),
        problem,
    };
    let mut bytes = Vec::new();
    let read = source.take(limit as u64 + 1).read_to_end(&mut bytes);
    if read.map_err(|cause| fail(Problem::Unreadable(cause)))? > limit {
        return Err(fail(Problem::TooLarge(limit)));
    }
    decode(&bytes).ok_or_else(|| fail(Problem::NotText))
}

fn decode(bytes: &[u8]) -> Option<String> {
    const DOCUMENT_SIGNATURES: [&[u8]; 3] = [b"PK\x03\x04", b"{\\rtf", b"%PDF-"];
    if DOCUMENT_SIGNATURES
        .iter()
        .any(|start| bytes.starts_with(start))
    {
        return None;
    }
    // `decode` lets a byte-order mark overrule the guess.
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    // Old Windows tools end a file with Ctrl+Z.
    let text = text
        .trim_end_matches('\x1a')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    (!text.contains('\0')).then(|| text.nfc().filter(|&c| c != '\u{feff}').collect())
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mostly_zero_from = |start| {
        let zeros = bytes
            .iter()
            .skip(start)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count();
        zeros * 4 > bytes.len()
    };
    if mostly_zero_from(1) {
        UTF_16LE
    } else if mostly_zero_from(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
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
            assert_eq!(
                read_from(&bytes[..], "f", 99).unwrap(),
                "café\nplum\n",
                "{bytes:?}"
            );
        }
    }

    #[test]
    fn a_document_or_an_endless_file_is_refused_by_name() {
        let document = read_from(&b"PK\x03\x04abc"[..], "a.docx", 99).unwrap_err();
        assert!(
            document
                .to_string()
                .starts_with("a.docx: is not plain text")
        );
        let endless = read_from(io::repeat(b'a'), "big", 2048).unwrap_err();
        assert!(endless.to_string().contains("limit of 2 KiB"));
    }
}
