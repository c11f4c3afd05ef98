//! Writes a lesson's text, and cuts a teacher's own into scenes that can be moved about.

use serde::{Deserialize, Serialize};

use super::lines::{Line, Part};
use super::reading::{self, LONGEST_TEXT, LessonScene, MOST_BYTES};
use crate::stage::context::{Error, Result};
use crate::stage::overlay::{LessonOutline, OutlineScene};

/// A scene that the teacher has asked to add to their own lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewScene {
    pub title: String,
    pub question: String,
    pub options: Vec<String>,
}

impl NewScene {
    /// The text of the lesson called `file`, with this scene at its end. What would not open again is
    /// refused.
    pub fn added_to(&self, file: &str, lesson: &str, sketch: &str) -> Result<String> {
        let question = on_one_line(&self.question);
        let scene = spell_scene(&LessonScene {
            title: on_one_line(&self.title),
            question: Some(question).filter(|text| !text.is_empty()),
            options: self.options.clone(),
            ..LessonScene::default()
        });
        let longer = format!("{}\n\n{scene}", lesson.trim_end());
        if longer.len() > MOST_BYTES {
            return Err(Error::input(format!(
                "{file} is full; start another lesson"
            )));
        }
        reading::parse(file, longer.trim_start(), sketch)?;
        Ok(longer.trim_start().to_owned())
    }
}

fn on_one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").chars().take(LONGEST_TEXT).collect()
}

/// The lines of a scene as pupils may have them. Its answer is never among them.
pub fn spell_scene(scene: &LessonScene) -> String {
    let mut lines = format!("title: {}\n", scene.title);
    if let Some(question) = &scene.question {
        lines += &format!("question: {question}\n");
    }
    if let Some(text) = &scene.text {
        return lines + &format!("text: {text}\n");
    }
    lines += &format!("resume: {}\n", crate::shell::posix_line(&scene.options));
    if scene.steps > 0 {
        lines += &format!("steps: {}\n", scene.steps);
    }
    lines
}

/// Every line is kept as it was typed. Notes just above a title go with its scene.
pub fn outline_of(lesson: &str) -> LessonOutline {
    let mut outline = LessonOutline::default();
    let mut waiting = String::new();
    for line in lesson.lines() {
        waiting += line;
        waiting.push('\n');
        match Line::of(line) {
            Line::Nothing if !line.trim().is_empty() => continue,
            Line::Part(Part::Title, title) => outline.scenes.push(OutlineScene {
                title: title.to_owned(),
                lines: String::new(),
            }),
            _ => {}
        }
        *outline.last_lines() += &std::mem::take(&mut waiting);
    }
    *outline.last_lines() += &waiting;
    outline
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_reads_back_as_it_was_added() {
        let scene = NewScene {
            title: "A:\n b".to_owned(),
            question: "Why?".to_owned(),
            options: ["--word", "1=it's \"$x\" #1", "--puzzle"]
                .map(String::from)
                .into(),
        };
        let lesson = scene.added_to("mine", "# notes\n", "dots").unwrap();
        let read = reading::parse("mine", &lesson, "dots").unwrap().remove(0);
        assert_eq!(read.title, "A: b");
        assert_eq!(read.question, Some(scene.question));
        assert_eq!(read.options, scene.options);
    }

    #[test]
    fn scenes_change_places_with_their_notes() {
        let mut outline = outline_of("Friday\n\ntitle: A\nnotes: x\n\n# About B\ntitle: B\n");
        outline.scenes.swap(0, 1);
        assert_eq!(
            outline.text(),
            "Friday\n\n# About B\ntitle: B\n\ntitle: A\nnotes: x\n"
        );
    }
}
