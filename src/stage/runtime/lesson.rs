//! The scenes of a lesson, and which of them is being shown.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::invocation::{is_the_stages, plain_name};
use super::lesson_file::{self, Scene, mistake};
use super::{Invocation, Program, Run, Surroundings};
use crate::stage::context::{Error, Result};
use crate::stage::overlay::Caption;
use crate::theme::{Theme, ThemeChoice};
use crate::{text_file, user_files};

/// What no scene and no link may ask for.
pub const NOT_FOR_A_STATE: [&str; 5] = ["export", "print", "json", "continue", "site"];
/// What says where in the lesson we are, and so does not count for each scene.
const OF_THE_LESSON: [&str; 4] = ["lesson", "scene", "in-scene", "continue"];

/// What the options start.
pub struct Opening {
    pub run: Run,
    pub(super) lesson: Option<Lesson>,
    pub(super) around: Surroundings,
}

pub struct Lesson {
    /// What `--lesson` finds it by, from any folder.
    name: String,
    pub file: Option<PathBuf>,
    scenes: Vec<Scene>,
    pub now: usize,
    /// How many of each scene's steps have been taken.
    steps: Vec<usize>,
    /// The scenes that have been left, as they were left.
    left: Vec<Option<Run>>,
    /// The theme of the scenes that name none.
    room: Option<(Theme, ThemeChoice)>,
}

impl Opening {
    pub fn new(program: Rc<Program>, invocation: Invocation, around: Surroundings) -> Result<Self> {
        let Some(name) = &invocation.options.lesson else {
            return Ok(Self {
                run: Run::start(program, invocation, around)?,
                lesson: None,
                around,
            });
        };
        let mut lesson = Lesson::read(&program, name, around)?;
        let (number, count) = (invocation.options.scene.unwrap_or(1), lesson.scenes.len());
        if !(1..=count).contains(&number) {
            return Err(Error::input(format!(
                "there is no scene {number}; give --scene a number from 1 to {count}"
            )));
        }
        lesson.now = number - 1;
        let invocation = match invocation.options.in_scene {
            Some((scene, steps)) if scene == number => {
                lesson.steps[lesson.now] = steps.min(lesson.scenes[lesson.now].steps);
                invocation
            }
            // With `--scene` changed in a resume line, the state in it is that of another scene.
            other => {
                let counts =
                    |option: &_| match is_the_stages(option).then(|| plain_name(option)).as_deref()
                    {
                        None | Some("seed" | "at" | "input" | "paused") => other.is_none(),
                        Some(name) => !OF_THE_LESSON.contains(&name),
                    };
                let words = [
                    lesson.scenes[lesson.now].options.clone(),
                    invocation.words(Path::new(""), counts),
                ];
                Invocation::parse(&program, &words.concat())?
            }
        };
        Ok(Self {
            run: Run::start(program, invocation, around)?,
            lesson: Some(lesson),
            around,
        })
    }
}

impl Lesson {
    /// Tries every scene, so that no mistake waits for the class to meet it.
    fn read(program: &Rc<Program>, name: &str, around: Surroundings) -> Result<Self> {
        let (text, file) = match program.lessons.iter().find(|(own, _)| *own == name) {
            Some(&(_, text)) => (text.to_owned(), None),
            None if !user_files::exists(name.as_ref()) => {
                let own: String = program
                    .lessons
                    .iter()
                    .map(|(own, _)| format!("{own} or "))
                    .collect();
                return Err(Error::input(format!(
                    "there is no lesson {name}; give --lesson {own}the name of a file"
                )));
            }
            None => (
                text_file::read(name.as_ref(), lesson_file::MOST_BYTES)?,
                Some(user_files::from_anywhere(name.as_ref())),
            ),
        };
        let folder = file
            .as_deref()
            .and_then(Path::parent)
            .unwrap_or(Path::new(""));
        let mut scenes = lesson_file::parse(name, &text)?;
        for scene in &mut scenes {
            scene.options = checked(program, &scene.options, folder, around)
                .map_err(|cause| mistake(name, scene.line, cause))?;
        }
        let name = file
            .as_ref()
            .map_or(name.to_owned(), |file| file.display().to_string());
        Ok(Self {
            name,
            file,
            now: 0,
            room: None,
            steps: vec![0; scenes.len()],
            left: scenes.iter().map(|_| None).collect(),
            scenes,
        })
    }

    /// Puts the run of scene `index` in the place of `run`, if there is such a scene.
    pub fn go_to(&mut self, index: usize, run: &mut Run, around: Surroundings) -> Result<bool> {
        let Some(scene) = self.scenes.get(index).filter(|_| index != self.now) else {
            return Ok(false);
        };
        let mut next = match self.left[index].take() {
            Some(left) => left,
            None => Run::start(
                run.program.clone(),
                Invocation::parse(&run.program, &scene.options)?,
                around,
            )?,
        };
        let (old, new) = (&run.stage, &mut next.stage);
        let has_own_theme = |scene: &Scene| scene.options.iter().any(|option| option == "--theme");
        if !has_own_theme(&self.scenes[self.now]) {
            self.room = Some((old.theme.clone(), old.theme_choice.clone()));
        }
        if let Some(room) = self.room.clone().filter(|_| !has_own_theme(scene)) {
            (new.theme, new.theme_choice) = room;
        }
        new.animates &= old.animates;
        new.is_new = false;
        self.left[std::mem::replace(&mut self.now, index)] = Some(std::mem::replace(run, next));
        Ok(true)
    }

    /// Counts a step forward or back within the scene. Returns whether it had one.
    pub fn step(&mut self, by: isize) -> bool {
        let taken = self.steps[self.now]
            .checked_add_signed(by)
            .filter(|&taken| taken <= self.scenes[self.now].steps);
        taken
            .inspect(|&taken| self.steps[self.now] = taken)
            .is_some()
    }

    pub fn caption(&self) -> Caption<'_> {
        let Scene {
            title, question, ..
        } = &self.scenes[self.now];
        Caption {
            title,
            question: question.as_deref(),
            index: self.now,
            count: self.scenes.len(),
        }
    }

    pub fn resume_options(&self, invocation: &Invocation) -> Vec<String> {
        let values = [
            ("lesson", self.name.clone()),
            ("scene", (self.now + 1).to_string()),
            (
                "in-scene",
                format!("{},{}", self.now + 1, self.steps[self.now]),
            ),
        ];
        values
            .into_iter()
            .flat_map(|(name, value)| [invocation.flag(name), value])
            .collect()
    }
}

/// A scene's options, with its files named from anywhere, if the sketch can start with them.
fn checked(
    program: &Rc<Program>,
    options: &[String],
    folder: &Path,
    around: Surroundings,
) -> Result<Vec<String>> {
    let invocation = Invocation::parse(program, options)?;
    if let Some(name) = invocation.first_of(&NOT_FOR_A_STATE) {
        return Err(Error::input(format!(
            "a scene cannot have --{name}; leave it out"
        )));
    }
    // A pasted resume line may be from another lesson, or from a window of another size.
    let is_dropped = |name: &str| {
        OF_THE_LESSON.contains(&name) || ["size", "present", "monitor"].contains(&name)
    };
    let words = invocation.words(folder, |option| {
        !(is_the_stages(option) && is_dropped(&plain_name(option)))
    });
    if Run::start(program.clone(), Invocation::parse(program, &words)?, around)?.only_prints() {
        return Err(Error::input(
            "these options print and show nothing; give those of a resume line",
        ));
    }
    Ok(words)
}
