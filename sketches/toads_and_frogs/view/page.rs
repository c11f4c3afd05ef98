//! What is written around the board: a caption in the strip, or the whole of the large page.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Rounded, Stage};
use sketchbook::toads::Side;

use super::creatures::{Creature, Pose};
use super::layout::{self, Layout};
use super::{board, words};
use crate::Model;
use crate::classroom::table::draw_table;
use crate::classroom::{Screen, analysis};

pub fn draw_surroundings(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    board::draw_frame(stage, layout, model.history.now().board().square_count(), draw);
    if stage.is_large() {
        draw_page(stage, model, layout, draw);
    } else {
        draw_caption(stage, model, layout, draw);
    }
}

/// Whose turn it is, at their end of the strip, or the winner's banner.
fn draw_caption(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let (theme, game) = (stage.theme(), model.history.now());
    if words::is_over(game) {
        let mut banner = layout.banner();
        Rounded::new(stage, banner, 12.0).fill(draw, theme.highlight).border(draw, theme.ink, 2.0);
        let words = banner.cut_left(banner.w() * 0.6).pad(4.0);
        return Label::new(words::headline(model), 26.0, theme.ink).bold().draw(draw, words);
    }
    let text = match words::remark(model) {
        Some(remark) => format!("{}  ·  {remark}", words::headline(model)),
        None => words::headline(model),
    };
    let label = Label::new(text, 16.0, theme.background).bold();
    let room = layout.board.pad_left(8.0).pad_right(8.0);
    let tab = Rect::from_w_h((label.width() + 24.0).min(room.w()), 21.0);
    let tab = match game.turn() {
        Some(Side::Toads) => tab.top_left_of(room),
        Some(Side::Frogs) => tab.top_right_of(room),
        None => tab.mid_top_of(room),
    };
    Rounded::new(stage, tab, 8.0).fill(draw, theme.ink);
    label.draw(draw, tab.pad_left(4.0).pad_right(4.0));
}

fn draw_page(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    if let Screen::Analysis(diagram) = model.class.screen {
        return analysis::draw_analysis(stage, model, layout, diagram, draw);
    }
    let theme = stage.theme();
    let title_size = (layout.title.h() * 0.72).min(58.0).round();
    Label::new("Toads and Frogs", title_size, theme.ink).serif().draw(draw, layout.title);
    draw_headline(stage, model, layout.headline, draw);

    let mut below = layout.below;
    let remark = words::remark(model).or_else(|| words::idea(model.history.now()));
    let rule = Label::new(words::rule(model), 25.0, theme.soft_ink);
    let remark = remark.map(|remark| Label::new(remark, 29.0, theme.accent).bold());
    if layout::shows_table(model) {
        remark.unwrap_or(rule).draw(draw, below.cut_top(40.0));
        draw_table(stage, &model.class.record, below, draw);
    } else if model.class.screen == Screen::SetUp {
        remark.unwrap_or(rule).draw(draw, below.cut_top(44.0));
    } else {
        rule.draw(draw, below.cut_top(44.0));
        remark.inspect(|remark| remark.draw(draw, below.cut_top(48.0)));
    }
}

/// Whose turn it is or who has won, with their picture. The winner gets a banner.
fn draw_headline(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    let (theme, game) = (stage.theme(), model.history.now());
    let height = (room.h() - 4.0).min(68.0);
    let label =
        Label::new(words::headline(model), (height * 0.6).round().max(30.0), theme.ink).bold();
    let is_playing = model.class.screen != Screen::SetUp;
    let side = game.winner().or(game.turn()).filter(|_| is_playing);
    let portrait_width = if side.is_some() { height * 1.3 } else { 0.0 };
    let mut line = Rect::from_xy_wh(room.xy(), vec2(label.width() + portrait_width, height));
    if is_playing && words::is_over(game) {
        let banner = page_banner(room);
        Rounded::new(stage, banner, 16.0).fill(draw, theme.highlight).border(draw, theme.ink, 2.5);
        line = line.shift_x(-90.0);
    }
    if let Some(side) = side {
        let feet = line.cut_left(portrait_width).mid_bottom() + vec2(-6.0, height * 0.18);
        Creature { side, feet, scale: height / 85.0, pose: Pose::SITTING }.draw(stage, draw);
    }
    label.draw(draw, line);
}

pub fn page_banner(headline: Rect) -> Rect {
    Rect::from_xy_wh(headline.xy(), vec2(620.0, headline.h().min(72.0)))
}
