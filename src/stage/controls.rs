//! The buttons and the dialog that a sketch has at this moment, each with the action it stands for.

use nannou::prelude::*;

use super::dialog::{Answer, Dialog, DialogFace};

/// A sketch's controls. It builds them afresh from its model whenever the stage asks, and the stage
/// draws them and sees to the pointer, Tab, the arrow keys, Enter and Esc.
pub struct Controls<A> {
    pub(super) face: Face,
    actions: Vec<Box<dyn FnOnce(Answer) -> A>>,
}

/// The controls without their actions, so that the rest of the stage need not be generic.
#[derive(Default)]
pub(super) struct Face {
    pub buttons: Vec<Button>,
    pub settings: Vec<Setting>,
    pub dialog: Option<DialogFace>,
    pub escape: Option<ActionId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ActionId(usize);

/// A button on the page.
pub struct Button {
    pub(super) rect: Rect,
    pub(super) label: String,
    pub(super) look: Look,
    pub(super) enabled: bool,
    pub(super) action: ActionId,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Plain,
    Strong,
    Switch {
        on: bool,
    },
    Selection,
    /// The sketch draws it, and takes its clicks in `mouse_pressed`.
    Own,
}

/// A button in the F2 panel.
pub(super) struct Setting {
    pub label: String,
    pub on: bool,
    pub action: ActionId,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self { face: Face::default(), actions: Vec::new() }
    }
}

impl<A: 'static> Controls<A> {
    /// Adds a button.
    pub fn button(&mut self, rect: Rect, label: impl Into<String>, action: A) -> &mut Button {
        let action = self.remember(Box::new(|_| action));
        let button = Button { rect, label: label.into(), look: Look::Plain, enabled: true, action };
        self.face.buttons.push_mut(button)
    }

    /// Lets the keyboard reach something that the sketch draws itself, such as a square.
    pub fn target(&mut self, rect: Rect, action: A) {
        self.button(rect, "", action).look = Look::Own;
    }

    /// Adds a button to the F2 panel, where even the smallest window has room for it.
    pub fn setting(&mut self, label: impl Into<String>, on: bool, action: A) {
        let action = self.remember(Box::new(|_| action));
        self.face.settings.push(Setting { label: label.into(), on, action });
    }

    /// Shows a dialog, which takes all input while it is there.
    pub fn dialog(&mut self, dialog: Dialog<A>) {
        self.face.dialog = Some(dialog.into_face(|action| self.remember(action)));
    }

    /// What Esc does when there is no dialog: close a view that the sketch has open.
    pub fn on_escape(&mut self, action: A) {
        self.face.escape = Some(self.remember(Box::new(|_| action)));
    }

    fn remember(&mut self, action: Box<dyn FnOnce(Answer) -> A>) -> ActionId {
        self.actions.push(action);
        ActionId(self.actions.len() - 1)
    }

    pub(super) fn into_action(self, id: ActionId, answer: Answer) -> Option<A> {
        self.actions.into_iter().nth(id.0).map(|action| action(answer))
    }
}

impl Button {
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

impl Face {
    /// The button that the stage drew at `point`.
    pub fn button_at(&self, point: Point2) -> Option<usize> {
        self.buttons
            .iter()
            .rposition(|button| button.look != Look::Own && button.rect.contains(point))
    }

    /// Where Tab, or Shift+Tab, takes the focus.
    pub fn next_focus(&self, from: Option<usize>, backwards: bool) -> Option<usize> {
        let count = self.buttons.len();
        let stepped = |step: usize| match (from, backwards) {
            (None, false) => step - 1,
            (None, true) => count - step,
            (Some(from), false) => (from + step) % count,
            (Some(from), true) => (from + count - step) % count,
        };
        (1..=count).map(stepped).find(|&index| self.buttons[index].enabled)
    }

    /// Where an arrow key takes the focus: the nearest control that way, straight ahead if possible.
    pub fn focus_towards(&self, from: usize, direction: Vec2) -> Option<usize> {
        let start = self.buttons.get(from)?.rect.xy();
        let distance = |(index, button): (usize, &Button)| {
            let offset = button.rect.xy() - start;
            let (ahead, aside) = (offset.dot(direction), offset.perp_dot(direction).abs());
            (button.enabled && ahead > 1.0).then_some((index, ahead + 2.0 * aside))
        };
        let candidates = self.buttons.iter().enumerate().filter_map(distance);
        candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_wraps_round_and_skips_what_is_greyed_out() {
        let mut controls = Controls::default();
        for (x, enabled) in [(0.0, true), (50.0, false), (100.0, true)] {
            controls.button(Rect::from_x_y_w_h(x, 0.0, 40.0, 40.0), "", ()).enabled(enabled);
        }
        let face = controls.face;
        assert_eq!(face.next_focus(None, false), Some(0));
        assert_eq!(face.next_focus(Some(0), false), Some(2));
        assert_eq!(face.next_focus(Some(2), false), Some(0));
        assert_eq!(face.next_focus(None, true), Some(2));
        assert_eq!(face.focus_towards(0, Vec2::X), Some(2));
        assert_eq!(face.focus_towards(0, Vec2::Y), None);
    }
}
