//! Pours rows into a card's columns, and on to further pages where they do not fit.

use std::collections::BTreeMap;

use super::field::Field;
use super::footer::Footer;
use super::widgets::{FieldId, GAP, Row, Rows, Widget};
use crate::nannou::prelude::{Point2, Rect, vec2};
use crate::stage::context::Button;
use crate::stage::drawing::{Cut, Label};
use crate::theme::Theme;

const GUTTER: f32 = 32.0;
const WIDEST: f32 = 720.0;
/// A card that is narrower or lower than this has thin margins and a small title.
const CRAMPED_WIDTH: f32 = 420.0;
const CRAMPED_HEIGHT: f32 = 200.0;

/// What a panel remembers while it is open.
#[derive(Default)]
pub struct PanelState {
    /// Until it is turned, the page is the one that has the focus.
    pub page: Option<usize>,
    /// Whether the page has been turned since the focus last moved.
    pub is_page_turned: bool,
    /// Until it is moved, the focus is where the panel says.
    pub focus: Option<usize>,
    /// The slider that the pointer holds.
    pub held: Option<usize>,
    /// The fields that have been filled in.
    pub fields: BTreeMap<FieldId, Field>,
    pub choice: Option<usize>,
    pub is_revealed: bool,
}

/// How a panel is to be laid out.
pub struct Card<'a> {
    pub theme: &'a Theme,
    pub room: Rect,
    /// Whether the card takes all of the room, however little it holds.
    pub fills_room: bool,
    pub columns: usize,
    pub title: &'a str,
    /// The buttons under the rows.
    pub footer: Vec<Button>,
}

pub struct Panel {
    pub title: String,
    pub card: Rect,
    pub widgets: Vec<Placed>,
    pub page: usize,
    pub pages: usize,
    /// Which of the widgets has it.
    pub focus: Option<usize>,
    /// Whether it takes all input.
    pub is_modal: bool,
}

pub struct Placed {
    pub rect: Rect,
    pub widget: Widget,
    /// `None` if it is on every page of its panel.
    pub page: Option<usize>,
}

impl PanelState {
    pub fn field(&self, id: FieldId) -> Field {
        self.fields.get(&id).cloned().unwrap_or_default()
    }

    pub fn take_focus(&mut self, panel: &Panel, index: usize) {
        let Some(placed) = panel.widgets.get(index) else {
            return;
        };
        self.focus = Some(index);
        self.is_page_turned = false;
        self.page = Some(placed.page.unwrap_or(panel.page));
        if let Widget::Field(field) = &placed.widget
            && let FieldId::Seed | FieldId::Parameter(_) = field.id
        {
            self.fields.insert(field.id, field.content.clone());
        }
    }
}

impl Placed {
    fn new(rect: Rect, mut widget: Widget, page: Option<usize>) -> Self {
        if let Widget::Button(button) = &mut widget {
            button.rect = rect;
        }
        Self { rect, widget, page }
    }

    pub fn on_every_page(rect: Rect, widget: Widget) -> Self {
        Self::new(rect, widget, None)
    }
}

impl<'a> Card<'a> {
    /// A card of one column in the middle of the `room`, no wider than is easy to read.
    pub fn centred(theme: &'a Theme, room: Rect, title: &'a str, footer: Vec<Button>) -> Self {
        let size = vec2(room.w().min(WIDEST), room.h());
        Self {
            theme,
            room: Rect::from_xy_wh(room.xy(), size).pad(GAP),
            fills_room: false,
            columns: 1,
            title,
            footer,
        }
    }

    fn is_cramped(&self) -> bool {
        self.room.w() < CRAMPED_WIDTH || self.room.h() < CRAMPED_HEIGHT
    }

    fn inside(&self) -> Rect {
        let margin: f32 = if self.is_cramped() { 12.0 } else { 22.0 };
        self.room
            .pad(margin.min(self.room.wh().min_element() / 4.0))
    }

    /// Empty rows of the width that this card's columns have.
    pub fn rows(&self) -> Rows<'a> {
        Rows {
            rows: Vec::new(),
            width: (self.inside().w() + GUTTER) / self.columns as f32 - GUTTER,
            theme: self.theme,
        }
    }

    /// Until the user moves it, the control of number `first_focus` has the focus.
    pub fn lay_out(self, rows: &Rows, state: &PanelState, first_focus: Option<usize>) -> Panel {
        let title = self.title_lines();
        let header = title.iter().map(Label::line_height).sum::<f32>() + GAP;
        let under_header = self.inside().h() - header;
        let mut footer = Footer::new(self.footer.clone(), self.inside());
        let has_pages = pour(&rows.rows, under_header - footer.height()).len() > self.columns;
        if has_pages {
            footer.make_room_for_paging();
        }
        let most_height = under_header - footer.height();
        let height = least_height(&rows.rows, self.columns, most_height);
        let spare = if self.fills_room {
            0.0
        } else {
            (most_height - height) / 2.0
        };
        let mut inside = self.inside().pad_top(spare).pad_bottom(spare);

        let mut widgets = Vec::new();
        for line in title {
            let rect = inside.cut_top(line.line_height());
            widgets.push(Placed::on_every_page(rect, Widget::Text(line)));
        }
        let columns = pour(&rows.rows, height);
        for (index, column) in columns.iter().enumerate() {
            let across = (index % self.columns) as f32 * (rows.width + GUTTER);
            let corner = inside.top_left() + vec2(across, -GAP);
            place_column(column, corner, index / self.columns, &mut widgets);
        }
        let mut panel = Panel {
            title: self.title.to_owned(),
            card: self.room.pad_top(spare).pad_bottom(spare),
            widgets,
            page: 0,
            pages: columns.len().div_ceil(self.columns).max(1),
            focus: None,
            is_modal: true,
        };
        panel.page = panel.page_to_show(state, first_focus);
        panel
            .widgets
            .extend(footer.placed(inside, panel.page, panel.pages));
        let is_control = |index: &usize| {
            panel
                .widgets
                .get(*index)
                .is_some_and(|placed| placed.widget.is_control())
        };
        panel.focus = state
            .focus
            .filter(is_control)
            .or(panel.nth_control(first_focus));
        panel
    }

    fn title_lines(&self) -> Vec<Label> {
        let size = if self.is_cramped() { 21.0 } else { 30.0 };
        let title = Label::new(self.title, size, self.theme.ink).bold().left();
        title.lines(self.inside().w())
    }
}

fn place_column(column: &[Row], mut corner: Point2, page: usize, widgets: &mut Vec<Placed>) {
    for row in column {
        for (rect, widget) in &row.widgets {
            widgets.push(Placed::new(rect.shift(corner), widget.clone(), Some(page)));
        }
        corner.y -= row.height;
    }
}

/// Splits rows into columns of at most `height`, with at least one row in each.
fn pour(mut rows: &[Row], height: f32) -> Vec<&[Row]> {
    let mut columns = Vec::new();
    while !rows.is_empty() {
        let mut count = rows_that_fit(rows, height).max(1);
        if count > 1 && rows[count - 1].is_heading {
            count -= 1;
        }
        columns.push(&rows[..count]);
        rows = &rows[count..];
    }
    columns
}

fn rows_that_fit(rows: &[Row], height: f32) -> usize {
    const ROUNDING_ALLOWANCE: f32 = 0.01;
    let mut used = 0.0;
    for (count, row) in rows.iter().enumerate() {
        used += row.height;
        if used > height + ROUNDING_ALLOWANCE {
            return count;
        }
    }
    rows.len()
}

/// The height at which the rows just fit on one page, so that its columns come out even.
fn least_height(rows: &[Row], columns: usize, most: f32) -> f32 {
    let mut height = rows.iter().map(|row| row.height).sum::<f32>() / columns as f32;
    while height < most && pour(rows, height).len() > columns {
        height += GAP;
    }
    height.min(most)
}

impl Panel {
    /// A field that is being typed in is never out of sight.
    fn page_to_show(&self, state: &PanelState, first_focus: Option<usize>) -> usize {
        let focused = state
            .focus
            .or(self.nth_control(first_focus))
            .and_then(|index| self.widgets.get(index));
        let page = match focused {
            Some(Placed {
                widget: Widget::Field(..),
                page,
                ..
            }) if !state.is_page_turned => *page,
            _ => state.page.or(focused.and_then(|placed| placed.page)),
        };
        page.unwrap_or(0).min(self.pages - 1)
    }

    fn nth_control(&self, nth: Option<usize>) -> Option<usize> {
        self.stops().get(nth?).map(|&(index, _)| index)
    }

    /// The widgets of the page that is up, each with its index.
    pub fn shown(&self) -> impl Iterator<Item = (usize, &Placed)> {
        let all = self.widgets.iter().enumerate();
        all.filter(|(_, placed)| placed.page.is_none_or(|page| page == self.page))
    }

    /// The controls of every page.
    pub fn stops(&self) -> Vec<(usize, Rect)> {
        let all = self.widgets.iter().enumerate();
        let controls = all.filter(|(_, placed)| placed.widget.is_control());
        controls
            .map(|(index, placed)| (index, placed.rect))
            .collect()
    }

    pub fn control_at(&self, point: Point2) -> Option<usize> {
        let is_there = |placed: &Placed| placed.widget.is_control() && placed.rect.contains(point);
        self.shown()
            .find(|(_, placed)| is_there(placed))
            .map(|(index, _)| index)
    }

    pub fn focused(&self) -> Option<&Widget> {
        Some(&self.widgets.get(self.focus?)?.widget)
    }

    /// The field that has the keyboard.
    pub fn typing_in(&self) -> Option<FieldId> {
        match self.focused()? {
            Widget::Field(field) => Some(field.id),
            _ => None,
        }
    }

    /// Its text, line by line.
    pub fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        for (_, placed) in self.shown() {
            if let Widget::Text(label) = &placed.widget {
                words.push(label.text().to_owned());
            }
        }
        words
    }
}
