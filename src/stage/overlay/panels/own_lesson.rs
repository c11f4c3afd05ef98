//! Ctrl+L: adding a scene to one's own lesson, and arranging its scenes.

use crate::stage::context::Command;
use crate::stage::drawing::Cut;
use crate::stage::overlay::info::SketchInfo;
use crate::stage::overlay::layout::{Card, Panel, PanelState};
use crate::stage::overlay::widgets::{
    CONTROL_HEIGHT, FieldId, GAP, PanelButton, Response, Rows, Style, Widget,
};

/// A lesson's own lines, cut into scenes.
#[derive(Clone, Default, PartialEq)]
pub struct LessonOutline {
    /// Whatever comes before the first scene.
    pub heading: String,
    pub scenes: Vec<OutlineScene>,
}

#[derive(Clone, PartialEq)]
pub struct OutlineScene {
    pub title: String,
    pub lines: String,
}

impl LessonOutline {
    pub fn last_lines(&mut self) -> &mut String {
        match self.scenes.last_mut() {
            Some(scene) => &mut scene.lines,
            None => &mut self.heading,
        }
    }

    /// The whole lesson, with an empty line between two scenes.
    pub fn text(&self) -> String {
        let mut parts = vec![self.heading.trim()];
        parts.extend(self.scenes.iter().map(|scene| scene.lines.trim()));
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n") + "\n"
    }
}

pub fn new_scene(info: &SketchInfo, state: &PanelState) -> Panel {
    let footer = vec![
        PanelButton::new("Add", Style::Strong, Response::AddScene),
        PanelButton::cancel(),
    ];
    let card = Card::centred(
        info.stage.theme(),
        info.window.rect(),
        "Add this to my lesson",
        footer,
    );
    let mut rows = card.rows();
    for (name, id) in [
        ("Title", FieldId::SceneTitle),
        ("Question for the class", FieldId::SceneQuestion),
    ] {
        rows.heading(name);
        rows.whole_row(CONTROL_HEIGHT, Widget::Field(id, state.field(id)));
        rows.gap(GAP);
    }
    card.lay_out(&rows, state, Some(0))
}

pub fn scenes(info: &SketchInfo, state: &PanelState, name: &str, outline: &LessonOutline) -> Panel {
    let footer = vec![
        PanelButton::command("Save", Style::Strong, Command::SaveLesson(outline.text())),
        PanelButton::command("Close", Style::Plain, Command::Close),
    ];
    let card = Card::centred(info.stage.theme(), info.window.rect(), "My lesson", footer);
    let mut rows = card.rows();
    rows.paragraph(rows.text(name));
    if outline.scenes.is_empty() {
        rows.paragraph(
            rows.text("It has no scenes. Set the sketch up, and add it under Settings."),
        );
    }
    for index in 0..outline.scenes.len() {
        add_scene_row(&mut rows, outline, index);
    }
    let controls = rows.rows.iter().flat_map(|row| &row.widgets);
    let save = controls.filter(|(_, widget)| widget.is_control()).count();
    card.lay_out(&rows, state, Some(save))
}

fn add_scene_row(rows: &mut Rows, outline: &LessonOutline, index: usize) {
    let is_last = index + 1 == outline.scenes.len();
    let buttons = [
        ("Up", index.checked_sub(1).map(Response::SwapScenes)),
        ("Down", (!is_last).then_some(Response::SwapScenes(index))),
        ("Remove", Some(Response::RemoveScene(index))),
    ];
    let width_of = |label| PanelButton::new(label, Style::Plain, Response::Reveal).width();
    let all_widths: f32 = buttons
        .iter()
        .map(|(label, _)| width_of(*label) + GAP / 2.0)
        .sum();
    let mut room = rows.start_row(CONTROL_HEIGHT);
    let title = rows.text(format!("{}. {}", index + 1, outline.scenes[index].title));
    rows.put(room.cut_left(room.w() - all_widths), Widget::Text(title));
    for (label, does) in buttons {
        room.cut_left(GAP / 2.0);
        let rect = room.cut_left(width_of(label));
        if let Some(does) = does {
            rows.put(
                rect,
                Widget::Button(PanelButton::new(label, Style::Plain, does)),
            );
        }
    }
    rows.gap(GAP / 2.0);
}
