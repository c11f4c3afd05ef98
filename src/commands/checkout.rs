//! The checkout's list of sketches, which is the `[[example]]` entries of its `Cargo.toml`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Error;
use super::name::Name;
use crate::files;

const TEMPLATE: &str = include_str!("../../assets/new_sketch.rs");
/// The name that the template has for itself.
const PLACEHOLDER: &str = "new_sketch";

pub struct Checkout {
    folder: PathBuf,
    manifest: String,
    examples: Vec<Example>,
}

#[derive(Deserialize)]
struct Manifest {
    #[serde(default)]
    example: Vec<Example>,
}

#[derive(Deserialize)]
struct Example {
    name: String,
    #[serde(default)]
    path: PathBuf,
}

fn at<E: ToString>(path: &Path) -> impl FnOnce(E) -> Error {
    move |cause| Error::File { path: path.to_owned(), cause: cause.to_string() }
}

impl Checkout {
    pub fn around_here() -> Result<Self, Error> {
        let here = std::env::current_dir().map_err(|_| Error::NoCheckout)?;
        let is_checkout = |folder: &&Path| {
            folder.join("Cargo.toml").is_file() && folder.join("sketches").is_dir()
        };
        let folder = here.ancestors().find(is_checkout).ok_or(Error::NoCheckout)?.to_owned();
        let path = folder.join("Cargo.toml");
        let manifest = fs::read_to_string(&path).map_err(at(&path))?;
        let Manifest { example } = toml::from_str(&manifest).map_err(at(&path))?;
        Ok(Self { folder, manifest, examples: example })
    }

    /// Each sketch's name, and the first paragraph of its header.
    pub fn sketches(&self) -> impl Iterator<Item = (&str, String)> {
        self.examples.iter().map(|example| {
            let source = fs::read_to_string(self.folder.join(&example.path)).unwrap_or_default();
            let summary: Vec<_> =
                source.lines().map_while(|line| line.strip_prefix("//! ")).collect();
            (example.name.as_str(), summary.join(" "))
        })
    }

    /// Writes the sketch and registers it, or does neither. Returns its path in the checkout.
    pub fn add(&self, name: &Name) -> Result<String, Error> {
        let relative = format!("sketches/{name}.rs");
        let file = self.folder.join(&relative);
        let is_registered =
            self.examples.iter().any(|example| example.name.replace('-', "_") == name.to_string());
        if is_registered || file.exists() || file.with_extension("").exists() {
            return Err(Error::Taken(name.clone()));
        }
        let source = TEMPLATE.replace(PLACEHOLDER, &name.to_string());
        let entry = format!(
            "\n[[example]]\nname = \"{name}\"\npath = \"{relative}\"\nrequired-features = [\"stage\"]\n"
        );
        let manifest = self.folder.join("Cargo.toml");

        let mut sketch = File::create_new(&file).map_err(at(&file))?;
        let written = sketch.write_all(source.as_bytes()).map_err(at(&file));
        let longer = format!("{}\n{entry}", self.manifest.trim_end());
        let registered = written
            .and_then(|()| files::replace(&manifest, longer.as_bytes()).map_err(at(&manifest)));
        if registered.is_err() {
            let _ = fs::remove_file(&file);
        }
        registered.map(|()| relative)
    }
}
