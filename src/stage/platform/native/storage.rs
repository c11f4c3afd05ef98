//! What is kept from one run to the next, in the platform's folders for it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_base_strategy, choose_native_strategy};

use crate::files::{text_file, writing};
use crate::stage::context::{Error, Result};

const MOST_BYTES: usize = 16 << 20;
const OUR_FOLDER: &str = "sketchbook";
/// Where `serve --class` leaves its address, for as long as it runs.
pub const SITE: &str = "site.txt";

fn no_home(_: etcetera::HomeDirError) -> Error {
    Error::failure("there is no home folder to keep things in; set HOME")
}

fn for_state(folders: impl BaseStrategy, name: &str) -> PathBuf {
    let state = folders.state_dir().unwrap_or_else(|| folders.data_dir());
    state.join(OUR_FOLDER).join(name)
}

fn for_settings(folders: impl BaseStrategy, name: &str) -> PathBuf {
    folders.config_dir().join(OUR_FOLDER).join(name)
}

pub fn state_file(name: &str) -> Result<PathBuf> {
    Ok(for_state(choose_native_strategy().map_err(no_home)?, name))
}

/// Where the first releases kept a state. On macOS they used the folders that Linux has.
pub fn old_state_file(name: &str) -> Result<PathBuf> {
    Ok(for_state(choose_base_strategy().map_err(no_home)?, name))
}

/// A setting, which is empty if there is none.
pub fn load(name: &str) -> Result<String> {
    let (Ok(folders), Ok(old_folders)) = (choose_native_strategy(), choose_base_strategy()) else {
        return Ok(String::new());
    };
    read_first(
        &for_settings(folders, name),
        &for_settings(old_folders, name),
    )
}

fn read_first(file: &Path, old_file: &Path) -> Result<String> {
    read(if file.exists() { file } else { old_file })
}

pub fn store(name: &str, text: &str) -> Result {
    let folders = choose_native_strategy().map_err(no_home)?;
    write(&for_settings(folders, name), text)
}

pub fn write(path: &Path, text: &str) -> Result {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(cannot_write(path))?;
    writing::replace(path, text.as_bytes()).map_err(cannot_write(path))
}

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Error {
    let path = path.display();
    move |cause| Error::failure(format!("cannot write {path} ({cause}); check that folder"))
}

/// Empty if there is no such file.
pub fn read(path: &Path) -> Result<String> {
    let name = path.display().to_string();
    match fs::File::open(path) {
        Ok(file) => Ok(text_file::read_from(file, &name, MOST_BYTES)?),
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(String::new())
        }
        Err(cause) => Err(Error::failure(format!(
            "cannot read {name} ({cause}); check that file"
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_in_the_old_folder_counts_until_there_is_one_in_the_new() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("Library/Preferences/list.txt");
        let old_file = folder.path().join(".config/list.txt");
        write(&old_file, "old").unwrap();
        assert_eq!(read_first(&file, &old_file).unwrap(), "old");
        write(&file, "").unwrap();
        assert_eq!(read_first(&file, &old_file).unwrap(), "");
    }
}
