//! The files of a site that are filled in: its pages, and the script that keeps them for offline.

use std::collections::BTreeMap;

use super::Site;
use super::html::{capitalised, escaped, filled};
use super::lessons::LessonNotes;
use super::listing::listing;
use crate::commands::project::{Project, Sketch};
use crate::stage::Result;

const FRONT_PAGE: &str = include_str!("../../../assets/web/front.html");
const SKETCH_PAGE: &str = include_str!("../../../assets/web/sketch.html");
const NOTES_PAGE: &str = include_str!("../../../assets/web/notes.html");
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
            Self::Play => "Games and poems",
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

pub fn front(sketches: &[&Sketch], lessons: &[LessonNotes], site: &Site) -> String {
    let mut sections = String::new();
    if !lessons.is_empty() {
        let cards: String = lessons.iter().map(lesson_card).collect();
        sections += &format!("<h2>Lessons</h2>\n<ul class=\"lessons\">\n{cards}</ul>\n");
    }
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

fn lesson_card(lesson: &LessonNotes) -> String {
    let title = escaped(&lesson.title);
    let age = escaped(&lesson.age);
    let time = escaped(&lesson.time);
    let aim = escaped(&lesson.aim);
    let folder = format!("{}/", lesson.sketch.name);
    let notes = escaped(&format!("{folder}{}", lesson.page_name()));
    let ways_in = ways_into(lesson, &folder);
    format!(
        "<li><h3>{title}</h3><p class=\"facts\">Ages {age} · {time}</p><p>{aim}</p>\
         <p class=\"ways\">{ways_in}<a href=\"{notes}\">Teacher’s notes</a></p></li>\n"
    )
}

/// Links to a lesson and to its sheets, which are in `folder`.
fn ways_into(lesson: &LessonNotes, folder: &str) -> String {
    let start = escaped(&format!("{folder}#lesson={}", lesson.name));
    let mut links = format!(r#"<a class="start" href="{start}">Start the lesson</a>"#);
    for sheet in &lesson.sheets {
        let file = escaped(&format!("{folder}{}", sheet.file_name));
        links += &format!(r#"<a href="{file}">{}</a>"#, sheet.label);
    }
    links
}

/// The teacher's notes, as a page in the sketch's folder.
pub fn notes(lesson: &LessonNotes) -> String {
    let values = [
        ("title", &*escaped(&lesson.title)),
        ("ways", &ways_into(lesson, "./")),
        ("notes", &lesson.as_html()),
    ];
    filled(NOTES_PAGE, &values)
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
