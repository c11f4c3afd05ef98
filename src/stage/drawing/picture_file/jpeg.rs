//! A JPEG is a row of segments, each of which starts with a marker: 0xFF and a byte for its kind.

use std::ops::RangeInclusive;

use image::metadata::Orientation;

const MARKER: u8 = 0xFF;
pub const START: [u8; 2] = [MARKER, 0xD8];
const END: u8 = 0xD9;
/// The compressed pixels follow this segment, up to the next marker.
const SCAN: u8 = 0xDA;
/// These lie among the compressed pixels, and start no segment.
const RESTARTS: RangeInclusive<u8> = 0xD0..=0xD7;
/// What cameras and programs have noted.
const NOTES: RangeInclusive<u8> = 0xE0..=0xEF;
const EXIF: u8 = 0xE1;
const COMMENT: u8 = 0xFE;
/// How the notes start that say what the colours mean.
const COLOUR_NOTES: [&[u8]; 2] = [b"ICC_PROFILE", b"Adobe"];
/// The marker, and two bytes for the length.
const HEADER_BYTES: usize = 4;

pub struct Segment<'a> {
    kind: u8,
    /// All of it, from its marker on.
    bytes: &'a [u8],
}

impl Segment<'_> {
    fn is_needed(&self) -> bool {
        if !NOTES.contains(&self.kind) {
            return self.kind != COMMENT;
        }
        let note = self.bytes.get(HEADER_BYTES..).unwrap_or_default();
        COLOUR_NOTES.iter().any(|name| note.starts_with(name))
    }
}

/// The segments between the start and the end, if this is a JPEG and it has an end.
pub fn segments(file: &[u8]) -> Option<Vec<Segment<'_>>> {
    let mut rest = file.strip_prefix(&START)?;
    let mut segments = Vec::new();
    loop {
        rest = &rest[next_marker(rest)?..];
        let kind = rest[1];
        if kind == END {
            return Some(segments);
        }
        // The length counts itself, and not the marker.
        let length = u16::from_be_bytes(*rest[2..].first_chunk()?);
        let mut end = 2 + usize::from(length);
        if kind == SCAN {
            end += next_marker(rest.get(end..)?)?;
        }
        let (bytes, after) = rest.split_at_checked(end)?;
        segments.push(Segment { kind, bytes });
        rest = after;
    }
}

fn next_marker(bytes: &[u8]) -> Option<usize> {
    bytes.array_windows().position(|&[first, kind]| {
        first == MARKER && kind != 0 && kind != MARKER && !RESTARTS.contains(&kind)
    })
}

/// The same compressed pixels, with only their colours' meaning and which way is up.
pub fn without_notes(segments: &[Segment], orientation: Orientation) -> Vec<u8> {
    let mut file = START.to_vec();
    if orientation != Orientation::NoTransforms {
        file.extend(note(EXIF, &exif_of(orientation)));
    }
    for segment in segments {
        if segment.is_needed() {
            file.extend(segment.bytes);
        }
    }
    file.extend([MARKER, END]);
    file
}

pub fn note(kind: u8, contents: &[u8]) -> Vec<u8> {
    let length = contents.len() as u16 + 2;
    [&[MARKER, kind], &length.to_be_bytes(), contents].concat()
}

/// A table of one entry, with the high byte of each number first.
fn exif_of(orientation: Orientation) -> Vec<u8> {
    const HEADER: &[u8] = b"Exif\0\0MM\0\x2A\0\0\0\x08";
    const ONE_ENTRY: &[u8] = &[0, 1];
    const ORIENTATION_AS_ONE_NUMBER: &[u8] = &[0x01, 0x12, 0, 3, 0, 0, 0, 1];
    const NO_MORE_TABLES: &[u8] = &[0; 4];
    let value = [0, orientation.to_exif(), 0, 0];
    let entry = [ORIENTATION_AS_ONE_NUMBER, &value].concat();
    [HEADER, ONE_ENTRY, &entry, NO_MORE_TABLES].concat()
}
