//! Gives the window's tree of controls to the desktop's screen reader, through AccessKit.

use accesskit::{Action, ActionData, HasPopup, Live, NodeId, Rect, Tree, TreeId, TreeUpdate};
use accesskit_winit::{Adapter, WindowEvent};
use winit::window::Window;

use crate::stage::runtime::{ControlId, Input, Node, Nodes, Role, Use};

const WINDOW: NodeId = NodeId(0);
const PICTURE: NodeId = NodeId(1);
const STATUS: NodeId = NodeId(2);
const PANEL: NodeId = NodeId(3);

pub struct ScreenReader {
    adapter: Adapter,
    told: Told,
}

/// What the window has last been told.
#[derive(Default)]
pub struct Told {
    pub title: String,
    pub status: String,
    pub nodes: Nodes,
}

impl ScreenReader {
    pub fn new(adapter: Adapter) -> Self {
        Self {
            adapter,
            told: Told::default(),
        }
    }

    /// It has to see each of the window's events.
    pub fn follow(&mut self, window: &Window, event: &winit::event::WindowEvent) {
        self.adapter.process_event(window, event);
    }

    pub fn tell(&mut self, change: impl FnOnce(&mut Told)) {
        change(&mut self.told);
        self.adapter.update_if_active(|| whole_tree(&self.told));
    }

    /// What the screen reader has asked of the sketch, if anything.
    pub fn input_for(&mut self, event: WindowEvent) -> Option<Input> {
        let WindowEvent::ActionRequested(request) = event else {
            self.tell(|_| {});
            return None;
        };
        let mut ids = self.told.nodes.all().map(|node| node.id);
        let id = ids.find(|&id| number_of(id) == request.target_node)?;
        let wanted = match (request.action, request.data) {
            (Action::Focus, _) => return Some(Input::Focus(Some(id))),
            (Action::Click, _) => Use::Press,
            (Action::Increment, _) => Use::Nudge(1.0),
            (Action::Decrement, _) => Use::Nudge(-1.0),
            (Action::SetValue, Some(ActionData::NumericValue(value))) => Use::Set(value as f32),
            (Action::SetValue, Some(ActionData::Value(text))) => {
                Use::Fill(text.into(), String::new())
            }
            _ => return None,
        };
        Some(Input::Control(id, wanted))
    }
}

fn number_of(ControlId(area, index): ControlId) -> NodeId {
    NodeId(((area as u64 + 1) << u32::BITS) + index as u64)
}

fn named(role: accesskit::Role, name: &str) -> accesskit::Node {
    let mut node = accesskit::Node::new(role);
    node.set_label(name);
    node
}

fn whole_tree(told: &Told) -> TreeUpdate {
    let mut status = named(accesskit::Role::Status, &told.status);
    status.set_live(Live::Polite);
    let picture = named(accesskit::Role::Image, &told.nodes.description);
    let mut window = named(accesskit::Role::Window, &told.title);
    window.set_children([PICTURE, STATUS]);
    for control in &told.nodes.controls {
        window.push_child(number_of(control.id));
    }
    let mut nodes = vec![(PICTURE, picture), (STATUS, status)];
    if let Some(panel) = &told.nodes.panel {
        let mut dialog = named(accesskit::Role::Dialog, &panel.title);
        dialog.set_description(&*panel.text);
        if panel.is_modal {
            dialog.set_modal();
        }
        for control in &panel.controls {
            dialog.push_child(number_of(control.id));
        }
        window.push_child(PANEL);
        nodes.push((PANEL, dialog));
    }
    nodes.push((WINDOW, window));
    nodes.extend(
        told.nodes
            .all()
            .map(|control| (number_of(control.id), node_of(control))),
    );
    let focused = told
        .nodes
        .all()
        .find(|control| Some(control.id) == told.nodes.focus);
    TreeUpdate {
        nodes,
        tree: Some(Tree::new(WINDOW)),
        tree_id: TreeId::ROOT,
        focus: focused.map_or(WINDOW, |control| number_of(control.id)),
    }
}

fn node_of(control: &Node) -> accesskit::Node {
    let mut node = named(role_of(&control.role), &control.name);
    let [left, top, width, height] = control.place.map(f64::from);
    node.set_bounds(Rect::new(left, top, left + width, top + height));
    if !control.is_enabled {
        node.set_disabled();
    }
    node.add_action(Action::Focus);
    match &control.role {
        &Role::Slider { least, value, most } => {
            node.set_min_numeric_value(least.into());
            node.set_numeric_value(value.into());
            node.set_max_numeric_value(most.into());
            for action in [Action::Increment, Action::Decrement, Action::SetValue] {
                node.add_action(action);
            }
        }
        Role::Field {
            before_caret,
            after_caret,
            is_hidden,
            ..
        } => {
            if !is_hidden {
                node.set_value(format!("{before_caret}{after_caret}"));
            }
            node.add_action(Action::SetValue);
        }
        Role::Pointer => {}
        _ => node.add_action(Action::Click),
    }
    if let Role::Toggle { on } | Role::Switch { on } | Role::Choice { on } = control.role {
        node.set_toggled(on.into());
    }
    if control.role == Role::OpensMenu {
        node.set_has_popup(HasPopup::Menu);
    }
    node
}

fn role_of(role: &Role) -> accesskit::Role {
    match role {
        Role::Button | Role::Toggle { .. } | Role::OpensMenu => accesskit::Role::Button,
        Role::Switch { .. } => accesskit::Role::Switch,
        Role::Choice { .. } => accesskit::Role::RadioButton,
        Role::MenuItem => accesskit::Role::MenuItem,
        Role::Slider { .. } => accesskit::Role::Slider,
        Role::Field {
            is_hidden: true, ..
        } => accesskit::Role::PasswordInput,
        Role::Field { .. } => accesskit::Role::TextInput,
        Role::Pointer => accesskit::Role::Canvas,
    }
}
