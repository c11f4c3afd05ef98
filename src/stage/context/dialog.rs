//! Alert boxes, menus and forms, as plain descriptions. `overlay` shows them.

use nannou::prelude::*;

use super::ActionId;
use super::controls::MakeAction;

/// A box over the picture. Esc, or a click beside it, gives its `close` action.
pub struct Dialog<A> {
    content: DialogContent,
    /// What closes it, and then one for each button.
    actions: Vec<MakeAction<A>>,
}

/// What the user filled in on a form.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// What is in the text field.
    pub text: String,
    /// Which of the choices is picked, from 0.
    pub choice: usize,
}

#[derive(Default)]
pub struct DialogContent {
    pub close: ActionId,
    buttons: Vec<String>,
    pub kind: DialogKind,
    pub title: String,
    pub paragraphs: Vec<String>,
    pub area: Option<Rect>,
    pub choices: Vec<String>,
    pub problem: Option<String>,
    pub secret: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum DialogKind {
    #[default]
    Message,
    Menu {
        selected: usize,
    },
    Form,
}

impl<A: Clone + 'static> Dialog<A> {
    /// An alert box with an OK button. Enter closes it.
    pub fn message(title: impl Into<String>, close: A) -> Self {
        Self::new(DialogKind::Message, title.into(), close.clone()).item("OK", close)
    }

    /// A list of [items](Self::item) to pick one from, with the focus on the `selected` one.
    pub fn menu(title: impl Into<String>, selected: usize, close: A) -> Self {
        Self::new(DialogKind::Menu { selected }, title.into(), close)
    }

    /// A text field. OK or Enter gives the action that `submit` makes from the answer.
    pub fn form(
        title: impl Into<String>,
        submit: impl FnOnce(Answer) -> A + 'static,
        close: A,
    ) -> Self {
        let mut form = Self::new(DialogKind::Form, title.into(), close.clone());
        form.content.buttons.push("OK".to_owned());
        form.actions.push(Box::new(submit));
        form.item("Cancel", close)
    }

    fn new(kind: DialogKind, title: String, close: A) -> Self {
        let content = DialogContent { kind, title, ..DialogContent::default() };
        Self { content, actions: vec![Box::new(|_| close)] }
    }

    /// Adds a button, or an entry of a menu.
    pub fn item(mut self, label: impl Into<String>, action: A) -> Self {
        self.content.buttons.push(label.into());
        self.actions.push(Box::new(|_| action));
        self
    }

    /// Adds paragraphs under the title.
    pub fn text(mut self, paragraphs: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.content.paragraphs.extend(paragraphs.into_iter().map(Into::into));
        self
    }

    /// Keeps the box to a part of the page, so that the rest stays in sight.
    pub fn within(mut self, area: Rect) -> Self {
        self.content.area = Some(area);
        self
    }

    /// Gives a form a selection box.
    pub fn choices(mut self, choices: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.content.choices = choices.into_iter().map(Into::into).collect();
        self
    }

    /// Says, on a form, what was wrong with the last answer.
    pub fn problem(mut self, problem: Option<String>) -> Self {
        self.content.problem = problem;
        self
    }

    /// Hides what is filled in on a form from the room.
    pub fn secret(mut self) -> Self {
        self.content.secret = true;
        self
    }
}

impl<A> Dialog<A> {
    /// Its content, with its actions moved to the end of `actions`.
    pub(crate) fn split(self, actions: &mut Vec<MakeAction<A>>) -> DialogContent {
        let close = ActionId(actions.len());
        actions.extend(self.actions);
        DialogContent { close, ..self.content }
    }
}

impl DialogContent {
    pub fn buttons(&self) -> impl Iterator<Item = (&str, ActionId)> {
        self.buttons.iter().map(String::as_str).zip((self.close.0 + 1..).map(ActionId))
    }
}
