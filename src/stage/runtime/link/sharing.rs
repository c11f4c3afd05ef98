//! Builds a link from what the sketch has understood. No file's own bytes or name can get into one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::fragment::{LinkFiles, fragment_of, too_long};
use crate::files::user_files;
use crate::stage::context::{Error, Event, Purpose, Result};
use crate::stage::runtime::journal::{Entry, Timed};
use crate::stage::runtime::lesson::{Lesson, spell_for_pupils};
use crate::stage::runtime::options::StageOption;
use crate::stage::runtime::run::{Run, spelling};
use crate::stage::runtime::work::Work;

/// No journal that is longer fits in a link, so none is packed only to find that out.
const MOST_ENTRIES: usize = 40_000;
const LESSON_FILE: &str = "lesson.txt";
const LOOK_OF_A_SCENE: [StageOption; 3] = [
    StageOption::Theme,
    StageOption::NoAnimation,
    StageOption::Bare,
];

/// Spells the parts of one link, and gathers the files that they name.
#[derive(Clone, Default)]
pub struct LinkMaker {
    files: LinkFiles,
    /// The name that each file has in the link.
    names: BTreeMap<PathBuf, String>,
}

impl LinkMaker {
    /// Takes in all of a lesson's scenes, and gives its name in the link.
    pub fn add_lesson(&mut self, lesson: &Lesson, work: &Work) -> Result<String> {
        let mut text = String::new();
        for (index, scene) in lesson.scenes.iter().enumerate() {
            let before = lesson.scenes[..index].last();
            text += &spell_for_pupils(scene, before, &self.scene_as_written(index, work)?);
        }
        self.files.insert(LESSON_FILE.to_owned(), text.into_bytes());
        Ok(LESSON_FILE.to_owned())
    }

    pub fn scene_as_written(&mut self, scene: usize, work: &Work) -> Result<Vec<String>> {
        let run = work.try_scene(scene)?;
        let is_look = |option: &clap::Arg| StageOption::is_any(&LOOK_OF_A_SCENE, option);
        self.whole_state(&run, run.invocation.stage_words(is_look))
    }

    pub fn task(&mut self, run: &Run) -> Result<Vec<String>> {
        self.with_files_carried(run, &spelling::task(run))
    }

    /// With all of its moves and input, and more options such as its `look`.
    pub fn whole_state(&mut self, run: &Run, look: Vec<String>) -> Result<Vec<String>> {
        if run.journal.entries().len() > MOST_ENTRIES {
            return Err(too_long());
        }
        let state = [spelling::state(run, Purpose::Link), look].concat();
        let mut options = self.with_files_carried(run, &state)?;
        let entries = run.journal.entries().iter();
        let entries: Vec<Timed> = entries.map(|timed| self.without_names(timed)).collect();
        options.extend(spelling::input(run, &entries));
        Ok(options)
    }

    /// The `options` must have been spelled by this maker.
    pub fn fragment(self, mut options: Vec<String>, run: &Run) -> Result<String> {
        if run.stage.list_file.is_some() {
            options.extend(spelling::kept_list(run, &run.stage.kept_list()?));
        }
        fragment_of(&options, &self.files)
    }

    fn with_files_carried(&mut self, run: &Run, options: &[String]) -> Result<Vec<String>> {
        let mut forms = run.shared_forms.clone();
        // A theme is read outside the run. One that has gone bad since has no form, and is refused.
        if run.stage.theme_choice.load().is_ok() {
            forms.extend(user_files::take_shared_forms());
        }
        spelling::with_files_renamed(run, options, |option, value| {
            let file = user_files::from_anywhere(value);
            if let Some(form) = forms.get(&file) {
                return Ok(Some(self.add_file(option, &file, form())));
            }
            if value.is_absolute() || user_files::opened().contains(&file) {
                let name = file.file_name().unwrap_or_default().display();
                return Err(Error::input(format!("{name} cannot travel in a link.")));
            }
            Ok(None)
        })
    }

    /// Gives the file's name in the link, which says only what it is for.
    fn add_file(&mut self, option: &str, file: &Path, bytes: Vec<u8>) -> String {
        if let Some(name) = self.names.get(file) {
            return name.clone();
        }
        let name = with_ending_of(file, &format!("{option}-{}", self.names.len() + 1));
        self.names.insert(file.to_owned(), name.clone());
        self.files.insert(name.clone(), bytes);
        name
    }

    fn without_names(&self, timed: &Timed) -> Timed {
        let Entry::Event(Event::FileDropped(file)) = timed.entry() else {
            return timed.clone();
        };
        let name = match self.names.get(&user_files::from_anywhere(file)) {
            Some(name) => name.clone(),
            None => with_ending_of(file, "file"),
        };
        Timed(timed.time(), Entry::Event(Event::FileDropped(name.into())))
    }
}

/// What follows the last dot is kept only if it is short, since in `Class.Amira` it is no ending.
fn with_ending_of(file: &Path, stem: &str) -> String {
    const LONGEST_ENDING: usize = 4;
    match file.extension().filter(|own| own.len() <= LONGEST_ENDING) {
        Some(ending) => format!("{stem}.{}", ending.display()),
        None => stem.to_owned(),
    }
}
