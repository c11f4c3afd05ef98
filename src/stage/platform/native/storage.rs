//! What is kept from one run to the next, in the platform's folders for it.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::{BaseStrategy, choose_base_strategy};

use crate::stage::context::{Error, Result};
use crate::{files, text_file};

const MOST_BYTES: usize = 16 << 20;
/// Where `serve --class` leaves its address, for as long as it runs.
pub const SITE: &str = "site.txt";

fn folders() -> Result<impl BaseStrategy> {
    choose_base_strategy()
        .map_err(|_| Error::failure("there is no home folder to keep things in; set HOME"))
}

pub fn state_file(name: &str) -> Result<PathBuf> {
    let folders = folders()?;
    Ok(folders
        .state_dir()
        .unwrap_or_else(|| folders.data_dir())
        .join("sketchbook")
        .join(name))
}

fn settings_file(name: &str) -> Result<PathBuf> {
    Ok(folders()?.config_dir().join("sketchbook").join(name))
}

pub fn write(path: &Path, text: &str) -> Result {
    let written = fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| files::replace(path, text.as_bytes()));
    written.map_err(|cause| {
        Error::failure(format!(
            "cannot write {} ({cause}); check that folder",
            path.display()
        ))
    })
}

/// Empty if there is no such file.
pub fn read(path: &Path) -> Result<String> {
    match fs::File::open(path) {
        Ok(file) => Ok(text_file::read_from(
            file,
            &path.display().to_string(),
            MOST_BYTES,
        )?),
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(String::new())
        }
        Err(cause) => Err(Error::failure(format!(
            "cannot read {} ({cause}); check that file",
            path.display()
        ))),
    }
}

pub fn load(name: &str) -> Result<String> {
    settings_file(name).map_or(Ok(String::new()), |path| read(&path))
}

pub fn store(name: &str, text: &str) -> Result {
    write(&settings_file(name)?, text)
}

fn last_state_file(sketch: &str) -> Result<PathBuf> {
    state_file(&format!("{}.json", sketch.replace(['/', '\\', ':'], "_")))
}

pub fn keep_last_state(sketch: &str, options: &[String]) -> Result {
    write(&last_state_file(sketch)?, &serde_json::to_string(options)?)
}

/// With none, it says so, and the sketch starts afresh.
pub fn last_state(sketch: &str) -> Result<Vec<String>> {
    let path = last_state_file(sketch)?;
    let text = read(&path)?;
    if text.is_empty() {
        crate::stage::context::warn(
            "There is no last state to continue from, so this is a fresh start.",
        );
        return Ok(Vec::new());
    }
    serde_json::from_str(&text).map_err(|_| {
        Error::input(format!(
            "{} is damaged; start without --continue",
            path.display()
        ))
    })
}
