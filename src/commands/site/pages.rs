//! The files of a site that are filled in: its front page, its notes, and the script that
//! keeps them for offline.

use super::assets::{FRONT_PAGE, NOTES_PAGE, OFFLINE_WORKER};
use super::html::{capitalised, escaped, filled};
use super::lessons::LessonNotes;
use super::{Readers, Site};
use crate::commands::project::Sketch;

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
pub struct Description {
    pub title: String,
    pub summary: String,
}

impl Description {
    pub fn of(sketch: &Sketch) -> Self {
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

pub fn front(
    sketches: &[&Sketch],
    lessons: &[LessonNotes],
    site: &Site,
    readers: Readers,
) -> String {
    let mut sections = String::new();
    if !lessons.is_empty() {
        let cards: String = lessons
            .iter()
            .map(|lesson| lesson_card(lesson, readers))
            .collect();
        sections += &format!("<h2>Lessons</h2>\n<ul class=\"lessons\">\n{cards}</ul>\n");
    }
    for section in [Section::Play, Section::Gallery, Section::Starters] {
        let mut cards = String::new();
        for sketch in sketches {
            if Section::of(sketch) == section {
                cards += &card(sketch, site, readers);
            }
        }
        if !cards.is_empty() {
            let heading = section.heading();
            sections += &format!("<h2>{heading}</h2>\n<ul class=\"cards\">\n{cards}</ul>\n");
        }
    }
    filled(FRONT_PAGE, &[("sections", &sections)])
}

fn lesson_card(lesson: &LessonNotes, readers: Readers) -> String {
    let title = escaped(&lesson.title);
    let age = escaped(&lesson.age);
    let time = escaped(&lesson.time);
    let aim = escaped(&lesson.aim);
    let folder = format!("{}/", lesson.sketch.name);
    let mut ways_in = ways_into(lesson, &folder, readers);
    if readers == Readers::Teachers {
        let notes = escaped(&format!("{folder}{}", lesson.page_name()));
        ways_in += &format!("<a href=\"{notes}\">Teacher’s notes</a>");
    }
    format!(
        "<li><h3>{title}</h3><p class=\"facts\">Ages {age} · {time}</p><p>{aim}</p>\
         <p class=\"ways\">{ways_in}</p></li>\n"
    )
}

/// Links to a lesson and to its sheets, which are in `folder`.
fn ways_into(lesson: &LessonNotes, folder: &str, readers: Readers) -> String {
    let mut start = format!("{folder}#lesson={}", lesson.name);
    if readers == Readers::Pupils {
        start += "&for-pupils";
    }
    let start = escaped(&start);
    let mut links = format!(r#"<a class="start" href="{start}">Start the lesson</a>"#);
    for sheet in &lesson.sheets {
        let file = escaped(&format!("{folder}{}", sheet.file_name));
        let label = if sheet.is_key {
            "Answer key"
        } else {
            "Worksheet"
        };
        links += &format!(r#"<a href="{file}">{label}</a>"#);
    }
    links
}

/// The teacher's notes, as a page in the sketch's folder.
pub fn notes(lesson: &LessonNotes) -> String {
    let values = [
        ("title", &*escaped(&lesson.title)),
        ("ways", &ways_into(lesson, "./", Readers::Teachers)),
        ("notes", &lesson.as_html()),
    ];
    filled(NOTES_PAGE, &values)
}

/// The manual's statement, as a page beside the front page.
pub fn accessibility() -> String {
    let mut statement = String::new();
    let markdown = pulldown_cmark::Parser::new(super::assets::ACCESSIBILITY_STATEMENT);
    pulldown_cmark::html::push_html(&mut statement, markdown);
    filled(
        super::assets::ACCESSIBILITY_PAGE,
        &[("statement", &statement)],
    )
}

fn card(sketch: &Sketch, site: &Site, readers: Readers) -> String {
    let name = escaped(&sketch.name);
    let Description { title, summary } = Description::of(sketch);
    let mut picture = String::new();
    if site.contains_key(&format!("{}/picture.png", sketch.name)) {
        picture = format!(r#"<img src="{name}/picture.png" alt="" loading="lazy">"#);
    }
    let fragment = match readers {
        Readers::Teachers => "",
        Readers::Pupils => "#for-pupils",
    };
    format!(
        "<li><a href=\"{name}/{fragment}\"><span class=\"picture\">{picture}</span>\
         <h3>{title}</h3><p>{summary}</p></a></li>\n"
    )
}

/// The service worker, which is told the site's files so that it answers for no others.
pub fn offline_worker(site: &Site) -> String {
    let mut addresses = Vec::new();
    for path in site.keys() {
        // A page keeps what is packed itself, as it reads it.
        if !path.ends_with(".bin") {
            addresses.push(path.as_str());
        }
    }
    let list = serde_json::Value::from(addresses).to_string();
    OFFLINE_WORKER.replacen(WORKERS_LIST, &list, 1)
}
