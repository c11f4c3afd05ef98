//! F2: the sketch's own settings, its parameters, the seed and the theme.

use crate::nannou::prelude::*;

use super::field::Field;
use super::panel::{Panel, Plan};
use super::rows::{Deed, Kind, Rows, Style, TEXT_SIZE};
use super::sliders::Slider;
use super::{State, Subject};
use crate::chance::Seed;
use crate::stage::context::{Command, Parameter, Range, Setting, Value, as_label};
use crate::stage::drawing::{Cut, Label};
use crate::theme::ThemeChoice;

const WIDTH: f32 = 400.0;
const NAME_WIDTH: f32 = 104.0;
const ROW_HEIGHT: f32 = 36.0;

/// Takes the panel's room from the side of a window, or from the bottom of an upright one.
pub fn cut_room(window: &mut Rect) -> Rect {
    if window.w() < 1.5 * WIDTH {
        window.cut_bottom(window.h() * 0.6)
    } else {
        window.cut_right(WIDTH)
    }
}

pub(super) fn panel(subject: &Subject, state: &State, theme_file: Option<&ThemeChoice>) -> Panel {
    let (stage, theme) = (subject.stage, subject.stage.theme());
    let mut footer = vec![("Close".into(), Style::Strong, Deed::Obey(Command::Close))];
    if !stage.parameters.is_empty() {
        footer.push((
            "Reset".into(),
            Style::Plain,
            Deed::Obey(Command::ResetParameters),
        ));
        if !cfg!(target_family = "wasm") {
            footer.push((
                "Make default".into(),
                Style::Plain,
                Deed::Obey(Command::KeepParameters),
            ));
        }
    }
    let room = cut_room(&mut subject.room());
    let plan = Plan {
        theme,
        room,
        fills_room: true,
        columns: 1,
        title: "Settings",
        footer,
    };
    let mut panel = plan.lay_out(state, |rows| {
        rows.heading("Parameters");
        stage
            .parameters
            .iter()
            .enumerate()
            .for_each(|(index, each)| parameter(rows, index, each));
        seed(rows, stage.seed);

        if subject
            .controls
            .settings
            .first()
            .is_some_and(|first| !matches!(first, Setting::Heading(_)))
        {
            rows.heading("This sketch");
        }
        settings(rows, &subject.controls.settings);

        let themes = [("Light", &ThemeChoice::Light), ("Dark", &ThemeChoice::Dark)];
        let themes = themes
            .into_iter()
            .chain(theme_file.map(|file| ("File", file)));
        let mut look = vec![Setting::Heading("Look".into())];
        look.extend(themes.map(|(label, choice)| {
            Setting::Choice(
                label.into(),
                *choice == stage.theme_choice,
                Command::SetTheme(choice.clone()),
            )
        }));
        look.push(Setting::Switch(
            "Animation".into(),
            stage.animates,
            Command::ToggleAnimation,
        ));
        look.push(Setting::Heading("Save or share".into()));
        let ways = [
            ("Picture", Command::Save),
            ("Video", Command::Record),
            ("Scene", Command::AddScene),
            ("QR code", Command::Share),
        ];
        let ways = ways
            .into_iter()
            .filter(|(_, command)| !(cfg!(target_family = "wasm") && *command == Command::Record));
        look.extend(ways.map(|(label, command)| Setting::Action(label.into(), command)));
        settings(rows, &look);
    });
    if let Some(Kind::Field(field)) = panel.focus.map(|index| &mut panel.widgets[index].kind) {
        *field = state.field.clone();
    }
    panel.is_modal = false;
    panel
}

fn settings(rows: &mut Rows, settings: &[Setting]) {
    for group in settings.chunk_by(|_, next| !matches!(next, Setting::Heading(_))) {
        if let Setting::Heading(heading) = &group[0] {
            rows.heading(heading);
        }
        let button = |setting: &Setting| {
            let (label, style, command) = match setting {
                Setting::Heading(_) => return None,
                &Setting::Switch(ref label, on, ref command) => {
                    (label, Style::Switch { on }, command)
                }
                &Setting::Choice(ref label, is_picked, ref command) => {
                    (label, Style::Choice { is_picked }, command)
                }
                Setting::Action(label, command) => (label, Style::Plain, command),
            };
            Some((label.clone(), style, Deed::Obey(command.clone())))
        };
        rows.buttons(ROW_HEIGHT, group.iter().filter_map(button));
    }
}

fn named(rows: &mut Rows, name: &str, controls: impl FnOnce(Rect) -> Vec<(Rect, Kind)>) {
    let name = Kind::Text(Label::new(name, TEXT_SIZE, rows.theme.ink).left());
    rows.row(ROW_HEIGHT, |mut row| {
        [vec![(row.cut_left(NAME_WIDTH), name)], controls(row)].concat()
    });
}

fn parameter(rows: &mut Rows, index: usize, parameter: &Parameter) {
    let (name, set) = (parameter.label(), |value| {
        Deed::Obey(Command::SetParameter(index, value))
    });
    let slider = |channel| {
        Kind::Slider(Slider {
            parameter: index,
            channel,
        })
    };
    let spelled = Label::new(parameter.spell(parameter.value), TEXT_SIZE, rows.theme.ink)
        .bold()
        .right();
    match (parameter.value, &parameter.range) {
        (Value::Switch(on), _) => rows.buttons(
            ROW_HEIGHT,
            [(name, Style::Switch { on }, set(Value::Switch(!on)))],
        ),
        (Value::Choice(picked), Range::Choices(names)) => {
            named(rows, &name, |_| Vec::new());
            let choice = |(each, name): (usize, &String)| {
                (
                    as_label(name),
                    Style::Choice {
                        is_picked: each == picked,
                    },
                    set(Value::Choice(each)),
                )
            };
            rows.buttons(ROW_HEIGHT, names.iter().enumerate().map(choice));
        }
        (Value::Colour([red, green, blue]), _) => named(rows, &name, |mut row| {
            let swatch = (
                row.cut_right(ROW_HEIGHT).pad(3.0),
                Kind::Swatch(Color::srgb_u8(red, green, blue)),
            );
            row.columns(3, 0.0)
                .into_iter()
                .zip((0..3).map(slider))
                .chain([swatch])
                .collect()
        }),
        _ => named(rows, &name, |mut row| {
            let value = (row.cut_right(52.0), Kind::Text(spelled));
            vec![(row, slider(0)), value]
        }),
    }
}

fn seed(rows: &mut Rows, Seed(seed): Seed) {
    let button = |label: &str, seed| {
        Kind::Button(
            label.into(),
            Style::Plain,
            Deed::Obey(Command::SetSeed(Seed(seed))),
        )
    };
    named(rows, "Seed", |mut row| {
        let (less, more) = (row.cut_left(44.0), row.cut_right(44.0));
        vec![
            (less, button("−", seed.saturating_sub(1))),
            (
                row.pad_left(6.0).pad_right(6.0),
                Kind::Field(Field::selected(seed.to_string())),
            ),
            (more, button("+", seed.saturating_add(1))),
        ]
    });
}
