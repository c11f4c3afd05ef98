//! The tree of controls as plain data: for a page's elements, a screen reader and the tests.

use serde::{Deserialize, Serialize};

use super::info::SketchInfo;
use super::layout::Panel;
use super::state::Overlay;
use super::tree::{Area, ControlId};
use super::widgets::{NamedField, Widget};
use crate::nannou::prelude::Rect;
use crate::stage::context::{Button, Look};

pub const POINTER_NAME: &str =
    "Pointer, which the arrow keys move. Shift drags, Enter clicks, and + and − zoom.";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Nodes {
    /// What the picture shows.
    pub description: String,
    /// Those outside a panel, in the order that Tab visits them.
    pub controls: Vec<Node>,
    pub panel: Option<PanelNode>,
    pub focus: Option<ControlId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PanelNode {
    pub title: String,
    pub text: String,
    /// Whether it takes all input.
    pub is_modal: bool,
    pub controls: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub id: ControlId,
    pub name: String,
    #[serde(flatten)]
    pub role: Role,
    pub is_enabled: bool,
    /// Its left, top, width and height, in pixels.
    pub place: [f32; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "role")]
pub enum Role {
    Button,
    Toggle {
        on: bool,
    },
    OpensMenu,
    Switch {
        on: bool,
    },
    Choice {
        on: bool,
    },
    MenuItem,
    Slider {
        least: f32,
        value: f32,
        most: f32,
    },
    Field {
        before_caret: String,
        after_caret: String,
        is_selected: bool,
        is_hidden: bool,
        has_lines: bool,
    },
    Pointer,
}

/// What is done to a control by its name, and not by a pointer or a key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Use {
    Press,
    /// Moves a slider by so many notches.
    Nudge(f32),
    /// Gives a slider the nearest value that it can have.
    Set(f32),
    /// Gives a field all that it holds before its caret, and after it.
    Fill(String, String),
}

#[cfg(not(target_family = "wasm"))]
impl Nodes {
    /// Those of the panel come first, as they lie over the others.
    pub fn all(&self) -> impl Iterator<Item = &Node> {
        let in_panel = self.panel.iter().flat_map(|panel| &panel.controls);
        in_panel.chain(&self.controls)
    }
}

impl Overlay {
    pub fn nodes(&self, info: &SketchInfo) -> Nodes {
        let tree = &self.tree;
        let buttons = tree.buttons_outside_panel();
        let mut controls: Vec<Node> = buttons
            .map(|(id, button)| of_button(info, id, button))
            .collect();
        if let Some(rect) = tree.picture {
            controls.push(node(
                info,
                ControlId::PICTURE,
                rect,
                POINTER_NAME.into(),
                Role::Pointer,
            ));
            controls.sort_by_key(|node| node.id);
        }
        let mut description = info.about.description.unwrap_or(info.about.text).to_owned();
        if let Some(rules) = info.scene.as_ref().and_then(|scene| scene.rules) {
            description += &format!(" The rules: {rules}");
        }
        Nodes {
            description,
            controls,
            panel: tree.panel.as_ref().map(|panel| of_panel(info, panel)),
            focus: self.focused(info.stage),
        }
    }
}

fn node(info: &SketchInfo, id: ControlId, rect: Rect, name: String, role: Role) -> Node {
    let corner = info.window.pixel_at(rect.top_left());
    let size = rect.wh() * info.window.zoom;
    Node {
        id,
        name,
        role,
        is_enabled: true,
        place: [corner.x, corner.y, size.x, size.y].map(f32::round),
    }
}

fn of_button(info: &SketchInfo, id: ControlId, button: &Button) -> Node {
    let role = match button.look {
        Look::Toggle { on } => Role::Toggle { on },
        Look::Selection => Role::OpensMenu,
        Look::Switch { on } => Role::Switch { on },
        Look::Choice { is_picked } | Look::Swatch { is_picked, .. } => {
            Role::Choice { on: is_picked }
        }
        Look::Item => Role::MenuItem,
        _ => Role::Button,
    };
    Node {
        is_enabled: button.enabled,
        ..node(info, id, button.rect, button.name(), role)
    }
}

fn of_panel(info: &SketchInfo, panel: &Panel) -> PanelNode {
    let parameters = &info.stage.parameters;
    let mut controls = Vec::new();
    for (index, placed) in panel.shown() {
        let id = ControlId(Area::Panel, index);
        controls.push(match &placed.widget {
            Widget::Button(button) => of_button(info, id, button),
            Widget::Slider(slider) => {
                let [least, value, most] = slider.values(parameters);
                let role = Role::Slider { least, value, most };
                node(info, id, placed.rect, slider.name(parameters), role)
            }
            Widget::Field(field) => node(info, id, placed.rect, field.name.clone(), role_of(field)),
            _ => continue,
        });
    }
    let words = panel.words().join(" ");
    let text = words.strip_prefix(&panel.title).unwrap_or(&words);
    PanelNode {
        title: panel.title.clone(),
        text: text.trim().to_owned(),
        is_modal: panel.is_modal,
        controls,
    }
}

fn role_of(field: &NamedField) -> Role {
    Role::Field {
        before_caret: field.content.before_caret.clone(),
        after_caret: field.content.after_caret.clone(),
        is_selected: field.content.is_selected,
        is_hidden: field.is_hidden,
        has_lines: field.content.keeps_lines,
    }
}
