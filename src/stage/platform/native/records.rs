//! A sketch's records on disk. Each is one log, `ID.work`. One of the first version is `ID.json` and
//! `ID.log`, which stay as they are beside any `ID.work` that goes on from them.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::storage;
use crate::files::user_files;
use crate::stage::context::{EarlierWork, Error, RecordId, Removal, Result};
use crate::stage::runtime::{Stored, WORK_FILE_ENDING, Worth, Writing};

/// Stands for the one last state that the first releases kept.
const OLD_LAST_STATE: RecordId = RecordId(0);
const FIRST_SUMMARY_ENDING: &str = "json";
const FIRST_LOG_ENDING: &str = "log";

pub struct Records {
    folder: PathBuf,
    old_last_state: PathBuf,
}

struct Listed {
    id: RecordId,
    worth: Worth,
    changed: SystemTime,
}

/// What came of a writing.
#[derive(Debug, PartialEq)]
pub enum Written {
    Whole,
    /// Nothing was written, as the log is no longer as it was left.
    Clash,
}

impl Records {
    pub fn of(sketch: &str) -> Result<Self> {
        let sketch = user_files::as_file_name(sketch);
        Ok(Self {
            folder: storage::state_file("work")?.join(&sketch),
            old_last_state: storage::old_state_file(&format!("{sketch}.json"))?,
        })
    }

    fn file(&self, id: RecordId, ending: &str) -> PathBuf {
        self.folder.join(format!("{id}.{ending}"))
    }

    /// The latest that has work in it. The first version also kept a start that nobody changed.
    pub fn latest(&self) -> Result<Option<Stored>> {
        let all = self.all();
        let of_worth = |worth| all.iter().find(|listed| listed.worth == worth);
        match of_worth(Worth::Work).or(of_worth(Worth::Untouched)) {
            Some(listed) => self.read(listed.id),
            None => Ok(None),
        }
    }

    /// Those that have work in them, with the latest first.
    pub fn list(&self) -> Vec<EarlierWork> {
        let work = self
            .all()
            .into_iter()
            .filter(|listed| listed.worth == Worth::Work);
        let with_age = |listed: Listed| EarlierWork {
            id: listed.id,
            age_in_seconds: listed.changed.elapsed().unwrap_or_default().as_secs_f64(),
            title: None,
            steps: 0,
        };
        work.map(with_age).collect()
    }

    /// `None` if there is no such record.
    pub fn read(&self, id: RecordId) -> Result<Option<Stored>> {
        if id == OLD_LAST_STATE {
            return Ok(text_of(&self.old_last_state)?.map(Stored::LastState));
        }
        if let Some(log) = text_of(&self.file(id, WORK_FILE_ENDING))? {
            return Ok(Some(Stored::Log { id, log }));
        }
        let log = text_of(&self.file(id, FIRST_LOG_ENDING))?.unwrap_or_default();
        let summary = text_of(&self.file(id, FIRST_SUMMARY_ENDING))?;
        Ok(summary.map(|summary| Stored::FirstVersion { id, summary, log }))
    }

    fn ids(&self) -> BTreeSet<RecordId> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let id_of = |file: fs::DirEntry| file.path().file_stem()?.to_str()?.parse().ok();
        files.filter_map(id_of).chain([OLD_LAST_STATE]).collect()
    }

    /// With the latest first.
    fn all(&self) -> Vec<Listed> {
        let ids = self.ids().into_iter();
        let mut all: Vec<Listed> = ids.filter_map(|id| self.listed(id)).collect();
        all.sort_by_key(|listed| Reverse(listed.changed));
        all
    }

    fn listed(&self, id: RecordId) -> Option<Listed> {
        let mut file = match id {
            OLD_LAST_STATE => self.old_last_state.clone(),
            _ => self.file(id, WORK_FILE_ENDING),
        };
        let mut worth = Worth::Work;
        if !file.exists() {
            file = self.file(id, FIRST_SUMMARY_ENDING);
            worth = Worth::of(&text_of(&file).ok()??);
        }
        let changed = file.metadata().ok()?.modified().ok()?;
        Some(Listed { id, worth, changed })
    }

    pub fn remove(&self, removal: Removal) -> Result {
        let ids = match removal {
            Removal::One(id) => BTreeSet::from([id]),
            Removal::All => self.ids(),
        };
        for id in ids {
            let endings = [FIRST_SUMMARY_ENDING, FIRST_LOG_ENDING, WORK_FILE_ENDING];
            let mut files = endings.map(|ending| self.file(id, ending)).to_vec();
            if id == OLD_LAST_STATE {
                files.push(self.old_last_state.clone());
            }
            for file in files.iter().filter(|file| file.exists()) {
                fs::remove_file(file).map_err(storage::cannot_write(file))?;
            }
        }
        Ok(())
    }

    /// After an error the log is as it was before.
    pub fn write(&self, writing: &Writing) -> Result<Written> {
        let file = self.file(writing.id, WORK_FILE_ENDING);
        if writing.after == 0 && !file.exists() {
            storage::write(&file, &writing.text)?;
            if let Ok(log) = File::options().append(true).open(&file) {
                stamp(&log);
            }
            return Ok(Written::Whole);
        }
        append(&file, writing).map_err(storage::cannot_write(&file))
    }
}

fn append(file: &Path, writing: &Writing) -> io::Result<Written> {
    let mut log = match File::options().read(true).write(true).open(file) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Written::Clash),
        opened => opened?,
    };
    // A network share may be able neither to lock nor to flush, and has the lines all the same.
    let _ = log.lock();
    if log.seek(SeekFrom::End(0))? != writing.after || writing.after == 0 {
        return Ok(Written::Clash);
    }
    if let Err(cause) = log.write_all(writing.text.as_bytes()) {
        let _ = log.set_len(writing.after);
        return Err(cause);
    }
    let _ = log.sync_data();
    stamp(&log);
    Ok(Written::Whole)
}

/// The system's own stamps are too coarse to order two records that are written one after the other.
fn stamp(log: &File) {
    let _ = log.set_modified(SystemTime::now());
}

/// `None` if there is no such file.
fn text_of(file: &Path) -> Result<Option<String>> {
    match fs::read(file) {
        Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
        Err(_) if !file.exists() => Ok(None),
        Err(cause) => Err(Error::failure(format!(
            "cannot read {} ({cause}); check that file",
            file.display()
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn writing(id: u64, after: u64, text: &str) -> Writing {
        Writing {
            id: RecordId(id),
            after,
            text: text.to_owned(),
        }
    }

    fn records_in(folder: &tempfile::TempDir) -> Records {
        Records {
            folder: folder.path().join("work"),
            old_last_state: folder.path().join("old.json"),
        }
    }

    #[test]
    fn no_number_of_records_pushes_one_out_and_its_owner_can() {
        let folder = tempfile::tempdir().unwrap();
        let records = records_in(&folder);
        for id in 1..=250 {
            records.write(&writing(id, 0, "a\n")).unwrap();
        }
        let listed: Vec<u64> = records.list().iter().map(|work| work.id.0).collect();
        assert_eq!(listed, (1..=250).rev().collect::<Vec<_>>());
        records.remove(Removal::One(RecordId(250))).unwrap();
        assert_eq!(records.list()[0].id, RecordId(249));
        fs::write(&records.old_last_state, "[]").unwrap();
        records.remove(Removal::All).unwrap();
        assert_eq!(records.list(), []);
    }

    #[test]
    fn nothing_is_added_to_a_log_that_has_gone_or_changed() {
        let folder = tempfile::tempdir().unwrap();
        let records = records_in(&folder);
        let more = writing(1, 2, "b\n");
        records.write(&writing(1, 0, "a\n")).unwrap();
        assert_eq!(records.write(&more).unwrap(), Written::Whole);
        assert_eq!(records.write(&more).unwrap(), Written::Clash);
        assert_eq!(
            records.write(&writing(1, 0, "c\n")).unwrap(),
            Written::Clash
        );
        let log = records.file(RecordId(1), WORK_FILE_ENDING);
        assert_eq!(fs::read_to_string(&log).unwrap(), "a\nb\n");
        fs::remove_file(&log).unwrap();
        assert_eq!(records.write(&more).unwrap(), Written::Clash);
    }
}
