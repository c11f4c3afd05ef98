//! What a panel holds, as rows of one width that do not yet have their places.

use super::field::Field;
use super::qr_code::QrCode;
use super::sliders::Slider;
use crate::chance::Seed;
use crate::nannou::prelude::{Color, Rect, Vec2, vec2};
use crate::stage::context::{ActionId, Command, RecordId};
use crate::stage::drawing::{Cut, Label};
use crate::theme::Theme;

pub const TEXT_SIZE: f32 = 17.0;
pub const CONTROL_HEIGHT: f32 = 44.0;
pub const GAP: f32 = 8.0;
pub const FIELD_HEIGHT: f32 = 52.0;
const HEADING_SIZE: f32 = 16.0;
const HEADING_HEIGHT: f32 = 24.0;
const UNDER_HEADING: f32 = 3.0;
const BETWEEN_BUTTONS: f32 = 5.0;
const BETWEEN_ITEMS: f32 = 6.0;

#[derive(Clone)]
pub enum Widget {
    Text(Label),
    Rule,
    Button(PanelButton),
    Slider(Slider),
    Swatch(Color),
    QrCode(QrCode),
    /// The room for a picture, which the session lays over it.
    Preview(Subject),
    /// What it is for, and what it holds until it gets the focus.
    Field(FieldId, Field),
}

/// What a small picture is of.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Seed(Seed),
    Record(RecordId),
}

/// Which of a panel's fields it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FieldId {
    Answer,
    Seed,
    /// The text parameter of this index.
    Parameter(usize),
    SceneTitle,
    SceneQuestion,
    SceneAnswer,
    SceneNotes,
    SceneSteps,
}

#[derive(Clone)]
pub struct PanelButton {
    pub label: String,
    pub style: Style,
    pub does: Response,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Strong,
    Switch {
        on: bool,
    },
    Choice {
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
}

/// What a panel's button does.
#[derive(Clone)]
pub enum Response {
    Command(Command),
    /// Gives one of the sketch's actions what has been filled in.
    Answer(ActionId),
    TurnTo(usize),
    Pick(usize),
    Reveal,
    /// Opens the form for a scene of the user's lesson.
    OpenScene(usize),
    /// With `None` it is a new one.
    SubmitScene(Option<usize>),
}

impl Widget {
    pub fn is_control(&self) -> bool {
        matches!(
            self,
            Widget::Button(_) | Widget::Slider(_) | Widget::Field(..)
        )
    }
}

impl PanelButton {
    pub fn new(label: impl Into<String>, style: Style, does: Response) -> Self {
        Self {
            label: label.into(),
            style,
            does,
        }
    }

    pub fn command(label: impl Into<String>, style: Style, command: Command) -> Self {
        Self::new(label, style, Response::Command(command))
    }

    pub fn close() -> Self {
        Self::command("Close", Style::Strong, Command::Close)
    }

    pub fn cancel() -> Self {
        Self::command("Cancel", Style::Plain, Command::Close)
    }

    pub fn lesson(name: &'static str) -> Self {
        Self::command(
            format!("Lesson: {name}"),
            Style::Plain,
            Command::StartLesson(name),
        )
    }

    /// As much as its label needs.
    pub fn width(&self) -> f32 {
        let beside_label = match self.style {
            Style::Switch { .. } => 60.0,
            Style::Choice { .. } => 40.0,
            _ => 28.0,
        };
        Label::new(&self.label, TEXT_SIZE, Color::BLACK)
            .bold()
            .width()
            + beside_label
    }
}

/// A row is never cut. Its widgets are placed as if its top left corner were at the origin.
pub struct Row {
    pub height: f32,
    pub widgets: Vec<(Rect, Widget)>,
    /// A heading does not end a column.
    pub is_heading: bool,
}

pub struct Rows<'a> {
    pub rows: Vec<Row>,
    pub width: f32,
    pub theme: &'a Theme,
}

impl Rows<'_> {
    /// Starts a row, and gives the room that it has.
    pub fn start_row(&mut self, height: f32) -> Rect {
        self.rows.push(Row {
            height,
            widgets: Vec::new(),
            is_heading: false,
        });
        Rect::from_corners(Vec2::ZERO, vec2(self.width, -height))
    }

    /// Puts a widget in the last row.
    pub fn put(&mut self, rect: Rect, widget: Widget) {
        if let Some(row) = self.rows.last_mut() {
            row.widgets.push((rect, widget));
        }
    }

    /// Leaves room under the last row.
    pub fn gap(&mut self, height: f32) {
        if let Some(row) = self.rows.last_mut() {
            row.height += height;
        }
    }

    /// A row that is all one widget.
    pub fn whole_row(&mut self, height: f32, widget: Widget) {
        let room = self.start_row(height);
        self.put(room, widget);
    }

    pub fn text(&self, text: impl ToString) -> Label {
        Label::new(text, TEXT_SIZE, self.theme.ink).left()
    }

    pub fn heading(&mut self, text: &str) {
        let label = Label::new(text, HEADING_SIZE, self.theme.accent)
            .bold()
            .left();
        self.gap(GAP);
        let mut room = self.start_row(HEADING_HEIGHT);
        self.put(room.cut_left(label.width() + GAP), Widget::Text(label));
        self.put(room, Widget::Rule);
        self.gap(UNDER_HEADING);
        if let Some(row) = self.rows.last_mut() {
            row.is_heading = true;
        }
    }

    pub fn paragraph(&mut self, text: Label) {
        for line in text.left().lines(self.width) {
            self.whole_row(line.line_height(), Widget::Text(line));
        }
        self.gap(GAP);
    }

    /// An entry of a menu.
    pub fn item(&mut self, label: impl Into<String>, does: Response) {
        let button = PanelButton::new(label, Style::Item, does);
        self.whole_row(CONTROL_HEIGHT, Widget::Button(button));
        self.gap(BETWEEN_ITEMS);
    }

    /// Buttons as wide as their labels need, as many to a row as fit.
    pub fn buttons(&mut self, height: f32, buttons: impl IntoIterator<Item = PanelButton>) {
        let mut room = Rect::from_w_h(0.0, 0.0);
        for button in buttons {
            let width = button.width().min(self.width);
            if width > room.w() {
                room = self.start_row(height);
                self.gap(BETWEEN_BUTTONS);
            }
            self.put(room.cut_left(width), Widget::Button(button));
            room.cut_left(BETWEEN_BUTTONS);
        }
    }
}
