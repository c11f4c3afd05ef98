//! Every control in the window, with its place. It is laid out once for each input. The overlay
//! is drawn from it, and the pointer, the keys, fingers and screen readers all go through it.

use serde::{Deserialize, Serialize};

use super::bar::Bar;
use super::layout::Panel;
use super::widgets::Widget;
use crate::nannou::prelude::{Point2, Rect, Vec2};
use crate::stage::context::{Button, Look};

/// In the order that Tab visits them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Area {
    Page,
    /// The picture itself, over which the arrow keys move a pointer.
    Picture,
    SceneBar,
    ToolBar,
    Panel,
}

/// An area, and which of its controls it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ControlId(pub Area, pub usize);

/// All places are in the overlay's units.
pub struct Tree {
    /// The sketch's buttons and squares.
    pub(super) page: Vec<Button>,
    /// `None` unless there is something for a pointer to do that no control does.
    pub(super) picture: Option<Rect>,
    pub(super) scene_bar: Option<Bar>,
    pub(super) rules_bar: Option<Bar>,
    pub(super) tool_bar: Option<Bar>,
    /// The window, less the bars.
    pub(super) room: Rect,
    /// The topmost one.
    pub(super) panel: Option<Panel>,
}

impl ControlId {
    pub const PICTURE: Self = Self(Area::Picture, 0);
}

impl Default for Tree {
    fn default() -> Self {
        Self {
            page: Vec::new(),
            picture: None,
            scene_bar: None,
            rules_bar: None,
            tool_bar: None,
            room: Rect::from_wh(Vec2::ZERO),
            panel: None,
        }
    }
}

impl Tree {
    pub(super) fn bars(&self) -> impl Iterator<Item = &Bar> {
        [&self.scene_bar, &self.rules_bar, &self.tool_bar]
            .into_iter()
            .flatten()
    }

    /// Those of a panel are among its widgets.
    pub(super) fn buttons_in(&self, area: Area) -> &[Button] {
        let bar = match area {
            Area::Page => return &self.page,
            Area::SceneBar => &self.scene_bar,
            Area::ToolBar => &self.tool_bar,
            Area::Picture | Area::Panel => return &[],
        };
        bar.as_ref().map_or(&[], |bar| &bar.buttons)
    }

    pub(super) fn buttons_outside_panel(&self) -> impl Iterator<Item = (ControlId, &Button)> {
        let areas = [Area::Page, Area::SceneBar, Area::ToolBar].into_iter();
        areas.flat_map(|area| {
            let buttons = self.buttons_in(area).iter().enumerate();
            buttons.map(move |(index, button)| (ControlId(area, index), button))
        })
    }

    pub(super) fn widget(&self, ControlId(area, index): ControlId) -> Option<&Widget> {
        let panel = self.panel.as_ref().filter(|_| area == Area::Panel)?;
        Some(&panel.widgets.get(index)?.widget)
    }

    pub fn button(&self, id: ControlId) -> Option<&Button> {
        match self.widget(id) {
            Some(Widget::Button(button)) => Some(button),
            _ => self.buttons_in(id.0).get(id.1),
        }
    }

    pub fn place_of(&self, id: ControlId) -> Option<Rect> {
        match id.0 {
            Area::Picture => self.picture,
            Area::Panel => Some(self.panel.as_ref()?.widgets.get(id.1)?.rect),
            _ => Some(self.button(id)?.rect),
        }
    }

    /// What the focus can reach while no panel is open.
    pub fn stops(&self) -> Vec<(ControlId, Rect)> {
        let enabled = self
            .buttons_outside_panel()
            .filter(|(_, button)| button.enabled);
        let mut stops: Vec<_> = enabled.map(|(id, button)| (id, button.rect)).collect();
        stops.extend(self.picture.map(|rect| (ControlId::PICTURE, rect)));
        stops.sort_by_key(|&(id, _)| id);
        stops
    }

    /// The control that the stage has drawn at `point`. A sketch takes the clicks on its squares.
    pub fn control_at(&self, point: Point2) -> Option<ControlId> {
        if let Some(panel) = &self.panel {
            let control = panel.control_at(point);
            if control.is_some() || panel.card.contains(point) {
                return control.map(|index| ControlId(Area::Panel, index));
            }
        }
        let is_page_covered = self.covers(point);
        let is_there = |&(id, button): &(ControlId, &Button)| {
            let is_hidden = button.look == Look::Own || id.0 == Area::Page && is_page_covered;
            !is_hidden && button.rect.contains(point)
        };
        self.buttons_outside_panel()
            .filter(is_there)
            .last()
            .map(|(id, _)| id)
    }

    pub(super) fn is_on_a_bar(&self, point: Point2) -> bool {
        self.bars().any(|bar| bar.rect.contains(point))
    }

    /// Whether the pointer is the overlay's at `point`. The settings leave the rest of the picture
    /// alive, and so does a message that keeps to a part of it.
    pub fn covers(&self, point: Point2) -> bool {
        let is_over_panel = |panel: &Panel| panel.is_modal || panel.card.contains(point);
        self.is_on_a_bar(point) || self.panel.as_ref().is_some_and(is_over_panel)
    }

    pub fn has_panel(&self) -> bool {
        self.panel.is_some()
    }

    pub fn is_typing(&self) -> bool {
        self.panel.as_ref().and_then(Panel::typing_in).is_some()
    }
}
