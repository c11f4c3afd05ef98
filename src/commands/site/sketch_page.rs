//! A sketch's page. In a site it names its parts by their addresses, and in one file each address is
//! the data itself. `assets/web/one-file.js` turns the first kind into the second.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::html::{escaped, filled};
use super::listing::listing;
use super::modules::{Build, gzip, name_by_contents};
use super::pages::Description;
use super::{Site, assets, named_files};
use crate::commands::project::{Project, Sketch};
use crate::stage::Result;

const JAVASCRIPT: &str = "text/javascript";
const BYTES: &str = "application/octet-stream";

pub struct SketchPage {
    folder: String,
    /// With a hole for its head, and those of the template.
    markup: String,
    /// The one-file page, with holes for its parts, its files and its start.
    template: String,
    parts: BTreeMap<String, Part>,
    /// By the name that the sketch opens each by.
    files: BTreeMap<String, Part>,
}

struct Part {
    /// In a site.
    path: String,
    media_type: &'static str,
    bytes: Vec<u8>,
}

impl Part {
    /// The page unpacks a `bin`, so it is small from any host. Some hosts would unpack a `gz` first.
    fn new(folder: &str, ending: &str, bytes: Vec<u8>) -> Self {
        Self {
            path: format!("{folder}/{}.{ending}", name_by_contents(&bytes)),
            media_type: if ending == "js" { JAVASCRIPT } else { BYTES },
            bytes,
        }
    }

    fn font((path, bytes): (&str, &[u8])) -> Self {
        Self {
            path: path.to_owned(),
            media_type: BYTES,
            bytes: bytes.to_vec(),
        }
    }
}

impl SketchPage {
    pub fn of(project: &Project, sketch: &Sketch, build: Build) -> Result<Self> {
        let folder = sketch.name.clone();
        let book = gzip(assets::BOOK);
        let markup = markup_of(project, sketch, build.module.len() + book.len())?;
        let template = filled(&markup, &[("head", &one_file_head())]);
        let parts = [
            ("module", Part::new(&folder, "bin", build.module)),
            ("glue", Part::new(&folder, "js", build.glue)),
            (
                "template",
                Part::new(&folder, "dat", gzip(template.as_bytes())),
            ),
            ("sans", Part::font(assets::SANS)),
            ("bold", Part::font(assets::BOLD)),
            ("book", Part::new("fonts", "bin", book)),
        ];
        let mut files = BTreeMap::new();
        for (name, bytes) in named_files::of(project, sketch)? {
            files.insert(name, Part::new(&folder, "dat", bytes));
        }
        Ok(Self {
            folder,
            markup,
            template,
            parts: parts.map(|(name, part)| (name.to_owned(), part)).into(),
            files,
        })
    }

    pub fn add_to(self, site: &mut Site) {
        let mut preloads = String::new();
        let modules = assets::PAGE_MODULES.map(|(name, _)| name);
        for path in modules.into_iter().chain([&*self.parts["glue"].path]) {
            preloads += &format!(
                "<link rel=\"modulepreload\" href=\"../{}\">\n",
                escaped(path)
            );
        }
        let head = filled(assets::SITE_HEAD, &[("preloads", &preloads)]);
        let markup = filled(&self.markup, &[("head", &head)]);
        let page = self.with_addresses(&markup, |part| format!("../{}", part.path));
        site.insert(format!("{}/index.html", self.folder), page.into_bytes());
        for part in self.parts.into_values().chain(self.files.into_values()) {
            site.insert(part.path, part.bytes);
        }
    }

    pub fn in_one_file(&self) -> String {
        self.with_addresses(&self.template, |part| {
            data_address(part.media_type, &part.bytes)
        })
    }

    fn with_addresses(&self, markup: &str, address_of: impl Fn(&Part) -> String) -> String {
        let listed = |parts: &BTreeMap<String, Part>| {
            let each = parts.iter().map(|(name, part)| (name, address_of(part)));
            escaped(&serde_json::Value::from_iter(each).to_string())
        };
        let values = [
            ("parts", &*listed(&self.parts)),
            ("files", &listed(&self.files)),
            ("start", ""),
        ];
        filled(markup, &values)
    }
}

/// `packed_bytes` are those that its bar of progress counts.
fn markup_of(project: &Project, sketch: &Sketch, packed_bytes: usize) -> Result<String> {
    let mut sources = String::new();
    let shaders = sketch.shaders();
    for file in sketch.sources().iter().chain(&shaders) {
        sources += &listing(
            project,
            file,
            *file == sketch.path || shaders.contains(file),
        )?;
    }
    let description = Description::of(sketch);
    let values = [
        ("name", &*escaped(&sketch.name)),
        ("title", &description.title),
        ("summary", &description.summary),
        ("bytes", &packed_bytes.to_string()),
        ("sources", &sources),
    ];
    Ok(filled(assets::SKETCH_PAGE, &values))
}

/// Each module that the `script` imports takes the place of its own name.
fn with_imports_inside(script: &str) -> String {
    let mut whole = script.to_owned();
    for (name, module) in assets::PAGE_MODULES {
        let import = format!("from \"./{name}\"");
        if script.contains(&import) {
            let address = data_address(JAVASCRIPT, with_imports_inside(module).as_bytes());
            whole = whole.replace(&import, &format!("from \"{address}\""));
        }
    }
    whole
}

fn one_file_head() -> String {
    let script = with_imports_inside(assets::PAGE_SCRIPT);
    let mut style = assets::STYLE.to_owned();
    for (path, font) in [assets::SANS, assets::BOLD] {
        style = style.replace(path, &data_address(BYTES, font));
    }
    // A comment ends at a greater-than sign after two dashes.
    let licences = assets::LICENCES.map(|(_, text)| text.replace("-->", "-- >"));
    let values = [
        (
            "icon",
            &*data_address("image/svg+xml", assets::ICON.as_bytes()),
        ),
        ("style", &data_address("text/css", style.as_bytes())),
        ("script", &data_address(JAVASCRIPT, script.as_bytes())),
        ("licences", &licences.join("\n")),
    ];
    filled(assets::ONE_FILE_HEAD, &values)
}

fn data_address(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}
