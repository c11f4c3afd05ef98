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
    board::draw_frame(
        stage,
        layout,
        model.history.now().board().square_count(),
        draw,
    );
    if stage.is_large() {
        draw_page(stage, model, layout, draw);
    } else {
        draw_caption(stage, model, layout, draw);
    }
}

/// Whose turn it is, at their end of the strip, or who has won and why.
fn draw_caption(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let (theme, game, mut room) = (stage.theme(), model.history.now(), layout.headline);
    let label = |text: &str, color| Label::new(text, 16.0, color).bold();
    let text = [Some(words::headline(model)), words::remark(model)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("  ·  ");
    let tab = |rect: Rect, text: &str, fill, ink| {
        Rounded::new(rect, 8.0)
            .fill(draw, fill)
            .border(draw, theme.ink, 1.5);
        label(text, ink).draw(draw, rect.pad_left(4.0).pad_right(4.0));
    };
    if words::is_over(game) {
        return tab(
            room.pad_right(layout.banner(stage).1.w() + 4.0),
            &text,
            theme.highlight,
            theme.ink,
        );
    }
    let width = |text: &str| label(text, theme.ink).width() + 24.0;
    let cuts: [fn(&mut Rect, f32) -> Rect; 2] = [Rect::cut_left, Rect::cut_right];
    let own_end = if game.turn() == Some(Side::Frogs) {
        1
    } else {
        0
    };
    tab(
        cuts[own_end](&mut room, width(&text)),
        &text,
        theme.ink,
        theme.background,
    );
    if let Some(welcome) = words::welcome(game)
        .into_iter()
        .find(|text| stage.is_new() && width(text) < room.w())
    {
        tab(
            cuts[1 - own_end](&mut room, width(welcome)),
            welcome,
            theme.surface,
            theme.ink,
        );
    }
}

/// On one line, or on several where the page is narrow.
pub fn draw_fitted(stage: &Stage, label: Label, room: Rect, draw: &Draw) {
    if stage.is_upright() {
        label.draw_wrapped(draw, room);
    } else {
        label.draw(draw, room);
    }
}

fn draw_page(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    if let Screen::Analysis(diagram) = model.class.screen {
        return analysis::draw_analysis(stage, model, layout, diagram, draw);
    }
    let theme = stage.theme();
    let title_size = (layout.title.h() * 0.72).min(58.0).round();
    Label::new("Toads and Frogs", title_size, theme.ink)
        .serif()
        .draw(draw, layout.title);
    draw_headline(stage, model, layout, draw);

    let mut below = layout.below;
    let remark = words::remark(model).or_else(|| words::idea(model.history.now()));
    let remark = remark.or(stage
        .is_new()
        .then(|| words::welcome(model.history.now())[1].to_owned())
        .filter(|_| !layout::shows_table(model)));
    let rule = Label::new(words::rule(model), 25.0, theme.soft_ink);
    let remark = remark.map(|remark| Label::new(remark, 29.0, theme.accent).bold());
    let line = if stage.is_upright() { 56.0 } else { 40.0 };
    if layout::shows_table(model) || model.class.screen == Screen::SetUp {
        draw_fitted(stage, remark.unwrap_or(rule), below.cut_top(line), draw);
    } else {
        draw_fitted(stage, rule, below.cut_top(line), draw);
        remark
            .into_iter()
            .for_each(|remark| draw_fitted(stage, remark, below.cut_top(line + 8.0), draw));
    }
    if layout::shows_table(model) {
        draw_table(stage, &model.class.record, below, draw);
    }
}

/// Whose turn it is or who has won, with their picture. The winner gets a banner.
fn draw_headline(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let (theme, game, mut room) = (stage.theme(), model.history.now(), layout.headline);
    let height = (room.h() - 4.0).min(if stage.is_upright() { 52.0 } else { 68.0 });
    let label = Label::new(
        words::headline(model),
        (height * 0.6).round().max(30.0),
        theme.ink,
    )
    .bold();
    let is_playing = model.class.screen != Screen::SetUp;
    if is_playing && words::is_over(game) {
        let (banner, button) = layout.banner(stage);
        Rounded::new(banner, 16.0)
            .fill(draw, theme.highlight)
            .border(draw, theme.ink, 2.5);
        room = banner
            .pad_left(12.0)
            .pad_right(banner.right() - button.left() + 8.0);
    }
    let side = game.winner().or(game.turn()).filter(|_| is_playing);
    let portrait_width = if side.is_some() { height * 1.3 } else { 0.0 };
    let mut line = Rect::from_xy_wh(
        room.xy(),
        vec2((label.width() + portrait_width).min(room.w()), height),
    );
    if let Some(side) = side {
        let feet = line.cut_left(portrait_width).mid_bottom() + vec2(-6.0, height * 0.18);
        Creature {
            side,
            feet,
            scale: height / 85.0,
            pose: Pose::SITTING,
        }
        .draw(stage, draw);
    }
    label.draw(draw, line);
}
