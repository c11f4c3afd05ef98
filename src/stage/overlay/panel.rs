//! Pours rows into a card's columns, and on to further pages where they do not fit.

use crate::nannou::prelude::*;

use super::State;
use super::rows::{CONTROL_HEIGHT, Deed, GAP, Kind, Row, Rows, Style, Widget, button_width};
use crate::stage::drawing::{Cut, Label};
use crate::theme::Theme;

const GUTTER: f32 = 32.0;

/// How a panel is to be laid out.
pub struct Plan<'a> {
    pub theme: &'a Theme,
    pub room: Rect,
    /// Whether the card takes all of the room, however little it holds.
    pub fills_room: bool,
    pub columns: usize,
    pub title: &'a str,
    /// The buttons under the rows.
    pub footer: Vec<(String, Style, Deed)>,
}

pub struct Panel {
    pub card: Rect,
    pub widgets: Vec<Widget>,
    pub page: usize,
    pub pages: usize,
    pub focus: Option<usize>,
    /// Whether it takes all input.
    pub is_modal: bool,
}

impl Plan<'_> {
    pub fn lay_out(self, state: &State, fill: impl FnOnce(&mut Rows)) -> Panel {
        let is_cramped = self.room.w() < 420.0;
        let margin = if is_cramped { 12.0 } else { 22.0 };
        let inside = self
            .room
            .pad(margin.min(self.room.wh().min_element() / 4.0));
        let width = (inside.w() + GUTTER) / self.columns as f32 - GUTTER;
        let mut rows = Rows {
            rows: Vec::new(),
            width,
            theme: self.theme,
        };
        fill(&mut rows);

        let title = Label::new(
            self.title,
            if is_cramped { 21.0 } else { 30.0 },
            self.theme.ink,
        );
        let title = title.bold().left().lines(inside.w());
        let header = title.iter().map(Label::line_height).sum::<f32>() + GAP;
        let mut footer = if self.footer.is_empty() {
            0.0
        } else {
            CONTROL_HEIGHT + GAP
        };
        if pour(&rows.rows, inside.h() - header - footer).len() > self.columns {
            footer = CONTROL_HEIGHT + GAP;
        }
        let height = least_height(&rows.rows, self.columns, inside.h() - header - footer);
        let columns = pour(&rows.rows, height);
        let spare = if self.fills_room {
            0.0
        } else {
            (inside.h() - header - height - footer) / 2.0
        };
        let [card, mut inside] =
            [self.room, inside].map(|rect| rect.pad_top(spare).pad_bottom(spare));

        let pinned = |rect, kind| Widget {
            rect,
            kind,
            page: None,
        };
        let mut widgets = Vec::new();
        for line in title {
            widgets.push(pinned(inside.cut_top(line.line_height()), Kind::Text(line)));
        }
        for (index, column) in columns.iter().enumerate() {
            let across = (index % self.columns) as f32 * (width + GUTTER);
            let mut corner = inside.top_left() + vec2(across, -GAP);
            for row in *column {
                let page = Some(index / self.columns);
                let placed = |(rect, kind): &(Rect, Kind)| Widget {
                    rect: rect.shift(corner),
                    kind: kind.clone(),
                    page,
                };
                widgets.extend(row.widgets.iter().map(placed));
                corner.y -= row.height;
            }
        }

        let pages = columns.len().div_ceil(self.columns).max(1);
        let page = state.page.min(pages - 1);
        let mut footer = inside.cut_bottom(CONTROL_HEIGHT);
        let turn = (
            format!("More ({}/{pages})", page + 1),
            Style::Plain,
            Deed::TurnTo((page + 1) % pages),
        );
        let buttons: Vec<_> = self
            .footer
            .into_iter()
            .chain((pages > 1).then_some(turn))
            .collect();
        let widest = (footer.w() + GAP) / buttons.len() as f32;
        for (label, style, deed) in buttons {
            let width = (button_width(&label, style).max(96.0) + GAP).min(widest);
            widgets.push(pinned(
                footer.cut_left(width - GAP),
                Kind::Button(label, style, deed),
            ));
            footer.cut_left(GAP);
        }
        let focus = state.focus.filter(|&index| index < widgets.len());
        Panel {
            card,
            widgets,
            page,
            pages,
            focus,
            is_modal: true,
        }
    }
}

/// Splits rows into columns of at most `height`, with at least one row in each.
fn pour(mut rows: &[Row], height: f32) -> Vec<&[Row]> {
    let mut columns = Vec::new();
    while !rows.is_empty() {
        let mut left = height;
        let fits = |row: &&Row| {
            left -= row.height;
            left > -0.01
        };
        let count = rows.iter().take_while(fits).count().max(1);
        let ends_on_heading = count > 1 && rows[count - 1].is_heading;
        let (column, rest) = rows.split_at(if ends_on_heading { count - 1 } else { count });
        columns.push(column);
        rows = rest;
    }
    columns
}

/// The height at which the rows just fit on one page, so that its columns come out even.
fn least_height(rows: &[Row], columns: usize, most: f32) -> f32 {
    let mut height = rows.iter().map(|row| row.height).sum::<f32>() / columns as f32;
    while height < most && pour(rows, height).len() > columns {
        height += GAP;
    }
    height.min(most)
}

impl Widget {
    fn is_control(&self) -> bool {
        matches!(
            self.kind,
            Kind::Button(..) | Kind::Slider(_) | Kind::Field(_)
        )
    }
}

impl Panel {
    pub fn shown(&self) -> impl Iterator<Item = (usize, &Widget)> {
        let is_shown =
            |(_, widget): &(usize, &Widget)| widget.page.is_none_or(|page| page == self.page);
        self.widgets.iter().enumerate().filter(is_shown)
    }

    /// The controls of every page.
    pub fn stops(&self) -> Vec<(usize, Rect)> {
        let controls = self
            .widgets
            .iter()
            .enumerate()
            .filter(|(_, widget)| widget.is_control());
        controls
            .map(|(index, widget)| (index, widget.rect))
            .collect()
    }

    pub fn control_at(&self, point: Point2) -> Option<usize> {
        let is_there = |widget: &Widget| widget.is_control() && widget.rect.contains(point);
        self.shown()
            .find(|(_, widget)| is_there(widget))
            .map(|(index, _)| index)
    }

    /// Gives the focus to the `nth` control, until the user moves it.
    pub fn focused_on(mut self, nth: usize) -> Self {
        self.focus = self
            .focus
            .or(self.stops().get(nth).map(|&(index, _)| index));
        self
    }

    pub fn focused(&self) -> Option<&Widget> {
        self.widgets.get(self.focus?)
    }

    /// Its text, and then the control that has the focus.
    pub fn words(&self) -> Vec<String> {
        let text = |(_, widget): (usize, &Widget)| {
            if let Kind::Text(label) = &widget.kind {
                Some(label.text().to_owned())
            } else {
                None
            }
        };
        let focused = self.focused().and_then(|widget| {
            if let Kind::Button(label, ..) = &widget.kind {
                Some(label.clone())
            } else {
                None
            }
        });
        self.shown().filter_map(text).chain(focused).collect()
    }

    pub fn is_typing(&self) -> bool {
        self.focused()
            .is_some_and(|widget| matches!(widget.kind, Kind::Field(_)))
    }
}
