//! A lesson that is open: its scenes, and how far it has come.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::reading::{self, LessonScene, mistake};
use crate::files::{document, user_files};
use crate::stage::context::{Error, Result, warn, without_warnings};
use crate::stage::overlay::Caption;
use crate::stage::runtime::options::{Invocation, StageOption, command_for};
use crate::stage::runtime::program::Program;
use crate::stage::runtime::run::{Run, Surroundings};

pub struct Lesson {
    /// What `--lesson` finds it by, from any folder.
    pub name: String,
    /// `None` if it comes with the sketch.
    pub file: Option<PathBuf>,
    pub scenes: Vec<LessonScene>,
    /// Which scene is shown, from 0.
    pub now: usize,
    /// How many of that scene's steps have been taken.
    pub steps_taken: usize,
    /// Its own file, and those that its scenes name.
    pub files_read: BTreeSet<PathBuf>,
}

impl Lesson {
    /// Tries every scene, so that no mistake waits for the class to meet it.
    pub fn open(program: &Rc<Program>, name: &str, around: &Surroundings) -> Result<Self> {
        let mut files_read = BTreeSet::new();
        let try_all = || Self::try_all(program, name, &around.for_trial());
        let lesson = user_files::noting_reads(&mut files_read, try_all)?;
        Ok(Self {
            files_read,
            ..lesson
        })
    }

    fn try_all(program: &Rc<Program>, name: &str, around: &Surroundings) -> Result<Self> {
        let built_in = program.lessons.iter().find(|(own, _)| *own == name);
        let file = built_in
            .is_none()
            .then(|| user_files::from_anywhere(name.as_ref()));
        let text = match built_in {
            Some((_, text)) => (*text).to_owned(),
            None => Self::read(program, name)?,
        };
        let folder = file
            .as_deref()
            .and_then(Path::parent)
            .unwrap_or(Path::new(""));
        let mut scenes = reading::parse(name, &text, program.about.name)?;
        if let Some(word) = reading::word_of_lines_kept_back(&text) {
            warn(word);
        }
        for scene in &mut scenes {
            // A scene's warnings come again when it is shown.
            let tried = without_warnings(|| try_scene(program, &scene.options, folder, around));
            scene.options = tried.map_err(|cause| mistake(name, scene.line, cause))?;
        }
        Ok(Self {
            name: file
                .as_ref()
                .map_or(name.to_owned(), |file| file.display().to_string()),
            file,
            now: 0,
            steps_taken: 0,
            files_read: BTreeSet::new(),
            scenes,
        })
    }

    pub fn read(program: &Program, name: &str) -> Result<String> {
        if user_files::exists(name.as_ref()) {
            let lines = document::lines(name.as_ref(), reading::MOST_BYTES);
            return Ok(lines.map_err(Error::input)?.join("\n"));
        }
        let own: String = program
            .lessons
            .iter()
            .map(|(own, _)| format!("{own} or "))
            .collect();
        Err(Error::input(format!(
            "there is no lesson {name}; give --lesson {own}the name of a file"
        )))
    }

    pub fn scene(&self) -> &LessonScene {
        &self.scenes[self.now]
    }

    /// `number` counts from 1, as `--scene` does.
    pub fn index_of(&self, number: usize) -> Result<usize> {
        let count = self.scenes.len();
        if (1..=count).contains(&number) {
            return Ok(number - 1);
        }
        Err(Error::input(format!(
            "there is no scene {number}; give --scene a number from 1 to {count}"
        )))
    }

    /// Counts so many `steps` as taken, or all that the scene has.
    pub fn take_steps(&mut self, steps: usize) {
        self.steps_taken = steps.min(self.scene().steps);
    }

    pub fn has_steps_left(&self) -> bool {
        self.steps_taken < self.scene().steps
    }

    pub fn caption(&self) -> Caption<'_> {
        let scene = self.scene();
        Caption {
            title: &scene.title,
            question: scene.question.as_deref(),
            answer: scene.answer.as_deref(),
            rules: scene.rules.as_deref(),
            text: scene.text.as_deref(),
            index: self.now,
            count: self.scenes.len(),
            steps: scene.steps,
            steps_taken: self.steps_taken,
        }
    }

    /// The options that say where in which lesson we are.
    pub fn place(&self, invocation: &Invocation) -> Vec<String> {
        self.place_under_name(&self.name, invocation)
    }

    pub fn place_under_name(&self, name: &str, invocation: &Invocation) -> Vec<String> {
        let mut options = self.start_of_scene(name, invocation);
        options.push(invocation.flag(StageOption::InScene));
        options.push(format!("{},{}", self.now + 1, self.steps_taken));
        options
    }

    /// The options that open the present scene as it is written.
    pub fn start_of_scene(&self, name: &str, invocation: &Invocation) -> Vec<String> {
        vec![
            invocation.flag(StageOption::Lesson),
            name.to_owned(),
            invocation.flag(StageOption::Scene),
            (self.now + 1).to_string(),
        ]
    }
}

impl LessonScene {
    pub fn has_own_theme(&self) -> bool {
        self.options.iter().any(|option| option == "--theme")
    }
}

/// A scene's options, with its files named from anywhere, if the sketch can start with them.
fn try_scene(
    program: &Rc<Program>,
    options: &[String],
    folder: &Path,
    around: &Surroundings,
) -> Result<Vec<String>> {
    let invocation = Invocation::parse_in(folder, program, &with_known_names(program, options)?)?;
    invocation.refuse_unless_a_state("a scene")?;
    // A pasted resume line may be from another lesson, or from a window of another size.
    let words = invocation.words(|option| {
        !StageOption::is_any(&StageOption::OF_THE_LESSON, option)
            && !StageOption::is_any(&StageOption::OF_THE_WINDOW, option)
    });
    let invocation = Invocation::parse(program, &words)?;
    let missing_file = invocation.missing_file();
    match Run::start(program.clone(), invocation, around.clone()) {
        Ok(run) if run.only_prints() => Err(Error::input(
            "these options print and show nothing; give those of a resume line",
        )),
        Ok(_) => Ok(words),
        Err(error) => Err(missing_file.map_or(error, |name| no_such_file(&name))),
    }
}

/// Word gives a capital to an option that starts a line.
fn with_known_names(program: &Program, options: &[String]) -> Result<Vec<String>> {
    let command = command_for(program)?;
    let respell = |word: &String| {
        let typed = word.strip_prefix("--")?.split('=').next()?;
        let mut names = command
            .get_arguments()
            .filter_map(|option| option.get_long());
        let known = names.find(|name| *name == typed.to_lowercase())?;
        Some(word.replacen(typed, known, 1))
    };
    Ok(options
        .iter()
        .map(|word| respell(word).unwrap_or(word.clone()))
        .collect())
}

fn no_such_file(name: &str) -> Error {
    let advice = if cfg!(target_family = "wasm") {
        "open it on this page first, or together with the lesson"
    } else {
        "put it beside the lesson, or mend its name"
    };
    Error::input(format!("the file {name} is not there; {advice}"))
}
