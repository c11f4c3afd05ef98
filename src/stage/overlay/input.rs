//! What the pointer and the keys do to a panel.

use super::field::Field;
use super::info::SketchInfo;
use super::layout::{Panel, Placed};
use super::nodes::Use;
use super::panels::{StagePanel, own_lesson};
use super::replies::Reply;
use super::sliders::Slider;
use super::state::Overlay;
use super::tree::{Area, ControlId};
use super::widgets::{FieldId, Widget};
use crate::chance::Seed;
use crate::nannou::prelude::Point2;
use crate::stage::context::{Command, DialogKind, InPanel, Key, Value, next_stop, stop_towards};

impl Overlay {
    /// The pointer has gone down at `point`. The sketch's own buttons are left to the caller.
    pub fn press(&mut self, info: &SketchInfo, point: Point2) -> Reply {
        let tree = self.tree.clone();
        let control = tree.control_at(point);
        let hides_bars = tree.panel.as_ref().is_some_and(|panel| {
            panel.card.contains(point) || panel.is_modal && self.stage_panel.is_some()
        });
        if let Some(id @ ControlId(Area::Panel, index)) = control {
            let reply = self.use_control(info, id, Use::Press);
            if let (Some(Widget::Slider(_)), Some(state)) = (tree.widget(id), self.state()) {
                state.held = Some(index);
            }
            return self.drag(info, point).map_or(reply, Reply::of);
        }
        if tree.is_on_a_bar(point) && !hides_bars {
            return control.map_or(Reply::NOTHING, |id| self.use_control(info, id, Use::Press));
        }
        match &tree.panel {
            Some(panel) => self.press_beside_controls(info, panel, point),
            None => Reply::PASS,
        }
    }

    /// Does to a control what a pointer, a key or a screen reader has asked.
    pub fn use_control(&mut self, info: &SketchInfo, id: ControlId, wanted: Use) -> Reply {
        let tree = self.tree.clone();
        if let Some(button) = tree.button(id) {
            let is_behind_panel =
                id.0 == Area::Page && tree.panel.as_ref().is_some_and(|panel| panel.is_modal);
            if wanted != Use::Press || !button.enabled || is_behind_panel {
                return Reply::NOTHING;
            }
            let mut reply = match id.0 {
                Area::SceneBar | Area::ToolBar => self.leave_field(info).unwrap_or_default(),
                _ => Reply::NOTHING,
            };
            reply.commands.push(button.command.clone());
            return reply;
        }
        let Some(widget) = tree.widget(id) else {
            return Reply::NOTHING;
        };
        self.focus_in_panel(Some(id.1));
        match (widget, wanted, self.state()) {
            (Widget::Slider(slider), Use::Nudge(notches), _) => {
                Reply::of(slider.nudge(&info.stage.parameters, notches))
            }
            (Widget::Slider(slider), Use::Set(value), _) => {
                let parameters = &info.stage.parameters;
                Reply::of(slider.slide(parameters, slider.share_of(value, parameters), 0.0))
            }
            (Widget::Field(field), Use::Fill(before, after), Some(state)) => {
                state
                    .fields
                    .entry(field.id)
                    .or_default()
                    .fill(&before, &after);
                self.field_changed(field.id)
            }
            _ => Reply::NOTHING,
        }
    }

    fn press_beside_controls(&mut self, info: &SketchInfo, panel: &Panel, point: Point2) -> Reply {
        // A stray click must not throw away what was typed.
        let has_typed = self
            .state()
            .is_some_and(|state| state.fields.values().any(Field::was_typed_in));
        match self.open_panel() {
            Some(StagePanel::Help | StagePanel::Share(_)) => Reply::of(Command::Close),
            _ if panel.card.contains(point) => Reply::NOTHING,
            Some(StagePanel::Settings) => Reply::PASS,
            Some(StagePanel::SceneForm(_) | StagePanel::OwnLesson(..)) => Reply::NOTHING,
            Some(_) => Reply::of(Command::Close),
            None => match self.leave_field(info) {
                Some(reply) => reply.and_pass(),
                None if has_typed => Reply::NOTHING,
                None => {
                    self.is_answered = true;
                    Reply {
                        passes: !panel.is_modal,
                        ..Reply::of(Command::Close)
                    }
                }
            },
        }
    }

    /// Opens the settings, with the focus in the field of the text parameter of this `index`.
    pub fn edit_text(&mut self, info: &SketchInfo, index: usize) {
        self.open(StagePanel::Settings);
        let Some(panel) = self.lay_out_panel(info, self.tree.room) else {
            return;
        };
        let is_it = |placed: &Placed| match &placed.widget {
            Widget::Field(field) => field.id == FieldId::Parameter(index),
            _ => false,
        };
        if let (Some(field), Some(state)) = (panel.widgets.iter().position(is_it), self.state()) {
            state.take_focus(&panel, field);
        }
    }

    /// Moves the slider that the pointer holds.
    pub fn drag(&mut self, info: &SketchInfo, point: Point2) -> Option<Command> {
        let held = self.state()?.held?;
        let placed = self.tree.panel.as_ref()?.widgets.get(held)?;
        let Widget::Slider(slider) = placed.widget else {
            return None;
        };
        let track = Slider::track(placed.rect);
        let share = (point.x - track.left()) / track.w().max(1.0);
        Some(slider.slide(&info.stage.parameters, share, 0.0))
    }

    /// The seed's field shows a seed that has been set by another control.
    pub fn show_seed(&mut self, Seed(seed): Seed) {
        if let Some(state) = self.state()
            && state.field(FieldId::Seed).text().trim().parse() != Ok(seed)
        {
            state
                .fields
                .insert(FieldId::Seed, Field::selected(seed.to_string()));
        }
    }

    pub fn release(&mut self) {
        if let Some(state) = self.state() {
            state.held = None;
        }
    }

    /// Returns whether there was such a page.
    pub fn turn_page(&mut self, info: &SketchInfo, by: isize) -> bool {
        let Some(panel) = &self.tree.panel else {
            return false;
        };
        match panel.page.checked_add_signed(by) {
            Some(page) if page < panel.pages => {
                self.respond(info, InPanel::TurnTo(page));
                true
            }
            _ => false,
        }
    }

    /// `text` is what the key types, and `backwards` is for Shift+Tab.
    pub fn key(
        &mut self,
        info: &SketchInfo,
        key: Key,
        text: Option<&str>,
        backwards: bool,
    ) -> Reply {
        let tree = self.tree.clone();
        let Some(panel) = &tree.panel else {
            return Reply::PASS;
        };
        if let Some(id) = panel.typing_in() {
            if let Some(text) = text {
                return self.type_text(text);
            }
            if let Some(reply) = self.key_in_field(info, panel, id, key) {
                return reply;
            }
        }
        match (key, panel.focused()) {
            (Key::Tab, _) => self.focus_in_panel(next_stop(&panel.stops(), panel.focus, backwards)),
            (Key::Enter | Key::Space, Some(Widget::Button(button))) => {
                return Reply::of(button.command.clone());
            }
            (Key::Left | Key::Right, Some(&Widget::Slider(slider))) => {
                let notches = if key == Key::Left { -1.0 } else { 1.0 };
                return Reply::of(slider.nudge(&info.stage.parameters, notches));
            }
            (_, Some(_)) if key.direction().is_some() => self.follow_arrow(panel, key),
            (Key::PageDown, _) if panel.is_modal && self.turn_page(info, 1) => {}
            (Key::PageUp, _) if panel.is_modal && self.turn_page(info, -1) => {}
            _ => return self.other_key(info, panel, key),
        }
        Reply::NOTHING
    }

    /// `None` if the key means the same as outside a field.
    fn key_in_field(
        &mut self,
        info: &SketchInfo,
        panel: &Panel,
        id: FieldId,
        key: Key,
    ) -> Option<Reply> {
        if self.state()?.fields.entry(id).or_default().edit(key) {
            return Some(self.field_changed(id));
        }
        if let (Key::Enter, Some(&StagePanel::SceneForm(scene))) = (key, self.open_panel()) {
            if own_lesson::fields_for(scene).last()?.1 == id {
                return Some(self.respond(info, InPanel::SubmitScene(scene)));
            }
            self.focus_in_panel(next_stop(&panel.stops(), panel.focus, false));
            return Some(Reply::NOTHING);
        }
        let takes_state = info
            .command(key)
            .is_some_and(|command| command.takes_the_state());
        match (key, id) {
            (Key::Enter, FieldId::Answer) => Some(self.submit(info)),
            (Key::Tab, FieldId::Answer) if self.shown_dialog(info)?.is_in_place => {
                Some(self.submit(info))
            }
            (Key::PageUp | Key::PageDown, _) => Some(self.leave_field(info)?.and_pass()),
            _ if takes_state => Some(self.leave_field(info)?.and_pass()),
            (Key::Escape, _) => self.leave_field(info),
            _ => None,
        }
    }

    /// A key that no control has a use for.
    fn other_key(&self, info: &SketchInfo, panel: &Panel, key: Key) -> Reply {
        let dialog = self.shown_dialog(info);
        let is_form = dialog.is_some_and(|dialog| dialog.kind == DialogKind::Form)
            || matches!(
                self.open_panel(),
                Some(StagePanel::SceneForm(_) | StagePanel::OwnLesson(..))
            );
        match info.command(key) {
            Some(Command::Travel(_) | Command::Next) if is_form => Reply::NOTHING,
            Some(Command::Travel(_) | Command::Next)
                if self.stage_panel.is_some() && panel.is_modal =>
            {
                Reply::of(Command::Close)
            }
            None | Some(Command::Play | Command::Step | Command::Blank) => {
                if panel.is_modal || panel.typing_in().is_some() {
                    Reply::NOTHING
                } else if dialog.is_some() {
                    Reply::of(Command::Close).and_pass()
                } else {
                    Reply::PASS
                }
            }
            Some(_) => Reply::PASS,
        }
    }

    /// Text from a key, an input method or the clipboard.
    pub fn type_text(&mut self, text: &str) -> Reply {
        let Some(id) = self.tree.panel.as_ref().and_then(Panel::typing_in) else {
            return Reply::NOTHING;
        };
        if let Some(state) = self.state() {
            state.fields.entry(id).or_default().insert(text);
        }
        self.field_changed(id)
    }

    /// The fields of the settings take effect as they are typed.
    fn field_changed(&mut self, id: FieldId) -> Reply {
        let text = self
            .state()
            .map(|state| state.field(id).text())
            .unwrap_or_default();
        match id {
            FieldId::Seed => match text.trim().parse() {
                Ok(seed) => Reply::of(Command::SetSeed(Seed(seed))),
                Err(_) => Reply::NOTHING,
            },
            FieldId::Parameter(index) => {
                Reply::of(Command::SetParameter(index, Value::Text(text.into())))
            }
            _ => Reply::NOTHING,
        }
    }

    /// To the nearest control that way, or else on through them all, which turns the page.
    fn follow_arrow(&mut self, panel: &Panel, arrow: Key) {
        let Some(focus) = panel.focus else { return };
        let focused = &panel.widgets[focus];
        let backwards = matches!(arrow, Key::Left | Key::Up);
        let mut stops = panel.stops();
        let next = next_stop(&stops, Some(focus), backwards);
        let next = next.filter(|&next| (next < focus) == backwards);
        stops.retain(|&(index, _)| panel.widgets[index].page == focused.page);
        self.focus_in_panel(stop_towards(&stops, focused.rect, arrow).or(next));
    }
}
