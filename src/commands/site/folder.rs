//! The folder that `web` writes. Only files that we wrote ourselves are ever replaced or removed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use flate2::Crc;

use super::{BUILD_PREFIX, Site};
use crate::commands::messages::{say, trouble_with};
use crate::files::writing::{Batch, DRAFT_PREFIX};
use crate::stage::{Error, Result};

/// The file in which a site lists its own files, each with its checksum.
const LIST: &str = "sketchbook-files.txt";
const LIST_HEADING: &str = "# sketchbook wrote these files, and replaces no others.";

/// What file managers, Git and GitHub Pages keep in a folder. We leave these as they are.
const HOUSEKEEPING: [&str; 6] = [
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
    ".git",
    ".nojekyll",
    "CNAME",
];

/// The release 666bbb2 wrote no list. These files were the same in all of its sites.
const UNLISTED_FILES: [(&str, u32); 11] = [
    ("style.css", 0x4229_7ab4),
    ("page.js", 0x285b_55be),
    ("input.js", 0x9698_be8d),
    ("loader.js", 0xadc4_2aac),
    ("front.js", 0xdc9f_7975),
    ("offline.js", 0x76f2_4003),
    ("icon.svg", 0x311a_1b8e),
    ("fonts/sans.ttf", 0x59e5_cd64),
    ("fonts/bold.ttf", 0x58ae_863c),
    ("fonts/Atkinson-OFL.txt", 0xc753_bdb6),
    ("fonts/Literata-OFL.txt", 0x1dfc_0393),
];
/// And its pages had these lines.
const UNLISTED_FRONT_PAGE: &str = r#"<h1><img src="icon.svg" alt="">sketchbook</h1>"#;
const UNLISTED_SKETCH_PAGE: &str = r#"<body class="sketch" data-build="build-"#;

/// A folder that holds nothing but what we wrote. It need not exist yet.
pub struct SiteFolder {
    path: PathBuf,
    /// The checksums in its list, if it has one.
    listed: Option<BTreeMap<String, u32>>,
    /// The paths in the site of the files that are there.
    files: Vec<String>,
    /// What an earlier run left behind when it was killed.
    old_drafts: Vec<PathBuf>,
}

impl SiteFolder {
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_file() {
            return Err(Error::input(format!(
                "{} is a file; give --out a new or an empty folder",
                path.display()
            )));
        }
        let mut folder = Self {
            path: path.to_owned(),
            listed: read_list(&path.join(LIST)),
            files: Vec::new(),
            old_drafts: Vec::new(),
        };
        if path.exists() {
            folder.look_through("")?;
        }
        Ok(folder)
    }

    /// Notes every file whose path starts with `prefix`, and fails at the first that is not ours.
    fn look_through(&mut self, prefix: &str) -> Result {
        let folder = self.path.join(prefix);
        for entry in fs::read_dir(&folder).map_err(trouble_with(&folder))? {
            let entry = entry.map_err(trouble_with(&folder))?;
            let kind = entry.file_type().map_err(trouble_with(&entry.path()))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let file = format!("{prefix}{name}");
            if HOUSEKEEPING.contains(&name.as_str()) {
                continue;
            }
            if kind.is_dir() && file.starts_with(DRAFT_PREFIX) {
                self.old_drafts.push(entry.path());
            } else if kind.is_dir() {
                self.look_through(&format!("{file}/"))?;
            } else if kind.is_file() && self.is_ours(&file) {
                self.files.push(file);
            } else {
                return Err(Error::input(format!(
                    "{} holds {file}, which sketchbook did not write or which has been changed \
                     since. Move it away, or give --out a new or an empty folder",
                    self.path.display()
                )));
            }
        }
        Ok(())
    }

    fn is_ours(&self, file: &str) -> bool {
        match &self.listed {
            Some(_) if file == LIST => true,
            Some(listed) => listed.get(file).is_some_and(|&sum| self.has_sum(file, sum)),
            None => self.is_of_unlisted_site(file),
        }
    }

    fn is_of_unlisted_site(&self, file: &str) -> bool {
        if let Some(&(_, sum)) = UNLISTED_FILES.iter().find(|(name, _)| *name == file) {
            return self.has_sum(file, sum);
        }
        let Some((sketch, name)) = file.split_once('/') else {
            return file == "index.html" && self.has_text(file, UNLISTED_FRONT_PAGE);
        };
        if name == "index.html" || name == "picture.png" {
            return self.has_text(&format!("{sketch}/index.html"), UNLISTED_SKETCH_PAGE);
        }
        is_name_of_build(name)
    }

    fn has_sum(&self, file: &str, sum: u32) -> bool {
        fs::read(self.path.join(file)).is_ok_and(|bytes| checksum(&bytes) == sum)
    }

    fn has_text(&self, file: &str, text: &str) -> bool {
        fs::read_to_string(self.path.join(file)).is_ok_and(|page| page.contains(text))
    }

    /// Leaves the folder with the files of `site` and no others, or else as it was.
    pub fn replace_with(self, site: &Site) -> Result {
        for draft in &self.old_drafts {
            fs::remove_dir_all(draft).map_err(trouble_with(draft))?;
        }
        let mut batch = Batch::in_folder(&self.path).map_err(trouble_with(&self.path))?;
        for (file, bytes) in site {
            self.write_if_changed(&mut batch, file, bytes)?;
        }
        self.write_if_changed(&mut batch, LIST, list_of(site).as_bytes())?;

        let mut stale_files = self.files.clone();
        stale_files.retain(|file| file != LIST && !site.contains_key(file));
        for file in &stale_files {
            batch.remove(&self.path.join(file));
        }
        batch.finish().map_err(trouble_with(&self.path))?;

        for file in &stale_files {
            if let Some(sketch) = file.strip_suffix("/index.html") {
                let _ = fs::remove_dir(self.path.join(sketch));
                say(format!("Removed {sketch}, which is no longer in the site."));
            }
        }
        Ok(())
    }

    /// A file that is as it should be keeps its date, so that no browser fetches it again.
    fn write_if_changed(&self, batch: &mut Batch, file: &str, bytes: &[u8]) -> Result {
        let path = self.path.join(file);
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        batch.write(&path, bytes).map_err(trouble_with(&path))
    }
}

/// Such as `build-0123456789abcdef.js`.
fn is_name_of_build(name: &str) -> bool {
    let Some(rest) = name.strip_prefix(BUILD_PREFIX) else {
        return false;
    };
    let Some((hash, "js" | "bin")) = rest.split_once('.') else {
        return false;
    };
    hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok()
}

fn list_of(site: &Site) -> String {
    let mut list = format!("{LIST_HEADING}\n");
    for (file, bytes) in site {
        list += &format!("{:08x} {file}\n", checksum(bytes));
    }
    list
}

fn read_list(path: &Path) -> Option<BTreeMap<String, u32>> {
    let text = fs::read_to_string(path).ok()?;
    let mut lines = text.lines();
    if lines.next() != Some(LIST_HEADING) {
        return None;
    }
    let mut listed = BTreeMap::new();
    for line in lines {
        let (sum, file) = line.split_once(' ')?;
        listed.insert(file.to_owned(), u32::from_str_radix(sum, 16).ok()?);
    }
    Some(listed)
}

/// Carriage returns do not count, as Git adds and removes them on Windows.
fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    for part in bytes.split(|&byte| byte == b'\r') {
        crc.update(part);
    }
    crc.sum()
}
