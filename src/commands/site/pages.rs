//! The files of a site that are filled in: its pages, and the script that keeps them for offline.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::Site;
use crate::commands::messages::trouble_with;
use crate::commands::project::{Project, Sketch};
use crate::stage::Result;

const FRONT_PAGE: &str = include_str!("../../../assets/web/front.html");
const SKETCH_PAGE: &str = include_str!("../../../assets/web/sketch.html");
const OFFLINE_WORKER: &str = include_str!("../../../assets/web/offline.js");
/// The place in the worker for the list of the site's files.
const WORKERS_LIST: &str = "[/* `web` lists them here. */]";

/// The parts of the front page.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Play,
    Gallery,
    Starters,
}

impl Section {
    fn of(sketch: &Sketch) -> Self {
        match sketch.path.parent() {
            Some(folder) if folder.ends_with("gallery") => Self::Gallery,
            Some(folder) if folder.ends_with("starters") => Self::Starters,
            _ => Self::Play,
        }
    }

    fn heading(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Gallery => "Gallery",
            Self::Starters => "Starters, to read and change",
        }
    }
}

/// What the pages say of a sketch, as HTML.
struct Description {
    title: String,
    summary: String,
}

impl Description {
    fn of(sketch: &Sketch) -> Self {
        let name = sketch.name.replace(['_', '-'], " ");
        let header = sketch.summary();
        // A header such as "Hoppers, a game." has both.
        match header.split_once(", ") {
            Some((title, rest)) if title.eq_ignore_ascii_case(&name) => Self::new(title, rest),
            _ => Self::new(&name, &header),
        }
    }

    fn new(title: &str, summary: &str) -> Self {
        Self {
            title: escaped(&capitalised(title)),
            summary: escaped(&capitalised(summary)),
        }
    }
}

pub fn front(sketches: &[&Sketch], site: &Site) -> String {
    let mut sections = String::new();
    for section in [Section::Play, Section::Gallery, Section::Starters] {
        let mut cards = String::new();
        for sketch in sketches {
            if Section::of(sketch) == section {
                cards += &card(sketch, site);
            }
        }
        if !cards.is_empty() {
            let heading = section.heading();
            sections += &format!("<h2>{heading}</h2>\n<ul class=\"cards\">\n{cards}</ul>\n");
        }
    }
    filled(FRONT_PAGE, &[("sections", &sections)])
}

fn card(sketch: &Sketch, site: &Site) -> String {
    let name = escaped(&sketch.name);
    let Description { title, summary } = Description::of(sketch);
    let mut picture = String::new();
    if site.contains_key(&format!("{}/picture.png", sketch.name)) {
        picture = format!(r#"<img src="{name}/picture.png" alt="" loading="lazy">"#);
    }
    format!(
        "<li><a href=\"{name}/\"><span class=\"picture\">{picture}</span>\
         <h3>{title}</h3><p>{summary}</p></a></li>\n"
    )
}

/// What a sketch's page fetches from its own folder.
pub struct Downloads<'a> {
    /// The name of its module and its glue, without an ending.
    pub build: &'a str,
    pub module_bytes: usize,
    /// The address of each file that the sketch opens, by the name that it opens it by.
    pub named_files: BTreeMap<String, String>,
}

pub fn sketch(project: &Project, sketch: &Sketch, downloads: &Downloads) -> Result<String> {
    let mut sources = String::new();
    for file in sketch.sources() {
        sources += &listing(project, &file, file == sketch.path)?;
    }
    let description = Description::of(sketch);
    let named_files = serde_json::to_string(&downloads.named_files)?;
    let values = [
        ("title", description.title.as_str()),
        ("summary", &description.summary),
        ("build", downloads.build),
        ("bytes", &downloads.module_bytes.to_string()),
        ("files", &escaped(&named_files)),
        ("sources", &sources),
    ];
    Ok(filled(SKETCH_PAGE, &values))
}

/// A file of source, which folds away under its name.
fn listing(project: &Project, file: &Path, is_open: bool) -> Result<String> {
    let source = fs::read_to_string(file).map_err(trouble_with(file))?;
    let mut code = String::new();
    for line in source.lines() {
        if line.trim_start().starts_with("//") {
            code += &format!("<i>{}</i>\n", escaped(line));
        } else {
            code += &format!("{}\n", escaped(line));
        }
    }
    let name = file.strip_prefix(&project.folder).unwrap_or(file);
    let name = escaped(&name.to_string_lossy());
    let open = if is_open { " open" } else { "" };
    Ok(format!(
        "<details{open}><summary>{name}</summary><pre><code>{code}</code></pre></details>\n"
    ))
}

/// The service worker, which is told the site's files so that it answers for no others.
pub fn offline_worker(site: &Site) -> String {
    let mut addresses = Vec::new();
    for path in site.keys() {
        // A page keeps its module itself, as it reads it.
        if !path.ends_with(".bin") {
            addresses.push(path.as_str());
        }
    }
    let list = serde_json::Value::from(addresses).to_string();
    OFFLINE_WORKER.replacen(WORKERS_LIST, &list, 1)
}

/// Puts each value in the place of its `{{name}}`, and looks for no names in the values.
fn filled(template: &str, values: &[(&str, &str)]) -> String {
    let mut page = String::new();
    let mut rest = template;
    while let Some((before, inside)) = rest.split_once("{{")
        && let Some((name, after)) = inside.split_once("}}")
    {
        page += before;
        if let Some((_, value)) = values.iter().find(|(known, _)| *known == name) {
            page += value;
        }
        rest = after;
    }
    page + rest
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), letters.as_str()),
        None => String::new(),
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn source_that_looks_like_a_page_stays_text() {
        let source = escaped("</pre><script>{{b}}&amp;");
        assert_eq!(
            filled("{{a}} {{b}}", &[("a", &source), ("b", "!")]),
            "&lt;/pre>&lt;script>{{b}}&amp;amp; !"
        );
    }
}
