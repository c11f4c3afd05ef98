//! A sketch's records on disk. Each is `ID.json` with its summary, and `ID.log` with its journals.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use super::storage;
use crate::stage::context::{EarlierWork, Error, RecordId, Result};
use crate::stage::runtime::{Log, MOST_RECORDS, Record, Summary, Worth, Writing};

/// Stands for the one last state that the first releases kept. It is never written or removed.
const OLD_LAST_STATE: RecordId = RecordId(0);

pub struct Records {
    /// As a file may be called.
    sketch: String,
    folder: PathBuf,
    /// The record that was last written, and how long its log was then.
    written: Option<(RecordId, u64)>,
}

struct Listed {
    id: RecordId,
    summary: Summary,
    changed: SystemTime,
}

impl Records {
    pub fn of(sketch: &str) -> Result<Self> {
        let sketch = as_file_name(sketch);
        Ok(Self {
            folder: storage::state_file("work")?.join(&sketch),
            sketch,
            written: None,
        })
    }

    fn summary_file(&self, id: RecordId) -> PathBuf {
        self.folder.join(format!("{id}.json"))
    }

    fn log_file(&self, id: RecordId) -> PathBuf {
        self.folder.join(format!("{id}.log"))
    }

    fn old_last_state_file(&self) -> Result<PathBuf> {
        storage::old_state_file(&format!("{}.json", self.sketch))
    }

    /// The latest that has work in it, or else the latest untouched start.
    pub fn latest(&self) -> Result<Option<Record>> {
        let all = self.all();
        let of_worth = |worth| all.iter().find(|listed| listed.summary.worth == worth);
        match of_worth(Worth::Work).or(of_worth(Worth::Untouched)) {
            Some(listed) => self.read(listed.id).map(Some),
            None => Ok(None),
        }
    }

    /// Those that have work in them, with the latest first.
    pub fn list(&self) -> Vec<EarlierWork> {
        let mut list = Vec::new();
        for listed in self.all() {
            if listed.summary.worth == Worth::Work {
                let age = listed.changed.elapsed().unwrap_or_default();
                list.push(listed.summary.listed(listed.id, age.as_secs_f64()));
            }
        }
        list
    }

    pub fn read(&self, id: RecordId) -> Result<Record> {
        if id == OLD_LAST_STATE {
            return self.read_old_last_state();
        }
        let file = self.log_file(id);
        let log = fs::read(&file).map_err(|cause| {
            Error::failure(format!(
                "cannot read {} ({cause}); check that file",
                file.display()
            ))
        })?;
        Ok(Record::read(
            self.read_summary(id)?,
            &String::from_utf8_lossy(&log),
        ))
    }

    fn read_summary(&self, id: RecordId) -> Result<Summary> {
        read_json(self.summary_file(id))
    }

    fn read_old_last_state(&self) -> Result<Record> {
        let options = read_json(self.old_last_state_file()?)?;
        Ok(Record::of_options(&self.sketch, options))
    }

    /// With the latest first. One that cannot be read is left out, and left alone.
    fn all(&self) -> Vec<Listed> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut all: Vec<Listed> = files.filter_map(|file| self.listed(&file)).collect();
        all.extend(self.listed_old_last_state());
        all.sort_by_key(|listed| Reverse(listed.changed));
        all
    }

    fn listed(&self, file: &fs::DirEntry) -> Option<Listed> {
        let id = file
            .file_name()
            .to_str()?
            .strip_suffix(".json")?
            .parse()
            .ok()?;
        Some(Listed {
            id,
            summary: self.read_summary(id).ok()?,
            changed: file.metadata().ok()?.modified().ok()?,
        })
    }

    fn listed_old_last_state(&self) -> Option<Listed> {
        let about_file = self.old_last_state_file().ok()?.metadata().ok()?;
        Some(Listed {
            id: OLD_LAST_STATE,
            summary: self.read_old_last_state().ok()?.summary,
            changed: about_file.modified().ok()?,
        })
    }

    /// Returns `false`, and writes nothing, if the log is no longer as it was left.
    pub fn write(&mut self, writing: &Writing) -> Result<bool> {
        let file = self.log_file(writing.id);
        let length = match &writing.log {
            Log::Whole(lines) => {
                storage::write(&file, lines)?;
                lines.len() as u64
            }
            Log::More(lines) => {
                let length = file.metadata().map(|file| file.len()).ok();
                if length.is_none() || self.written != length.map(|length| (writing.id, length)) {
                    return Ok(false);
                }
                self.append(writing.id, lines)
                    .map_err(storage::cannot_write(&file))?;
                length.unwrap_or(0) + lines.len() as u64
            }
        };
        storage::write(&self.summary_file(writing.id), &writing.summary)?;
        self.written = Some((writing.id, length));
        if let Log::Whole(_) = writing.log {
            self.remove_the_oldest(writing.id);
        }
        Ok(true)
    }

    fn append(&self, id: RecordId, lines: &str) -> io::Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let mut log = File::options().append(true).open(self.log_file(id))?;
        log.write_all(lines.as_bytes())?;
        // A network share may not be able to, and has the lines all the same.
        let _ = log.sync_data();
        Ok(())
    }

    /// Only work pushes work out. A window whose record is removed writes all of it again.
    fn remove_the_oldest(&self, own: RecordId) {
        let mut others = self.all();
        others.retain(|listed| listed.id != own && listed.id != OLD_LAST_STATE);
        for (worth, most) in [
            (Worth::Work, MOST_RECORDS),
            (Worth::Untouched, 1),
            (Worth::Copy, 0),
        ] {
            let such = others.iter().filter(|listed| listed.summary.worth == worth);
            for listed in such.skip(most) {
                let _ = fs::remove_file(self.summary_file(listed.id));
                let _ = fs::remove_file(self.log_file(listed.id));
            }
        }
    }
}

pub fn as_file_name(sketch: &str) -> String {
    sketch.replace(['/', '\\', ':'], "_")
}

fn read_json<T: serde::de::DeserializeOwned>(file: PathBuf) -> Result<T> {
    let bytes = fs::read(&file).unwrap_or_default();
    serde_json::from_slice(&bytes)
        .map_err(|_| Error::input(format!("{} is missing or damaged", file.display())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn writing(id: u64, worth: Worth, log: Log) -> Writing {
        let summary = Summary {
            worth,
            ..Summary::default()
        };
        Writing {
            id: RecordId(id),
            summary: serde_json::to_string(&summary).unwrap(),
            log,
        }
    }

    fn records_in(folder: &tempfile::TempDir) -> Records {
        Records {
            sketch: "no sketch has this name".to_owned(),
            folder: folder.path().to_owned(),
            written: None,
        }
    }

    #[test]
    fn any_number_of_untouched_starts_leaves_all_the_work() {
        let folder = tempfile::tempdir().unwrap();
        let mut records = records_in(&folder);
        let worths = [[Worth::Work; 25], [Worth::Untouched; 25], [Worth::Copy; 25]].concat();
        for (id, worth) in (1..).zip(worths) {
            records
                .write(&writing(id, worth, Log::Whole(String::new())))
                .unwrap();
        }
        assert_eq!(records.list().len(), 25);
        assert_eq!(records.all().len(), 27);
        assert_eq!(
            records.latest().unwrap().unwrap().summary.worth,
            Worth::Work
        );
    }

    #[test]
    fn nothing_is_added_to_a_log_that_has_gone_or_changed() {
        let folder = tempfile::tempdir().unwrap();
        let mut records = records_in(&folder);
        let more = writing(1, Worth::Work, Log::More("b\n".to_owned()));
        records
            .write(&writing(1, Worth::Work, Log::Whole("a\n".to_owned())))
            .unwrap();
        assert!(records.write(&more).unwrap());
        let log = records.log_file(RecordId(1));
        assert_eq!(fs::read_to_string(&log).unwrap(), "a\nb\n");
        fs::write(&log, "a\n").unwrap();
        assert!(!records.write(&more).unwrap());
        fs::remove_file(&log).unwrap();
        assert!(!records.write(&more).unwrap());
    }
}
