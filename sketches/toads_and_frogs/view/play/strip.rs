//! The one line of words that the strip has room for.

use sketchbook::classroom::ClassroomStage;
use sketchbook::prelude::*;
use sketchbook::toads::Side;

use crate::model::Model;
use crate::view::page::layout::Layout;
use crate::view::page::words;

const TEXT_SIZE: f32 = 16.0;

/// Whose turn it is, at their end of the strip, or who has won and why.
pub fn draw_caption(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let theme = stage.theme();
    let game = model.game();
    let mut room = layout.headline;
    let mut text = words::headline(model);
    if let Some(remark) = words::remark(model) {
        text = format!("{text}  ·  {}", stage.for_device(&remark));
    }
    if game.is_over() {
        room.cut_right(layout.banner_button(stage).w() + 4.0);
        draw_tab(stage, label(&text, theme.ink), room, theme.highlight, draw);
        return;
    }

    let own_end = game.turn().unwrap_or(Side::Toads);
    let news = label(&text, theme.background);
    let tab = cut_end(&mut room, own_end, tab_width(&news));
    draw_tab(stage, news, tab, theme.ink, draw);

    if stage.is_new() {
        for text in words::welcomes(&game) {
            let text = stage.for_device(text);
            let welcome = label(&text, theme.ink);
            if !text.is_empty() && tab_width(&welcome) < room.w() {
                let tab = cut_end(&mut room, own_end.other(), tab_width(&welcome));
                draw_tab(stage, welcome, tab, theme.surface, draw);
                break;
            }
        }
    }
}

fn label(text: &str, color: Color) -> Label {
    Label::new(text, TEXT_SIZE, color).bold()
}

fn tab_width(label: &Label) -> f32 {
    label.width() + 24.0
}

/// Cuts from the end of `room` that `side` starts at.
fn cut_end(room: &mut Rect, side: Side, width: f32) -> Rect {
    match side {
        Side::Toads => room.cut_left(width),
        Side::Frogs => room.cut_right(width),
    }
}

fn draw_tab(stage: &Stage, label: Label, tab: Rect, fill: Color, draw: &Draw) {
    Rounded::new(tab, 8.0)
        .fill(draw, fill)
        .border(draw, stage.theme().ink, 1.5);
    label.draw(draw, tab.pad_left(4.0).pad_right(4.0));
}
