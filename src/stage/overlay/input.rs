//! What the pointer and the keys do to a panel.

use crate::nannou::prelude::*;

use super::look::slider_track;
use super::panel::Panel;
use super::rows::{Deed, Kind};
use super::{Bar, Overlay, Sheet, Subject};
use crate::chance::Seed;
use crate::stage::context::{Answer, Command, DialogKind, Key, next_stop, stop_towards};

/// What came of an input.
#[derive(Default)]
pub struct Reply {
    pub command: Option<Command>,
    /// Whether the input goes on to whatever is under the overlay.
    pub passes: bool,
}

impl Reply {
    const PASS: Self = Self {
        command: None,
        passes: true,
    };
}

impl From<Option<Command>> for Reply {
    fn from(command: Option<Command>) -> Self {
        Self {
            command,
            passes: false,
        }
    }
}

impl Overlay {
    pub fn press(&mut self, subject: &Subject, point: Point2) -> Reply {
        let panel = self.panel(subject);
        let is_over_bar =
            |panel: &Panel| panel.card.contains(point) || panel.is_modal && self.sheet.is_some();
        if let Some(bar) = Bar::of(subject)
            .filter(|bar| bar.rect.contains(point) && !panel.as_ref().is_some_and(is_over_bar))
        {
            return bar
                .button_at(point)
                .map(|button| button.command.clone())
                .into();
        }
        let Some(panel) = panel else {
            return Reply::PASS;
        };
        let Some(index) = panel.control_at(point) else {
            // A stray click must not throw away what was typed.
            let has_typed = self
                .state()
                .is_some_and(|state| !state.field.text().is_empty() && !state.field.is_selected);
            return match self.sheet() {
                Some(Sheet::Help | Sheet::Share(..)) => Some(Command::Close).into(),
                _ if panel.card.contains(point) => Reply::default(),
                Some(Sheet::Settings) => Reply::PASS,
                Some(Sheet::Open(..)) => Some(Command::Close).into(),
                None if has_typed => Reply::default(),
                None => {
                    self.is_answered = true;
                    Reply {
                        command: Some(Command::Close),
                        passes: !panel.is_modal,
                    }
                }
            };
        };
        match &panel.widgets[index].kind {
            Kind::Button(.., deed) => self.perform(subject, deed).into(),
            _ => {
                self.focus(&panel, Some(index));
                self.state()
                    .into_iter()
                    .for_each(|state| state.held = Some(index));
                self.drag(subject, point).into()
            }
        }
    }

    /// Moves the slider that the pointer holds.
    pub fn drag(&mut self, subject: &Subject, point: Point2) -> Option<Command> {
        let held = self.state()?.held?;
        let widget = self.panel(subject)?.widgets.into_iter().nth(held)?;
        let Kind::Slider(slider) = widget.kind else {
            return None;
        };
        let track = slider_track(widget.rect);
        let share = (point.x - track.left()) / track.w().max(1.0);
        Some(slider.slide(&subject.stage.parameters, share, 0.0))
    }

    pub fn release(&mut self) {
        self.state().into_iter().for_each(|state| state.held = None);
    }

    /// Returns whether there was such a page.
    pub fn turn_page(&mut self, subject: &Subject, pages: isize) -> bool {
        let turned = |panel: Panel| {
            panel
                .page
                .checked_add_signed(pages)
                .filter(|&page| page < panel.pages)
        };
        self.panel(subject)
            .and_then(turned)
            .inspect(|&page| drop(self.perform(subject, &Deed::TurnTo(page))))
            .is_some()
    }

    /// `text` is what the key types, and `backwards` is for Shift+Tab.
    pub fn key(
        &mut self,
        subject: &Subject,
        key: Key,
        text: Option<&str>,
        backwards: bool,
    ) -> Reply {
        let Some(panel) = self.panel(subject) else {
            return Reply::PASS;
        };
        if panel.is_typing() {
            if let Some(text) = text {
                return self.type_text(subject, text).into();
            } else if self.state().is_some_and(|state| state.field.edit(key)) {
                return self.typed_seed().into();
            }
        }
        let dialog = subject
            .controls
            .dialog
            .as_ref()
            .filter(|_| self.sheet.is_none());
        let is_form = dialog.is_some_and(|dialog| dialog.kind == DialogKind::Form);
        match (key, panel.focused().map(|widget| &widget.kind)) {
            (Key::Tab, _) => self.focus(&panel, next_stop(&panel.stops(), panel.focus, backwards)),
            (Key::Enter | Key::Char(' '), Some(Kind::Button(.., deed))) => {
                return self.perform(subject, deed).into();
            }
            (Key::Enter, _) if is_form => {
                let submit = dialog.and_then(|form| form.buttons().next());
                return submit
                    .and_then(|(_, action)| self.perform(subject, &Deed::Answer(action)))
                    .into();
            }
            (Key::Left | Key::Right, Some(&Kind::Slider(slider))) => {
                let (parameters, notches) = (
                    &subject.stage.parameters,
                    if key == Key::Left { -1.0 } else { 1.0 },
                );
                return Some(slider.slide(parameters, slider.share(parameters), notches)).into();
            }
            (_, Some(_)) if key.direction().is_some() => self.follow_arrow(&panel, key),
            (Key::PageDown, _) if panel.is_modal && self.turn_page(subject, 1) => {}
            (Key::PageUp, _) if panel.is_modal && self.turn_page(subject, -1) => {}
            _ => {
                let is_motion =
                    |command: &Command| matches!(command, Command::Play | Command::Step);
                return match subject
                    .about
                    .command(key)
                    .filter(|command| !is_motion(command))
                {
                    Some(Command::Travel(_) | Command::Remote(_)) if is_form => Reply::default(),
                    Some(Command::Travel(_) | Command::Remote(_))
                        if self.sheet.is_some() && panel.is_modal =>
                    {
                        Some(Command::Close).into()
                    }
                    Some(_) => Reply::PASS,
                    None if panel.is_modal || panel.is_typing() => Reply::default(),
                    None => Reply {
                        command: dialog.map(|_| Command::Close),
                        passes: true,
                    },
                };
            }
        }
        Reply::default()
    }

    /// Text from a key, an input method or the clipboard.
    pub fn type_text(&mut self, subject: &Subject, text: &str) -> Option<Command> {
        self.is_typing(subject).then_some(())?;
        self.state()?.field.insert(text);
        self.typed_seed()
    }

    fn typed_seed(&self) -> Option<Command> {
        let (_, state) = self.sheet.as_ref()?;
        Some(Command::SetSeed(Seed(
            state.field.text().trim().parse().ok()?,
        )))
    }

    /// To the nearest control that way, or else on through them all, which turns the page.
    fn follow_arrow(&mut self, panel: &Panel, arrow: Key) {
        let (Some(focus), mut stops) = (panel.focus, panel.stops()) else {
            return;
        };
        let backwards = matches!(arrow, Key::Left | Key::Up);
        let next =
            next_stop(&stops, Some(focus), backwards).filter(|&next| (next < focus) == backwards);
        stops.retain(|&(index, _)| panel.widgets[index].page == panel.widgets[focus].page);
        self.focus(
            panel,
            stop_towards(&stops, panel.widgets[focus].rect, arrow).or(next),
        );
    }

    fn focus(&mut self, panel: &Panel, index: Option<usize>) {
        let is_seed = self.sheet.is_some();
        let (Some(index), Some(state)) = (index, self.state()) else {
            return;
        };
        let widget = &panel.widgets[index];
        (state.focus, state.page) = (Some(index), widget.page.unwrap_or(panel.page));
        if let (Kind::Field(shown), true) = (&widget.kind, is_seed) {
            state.field = shown.clone();
        }
    }

    fn perform(&mut self, subject: &Subject, deed: &Deed) -> Option<Command> {
        if let (Deed::Answer(action), Some(form)) = (deed, &subject.controls.dialog)
            && form
                .buttons()
                .next()
                .is_some_and(|(_, submit)| submit == *action)
            && form.objection(&self.state()?.field.text()).is_some()
        {
            return None;
        }
        self.is_answered = matches!(deed, Deed::Answer(_));
        let state = self.state()?;
        match *deed {
            Deed::Obey(ref command) => {
                if let Command::SetSeed(Seed(seed)) = command {
                    state.field = super::Field::selected(seed.to_string());
                }
                return Some(command.clone());
            }
            Deed::Answer(action) => {
                let answer = Answer {
                    text: state.field.text(),
                    choice: state.choice.unwrap_or(0),
                };
                return Some(Command::Act(action, answer));
            }
            Deed::TurnTo(page) => state.page = page,
            Deed::Pick(choice) => state.choice = Some(choice),
            Deed::Reveal => state.is_revealed ^= true,
        }
        None
    }
}
