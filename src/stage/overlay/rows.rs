//! What a panel holds, as rows of one width that do not yet have their places.

use crate::nannou::prelude::*;

use super::field::Field;
use super::share::Code;
use super::sliders::Slider;
use crate::stage::context::{ActionId, Command};
use crate::stage::drawing::{Cut, Label};
use crate::theme::Theme;

pub const TEXT_SIZE: f32 = 17.0;
pub const CONTROL_HEIGHT: f32 = 44.0;
pub const GAP: f32 = 8.0;

#[derive(Clone)]
pub struct Widget {
    pub rect: Rect,
    pub kind: Kind,
    /// `None` if it is on every page of its panel.
    pub page: Option<usize>,
}

#[derive(Clone)]
pub enum Kind {
    Text(Label),
    Rule,
    Button(String, Style, Deed),
    Slider(Slider),
    Swatch(Color),
    Code(Code),
    Field(Field),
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
}

/// What a button does.
#[derive(Clone)]
pub enum Deed {
    Obey(Command),
    Answer(ActionId),
    TurnTo(usize),
    Pick(usize),
    Reveal,
}

/// A row is never cut. Its widgets are placed as if its top left corner were at the origin.
pub struct Row {
    pub height: f32,
    pub widgets: Vec<(Rect, Kind)>,
    /// A heading does not end a column.
    pub is_heading: bool,
}

pub struct Rows<'a> {
    pub rows: Vec<Row>,
    pub width: f32,
    pub theme: &'a Theme,
}

impl Rows<'_> {
    pub fn row(&mut self, height: f32, fill: impl FnOnce(Rect) -> Vec<(Rect, Kind)>) -> &mut Row {
        let widgets = fill(Rect::from_corners(Vec2::ZERO, vec2(self.width, -height)));
        self.rows.push_mut(Row {
            height,
            widgets,
            is_heading: false,
        })
    }

    /// Leaves room under the last row.
    pub fn gap(&mut self, height: f32) {
        self.rows
            .last_mut()
            .into_iter()
            .for_each(|row| row.height += height);
    }

    pub fn heading(&mut self, text: &str) {
        let label = Label::new(text, 16.0, self.theme.accent).bold().left();
        self.gap(GAP);
        let row = self.row(24.0, |mut row| {
            let words = row.cut_left(label.width() + GAP);
            vec![(words, Kind::Text(label)), (row, Kind::Rule)]
        });
        (row.is_heading, row.height) = (true, 27.0);
    }

    pub fn paragraph(&mut self, text: Label) {
        for line in text.left().lines(self.width) {
            self.row(line.line_height(), |row| vec![(row, Kind::Text(line))]);
        }
        self.gap(GAP);
    }

    /// Buttons as wide as their labels need, as many to a row as fit.
    pub fn buttons(
        &mut self,
        height: f32,
        buttons: impl IntoIterator<Item = (String, Style, Deed)>,
    ) {
        let mut rest = Rect::from_w_h(0.0, 0.0);
        for (label, style, deed) in buttons {
            let width = button_width(&label, style).min(self.width);
            if width > rest.w() {
                rest = Rect::from_corners(Vec2::ZERO, vec2(self.width, -height));
                self.row(height + 5.0, |_| Vec::new());
            }
            let button = (rest.cut_left(width), Kind::Button(label, style, deed));
            rest.cut_left(5.0);
            self.rows
                .last_mut()
                .into_iter()
                .for_each(|row| row.widgets.push(button.clone()));
        }
    }
}

pub fn button_width(label: &str, style: Style) -> f32 {
    let beside = match style {
        Style::Switch { .. } => 60.0,
        Style::Choice { .. } => 40.0,
        _ => 28.0,
    };
    Label::new(label, TEXT_SIZE, Color::BLACK).bold().width() + beside
}
