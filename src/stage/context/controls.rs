//! The buttons and the dialog that a sketch has at this moment, each with the action it stands for.

use crate::nannou::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Answer, Button, Command, Dialog, DialogContent, Look, Travel};

pub type MakeAction<A> = Box<dyn FnOnce(Answer) -> A>;

/// A sketch's controls. It builds them afresh from its model whenever the stage asks, and the stage
/// draws them and sees to the pointer, Tab, the arrow keys, Enter and Esc.
pub struct Controls<A> {
    pub(crate) list: ControlList,
    actions: Vec<MakeAction<A>>,
}

/// The controls without their actions, so that the rest of the stage need not be generic.
#[derive(Default)]
pub struct ControlList {
    pub buttons: Vec<Button>,
    pub settings: Vec<SettingGroup>,
    pub dialog: Option<DialogContent>,
    pub escape: Option<ActionId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ActionId(pub usize);

/// Some of a sketch's entries in the F2 panel.
pub struct SettingGroup {
    pub heading: String,
    pub buttons: Vec<Button>,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self {
            list: ControlList::default(),
            actions: Vec::new(),
        }
    }
}

impl<A: 'static> Controls<A> {
    /// Adds a button.
    pub fn button(&mut self, rect: Rect, label: impl Into<String>, action: A) -> &mut Button {
        let command = self.remember(action).command();
        let button = Button::plain(label, command);
        self.list.buttons.push_mut(button.at(rect))
    }

    /// Adds a button that does what PageUp, Ctrl+Y or PageDown does. With nowhere to go, it is grey.
    pub fn travel(&mut self, rect: Rect, label: impl Into<String>, travel: Travel) -> &mut Button {
        let button = Button::plain(label, Command::Travel(travel));
        self.list.buttons.push_mut(button.at(rect))
    }

    /// Lets the keyboard and a screen reader reach something that the sketch draws itself. Its `name`
    /// says which it is and what is on it, such as "Square 3, toad".
    pub fn square(&mut self, rect: Rect, name: impl Into<String>, action: A) {
        self.button(rect, name, action).look = Look::Own;
    }

    /// Starts a group in the F2 panel.
    pub fn setting_heading(&mut self, heading: impl Into<String>) {
        self.list.settings.push(SettingGroup {
            heading: heading.into(),
            buttons: Vec::new(),
        });
    }

    /// Adds a switch to the F2 panel, where even the smallest window has room for it.
    pub fn setting(&mut self, label: impl Into<String>, on: bool, action: A) {
        self.add_setting(label.into(), Look::Switch { on }, action);
    }

    /// Adds one of a row of alternatives to the F2 panel.
    pub fn setting_choice(&mut self, label: impl Into<String>, is_picked: bool, action: A) {
        self.add_setting(label.into(), Look::Choice { is_picked }, action);
    }

    /// Adds a plain button to the F2 panel.
    pub fn setting_action(&mut self, label: impl Into<String>, action: A) {
        self.add_setting(label.into(), Look::Plain, action);
    }

    fn add_setting(&mut self, label: String, look: Look, action: A) {
        let button = Button::new(label, look, self.remember(action).command());
        if self.list.settings.is_empty() {
            self.setting_heading("This sketch");
        }
        if let Some(group) = self.list.settings.last_mut() {
            group.buttons.push(button);
        }
    }

    /// Shows a dialog, which takes all input while it is there.
    pub fn dialog(&mut self, dialog: Dialog<A>) {
        self.list.dialog = Some(dialog.split(&mut self.actions));
    }

    /// What Esc does when there is no dialog: close a view that the sketch has open.
    pub fn on_escape(&mut self, action: A) {
        self.list.escape = Some(self.remember(action));
    }

    fn remember(&mut self, action: A) -> ActionId {
        self.actions.push(Box::new(|_| action));
        ActionId(self.actions.len() - 1)
    }

    pub(crate) fn into_action(self, id: ActionId, answer: Answer) -> Option<A> {
        self.actions
            .into_iter()
            .nth(id.0)
            .map(|action| action(answer))
    }
}

impl ActionId {
    pub fn command(self) -> Command {
        Command::Act(self, Answer::default())
    }
}

impl ControlList {
    /// Leaves only what the sketch draws itself.
    pub fn hide_buttons(&mut self) {
        self.buttons.retain(|button| button.look == Look::Own);
    }

    pub fn grey_out(&mut self, travel: Travel) {
        for button in &mut self.buttons {
            button.enabled &= button.command != Command::Travel(travel);
        }
    }

    /// The button that the stage drew at `point`.
    pub fn button_at(&self, point: Point2) -> Option<usize> {
        let is_there = |button: &Button| button.look != Look::Own && button.rect.contains(point);
        self.buttons.iter().rposition(is_there)
    }

    pub fn has_squares(&self) -> bool {
        self.buttons.iter().any(|button| button.look == Look::Own)
    }
}
