//! The large page while a game is played or set up: a title, a headline, the rule and the table.

pub mod comparison;
pub mod strip;

use sketchbook::classroom::ClassroomStage;
use sketchbook::prelude::*;
use sketchbook::toads::Side;

use super::board::creatures::{Creature, Pose};
use super::board::values;
use super::page::layout::Layout;
use super::page::parts::{draw_paragraph, draw_sentence};
use super::page::plan::{has_one_sentence, has_table, is_narrow, sentence_height, table_zoom};
use super::page::words;
use super::table;
use crate::model::{Model, Screen};

const LARGEST_TITLE: f32 = 58.0;
const RULE_SIZE: f32 = 25.0;
const REMARK_SIZE: f32 = 29.0;

pub fn draw_page(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    if layout.title.h() > 0.0 {
        let size = (layout.title.h() * 0.72).min(LARGEST_TITLE).round();
        Label::new("Toads and Frogs", size, stage.theme().ink)
            .serif()
            .draw(draw, layout.title);
    }
    draw_headline(stage, model, layout, draw);
    if has_table(stage, model) {
        draw_table_and_its_line(stage, model, layout, draw);
        return;
    }

    let mut below = layout.below;
    let line_height = sentence_height(stage);
    for sentence in sentences(stage, model) {
        let line = below.cut_top(line_height);
        if let Some(sentence) = sentence {
            draw_sentence(stage, sentence, line, draw);
        }
    }
    if model.shows_comparison()
        && let Some(compared) = model.comparison
    {
        comparison::draw_comparison(stage, model, compared, below.pad_top(4.0), draw);
    }
}

/// What each line under the board says. A remark never takes the place of what the total means.
fn sentences(stage: &Stage, model: &Model) -> Vec<Option<Label>> {
    let remark = remark(stage, model);
    let rule = rule(stage, model);
    if has_one_sentence(stage, model) {
        vec![remark.or(rule)]
    } else if let Some(meaning) = meaning_of_total(model) {
        let meaning = Label::new(meaning, REMARK_SIZE, stage.theme().ink).bold();
        vec![Some(meaning), remark.or(rule)]
    } else {
        vec![rule, remark]
    }
}

/// Who wins a sum, while its total is on show.
pub fn meaning_of_total(model: &Model) -> Option<String> {
    let game = model.game();
    if !model.shows_row_values() || game.is_over() {
        return None;
    }
    let outcome = values::total(model).value()?.outcome();
    Some(format!("The total {}", words::meaning(outcome, &game)))
}

fn draw_table_and_its_line(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let mut label = remark(stage, model);
    // The count of a solved puzzle is in the table too, so it can make way.
    if (label.is_none() || model.game().solved())
        && let Some(verdict) = table::verdict_on_formula(model)
    {
        label = Some(remark_label(stage, verdict));
    }
    let line = layout.table_line(stage);
    let room = line.pad_right(layout.formula_button(stage).w() + 10.0);
    match label.or(rule(stage, model)) {
        Some(label) if is_narrow(stage) => draw_paragraph(label, room, draw),
        Some(label) => label.draw(draw, room),
        None => {}
    }
    let room = layout.below.pad_top(line.h());
    let zoom = table_zoom(stage);
    let zoomed = draw.xy(room.xy()).scale(zoom);
    table::draw_table(stage, model, Rect::from_wh(room.wh() / zoom), &zoomed);
}

/// A lesson has its own card for the rules.
fn rule(stage: &Stage, model: &Model) -> Option<Label> {
    if stage.is_in_lesson() && model.screen != Screen::SetUp {
        return None;
    }
    let rule = stage.for_device(words::rule(model));
    Some(Label::new(rule, RULE_SIZE, stage.theme().soft_ink))
}

fn remark_label(stage: &Stage, text: String) -> Label {
    Label::new(text, REMARK_SIZE, stage.theme().accent).bold()
}

/// The most pressing of the things that there are to say.
fn remark(stage: &Stage, model: &Model) -> Option<Label> {
    let text = if let Some(remark) = words::remark(model) {
        remark
    } else if let Some(idea) = words::idea(model) {
        idea
    } else if stage.is_new()
        && !stage.is_in_lesson()
        && !model.shows_table()
        && !model.game().board().is_sum()
    {
        words::SHORT_WELCOME.to_owned()
    } else {
        return None;
    };
    Some(remark_label(stage, stage.for_device(&text)))
}

/// Whose turn it is or who has won, with their picture. The winner gets a banner.
pub fn draw_headline(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let mut room = layout.headline;
    let tallest = if is_narrow(stage) { 52.0 } else { 68.0 };
    let height = (room.h() - 4.0).min(tallest);
    let text_size = (height * 0.6).round().max(30.0);
    let label = Label::new(words::headline(model), text_size, stage.theme().ink).bold();
    if model.screen != Screen::SetUp && model.game().is_over() {
        room = draw_banner(stage, layout, draw);
    }

    let pictured = pictured_side(model);
    let picture_width = if pictured.is_some() {
        height * 1.3
    } else {
        0.0
    };
    let width = (label.width() + picture_width).min(room.w());
    let mut line = Rect::from_xy_wh(room.xy(), vec2(width, height));
    if let Some(side) = pictured {
        let picture = line.cut_left(picture_width);
        let creature = Creature {
            side,
            feet: picture.mid_bottom() + vec2(-6.0, height * 0.18),
            scale: height / 85.0,
            pose: Pose::SITTING,
        };
        creature.draw(stage, draw);
    }
    label.draw(draw, line);
}

fn pictured_side(model: &Model) -> Option<Side> {
    if model.screen == Screen::SetUp {
        return None;
    }
    let game = model.game();
    game.winner().or(game.turn())
}

/// Draws the empty banner, and gives the room beside its button.
fn draw_banner(stage: &Stage, layout: &Layout, draw: &Draw) -> Rect {
    let banner = layout.banner();
    Rounded::new(banner, 16.0)
        .fill(draw, stage.theme().highlight)
        .border(draw, stage.theme().ink, 2.5);
    let taken = banner.right() - layout.banner_button(stage).left();
    banner.pad_left(12.0).pad_right(taken + 8.0)
}
