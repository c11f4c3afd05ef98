//! One's own lesson: adding a scene, arranging the scenes, and changing the words of one.

use std::path::PathBuf;

use crate::stage::context::{Button, Command, InPanel, LessonEdit, Look, SceneWords};
use crate::stage::drawing::Cut;
use crate::stage::overlay::field::Field;
use crate::stage::overlay::info::SketchInfo;
use crate::stage::overlay::layout::{Card, Panel, PanelState};
use crate::stage::overlay::widgets::{CONTROL_HEIGHT, FieldId, GAP, Rows, Widget, width_of};

const NO_SCENES: &str = "It has no scenes. Set the sketch up, and add it under Settings.";
/// A new scene asks for the first two alone.
const FIELDS: [(&str, FieldId); 5] = [
    ("Title", FieldId::SceneTitle),
    ("Question for the class", FieldId::SceneQuestion),
    ("Answer, shown when you ask", FieldId::SceneAnswer),
    ("Notes, never shown or shared", FieldId::SceneNotes),
    ("Presses of Next that the sketch gets", FieldId::SceneSteps),
];

#[derive(Clone, PartialEq)]
pub struct OwnLesson {
    pub file: PathBuf,
    pub scenes: Vec<SceneWords>,
    /// Says which of its lines are private though they do not say so.
    pub kept_back: Option<String>,
    pub can_undo: bool,
}

/// A form that starts with these `words`.
pub fn form_with(words: &SceneWords) -> PanelState {
    let texts = [
        &words.title,
        &words.question,
        &words.answer,
        &words.notes,
        &words.steps,
    ];
    let mut state = PanelState::default();
    for ((_, id), text) in FIELDS.into_iter().zip(texts) {
        state.fields.insert(id, Field::selected(text.clone()));
    }
    state
}

/// What the form asks for. `scene` is `None` for a new one.
pub fn edit_in(form: &PanelState, scene: Option<usize>) -> LessonEdit {
    let [title, question, answer, notes, steps] = FIELDS.map(|(_, id)| form.field(id).text());
    let Some(index) = scene else {
        return LessonEdit::Add { title, question };
    };
    LessonEdit::Reword(
        index,
        Box::new(SceneWords {
            title,
            question,
            answer,
            notes,
            steps,
        }),
    )
}

pub fn fields_for(scene: Option<usize>) -> &'static [(&'static str, FieldId)] {
    match scene {
        Some(_) => &FIELDS,
        None => &FIELDS[..2],
    }
}

pub fn scene_form(info: &SketchInfo, state: &PanelState, scene: Option<usize>) -> Panel {
    let (title, submit, cancel) = match scene {
        Some(_) => ("Change this scene", "Change", Command::ArrangeLesson),
        None => ("Add this to my lesson", "Add", Command::Close),
    };
    let footer = vec![
        Button::new(submit, Look::Strong, InPanel::SubmitScene(scene)),
        Button::new("Cancel", Look::Plain, cancel),
    ];
    let card = Card::centred(info.stage.theme(), info.window.rect(), title, footer);
    let mut rows = card.rows();
    for &(name, id) in fields_for(scene) {
        rows.heading(name);
        rows.whole_row(CONTROL_HEIGHT, Widget::field(id, name, state.field(id)));
        rows.gap(GAP / 2.0);
    }
    card.lay_out(&rows, state, Some(0))
}

pub fn scenes(info: &SketchInfo, state: &PanelState, lesson: &OwnLesson) -> Panel {
    let card = Card::centred(
        info.stage.theme(),
        info.window.rect(),
        "My lesson",
        footer(lesson),
    );
    let mut rows = card.rows();
    let file = lesson.file.display();
    rows.paragraph(rows.text(if cfg!(target_family = "wasm") {
        format!("Save downloads it as {file}, with the files that it names.")
    } else {
        format!("It is kept as {file}")
    }));
    if let Some(kept_back) = &lesson.kept_back {
        rows.paragraph(rows.text(kept_back));
    }
    if lesson.scenes.is_empty() {
        rows.paragraph(rows.text(NO_SCENES));
    }
    for index in 0..lesson.scenes.len() {
        add_scene_row(&mut rows, &lesson.scenes, index);
    }
    let controls = rows.rows.iter().flat_map(|row| &row.widgets);
    let first_in_footer = controls.filter(|(_, widget)| widget.is_control()).count();
    card.lay_out(&rows, state, Some(first_in_footer))
}

fn footer(lesson: &OwnLesson) -> Vec<Button> {
    let mut footer = Vec::new();
    if !lesson.scenes.is_empty() {
        if cfg!(target_family = "wasm") {
            footer.push(Button::plain("Save", Command::SaveLesson));
        }
        footer.push(Button::new("Start", Look::Strong, Command::StartOwnLesson));
    }
    if lesson.can_undo {
        let undo = Command::EditLesson(LessonEdit::Undo);
        footer.push(Button::plain("Undo", undo));
    }
    footer.push(Button::plain("Close", Command::Close));
    footer
}

fn add_scene_row(rows: &mut Rows, scenes: &[SceneWords], index: usize) {
    let is_last = index + 1 == scenes.len();
    let edit = Command::EditLesson;
    let buttons = [
        ("Up", index.checked_sub(1).map(LessonEdit::Swap).map(edit)),
        ("Down", (!is_last).then(|| edit(LessonEdit::Swap(index)))),
        ("Edit", Some(InPanel::OpenScene(index).into())),
        ("Remove", Some(edit(LessonEdit::Remove(index)))),
    ];
    let width_of = |label| width_of(&Button::plain(label, Command::Close));
    let all_widths: f32 = buttons
        .iter()
        .map(|(label, _)| width_of(*label) + GAP / 2.0)
        .sum();
    let title = rows.text(format!("{}. {}", index + 1, scenes[index].title));
    let mut room = rows.start_row(CONTROL_HEIGHT);
    if room.w() < 1.5 * all_widths {
        // A phone has the buttons under the title.
        rows.put(room, Widget::Text(title));
        room = rows.start_row(CONTROL_HEIGHT);
    } else {
        rows.put(room.cut_left(room.w() - all_widths), Widget::Text(title));
    }
    for (label, does) in buttons {
        room.cut_left(GAP / 2.0);
        let rect = room.cut_left(width_of(label));
        if let Some(does) = does {
            rows.put(
                rect,
                Widget::Button(
                    Button::plain(label, does).called(format!("{label}: scene {}", index + 1)),
                ),
            );
        }
    }
    rows.gap(GAP / 2.0);
}
