//! Lets a user's data file take the place of one that a sketch opens by name.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

/// A file stands in only for another of its kind, which its ending tells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DataKind {
    Lines,
    Table,
    Json,
}

impl DataKind {
    pub(crate) fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "txt" | "docx" => Some(Self::Lines),
            "csv" | "tsv" | "xlsx" | "ods" => Some(Self::Table),
            "json" => Some(Self::Json),
            _ => None,
        }
    }
}

/// What a piece of work has done with data files.
#[derive(Default)]
pub(crate) struct DataUse {
    pub kinds_opened: Vec<DataKind>,
    /// The stand-in, until it has taken another's place.
    pub waiting: Option<PathBuf>,
}

thread_local! {
    static PRESENT: RefCell<Option<DataUse>> = RefCell::default();
}

/// Does `work`, which gets the `stand_in` for the first file of that kind that it asks for.
pub(crate) fn standing_in<T>(stand_in: Option<&Path>, work: impl FnOnce() -> T) -> (T, DataUse) {
    PRESENT.set(Some(DataUse {
        kinds_opened: Vec::new(),
        waiting: stand_in.map(Path::to_owned),
    }));
    let outcome = work();
    (outcome, PRESENT.take().unwrap_or_default())
}

/// The file to read when a sketch asks for this one.
pub(crate) fn file_for(asked: &Path) -> PathBuf {
    let stand_in = PRESENT.with_borrow_mut(|present| {
        let present = present.as_mut()?;
        let kind = DataKind::of(asked)?;
        present.kinds_opened.push(kind);
        present
            .waiting
            .take_if(|waiting| DataKind::of(waiting) == Some(kind))
    });
    stand_in.unwrap_or_else(|| asked.to_owned())
}
