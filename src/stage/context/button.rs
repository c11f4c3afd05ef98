//! The one kind of button, on a sketch's page, in a bar and in a panel.

use super::Command;
use crate::nannou::prelude::*;

/// A button. [`Controls`](super::Controls) makes them.
#[derive(Clone)]
pub struct Button {
    pub(crate) rect: Rect,
    pub(crate) label: String,
    /// What a screen reader calls it, where the label does not say enough.
    name: Option<String>,
    pub(crate) look: Look,
    pub(crate) enabled: bool,
    pub(crate) command: Command,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Strong,
    /// Filled while it is on.
    Toggle {
        on: bool,
    },
    /// It brings up a menu.
    Selection,
    /// A knob that slides, with the label beside it.
    Switch {
        on: bool,
    },
    /// One of a few, which are the ones next to it.
    Choice {
        is_picked: bool,
    },
    /// One of a few colours.
    Swatch {
        color: Color,
        is_picked: bool,
    },
    /// An entry of a menu.
    Item,
    /// An entry with room this wide for a picture, and two lines of label beside that.
    Illustrated {
        width: f32,
    },
    /// The room for a picture, with the label in a strip of this height under it.
    Caption {
        height: f32,
    },
    /// The sketch draws it, and takes its clicks in `mouse_pressed`.
    Own,
}

impl Button {
    /// It has no place until it is [given one](Self::at).
    pub(crate) fn new(label: impl Into<String>, look: Look, command: impl Into<Command>) -> Self {
        Self {
            rect: Rect::from_wh(Vec2::ZERO),
            label: label.into(),
            name: None,
            look,
            enabled: true,
            command: command.into(),
        }
    }

    pub(crate) fn plain(label: impl Into<String>, command: impl Into<Command>) -> Self {
        Self::new(label, Look::Plain, command)
    }

    pub(crate) fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    pub(crate) fn called(mut self, name: impl Into<String>) -> Self {
        self.named(name);
        self
    }

    pub(crate) fn name(&self) -> String {
        self.name.as_ref().unwrap_or(&self.label).replace('\n', " ")
    }

    /// Gives it a name for a screen reader and for voice control, where its label is a sign or does
    /// not say enough. The name should have the label's words in it.
    pub fn named(&mut self, name: impl Into<String>) -> &mut Self {
        self.name = Some(name.into());
        self
    }

    /// Makes it the button that stands out.
    pub fn strong(&mut self) -> &mut Self {
        self.look = Look::Strong;
        self
    }

    /// Makes it a switch that is on or off.
    pub fn on(&mut self, on: bool) -> &mut Self {
        self.look = Look::Toggle { on };
        self
    }

    /// Makes it a selection box. Its action should bring up a [`Dialog::menu`](super::Dialog::menu).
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
