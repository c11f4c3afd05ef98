//! Builds a link from what the sketch has understood. No file's own bytes, and no folder's name,
//! can get into one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::fragment::{LinkFiles, fragment_of, too_long};
use crate::stage::context::{Error, Event, Purpose, Result, without_warnings};
use crate::stage::runtime::journal::{Entry, Timed};
use crate::stage::runtime::lesson::{Lesson, LessonScene, spell_scene};
use crate::stage::runtime::options::{Invocation, StageOption, split_options};
use crate::stage::runtime::run::{Run, spelling};
use crate::user_files::{self, SharedForm};

/// No journal that is longer fits in a link, so none is packed only to find that out.
const MOST_ENTRIES: usize = 40_000;

#[derive(Clone, Default)]
pub struct LinkMaker {
    files: LinkFiles,
    /// The name that each file has in the link.
    names: BTreeMap<PathBuf, String>,
    /// The name of the lesson, and all of its scenes' files, once they are in `files`.
    lesson: Option<String>,
    needs_bans: bool,
}

impl LinkMaker {
    /// For links with this `lesson` round their state. `run` is any run of its sketch.
    pub fn with_lesson(lesson: &Lesson, run: &Run) -> Result<Self> {
        let mut maker = Self::default();
        let Some(file) = &lesson.file else {
            maker.lesson = Some(lesson.name.clone());
            return Ok(maker);
        };
        let mut text = String::new();
        for scene in &lesson.scenes {
            text += &spell_scene(&maker.pupils_scene(scene, run)?);
        }
        maker.lesson = Some(maker.add_file(file, text.into_bytes()));
        Ok(maker)
    }

    fn pupils_scene(&mut self, scene: &LessonScene, shown: &Run) -> Result<LessonScene> {
        let program = shown.program.clone();
        let invocation = Invocation::parse(&program, &scene.options)?;
        let run = without_warnings(|| Run::start(program, invocation, shown.around.for_trial()))?;
        let look = run.invocation.stage_words(|option| {
            let ours = [
                StageOption::Theme,
                StageOption::NoAnimation,
                StageOption::Bare,
            ];
            StageOption::is_any(&ours, option)
        });
        Ok(LessonScene {
            options: self.state_of(&run, Purpose::LinkToScreen, look)?,
            ..scene.clone()
        })
    }

    /// The fragment for a `run`, with more options such as its `look`.
    pub fn fragment(
        mut self,
        run: &Run,
        purpose: Purpose,
        look: Vec<String>,
        lesson: Option<&Lesson>,
    ) -> Result<String> {
        let mut options = self.state_of(run, purpose, look)?;
        if let (Some(lesson), Some(name)) = (lesson, &self.lesson) {
            options.extend(lesson.place_under_name(name, &run.invocation));
        }
        if self.needs_bans {
            options.extend(spelling::bans(run, &run.stage.banned_words()?));
        }
        fragment_of(&options, &self.files)
    }

    fn state_of(&mut self, run: &Run, purpose: Purpose, look: Vec<String>) -> Result<Vec<String>> {
        if run.journal.entries().len() > MOST_ENTRIES {
            return Err(too_long());
        }
        self.needs_bans |= run.stage.requests.asks_for_banned_words.get();
        let mut forms = run.shared_forms.clone();
        // A theme is read outside the run. One that has gone bad since has no form, and is refused.
        if run.stage.theme_choice.load().is_ok() {
            forms.extend(user_files::take_shared_forms());
        }
        let file_options = run.invocation.file_options();
        let mut options = Vec::new();
        for option in split_options(&[spelling::state(run, purpose), look].concat()) {
            options.extend(self.with_files_carried(option, &file_options, &forms)?);
        }
        let entries: Vec<Timed> = run.journal.entries().iter().map(without_folder).collect();
        options.extend(spelling::input(run, &entries));
        Ok(options)
    }

    fn with_files_carried(
        &mut self,
        option: &[String],
        file_options: &[String],
        forms: &BTreeMap<PathBuf, SharedForm>,
    ) -> Result<Vec<String>> {
        let mut words: Vec<String> = option[0].splitn(2, '=').map(str::to_owned).collect();
        if !file_options
            .iter()
            .any(|name| words[0] == format!("--{name}"))
        {
            return Ok(option.to_vec());
        }
        words.extend_from_slice(&option[1..]);
        for value in &mut words[1..] {
            let file = user_files::from_anywhere(value.as_ref());
            if let Some(form) = forms.get(&file) {
                *value = self.add_file(&file, form());
            } else if Path::new(value).is_absolute() || user_files::opened().contains(&file) {
                return Err(Error::input(format!(
                    "{} cannot travel in a link.",
                    name_of(&file)
                )));
            }
        }
        Ok(words)
    }

    /// Gives the file's name in the link. Two from different folders get different names.
    fn add_file(&mut self, file: &Path, bytes: Vec<u8>) -> String {
        if let Some(name) = self.names.get(file) {
            return name.clone();
        }
        let mut name = name_of(file);
        while self.files.contains_key(&name) || name.starts_with('-') {
            name.insert(0, '_');
        }
        self.names.insert(file.to_owned(), name.clone());
        self.files.insert(name.clone(), bytes);
        name
    }
}

fn name_of(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

fn without_folder(timed: &Timed) -> Timed {
    match timed.entry() {
        Entry::Event(Event::FileDropped(file)) => {
            let event = Event::FileDropped(name_of(file).into());
            Timed(timed.time(), Entry::Event(event))
        }
        _ => timed.clone(),
    }
}
