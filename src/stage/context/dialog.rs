//! Alert boxes, menus and forms, as plain descriptions. `overlay` shows them.

use crate::nannou::prelude::*;

use serde::{Deserialize, Serialize};

use super::ActionId;
use super::controls::MakeAction;

/// A box over the picture. Esc, or a click beside it, gives its `close` action.
pub struct Dialog<A> {
    content: DialogContent,
    /// What closes it, and then one for each button.
    actions: Vec<MakeAction<A>>,
}

/// What the user filled in on a form.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// What is in the text field.
    pub text: String,
    /// Which of the choices is picked, from 0.
    pub choice: usize,
}

const PAPERS: [&str; 2] = ["A4", "Letter"];
const LARGEST_CLASS_SET: u32 = 300;

impl Answer {
    /// The options for [`save_pdf`](super::ClassroomStage::save_pdf) that a [`Dialog::class_set`] asks for.
    pub fn class_set(&self) -> [String; 2] {
        [
            format!("--count={}", self.text.trim()),
            format!("--paper={}", PAPERS[self.choice % PAPERS.len()]),
        ]
    }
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
    pub is_in_place: bool,
    pub keeps_lines: bool,
    pub text_at_first: String,
    /// If there is one, the form takes only a number from 1 to this.
    largest_answer: Option<u32>,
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

    /// A form that asks how many sheets to save, and on which paper. See [`Answer::class_set`].
    pub fn class_set(
        title: impl Into<String>,
        submit: impl FnOnce(Answer) -> A + 'static,
        close: A,
    ) -> Self {
        let mut form = Self::form(title, submit, close);
        form.content.largest_answer = Some(LARGEST_CLASS_SET);
        form.paragraphs(["How many? They are saved as one PDF."])
            .filled("30")
            .choices(PAPERS)
    }

    fn new(kind: DialogKind, title: String, close: A) -> Self {
        let content = DialogContent {
            kind,
            title,
            ..DialogContent::default()
        };
        Self {
            content,
            actions: vec![Box::new(|_| close)],
        }
    }

    /// Adds a button, or an entry of a menu.
    pub fn item(mut self, label: impl Into<String>, action: A) -> Self {
        self.content.buttons.push(label.into());
        self.actions.push(Box::new(|_| action));
        self
    }

    /// Adds paragraphs under the title.
    pub fn paragraphs(mut self, paragraphs: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.content
            .paragraphs
            .extend(paragraphs.into_iter().map(Into::into));
        self
    }

    /// Keeps the box to a part of the page, so that the rest stays in sight. A click or a key beside
    /// such a message closes it, and still counts.
    pub fn within(mut self, area: Rect) -> Self {
        self.content.area = Some(area);
        self
    }

    /// Makes a form a bare text field over `area`, so that a word is typed where it goes.
    pub fn in_place(mut self, area: Rect) -> Self {
        self.content.is_in_place = true;
        self.within(area)
    }

    /// What a form's text field holds at first. Typing replaces it.
    pub fn filled(mut self, text: impl Into<String>) -> Self {
        self.content.text_at_first = text.into();
        self
    }

    /// Lets a long text be pasted into a form, and gives it back with its lines and its tabs.
    pub fn with_lines(mut self) -> Self {
        self.content.keeps_lines = true;
        self
    }

    /// Gives a form some alternatives to pick one of.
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
        DialogContent {
            close,
            ..self.content
        }
    }
}

impl DialogContent {
    /// Why the form cannot be sent with this `text`.
    pub fn objection(&self, text: &str) -> Option<String> {
        let largest = self.largest_answer?;
        match text.trim().parse() {
            Ok(number) if (1..=largest).contains(&number) => None,
            _ => Some(format!("Type a number from 1 to {largest}.")),
        }
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&str, ActionId)> {
        self.buttons
            .iter()
            .map(String::as_str)
            .zip((self.close.0 + 1..).map(ActionId))
    }
}
