//! Lays the tree of controls out: first the bars, and then, once the page has its room, the rest.

use std::rc::Rc;

use super::info::SketchInfo;
use super::layout::{Panel, Placed};
use super::lesson_bars::{rules_bar, scene_bar};
use super::panels::{StagePanel, dialog, settings};
use super::state::Overlay;
use super::tool_bar::{PEN_BAR_SIZE, tool_bar};
use super::tree::Tree;
use super::widgets::{CONTROL_HEIGHT, GAP, Subject, TEXT_SIZE, Widget};
use crate::nannou::prelude::{Rect, UVec2, Vec2, vec2};
use crate::stage::context::Button;
use crate::stage::drawing::{Cut, Label};

/// In points.
const WINDOW_FOR_A_PANEL: Vec2 = vec2(900.0, 640.0);
const WINDOW_FOR_A_DIALOG: Vec2 = vec2(300.0, 500.0);
/// A phone's keyboard can leave less height than this. Then there is room only for the field.
const LOWEST_FORM: f32 = 230.0;

/// The pixels that are left for the page.
pub struct Room {
    pub corner: UVec2,
    pub pixels: UVec2,
}

impl Overlay {
    /// A tree that has nothing but its bars, and the room that is left for the page.
    pub fn lay_out_bars(&self, info: &SketchInfo) -> (Tree, Room) {
        let mut tree = Tree::default();
        let mut room = info.window.rect();
        tree.scene_bar = scene_bar(info, &self.scene);
        room.cut_top(tree.scene_bar.as_ref().map_or(0.0, |bar| bar.rect.h()));
        // The tools make way for a panel.
        tree.tool_bar = tool_bar(info).filter(|_| self.stage_panel.is_none());
        room.cut_bottom(tree.tool_bar.as_ref().map_or(0.0, |bar| bar.rect.h()));
        tree.rules_bar = rules_bar(info, room);
        room.cut_bottom(tree.rules_bar.as_ref().map_or(0.0, |bar| bar.rect.h()));
        tree.room = room;

        if self.open_panel() == Some(&StagePanel::Settings) && !settings::covers_the_page(info) {
            settings::cut_room(&mut room);
        }
        let pixel_at = |point| info.window.pixel_at(point).round().as_uvec2();
        let corner = pixel_at(room.top_left());
        let pixels = pixel_at(room.bottom_right()).saturating_sub(corner);
        (tree, Room { corner, pixels })
    }

    /// Finishes the `tree`, and makes it the one that counts.
    pub fn lay_out_rest(&mut self, info: &SketchInfo, mut tree: Tree) {
        let page = &info.stage.page;
        let shows_sketch = info.scene.as_ref().is_none_or(|scene| scene.text.is_none());
        let moved = |button: &Button| button.clone().at(page.rect_on(&info.window, button.rect));
        if shows_sketch && info.tool.is_none() {
            tree.page = info.controls.buttons.iter().map(moved).collect();
        }
        let takes_mouse = info.about.takes_mouse || info.stage.requests.asks_for_mouse.get();
        let needs_pointer = shows_sketch && takes_mouse && !info.controls.has_squares();
        if needs_pointer || info.tool.is_some() {
            tree.picture = Some(page.rect_on(&info.window, page.rect()));
        }
        tree.panel = self.lay_out_panel(info, tree.room);
        self.own_focus = self.own_focus.filter(|&id| tree.place_of(id).is_some());
        self.tree = Rc::new(tree);
    }

    pub(super) fn lay_out_panel(&self, info: &SketchInfo, room: Rect) -> Option<Panel> {
        let panel = match &self.stage_panel {
            Some((panel, state)) => panel.lay_out(info, state, room, self.theme_file.as_ref()),
            None => {
                let (_, state) = self.dialog.as_ref()?;
                dialog::panel(info, state, room, info.controls.dialog.as_ref()?)
            }
        };
        Some(with_field_in_sight(panel, info))
    }

    /// The smallest window, in points, in which what is open is comfortable to read. The sketch's
    /// `own` window grows by the pen's buttons, so that its page stays as it is.
    pub fn least_window(&self, info: &SketchInfo, own: Vec2) -> Vec2 {
        if self.stage_panel.is_some() || info.scene.is_some() {
            return WINDOW_FOR_A_PANEL;
        }
        match &info.controls.dialog {
            Some(dialog) if !dialog.is_in_place => WINDOW_FOR_A_DIALOG,
            _ if info.tool.is_some() => PEN_BAR_SIZE + Vec2::Y * own.y,
            _ => Vec2::ZERO,
        }
    }

    /// The places that the open panel has for pictures.
    pub fn previews(&self) -> Vec<(Subject, Rect)> {
        let shown = self.tree.panel.iter().flat_map(Panel::shown);
        let previews = shown.filter_map(|(_, placed)| match placed.widget {
            Widget::Preview(subject) => Some((subject, placed.rect)),
            _ => None,
        });
        previews.collect()
    }
}

/// In a window too low for its panel, only the field that is being typed in is shown, and its name.
fn with_field_in_sight(mut panel: Panel, info: &SketchInfo) -> Panel {
    let mut window = info.window.rect();
    let (Some(focus), Some(Widget::Field(field))) = (panel.focus, panel.focused()) else {
        return panel;
    };
    let is_in_place = !panel.is_modal && focus == 0;
    if window.h() >= LOWEST_FORM || is_in_place {
        return panel;
    }
    let name = Label::new(&field.name, TEXT_SIZE, info.stage.theme().ink)
        .bold()
        .left();
    // The other widgets keep their places in the list, so that Tab and Enter work as before.
    for placed in &mut panel.widgets {
        placed.page = Some(usize::MAX);
    }
    panel.card = window.cut_bottom(name.line_height() + CONTROL_HEIGHT + 2.5 * GAP);
    let mut inside = panel.card.pad(GAP);
    panel.widgets[focus].rect = inside.cut_bottom(CONTROL_HEIGHT);
    panel.widgets[focus].page = None;
    panel
        .widgets
        .push(Placed::on_every_page(inside, Widget::Text(name)));
    panel
}
