//! The lesson that a teacher makes in the window. Each edit is written to its file and then shown,
//! so what is edited, shown, saved and shared is one thing.

use std::path::{Path, PathBuf};

use super::presentation::Presentation;
use crate::files::user_files::{self, as_file_name};
use crate::stage::context::{Error, LessonEdit, Purpose, Result};
use crate::stage::overlay::{OwnLesson, StagePanel};
use crate::stage::runtime::lesson::{self, Lesson, Outline};
use crate::stage::runtime::messages::{Effect, FileRequest, LessonFiles};
use crate::stage::runtime::options::{StageOption, shorten};
use crate::stage::runtime::run::{Run, spelling};
use crate::stage::runtime::work::{Work, editing};

/// No larger file is compared with its namesake.
const LARGEST_NAMED_FILE: usize = 256 << 20;
const WORD_PROCESSORS: [&str; 3] = ["docx", "odt", "rtf"];

/// The one that is open, or else one in the current folder.
fn file_of(work: &Work) -> PathBuf {
    let name = format!("{}-lesson.txt", as_file_name(work.run.program.about.name));
    let open = work.lesson.as_ref().and_then(|lesson| lesson.file.clone());
    open.unwrap_or_else(|| user_files::from_anywhere(name.as_ref()))
}

/// It is read afresh, as an editor may have saved it since.
fn text_of(work: &Work) -> Result<String> {
    let file = file_of(work);
    user_files::uncover(&file);
    let name = file.to_string_lossy();
    if user_files::exists(&file) {
        Lesson::read(&work.run.program, &name)
    } else if cfg!(target_family = "wasm") {
        (work.run.around.services.load)(&name)
    } else {
        Ok(String::new())
    }
}

pub fn arrange(shown: &mut Presentation) {
    let text = match text_of(&shown.work) {
        Ok(text) => text,
        Err(error) => return shown.overlay.tell(error),
    };
    let outline = Outline::of(&text);
    let panel = StagePanel::OwnLesson(OwnLesson {
        file: file_of(&shown.work),
        scenes: (0..outline.scenes.len())
            .map(|index| outline.words_of(index))
            .collect(),
        kept_back: lesson::word_of_lines_kept_back(&text),
        can_undo: text_before(shown).is_some(),
    });
    shown.overlay.open(panel);
}

fn text_before(shown: &Presentation) -> Option<&String> {
    let (file, text) = shown.lesson_before.as_ref()?;
    (*file == file_of(&shown.work)).then_some(text)
}

pub fn edit(shown: &mut Presentation, edit: LessonEdit) {
    match edited(shown, edit) {
        Ok(files) => write(shown, files),
        Err(error) => shown.overlay.tell(error),
    }
}

fn write(shown: &mut Presentation, files: LessonFiles) {
    shown.overlay.close_panel();
    shown.tell_keeper();
    shown
        .effects
        .push(Effect::Files(FileRequest::WriteLesson(files)));
}

fn edited(shown: &mut Presentation, edit: LessonEdit) -> Result<LessonFiles> {
    let run = &shown.work.run;
    let before = text_of(&shown.work)?;
    let mut outline = Outline::of(&before);
    let mut files = LessonFiles {
        file: as_plain_text(file_of(&shown.work))?,
        ..LessonFiles::default()
    };
    let count = outline.scenes.len();
    match edit {
        LessonEdit::Add { title, question } => {
            let title = if title.trim().is_empty() {
                run.title()
            } else {
                title
            };
            outline.add(&title, &question, &new_scene(run, &mut files)?);
        }
        LessonEdit::Reword(index, words) if index < count => outline.reword(index, &words),
        LessonEdit::Swap(index) if index + 1 < count => outline.scenes.swap(index, index + 1),
        LessonEdit::Remove(index) if index < count => drop(outline.scenes.remove(index)),
        LessonEdit::Undo => outline = Outline::of(text_before(shown).unwrap_or(&before)),
        _ => {
            return Err(Error::input(
                "That scene is no longer in the lesson's file.",
            ));
        }
    }
    files.text = outline.text();
    if !outline.scenes.is_empty() {
        lesson::check(&name_of(&files.file), &files.text, run.program.about.name)?;
    }
    shown.lesson_before = Some((files.file.clone(), before));
    Ok(files)
}

/// A word processor's file is left as it is, and the lesson goes on in a text file beside it.
fn as_plain_text(file: PathBuf) -> Result<PathBuf> {
    let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
    if !WORD_PROCESSORS.iter().any(|known| ending == *known) {
        return Ok(file);
    }
    let plain = file.with_extension("txt");
    if user_files::exists(&plain) {
        return Err(Error::input(format!(
            "The changed lesson would replace {}. Open that file, or move it away.",
            name_of(&plain)
        )));
    }
    Ok(plain)
}

/// The options for a scene of this `run`. Whatever they name is to go beside the lesson.
fn new_scene(run: &Run, files: &mut LessonFiles) -> Result<Vec<String>> {
    files.is_scene_added = true;
    let state = spelling::whole_state(run, Purpose::Resume);
    let options = spelling::with_files_renamed(run, &state, |_, value| {
        let original = user_files::from_anywhere(value);
        if !run.files_read.contains(&original) {
            return Ok(None);
        }
        let copy = place_for_copy(&original, files);
        let name = name_of(&copy);
        files.copies.push((original, copy));
        Ok(Some(name))
    })?;
    let Some(short) = shorten(&as_file_name(run.program.about.name), &options) else {
        return Ok(options);
    };
    files.state = Some((files.file.with_file_name(&short.file_name), short.file_text));
    let flag = run.invocation.flag(StageOption::State);
    Ok([vec![flag, short.file_name], short.options].concat())
}

/// Under its own name, unless another file has that.
fn place_for_copy(original: &Path, files: &LessonFiles) -> PathBuf {
    let bytes_of =
        |file: &Path| user_files::copy_of(file, LARGEST_NAMED_FILE).map(|copy| copy.bytes);
    let is_taken = |place: &Path| {
        let is_promised = files
            .copies
            .iter()
            .any(|(from, to)| to == place && from != original);
        let has_another = user_files::exists(place) && bytes_of(place) != bytes_of(original);
        is_promised || has_another || place == files.file
    };
    let name = name_of(original);
    let mut place = files.file.with_file_name(&name);
    let mut number = 1;
    while is_taken(&place) {
        number += 1;
        place.set_file_name(format!("{number}-{name}"));
    }
    place
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}

/// Shows the lesson as it has just been written.
pub fn take_up(shown: &mut Presentation, file: &Path, is_scene_added: bool) {
    user_files::uncover(file);
    let change = editing::take_up(&mut shown.work, file, is_scene_added);
    shown.overlay.begin_scene();
    // On a page it is in no file yet, so the way to save it is shown at once.
    if is_scene_added && !cfg!(target_family = "wasm") {
        let notice = format!("Added a scene to {}. F2 has My lesson.", file.display());
        shown.overlay.tell(notice);
    } else {
        arrange(shown);
    }
    shown.take_up(change);
}

pub fn start(shown: &mut Presentation) {
    shown.overlay.close_panel();
    shown.tell_keeper();
    let change = have_at_hand(&shown.work).and_then(|file| editing::start(&mut shown.work, &file));
    shown.overlay.begin_scene();
    shown.take_up(change);
}

pub fn save(shown: &mut Presentation) {
    let file = match have_at_hand(&shown.work) {
        Ok(file) => file,
        Err(error) => return shown.overlay.tell(error),
    };
    let lesson = shown
        .work
        .lesson
        .as_ref()
        .filter(|lesson| lesson.file.is_some());
    let files = lesson.map_or(vec![file], |own| own.files_read.iter().cloned().collect());
    shown.overlay.close_panel();
    shown
        .effects
        .push(Effect::Files(FileRequest::SaveLesson(files)));
}

/// A browser keeps the lesson among its settings, where it cannot be opened by name.
fn have_at_hand(work: &Work) -> Result<PathBuf> {
    let file = file_of(work);
    if !user_files::exists(&file) {
        let held = user_files::HeldFile {
            bytes: text_of(work)?.into_bytes().into(),
            came_in_link: false,
        };
        user_files::hold(&file, held);
    }
    Ok(file)
}
