//! Shows a sketch's alert box, menu or form.

use egui::{
    Align2, Area, Button, ComboBox, Context, Key, Order, Popup, Rect, RichText, ScrollArea,
    TextEdit, Ui, vec2,
};

use super::style;
use crate::stage::controls::ActionId;
use crate::stage::dialog::{Content, DialogFace, Kind};
use crate::stage::{Answer, Stage};

const WIDEST: f32 = 700.0;
const MAX_TYPED: usize = 200;
/// A short message is for the whole room, so it is set this large.
const ALERT_SIZE: f32 = 24.0;
const LONGEST_ALERT: usize = 260;

/// What a dialog remembers while it is open.
pub(super) struct OpenDialog {
    pub title: String,
    pub kind: Kind,
    pub answer: Answer,
    is_revealed: bool,
}

impl OpenDialog {
    pub fn new(content: &Content) -> Self {
        Self {
            title: content.title.clone(),
            kind: content.kind,
            answer: Answer::default(),
            is_revealed: !content.secret,
        }
    }

    /// Returns the action that the user chose, once they have.
    pub fn show(
        &mut self,
        context: &Context,
        face: &DialogFace,
        stage: &Stage,
    ) -> Option<ActionId> {
        let room = room(context, &face.content, stage);
        if face.content.area.is_none() {
            style::veil(context);
        }
        let card = style::card(context);
        let inner = (room.size() - card.total_margin().sum()).max(vec2(1.0, 1.0));
        let widest = if style::is_strip(context) { f32::INFINITY } else { WIDEST };
        let had_popup = Popup::is_any_open(context);
        let area = Area::new(egui::Id::new(&self.title)).order(Order::Middle).fade_in(false);
        let shown =
            area.pivot(Align2::CENTER_CENTER).fixed_pos(room.center()).show(context, |ui| {
                card.show(ui, |ui| {
                    ui.set_width(inner.x.min(widest));
                    ui.set_max_height(inner.y);
                    // Covering all of its area, it cuts nothing there in half.
                    if face.content.area.is_some() && !style::is_cramped(context) {
                        ui.set_min_height(inner.y);
                    }
                    let scroll = ScrollArea::vertical()
                        .max_height(inner.y)
                        .min_scrolled_height(inner.y)
                        .auto_shrink([false, true]);
                    scroll.show(ui, |ui| self.contents(ui, face)).inner
                })
                .inner
            });
        let is_pressed_beside = context.input(|input| {
            input.pointer.any_pressed()
                && input.pointer.interact_pos().is_some_and(|at| !shown.response.rect.contains(at))
        });
        // A stray click must not throw away what was typed.
        let is_dismissed = is_pressed_beside && !had_popup && self.answer.text.is_empty();
        shown.inner.or(is_dismissed.then_some(face.close))
    }

    fn contents(&mut self, ui: &mut Ui, face: &DialogFace) -> Option<ActionId> {
        let content = &face.content;
        ui.heading(&content.title);
        let is_short = content.paragraphs.iter().map(String::len).sum::<usize>() <= LONGEST_ALERT;
        let is_alert = self.kind == Kind::Message && is_short && !style::is_cramped(ui.ctx());
        for paragraph in &content.paragraphs {
            let text = RichText::new(paragraph);
            ui.label(if is_alert { text.size(ALERT_SIZE) } else { text });
        }
        match self.kind {
            Kind::Message => {
                style::scroll_by_keys(ui);
                ui.horizontal(|ui| buttons(ui, face, Some(0), 110.0)).inner
            }
            Kind::Menu { selected } if style::is_strip(ui.ctx()) => {
                ui.horizontal_wrapped(|ui| buttons(ui, face, Some(selected), 0.0)).inner
            }
            Kind::Menu { selected } => buttons(ui, face, Some(selected), ui.available_width()),
            Kind::Form => {
                let submitted = self.fields(ui, content).then(|| face.buttons[0].1);
                ui.horizontal(|ui| buttons(ui, face, None, 90.0)).inner.or(submitted)
            }
        }
    }

    /// Returns whether Enter was pressed in the text field.
    fn fields(&mut self, ui: &mut Ui, content: &Content) -> bool {
        let field = TextEdit::singleline(&mut self.answer.text)
            .password(!self.is_revealed)
            .char_limit(MAX_TYPED)
            .font(egui::TextStyle::Heading)
            .margin(6)
            .desired_width(f32::INFINITY);
        let field = ui.add(field);
        let is_submitted = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        focus_if_nothing_is(&field);
        ui.horizontal_wrapped(|ui| {
            if let Some(chosen) = content.choices.get(self.answer.choice) {
                let shown = if self.is_revealed { chosen } else { "Choose… (kept hidden)" };
                ComboBox::from_id_salt("choice")
                    .width(300.0)
                    .height(400.0)
                    .selected_text(shown)
                    .show_ui(ui, |ui| {
                        for (index, choice) in content.choices.iter().enumerate() {
                            if ui
                                .selectable_label(
                                    self.is_revealed && index == self.answer.choice,
                                    choice,
                                )
                                .clicked()
                            {
                                self.answer.choice = index;
                                ui.close();
                            }
                        }
                    });
            }
            if content.secret {
                ui.checkbox(&mut self.is_revealed, "Show");
            }
        });
        if let Some(problem) = &content.problem {
            ui.label(style::strong(problem).color(ui.visuals().error_fg_color));
        }
        is_submitted
    }
}

/// The part of the window that the dialog may fill, in egui's points.
fn room(context: &Context, content: &Content, stage: &Stage) -> Rect {
    let window = context.content_rect();
    let to_points = |corner| {
        egui::Pos2::from(stage.page.pixel_at(corner).to_array()) / context.pixels_per_point()
    };
    match content.area {
        _ if style::is_cramped(context) => window.shrink(4.0),
        Some(area) => {
            Rect::from_two_pos(to_points(area.top_left()), to_points(area.bottom_right()))
        }
        None => window.shrink(16.0),
    }
}

fn buttons(ui: &mut Ui, face: &DialogFace, focused: Option<usize>, width: f32) -> Option<ActionId> {
    let mut chosen = None;
    for (index, (label, action)) in face.buttons.iter().enumerate() {
        let button = if focused.is_some() && face.content.kind != Kind::Message {
            Button::new(label.as_str()).wrap_mode(if width > 0.0 {
                egui::TextWrapMode::Wrap
            } else {
                egui::TextWrapMode::Extend
            })
        } else {
            Button::new((egui::Atom::grow(), label.as_str(), egui::Atom::grow()))
        };
        let response = ui.add(button.min_size(vec2(width, 0.0)));
        if focused == Some(index) {
            focus_if_nothing_is(&response);
        }
        if response.gained_focus() && face.content.kind != Kind::Message {
            response.scroll_to_me(None);
        }
        chosen = chosen.or(response.clicked().then_some(*action));
    }
    chosen
}

fn focus_if_nothing_is(response: &egui::Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}
