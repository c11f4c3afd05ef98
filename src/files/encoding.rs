//! Turns bytes into text. `encoding_rs` would do that, but its one decoder brings the tables of
//! every East Asian encoding into each page. A test holds this to that crate.

const UTF_8_MARK: &[u8] = b"\xef\xbb\xbf";
/// Bytes 0x80 to 0x9f. Every other byte of Windows-1252 is the letter of its own number.
const WINDOWS_LETTERS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
const FIRST_WINDOWS_LETTER: u8 = 0x80;

/// Reads UTF-8, UTF-16 or Windows-1252. A byte-order mark says which, and is left out.
pub fn decode(bytes: &[u8]) -> String {
    if let Some(rest) = bytes.strip_prefix(UTF_8_MARK) {
        return String::from_utf8_lossy(rest).into_owned();
    }
    match bytes {
        [0xff, 0xfe, rest @ ..] => from_utf_16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf_16(rest, u16::from_be_bytes),
        _ if is_every_other_byte_zero(bytes, 1) => from_utf_16(bytes, u16::from_le_bytes),
        _ if is_every_other_byte_zero(bytes, 0) => from_utf_16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().copied().map(from_windows_1252).collect(),
        },
    }
}

/// As it mostly is in UTF-16, for a language with Latin letters.
fn is_every_other_byte_zero(bytes: &[u8], first: usize) -> bool {
    let every_other = bytes.iter().skip(first).step_by(2);
    let zeros = every_other.filter(|&&byte| byte == 0).count();
    zeros * 4 > bytes.len()
}

fn from_utf_16(bytes: &[u8], unit_of: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit_of).collect();
    let mut text = String::from_utf16_lossy(&units);
    if !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}

fn from_windows_1252(byte: u8) -> char {
    let place = byte.checked_sub(FIRST_WINDOWS_LETTER);
    let letter = place.and_then(|place| WINDOWS_LETTERS.chars().nth(place.into()));
    letter.unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    #[test]
    fn it_reads_what_a_browser_would() {
        let every_byte = Vec::from_iter(1..=u8::MAX);
        let samples: [&[u8]; 5] = [
            &every_byte,
            b"\xef\xbb\xbfcaf\xc3\xa9 \xff",
            b"\xff\xfea\0\x3d\xd8\x38\xdc\x38\xdcb\0c",
            b"\xfe\xff\0a\xd8\x3d\xdc\x38\xd8\x3d\0b",
            b"\xff",
        ];
        for bytes in samples {
            assert_eq!(decode(bytes), WINDOWS_1252.decode(bytes).0, "{bytes:?}");
        }
    }
}
