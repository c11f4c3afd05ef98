//! Plays a sketch on a clock of our own, and records it as a GIF.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use nannou::prelude::UVec2;

use super::gif_frames::{GifFrames, Hundredths};
use crate::stage::context::{Error, Result, Travel};
use crate::stage::render::Painter;
use crate::stage::runtime::{Playhead, Replay, Run};

const MAX_SIDE: u32 = 2048;
const FRAME: Hundredths = 4;
const FRAME_SECONDS: f64 = FRAME as f64 / 100.0;
/// Where a motion that never ends is cut.
const MAX_FRAMES_PER_STEP: usize = 250;
/// The last picture stays this much longer, to mark the end before the GIF starts again.
const CURTAIN: Hundredths = 150;
/// For a sketch that does not say: a few seeds, one after the other.
const RUN_OF_SEEDS: Replay = Replay { steps: 7, pause: 1.0 };

pub(super) fn check_size(pixels: UVec2) -> Result {
    if pixels.max_element() > MAX_SIDE {
        return Err(Error::input(format!(
            "a GIF is at most {MAX_SIDE} pixels a side; give a smaller --size"
        )));
    }
    Ok(())
}

pub(super) fn record(run: &mut Run, painter: &mut Painter) -> Result<Vec<u8>> {
    let style = ProgressStyle::with_template("Exporting {wide_bar} {percent:>3}%")
        .map_err(Error::failure)?;
    // indicatif draws only on a terminal.
    let progress = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
    let frames = GifFrames::new(run.stage.page.pixels)?;
    let mut film = Film { run, painter, frames, progress, time: 0.0 };
    match film.run.program.loop_seconds {
        Some(seconds) => film.one_loop(seconds)?,
        None => film.replay()?,
    }
    film.frames.finish()
}

struct Film<'a> {
    run: &'a mut Run,
    painter: &'a mut Painter,
    frames: GifFrames,
    progress: ProgressBar,
    time: f64,
}

impl Film<'_> {
    /// The frame that would equal the first is left out, so the loop has no seam.
    fn one_loop(&mut self, seconds: f64) -> Result {
        let count = (seconds / FRAME_SECONDS).round();
        self.run.playhead = Playhead::Repeating { since: 0.0 };
        self.progress.set_length(count as u64);
        for frame in 0..count as u64 {
            self.time = seconds * frame as f64 / count;
            self.shoot()?;
            self.progress.inc(1);
        }
        Ok(())
    }

    fn replay(&mut self) -> Result {
        let replay = self.run.replay().unwrap_or(RUN_OF_SEEDS);
        self.progress.set_length(replay.steps as u64 + 1);
        for step in 0..=replay.steps {
            if step > 0 {
                self.run.travel(Travel::Forward);
            }
            for _ in 0..MAX_FRAMES_PER_STEP {
                self.shoot()?;
                self.time += FRAME_SECONDS;
                if !self.run.stage.requests.another_frame.take() {
                    break;
                }
            }
            self.frames.linger((replay.pause * 100.0) as Hundredths);
            self.progress.inc(1);
        }
        self.frames.linger(CURTAIN);
        Ok(())
    }

    fn shoot(&mut self) -> Result {
        self.run.update(self.time);
        let image = self.painter.photograph(&self.run.stage.page, &|draw| self.run.draw(draw))?;
        self.frames.push(image, FRAME)
    }
}
