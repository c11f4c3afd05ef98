//! What a panel holds, as rows of one width that do not yet have their places.

use super::field::Field;
use super::qr_code::QrCode;
use super::sliders::Slider;
use crate::chance::Seed;
use crate::nannou::prelude::{Color, Rect, Vec2, vec2};
use crate::stage::context::{Button, Command, Look, RecordId};
use crate::stage::drawing::{Cut, Label};
use crate::theme::Theme;

pub const TEXT_SIZE: f32 = 17.0;
pub const CONTROL_HEIGHT: f32 = 44.0;
pub const GAP: f32 = 8.0;
pub const FIELD_HEIGHT: f32 = 52.0;
pub const ITEM_MARGIN: f32 = 14.0;
const ITEM_SIZE: f32 = 20.0;
const HEADING_SIZE: f32 = 16.0;
const HEADING_HEIGHT: f32 = 24.0;
const UNDER_HEADING: f32 = 3.0;
const BETWEEN_BUTTONS: f32 = 5.0;
const BETWEEN_ITEMS: f32 = 6.0;

#[derive(Clone)]
pub enum Widget {
    Text(Label),
    Rule,
    Button(Button),
    Slider(Slider),
    Swatch(Color),
    QrCode(QrCode),
    /// The room for a picture, which the session lays over it.
    Preview(Subject),
    Field(NamedField),
}

#[derive(Clone)]
pub struct NamedField {
    pub id: FieldId,
    /// Says what to type.
    pub name: String,
    /// What it holds until it gets the focus.
    pub content: Field,
    /// Whether it shows a dot for each letter.
    pub is_hidden: bool,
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

impl Widget {
    pub fn field(id: FieldId, name: impl Into<String>, content: Field) -> Self {
        Self::Field(NamedField {
            id,
            name: name.into(),
            content,
            is_hidden: false,
        })
    }

    pub fn is_control(&self) -> bool {
        matches!(self, Self::Button(_) | Self::Slider(_) | Self::Field(_))
    }
}

pub fn close_button() -> Button {
    Button::new("Close", Look::Strong, Command::Close)
}

pub fn cancel_button() -> Button {
    Button::plain("Cancel", Command::Close)
}

pub fn lesson_button(name: &'static str) -> Button {
    Button::plain(format!("Lesson: {name}"), Command::StartLesson(name))
}

/// As much as its label needs.
pub fn width_of(button: &Button) -> f32 {
    let beside_label = match button.look {
        Look::Swatch { .. } => return CONTROL_HEIGHT,
        Look::Switch { .. } => 60.0,
        Look::Choice { .. } => 40.0,
        _ => 28.0,
    };
    let label = Label::new(&button.label, TEXT_SIZE, Color::BLACK).bold();
    label.width() + beside_label
}

/// The lines of a menu's entry that is so wide.
pub fn lines_of_item(label: &str, width: f32, color: Color) -> Vec<Label> {
    let label = Label::new(label, ITEM_SIZE, color).left();
    label.lines(width - 2.0 * ITEM_MARGIN)
}

pub fn height_of(lines: &[Label]) -> f32 {
    lines.iter().map(Label::line_height).sum()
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
    pub fn item(&mut self, label: impl Into<String>, command: impl Into<Command>) {
        let button = Button::new(label, Look::Item, command);
        let lines = lines_of_item(&button.label, self.width, self.theme.ink);
        let height = CONTROL_HEIGHT.max(height_of(&lines) + GAP);
        self.whole_row(height, Widget::Button(button));
        self.gap(BETWEEN_ITEMS);
    }

    /// Buttons as wide as their labels need, as many to a row as fit.
    pub fn buttons(&mut self, height: f32, buttons: impl IntoIterator<Item = Button>) {
        let mut room = Rect::from_w_h(0.0, 0.0);
        for button in buttons {
            let width = width_of(&button).min(self.width);
            if width > room.w() {
                room = self.start_row(height);
                self.gap(BETWEEN_BUTTONS);
            }
            self.put(room.cut_left(width), Widget::Button(button));
            room.cut_left(BETWEEN_BUTTONS);
        }
    }
}
