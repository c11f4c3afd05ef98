//! What the stage does for each of its commands.

use std::path::{Path, PathBuf};

use super::invocation::{is_the_stages, takes_file};
use super::journal::Entry;
use super::{Effect, Errand, Invocation, Opening, Session, lesson_file, link};
use crate::stage::context::{Command, Event, Result, Travel};
use crate::stage::overlay::{Reply, Sheet};

const NO_SITE: &str =
    "A QR code needs the sketches on the web. Run: cargo run -- serve --class, or give --site URL.";

impl Session {
    /// Returns whether the input goes on to what is under the overlay.
    pub(super) fn follow(&mut self, reply: Reply) -> bool {
        if let Some(command) = reply.command {
            self.obey(command);
        }
        reply.passes
    }

    pub(super) fn obey(&mut self, command: Command) {
        self.show_hands();
        let mut send = |errand| self.effects.push(Effect::Errand(errand));
        match command {
            Command::Save => send(Errand::SavePicture),
            Command::Record => {
                send(Errand::Record);
                self.overlay.close_sheet();
            }
            Command::KeepParameters => send(Errand::KeepParameters),
            Command::AddScene => send(Errand::AddScene {
                lines: lesson_file::spell(&self.run.title(), &self.run.state_options()),
                file: self.lesson.as_ref().and_then(|lesson| lesson.file.clone()),
            }),
            Command::Act(action, answer) => drop(self.run.apply(Entry::Act(action, answer))),
            Command::Travel(travel) => self.travel(travel),
            Command::Remote(travel) => self.use_remote(travel),
            Command::Help => self.overlay.toggle(Sheet::Help),
            Command::Settings => self.overlay.toggle(Sheet::Settings),
            Command::FullScreen => self.set_full_screen(true),
            Command::ToggleFullScreen => self.set_full_screen(!self.is_full_screen),
            Command::Close => self.close_innermost(),
            Command::MoveFocus => self.move_focus(false),
            Command::Play => self.run.play(),
            Command::Step => {
                self.run.is_paused = true;
                self.take_step();
            }
            Command::Share => self.share(),
            Command::Open { option, file } => self.open(self.opening_with(&option, &file)),
            Command::SetParameter(index, value) => self.run.set_parameter(index, value),
            Command::ResetParameters => {
                for index in 0..self.run.stage.parameters.len() {
                    self.run.set_parameter(index, self.run.stage.parameters[index].default);
                }
            }
            Command::SetSeed(seed) => self.run.set_seed(seed),
            Command::SetTheme(choice) => {
                self.run.stage.theme_choice = choice;
                self.read_theme();
            }
            Command::ToggleAnimation => self.run.stage.animates ^= true,
            Command::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn set_full_screen(&mut self, on: bool) {
        self.is_full_screen = on;
        self.effects.push(Effect::FullScreen(on));
    }

    /// A remote has no other way to close an alert, so travelling closes it.
    fn travel(&mut self, travel: Travel) {
        if let Some(dialog) = self.run.controls().dialog {
            self.obey(dialog.close.command());
        }
        self.run.travel(travel);
    }

    /// In a lesson, it takes the scene's steps and then goes to another scene.
    fn use_remote(&mut self, travel: Travel) {
        let by = if travel == Travel::Back { -1 } else { 1 };
        match self.lesson.as_mut().map(|lesson| (lesson.step(by), lesson.now)) {
            Some((false, now)) => self.go_to_scene(now.wrapping_add_signed(by)),
            _ => self.travel(travel),
        }
    }

    fn go_to_scene(&mut self, index: usize) {
        self.release_buttons();
        let Some(lesson) = &mut self.lesson else { return };
        match lesson.go_to(index, &mut self.run, self.around) {
            Ok(true) => self.begin_run(),
            Ok(false) => self.run.stage.notify(if index == usize::MAX {
                "This is the first scene."
            } else {
                "That was the last scene."
            }),
            Err(error) => self.run.stage.notify(error.to_string()),
        }
    }

    fn close_innermost(&mut self) {
        if self.overlay.close_sheet() {
            return;
        }
        let controls = self.run.controls();
        match (controls.dialog, controls.escape) {
            (Some(dialog), _) => self.obey(dialog.close.command()),
            _ if self.run.stage.focus.take().is_some() => {}
            (None, Some(action)) => self.obey(action.command()),
            (None, None) => self.set_full_screen(false),
        }
    }

    fn share(&mut self) {
        let Some(site) = &self.site else { return self.run.stage.notify(NO_SITE) };
        let page = format!("{site}{}/", self.run.program.about.name);
        match link::fragment(&self.run.shared_options()) {
            Ok(fragment) => {
                let link = format!("{page}#{fragment}");
                self.effects.push(Effect::Copy(link.clone()));
                self.overlay.toggle(Sheet::share(page, &link));
            }
            Err(error) => self.run.stage.notify(error.to_string()),
        }
    }

    /// A file that the sketch does not listen for goes to whichever option can read it.
    pub(super) fn dropped(&mut self, file: PathBuf) -> bool {
        if self.deliver(Event::FileDropped(file.clone())) {
            return true;
        }
        let tried = self
            .run
            .invocation
            .file_options()
            .into_iter()
            .map(|option| (self.opening_with(&option, &file), option));
        let (mut good, mut bad): (Vec<_>, Vec<_>) = tried.partition(|(opening, _)| opening.is_ok());
        bad.truncate(1);
        if good.len() > 1 {
            self.overlay
                .toggle(Sheet::Open(file, good.into_iter().map(|(_, option)| option).collect()));
        } else if let Some((opening, _)) = good.pop().or(bad.pop()) {
            self.open(opening);
        }
        true
    }

    /// The sketch begun again with one more file. A theme leaves the state as it is.
    fn opening_with(&self, option: &str, file: &Path) -> Result<Opening> {
        let run = &self.run;
        let files =
            run.invocation.words(Path::new(""), |given| takes_file(given) && !is_the_stages(given));
        let mut words = match option {
            "theme" => self.resume_options(),
            _ if format!("--{option}") == run.invocation.flag("lesson") => run.look_options(),
            _ => [files, run.look_options()].concat(),
        };
        words.push(format!("--{option}={}", file.display()));
        let opening = Opening::new(
            run.program.clone(),
            Invocation::parse(&run.program, &words)?,
            self.around,
        )?;
        if opening.run.only_prints() {
            return Err(crate::stage::context::Error::input(format!(
                "{} is nothing that this sketch can show.",
                file.display()
            )));
        }
        Ok(opening)
    }

    fn open(&mut self, opening: Result<Opening>) {
        self.overlay.close_sheet();
        match opening {
            Ok(Opening { run, lesson, .. }) => {
                (self.run, self.lesson) = (run, lesson);
                self.begin_run();
            }
            Err(error) => self.run.stage.notify(error.to_string()),
        }
    }
}
