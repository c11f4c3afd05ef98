//! What the hops so far reveal: how many patterns still fit, and how that number has fallen.

use sketchbook::classroom::how_many_fit;
use sketchbook::hoppers::{Analysis, with_commas};
use sketchbook::prelude::*;

use super::layout::FORECAST_HEIGHT;
use crate::model::Model;

const BAR_HEIGHT: f32 = 32.0;
/// The room that the longest bar leaves for its number.
const NUMBER_WIDTH: f32 = 175.0;
const SCALE: &str = "A bar's length shows how many digits its number has.";

pub fn draw_findings(stage: &Stage, model: &Model, mut panel: Rect, draw: &Draw) {
    let analysis = Analysis::of(&model.game);
    let theme = stage.theme();
    let [count, forecast] = analysis.sentences();
    let count = Label::new(count, 34.0, theme.ink).bold().left();
    let forecast = Label::new(forecast, 28.0, theme.accent).bold().left();
    let Analysis::Counted(candidates) = analysis else {
        let height = count.draw_wrapped(draw, panel.pad_top(20.0));
        forecast.draw_wrapped(draw, panel.pad_top(height + 50.0));
        return;
    };
    count.draw(draw, panel.cut_top(50.0));
    let foot = panel.cut_bottom(FORECAST_HEIGHT);
    if model.shows_forecast() {
        forecast.draw_wrapped(draw, foot);
    }
    let line = panel.cut_bottom(34.0).pad_bottom(8.0);
    Label::new(SCALE, 17.0, theme.soft_ink)
        .left()
        .draw(draw, line);
    draw_bars(stage, candidates.counts(), panel.pad_top(4.0), draw);
}

/// `counts` says how many patterns fitted after 0 hops, after 1 hop, and so on.
fn draw_bars(stage: &Stage, counts: &[u64], mut room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let most_bars = how_many_fit(room.h(), BAR_HEIGHT);
    for hop in hops_with_a_bar(counts, most_bars.max(2)) {
        let mut row = room.cut_top(BAR_HEIGHT).pad_bottom(5.0);
        let name = match hop {
            0 => "Start".to_owned(),
            _ => format!("Hop {hop}"),
        };
        Label::new(name, 21.0, theme.soft_ink)
            .left()
            .draw(draw, row.cut_left(78.0));
        let length = (row.w() - NUMBER_WIDTH) * digits(counts[hop]) / digits(counts[0]);
        Rounded::new(row.cut_left(length), 5.0).fill(draw, theme.hopper);
        Label::new(with_commas(counts[hop]), 26.0, theme.ink)
            .left()
            .draw(draw, row.pad_left(8.0));
    }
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
