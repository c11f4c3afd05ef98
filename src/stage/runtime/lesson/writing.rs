//! Writes a scene, and cuts a teacher's own lesson into scenes that can be moved and changed.

use super::lines::{Part, Role, roles};
use super::reading::LessonScene;
use crate::stage::context::SceneWords;
use crate::stage::runtime::options::shell::posix_line;

/// The lines of a scene as pupils may have them, with these `options`. It has no answer.
pub fn spell_for_pupils(
    scene: &LessonScene,
    before: Option<&LessonScene>,
    options: &[String],
) -> String {
    let mut lines = labelled(Part::Title, &scene.title);
    if let Some(question) = &scene.question {
        lines += &labelled(Part::Question, question);
    }
    if scene.rules.as_ref() != before.and_then(|before| before.rules.as_ref()) {
        lines += &labelled(Part::RulesCard, scene.rules.as_deref().unwrap_or_default());
    }
    if let Some(text) = &scene.text {
        return lines + &labelled(Part::Text, text);
    }
    lines += &format!("resume: {}\n", posix_line(options));
    if scene.steps > 0 {
        lines += &labelled(Part::Steps, &scene.steps.to_string());
    }
    lines
}

/// Each line has the label, so that none can be taken for a note.
fn labelled(part: Part, text: &str) -> String {
    let lines = text.split('\n');
    lines
        .map(|line| format!("{}: {line}\n", part.name()))
        .collect()
}

/// A lesson's own lines, as they were typed.
#[derive(Default)]
pub struct Outline {
    /// Whatever comes before the first scene.
    heading: String,
    pub scenes: Vec<String>,
}

impl Outline {
    /// Notes just above a title go with its scene.
    pub fn of(lesson: &str) -> Self {
        let mut outline = Self::default();
        let mut waiting = String::new();
        for (line, role) in roles(lesson) {
            waiting += line;
            waiting.push('\n');
            match role {
                Role::Nothing if line.trim().starts_with('#') => continue,
                Role::Nothing if !outline.scenes.is_empty() && !line.trim().is_empty() => continue,
                Role::Starts(Part::Title, _) => outline.scenes.push(String::new()),
                _ => {}
            }
            *outline.last_lines() += &std::mem::take(&mut waiting);
        }
        *outline.last_lines() += &waiting;
        outline
    }

    fn last_lines(&mut self) -> &mut String {
        self.scenes.last_mut().unwrap_or(&mut self.heading)
    }

    /// The whole lesson, with an empty line between two scenes.
    pub fn text(&self) -> String {
        let mut parts = vec![self.heading.trim()];
        parts.extend(self.scenes.iter().map(|scene| scene.trim()));
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n") + "\n"
    }

    pub fn add(&mut self, title: &str, question: &str, options: &[String]) {
        let scene = LessonScene {
            title: on_one_line(title),
            question: Some(on_one_line(question)).filter(|text| !text.is_empty()),
            ..LessonScene::default()
        };
        self.scenes.push(spell_for_pupils(&scene, None, options));
    }

    pub fn words_of(&self, index: usize) -> SceneWords {
        let scene = &self.scenes[index];
        SceneWords {
            title: words_in(scene, Part::Title),
            question: words_in(scene, Part::Question),
            answer: words_in(scene, Part::Answer),
            notes: words_in(scene, Part::Notes),
            steps: words_in(scene, Part::Steps),
        }
    }

    /// Only the lines of what has changed are written anew.
    pub fn reword(&mut self, index: usize, words: &SceneWords) {
        let scene = &mut self.scenes[index];
        for (part, text) in [
            (Part::Title, &words.title),
            (Part::Question, &words.question),
            (Part::Answer, &words.answer),
            (Part::Notes, &words.notes),
            (Part::Steps, &words.steps),
        ] {
            let text = on_one_line(text);
            if text != words_in(scene, part) {
                *scene = with_part(scene, part, &text);
            }
        }
    }
}

fn words_in(scene: &str, wanted: Part) -> String {
    let lines = roles(scene).filter_map(|(_, role)| match role {
        Role::Starts(part, text) | Role::Continues(part, text) if part == wanted => Some(text),
        _ => None,
    });
    on_one_line(&lines.collect::<Vec<_>>().join(" "))
}

/// A label stays even with nothing after it, or a private line below could join the part above.
fn with_part(scene: &str, part: Part, text: &str) -> String {
    let text = if part == Part::Steps && text.is_empty() {
        "0"
    } else {
        text
    };
    let mut new_line = Some(labelled(part, text));
    let mut lines = String::new();
    for (line, role) in roles(scene.trim()) {
        if role.part() == Some(part) {
            lines.extend(new_line.take());
        } else {
            lines += &format!("{line}\n");
        }
    }
    lines + &new_line.unwrap_or_default()
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::super::reading;
    use super::*;

    #[test]
    fn a_scene_reads_back_as_it_was_added() {
        let options = ["--word", "1=it's \"$x\" #1", "--puzzle"].map(String::from);
        let mut outline = Outline::of("# notes\n");
        outline.add("A:\n b", "Why?", &options);
        let read = reading::parse("mine", &outline.text(), "dots")
            .unwrap()
            .remove(0);
        assert_eq!(read.title, "A: b");
        assert_eq!(read.question.unwrap(), "Why?");
        assert_eq!(read.options, options);
    }

    #[test]
    fn scenes_change_places_with_their_notes() {
        let mut outline = Outline::of("Friday\n\ntitle: A\nnotes: x\n\n# About B\ntitle: B\n");
        outline.scenes.swap(0, 1);
        assert_eq!(
            outline.text(),
            "Friday\n\n# About B\ntitle: B\n\ntitle: A\nnotes: x\n"
        );
    }

    #[test]
    fn rewording_leaves_the_other_lines_as_they_were_and_a_private_one_private() {
        let mut outline = Outline::of("Scene 1: A\nQ: Why?\nSay so.\nSteps: 2\nWilf\n");
        let words = SceneWords {
            answer: "Seven".to_owned(),
            steps: String::new(),
            ..outline.words_of(0)
        };
        outline.reword(0, &words);
        assert_eq!(
            outline.text(),
            "Scene 1: A\nQ: Why?\nSay so.\nsteps: 0\nWilf\nanswer: Seven\n"
        );
    }
}
