//! What is written around the board: a caption in the strip, or the whole of the large page.

use nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Rounded, Stage};
use sketchbook::toads::{Record, Side};

use crate::actions::View;
use crate::creatures::{Creature, Pose};
use crate::layout::{self, Layout};
use crate::{Model, analysis, words};

/// Whose turn it is, at their end of the strip, or the winner's banner.
pub fn draw_caption(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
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

pub fn draw_page(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    if let View::Analysis(diagram) = model.view {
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
        draw_table(stage, &model.record, below, draw);
    } else if model.view == View::SetUp {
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
    let is_playing = model.view != View::SetUp;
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

/// The puzzles solved so far, newest last. It holds the counts and no formula: that is for the class.
fn draw_table(stage: &Stage, record: &Record, room: Rect, draw: &Draw) {
    const ROW_HEIGHT: f32 = 31.0;
    const HEADINGS: [&str; 6] = ["Toads", "Frogs", "Gap", "Steps", "Hops", "Total"];
    let theme = stage.theme();
    if record.is_empty() {
        return Label::new("Each puzzle that you solve gets a row here.", 29.0, theme.ink)
            .draw(draw, room);
    }
    let rows = record.rows();
    let per_table = ((room.h() / ROW_HEIGHT) as usize).max(2) - 1;
    let shown = &rows[rows.len().saturating_sub(2 * per_table)..];
    let tables = shown.len().div_ceil(per_table);
    let room = Rect::from_xy_wh(room.xy(), vec2(room.w().min(620.0 * tables as f32), room.h()));
    for (mut table, rows) in room.columns(tables, 30.0).into_iter().zip(shown.chunks(per_table)) {
        let heading = table.cut_top(ROW_HEIGHT);
        Rounded::new(stage, heading, 6.0).fill(draw, theme.shade);
        for (cell, text) in heading.columns(6, 4.0).into_iter().zip(HEADINGS) {
            Label::new(text, 22.0, theme.ink).bold().draw(draw, cell);
        }
        for row in rows {
            let numbers = [row.toads, row.frogs, row.gap, row.steps, row.hops, row.total];
            let colors = [theme.ink; 3].into_iter().chain([theme.accent; 3]);
            for ((cell, number), color) in
                table.cut_top(ROW_HEIGHT).columns(6, 4.0).into_iter().zip(numbers).zip(colors)
            {
                Label::new(number, 29.0, color).draw(draw, cell);
            }
        }
    }
}
