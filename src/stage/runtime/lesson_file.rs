//! The text of a lesson: for each scene a `title:` line, and then any of the others.

use crate::stage::context::{Error, Result};

pub const MOST_BYTES: usize = 1 << 20;
const MOST_SCENES: usize = 200;
/// In letters. More would not be read from the back of a room.
const LONGEST_TEXT: usize = 300;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub title: String,
    pub question: Option<String>,
    pub options: Vec<String>,
    /// How many times the remote goes forward within the scene, before it goes to the next.
    pub steps: usize,
    /// The line that has its options, or else its title, from 1.
    pub line: usize,
}

pub fn mistake(file: &str, line: usize, cause: impl std::fmt::Display) -> Error {
    Error::input(format!("{file}, line {line}: {cause}"))
}

pub fn parse(file: &str, text: &str) -> Result<Vec<Scene>> {
    let (mut scenes, mut seen) = (Vec::<Scene>::new(), Vec::new());
    let lines = (1..).zip(text.lines().map(str::trim));
    for (number, line) in lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
        let refuse = |cause: &str| mistake(file, number, cause);
        let (name, value) = line.split_once(':').unwrap_or_default();
        let (name, value) = (name.trim().to_lowercase(), value.trim());
        if name == "title" {
            seen.clear();
            scenes.push(Scene {
                line: number,
                ..Scene::default()
            });
        }
        let is_too_many = scenes.len() > MOST_SCENES;
        match (name.as_str(), scenes.last_mut()) {
            _ if is_too_many => {
                return Err(refuse(&format!(
                    "a lesson has at most {MOST_SCENES} scenes; split it"
                )));
            }
            _ if seen.contains(&name) => {
                return Err(refuse(&format!(
                    "this scene has a {name}: line already; start another with title:"
                )));
            }
            ("title" | "question", _) if value.chars().count() > LONGEST_TEXT => {
                return Err(refuse(&format!(
                    "this is over {LONGEST_TEXT} letters; shorten it"
                )));
            }
            ("title", _) if value.is_empty() => {
                return Err(refuse("the title is empty; write one"));
            }
            ("title", Some(scene)) => scene.title = value.to_owned(),
            ("question", Some(scene)) => {
                scene.question = Some(value.to_owned()).filter(|text| !text.is_empty())
            }
            ("steps", Some(scene)) => {
                scene.steps = value
                    .parse()
                    .map_err(|_| refuse("give the steps as a whole number"))?
            }
            ("resume", Some(scene)) => {
                scene.options =
                    shlex::split(value).ok_or_else(|| refuse("a quote is not closed; close it"))?;
                scene.line = number;
            }
            ("question" | "steps" | "resume", None) => {
                return Err(refuse(
                    "a scene starts with its title; put a title: line above this",
                ));
            }
            _ => {
                return Err(refuse(
                    "start a line with title:, question:, resume: or steps:, or with # for a note",
                ));
            }
        }
        seen.push(name);
    }
    if scenes.is_empty() {
        return Err(Error::input(format!(
            "{file}: has no scenes; start one with a line such as \"title: Warm up\""
        )));
    }
    Ok(scenes)
}

/// The lines of one more scene.
pub fn spell(title: &str, options: &[String]) -> String {
    let title: String = title
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(LONGEST_TEXT)
        .collect();
    format!(
        "title: {title}\nresume: {}\n",
        crate::shell::posix_line(options)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_reads_back_as_it_was_added() {
        let options = ["--word", "1=it's \"$x\" #1", "--puzzle"].map(String::from);
        let scenes = parse(
            "mine",
            &format!("# notes\n\n{}Question : Why?\n", spell("A:\n b", &options)),
        )
        .unwrap();
        let question = Some("Why?".to_owned());
        assert_eq!(
            scenes,
            [Scene {
                title: "A: b".into(),
                question,
                options: options.into(),
                steps: 0,
                line: 4
            }]
        );
    }

    #[test]
    fn a_mistake_names_its_line() {
        for (text, line) in [
            ("resume: --x", 1),
            ("title: a\n\nqestion: b", 3),
            ("title: a\nresume: 'x", 2),
            ("title: a\nresume:\nresume:", 3),
            ("title: a\nsteps: two", 2),
        ] {
            assert!(
                parse("mine", text)
                    .unwrap_err()
                    .to_string()
                    .starts_with(&format!("mine, line {line}: ")),
                "{text}"
            );
        }
    }
}
