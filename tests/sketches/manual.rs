//! The commands and links in the README and docs/ work. Their Rust code is compiled as doc tests.

use std::path::PathBuf;

use crate::support::{Sketch, files_in, finish, project, scratch};

/// How the names end of files that a reader of the manual would bring.
const USERS_FILES: [&str; 9] = [
    ".txt", ".csv", ".toml", ".xlsx", ".ods", ".docx", ".json", ".jpg", ".ttf",
];

struct Page {
    path: PathBuf,
    text: String,
}

fn pages() -> Vec<Page> {
    let mut pages = Vec::new();
    for folder in ["", "docs", "docs/lessons"] {
        let folder = project().join(folder);
        for name in files_in(&folder) {
            if name.ends_with(".md") {
                let path = folder.join(name);
                let text = std::fs::read_to_string(&path).unwrap();
                pages.push(Page { path, text });
            }
        }
    }
    pages
}

/// The sketch that a line starts and its options, without any `--export`, pipe or redirection.
fn command_in(line: &str) -> Option<(Sketch, Vec<String>)> {
    let command = line.trim().strip_prefix("cargo run --example ")?;
    let mut words = shlex::split(command)?.into_iter();
    let name = words.next()?;
    let sketch = Sketch::all().find(|sketch| sketch.name() == name)?;
    let mut options = Vec::new();
    while let Some(word) = words.next() {
        match word.as_str() {
            "|" | ">" | "<" => break,
            "--" => {}
            "--export" => {
                words.next();
            }
            _ => options.push(word),
        }
    }
    Some((sketch, options))
}

fn is_users_file(option: &str) -> bool {
    USERS_FILES.iter().any(|ending| option.ends_with(ending))
}

/// Runs each line of `text` that starts one of our sketches, and counts them. In place of a window
/// or a file it asks for `--print`, which checks all the same options.
fn try_commands(text: &str) -> usize {
    let folder = scratch();
    let mut tried = 0;
    for line in text.lines() {
        let Some((sketch, options)) = command_in(line) else {
            continue;
        };
        if options.iter().any(|option| is_users_file(option)) {
            continue;
        }
        let ran = finish(sketch.command("--print").args(options).current_dir(&folder));
        assert_eq!(ran.status, Some(0), "{line}: {}", ran.stderr);
        tried += 1;
    }
    tried
}

#[test]
fn the_commands_in_the_manual_and_in_the_help_are_accepted() {
    let tried: usize = pages().iter().map(|page| try_commands(&page.text)).sum();
    assert!(tried > 30);
    for sketch in Sketch::MAIN {
        assert!(try_commands(&sketch.run("--help").success()) >= 3);
    }
}

/// The sketch that has the options of a page.
fn sketch_of(page: &Page) -> Option<Sketch> {
    let name = page.path.file_stem()?;
    if name == "stage" {
        return Some(Sketch::Toads);
    }
    Sketch::MAIN
        .into_iter()
        .find(|sketch| name == sketch.name())
}

/// Each option with a value, such as `--first frogs`, that a row of a table offers by name.
fn choices_in(row: &str) -> Vec<String> {
    let quoted: Vec<&str> = row.split('`').skip(1).step_by(2).collect();
    let Some((option, spelled)) = quoted[0].split_once(' ') else {
        return Vec::new();
    };
    let mut values = Vec::new();
    if spelled.contains('|') {
        values.extend(spelled.split("\\|"));
    } else if option == "--order" || option == "--template" {
        values.extend(&quoted[1..]);
    }
    values.retain(|value| is_word(value));
    let choices = values.iter().map(|value| format!("{option} {value}"));
    choices.collect()
}

fn is_word(text: &str) -> bool {
    !text.starts_with('-') && text.chars().all(|letter| matches!(letter, 'a'..='z' | '-'))
}

#[test]
fn every_value_that_a_table_of_options_names_is_accepted() {
    let mut tried = 0;
    for page in pages() {
        let Some(sketch) = sketch_of(&page) else {
            continue;
        };
        for row in page.text.lines().filter(|row| row.starts_with("| `--")) {
            for choice in choices_in(row) {
                sketch.run(&format!("{choice} --print")).success();
                tried += 1;
            }
        }
    }
    assert!(tried > 25, "{tried}");
}

/// The anchor of each heading, as GitHub makes it.
fn anchors_in(text: &str) -> Vec<String> {
    let outside_code = text.split("```").step_by(2).flat_map(str::lines);
    let headings = outside_code.filter(|line| line.starts_with('#'));
    let anchor_of = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
        words
            .chars()
            .filter(is_kept)
            .collect::<String>()
            .replace(' ', "-")
    };
    headings.map(anchor_of).collect()
}

#[test]
fn every_link_leads_to_a_file_and_to_a_heading_in_it() {
    let mut anchors = 0;
    let mut broken = Vec::new();
    for page in pages() {
        for link_and_rest in page.text.split("](").skip(1) {
            let (link, _) = link_and_rest.split_once(')').unwrap();
            if link.starts_with("http") {
                continue;
            }
            let (target, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = match target {
                "" => page.path.clone(),
                _ => page.path.with_file_name(target),
            };
            let has_anchor = || {
                let text = std::fs::read_to_string(&file).unwrap();
                anchors_in(&text).iter().any(|each| each == anchor)
            };
            if !file.exists() || !anchor.is_empty() && !has_anchor() {
                broken.push(format!("{}: {link}", page.path.display()));
            }
            anchors += usize::from(!anchor.is_empty());
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
    assert!(anchors > 30);
}
