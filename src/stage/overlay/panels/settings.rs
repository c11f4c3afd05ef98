//! F2: the sketch's own settings, its parameters, the seed and the theme.

use crate::chance::Seed;
use crate::nannou::prelude::{Color, Rect};
use crate::stage::context::{Button, Command, Look, Parameter, Range, Value, as_label};
use crate::stage::drawing::Cut;
use crate::stage::overlay::field::Field;
use crate::stage::overlay::info::SketchInfo;
use crate::stage::overlay::layout::{Card, Panel, PanelState};
use crate::stage::overlay::sliders::Slider;
use crate::stage::overlay::widgets::{
    CONTROL_HEIGHT, FieldId, Rows, Widget, close_button, lesson_button,
};
use crate::theme::ThemeChoice;

const WIDTH: f32 = 400.0;
/// In a window that is narrower, the panel takes this share of the height.
const NARROWEST_BESIDE: f32 = 1.5 * WIDTH;
const SHARE_OF_HEIGHT: f32 = 0.6;
const NAME_WIDTH: f32 = 104.0;
const VALUE_WIDTH: f32 = 52.0;
const MANY_WIDTH: f32 = 68.0;
const SEED_NAME_WIDTH: f32 = 52.0;
const ROW_HEIGHT: f32 = 36.0;
const BESIDE_FIELD: f32 = 6.0;
const IS_IN_BROWSER: bool = cfg!(target_family = "wasm");

/// On a phone, a sketch with settings of its own would be too small to read or touch above the panel.
pub fn covers_the_page(info: &SketchInfo) -> bool {
    info.window.rect().w() < NARROWEST_BESIDE && !info.controls.settings.is_empty()
}

/// Takes the panel's room from the side of a window, or from the bottom of an upright one.
pub fn cut_room(window: &mut Rect) -> Rect {
    if window.w() < NARROWEST_BESIDE {
        window.cut_bottom(window.h() * SHARE_OF_HEIGHT)
    } else {
        window.cut_right(WIDTH)
    }
}

pub fn panel(
    info: &SketchInfo,
    state: &PanelState,
    mut room: Rect,
    theme_file: Option<&ThemeChoice>,
) -> Panel {
    let stage = info.stage;
    if !covers_the_page(info) {
        room = cut_room(&mut room);
    }
    let card = Card {
        theme: stage.theme(),
        room,
        fills_room: true,
        columns: 1,
        title: "Settings",
        footer: footer(&stage.parameters),
    };
    let mut rows = card.rows();
    for group in &info.controls.settings {
        rows.heading(&group.heading);
        rows.buttons(ROW_HEIGHT, group.buttons.iter().cloned());
    }
    rows.heading("Parameters");
    for (index, parameter) in stage.parameters.iter().enumerate() {
        add_parameter(&mut rows, index, parameter);
    }
    add_seed(&mut rows, stage.seed);
    add_look(&mut rows, info, theme_file);
    add_ways_to_save(&mut rows);
    add_lessons(&mut rows, info);

    let mut panel = card.lay_out(&rows, state, None);
    panel.is_modal = covers_the_page(info);
    // The field with the focus shows what is being typed, which may not yet be a value.
    if let Some(index) = panel.focus
        && let Widget::Field(field) = &mut panel.widgets[index].widget
    {
        field.content = state.field(field.id);
    }
    panel
}

fn footer(parameters: &[Parameter]) -> Vec<Button> {
    let mut buttons = vec![close_button()];
    if !parameters.is_empty() {
        buttons.push(Button::plain("Reset", Command::ResetParameters));
        if !IS_IN_BROWSER {
            buttons.push(Button::plain("Make default", Command::KeepParameters));
        }
    }
    buttons
}

fn choice(label: impl Into<String>, is_picked: bool, command: Command) -> Button {
    Button::new(label, Look::Choice { is_picked }, command)
}

fn switch(label: impl Into<String>, on: bool, command: Command) -> Button {
    Button::new(label, Look::Switch { on }, command)
}

/// Starts a row with a name, and gives the room that is left in it.
fn start_named_row(rows: &mut Rows, name: &str) -> Rect {
    let mut room = rows.start_row(ROW_HEIGHT);
    rows.put(room.cut_left(NAME_WIDTH), Widget::Text(rows.text(name)));
    room
}

fn add_parameter(rows: &mut Rows, index: usize, parameter: &Parameter) {
    let name = parameter.label();
    let slider = |channel| {
        Widget::Slider(Slider {
            parameter: index,
            channel,
        })
    };
    match (&parameter.value, &parameter.range) {
        (&Value::Switch(on), _) => {
            let flip = Command::SetParameter(index, Value::Switch(!on));
            rows.buttons(ROW_HEIGHT, [switch(name, on, flip)]);
        }
        (&Value::Choice(picked), Range::Choices(names)) => {
            start_named_row(rows, &name);
            let choices = names.iter().enumerate().map(|(each, name)| {
                let pick = Command::SetParameter(index, Value::Choice(each));
                let label = as_label(name);
                choice(&label, each == picked, pick)
                    .called(format!("{}: {label}", parameter.label()))
            });
            rows.buttons(ROW_HEIGHT, choices);
        }
        (&Value::Colour([red, green, blue]), _) => {
            let mut room = start_named_row(rows, &name);
            let swatch = room.cut_right(ROW_HEIGHT).pad(3.0);
            for (channel, rect) in room.columns(3, 0.0).into_iter().enumerate() {
                rows.put(rect, slider(channel));
            }
            rows.put(swatch, Widget::Swatch(Color::srgb_u8(red, green, blue)));
        }
        (Value::Text(text), _) => {
            let room = start_named_row(rows, &name);
            let field = Field::selected(text.to_string());
            rows.put(
                room.pad_bottom(2.0),
                Widget::field(FieldId::Parameter(index), name, field),
            );
        }
        (value, _) => {
            let mut room = start_named_row(rows, &name);
            let value_room = room.cut_right(VALUE_WIDTH);
            rows.put(room, slider(0));
            let spelled = rows.text(parameter.spell(value)).bold().right();
            rows.put(value_room, Widget::Text(spelled));
        }
    }
}

fn add_seed(rows: &mut Rows, Seed(seed): Seed) {
    let button = |label, name, seed| {
        Widget::Button(Button::plain(label, Command::SetSeed(Seed(seed))).called(name))
    };
    let mut room = rows.start_row(ROW_HEIGHT);
    rows.put(
        room.cut_left(SEED_NAME_WIDTH),
        Widget::Text(rows.text("Seed")),
    );
    let many = room.cut_right(MANY_WIDTH).pad_left(BESIDE_FIELD);
    let less = room.cut_left(CONTROL_HEIGHT);
    let more = room.cut_right(CONTROL_HEIGHT);
    let field = Widget::field(FieldId::Seed, "Seed", Field::selected(seed.to_string()));
    rows.put(less, button("−", "Previous seed", seed.saturating_sub(1)));
    rows.put(room.pad_left(BESIDE_FIELD).pad_right(BESIDE_FIELD), field);
    rows.put(more, button("+", "Next seed", seed.saturating_add(1)));
    rows.put(
        many,
        Widget::Button(Button::plain("Many", Command::Seeds(None)).called("Many seeds")),
    );
}

fn add_look(rows: &mut Rows, info: &SketchInfo, theme_file: Option<&ThemeChoice>) {
    let mut themes = vec![("Light", ThemeChoice::Light), ("Dark", ThemeChoice::Dark)];
    if let Some(file) = theme_file {
        themes.push(("File", file.clone()));
    }
    let mut buttons = Vec::new();
    for (label, theme) in themes {
        let is_picked = theme == info.stage.theme_choice;
        buttons.push(choice(label, is_picked, Command::SetTheme(theme)));
    }
    buttons.push(switch(
        "Animation",
        info.stage.animates,
        Command::ToggleAnimation,
    ));
    buttons.push(Button::plain("Pen", Command::TogglePen));
    rows.heading("Look");
    rows.buttons(ROW_HEIGHT, buttons);
}

fn add_ways_to_save(rows: &mut Rows) {
    let mut buttons = vec![Button::plain("Save", Command::OfferToSave)];
    if !IS_IN_BROWSER {
        buttons.push(Button::plain("Video", Command::Record));
    }
    buttons.push(Button::plain("QR code", Command::Share(None)));
    buttons.push(Button::plain("Work as a file", Command::SaveWork));
    buttons.push(Button::plain("Earlier work", Command::ListEarlierWork));
    rows.heading("Save or share");
    rows.buttons(ROW_HEIGHT, buttons);
}

fn add_lessons(rows: &mut Rows, info: &SketchInfo) {
    let mut buttons = Vec::new();
    for (name, _) in info.lessons {
        buttons.push(lesson_button(name));
    }
    buttons.push(Button::plain("Add this scene", Command::NameScene));
    buttons.push(Button::plain("My lesson", Command::ArrangeLesson));
    rows.heading("Lessons");
    rows.buttons(ROW_HEIGHT, buttons);
}
