//! `--contact`: many seeds on one sheet.

use std::sync::Arc;

use super::measure::{Grain, Measure};
use super::progress::Progress;
use super::{FindPainter, advance, frame_of};
use crate::nannou::prelude::*;
use crate::stage::capture::record;
use crate::stage::context::{Page, Result};
use crate::stage::drawing::{Label, Rounded};
use crate::stage::overlay::SeedGrid;
use crate::stage::runtime::{Run, starting};
use crate::stage::scene::{Frame, Inset, rgba};

/// Unless told, a sheet is as large as fits in this, and then loses its spare margin.
const USUAL_ROOM: Vec2 = vec2(2400.0, 1800.0);
/// A label's size, as a share of the height that it has.
const LETTERING: f32 = 0.62;

pub fn measure_of(run: &Run, count: u32, grain: Grain) -> Measure {
    let usual = SeedGrid::fitting(count, run.own_size(), Rect::from_wh(USUAL_ROOM)).size();
    let asked = Measure::asked_of(run, usual, grain);
    asked.unwrap_or(Measure::in_pixels(usual.ceil().as_uvec2()))
}

/// The sheet of `count` seeds, from that of the `first` run on.
pub fn frame(first: &Run, count: u32, pixels: UVec2, with_painter: FindPainter) -> Result<Frame> {
    let page = Page::fit(pixels.as_vec2(), None, pixels, 1.0);
    let grid = SeedGrid::fitting(count, first.own_size(), page.rect());
    let theme = first.stage.theme();
    let mut insets = Vec::new();
    let mut seeds = Vec::new();
    let progress = Progress::of(count);
    for index in 0..count {
        let mut run = starting::from_options(first, index)?;
        let (corner, size) = page.pixels_under(grid.picture(index));
        run.fit_page(size, 1.0);
        let time = run.wanted_time();
        advance(&mut run, time, with_painter)?;
        let frame = Arc::new(frame_of(&run)?);
        insets.push(Inset { frame, corner });
        seeds.push(run.last_seed());
        progress.step();
    }
    let labels = record(page, |draw| {
        for (index, seed) in (0..).zip(seeds) {
            let room = grid.label(index);
            let hairline = room.h() / 24.0;
            Rounded::new(grid.picture(index).pad(-hairline), 0.0)
                .border(draw, theme.line, hairline);
            Label::new(format!("Seed {}", seed.0), room.h() * LETTERING, theme.ink)
                .draw(draw, room);
        }
    });
    let mut sheet = Frame::blank(page, rgba(theme.background)).with_shapes(labels.shapes);
    if first.invocation.options.transparent {
        sheet.background[3] = 0.0;
    }
    sheet.insets = insets;
    Ok(sheet)
}
