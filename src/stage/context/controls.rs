//! The buttons and the dialog that a sketch has at this moment, each with the action it stands for.

use crate::nannou::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Answer, Command, Dialog, DialogContent, Travel};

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
    pub settings: Vec<Setting>,
    pub dialog: Option<DialogContent>,
    pub escape: Option<ActionId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ActionId(pub usize);

/// A button on the page.
pub struct Button {
    pub(crate) rect: Rect,
    pub(crate) label: String,
    pub(crate) look: Look,
    pub(crate) enabled: bool,
    pub(crate) command: Command,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Strong,
    /// Filled while it is on.
    Switch {
        on: bool,
    },
    Selection,
    /// The sketch draws it, and takes its clicks in `mouse_pressed`.
    Own,
}

/// An entry of the F2 panel.
pub enum Setting {
    Heading(String),
    Switch(String, bool, Command),
    /// One of a few, which are the ones next to it.
    Choice(String, bool, Command),
    Action(String, Command),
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
        self.list
            .buttons
            .push_mut(Button::new(rect, label.into(), command))
    }

    /// Adds a button that does what PageUp, Ctrl+Y or PageDown does. With nowhere to go, it is grey.
    pub fn travel(&mut self, rect: Rect, label: impl Into<String>, travel: Travel) -> &mut Button {
        self.list
            .buttons
            .push_mut(Button::new(rect, label.into(), Command::Travel(travel)))
    }

    /// Lets the keyboard reach something that the sketch draws itself, such as a square.
    pub fn target(&mut self, rect: Rect, action: A) {
        self.button(rect, "", action).look = Look::Own;
    }

    /// Starts a group in the F2 panel.
    pub fn setting_heading(&mut self, heading: impl Into<String>) {
        self.list.settings.push(Setting::Heading(heading.into()));
    }

    /// Adds a switch to the F2 panel, where even the smallest window has room for it.
    pub fn setting(&mut self, label: impl Into<String>, on: bool, action: A) {
        let command = self.remember(action).command();
        self.list
            .settings
            .push(Setting::Switch(label.into(), on, command));
    }

    /// Adds one of a row of alternatives to the F2 panel.
    pub fn setting_choice(&mut self, label: impl Into<String>, is_picked: bool, action: A) {
        let command = self.remember(action).command();
        self.list
            .settings
            .push(Setting::Choice(label.into(), is_picked, command));
    }

    /// Adds a plain button to the F2 panel.
    pub fn setting_action(&mut self, label: impl Into<String>, action: A) {
        let command = self.remember(action).command();
        self.list
            .settings
            .push(Setting::Action(label.into(), command));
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

impl Button {
    pub(crate) fn new(rect: Rect, label: String, command: Command) -> Self {
        Self {
            rect,
            label,
            look: Look::Plain,
            enabled: true,
            command,
        }
    }

    /// Makes it the button that stands out.
    pub fn strong(&mut self) -> &mut Self {
        self.look = Look::Strong;
        self
    }

    /// Makes it a switch that is on or off.
    pub fn on(&mut self, on: bool) -> &mut Self {
        self.look = Look::Switch { on };
        self
    }

    /// Makes it a selection box. Its action should bring up a [`Dialog::menu`].
    pub fn selection(&mut self) -> &mut Self {
        self.look = Look::Selection;
        self
    }

    /// Greys it out unless `enabled`.
    pub fn enabled(&mut self, enabled: bool) -> &mut Self {
        self.enabled = enabled;
        self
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

    /// The buttons that the focus can reach, each with its index.
    pub fn stops(&self) -> Vec<(usize, Rect)> {
        let enabled = self
            .buttons
            .iter()
            .enumerate()
            .filter(|(_, button)| button.enabled);
        enabled
            .map(|(index, button)| (index, button.rect))
            .collect()
    }
}
