//! What the stage does for each of its commands.

use std::path::{Path, PathBuf};

use super::invocation::{is_the_stages, takes_file};
use super::journal::Entry;
use super::{Effect, Errand, Invocation, Opening, Session, lesson_file, link};
use crate::stage::context::{Command, Error, Event, Result, Travel};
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
        let is_hurrying = self.is_hurrying();
        let mut send = |errand| self.effects.push(Effect::Errand(errand));
        match command {
            Command::Act(..) | Command::SetParameter(..) | Command::Step if is_hurrying => {}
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
            Command::Open { option, file } => self.open(&option, &file),
            Command::SetParameter(index, value) => self.run.set_parameter(index, value),
            Command::ResetParameters => {
                for index in 0..self.run.stage.parameters.len() {
                    self.run
                        .set_parameter(index, self.run.stage.parameters[index].default);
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
        match self
            .lesson
            .as_mut()
            .map(|lesson| (lesson.step(by), lesson.now))
        {
            Some((false, now)) => self.go_to_scene(now.wrapping_add_signed(by)),
            _ => {
                let before = self.run.state_options();
                self.travel(travel);
                // A scene that was resumed may have no steps to go back through.
                if by < 0 && self.lesson.is_some() && self.run.state_options() == before {
                    self.use_remote(travel);
                }
            }
        }
    }

    fn go_to_scene(&mut self, index: usize) {
        self.release_buttons();
        let Some(lesson) = &mut self.lesson else {
            return;
        };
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
        let Some(site) = &self.site else {
            return self.run.stage.notify(NO_SITE);
        };
        let page = format!("{site}{}/", self.run.program.about.name);
        let link = |options: Vec<String>| {
            link::fragment(&options).map(|fragment| format!("{page}#{fragment}"))
        };
        if ["//127.", "//localhost"]
            .iter()
            .any(|own| site.contains(own))
        {
            self.run.stage.notify("This address works on this computer alone. Open the one that serve --class gives the class.");
        }
        // The room is to have the state. The link that is copied has the lesson round it too.
        match link(self.run.shared_options()) {
            Ok(state) => {
                self.effects.push(Effect::Copy(
                    link(self.address_options()).unwrap_or(state.clone()),
                ));
                self.overlay.toggle(Sheet::share(page.clone(), &state));
            }
            Err(error) => self.run.stage.notify(error.to_string()),
        }
    }

    /// A file goes to the sketch, and to whichever option can read it.
    pub(super) fn dropped(&mut self, file: PathBuf) -> bool {
        let (was_heard, options) = (
            self.deliver(Event::FileDropped(file.clone())),
            self.run.invocation.file_options(),
        );
        let good: Vec<_> = options
            .iter()
            .filter(|option| self.opening_with(option, &file).is_ok())
            .cloned()
            .collect();
        if good.len() > 1 {
            self.overlay.toggle(Sheet::Open(file, good));
        } else if let Some(option) = good.first().or(options.first().filter(|_| !was_heard)) {
            self.open(option, &file);
        }
        true
    }

    /// The sketch begun again with one more file.
    fn opening_with(&self, option: &str, file: &Path) -> Result<Opening> {
        let run = &self.run;
        let files = run.invocation.words(Path::new(""), |given| {
            takes_file(given) && !is_the_stages(given)
        });
        let is_lesson = format!("--{option}") == run.invocation.flag("lesson");
        let mut words = [
            if is_lesson { Vec::new() } else { files },
            run.look_options(),
        ]
        .concat();
        words.push(format!("--{option}={}", file.display()));
        let opening = Opening::new(
            run.program.clone(),
            Invocation::parse(&run.program, &words)?,
            self.around,
        )?;
        if opening.run.only_prints() {
            return Err(Error::input(format!(
                "{} is nothing that this sketch can show.",
                file.display()
            )));
        }
        Ok(opening)
    }

    fn open(&mut self, option: &str, file: &Path) {
        self.overlay.close_sheet();
        match self.opening_with(option, file) {
            // A theme leaves the state as it is.
            Ok(Opening { run, .. }) if option == "theme" => {
                self.overlay.theme_file = Some(run.stage.theme_choice.clone());
                self.obey(Command::SetTheme(run.stage.theme_choice));
            }
            Ok(Opening { run, lesson, .. }) => {
                (self.run, self.lesson) = (run, lesson);
                self.begin_run();
            }
            Err(error) => self.run.stage.notify(error.to_string()),
        }
    }
}
