//! The pictures of F3's sheet of seeds. They are made one at a time, so the window keeps answering.

use std::sync::Arc;

use crate::chance::Seed;
use crate::nannou::prelude::UVec2;
use crate::stage::context::{Page, Purpose, Result, without_warnings};
use crate::stage::overlay::{SEEDS_A_SHEET, nth_seed, seed_grid};
use crate::stage::runtime::options::Invocation;
use crate::stage::runtime::run::{Look, Run, playing, restarting, spelling};
use crate::stage::scene::Inset;

/// A simulation is shown as far as the window's has gone, within these seconds.
const EARLIEST: f64 = 1.0;
const LATEST: f64 = 3.0;
/// How long a frame may spend on the sheet.
const WORKING_SECONDS: f64 = 0.05;

pub struct SeedSheet {
    first: Seed,
    window: Page,
    moment: f64,
    /// The last is that of the run in hand, if there is one.
    pictures: Vec<Inset>,
    in_hand: Option<Run>,
}

impl SeedSheet {
    pub fn new(first: Seed, window: Page, shown: &Run) -> Self {
        let mut moment = shown.stage.time;
        if shown.steps_a_second().is_some() {
            moment = moment.clamp(EARLIEST, LATEST);
        }
        Self {
            first,
            window,
            moment,
            pictures: Vec::new(),
            in_hand: None,
        }
    }

    pub fn is_for(&self, first: Seed, window: Page) -> bool {
        self.first == first && self.window == window
    }

    pub fn is_finished(&self) -> bool {
        self.pictures.len() == SEEDS_A_SHEET as usize && self.in_hand.is_none()
    }

    pub fn pictures(&self) -> Vec<Inset> {
        self.pictures.clone()
    }

    /// Does one frame's share. A picture that is not finished is shown too, since a painter has to
    /// keep up with its layers.
    pub fn work_on(&mut self, shown: &Run) -> Result {
        let elapsed = shown.stage.stopwatch();
        while !self.is_finished() && elapsed() < WORKING_SECONDS {
            if self.in_hand.is_some() {
                self.pictures.pop();
            }
            let index = self.pictures.len() as u32;
            let place = seed_grid(self.window.rect(), shown.own_size()).picture(index);
            let (corner, pixels) = self.window.pixels_under(place);
            let mut run = match self.in_hand.take() {
                Some(run) => run,
                None => without_warnings(|| start(shown, nth_seed(self.first, index), pixels))?,
            };
            let mut is_behind = true;
            while is_behind && elapsed() < WORKING_SECONDS && !run.needs_painting() {
                is_behind = playing::advance(&mut run, self.moment);
            }
            let frame = Arc::new(run.frame());
            self.pictures.push(Inset { frame, corner });
            if is_behind {
                self.in_hand = Some(run);
                break;
            }
        }
        Ok(())
    }
}

/// What the window would show if it took this `seed`.
fn start(shown: &Run, seed: Seed, pixels: UVec2) -> Result<Run> {
    let mut run = if shown.program.functions.reseed.is_some() {
        let words = spelling::choices(shown, Purpose::Resume);
        let invocation = Invocation::parse(&shown.program, &words)?;
        let mut copy = Run::start(shown.program.clone(), invocation, shown.around.clone())?;
        Look::of(&shown.stage).put_on(&mut copy.stage);
        if seed != shown.stage.seed {
            playing::reseed(&mut copy, seed);
        }
        copy
    } else {
        restarting::with_seed(shown, seed)?
    };
    run.stage.has_buttons = false;
    run.stage.animates = false;
    run.stage.set_focus(None);
    run.fit_page(pixels, 1.0);
    Ok(run)
}
