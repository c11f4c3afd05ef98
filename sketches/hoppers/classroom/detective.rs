//! What the hops so far reveal: how many patterns still fit, and how that number has fallen.

use sketchbook::hoppers::{Analysis, Candidates, Game};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Rounded, Stage};

const BAR_HEIGHT: f32 = 32.0;
pub const FORECAST_HEIGHT: f32 = 74.0;

/// Draws the findings, and hands back the chances for the grid to shade, where there are any.
pub fn draw_detective(
    stage: &Stage,
    game: &Game,
    shows_forecast: bool,
    mut panel: Rect,
    draw: &Draw,
) -> Option<Box<Candidates>> {
    let theme = stage.theme();
    let analysis = Analysis::of(game);
    let [count, forecast] = analysis.sentences();
    let count = Label::new(count, 34.0, theme.ink).bold().left();
    let forecast = Label::new(forecast, 28.0, theme.accent).bold().left();
    let Analysis::Counted(candidates) = analysis else {
        let taken = count.draw_wrapped(draw, panel.pad_top(20.0));
        forecast.draw_wrapped(draw, panel.pad_top(taken + 50.0));
        return None;
    };
    count.draw(draw, panel.cut_top(50.0));
    let foot = panel.cut_bottom(FORECAST_HEIGHT);
    if shows_forecast {
        forecast.draw_wrapped(draw, foot);
    }
    let scale = "A bar's length shows how many digits its number has.";
    Label::new(scale, 17.0, theme.soft_ink)
        .left()
        .draw(draw, panel.cut_bottom(34.0).pad_bottom(8.0));
    draw_bars(stage, &candidates, panel.pad_top(4.0), draw);
    shows_forecast.then_some(candidates)
}

/// One bar for the start, and one for each hop that ruled some patterns out.
fn draw_bars(stage: &Stage, candidates: &Candidates, mut room: Rect, draw: &Draw) {
    let (theme, counts) = (stage.theme(), candidates.counts());
    let has_fallen = |&(hop, _): &(usize, String)| hop == 0 || counts[hop] < counts[hop - 1];
    let last_fall = counts
        .iter()
        .position(|&count| count == candidates.count())
        .unwrap_or(0);
    let mut bars: Vec<_> = candidates
        .written_counts()
        .take(last_fall + 1)
        .enumerate()
        .filter(has_fallen)
        .collect();
    let most = ((room.h() / BAR_HEIGHT) as usize).max(2);
    bars.drain(1..bars.len().saturating_sub(most - 1).max(1));

    let digits = |count: u64| (count as f32).log10() + 1.0;
    for (hop, written) in bars {
        let mut row = room.cut_top(BAR_HEIGHT).pad_bottom(5.0);
        let name = if hop == 0 {
            "Start".to_owned()
        } else {
            format!("Hop {hop}")
        };
        Label::new(name, 21.0, theme.soft_ink)
            .left()
            .draw(draw, row.cut_left(78.0));
        let bar = row.cut_left((row.w() - 175.0) * digits(counts[hop]) / digits(counts[0]));
        Rounded::new(bar, 5.0).fill(draw, theme.hopper);
        Label::new(written, 26.0, theme.ink)
            .left()
            .draw(draw, row.pad_left(8.0));
    }
}
