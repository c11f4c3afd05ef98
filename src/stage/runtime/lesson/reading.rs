//! The text of a lesson: for each scene a `title:` line, and then any of the others.

use std::fmt::Display;

use super::lines::{Part, Role, roles};
use super::option_words;
use crate::stage::context::{Error, Result};

pub const MOST_BYTES: usize = 1 << 20;
const MOST_SCENES: usize = 200;
/// In letters. More would not be read from the back of a room.
const LONGEST_TEXT: usize = 300;
/// In letters, for a scene that has nothing else on the screen.
const LONGEST_PAGE: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LessonScene {
    pub title: String,
    pub question: Option<String>,
    /// Shown only when it is asked for.
    pub answer: Option<String>,
    /// Shown in place of the sketch.
    pub text: Option<String>,
    /// Shown under the sketch. A scene has those of the one before it, unless it names its own.
    pub rules: Option<String>,
    pub options: Vec<String>,
    /// How many times the remote goes forward within the scene, before it goes to the next.
    pub steps: usize,
    /// Whether they go on from whatever the class has done, and not from where the last left off.
    pub are_steps_free: bool,
    /// The line that has its options, or else its title, from 1.
    pub line: usize,
}

pub fn mistake(file: &str, line: usize, cause: impl Display) -> Error {
    Error::input(format!("{file}, line {line}: {cause}"))
}

/// Whether a text is meant as a lesson, with or without mistakes.
pub fn is_a_lesson(text: &str) -> bool {
    let started = roles(text).filter_map(|(_, role)| match role {
        // A list of words may have a title and an "A:".
        Role::Starts(part, _) if part != Part::Answer => Some(part),
        _ => None,
    });
    let parts: Vec<Part> = started.collect();
    parts.len() > 1 && parts.contains(&Part::Title)
}

/// Tells the teacher which lines are private though they do not say so. It has none of their words,
/// as the class may see it.
pub fn word_of_lines_kept_back(text: &str) -> Option<String> {
    const MOST_NAMED: usize = 12;
    let numbered = (1_usize..).zip(roles(text));
    let kept_back = numbered.filter(|(_, (_, role))| *role == Role::KeptBack);
    let numbers: Vec<String> = kept_back.map(|(number, _)| number.to_string()).collect();
    let lines = match numbers.len() {
        0 => return None,
        1 => format!("Line {} of the lesson is", numbers[0]),
        2..=MOST_NAMED => format!("Lines {} of the lesson are", numbers.join(", ")),
        count => format!(
            "{count} lines of the lesson, from line {} on, are",
            numbers[0]
        ),
    };
    Some(format!(
        "{lines} kept private. To show a line, start it with Question:"
    ))
}

/// Refuses a text that would not open again.
pub fn check(file: &str, text: &str, sketch: &str) -> Result {
    if text.len() > MOST_BYTES {
        return Err(Error::input(format!(
            "{file} is full; start another lesson"
        )));
    }
    parse(file, text, sketch).map(drop)
}

pub fn parse(file: &str, text: &str, sketch: &str) -> Result<Vec<LessonScene>> {
    let mut reader = Reader {
        sketch,
        scenes: Vec::new(),
        parts: Vec::new(),
    };
    for (number, (_, role)) in (1..).zip(roles(text)) {
        reader
            .read(number, role)
            .map_err(|cause| mistake(file, number, cause))?;
    }
    if reader.scenes.is_empty() {
        return Err(Error::input(format!(
            "{file}: has no scenes; start one with a line such as \"title: Warm up\""
        )));
    }
    Ok(reader.scenes)
}

struct Reader<'a> {
    sketch: &'a str,
    scenes: Vec<LessonScene>,
    /// Those that the last scene has so far.
    parts: Vec<Part>,
}

impl Reader<'_> {
    fn read(&mut self, number: usize, role: Role) -> Result<(), String> {
        match role {
            Role::Nothing | Role::KeptBack => Ok(()),
            Role::Starts(Part::Title, title) => self.start_scene(number, title),
            Role::Starts(part, value) => self.start_part(number, part, value),
            Role::Continues(part, more) => self.add(number, part, more),
            // A closing window prints this, and then the same options as a resume: line.
            Role::Command(command) => self.add(number, Part::Resume, command),
        }
    }

    fn start_scene(&mut self, number: usize, title: &str) -> Result<(), String> {
        if self.scenes.len() == MOST_SCENES {
            return Err(format!(
                "a lesson has at most {MOST_SCENES} scenes; split it"
            ));
        }
        if title.is_empty() {
            return Err("the title is empty; write one".to_owned());
        }
        self.parts.clear();
        let rules = self.scenes.last().and_then(|scene| scene.rules.clone());
        self.scenes.push(LessonScene {
            rules,
            ..LessonScene::default()
        });
        self.start_part(number, Part::Title, title)
    }

    fn start_part(&mut self, number: usize, part: Part, value: &str) -> Result<(), String> {
        if self.parts.contains(&part) && !part.goes_over_lines() {
            let name = part.name();
            return Err(format!(
                "this scene has a {name}: line already; start another with title:"
            ));
        }
        if part == Part::RulesCard
            && !self.parts.contains(&part)
            && let Some(scene) = self.scenes.last_mut()
        {
            scene.rules = None;
        }
        self.parts.push(part);
        self.add(number, part, value)
    }

    fn add(&mut self, number: usize, part: Part, value: &str) -> Result<(), String> {
        let Some(scene) = self.scenes.last_mut() else {
            return match part {
                Part::Notes => Ok(()),
                _ => Err("a scene starts with its title; put a title: line above this".to_owned()),
            };
        };
        match part {
            Part::Title => {
                check_length(value, LONGEST_TEXT)?;
                scene.title = value.to_owned();
                scene.line = number;
            }
            Part::Question => add_line(&mut scene.question, value, LONGEST_TEXT)?,
            Part::Answer => add_line(&mut scene.answer, value, LONGEST_TEXT)?,
            Part::RulesCard => add_line(&mut scene.rules, value, LONGEST_TEXT)?,
            Part::Text => add_line(&mut scene.text, value, LONGEST_PAGE)?,
            // They are for whoever reads the file, so nothing that is shown or shared can have them.
            Part::Notes => {}
            Part::Steps => {
                let lower_case = value.to_lowercase();
                let before_free = lower_case.strip_suffix("free");
                scene.are_steps_free = before_free.is_some();
                scene.steps = before_free
                    .map_or(value, |number| number.trim_end_matches([' ', ',']))
                    .parse()
                    .map_err(|_| "give the steps as a whole number")?;
            }
            Part::Resume => {
                let words = option_words::split(value, self.sketch);
                scene.options = words.ok_or("a quote is not closed; close it")?;
                scene.line = number;
            }
        }
        if scene.text.is_some() && (!scene.options.is_empty() || scene.steps > 0) {
            return Err(
                "a scene with text: shows no sketch; leave out its resume: and steps:, or \
                        make the text a question:"
                    .to_owned(),
            );
        }
        Ok(())
    }
}

fn add_line(text: &mut Option<String>, line: &str, longest: usize) -> Result<(), String> {
    match text {
        _ if line.is_empty() => return Ok(()),
        Some(text) => *text += &format!("\n{line}"),
        None => *text = Some(line.to_owned()),
    }
    check_length(text.as_deref().unwrap_or_default(), longest)
}

fn check_length(text: &str, longest: usize) -> Result<(), String> {
    if text.chars().count() > longest {
        return Err(format!("this is over {longest} letters; shorten it"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn titles(text: &str) -> Vec<String> {
        let scenes = parse("mine", text, "dots").unwrap();
        scenes.into_iter().map(|scene| scene.title).collect()
    }

    #[test]
    fn headings_and_numbering_are_passed_over() {
        let lessons = [
            "Class 8: Spots – Friday\n\nTitle: A\nTitle: B",
            "Subject: Art\n1. Title: A\n2)\tTitle: B",
            "Scene 1\nTitle: A\n\nScene 2:\n• title : B",
            "Scene 1: A\nSlide 2: Title: B",
            "Title 1: A\nNotes: Bring: pens\nand paper\nTip: sit down\nTITLE 2: B",
        ];
        for lesson in lessons {
            assert_eq!(titles(lesson), ["A", "B"], "{lesson}");
        }
    }

    #[test]
    fn a_question_an_answer_and_a_text_go_on_over_lines() {
        let lesson = "title: A\nquestion: Why?\n1. Tell a friend.\nanswer:\nBecause.\n\
                      title: B\ntext: One\n\nTwo";
        let scenes = parse("mine", lesson, "dots").unwrap();
        assert_eq!(
            scenes[0].question.as_deref(),
            Some("Why?\n1. Tell a friend.")
        );
        assert_eq!(scenes[0].answer.as_deref(), Some("Because."));
        assert_eq!(scenes[1].text.as_deref(), Some("One\nTwo"));
    }

    #[test]
    fn a_label_of_any_form_is_private_with_the_lines_that_follow_it() {
        let labelled = [
            "Hint: Wilf",
            "Teacher notes: Wilf",
            "Note for the assistant on the first Monday of term:Wilf",
            "Support (group 2): Wilf",
            "• SEN – Wilf",
            "Watch out - Wilf",
            "Careful—Wilf",
            "Support\tWilf",
            "[Teacher] Wilf",
            "(Wilf needs help)",
            "N.B. Wilf",
            "Table 3: Wilf",
            "Differentiation:",
        ];
        for line in labelled {
            let lesson = format!("title: A\nQ: Why?\n{line}\nand Wilf\nA – 7\nQ2: How?");
            let scene = parse("mine", &lesson, "dots").unwrap().remove(0);
            assert_eq!(scene.question.unwrap(), "Why?\nHow?", "{line}");
            assert_eq!(scene.answer.unwrap(), "7", "{line}");
            let word = word_of_lines_kept_back(&lesson).unwrap();
            assert!(word.starts_with("Lines 3, 4 of"), "{word}");
        }
    }

    #[test]
    fn a_ratio_a_sum_and_a_lettered_question_have_no_label() {
        let question = "Well?\nIs it 3:4?\nWhat is 7 - 3?\n(a) Why is it well-known?";
        let lesson = format!("title: A\nquestion: {question}");
        let scene = parse("mine", &lesson, "dots").unwrap().remove(0);
        assert_eq!(scene.question.unwrap(), question);
        assert_eq!(word_of_lines_kept_back(&lesson), None);
    }

    #[test]
    fn both_lines_that_a_closing_window_prints_can_be_pasted() {
        let lesson = "title: A\ncargo run --example dots -- --seed 4\nresume: --seed 4";
        let scenes = parse("mine", lesson, "dots").unwrap();
        assert_eq!(scenes[0].options, ["--seed", "4"]);
    }

    #[test]
    fn a_mistake_names_its_line() {
        let too_many = "title: a\n".repeat(MOST_SCENES + 1);
        let mistakes = [
            ("resume: --x", 1),
            ("title: a\nresume: 'x", 2),
            ("title: a\nresume:\nresume:", 3),
            ("title: a\nsteps: two", 2),
            ("title: a\ntext: b\nresume: --seed 1", 3),
            (&too_many, MOST_SCENES + 1),
        ];
        for (text, line) in mistakes {
            let error = parse("mine", text, "dots").unwrap_err().to_string();
            assert!(
                error.starts_with(&format!("mine, line {line}: ")),
                "{error}"
            );
        }
    }
}
