//! The teacher's notes in `docs/lessons/`, which also tell the front page about each lesson.
//!
//! Notes have a heading, a table with the rows `age`, `aim` and `time`, and a block of commands.
//! One command starts the lesson, and each that exports a PDF is one of its sheets.

use std::fs;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::html::capitalised;
use crate::commands::messages::trouble_with;
use crate::commands::project::{Project, Sketch};
use crate::stage::Result;

const FOLDER: &str = "docs/lessons";

pub struct LessonNotes<'a> {
    pub sketch: &'a Sketch,
    /// What `--lesson` calls it.
    pub name: String,
    pub title: String,
    pub age: String,
    pub aim: String,
    pub time: String,
    pub sheets: Vec<LessonSheet>,
    markdown: String,
}

pub struct LessonSheet {
    pub is_key: bool,
    pub file_name: String,
    /// Those that make it, without `--export`.
    pub options: Vec<String>,
}

/// The lessons of these sketches, from the youngest class to the oldest.
pub fn of<'a>(project: &Project, sketches: &[&'a Sketch]) -> Result<Vec<LessonNotes<'a>>> {
    let mut lessons = Vec::new();
    let Ok(entries) = fs::read_dir(project.folder.join(FOLDER)) else {
        return Ok(lessons);
    };
    for entry in entries.flatten() {
        let file = entry.path();
        if file.extension().is_none_or(|ending| ending != "md") {
            continue;
        }
        let markdown = fs::read_to_string(&file).map_err(trouble_with(&file))?;
        for sketch in sketches {
            lessons.extend(LessonNotes::read(&markdown, sketch));
        }
    }
    lessons.sort_by_key(|lesson| (lesson.youngest(), lesson.title.clone()));
    Ok(lessons)
}

impl<'a> LessonNotes<'a> {
    /// `None` if the notes start no lesson of this sketch.
    fn read(markdown: &str, sketch: &'a Sketch) -> Option<Self> {
        let commands = commands_in(markdown, sketch);
        let name = commands
            .iter()
            .find_map(|options| value_of("--lesson", options))?;
        let heading = markdown.lines().find_map(|line| line.strip_prefix("# "));
        let title = heading.unwrap_or(name).trim_start_matches("Lesson: ");
        let sheets = commands
            .iter()
            .filter_map(|options| LessonSheet::of(name, options));
        Some(Self {
            sketch,
            name: name.to_owned(),
            title: capitalised(title),
            age: row_of("age", markdown),
            aim: row_of("aim", markdown),
            time: row_of("time", markdown),
            sheets: sheets.collect(),
            markdown: markdown.to_owned(),
        })
    }

    fn youngest(&self) -> Option<u32> {
        self.age.split(' ').next()?.parse().ok()
    }

    pub fn page_name(&self) -> String {
        format!("{}-notes.html", self.name)
    }

    /// The notes below their heading. The site has buttons for the commands, and no manual to link to.
    pub fn as_html(&self) -> String {
        let mut lines: Vec<&str> = self.markdown.lines().collect();
        lines.retain(|line| !line.starts_with("# ") && !line.starts_with("| manual |"));
        let markdown = lines.join("\n");
        let mut events = Vec::new();
        let mut is_in_commands = false;
        for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &*kind == "sh" => {
                    is_in_commands = true;
                }
                Event::End(TagEnd::CodeBlock) if is_in_commands => is_in_commands = false,
                _ if is_in_commands => {}
                Event::Start(Tag::Link { .. } | Tag::Image { .. }) => {}
                Event::End(TagEnd::Link | TagEnd::Image) => {}
                Event::Html(text) | Event::InlineHtml(text) => events.push(Event::Text(text)),
                event => events.push(event),
            }
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, events.into_iter());
        html
    }
}

impl LessonSheet {
    fn of(lesson: &str, options: &[String]) -> Option<Self> {
        let file = value_of("--export", options)?;
        if !file.ends_with(".pdf") || file.contains(['/', '\\']) {
            return None;
        }
        let is_key = options.iter().any(|option| option == "--answer-key");
        let mut options = options.to_vec();
        options.retain(|option| option != "--export" && option != file);
        Some(Self {
            is_key,
            file_name: format!("{lesson}-{file}"),
            options,
        })
    }
}

/// The options of each line that starts `sketch`.
fn commands_in(markdown: &str, sketch: &Sketch) -> Vec<Vec<String>> {
    let start = format!("cargo run {} -- ", sketch.cargo_options().join(" "));
    let lines = markdown
        .lines()
        .filter_map(|line| line.strip_prefix(&start));
    lines.filter_map(shlex::split).collect()
}

fn value_of<'a>(option: &str, options: &'a [String]) -> Option<&'a str> {
    let place = options.iter().position(|each| each == option)?;
    Some(options.get(place + 1)?)
}

fn row_of(name: &str, markdown: &str) -> String {
    let start = format!("| {name} |");
    let row = markdown.lines().find_map(|line| line.strip_prefix(&start));
    row.unwrap_or_default().trim_matches([' ', '|']).to_owned()
}
