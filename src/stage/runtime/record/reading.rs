//! From what a platform has stored to a record.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::contents::Record;
use super::first_version;
use crate::files::text_file;
use crate::stage::context::{RecordId, Result};
use crate::stage::runtime::program::Program;

const MOST_FILE_BYTES: usize = 512 << 20;

/// A record as it was found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Stored {
    Log {
        id: RecordId,
        log: String,
    },
    FirstVersion {
        id: RecordId,
        summary: String,
        log: String,
    },
    /// The one state that was kept before there were records.
    LastState(String),
}

impl Stored {
    pub fn id(&self) -> Option<RecordId> {
        match self {
            Self::Log { id, .. } | Self::FirstVersion { id, .. } => Some(*id),
            Self::LastState(_) => None,
        }
    }
}

impl Record {
    /// It goes on under the same id, unless that would replace something that could not be read.
    pub fn read(stored: &Stored, program: &Program) -> Result<Self> {
        match stored {
            Stored::Log { id, log } => {
                let mut record = Self::of_log(log, program.about.name)?;
                if record.stored_bytes > 0 {
                    record.id = *id;
                }
                Ok(record)
            }
            Stored::FirstVersion { id, summary, log } => Ok(Self {
                id: *id,
                ..first_version::read(summary, log, program)?
            }),
            Stored::LastState(text) => first_version::read_last_state(text, program),
        }
    }

    /// Work that was saved as a file. The file is never written to.
    pub fn of_file(file: &Path, program: &Program) -> Result<Self> {
        let log = text_file::read(file, MOST_FILE_BYTES)?;
        let mut record = Self::of_log(&log, program.about.name)?;
        record.branch_off();
        Ok(record)
    }
}
