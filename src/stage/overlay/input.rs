//! What the pointer and the keys do to a panel.

use super::field::Field;
use super::info::SketchInfo;
use super::layout::{Panel, Placed};
use super::panels::{StagePanel, own_lesson};
use super::sliders::Slider;
use super::state::Overlay;
use super::widgets::{FieldId, Response, Widget};
use crate::chance::Seed;
use crate::nannou::prelude::Point2;
use crate::stage::context::{
    ActionId, Answer, Command, DialogContent, DialogKind, Key, Value, next_stop, stop_towards,
};

/// What came of an input.
#[derive(Default)]
pub struct Reply {
    pub commands: Vec<Command>,
    /// Whether the input goes on to whatever is under the overlay.
    pub passes: bool,
}

impl Reply {
    const PASS: Self = Self {
        commands: Vec::new(),
        passes: true,
    };
    const NOTHING: Self = Self {
        commands: Vec::new(),
        passes: false,
    };

    fn of(command: Command) -> Self {
        Self {
            commands: vec![command],
            passes: false,
        }
    }

    fn and_pass(self) -> Self {
        Self {
            passes: true,
            ..self
        }
    }
}

impl Overlay {
    pub fn press(&mut self, info: &SketchInfo, point: Point2) -> Reply {
        let panel = self.panel(info);
        let hides_bar = panel.as_ref().is_some_and(|panel| {
            panel.card.contains(point) || panel.is_modal && self.stage_panel.is_some()
        });
        let room = self.between_bars(info);
        let is_on_a_bar = point.y > room.top() || point.y < room.bottom();
        if is_on_a_bar && !hides_bar {
            let Some((_, command)) = self.bar_button_at(info, point) else {
                return Reply::NOTHING;
            };
            let mut reply = self.leave_field(info).unwrap_or_default();
            reply.commands.push(command);
            return reply;
        }
        let Some(panel) = panel else {
            return Reply::PASS;
        };
        let Some(index) = panel.control_at(point) else {
            return self.press_beside_controls(info, &panel, point);
        };
        if let Widget::Button(button) = &panel.widgets[index].widget {
            return self.respond(info, &button.does);
        }
        self.focus(&panel, Some(index));
        if let Some(state) = self.state() {
            state.held = Some(index);
        }
        self.drag(info, point).map_or(Reply::NOTHING, Reply::of)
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

    /// A word that is typed in place is taken when its field is left. `None` if there is no such field.
    fn leave_field(&mut self, info: &SketchInfo) -> Option<Reply> {
        if !self.shown_dialog(info)?.is_in_place {
            return None;
        }
        let mut reply = Reply::NOTHING;
        if self.state()?.field(FieldId::Answer).was_typed_in() {
            reply = self.submit(info);
        }
        self.is_answered = true;
        reply.commands.push(Command::LeaveForm);
        Some(reply)
    }

    fn shown_dialog<'a>(&self, info: &'a SketchInfo) -> Option<&'a DialogContent> {
        info.controls
            .dialog
            .as_ref()
            .filter(|_| self.stage_panel.is_none())
    }

    /// Opens the settings, with the focus in the field of the text parameter of this `index`.
    pub fn edit_text(&mut self, info: &SketchInfo, index: usize) {
        self.open(StagePanel::Settings);
        let Some(panel) = self.panel(info) else {
            return;
        };
        let is_it = |placed: &Placed| match placed.widget {
            Widget::Field(FieldId::Parameter(each), _) => each == index,
            _ => false,
        };
        self.focus(&panel, panel.widgets.iter().position(is_it));
    }

    /// Moves the slider that the pointer holds.
    pub fn drag(&mut self, info: &SketchInfo, point: Point2) -> Option<Command> {
        let held = self.state()?.held?;
        let placed = self.panel(info)?.widgets.into_iter().nth(held)?;
        let Widget::Slider(slider) = placed.widget else {
            return None;
        };
        let track = Slider::track(placed.rect);
        let share = (point.x - track.left()) / track.w().max(1.0);
        Some(slider.slide(&info.stage.parameters, share, 0.0))
    }

    pub fn release(&mut self) {
        if let Some(state) = self.state() {
            state.held = None;
        }
    }

    /// Returns whether there was such a page.
    pub fn turn_page(&mut self, info: &SketchInfo, by: isize) -> bool {
        let Some(panel) = self.panel(info) else {
            return false;
        };
        match panel.page.checked_add_signed(by) {
            Some(page) if page < panel.pages => {
                self.respond(info, &Response::TurnTo(page));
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
        let Some(panel) = self.panel(info) else {
            return Reply::PASS;
        };
        if let Some(id) = panel.typing_in() {
            if let Some(text) = text {
                return self.type_text(info, text);
            }
            if let Some(reply) = self.key_in_field(info, &panel, id, key) {
                return reply;
            }
        }
        match (key, panel.focused()) {
            (Key::Tab, _) => self.focus(&panel, next_stop(&panel.stops(), panel.focus, backwards)),
            (Key::Enter | Key::Space, Some(Widget::Button(button))) => {
                return self.respond(info, &button.does);
            }
            (Key::Left | Key::Right, Some(&Widget::Slider(slider))) => {
                let parameters = &info.stage.parameters;
                let notches = if key == Key::Left { -1.0 } else { 1.0 };
                return Reply::of(slider.slide(parameters, slider.share(parameters), notches));
            }
            (_, Some(_)) if key.direction().is_some() => self.follow_arrow(&panel, key),
            (Key::PageDown, _) if panel.is_modal && self.turn_page(info, 1) => {}
            (Key::PageUp, _) if panel.is_modal && self.turn_page(info, -1) => {}
            _ => return self.other_key(info, &panel, key),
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
                return Some(self.respond(info, &Response::SubmitScene(scene)));
            }
            self.focus(panel, next_stop(&panel.stops(), panel.focus, false));
            return Some(Reply::NOTHING);
        }
        let takes_state = info
            .about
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
        match info.about.command(key) {
            Some(Command::Travel(_) | Command::Next) if is_form => Reply::NOTHING,
            Some(Command::Travel(_) | Command::Next)
                if self.stage_panel.is_some() && panel.is_modal =>
            {
                Reply::of(Command::Close)
            }
            None | Some(Command::Play | Command::Step) => {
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
    pub fn type_text(&mut self, info: &SketchInfo, text: &str) -> Reply {
        let Some(id) = self.panel(info).and_then(|panel| panel.typing_in()) else {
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
        self.focus(panel, stop_towards(&stops, focused.rect, arrow).or(next));
    }

    fn focus(&mut self, panel: &Panel, index: Option<usize>) {
        let Some(index) = index else { return };
        let Some(state) = self.state() else { return };
        let placed = &panel.widgets[index];
        state.focus = Some(index);
        state.is_page_turned = false;
        state.page = Some(placed.page.unwrap_or(panel.page));
        if let Widget::Field(id @ (FieldId::Seed | FieldId::Parameter(_)), shown) = &placed.widget {
            state.fields.insert(*id, shown.clone());
        }
    }

    /// Does what the form's first button does.
    fn submit(&mut self, info: &SketchInfo) -> Reply {
        match self
            .shown_dialog(info)
            .and_then(|form| form.buttons().next())
        {
            Some((_, action)) => self.answer(info, action),
            None => Reply::NOTHING,
        }
    }

    fn answer(&mut self, info: &SketchInfo, action: ActionId) -> Reply {
        let Some(state) = self.state() else {
            return Reply::NOTHING;
        };
        let answer = Answer {
            text: state.field(FieldId::Answer).text(),
            choice: state.choice.unwrap_or(0),
        };
        if let Some(form) = &info.controls.dialog
            && form
                .buttons()
                .next()
                .is_some_and(|(_, submit)| submit == action)
            && form.objection(&answer.text).is_some()
        {
            return Reply::NOTHING;
        }
        self.is_answered = true;
        Reply::of(Command::Act(action, answer))
    }

    fn respond(&mut self, info: &SketchInfo, response: &Response) -> Reply {
        if let (&Response::OpenScene(index), Some(StagePanel::OwnLesson(lesson))) =
            (response, self.open_panel())
        {
            let form = own_lesson::form_with(&lesson.scenes[index]);
            self.stage_panel = Some((StagePanel::SceneForm(Some(index)), form));
        }
        let Some(state) = self.state() else {
            return Reply::NOTHING;
        };
        match *response {
            Response::Command(ref command) => {
                if let Command::SetSeed(Seed(seed)) = command {
                    state
                        .fields
                        .insert(FieldId::Seed, Field::selected(seed.to_string()));
                }
                return Reply::of(command.clone());
            }
            Response::Answer(action) => return self.answer(info, action),
            Response::SubmitScene(scene) => {
                return Reply::of(Command::EditLesson(own_lesson::edit_in(state, scene)));
            }
            Response::TurnTo(page) => {
                state.page = Some(page);
                state.is_page_turned = true;
            }
            Response::Pick(choice) => state.choice = Some(choice),
            Response::Reveal => state.is_revealed = !state.is_revealed,
            Response::OpenScene(_) => {}
        }
        Reply::NOTHING
    }
}
