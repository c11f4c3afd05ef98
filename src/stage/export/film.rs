//! Plays a sketch on a clock of our own, frame by frame onto a reel.

use image::RgbaImage;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::advance;
use crate::stage::context::{Error, Result, Travel};
use crate::stage::render::Painter;
use crate::stage::runtime::{Playhead, Replay, Run};

pub const MOST_SECONDS: f64 = 3600.0;
pub const FRAMES_A_SECOND: f64 = 30.0;
/// The length of a simulation's clip, unless told.
const USUAL_SECONDS: f64 = 4.0;
/// Where a motion that never ends is cut.
const LONGEST_MOTION: f64 = 10.0;
/// The last picture stays this much longer, to mark the end before the clip starts again.
const CURTAIN: f64 = 1.5;
/// For a sketch that does not say: a few seeds, one after the other.
const RUN_OF_SEEDS: Replay = Replay {
    steps: 7,
    pause: 1.0,
};

pub trait Reel {
    fn frames_a_second(&self) -> f64;
    /// Makes `image` the picture from now on.
    fn show(&mut self, image: RgbaImage) -> Result;
    fn wait(&mut self, seconds: f64) -> Result;
}

/// A reel whose frames are all equally long. `write` is given a picture once for each that it stays.
pub struct EvenReel<W> {
    pub write: W,
    image: RgbaImage,
    frames_due: f64,
}

impl<W: FnMut(&RgbaImage) -> Result> EvenReel<W> {
    pub fn new(write: W) -> Self {
        Self {
            write,
            image: RgbaImage::default(),
            frames_due: 0.5,
        }
    }
}

impl<W: FnMut(&RgbaImage) -> Result> Reel for EvenReel<W> {
    fn frames_a_second(&self) -> f64 {
        FRAMES_A_SECOND
    }

    fn show(&mut self, image: RgbaImage) -> Result {
        self.image = image;
        Ok(())
    }

    fn wait(&mut self, seconds: f64) -> Result {
        let due = self.frames_due + seconds * FRAMES_A_SECOND;
        self.frames_due = due.fract();
        (0..due as u64)
            .filter(|_| !self.image.is_empty())
            .try_for_each(|_| (self.write)(&self.image))
    }
}

pub fn record(run: &mut Run, painter: &mut Painter, reel: &mut dyn Reel) -> Result {
    let style = ProgressStyle::with_template("Exporting {wide_bar} {percent:>3}%")
        .map_err(Error::failure)?;
    // indicatif draws only on a terminal.
    let progress = ProgressBar::new(0)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let (start, seconds) = (
        run.invocation.options.at.unwrap_or(0.0),
        run.invocation.options.seconds,
    );
    let input_lasts = run
        .input_ends()
        .map(|end| (end - start).clamp(0.0, MOST_SECONDS) + CURTAIN);
    let own_length = input_lasts
        .or(run.loop_seconds())
        .or(run.steps_a_second().map(|_| USUAL_SECONDS));
    let mut film = Film {
        run,
        painter,
        reel,
        progress,
        time: 0.0,
        start,
        end: start + seconds.unwrap_or(f64::INFINITY),
    };
    let replay = if own_length.is_none() {
        film.run.replay()
    } else {
        None
    };
    match seconds.or(own_length) {
        Some(seconds) if replay.is_none() => film.by_the_clock(seconds),
        _ => film.step_by_step(replay),
    }
}

struct Film<'a> {
    run: &'a mut Run,
    painter: &'a mut Painter,
    reel: &'a mut dyn Reel,
    progress: ProgressBar,
    /// How much has been played, and the part of it that goes on the reel.
    time: f64,
    start: f64,
    end: f64,
}

impl Film<'_> {
    /// The frame at the very end is left out, so a loop has no seam.
    fn by_the_clock(&mut self, seconds: f64) -> Result {
        let count = (seconds * self.reel.frames_a_second()).round().max(1.0);
        self.run.playhead = Playhead::Repeating { since: 0.0 };
        self.progress.set_length(count as u64);
        for frame in 0..count as u64 {
            advance(
                self.run,
                self.start + seconds * frame as f64 / count,
                &mut |work| work(self.painter),
            )?;
            self.reel
                .show(self.painter.photograph(&self.run.frame())?)?;
            self.reel.wait(1.0 / self.reel.frames_a_second())?;
            self.progress.inc(1);
        }
        Ok(())
    }

    fn step_by_step(&mut self, own: Option<Replay>) -> Result {
        let (replay, frame) = (
            own.unwrap_or(RUN_OF_SEEDS),
            1.0 / self.reel.frames_a_second(),
        );
        // The sketch's clock stands still in the pauses.
        let mut frames = 0;
        self.progress.set_length(replay.steps as u64 + 1);
        for step in 0..=replay.steps {
            if step > 0 {
                self.run.travel(Travel::Forward);
            }
            let mut has_rested = false;
            let skipped = if own.is_none() {
                (self.start - self.time).max(0.0)
            } else {
                0.0
            };
            for _ in 0..((skipped + LONGEST_MOTION) / frame).round() as usize {
                self.run.update(f64::from(frames) * frame);
                frames += 1;
                self.hold(frame, true)?;
                has_rested = !self.run.stage.requests.another_frame.take();
                if has_rested || self.time >= self.end {
                    break;
                }
            }
            if self.time >= self.end || !has_rested && own.is_none() {
                return Ok(());
            }
            self.hold(replay.pause.into(), false)?;
            self.progress.inc(1);
        }
        self.hold(
            if self.end.is_finite() {
                self.end - self.time
            } else {
                (self.start - self.time).max(0.0) + CURTAIN
            },
            false,
        )
    }

    /// Lets `seconds` pass with the present picture, which `is_new` or is as it was.
    fn hold(&mut self, seconds: f64, is_new: bool) -> Result {
        let (before, after) = (self.time, self.time + seconds);
        self.time = after;
        let shown = after.min(self.end) - before.max(self.start);
        if shown > 0.0 && (is_new || before <= self.start) {
            self.reel
                .show(self.painter.photograph(&self.run.frame())?)?;
        } else {
            // What view asks for counts even where nothing is filmed.
            self.run.frame();
        }
        self.reel.wait(shown.max(0.0))
    }
}
