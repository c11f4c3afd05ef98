//! What the hops so far reveal: how many patterns still fit, and how that number has fallen.

use sketchbook::classroom::{ClassroomStage, how_many_fit};
use sketchbook::hoppers::{Analysis, with_commas};
use sketchbook::prelude::*;

use super::layout::{FORECAST_HEIGHT, GAP, small_text};
use crate::model::Model;

/// A row is as tall as it can be, between these. Its texts and its bar follow its height.
const LOWEST_ROW: f32 = 28.0;
const TALLEST_ROW: f32 = 56.0;
/// Rows are as tall as if there were at least so many, so that they seldom have to shrink.
const FEWEST_ROWS: usize = 5;
const SCALE_HEIGHT: f32 = 30.0;
const SCALE: &str = "The more digits, the longer the bar.";

pub fn draw_findings(stage: &Stage, model: &Model, mut panel: Rect, draw: &Draw) {
    let analysis = Analysis::of(&model.game);
    let theme = stage.theme();
    let [count, forecast] = analysis.sentences();
    let count = Label::new(count, 38.0, theme.ink).bold().left();
    let forecast = Label::new(forecast, 28.0, theme.accent).bold().left();
    let Analysis::Counted(candidates) = analysis else {
        let height = count.draw_wrapped(draw, panel.pad_top(20.0));
        forecast.draw_wrapped(draw, panel.pad_top(height + 50.0));
        return;
    };
    count.draw(draw, panel.cut_top(56.0).pad_bottom(GAP));
    if model.shows_forecast() {
        forecast.draw_wrapped(draw, panel.cut_bottom(FORECAST_HEIGHT));
    } else if stage.has_buttons() {
        // The button that shows it stands there.
        panel.cut_bottom(FORECAST_HEIGHT);
    }
    // A phone may have no room for the note on the scale, or even for the bars.
    let has_scale = panel.h() > 2.0 * LOWEST_ROW + SCALE_HEIGHT;
    let bars = panel.pad_bottom(if has_scale { SCALE_HEIGHT } else { 0.0 });
    if bars.h() > 2.0 * LOWEST_ROW {
        panel.cut_top(draw_bars(stage, candidates.counts(), bars, draw));
    }
    if has_scale {
        let scale = Label::new(SCALE, 22.0, theme.soft_ink).left();
        scale.draw(draw, panel.cut_top(SCALE_HEIGHT));
    }
}

/// `counts` says how many patterns fitted after 0 hops, after 1 hop, and so on. Returns the
/// height that the bars took.
fn draw_bars(stage: &Stage, counts: &[u64], mut room: Rect, draw: &Draw) -> f32 {
    let theme = stage.theme();
    let hops = hops_with_a_bar(counts, how_many_fit(room.h(), LOWEST_ROW));
    let rows = hops.len().max(FEWEST_ROWS);
    let height = (room.h() / rows as f32).clamp(LOWEST_ROW, TALLEST_ROW);
    let number = |count| Label::new(with_commas(count), 0.75 * height, theme.ink).left();
    let widest_number = number(counts[0]).width().min(room.w() / 2.0) + GAP;
    for &hop in &hops {
        let mut row = room.cut_top(height).pad_bottom(0.16 * height);
        let name = match hop {
            0 => "Start".to_owned(),
            _ => format!("Hop {hop}"),
        };
        let name = Label::new(name, (0.55 * height).max(small_text(stage)), theme.soft_ink);
        name.left().draw(draw, row.cut_left(2.0 * height));
        let length = (row.w() - widest_number) * digits(counts[hop]) / digits(counts[0]);
        Rounded::new(row.cut_left(length), 5.0).fill(draw, theme.hopper);
        number(counts[hop]).draw(draw, row.pad_left(GAP));
    }
    hops.len() as f32 * height
}

/// The start, and then the latest of the hops that ruled some patterns out.
fn hops_with_a_bar(counts: &[u64], most_bars: usize) -> Vec<usize> {
    let mut hops = vec![0];
    for hop in 1..counts.len() {
        if counts[hop] < counts[hop - 1] {
            hops.push(hop);
        }
    }
    while hops.len() > most_bars {
        hops.remove(1);
    }
    hops
}

/// How many digits `count` has, with a fraction for how near it is to one more.
fn digits(count: u64) -> f32 {
    (count as f32).log10() + 1.0
}
