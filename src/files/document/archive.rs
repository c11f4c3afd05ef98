//! The zip archive that an office file is, with a cap on what it unpacks to.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use roxmltree::Node;
use zip::ZipArchive;

use super::xml;
use crate::files::encoding;
use crate::files::text_file::Problem;

const MAX_UNPACKED_BYTES: u64 = 32 << 20;
const SLASHES: [char; 2] = ['/', '\\'];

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

    /// A part's name may be in any letter case, and some programs write it with backslashes.
    pub fn text_of(&mut self, name: &str) -> Result<Option<String>, Problem> {
        for index in 0..self.0.len() {
            let mut part = self.0.by_index(index).map_err(damaged)?;
            let stored = String::from_utf8_lossy(part.name_raw());
            if resolved("", &stored).eq_ignore_ascii_case(name) {
                let mut bytes = Vec::new();
                part.read_to_end(&mut bytes).map_err(damaged)?;
                return Ok(Some(encoding::decode(&bytes)));
            }
        }
        Ok(None)
    }

    /// The name of the part of this kind that `source` refers to. The package's own name is "".
    pub fn part_of_kind(&mut self, source: &str, kind: &str) -> Result<Option<String>, Problem> {
        self.related_part(source, |link| {
            let address = xml::attribute(link, "Type").unwrap_or("");
            address.rsplit('/').next() == Some(kind)
        })
    }

    pub fn part_with_id(&mut self, source: &str, id: &str) -> Result<Option<String>, Problem> {
        self.related_part(source, |link| xml::attribute(link, "Id") == Some(id))
    }

    fn related_part(
        &mut self,
        source: &str,
        is_wanted: impl Fn(Node) -> bool,
    ) -> Result<Option<String>, Problem> {
        let (folder, file) = source.rsplit_once('/').unwrap_or(("", source));
        let name = resolved(folder, &format!("_rels/{file}.rels"));
        let Some(text) = self.text_of(&name)? else {
            return Ok(None);
        };
        let tree = xml::parse(&text)?;
        let link = xml::elements(tree.root(), "Relationship").find(|&link| is_wanted(link));
        let target = link.and_then(|link| xml::attribute(link, "Target"));
        Ok(target.map(|target| resolved(folder, target)))
    }
}

/// The full name of a part that is named from a folder.
fn resolved(folder: &str, target: &str) -> String {
    let start = if target.starts_with(SLASHES) {
        ""
    } else {
        folder
    };
    let mut steps = Vec::new();
    for step in start.split('/').chain(target.split(SLASHES)) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

pub fn damaged(cause: impl Display) -> Problem {
    Problem::Damaged(cause.to_string())
}
