//! The zip archive that an office file is, with a cap on what it unpacks to.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::text_file::Problem;

const MAX_UNPACKED_BYTES: u64 = 32 << 20;

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    /// The sizes that an archive states may be wrong, so this unpacks it once to measure it.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Problem> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut room = MAX_UNPACKED_BYTES;
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(damaged)?;
            if part.size() > room {
                return Err(Problem::TooLargeUnpacked(MAX_UNPACKED_BYTES));
            }
            let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
            if size > room {
                return Err(Problem::TooLargeUnpacked(MAX_UNPACKED_BYTES));
            }
            room -= size;
        }
        Ok(Self(zip))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    pub fn text_of(&mut self, name: &str) -> Result<Option<String>, Problem> {
        if !self.has(name) {
            return Ok(None);
        }
        let part = self.0.by_name(name).map_err(damaged)?;
        Ok(Some(io::read_to_string(part).map_err(damaged)?))
    }
}

pub fn damaged(cause: impl Display) -> Problem {
    Problem::Damaged(cause.to_string())
}
